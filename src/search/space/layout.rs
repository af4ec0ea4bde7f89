//! Where each node's slot is, in a table with one for each.

use crate::graph::Node;
use crate::maze::Maze;

/// Four rows of a maze are woven together, so that a cell's neighbours are near it in memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// Zero for a graph, whose nodes are simply in order.
    row: u32,
    pub size: usize,
}

impl Layout {
    pub fn of(maze: &Maze) -> Self {
        // Rows that are a power of two apart would compete for one place in the processor's cache.
        let row = maze.width() as u32 | 2;
        Self { row, size: (row * (maze.height() as u32).next_multiple_of(4)) as usize }
    }

    pub fn flat(size: usize) -> Self {
        Self { row: 0, size }
    }

    #[inline(always)]
    pub fn slot(self, node: Node) -> usize {
        if self.row == 0 { node.index() } else { self.slot_of_cell(node) }
    }

    #[inline(always)]
    pub fn slot_of_cell(self, node: Node) -> usize {
        let (x, y) = (node.cell().x as u32, node.cell().y as u32);
        ((y & !3) * self.row + x * 4 + (y & 3)) as usize
    }
}
