//! The memory that a search works in: flat tables with a slot for each node.

use super::bins::Bins;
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

/// One can serve search after search.
#[derive(Clone, Debug, Default)]
pub struct Workspace {
    pub(in crate::search) tables: Tables,
    pub(super) bins: Bins,
    /// The nodes that a student chose to take, the next one last.
    pub(super) picks: Vec<Node>,
}

/// A new search ignores the slots of the last, and so clears nothing.
///
/// They hold plain integers, zero when unused, so the system hands over their memory only where a
/// search goes.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    slots: Vec<u64>,
    /// Each node's parent, and the number of its latest entry.
    links: Vec<[u32; 2]>,
    /// Above all that earlier searches have written, so that their slots count as unseen.
    base: u64,
    highest: u64,
}

impl Workspace {
    /// One whose search takes these open nodes first, whatever their F.
    pub(crate) fn driven(picks: &[Node]) -> Self {
        Self { picks: picks.iter().rev().copied().collect(), ..Self::default() }
    }
}

impl Tables {
    pub(super) fn reset(&mut self, size: usize) {
        if self.slots.len() < size || self.highest > G_MASK / 2 {
            (self.slots, self.links, self.highest) = (vec![0; size], vec![[0; 2]; size], 0);
        }
        self.base = self.highest + 1;
    }

    /// The slot of a node that has only just been made may be past the end.
    #[inline(always)]
    fn bits(&self, slot: usize) -> u64 {
        self.slots.get(slot).copied().unwrap_or(0)
    }

    /// Makes a node open, with this G and this parent.
    #[inline(always)]
    pub(super) fn open(&mut self, slot: usize, g: Cost, parent: Option<Node>, number: u32) {
        if slot >= self.slots.len() {
            self.grow(slot);
        }
        let raised = self.base + g.to_bits();
        self.highest = self.highest.max(raised);
        self.slots[slot] = Status::Open.bits() | raised;
        self.links[slot] = [parent.map_or(NO_PARENT, |parent| parent.0), number];
    }

    #[cold]
    fn grow(&mut self, slot: usize) {
        self.slots.resize(2 * slot, 0);
        self.links.resize(2 * slot, [0; 2]);
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, slot: usize, status: Status) {
        self.slots[slot] = status.bits() | self.slots[slot] & G_MASK;
    }

    #[inline(always)]
    pub(in crate::search) fn is(&self, slot: usize, status: Status) -> bool {
        self.bits(slot).wrapping_sub(status.bits() | self.base) <= G_MASK - self.base
    }

    /// The node's G, if the search has seen it.
    #[inline(always)]
    pub(in crate::search) fn g(&self, slot: usize) -> Option<Cost> {
        (self.bits(slot) & G_MASK).checked_sub(self.base).map(Cost::from_bits)
    }

    /// The parent of a node that the search has seen.
    #[inline(always)]
    pub(super) fn parent(&self, slot: usize) -> Option<Node> {
        Some(self.links[slot][0]).filter(|&parent| parent != NO_PARENT).map(Node)
    }

    #[inline(always)]
    pub(super) fn number(&self, slot: usize) -> u32 {
        self.links.get(slot).map_or(0, |link| link[1])
    }
}
