//! Where each node's slot is, in a table with one for each.

use crate::graph::Node;
use crate::maze::{MAX_SIDE, Maze};

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The numbers that each row of a maze leaves unused, beyond its last column.
    unused: i32,
    pub size: usize,
}

impl Layout {
    pub fn of(maze: &Maze) -> Self {
        // Rows that are a power of two apart would compete for one place in the processor's cache.
        let row = maze.width() | 8;
        Self { unused: MAX_SIDE as i32 - row, size: (row * maze.height()) as usize }
    }

    /// Its nodes are simply in order.
    pub fn of_graph(nodes: usize) -> Self {
        Self { unused: 0, size: nodes }
    }

    #[inline(always)]
    pub fn slot(self, node: Node) -> usize {
        let bits = node.0 as u32;
        (bits as i32 - (bits / MAX_SIDE as u32) as i32 * self.unused) as u32 as usize
    }
}
