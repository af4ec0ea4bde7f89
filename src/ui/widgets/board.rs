//! Which part of a maze a board shows, and where on the screen.

use egui::emath::RectTransform;
use egui::{Align2, Pos2, Rect, Ui, Vec2, pos2};

use crate::figure::{Figure, bounds, centre, square};
use crate::maze::{Maze, Pos};
use crate::text::signed;
use crate::ui::theme::regular;
use crate::ui::{Look, paint};

const LARGEST_CELL: f32 = 104.0;
const ZOOMED_CELL: f32 = 46.0;

/// Cells in view, and the screen that they fill.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub screen: Rect,
    pub visible: Rect,
}

impl Viewport {
    /// The whole maze, as large as fits, in the middle of `room`.
    pub fn whole(maze: &Maze, room: Rect) -> Self {
        Self::part(bounds(maze), room)
    }

    /// The same for any cells, which may reach outside the maze.
    pub fn part(visible: Rect, room: Rect) -> Self {
        let fits = (room.size() / visible.size()).min_elem().clamp(0.001, LARGEST_CELL);
        // Whole pixels keep the lines between cells even.
        Self::centred(room, visible, if fits > 4.0 { fits.floor() } else { fits })
    }

    /// For a figure in pixels, which is never made larger.
    pub fn shrunk(visible: Rect, room: Rect) -> Self {
        Self::centred(room, visible, (room.size() / visible.size()).min_elem().clamp(0.001, 1.0))
    }

    fn centred(room: Rect, visible: Rect, pixels: f32) -> Self {
        let size = visible.size() * pixels;
        Self { screen: Rect::from_min_size((room.center() - size / 2.0).round(), size), visible }
    }

    pub fn pixels(self) -> f32 {
        self.screen.width() / self.visible.width()
    }

    pub fn to_screen(self) -> RectTransform {
        RectTransform::from_to(self.visible, self.screen)
    }

    /// The cell under a point of the screen, or the nearest one in view.
    pub fn cell_at(self, point: Pos2) -> Pos {
        let at = self.visible.shrink(0.01).clamp(self.to_screen().inverse() * point);
        Pos::new(at.x.floor() as i32, at.y.floor() as i32)
    }

    pub fn draw(self, ui: &Ui, draw: impl FnOnce(&mut Figure)) {
        paint::figure(ui, self.screen, self.visible, draw);
    }

    /// Numbers the columns above the board and the rows to its left, as many as fit.
    pub fn axes(self, ui: &Ui) {
        let stride = |room: f32| {
            let mut round = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter();
            round.find(|&cells| cells as f32 * self.pixels() >= room).unwrap_or(1000)
        };
        let numbers = |range: egui::Rangef, room| {
            let stride = stride(room);
            (range.min.round() as i32..range.max.round() as i32)
                .filter(move |number| number % stride == 0)
        };
        let label = |at, anchor, number| {
            ui.painter().text(at, anchor, signed(number), regular(11.0), ui.palette().muted)
        };
        for x in
            numbers(self.visible.x_range(), if self.visible.max.x > 100.0 { 32.0 } else { 17.0 })
        {
            let at = self.to_screen() * centre(Pos::new(x, 0));
            label(pos2(at.x, self.screen.top() - 1.0), Align2::CENTER_BOTTOM, x);
        }
        for y in numbers(self.visible.y_range(), 15.0) {
            let at = self.to_screen() * centre(Pos::new(0, y));
            label(pos2(self.screen.left() - 4.0, at.y), Align2::RIGHT_CENTER, y);
        }
    }
}

/// Follows the action on a maze too large to read whole.
#[derive(Default)]
pub struct Camera {
    aim: Option<Pos2>,
    /// The last cell followed. The camera moves only when this changes, so it holds still in a drag.
    followed: Option<Pos>,
}

impl Camera {
    pub fn look_at(&mut self, cell: Pos) {
        self.aim = Some(centre(cell));
    }

    pub fn zoomed(&mut self, ui: &Ui, maze: &Maze, room: Rect, focus: Option<Pos>) -> Viewport {
        let span = (room.size() / ZOOMED_CELL).min(bounds(maze).size()).max(Vec2::splat(1.0));
        if let Some(cell) = focus.filter(|_| self.followed != focus) {
            let comfortable =
                |aim| Rect::from_center_size(aim, span).shrink(1.0).contains_rect(square(cell));
            if !self.aim.is_some_and(comfortable) {
                self.look_at(cell);
            }
            self.followed = focus;
        }
        let aim = self
            .aim
            .unwrap_or_default()
            .clamp((span / 2.0).to_pos2(), (bounds(maze).size() - span / 2.0).to_pos2());
        let ease = |axis, value| {
            ui.animate_value_with_time(ui.scope_id().with(("camera", axis)), value, ui.gliding(0.2))
        };
        let corner = (pos2(ease(0, aim.x), ease(1, aim.y)) - span / 2.0) * ZOOMED_CELL;
        Viewport::centred(
            room,
            Rect::from_min_size(corner.round() / ZOOMED_CELL, span),
            ZOOMED_CELL,
        )
    }
}
