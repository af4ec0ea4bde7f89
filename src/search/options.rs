//! The choices that a search's pseudocode leaves open.

use std::fmt;
use std::str::FromStr;

use super::Node;
use crate::maze::{Cost, Dir, Pos};
use crate::text::{Message, error_with_message, msg};

/// How to search. Start from `Options::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub algorithm: Algorithm,
    pub ties: Ties,
    pub order: Order,
}

/// Which search to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// A* with the Manhattan distance.
    #[default]
    AStar,
    /// A* with H = 0.
    Dijkstra,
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

/// A place in the open list's order: the lowest is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub f: Cost,
    tie: u64,
    pub cell: Pos,
}

impl Ties {
    /// The rank of a node, when so many were `added` before it.
    pub(super) fn rank(self, node: Node, added: usize) -> Rank {
        let tie = match self {
            Self::LowH => node.h.to_bits(),
            Self::Fifo => added as u64,
            Self::Lifo => u64::MAX - added as u64,
        };
        Rank { f: node.f(), tie, cell: node.cell }
    }
}

/// The order in which a cell's neighbours are looked at. It parses from text such as `urdl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Dir; 4]);

const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];

impl Order {
    /// The four directions, in order.
    pub fn dirs(self) -> [Dir; 4] {
        self.0
    }

    /// Moves the direction at `place` one place earlier; the first goes to the end.
    pub(crate) fn promote(&mut self, place: usize) {
        match place.checked_sub(1) {
            Some(earlier) => self.0.swap(earlier, place),
            None => self.0.rotate_left(1),
        }
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Dir::ALL)
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let text = text.to_ascii_lowercase();
        if text.len() != 4 || !LETTERS.iter().all(|&letter| text.contains(letter)) {
            return Err(OrderError);
        }
        let mut dirs = Dir::ALL;
        dirs.sort_by_key(|&dir| text.find(LETTERS[dir as usize]));
        Ok(Self(dirs))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&dir| LETTERS[dir as usize].fmt(f))
    }
}

/// The text is not the letters `u`, `r`, `d` and `l`, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OrderError;

impl OrderError {
    /// The cause, for the user.
    pub fn message(&self) -> Message {
        msg!("bad-order")
    }
}
error_with_message!(OrderError);
