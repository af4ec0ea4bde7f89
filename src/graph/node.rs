//! One place that a search can be: a cell of a maze, a node of a graph or a state of a puzzle.

use crate::maze::Pos;

/// Only its maze, graph or puzzle can say what it is called. Cells sort in reading order, and a
/// graph's nodes alphabetically. A puzzle packs its whole state into one.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Node(pub(crate) u64);

impl Node {
    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u64)
    }

    /// Its place among a graph's nodes.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell of a maze that it is, or is in.
    #[inline(always)]
    pub fn cell(self) -> Pos {
        Pos::unpacked(self.0 as u32)
    }
}

/// The cell must be on its grid.
impl From<Pos> for Node {
    #[inline(always)]
    fn from(cell: Pos) -> Self {
        Self(cell.packed().into())
    }
}
