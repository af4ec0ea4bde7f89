//! What the pointer and the keys do on the board.

use egui::{
    CursorIcon, Event, Key, Modifiers, PointerButton, Popup, Pos2, Rect, Response, Role, Sense, Ui,
};
use strum::VariantArray;

use super::{Editor, Errand, View, palette};
use crate::edit::{Area, Tool};
use crate::figure::centre;
use crate::maze::{Dir, Maze, Pos};
use crate::text::msg;
use crate::ui::widgets::{Describe, take_key};

/// How far Ctrl and an arrow move the cursor.
const LEAP: usize = 10;
pub const ZOOM_STEP: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Drawing(PointerButton),
    Panning(PointerButton, Pos2),
    /// The pen is down for as long as Shift is.
    Shift,
}

#[derive(Default)]
pub struct Hands {
    /// The cell that the pointer or the arrows were last on.
    pub cursor: Option<Pos>,
    hold: Option<Hold>,
    /// Whether a menu was open in the last frame. The click that closes one draws nothing.
    had_menu: bool,
    /// What was last copied here.
    pub clip: Option<Maze>,
}

impl Editor {
    pub(super) fn handle(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        has_keys: bool,
        can_close: bool,
    ) -> Response {
        let board = ui.interact(room, ui.scope_id().with("board"), Sense::click_and_drag());
        if has_keys && !ui.text_edit_focused() {
            self.clipboard(ui);
            self.keys(ui, &board, room, can_close);
        }
        self.pointer(ui, &board, room);
        self.hands.cursor = self.hands.cursor.filter(|&cell| self.easel.maze().contains(cell));
        board.describe(Role::Canvas, msg!("editor-board"));
        board
    }

    /// Every event in turn, since a fast hand makes several in a frame.
    fn pointer(&mut self, ui: &Ui, board: &Response, room: Rect) {
        let has_menu = Popup::is_any_open(ui);
        let is_covered = std::mem::replace(&mut self.hands.had_menu, has_menu) || has_menu;
        let is_ours = |point| {
            room.contains(point)
                && !is_covered
                && ui.layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
                && ui.memory(|memory| memory.top_modal_layer().is_none())
        };
        for event in ui.input(|input| input.events.clone()) {
            let maze = self.easel.maze();
            let to_cells = self.view.viewport(maze, room).to_screen().inverse();
            let cell_at = |point: Pos2| {
                let at = (to_cells * room.expand(50.0).clamp(point)).floor();
                Pos::new(at.x as i32, at.y as i32)
            };
            match (event, self.hands.hold) {
                (Event::PointerButton { pos, button, pressed: true, .. }, _) if is_ours(pos) => {
                    let pans = button == PointerButton::Middle || self.easel.tool == Tool::Hand;
                    self.hands.hold =
                        Some(if pans { Hold::Panning(button, pos) } else { Hold::Drawing(button) });
                    // A click beside the maze puts no mark or shape on its edge.
                    if !pans && (maze.contains(cell_at(pos)) || self.easel.starts_outside()) {
                        self.easel.press(cell_at(pos), button == PointerButton::Secondary);
                    }
                    ui.memory_mut(|memory| memory.stop_text_input());
                }
                (Event::PointerMoved(pos), Some(Hold::Panning(button, last))) => {
                    self.view.pan(maze, room, pos - last);
                    self.hands.hold = Some(Hold::Panning(button, pos));
                }
                (Event::PointerMoved(pos), hold) => {
                    let is_drawing = matches!(hold, Some(Hold::Drawing(_)));
                    if is_drawing || is_ours(pos) {
                        self.hands.cursor = Some(cell_at(pos));
                    }
                    if is_drawing {
                        self.easel.drag(cell_at(pos));
                    }
                }
                (
                    Event::PointerButton { button, pressed: false, .. },
                    Some(Hold::Drawing(held) | Hold::Panning(held, _)),
                ) if button == held => self.let_go(),
                // A release outside the window may never be told, so leaving it ends the stroke.
                (Event::PointerGone, Some(Hold::Drawing(_) | Hold::Panning(..)))
                | (Event::WindowFocused(false), _) => self.let_go(),
                _ => {}
            }
        }
        let Some(point) = board.hover_pos() else { return };
        let factor = ui.input_mut(|input| {
            input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta).y / 250.0).exp()
        });
        if factor != 1.0 {
            self.view.zoom(self.easel.maze(), room, factor, point);
        }
        let is_held = |cell| {
            self.easel.mark_to_drag(cell).is_some()
                || (self.easel.tool == Tool::Select
                    && self.easel.selection().is_some_and(|area| area.contains(cell)))
        };
        ui.set_cursor_icon(match self.hands.hold {
            Some(Hold::Panning(..)) => CursorIcon::Grabbing,
            _ if self.easel.tool == Tool::Hand || self.hands.cursor.is_some_and(is_held) => {
                CursorIcon::Grab
            }
            _ => CursorIcon::Crosshair,
        });
    }

    fn let_go(&mut self) {
        self.hands.hold = None;
        self.easel.release();
    }

    pub(super) fn copy(&mut self, ui: &Ui) {
        if let Some(clip) = self.easel.copy() {
            ui.copy_text(clip.to_string());
            self.hands.clip = Some(clip);
        }
    }

    pub(super) fn paste(&mut self) {
        if let Some(clip) = self.hands.clip.clone() {
            self.easel.paste(clip, self.hands.cursor.unwrap_or_default());
        }
    }

    /// It pastes only what was copied here. Any other text is a whole maze, for the window to open.
    fn clipboard(&mut self, ui: &Ui) {
        let is_ours = |event: &mut Event| match event {
            Event::Paste(text) => self
                .hands
                .clip
                .as_ref()
                .is_some_and(|clip| clip.to_string().lines().eq(text.lines())),
            event => matches!(event, Event::Copy | Event::Cut),
        };
        for event in ui.input_mut(|input| input.events.extract_if(.., is_ours).collect::<Vec<_>>())
        {
            match event {
                Event::Copy => self.copy(ui),
                Event::Cut => {
                    self.copy(ui);
                    self.easel.delete();
                }
                _ => self.paste(),
            }
        }
    }

    fn keys(&mut self, ui: &Ui, board: &Response, room: Rect, can_close: bool) {
        let presses = |modifiers, key| take_key(ui, modifiers, key);
        let plain = |key| presses(Modifiers::NONE, key) > 0;
        // With Shift first, because a shortcut without it matches either way.
        let redos = presses(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            + presses(Modifiers::COMMAND, Key::Y);
        (0..redos).for_each(|_| self.easel.redo());
        (0..presses(Modifiers::COMMAND, Key::Z)).for_each(|_| self.easel.undo());
        if presses(Modifiers::COMMAND, Key::A) > 0 {
            self.easel.select_all();
        }
        if plain(Key::Delete) || plain(Key::Backspace) {
            self.easel.delete();
        }
        if let Some(&tool) = Tool::VARIANTS.iter().find(|&&tool| plain(palette::about_tool(tool).2))
        {
            self.easel.release();
            self.easel.tool = tool;
        }
        if let Some(ink) = palette::inks().find(|&ink| plain(palette::about_ink(ink).1)) {
            self.easel.choose(ink);
        }
        self.cursor_keys(ui, board, room);

        let anchor = self.hands.cursor.map_or(room.center(), |cell| {
            room.clamp(self.view.viewport(self.easel.maze(), room).to_screen() * centre(cell))
        });
        let closer =
            i32::from(plain(Key::Plus) || plain(Key::Equals)) - i32::from(plain(Key::Minus));
        if closer != 0 {
            self.view.zoom(self.easel.maze(), room, ZOOM_STEP.powi(closer), anchor);
        }
        if plain(Key::Num0) {
            self.view = View::default();
        }
        let has_work_in_hand = self.easel.is_pressed() || self.easel.selection().is_some();
        if (has_work_in_hand || can_close) && plain(Key::Escape) {
            self.easel.cancel();
            self.errands.extend((!has_work_in_hand).then_some(Errand::Close));
        }
    }

    fn cursor_keys(&mut self, ui: &Ui, board: &Response, room: Rect) {
        let whole = Area::of(self.easel.maze());
        let middle = self.view.viewport(self.easel.maze(), room).cell_at(room.center());
        let mut cursor = whole.nearest(self.hands.cursor.unwrap_or(middle));
        let mut is_used = false;
        let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
        for (modifiers, cells) in [
            (Modifiers::COMMAND | Modifiers::SHIFT, LEAP),
            (Modifiers::COMMAND, LEAP),
            (Modifiers::SHIFT, 1),
            (Modifiers::NONE, 1),
        ] {
            for (key, dir) in arrows.into_iter().zip(Dir::ALL) {
                for _ in 0..take_key(ui, modifiers, key) * cells {
                    if modifiers.shift && !self.easel.is_pressed() {
                        self.easel.press(cursor, false);
                        self.hands.hold = Some(Hold::Shift);
                    } else if !modifiers.shift && self.hands.hold == Some(Hold::Shift) {
                        self.let_go();
                    }
                    (cursor, is_used) = (whole.nearest(cursor.toward(dir)), true);
                    self.easel.drag(cursor);
                }
            }
        }
        for _ in
            0..take_key(ui, Modifiers::NONE, Key::Space) + take_key(ui, Modifiers::NONE, Key::Enter)
        {
            is_used = true;
            self.easel.tap(cursor);
        }
        if self.hands.hold == Some(Hold::Shift)
            && !is_used
            && !ui.input(|input| input.modifiers.shift)
        {
            self.let_go();
        }
        if is_used {
            self.hands.cursor = Some(cursor);
            self.view.reveal(self.easel.maze(), room, cursor);
            // So that Space draws, and presses no button.
            board.request_focus();
            ui.request_repaint();
        }
    }
}
