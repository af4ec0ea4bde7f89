//! One call of a script, in either language.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::elsewhere::{Query, ask, key_of};
use super::{Given, Language, Reply, Script, Value, python, rhai};
use crate::maze::Maze;
use crate::text::{Message, msg};

pub const MOST_LINES_SEEN: usize = 300;
pub(super) const MOST_SIDE: i32 = 256;
/// Of a variable's value, as it is shown.
pub(super) const LONGEST_SHOWN: usize = 120;

/// A line that is about to run, from 1, and the variables as they then are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub line: usize,
    pub variables: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watched {
    /// The first few hundred.
    pub lines: Vec<Seen>,
    /// The last line that ran, with the variables after it.
    pub end: Seen,
    pub result: Result<Reply, Message>,
}

impl Watched {
    pub(super) fn unseen(result: Result<Reply, Message>) -> Self {
        Self { lines: Vec::new(), end: Seen { line: 1, variables: Vec::new() }, result }
    }
}

/// A maze as its text, which is how it goes to another process.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ground {
    text: Arc<str>,
    digest: u64,
}

thread_local! {
    /// Call after call is on one maze, and to write or read it each time would be most of the work.
    static LAST: RefCell<Option<(Ground, Arc<Maze>)>> = const { RefCell::new(None) };
}

impl Ground {
    fn of(maze: &Maze) -> Self {
        LAST.with_borrow_mut(|last| {
            last.take_if(|(_, known)| **known != *maze);
            let written = || {
                let text: Arc<str> = maze.to_string().into();
                (Self { digest: key_of(&text), text }, maze.clone().into())
            };
            last.get_or_insert_with(written).0.clone()
        })
    }

    fn maze(&self) -> Result<Arc<Maze>, Message> {
        LAST.with_borrow_mut(|last| match last {
            Some((known, maze)) if known.digest == self.digest => Ok(maze.clone()),
            _ => Ok(last.insert((self.clone(), Maze::read(&*self.text)?.maze.into())).1.clone()),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub enum Call {
    Compile(Script),
    OnMaze {
        script: Script,
        ground: Ground,
        given: Given,
        is_watched: bool,
    },
    /// Of a heuristic in Python, where there is no maze.
    Estimate {
        script: Script,
        node: Value,
        problem: Value,
    },
}

impl Query for Call {
    const NAME: &str = "call";
    type Answer = Watched;

    fn script(&self) -> Script {
        let (Self::Compile(script) | Self::OnMaze { script, .. } | Self::Estimate { script, .. }) =
            self;
        *script
    }

    fn key(&self) -> u64 {
        match self {
            Self::Compile(script) => key_of(script),
            Self::OnMaze { script, ground, given, is_watched } => {
                key_of(&(script, ground.digest, given, is_watched))
            }
            Self::Estimate { script, node, problem } => key_of(&(script, node, problem)),
        }
    }

    fn answer(&self) -> (Watched, u64) {
        let (watched, operations) = match self {
            Self::Compile(script) => python::compile(*script),
            Self::Estimate { script, node, problem } => python::estimate(*script, node, problem),
            Self::OnMaze { script, ground, given, is_watched } => {
                match (ground.maze(), script.language()) {
                    (Err(cause), _) => (Watched::unseen(Err(cause)), 0),
                    (Ok(maze), Language::Python) => python::call(*script, maze, given, *is_watched),
                    (Ok(maze), Language::Rhai) => rhai::call(*script, maze, given, *is_watched),
                }
            }
        };
        // What is shown must be kept, so it is work too.
        let shown = watched.lines.iter().flat_map(|seen| &seen.variables);
        let bytes: usize = shown.map(|(name, value)| name.len() + value.len() + 8).sum();
        (watched, operations + bytes as u64 / 8)
    }
}

impl Script {
    /// The error names the line.
    pub fn call(self, maze: &Maze, given: &Given) -> Result<Reply, Message> {
        self.on_maze(maze, given, false).result
    }

    /// As [`Self::call`], but line by line.
    pub fn watch(self, maze: &Maze, given: &Given) -> Watched {
        self.on_maze(maze, given, true)
    }

    fn on_maze(self, maze: &Maze, given: &Given, is_watched: bool) -> Watched {
        if maze.width().max(maze.height()) > MOST_SIDE {
            return Watched::unseen(Err(msg!("script-large-maze", limit = MOST_SIDE)));
        }
        let call = Call::OnMaze {
            script: self,
            ground: Ground::of(maze),
            given: given.clone(),
            is_watched,
        };
        ask(&call).unwrap_or_else(|cause| Watched::unseen(Err(cause)))
    }

    /// What a heuristic in Python guesses for a node of a graph or a puzzle.
    pub(crate) fn estimate(self, node: Value, problem: Value) -> Result<f64, Message> {
        match ask(&Call::Estimate { script: self, node, problem })?.result? {
            Reply::Guess(guess) => Ok(guess),
            _ => Ok(0.0),
        }
    }
}
