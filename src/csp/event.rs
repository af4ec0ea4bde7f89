//! What a constraint search notes as it goes. A constraint is given by its place in the problem.

use super::{Value, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A recording's first line: nothing has happened yet.
    Start,
    Choose {
        var: Var,
    },
    /// A check made only to put the values in order.
    Weigh {
        constraint: usize,
    },
    Assign {
        var: Var,
        value: Value,
    },
    /// A check of values that are all assigned.
    Check {
        constraint: usize,
        holds: bool,
    },
    /// A check of a value that is still in a later variable's domain.
    Probe {
        constraint: usize,
        var: Var,
        value: Value,
        holds: bool,
    },
    Remove {
        constraint: usize,
        var: Var,
        value: Value,
    },
    /// A domain has become empty.
    Wipeout {
        var: Var,
    },
    Solution,
    /// `from` has no value left to try. With nothing to go back to, the search is over.
    Back {
        from: Var,
        to: Option<Var>,
        skipped: usize,
    },
}

impl Event {
    /// The constraint that it tests, if it is a check.
    pub fn check(self) -> Option<usize> {
        match self {
            Self::Weigh { constraint }
            | Self::Check { constraint, .. }
            | Self::Probe { constraint, .. } => Some(constraint),
            _ => None,
        }
    }
}
