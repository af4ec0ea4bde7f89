//! What the pointer and the keys ask of a board.

use egui::{CursorIcon, Key, Modifiers, PointerButton, Response, Ui};

use super::{Request, Shared};
use crate::edit::line;
use crate::graph::Node;
use crate::maze::{End, Maze, Pos};
use crate::ui::widgets::{Viewport, move_cursor, take_key};

#[derive(Clone, Copy)]
enum Drag {
    End(End),
    Walls { build: bool, last: Pos },
}

#[derive(Default)]
pub struct Pointer {
    drag: Option<Drag>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Dragging the `thief`, wherever he has got to, moves the start.
    pub fn read(
        &mut self,
        board: &Response,
        viewport: Viewport,
        maze: &Maze,
        shared: &Shared,
        thief: Option<Pos>,
        requests: &mut Vec<Request>,
    ) {
        let is_fixed = shared.question.as_ref().is_some_and(|marks| marks.locks_maze);
        let end_at = |cell| match cell {
            _ if is_fixed => None,
            _ if maze.starts().first() == Some(&cell) => Some(End::Start),
            _ if maze.goals().contains(&cell) => Some(End::Goal),
            _ => (thief == Some(cell)).then_some(End::Start),
        };
        let draws_walls = shared.draws_walls;
        if board.drag_started()
            && let Some(origin) = board.ctx.input(|input| input.pointer.press_origin())
        {
            let cell = viewport.cell_at(origin);
            let walls = Drag::Walls { build: maze.is_floor(cell), last: cell };
            self.drag = end_at(cell).map(Drag::End).or(draws_walls.then_some(walls));
        }
        if let Some(cell) =
            board.interact_pointer_pos().or(board.hover_pos()).map(|point| viewport.cell_at(point))
        {
            requests.push(Request::Point(cell.into()));
            let toggle = Request::Wall(cell, maze.is_floor(cell));
            match &mut self.drag {
                Some(Drag::End(end)) => requests.push(Request::Place(*end, cell.into())),
                Some(Drag::Walls { build, last }) => {
                    requests.extend(
                        line(std::mem::replace(last, cell), cell)
                            .map(|cell| Request::Wall(cell, *build)),
                    );
                }
                None if board.secondary_clicked() => requests.push(toggle),
                None if !board.clicked_by(PointerButton::Primary) => {}
                None if shared.question.is_some() => {
                    requests.extend(maze.contains(cell).then_some(Request::Pick(cell.into())))
                }
                None if draws_walls || !maze.is_floor(cell) => requests.push(toggle),
                None => requests.push(Request::Select(cell.into())),
            }
            board.ctx.set_cursor_icon(match self.drag {
                Some(Drag::End(_)) => CursorIcon::Grabbing,
                None if end_at(cell).is_some() => CursorIcon::Grab,
                _ if draws_walls => CursorIcon::Crosshair,
                _ => CursorIcon::PointingHand,
            });
        }
        if !board.dragged() {
            self.drag = None;
        }
    }
}

/// Shift and the arrows choose a cell, and a letter changes it. It must run before the transport's
/// keys, which would take the arrows with or without Shift.
pub fn keys(ui: &Ui, maze: &Maze, shared: &Shared, requests: &mut Vec<Request>) {
    let first = maze.starts().first().copied().unwrap_or_default();
    let Some(cell) =
        move_cursor(ui, shared.selected.map(Node::cell), first, |cell| maze.contains(cell))
    else {
        return;
    };
    requests.extend((shared.selected != Some(cell.into())).then_some(Request::Select(cell.into())));
    let edits = [
        (Key::W, Request::Wall(cell, maze.is_floor(cell))),
        (Key::S, Request::Place(End::Start, cell.into())),
        (Key::G, Request::Place(End::Goal, cell.into())),
        (Key::Enter, Request::Pick(cell.into())),
    ];
    requests.extend(
        edits
            .into_iter()
            .filter(|&(key, _)| take_key(ui, Modifiers::NONE, key) > 0)
            .map(|(_, edit)| edit),
    );
}
