//! The open and closed lists while a search runs: a queue, and flat tables with an entry a cell.

use super::layout::Layout;
use super::queue::{Queue, Rank, Ranking};
use super::{Algorithm, Node, Options, Ties};
use crate::maze::{Cost, Maze, Pos};

/// Where a cell that the search has seen is now.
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

/// A cell's slot holds its status, over its G plus the search's base.
const G_BITS: u32 = 62;
const G_MASK: u64 = (1 << G_BITS) - 1;
const NO_PARENT: u32 = u32::MAX;

/// A search's workspace. A new search ignores the slots of the last, and so clears nothing.
///
/// The tables hold plain integers, zero when unused, so the system hands over their memory
/// only where a search goes.
#[derive(Clone, Debug, Default)]
pub struct Lists {
    queue: Queue,
    slots: Vec<u64>,
    parents: Vec<u32>,
    /// When each cell was last added. Only a greedy search with `fifo` ties needs it, because only
    /// there does an improved cell's old entry come before its new one.
    stamps: Vec<u32>,
    /// Above all that earlier searches have written, so that their slots count as unseen.
    base: u64,
    highest: u64,
    layout: Layout,
    ranking: Ranking,
    added: usize,
    expanded: usize,
    /// The cells that a student chose to take, the next one last.
    picks: Vec<Pos>,
}

impl Lists {
    /// A workspace whose search takes these open cells first, whatever their F.
    pub(crate) fn driven(picks: &[Pos]) -> Self {
        Self { picks: picks.iter().rev().copied().collect(), ..Self::default() }
    }

    pub(super) fn reset(&mut self, maze: &Maze, options: Options) {
        self.layout = Layout::of(maze);
        let size = self.layout.size;
        if self.slots.len() < size || self.highest > G_MASK / 2 {
            (self.slots, self.parents, self.highest) = (vec![0; size], vec![0; size], 0);
        }
        self.base = self.highest + 1;
        let has_stamps = (options.algorithm, options.ties) == (Algorithm::Greedy, Ties::Fifo);
        self.stamps.resize(if has_stamps { size } else { 0 }, 0);
        self.queue.clear();

        (self.ranking, self.added, self.expanded) = (Ranking::new(options), 0, 0);
    }

    /// Puts a cell on the open list, or gives one that is there a new G and a new parent.
    #[inline(always)]
    pub(super) fn open(&mut self, node: Node, parent: Option<Pos>) {
        let index = self.layout.index(node.cell);
        let raised = self.base + node.g.to_bits();
        self.highest = self.highest.max(raised);
        self.slots[index] = Status::Open.bits() | raised;
        self.parents[index] = parent.map_or(NO_PARENT, Pos::packed);
        if let Some(stamp) = self.stamps.get_mut(index) {
            std::hint::cold_path();
            *stamp = self.added as u32;
        }
        self.queue.push(self.ranking.of(node, self.added));
        self.added += 1;
    }

    /// The open cell that is first in this search's order.
    #[inline(always)]
    pub(super) fn take_first(&mut self) -> Option<Node> {
        let (slots, stamps, layout) = (&self.slots[..], &self.stamps[..], self.layout);
        // An improved cell is in the queue twice. Its newer entry comes out first.
        let is_current = move |rank: Rank| {
            let index = layout.index(rank.cell());
            slots[index] & !G_MASK == Status::Open.bits()
                && stamps.get(index).is_none_or(|&stamp| u64::from(stamp) == rank.tie())
        };
        let rank = match self.picks.pop().and_then(|pick| self.queue.find(pick, is_current)) {
            // A student's choice stays in the queue, to be dropped later.
            Some(picked) => picked,
            None => self.queue.pop(is_current)?,
        };
        let slot = &mut self.slots[layout.index(rank.cell())];
        *slot = Status::Taken.bits() | *slot & G_MASK;
        let g = Cost::from_bits((*slot & G_MASK) - self.base);
        Some(self.ranking.node(rank, g))
    }

    #[inline(always)]
    pub(super) fn close(&mut self, cell: Pos) {
        self.slots[self.layout.index(cell)] |= Status::Closed.bits();
        self.expanded += 1;
    }

    #[inline(always)]
    pub(super) fn is_closed(&self, cell: Pos) -> bool {
        self.slots[self.layout.index(cell)] >= Status::Closed.bits() | self.base
    }

    #[inline(always)]
    pub(super) fn has_seen(&self, cell: Pos) -> bool {
        self.g(cell).is_some()
    }

    pub fn status(&self, cell: Pos) -> Option<Status> {
        let bits = self.g(cell).map(|_| self.slots[self.layout.index(cell)] & !G_MASK)?;
        [Status::Open, Status::Taken, Status::Closed]
            .into_iter()
            .find(|status| status.bits() == bits)
    }

    /// The cell's G, if the search has seen it.
    #[inline(always)]
    pub fn g(&self, cell: Pos) -> Option<Cost> {
        (self.slots[self.layout.index(cell)] & G_MASK).checked_sub(self.base).map(Cost::from_bits)
    }

    /// The parent of a cell that the search has seen.
    #[inline]
    pub fn parent(&self, cell: Pos) -> Option<Pos> {
        Some(self.parents[self.layout.index(cell)])
            .filter(|&parent| parent != NO_PARENT)
            .map(Pos::unpacked)
    }

    pub fn expanded(&self) -> usize {
        self.expanded
    }
}
