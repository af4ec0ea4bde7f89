//! The open and closed lists while a search runs: a heap, and flat tables with an entry a cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::options::Rank;
use super::{Node, Ties};
use crate::maze::{Cost, Maze, Pos};

/// Where a cell that the search has seen is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open = 1,
    /// Off the open list and not yet closed. The goal ends so.
    Taken,
    Closed,
}

const UNSEEN: u8 = 0;

/// A search's workspace. Reusing one costs only as much as the last search touched.
///
/// The tables hold plain integers, zero when unused, so the system hands over their memory
/// only where a search goes.
#[derive(Clone, Debug, Default)]
pub struct Lists {
    heap: BinaryHeap<Reverse<Rank>>,
    status: Vec<u8>,
    g: Vec<u64>,
    /// The parent's index plus one, or zero for the start.
    parent: Vec<u32>,
    touched: Vec<u32>,
    width: i32,
    ties: Ties,
    added: usize,
    expanded: usize,
    /// The cells that a student chose to take, the next one last.
    picks: Vec<Pos>,
}

impl Lists {
    /// A workspace whose search takes these open cells first, whatever their F.
    pub(super) fn driven(picks: &[Pos]) -> Self {
        Self { picks: picks.iter().rev().copied().collect(), ..Self::default() }
    }

    pub(super) fn reset(&mut self, maze: &Maze, ties: Ties) {
        for index in self.touched.drain(..) {
            self.status[index as usize] = UNSEEN;
        }
        if self.status.len() < maze.area() {
            self.status = vec![UNSEEN; maze.area()];
            self.g = vec![0; maze.area()];
            self.parent = vec![0; maze.area()];
        }
        self.heap.clear();
        (self.width, self.ties, self.added, self.expanded) = (maze.width(), ties, 0, 0);
    }

    /// Puts a cell on the open list, or gives one that is there a lower G and a new parent.
    pub(super) fn open(&mut self, node: Node, parent: Option<Pos>) {
        let index = self.index(node.cell);
        if self.status[index] == UNSEEN {
            self.touched.push(index as u32);
        }
        self.status[index] = Status::Open as u8;
        self.g[index] = node.g.to_bits();
        self.parent[index] = parent.map_or(0, |parent| self.index(parent) as u32 + 1);
        self.heap.push(Reverse(self.ties.rank(node, self.added)));
        self.added += 1;
    }

    pub(super) fn take_lowest_f(&mut self) -> Option<Node> {
        while let Some(Reverse(Rank { f, cell, .. })) = self.picked().or_else(|| self.heap.pop()) {
            let index = self.index(cell);
            // An improved cell is in the heap twice. Its better entry comes out first.
            if self.status[index] == Status::Open as u8 {
                self.status[index] = Status::Taken as u8;
                let g = Cost::from_bits(self.g[index]);
                return Some(Node::new(cell, g, f - g));
            }
        }
        None
    }

    /// The best entry of the student's next choice. It stays in the heap, to be skipped later.
    fn picked(&mut self) -> Option<Reverse<Rank>> {
        let pick = self.picks.pop()?;
        self.heap.iter().copied().filter(|entry| entry.0.cell == pick).max()
    }

    pub(super) fn close(&mut self, cell: Pos) {
        let index = self.index(cell);
        self.status[index] = Status::Closed as u8;
        self.expanded += 1;
    }

    pub(super) fn is_closed(&self, cell: Pos) -> bool {
        self.status[self.index(cell)] == Status::Closed as u8
    }

    pub fn status(&self, cell: Pos) -> Option<Status> {
        let code = self.status[self.index(cell)];
        [Status::Open, Status::Taken, Status::Closed]
            .into_iter()
            .find(|&status| status as u8 == code)
    }

    /// The cell's G, if the search has seen it.
    pub fn g(&self, cell: Pos) -> Option<Cost> {
        let index = self.index(cell);
        (self.status[index] != UNSEEN).then(|| Cost::from_bits(self.g[index]))
    }

    /// The parent of a cell that the search has seen.
    pub fn parent(&self, cell: Pos) -> Option<Pos> {
        let index = self.parent[self.index(cell)].checked_sub(1)? as i32;
        Some(Pos::new(index % self.width, index / self.width))
    }

    pub fn expanded(&self) -> usize {
        self.expanded
    }

    fn index(&self, cell: Pos) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
