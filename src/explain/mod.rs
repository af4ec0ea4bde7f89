//! Putting a run into words: a sentence for each step, and the code that it is running.
//!
//! A sentence may hold `[tone:words]`, which the window sets in that tone's colour.

mod chase;
mod city;
mod code;
pub mod csp;
mod csp_code;
mod deepening;
mod pacman;
pub mod pilot;
mod python;
mod search;
mod search_code;
mod source;
mod table;
mod thought;
mod walk;

pub use chase::{comparison, ending};
pub(crate) use chase::{rule_motto, rule_name};
pub use city::moment;
pub(crate) use city::{city_status, mode_name};
pub use code::{Listing, listing};
pub(crate) use csp::method_name;
pub(crate) use csp_code::{solver_listing, solver_source};
pub(crate) use deepening::limit;
pub use pacman::ghost;
pub(crate) use pacman::{
    GHOST_NAMES, ghost_mode_name, pacman_status, period_name, rules_name, source_name,
};
pub use python::python_of;
pub use search::flaw;
pub(crate) use search::{distance_name, most_open, node_of_round, search_motto, search_name};
pub(crate) use search::{faults_of_h, verdict_on_h};
pub use source::{Source, has_python, python_source, source};
pub use table::StepRow;
pub(crate) use table::tree_rows;
pub(crate) use thought::Thought;
pub(crate) use thought::{aim_parts, ghost_move};
pub(crate) use walk::slid;
pub use walk::{slide, walked};

use crate::compare::RunAt;
use crate::text::Message;

/// How much one sentence covers, and one press of a step button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grain {
    #[default]
    Step,
    Line,
}

/// What has just happened, and why.
pub fn sentence(at: RunAt, grain: Grain) -> Message {
    match (at, grain) {
        (RunAt::Search(at), Grain::Step) => search::step(at),
        (RunAt::Search(at), Grain::Line) => search::line(at),
        (RunAt::Chase(at), Grain::Step) => chase::step(at),
        (RunAt::Chase(at), Grain::Line) => chase::line(at),
    }
}

/// What one line did to the cell that it is about, for that cell's history.
pub fn history_entry(at: RunAt) -> Message {
    match at {
        RunAt::Search(at) => search::line(at),
        RunAt::Chase(at) => chase::arrival(at),
    }
}
