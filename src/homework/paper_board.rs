//! A cell's board, as a table on a worksheet.

use super::worksheet::{Paper, tagged};
use crate::compare::{LIVE_BUDGET, Mode};
use crate::explain::{GHOST_NAMES, rule_name};
use crate::maze::{Maze, Pos};
use crate::notebook::{Cell, Ground, View};
use crate::question::{MARGIN, MAX_SIDE, Task};
use crate::search::Status;
use crate::text::{Message, list, msg};

/// A grid with its columns and rows numbered. `mark` gives a cell's class and contents.
fn grid(maze: &Maze, margin: i32, mark: impl Fn(Pos) -> (&'static str, String)) -> String {
    let columns = || -margin..maze.width() + margin;
    let cell = |cell: Pos| {
        let (class, inside) = mark(cell);
        let ground = if !maze.contains(cell) {
            "outside"
        } else if maze.is_floor(cell) {
            ""
        } else {
            "wall"
        };
        let sign = match cell {
            _ if maze.starts().first() == Some(&cell) => "S".to_owned(),
            _ if maze.goals().contains(&cell) => "G".to_owned(),
            _ if maze.is_floor(cell) && maze.toll(cell) > 1 => format!("+{}", maze.toll(cell)),
            _ => String::new(),
        };
        tagged(&format!("td class=\"{ground} {class}\""), &[tagged("em", &sign), inside].concat())
    };
    let heading = |number: i32| tagged("th", &number.to_string());
    let row = |first, rest: String| tagged("tr", &[first, rest].concat());
    let top = row(tagged("th", ""), columns().map(heading).collect());
    let rows = (-margin..maze.height() + margin)
        .map(|y| row(heading(y), columns().map(|x| cell(Pos::new(x, y))).collect()));
    tagged(
        &format!("table class=\"maze\" style=\"--columns:{}\"", columns().len() + 1),
        &[top, rows.collect()].concat(),
    )
}

impl Paper {
    /// A cell that asks nothing: its maze if it has one to print, and otherwise that it is missing.
    pub(super) fn figure(self, cell: &Cell) -> String {
        let fits =
            |ground: &Ground| ground.setup.maze.width().max(ground.setup.maze.height()) <= MAX_SIDE;
        let is_still =
            matches!(cell.activity.view(), Some(View::SideBySide | View::Search | View::Chase));
        let board = cell
            .ground
            .as_ref()
            .filter(|ground| is_still && fits(ground))
            .and_then(|_| self.board(cell, None));
        let missing = || tagged("p class=\"key screen\"", &self.say(msg!("paper-on-screen")));
        board.map_or_else(missing, |board| tagged("figure", &board))
    }

    /// The board as the cell first shows it, and the key to it.
    pub(super) fn board(self, cell: &Cell, task: Option<&dyn Task>) -> Option<String> {
        let setup = &cell.ground.as_ref().filter(|_| cell.exercise().is_none())?.setup;
        let has_mud =
            setup.maze.cells().any(|cell| setup.maze.is_floor(cell) && setup.maze.toll(cell) > 1);
        let with_key = |grid: String, key: Message| {
            let keys = [key].into_iter().chain(has_mud.then(|| msg!("paper-key-mud")));
            let words = Vec::from_iter(keys.map(|key| self.say(key))).join(" ");
            [grid, tagged("p class=\"key\"", &words)].concat()
        };
        if let Some(staging) = task.and_then(|task| task.staging(None, false)) {
            let here = |cell| {
                (0..4).filter(move |&ghost| {
                    staging.present[ghost] && staging.tableau.ghosts[ghost] == cell
                })
            };
            let mark =
                |cell| ("", tagged("small", &list(here(cell).map(|ghost| GHOST_NAMES[ghost]))));
            return Some(with_key(grid(&setup.maze, MARGIN, mark), msg!("paper-key-ghosts")));
        }
        let scene = task.and_then(|task| task.scene(None, false));
        if setup.mode == Mode::Chase {
            let run = setup.record_chase(LIVE_BUDGET).ok()?;
            let thief = run
                .at(scene.map_or(run.steps.last_line_of(cell.activity.step), |scene| scene.line))
                .cell();
            let mark = |cell| ("", tagged("b", if cell == thief { "●" } else { "" }));
            return Some(with_key(
                grid(&setup.maze, 0, mark),
                msg!("paper-key-thief", rule = rule_name(setup.thief_rule().name())),
            ));
        }
        let run = setup.record_search(LIVE_BUDGET).ok()?;
        let (line, asked) = scene
            .map_or((run.steps.last_line_of(cell.activity.step), None), |scene| {
                (scene.line, scene.asked)
            });
        let mark = |cell| match run.at(line).cell(cell).filter(|_| line > 0) {
            Some((entry, status)) => {
                let node = &entry.node;
                let numbers = format!("<b>{}</b><small>{}+{}</small>", node.f(), node.g, node.h);
                (if status == Status::Open { "open" } else { "closed" }, numbers)
            }
            None => ("", tagged("b", if asked == Some(cell) { "?" } else { "" })),
        };
        Some(with_key(
            grid(&setup.maze, 0, mark),
            if line > 0 { msg!("paper-key-lists") } else { msg!("paper-key") },
        ))
    }
}
