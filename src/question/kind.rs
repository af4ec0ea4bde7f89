//! What a kind of question must say about itself.

use super::Task;
use crate::keys::{Fault, Fields};
use crate::setup::{OnMaze, Setup};
use crate::text::{Message, msg};
use crate::world::World;

/// The most cells along a side of a question's maze. A run on it always fits the live budget.
pub const MAX_SIDE: i32 = 64;

/// What stands beside a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Search,
    Chase,
    City,
    Targets,
}

/// What an author sets in one kind of question.
pub(super) trait Kind {
    /// The keys that [`Self::read`] takes.
    fn keys() -> &'static [&'static str]
    where
        Self: Sized,
    {
        &[]
    }

    /// Its names in the menu, each with the keys that it then begins with.
    fn templates() -> Vec<(Message, String)>
    where
        Self: Sized;

    fn read(fields: &mut Fields) -> Result<Self, Fault>
    where
        Self: Sized;

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message>;

    /// The usual one first.
    fn boards(&self) -> &'static [Board] {
        &[Board::Search]
    }

    fn fits(&self, world: &World) -> bool {
        world.is_maze() || self.boards()[0] == Board::Search
    }

    /// Whether its author may change that setting.
    fn takes(&self, _setting: &str) -> bool {
        true
    }

    fn is_worded(&self) -> bool {
        false
    }

    /// Whether Paso can mark it.
    fn is_markable(&self) -> bool {
        true
    }

    /// How many steps are done when it is asked, if its author chooses that.
    fn step(&mut self) -> Option<&mut usize> {
        None
    }
}

pub(crate) fn read_step(fields: &mut Fields) -> Result<usize, Fault> {
    Ok(fields.number("step", 0..=1_000_000)?.unwrap_or(0))
}

/// One that is small enough for a question.
pub(super) fn small(setup: Option<&Setup>) -> Result<&Setup, Message> {
    let fits = |setup: &&Setup| match &setup.world {
        World::Maze(maze) => maze.width().max(maze.height()) <= MAX_SIDE,
        World::Graph(graph) => graph.is_drawable(),
        World::Tiles(_) => true,
    };
    match setup {
        Some(setup) if setup.world.is_graph() && !fits(&setup) => {
            Err(msg!("ask-needs-small-graph", limit = crate::graph::MOST_DRAWN))
        }
        _ => setup.filter(fits).ok_or(msg!("ask-needs-maze", limit = MAX_SIDE)),
    }
}

pub(super) fn on_maze(setup: Option<&Setup>) -> Result<OnMaze, Message> {
    small(setup)?.on_maze()
}

/// Some keys, and then a small maze.
pub(crate) fn on_room(keys: &str) -> String {
    let room = ".........\n.........\n....#....\n.S..#..G.\n....#....\n.........\n.........";
    format!("{keys}maze = '''\n{room}\n'''")
}

/// Some keys, and then a small graph, whose H is admissible and consistent.
pub(crate) fn on_graph(keys: &str) -> String {
    let edges = "S - A: 2\nS - B: 4\nA - B: 1\nA - G: 7\nB - G: 3";
    format!("{keys}graph = '''\nstart: S\ngoal: G\n\n{edges}\n\nh(S) = 5\nh(A) = 4\nh(B) = 3\n'''")
}
