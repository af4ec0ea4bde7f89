//! Where each cell's entry is, in a table with one for each.

use crate::maze::{Maze, Pos};

/// Four rows are woven together, so that a cell's neighbours are near it in memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    row: u32,
    pub size: usize,
}

impl Layout {
    pub fn of(maze: &Maze) -> Self {
        // Rows that are a power of two apart would compete for one place in the processor's cache.
        let row = maze.width() as u32 | 2;
        Self { row, size: (row * (maze.height() as u32).next_multiple_of(4)) as usize }
    }

    #[inline(always)]
    pub fn index(self, cell: Pos) -> usize {
        let (x, y) = (cell.x as u32, cell.y as u32);
        ((y & !3) * self.row + x * 4 + (y & 3)) as usize
    }
}
