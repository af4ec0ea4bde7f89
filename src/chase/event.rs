//! What a chase notes as it runs.

use crate::maze::{Cost, Dir, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// Why a way is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Wall,
    WayBack,
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start {
        cell: Pos,
    },
    /// The chaser's place minus the target's.
    Measure {
        dx: i32,
        dy: i32,
    },
    /// The axis that the comparison chose.
    Compare {
        axis: Axis,
    },
    Wish {
        dir: Dir,
    },
    /// The wish, reversed.
    Flee {
        dir: Dir,
    },
    /// The corrector turns clockwise from a blocked direction.
    Turn {
        blocked: Dir,
        by: Bar,
    },
    /// The arcade rule passes over a way.
    Skip {
        dir: Dir,
        by: Bar,
    },
    /// It measures from the cell that way to the target.
    Weigh {
        dir: Dir,
        squared: i32,
    },
    /// With no new cell to go to, he goes back along his trail.
    Retreat {
        dir: Dir,
    },
    /// A fresh search from the chaser's cell.
    Plan {
        cost: Option<Cost>,
        expanded: usize,
    },
    /// A line of a student's script is about to run.
    Line {
        number: usize,
    },
    Walk {
        dir: Dir,
        to: Pos,
    },
    BoxedIn,
    NoPath,
    Caught,
    /// The chaser is in the state that he was in after `since` moves.
    Vigilance {
        since: usize,
    },
    /// The limit on repeats, or on moves, was reached.
    Undecided,
}

impl Event {
    /// The cells that a rule looked at for this event: the unit of work that both kinds share.
    pub fn work(self) -> usize {
        match self {
            Self::Wish { .. } | Self::Turn { .. } | Self::Skip { .. } | Self::Weigh { .. } => 1,
            Self::Plan { expanded, .. } => expanded,
            _ => 0,
        }
    }

    /// Whether this event is the first of a decision, when it follows `previous`.
    pub(super) fn begins_step(previous: &Self, next: &Self) -> bool {
        let is_verdict = matches!(next, Self::Caught | Self::Vigilance { .. } | Self::Undecided);
        matches!(previous, Self::Walk { .. } | Self::Vigilance { .. }) && !is_verdict
    }
}
