//! A cell's board, as a table on a worksheet.

use super::worksheet::{Paper, tagged};
use crate::compare::LIVE_BUDGET;
use crate::explain::{GHOST_NAMES, rule_name};
use crate::graph::Graph;
use crate::maze::{Maze, Pos};
use crate::notebook::{Cell, Ground, View};
use crate::question::{MARGIN, MAX_SIDE, Task};
use crate::search::{Bags, Entry, Options, Quest, Row, Status};
use crate::setup::Mode;
use crate::text::{Message, list, msg};
use crate::tiles::Tiles;
use crate::world::World;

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
        let fits = |ground: &Ground| match &ground.setup.world {
            World::Maze(maze) => maze.width().max(maze.height()) <= MAX_SIDE,
            World::Graph(graph) => graph.is_drawable(),
            World::Tiles(_) => true,
        };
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

    /// A row for each node, with its H and where it leads.
    fn graph(self, graph: &Graph, options: Options) -> String {
        let cell = |text: String| tagged("td", &self.say(msg!("verbatim", text = text)));
        let row = |node| {
            let links = graph.links_as_written().from(node).iter();
            let links = list(links.map(|&(to, cost)| format!("{} ({cost:.6})", graph.name(to))));
            let h =
                options.table().map_or("–".to_owned(), |table| graph.h(table, node).in_full());
            tagged("tr", &[graph.name(node).to_owned(), h, links].map(cell).concat())
        };
        let headings = [msg!("table-node"), msg!("verbatim", text = "H"), msg!("paper-leads-to")];
        let top = tagged("tr", &headings.map(|heading| tagged("th", &self.say(heading))).concat());
        let named = |nodes: &[_]| list(nodes.iter().map(|&node| graph.name(node)));
        let key = msg!(
            "paper-key-graph",
            start = named(graph.start().as_slice()),
            goals = named(graph.goals())
        );
        tagged("table class=\"graph\"", &[top, graph.nodes().map(row).collect()].concat())
            + tagged("p class=\"key\"", &self.say(key)).as_str()
    }

    /// The start, and then the goal.
    fn tiles(self, tiles: &Tiles) -> String {
        let (tray, row) = (tiles.tray, |cells: &[String]| tagged("tr", &cells.concat()));
        let table = |(state, name)| {
            let cell = |place| match tray.tile(state, place) {
                0 => tagged("td class=\"wall\"", ""),
                tile => tagged("td", &tagged("b", &tile.to_string())),
            };
            let rows: String =
                Vec::from_iter(tray.places().map(cell)).chunks(tray.columns).map(row).collect();
            let opening = format!("table class=\"maze\" style=\"--columns:{}\"", tray.columns);
            tagged(&opening, &[tagged("caption", &self.say(name)), rows].concat())
        };
        [(tiles.start, msg!("slide-start")), (tiles.goal, msg!("slide-goal"))].map(table).concat()
    }

    /// How the search stands, for a question that is asked in the middle of it.
    fn lists(self, task: Option<&dyn Task>) -> String {
        let scene = task.and_then(|task| task.scene(None, false)).filter(|scene| scene.line > 0);
        let Some((run, line)) = scene
            .and_then(|scene| Some((scene.setup.record_audited(0, LIVE_BUDGET).ok()?, scene.line)))
        else {
            return String::new();
        };
        let (at, names) = (run.at(line), &run.names);
        // In the order of their names, since that of the list is the answer.
        let mut open = Vec::from_iter(at.open().iter().map(|row| row.entry));
        if run.options.algorithm.ranks() {
            open.sort_by_key(|entry| entry.node);
        } else {
            open.sort_by_key(|entry| entry.number);
        }
        let closed = (0..at.expanded()).map(|row| at.closed(row).entry);
        let write = |entry: Entry| {
            format!(
                "{} (G {}, H {})",
                names.of(entry.node),
                names.cost(entry.g),
                names.cost(entry.h)
            )
        };
        tagged(
            "p class=\"key\"",
            &self.say(msg!(
                "paper-lists",
                open = list(open.into_iter().map(write)),
                closed = list(closed.map(write))
            )),
        )
    }

    /// The board as the cell first shows it, and the key to it.
    pub(super) fn board(self, cell: &Cell, task: Option<&dyn Task>) -> Option<String> {
        let setup = &cell.ground.as_ref().filter(|_| cell.exercise().is_none())?.setup;
        match &setup.world {
            World::Graph(graph) => {
                return Some([self.graph(graph, setup.sides.search), self.lists(task)].concat());
            }
            World::Tiles(tiles) => return Some([self.tiles(tiles), self.lists(task)].concat()),
            World::Maze(maze) if let Ok(Quest::Round(round)) = setup.quest() => {
                let letter =
                    |cell| round.bags.binary_search(&cell).map(|bag| Bags::letter(bag).to_string());
                let grid =
                    grid(maze, 0, |cell| ("", tagged("b", &letter(cell).unwrap_or_default())));
                return Some(
                    grid + tagged(
                        "p class=\"key\"",
                        &self.say(msg!("paper-key-round", cell = round.start)),
                    )
                    .as_str(),
                );
            }
            World::Maze(_) => {}
        }
        let setup = setup.on_maze().ok()?;
        let has_mud = setup
            .world
            .cells()
            .any(|cell| setup.world.is_floor(cell) && setup.world.toll(cell) > 1);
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
            return Some(with_key(grid(&setup.world, MARGIN, mark), msg!("paper-key-ghosts")));
        }
        let scene = task.and_then(|task| task.scene(None, false));
        if setup.sides.mode == Mode::Chase {
            let run = setup.record_chase(LIVE_BUDGET).ok()?;
            let thief = run
                .at(scene.map_or(run.steps.last_line_of(cell.activity.step), |scene| scene.line))
                .cell();
            let mark = |cell| ("", tagged("b", if cell == thief { "●" } else { "" }));
            return Some(with_key(
                grid(&setup.world, 0, mark),
                msg!("paper-key-thief", rule = rule_name(setup.sides.thief_rule().name())),
            ));
        }
        let run = setup.record_search(LIVE_BUDGET).ok()?;
        let (line, asked) = scene
            .map_or((run.steps.last_line_of(cell.activity.step), None), |scene| {
                (scene.line, scene.asked)
            });
        let mark = |cell| match run.at(line).cell(cell).filter(|_| line > 0) {
            Some((Row { entry, .. }, status)) => {
                let numbers = format!("<b>{}</b><small>{}+{}</small>", entry.f(), entry.g, entry.h);
                (if status == Status::Open { "open" } else { "closed" }, numbers)
            }
            None => ("", tagged("b", if asked == Some(cell.into()) { "?" } else { "" })),
        };
        Some(with_key(
            grid(&setup.world, 0, mark),
            if line > 0 { msg!("paper-key-lists") } else { msg!("paper-key") },
        ))
    }
}
