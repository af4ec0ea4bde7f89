//! Constraint satisfaction: give each variable a value, so that every constraint holds.

mod backjumping;
mod backtracking;
mod event;
mod expr;
mod forward_checking;
mod generate_and_test;
mod mac;
mod options;
mod problem;
pub mod puzzle;
mod recorded;
mod registry;
mod search;
mod value_order;
mod variable_order;
mod written;

pub use event::Event;
pub use expr::{Expr, Operator};
pub use options::Options;
pub(crate) use problem::{Constraint, Var};
pub use problem::{Kind, Problem, Value, Variable};
pub(crate) use recorded::{Judgement, SolveAt};
pub use recorded::{Node, RECORDED_LINES, RecordedSolve};
pub use registry::Method;
pub(crate) use registry::Then;
pub use value_order::ValueOrder;
pub use variable_order::VariableOrder;

use crate::trace::{Recorder, Stop};
use search::Search;

/// What a search found, and the work that it did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub solutions: usize,
    /// A value for each variable.
    pub first: Option<Vec<Value>>,
    /// The values tried, good or not.
    pub assignments: usize,
    /// The tests of one constraint.
    pub checks: usize,
    /// Why it ended early, if it did. The counts are then those so far.
    pub stop: Option<Stop>,
}

pub fn solve(problem: &Problem, options: Options, log: &mut impl Recorder<Event>) -> Outcome {
    let mut search = Search::new(problem, options);
    let ran = options.method.run(&mut search, log);
    Outcome { stop: ran.err(), ..search.outcome }
}
