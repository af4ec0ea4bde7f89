//! Steering with a finger.

use egui::{Pos2, Response, Ui};

use crate::maze::Dir;

/// Far enough not to be a tap that slipped.
const LEAST_SWIPE: f32 = 24.0;

/// The way that a drag has just set off in, or turned to. A finger can steer without lifting.
pub fn swipe(board: &Response) -> Option<Dir> {
    let ctx = &board.ctx;
    let at = board.interact_pointer_pos()?;
    let pressed_at = ctx.input(|input| input.pointer.press_origin()).unwrap_or(at);
    ctx.data_mut(|data| {
        let (from, last) =
            data.get_temp_mut_or::<(Pos2, Option<Dir>)>(board.id, (pressed_at, None));
        if board.drag_started() {
            (*from, *last) = (pressed_at, None);
        }
        let moved = Some(at - *from).filter(|moved| moved.length() >= LEAST_SWIPE)?;
        let dir = match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
            (true, true, _) => Dir::Right,
            (true, false, _) => Dir::Left,
            (false, _, true) => Dir::Down,
            (false, _, false) => Dir::Up,
        };
        *from = at;
        (last.replace(dir) != Some(dir)).then_some(dir)
    })
}

/// Whether hints should speak of fingers, and not of keys.
pub fn is_by_touch(ui: &Ui) -> bool {
    ui.input(|input| input.has_touch_screen())
}
