//! The order of the open list.

use std::cmp::Ordering;

use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Options, Takes, Ties};

/// A place in that order, as one integer: the key, the tie-break, and then the node, which puts
/// names in alphabetical order and cells in reading order. The lowest is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

/// Enough for the highest H. What is left is enough for the longest path of the largest graph.
const TIE_BITS: u32 = 44;
const NODE_BITS: u32 = 24;

impl Rank {
    #[inline(always)]
    pub(super) fn new(key: Cost, ties: Ties, entry: Entry) -> Self {
        let tie = match ties {
            Ties::LowH => entry.h.to_bits(),
            Ties::Fifo => entry.number.into(),
            Ties::Lifo => (!entry.number).into(),
            Ties::Name => 0,
        };
        Self(
            (u128::from(key.to_bits()) << TIE_BITS | u128::from(tie)) << NODE_BITS
                | u128::from(entry.node.0.min((1 << NODE_BITS) - 1)),
        )
    }

    /// Where an entry stands on the open list of any search. A state of a puzzle is too large for a
    /// rank, so it comes beside it. Of two that are level, the older goes first.
    pub fn of(entry: Entry, options: Options) -> (Self, Node) {
        let rank = match options.algorithm.takes() {
            Takes::Oldest => Self::new(Cost::ZERO, Ties::Fifo, entry),
            Takes::Newest | Takes::NewestWithinF => Self::new(Cost::ZERO, Ties::Lifo, entry),
            takes => Self::new(takes.key(entry.g, entry.h), options.ties, entry),
        };
        (rank, entry.node)
    }

    #[inline(always)]
    pub(super) fn key(self) -> Cost {
        Cost::from_bits((self.0 >> (TIE_BITS + NODE_BITS)) as u64)
    }

    #[inline(always)]
    pub(super) fn tie(self) -> u64 {
        (self.0 >> NODE_BITS) as u64 % (1 << TIE_BITS)
    }

    #[inline(always)]
    pub(super) fn node(self) -> Node {
        Node(self.0 as u64 % (1 << NODE_BITS))
    }
}

/// What waits in a priority queue.
pub trait Ranked: Copy + Ord {
    fn rank(self) -> Rank;
}

impl Ranked for Rank {
    #[inline(always)]
    fn rank(self) -> Rank {
        self
    }
}

/// Where nodes are not places: a rank, with the place and then the node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placed(pub Rank, pub Node, pub Node);

impl Ord for Placed {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0, self.1, self.2).cmp(&(other.0, other.1, other.2))
    }
}

impl PartialOrd for Placed {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// With no branch, since ranks are level too often for one to be foreseen.
    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        let rest = |each: &Self| u128::from(each.1.0) << 64 | u128::from(each.2.0);
        (self.0 < other.0) | (self.0 == other.0) & (rest(self) < rest(other))
    }
}

impl Ranked for Placed {
    #[inline(always)]
    fn rank(self) -> Rank {
        self.0
    }
}
