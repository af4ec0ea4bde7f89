//! The order of the open list.

use std::cmp::Ordering;

use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Options, Takes, Ties};

/// A place in that order. The lowest is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub(super) key: Cost,
    pub(super) tie: u64,
    /// The place over the node. After any other rule, a tie goes by name or by reading order, and
    /// then to the older of two paths to one place.
    last: u64,
}

impl Ord for Rank {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.head().cmp(&other.head()).then(self.last.cmp(&other.last))
    }
}

impl PartialOrd for Rank {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// Without a branch, since a sort could not guess it.
    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        self.head() < other.head() + u128::from(self.last < other.last)
    }
}

impl Rank {
    #[inline(always)]
    pub(super) fn new(key: Cost, ties: Ties, entry: Entry, node: Node) -> Self {
        let tie = match ties {
            Ties::LowH => entry.h.to_bits(),
            Ties::Fifo => entry.number.into(),
            Ties::Lifo => (!entry.number).into(),
            Ties::Name => 0,
        };
        Self { key, tie, last: u64::from(entry.node.0) << 32 | u64::from(node.0) }
    }

    /// Where an entry stands on the open list of any search.
    pub fn of(entry: Entry, options: Options) -> Self {
        let (key, ties) = match options.algorithm.takes() {
            Takes::Oldest => (Cost::ZERO, Ties::Fifo),
            Takes::Newest => (Cost::ZERO, Ties::Lifo),
            takes => (takes.key(entry.g, entry.h), options.ties),
        };
        Self::new(key, ties, entry, Node(entry.number))
    }

    #[inline(always)]
    fn head(self) -> u128 {
        u128::from(self.key.to_bits()) << 64 | u128::from(self.tie)
    }

    #[inline(always)]
    pub(super) fn node(self) -> Node {
        Node(self.last as u32)
    }
}
