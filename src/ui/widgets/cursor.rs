//! Choosing a cell of a board by keyboard.

use egui::{Modifiers, Rect, Response, Role, Sense, Ui};

use super::{Describe, take_arrows};
use crate::maze::{Maze, Pos};
use crate::text::msg;

/// Where Shift and the arrows take the cursor. The first press shows it at `first`.
pub fn move_cursor(
    ui: &Ui,
    cursor: Option<Pos>,
    first: Pos,
    is_on_board: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    take_arrows(ui, Modifiers::SHIFT).into_iter().fold(cursor, |cursor, dir| {
        Some(cursor.map_or(first, |cell| cell.toward(dir)))
            .filter(|&next| is_on_board(next))
            .or(cursor)
    })
}

/// Tells a screen reader where it is.
pub fn speak_cursor(ui: &Ui, board: &Response, maze: &Maze, cursor: Option<Pos>) {
    let Some(cell) = cursor else { return };
    let words = match cell {
        _ if maze.starts().contains(&cell) => msg!("cursor-start", cell = cell),
        _ if maze.goals().contains(&cell) => msg!("cursor-goal", cell = cell),
        _ if maze.contains(cell) && !maze.is_floor(cell) => msg!("cursor-wall", cell = cell),
        _ => msg!("cursor", cell = cell),
    };
    let nowhere = Rect::from_pos(board.rect.min);
    let label = ui.interact(nowhere, board.id.with("cursor"), Sense::hover());
    label.describe(Role::Label, words);
    super::speak(&label);
}
