//! One place that a search can be: a cell of a maze, or a node of a graph.

use crate::maze::Pos;

/// Only its maze or graph can say what it is called. Cells sort in reading order, and a graph's
/// nodes alphabetically.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(pub(crate) u32);

impl Node {
    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its place among a graph's nodes.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell of a maze that it is.
    #[inline(always)]
    pub fn cell(self) -> Pos {
        Pos::unpacked(self.0)
    }
}

/// The cell must be on its grid.
impl From<Pos> for Node {
    #[inline(always)]
    fn from(cell: Pos) -> Self {
        Self(cell.packed())
    }
}
