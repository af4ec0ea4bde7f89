//! The choices that a search's pseudocode leaves open.

use super::Algorithm;
use super::{Corners, Distance, Moves, Order, Weight};
use crate::maze::Maze;
use crate::text::{Message, msg};

/// How to search. Start from `Options::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub algorithm: Algorithm,
    pub ties: Ties,
    pub order: Order,
    /// How H is measured. `None` is Manhattan with four moves, and octile with eight.
    pub heuristic: Option<Distance>,
    pub weight: Weight,
    pub moves: Moves,
    pub corners: Corners,
    /// Whether a straight move costs 10 and a diagonal 14, as on a blackboard.
    pub blackboard: bool,
    /// Whether a closed cell that is reached more cheaply goes back to the open list.
    pub reopen: bool,
}

impl Options {
    /// The measure that H really uses.
    pub(crate) fn distance(self) -> Distance {
        match (self.heuristic, self.moves) {
            _ if !self.algorithm.guesses() => Distance::Zero,
            (Some(distance), _) => distance,
            (None, Moves::Four) => Distance::Manhattan,
            (None, Moves::Eight) => Distance::Octile,
        }
    }

    /// The default search, which finds the cheapest path, with these moves and costs.
    pub(crate) fn exact(self) -> Self {
        Self::default().moving_as(self)
    }

    pub(crate) fn moving_as(self, other: Self) -> Self {
        Self { moves: other.moves, corners: other.corners, blackboard: other.blackboard, ..self }
    }

    /// For a chaser, who walks in four directions.
    pub(crate) fn on_foot(self) -> Self {
        let algorithm =
            if self.algorithm == Algorithm::Jps { Algorithm::AStar } else { self.algorithm };
        Self { algorithm, ..self.moving_as(Self::default()) }
    }

    /// Why this search cannot run on a maze, if it cannot.
    pub(crate) fn unfit_for(self, maze: &Maze) -> Option<Message> {
        match self.algorithm {
            Algorithm::Jps if (self.moves, self.corners) != (Moves::Eight, Corners::BothFree) => {
                Some(msg!("jps-needs-moves"))
            }
            Algorithm::Jps if maze.wraps() => Some(msg!("jps-needs-edges")),
            Algorithm::Jps if maze.lanes().has_mud => Some(msg!("jps-needs-even")),
            _ => None,
        }
    }
}

/// Which open cell goes first when several share the lowest F.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ties {
    /// The lowest H, then reading order.
    #[default]
    LowH,
    /// The one added first. An improved cell counts as newly added.
    Fifo,
    /// The one added last. An improved cell counts as newly added.
    Lifo,
}
