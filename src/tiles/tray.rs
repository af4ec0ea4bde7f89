//! The frame that tiles slide in, and how a state of it is packed into a node.

use crate::graph::Node;
use crate::maze::{Dir, Pos};

/// From 2 × 2 to 4 × 4. Its places count from 0 in reading order. A state has four bits for the
/// tile in each, the first place highest, and the gap is tile 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tray {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl Tray {
    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        [columns, rows].iter().all(|side| (2..=4).contains(side)).then_some(Self { columns, rows })
    }

    pub fn places(self) -> std::ops::Range<usize> {
        0..self.columns * self.rows
    }

    /// How many states can be reached from any one: half of the ways to lay the tiles out.
    pub fn states(self) -> u64 {
        (3..=self.places().len() as u64).product()
    }

    pub(crate) fn cell(self, place: usize) -> Pos {
        Pos::new((place % self.columns) as i32, (place / self.columns) as i32)
    }

    pub(crate) fn place(self, cell: Pos) -> Option<usize> {
        let (x, y) = (cell.x as usize, cell.y as usize);
        (x < self.columns && y < self.rows).then(|| y * self.columns + x)
    }

    /// Columns plus rows.
    pub(crate) fn steps(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.cell(from), self.cell(to));
        (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as usize
    }

    /// Where a place's four bits begin.
    pub(crate) fn shift(self, place: usize) -> usize {
        4 * (self.places().len() - 1 - place)
    }

    pub fn tile(self, state: Node, place: usize) -> usize {
        (state.0 >> self.shift(place) & 15) as usize
    }

    pub(crate) fn find(self, state: Node, tile: usize) -> usize {
        self.places().find(|&place| self.tile(state, place) == tile).expect("a state has each tile")
    }

    pub(crate) fn gap(self, state: Node) -> usize {
        self.find(state, 0)
    }

    pub(super) fn pack(tiles: impl IntoIterator<Item = usize>) -> Node {
        Node(tiles.into_iter().fold(0, |bits, tile| bits << 4 | tile as u64))
    }

    /// With the gap last.
    pub fn in_order(self) -> Node {
        Self::pack(self.places().skip(1).chain([0]))
    }

    /// The state after the gap goes that way, if it can.
    pub fn slide(self, state: Node, dir: Dir) -> Option<Node> {
        let gap = self.gap(state);
        let from = self.place(self.cell(gap).toward(dir))?;
        let tile = self.tile(state, from) as u64;
        Some(Node(state.0 ^ tile << self.shift(from) ^ tile << self.shift(gap)))
    }

    /// Such as `7 2 4 / 5 _ 6 / 8 3 1`.
    pub fn name(self, state: Node) -> String {
        let word = |place| match self.tile(state, place) {
            0 => "_".to_owned(),
            tile => tile.to_string(),
        };
        let words = Vec::from_iter(self.places().map(word));
        Vec::from_iter(words.chunks(self.columns).map(|row| row.join(" "))).join(" / ")
    }
}
