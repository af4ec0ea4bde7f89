//! Zooming and panning.

use egui::{Pos2, Rect, Vec2};

use crate::figure::{bounds, centre, square};
use crate::maze::{Maze, Pos};
use crate::ui::widgets::Viewport;

const LARGEST_CELL: f32 = 128.0;

/// The point in the middle of the room, and the pixels to a cell. With none, the whole maze fits.
#[derive(Default)]
pub struct View(Option<(Pos2, f32)>);

impl View {
    pub fn fits(&self) -> bool {
        self.0.is_none()
    }

    pub fn viewport(&self, maze: &Maze, room: Rect) -> Viewport {
        let Some((middle, pixels)) = self.0 else { return Viewport::whole(maze, room) };
        let seen = Rect::from_center_size(bounds(maze).clamp(middle), room.size() / pixels);
        let visible = seen.intersect(bounds(maze));
        let screen = Rect::from_min_size(
            room.min + (visible.min - seen.min) * pixels,
            visible.size() * pixels,
        );
        Viewport { screen, visible }
    }

    fn now(&self, maze: &Maze, room: Rect) -> (Pos2, f32) {
        let viewport = self.viewport(maze, room);
        (viewport.to_screen().inverse() * room.center(), viewport.pixels())
    }

    /// What is at `anchor` on the screen stays there.
    pub fn zoom(&mut self, maze: &Maze, room: Rect, factor: f32, anchor: Pos2) {
        let (middle, pixels) = self.now(maze, room);
        let (closer, away) = ((pixels * factor).min(LARGEST_CELL), anchor - room.center());
        let is_closer_than_whole = closer > Viewport::whole(maze, room).pixels() * 1.001;
        self.0 = is_closer_than_whole.then_some((middle + away / pixels - away / closer, closer));
    }

    pub fn pan(&mut self, maze: &Maze, room: Rect, by: Vec2) {
        let (middle, pixels) = self.now(maze, room);
        self.0 = self.0.map(|_| (middle - by / pixels, pixels));
    }

    /// Pans as little as brings a cell into view.
    pub fn reveal(&mut self, maze: &Maze, room: Rect, cell: Pos) {
        let viewport = self.viewport(maze, room);
        let (at, size) = (
            viewport.to_screen() * centre(cell),
            viewport.to_screen().transform_rect(square(cell)).size(),
        );
        let comfortable = room.shrink2(size.max(Vec2::splat(24.0)).min(room.size() / 2.0));
        self.pan(maze, room, comfortable.clamp(at) - at);
    }
}
