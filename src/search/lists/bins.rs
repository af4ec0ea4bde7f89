//! What makes the priority queue quick.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::rank::Ranked;
use crate::maze::Cost;

const BINS: u64 = 64;

/// A heap is slow when it is large, and most open nodes are not wanted for a while. So nodes in
/// the next few bands wait unsorted in bins, and a bin is sorted only when its turn comes.
#[derive(Clone, Debug)]
pub struct Bins<R> {
    /// The bin whose turn it is, sorted with its first node last.
    sorted: Vec<R>,
    /// Those that came too late for their bin, or too early for any.
    heap: BinaryHeap<Reverse<R>>,
    bins: Vec<Vec<R>>,
    /// A bit for each bin that holds something.
    filled: u64,
    band: u64,
    /// Keys that differ only in so many low bits share a band.
    shift: u32,
}

impl<R: Ranked> Default for Bins<R> {
    fn default() -> Self {
        Self {
            sorted: Vec::new(),
            heap: BinaryHeap::new(),
            bins: Vec::new(),
            filled: 0,
            band: 0,
            shift: 0,
        }
    }
}

impl<R: Ranked> Bins<R> {
    /// A band is about a tenth of what a move usually costs.
    pub fn clear(&mut self, usual_cost: Cost) {
        self.shift = usual_cost.to_bits().max(8).ilog2() - 3;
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
    fn band_of(&self, rank: R) -> u64 {
        rank.rank().key().to_bits() >> self.shift
    }

    #[inline(always)]
    pub fn push(&mut self, rank: R) {
        let band = self.band_of(rank);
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
    pub fn pop(&mut self, is_wanted: impl Fn(R) -> bool) -> Option<R> {
        loop {
            let top = self.heap.peek().map(|top| top.0);
            let next_band = self.band
                + u64::from(self.filled.rotate_right((self.band % BINS) as u32).trailing_zeros());
            let first = match (self.sorted.last(), top) {
                (Some(&first), top) if top.is_none_or(|top| first < top) => self.sorted.pop(),
                (None, top)
                    if self.filled != 0 && top.is_none_or(|top| self.band_of(top) >= next_band) =>
                {
                    self.band = next_band;
                    self.filled &= !(1 << (next_band % BINS));
                    std::mem::swap(&mut self.sorted, &mut self.bins[(next_band % BINS) as usize]);
                    self.sorted.retain(|&rank| is_wanted(rank));
                    self.sorted.sort_unstable_by_key(|&rank| Reverse(rank));
                    continue;
                }
                _ => self.heap.pop().map(|top| top.0),
            }?;
            self.band = self.band.max(self.band_of(first));
            if is_wanted(first) {
                return Some(first);
            }
        }
    }

    /// The first that `is_wanted`.
    #[cold]
    pub fn find(&self, is_wanted: impl Fn(R) -> bool) -> Option<R> {
        let waiting = self.sorted.iter().chain(self.bins.iter().flatten());
        let all = waiting.chain(self.heap.iter().map(|entry| &entry.0));
        all.copied().filter(|&own| is_wanted(own)).min()
    }
}
