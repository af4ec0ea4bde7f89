//! The order of the open list.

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
                | u128::from(entry.node.0),
        )
    }

    /// Where an entry stands on the open list of any search. Of two that are level, the older goes first.
    pub fn of(entry: Entry, options: Options) -> Self {
        match options.algorithm.takes() {
            Takes::Oldest => Self::new(Cost::ZERO, Ties::Fifo, entry),
            Takes::Newest => Self::new(Cost::ZERO, Ties::Lifo, entry),
            takes => Self::new(takes.key(entry.g, entry.h), options.ties, entry),
        }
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
        Node(self.0 as u32 % (1 << NODE_BITS))
    }
}
