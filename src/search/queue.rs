//! The open list's order, and a queue that gives up its first cell quickly.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Node, Options, Takes, Ties};
use crate::maze::{Cost, Pos};

/// A place in the open list's order, as one integer: the key, the tie-break, then the cell in
/// reading order. The lowest is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

const CELL_BITS: u32 = 24;
const TIE_BITS: u32 = 48;
const LAST_TIE: u64 = (1 << TIE_BITS) - 1;

/// What a search sorts by. Each part is a mask that keeps or drops a number, to spare a branch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ranking {
    g_in_key: u64,
    h_in_key: u64,
    h_in_tie: u64,
    age_in_tie: u64,
    newest_first: u64,
}

impl Ranking {
    pub fn new(options: Options) -> Self {
        let (by_g, by_h, ties) = match options.algorithm.takes() {
            Takes::LowestF | Takes::LowestG => (true, true, options.ties),
            Takes::LowestH => (false, true, options.ties),
            Takes::Oldest => (false, false, Ties::Fifo),
            Takes::Newest => (false, false, Ties::Lifo),
        };
        let mask = |keeps: bool| if keeps { u64::MAX } else { 0 };
        Self {
            g_in_key: mask(by_g),
            h_in_key: mask(by_h),
            h_in_tie: mask(ties == Ties::LowH),
            age_in_tie: mask(ties != Ties::LowH),
            newest_first: mask(ties == Ties::Lifo) & LAST_TIE,
        }
    }

    /// For a node that so many were `added` before.
    #[inline(always)]
    pub fn of(&self, node: Node, added: usize) -> Rank {
        let (g, h) = (node.g.to_bits(), node.h.to_bits());
        let key = (g & self.g_in_key) + (h & self.h_in_key);
        let tie = (h & self.h_in_tie | added as u64 & self.age_in_tie) ^ self.newest_first;
        Rank(
            (u128::from(key) << TIE_BITS | u128::from(tie)) << CELL_BITS
                | u128::from(node.cell.packed()),
        )
    }

    /// The node that has this rank and this G.
    #[inline(always)]
    pub fn node(&self, rank: Rank, g: Cost) -> Node {
        Node::new(rank.cell(), g, rank.key() - Cost::from_bits(g.to_bits() & self.g_in_key))
    }
}

impl Rank {
    fn key(self) -> Cost {
        Cost::from_bits((self.0 >> (TIE_BITS + CELL_BITS)) as u64)
    }

    pub fn tie(self) -> u64 {
        (self.0 >> CELL_BITS) as u64 & LAST_TIE
    }

    pub fn cell(self) -> Pos {
        Pos::unpacked(self.0 as u32)
    }

    /// Keys that differ by less than about a sixteenth of a move share a band.
    fn band(self) -> u64 {
        self.key().to_bits() >> 16
    }
}

const BINS: u64 = 64;

/// A heap is slow when it is large, and most open cells are not wanted for a while. So cells in
/// the next few bands wait unsorted in bins, and a bin is sorted only when its turn comes.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    /// The bin whose turn it is, sorted with its first cell last.
    sorted: Vec<Rank>,
    /// Those that came too late for their bin, or too early for any.
    heap: BinaryHeap<Reverse<Rank>>,
    bins: Vec<Vec<Rank>>,
    /// A bit for each bin that holds something.
    filled: u64,
    band: u64,
}

impl Queue {
    pub fn clear(&mut self) {
        self.bins.resize(BINS as usize, Vec::new());
        while self.filled != 0 {
            self.bins[self.filled.trailing_zeros() as usize].clear();
            self.filled &= self.filled - 1;
        }
        self.sorted.clear();
        self.heap.clear();
        self.band = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, rank: Rank) {
        let band = rank.band();
        if band > self.band && band < self.band + BINS {
            self.bins[(band % BINS) as usize].push(rank);
            self.filled |= 1 << (band % BINS);
        } else if band <= self.band && self.sorted.last().is_none_or(|&first| rank < first) {
            self.sorted.push(rank);
        } else {
            self.heap.push(Reverse(rank));
        }
    }

    /// The first that `is_wanted`. Those before it are dropped.
    #[inline(always)]
    pub(crate) fn pop(&mut self, is_wanted: impl Fn(Rank) -> bool) -> Option<Rank> {
        loop {
            let top = self.heap.peek().map(|top| top.0);
            let next_band = self.band
                + u64::from(self.filled.rotate_right((self.band % BINS) as u32).trailing_zeros());
            let first = match (self.sorted.last(), top) {
                (Some(&first), top) if top.is_none_or(|top| first < top) => self.sorted.pop(),
                (None, top)
                    if self.filled != 0 && top.is_none_or(|top| top.band() >= next_band) =>
                {
                    self.band = next_band;
                    self.filled &= !(1 << (next_band % BINS));
                    std::mem::swap(&mut self.sorted, &mut self.bins[(next_band % BINS) as usize]);
                    self.sorted.retain(|&rank| is_wanted(rank));
                    self.sorted.sort_unstable_by(|a, b| b.cmp(a));
                    continue;
                }
                _ => self.heap.pop().map(|top| top.0),
            }?;
            self.band = self.band.max(first.band());
            if is_wanted(first) {
                return Some(first);
            }
        }
    }

    /// A cell's first entry that `is_wanted`.
    #[cold]
    pub fn find(&self, cell: Pos, is_wanted: impl Fn(Rank) -> bool) -> Option<Rank> {
        let waiting = self.sorted.iter().chain(self.bins.iter().flatten());
        let all = waiting.chain(self.heap.iter().map(|entry| &entry.0));
        all.copied().filter(|&rank| rank.cell() == cell && is_wanted(rank)).min()
    }
}
