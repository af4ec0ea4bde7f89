//! The open and closed lists while a search runs: a queue, and flat tables with an entry a cell.

use super::queue::{Queue, Rank};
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

/// A cell's slot holds its G, under a tag: the search that wrote it, and then its status.
const G_BITS: u32 = 52;
const LAST_SEARCH: u64 = (1 << (62 - G_BITS)) - 1;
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
    /// This search's number, shifted to leave room for a status.
    tag: u64,
    width: i32,
    options: Options,
    added: usize,
    expanded: usize,
    /// The cells that a student chose to take, the next one last.
    picks: Vec<Pos>,
}

impl Lists {
    /// A workspace whose search takes these open cells first, whatever their F.
    pub fn driven(picks: &[Pos]) -> Self {
        Self { picks: picks.iter().rev().copied().collect(), ..Self::default() }
    }

    pub(super) fn reset(&mut self, maze: &Maze, options: Options) {
        if self.slots.len() < maze.area() || self.tag >> 2 == LAST_SEARCH {
            (self.slots, self.parents, self.tag) = (vec![0; maze.area()], vec![0; maze.area()], 0);
        }
        let has_stamps = (options.algorithm, options.ties) == (Algorithm::Greedy, Ties::Fifo);
        self.stamps.resize(if has_stamps { maze.area() } else { 0 }, 0);
        self.queue.clear();
        self.tag += 1 << 2;
        (self.width, self.options, self.added, self.expanded) = (maze.width(), options, 0, 0);
    }

    /// Puts a cell on the open list, or gives one that is there a new G and a new parent.
    #[inline(always)]
    pub(super) fn open(&mut self, node: Node, parent: Option<Pos>) {
        let index = self.index(node.cell);
        self.slots[index] = (self.tag | Status::Open as u64) << G_BITS | node.g.to_bits();
        self.parents[index] = parent.map_or(NO_PARENT, Pos::packed);
        if let Some(stamp) = self.stamps.get_mut(index) {
            *stamp = self.added as u32;
        }
        self.queue.push(Rank::new(&self.options, node, self.added));
        self.added += 1;
    }

    /// The open cell that is first in this search's order.
    #[inline(always)]
    pub(super) fn take_first(&mut self) -> Option<Node> {
        let (slots, stamps, width, open) =
            (&self.slots, &self.stamps, self.width, self.tag | Status::Open as u64);
        // An improved cell is in the queue twice. Its newer entry comes out first.
        let is_current = |rank: Rank| {
            let index = (rank.cell().y * width + rank.cell().x) as usize;
            slots[index] >> G_BITS == open
                && stamps.get(index).is_none_or(|&stamp| u64::from(stamp) == rank.tie())
        };
        // A student's choice stays in the queue, to be dropped later.
        let picked = self.picks.pop().and_then(|pick| {
            self.queue.iter().filter(|&rank| rank.cell() == pick && is_current(rank)).min()
        });
        let rank = picked.or_else(|| self.queue.pop(is_current))?;
        let g = self.mark(rank.cell(), Status::Taken);
        Some(Node::new(
            rank.cell(),
            g,
            if self.options.algorithm == Algorithm::Greedy { rank.key() } else { rank.key() - g },
        ))
    }

    #[inline(always)]
    pub(super) fn close(&mut self, cell: Pos) {
        self.mark(cell, Status::Closed);
        self.expanded += 1;
    }

    /// Returns the cell's G.
    #[inline(always)]
    fn mark(&mut self, cell: Pos, status: Status) -> Cost {
        let index = self.index(cell);
        let g = self.slots[index] & ((1 << G_BITS) - 1);
        self.slots[index] = (self.tag | status as u64) << G_BITS | g;
        Cost::from_bits(g)
    }

    #[inline(always)]
    pub(super) fn is_closed(&self, cell: Pos) -> bool {
        self.slots[self.index(cell)] >> G_BITS == self.tag | Status::Closed as u64
    }

    pub fn status(&self, cell: Pos) -> Option<Status> {
        let tag = self.slots[self.index(cell)] >> G_BITS;
        [Status::Open, Status::Taken, Status::Closed]
            .into_iter()
            .find(|&status| tag == self.tag | status as u64)
    }

    /// The cell's G, if the search has seen it.
    #[inline(always)]
    pub fn g(&self, cell: Pos) -> Option<Cost> {
        let slot = self.slots[self.index(cell)];
        (slot >> G_BITS > self.tag).then_some(Cost::from_bits(slot & ((1 << G_BITS) - 1)))
    }

    /// The parent of a cell that the search has seen.
    pub fn parent(&self, cell: Pos) -> Option<Pos> {
        Some(self.parents[self.index(cell)])
            .filter(|&parent| parent != NO_PARENT)
            .map(Pos::unpacked)
    }

    pub fn expanded(&self) -> usize {
        self.expanded
    }

    #[inline(always)]
    fn index(&self, cell: Pos) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
