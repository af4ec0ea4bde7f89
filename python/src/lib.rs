//! Calls one function of a student's Python. It counts the lines that run, and can note each with
//! its variables. It knows nothing of mazes: all that the function is given comes in the [`Call`].

#[cfg(feature = "interpreter")]
mod interpreter;
mod value;

#[cfg(feature = "interpreter")]
pub use interpreter::{prepare, run};
pub use value::Value;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A browser's worker has stack for this many calls, so no machine is allowed more.
pub const MOST_DEPTH: usize = 400;
pub const MOST_PRINTED: usize = 10_000;
/// What a process or a worker that runs code may hold.
pub const MOST_BYTES: usize = 400_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    pub source: String,
    pub entry: Entry,
    /// They can be used anywhere in the program, and asked for as parameters.
    pub globals: Vec<(String, Value)>,
    /// Of `random`.
    pub seed: u32,
    pub most_lines: u64,
    /// How many lines to note.
    pub most_noted: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Entry {
    /// Nothing runs.
    Compile,
    /// The function of this name, with these arguments in this order.
    InOrder(String, Vec<Value>),
    /// The function of this name, with those of these arguments that its parameters name.
    ByName(String, Vec<(String, Value)>),
    /// Follows a puzzle from its `start`, through at most so many states. It returns a list with
    /// `(state, is_goal, h, [(place in the list, cost)])` for each.
    Explore(usize),
}

/// A call of a [`Value::Function`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asking {
    pub function: String,
    pub arguments: Vec<Value>,
    pub line: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub result: Result<Value, Failure>,
    /// The arguments that were given by name, as the function left them.
    pub left: Vec<(String, Value)>,
    pub lines_run: u64,
    pub last_line: usize,
    pub printed: String,
    /// How often the student's own lines called each function of `heapq`.
    pub heap_calls: BTreeMap<String, usize>,
    pub notes: Notes,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Failure {
    TooManyLines,
    /// An [`Asking`] got no answer.
    Refused,
    Raised(Raised),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Raised {
    pub class: String,
    pub message: String,
    pub line: Option<usize>,
    /// Of a syntax error, in characters and from 1.
    pub column: Option<usize>,
    /// What a name that was not found could have been meant for.
    pub known: Vec<String>,
    /// The library's module that it was raised in.
    pub inside: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// The last is the end, if the run was noted that far.
    pub moments: Vec<Moment>,
    /// A variable is here once for each value that it had.
    pub variables: Vec<(String, Value)>,
    pub is_whole: bool,
}

/// A line that is about to run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub line: usize,
    /// How many [`Asking`]s there have been, and how many bytes have been printed.
    pub asked: usize,
    pub printed: usize,
    /// Places in [`Notes::variables`].
    pub variables: Vec<usize>,
}
