//! Chase rules, which give one move at a time.

mod arcade;
mod closed_list;
mod decision;
mod event;
mod next_step;
mod no_reverse;
mod planner;
mod pursue;
mod recorded;
mod registry;
mod rule;
mod scripted;
mod settings;
mod trail;

pub use decision::Decision;
pub use event::{Axis, Bar, Event};
pub use pursue::{REPEAT_LIMIT, advance, pursue};
pub use recorded::{ChaseAt, RecordedChase};
pub use registry::{Rule, RuleName};
pub use rule::{Chaser, Decide, Log, Move, Recall, Sight};
pub use settings::{NextStep, Reading, Tie};

use serde::Serialize;

use crate::maze::{Pos, Problem};
use crate::script::{FOR_A_RUN, limited};
use crate::search::Workspace;
use crate::trace::{Budget, Stop};

/// How a chase of a standing target ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The chaser reached the target.
    Caught,
    /// All four ways are blocked.
    BoxedIn,
    /// The rule can tell that the target is out of reach.
    NoPath,
    /// The chaser's state repeated, so he will walk the same cycle for ever.
    Vigilance,
    /// With random ties, or a script whose memory never repeats, he was still wandering at the limit.
    Undecided,
}

/// A finished chase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Chase {
    pub outcome: Outcome,
    /// The moves made until the end, or until the cycle's first cell.
    pub steps: usize,
    /// The cells of the cycle, in order. Empty unless the outcome is vigilance.
    pub cycle: Vec<Pos>,
    /// The start, and the cell after each of the `steps`.
    pub path: Vec<Pos>,
}

impl Chase {
    /// What his walk cost, if it ended in a catch.
    pub(crate) fn cost(&self, maze: &crate::maze::Maze) -> Option<crate::maze::Cost> {
        let tolls = self.path[1..].iter().map(|&cell| maze.toll(cell));
        (self.outcome == Outcome::Caught).then(|| crate::maze::Cost::whole(tolls.sum()))
    }

    fn ended(outcome: Outcome, path: Vec<Pos>) -> Self {
        Self { outcome, steps: path.len() - 1, cycle: Vec::new(), path }
    }

    /// From a trail whose last cell repeats the one after `since` moves.
    fn cycled(since: usize, mut trail: Vec<Pos>) -> Self {
        let cycle = trail[since..trail.len() - 1].to_vec();
        trail.truncate(since + 1);
        Self { cycle, ..Self::ended(Outcome::Vigilance, trail) }
    }
}

/// Chases the problem's first goal from its start. The seed matters only for random ties.
pub fn chase(problem: &Problem, rule: Rule, seed: u64) -> Result<Chase, Stop> {
    let mut sight = Sight {
        maze: problem.maze,
        target: problem.target(),
        workspace: &mut Workspace::default(),
    };
    let mut thief = Chaser::new(problem.start, seed);
    limited(FOR_A_RUN, || pursue(&rule, &mut thief, &mut sight, &mut Budget::SILENT.clone()))
}
