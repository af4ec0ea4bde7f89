//! Room for a whole board in a figure.

use egui::{Pos2, Rect, Ui, Vec2, vec2};

use crate::maze::Maze;
use crate::ui::widgets::Viewport;

/// The size of a whole board in a figure: large enough for its numbers, unless that is over `longest`.
pub fn board_size(maze: &Maze, longest: f32) -> Vec2 {
    let cells = vec2(maze.width() as f32, maze.height() as f32);
    let roomy = (vec2(480.0, 440.0) / cells).min_elem().min(64.0);
    let room = cells * roomy.max((longest / cells.max_elem()).min(36.0));
    Viewport::whole(maze, Rect::from_min_size(Pos2::ZERO, room + Vec2::splat(0.01))).screen.size()
}

/// Takes room for a board with its rows and columns numbered, and draws the numbers.
pub fn place_board(ui: &mut Ui, maze: &Maze, size: Vec2) -> Viewport {
    let (_, rect) = ui.allocate_space(size + AXES);
    let screen = Rect::from_min_size((rect.min + AXES).round(), size);
    let viewport = Viewport { screen, ..Viewport::whole(maze, screen) };
    viewport.axes(ui);
    viewport
}

/// The room that those numbers take.
pub const AXES: Vec2 = vec2(28.0, 18.0);
