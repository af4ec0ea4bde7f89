//! The memory that a search works in: flat tables with a slot for each node.

use std::cell::Cell;

use super::bins::Bins;
use super::{Rank, Reach};
use crate::graph::Node;
use crate::maze::Cost;

/// Where a node that the search has seen is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open = 1,
    /// Off the open list and not yet closed. The goal ends so.
    Taken,
    Closed,
}

impl Status {
    const fn bits(self) -> u64 {
        (self as u64) << G_BITS
    }
}

/// A slot holds its node's status, over its G plus the search's base.
const G_BITS: u32 = 62;
const G_MASK: u64 = (1 << G_BITS) - 1;
const NO_PARENT: u32 = u32::MAX;

/// One can serve search after search. A new one ignores the slots of the last, and so clears nothing.
///
/// The tables hold plain integers, zero when unused, so the system hands over their memory only
/// where a search goes.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    slots: Vec<u64>,
    parents: Vec<u32>,
    /// The number of each node's latest entry. Few searches need it.
    numbers: Vec<u32>,
    /// Above all that earlier searches have written, so that their slots count as unseen.
    base: u64,
    highest: u64,
    waiting: Waiting,
    /// How far the last search that was stopped had got.
    pub(in crate::search) reach: Reach,
}

/// What only the open list uses.
#[derive(Clone, Debug, Default)]
pub struct Waiting {
    pub bins: Bins<Rank>,
    /// The nodes that a student chose to take, the next one last.
    pub picks: Vec<Node>,
}

/// A workspace's tables, for all the containers of one search at once.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    slots: &'a [Cell<u64>],
    parents: &'a [Cell<u32>],
    numbers: &'a [Cell<u32>],
    base: u64,
    highest: &'a Cell<u64>,
}

impl Workspace {
    /// One whose search takes these open nodes first, whatever their F.
    pub(crate) fn driven(picks: &[Node]) -> Self {
        let picks = picks.iter().rev().copied().collect();
        Self { waiting: Waiting { picks, ..Waiting::default() }, ..Self::default() }
    }

    pub(super) fn begin(
        &mut self,
        size: usize,
        usual_cost: Cost,
        is_numbered: bool,
    ) -> (Tables<'_>, &mut Waiting) {
        if self.slots.len() < size || self.highest > G_MASK / 2 {
            (self.slots, self.parents, self.highest) = (vec![0; size], vec![0; size], 0);
        }
        if is_numbered && self.numbers.len() < size {
            self.numbers = vec![0; size];
        }
        self.base = self.highest + 1;
        self.waiting.bins.clear(usual_cost);
        let slots = Cell::from_mut(&mut self.slots[..size]).as_slice_of_cells();
        let parents = Cell::from_mut(&mut self.parents[..size]).as_slice_of_cells();
        let numbers = Cell::from_mut(&mut self.numbers[..if is_numbered { size } else { 0 }])
            .as_slice_of_cells();
        (
            Tables {
                slots,
                parents,
                numbers,
                base: self.base,
                highest: Cell::from_mut(&mut self.highest),
            },
            &mut self.waiting,
        )
    }

    /// The G of a node that the last search closed.
    pub(in crate::search) fn final_g(&self, slot: usize) -> Option<Cost> {
        self.slots.get(slot)?.checked_sub(Status::Closed.bits() | self.base).map(Cost::from_bits)
    }
}

impl Tables<'_> {
    /// Makes a node open, with this G and this parent.
    #[inline(always)]
    pub fn open(self, slot: usize, g: Cost, parent: Option<Node>, number: u32) {
        let raised = self.base + g.to_bits();
        self.highest.update(|highest| highest.max(raised));
        self.slots[slot].set(Status::Open.bits() | raised);
        self.parents[slot].set(parent.map_or(NO_PARENT, |parent| parent.0 as u32));
        if let Some(own) = self.numbers.get(slot) {
            own.set(number);
        }
    }

    #[inline(always)]
    pub fn mark(self, slot: usize, status: Status) {
        self.slots[slot].update(|bits| status.bits() | bits & G_MASK);
    }

    #[inline(always)]
    pub fn is(self, slot: usize, status: Status) -> bool {
        let bits = self.slots[slot].get();
        bits >= status.bits() | self.base && bits <= status.bits() | G_MASK
    }

    /// The node's G, if the search has seen it.
    #[inline(always)]
    pub fn g(self, slot: usize) -> Option<Cost> {
        (self.slots[slot].get() & G_MASK).checked_sub(self.base).map(Cost::from_bits)
    }

    /// The same for a node that it is known to have seen.
    #[inline(always)]
    pub fn known_g(self, slot: usize) -> Cost {
        Cost::from_bits((self.slots[slot].get() & G_MASK) - self.base)
    }

    #[inline(always)]
    pub fn parent(self, slot: usize) -> Option<Node> {
        Some(self.parents[slot].get())
            .filter(|&parent| parent != NO_PARENT)
            .map(|parent| Node(parent.into()))
    }

    #[inline(always)]
    pub fn number(self, slot: usize) -> u32 {
        self.numbers[slot].get()
    }
}
