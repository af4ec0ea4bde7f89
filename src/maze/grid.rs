//! A maze: its tiles, its marks, and how one moves through it.

use super::lanes::Kept;
use super::{Cost, Dir, End, Pos, Tile, Way};

/// The most cells along either side.
pub const MAX_SIDE: usize = 4096;
/// The most starts, and the most goals: H is measured to every goal, from every cell.
pub const MAX_MARKS: usize = 256;

/// A rectangle of tiles, with chasers' starts and goals marked on its floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) title: Option<String>,
    pub(super) wrap: bool,
    pub(super) width: i32,
    pub(super) height: i32,
    /// Each tile's symbol. At a byte a cell, the largest maze is quick to copy, compare and save.
    pub(super) tiles: Vec<u8>,
    pub(super) starts: Vec<Pos>,
    pub(super) goals: Vec<Pos>,
    pub(super) lanes: Kept,
}

/// A cell's neighbours.
pub(crate) struct Around {
    /// A bit for each way, in the order of [`Way::ALL`].
    pub floor: u8,
    pub has_mud: bool,
}

impl Around {
    /// From each neighbour's [`Tile::footing_of`], shifted by its way.
    #[inline(always)]
    fn of(footings: u32) -> Self {
        Self { floor: footings as u8, has_mud: footings >> 8 != 0 }
    }
}

impl Maze {
    /// The title that its file gave it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Whether a move off one edge enters at the opposite edge.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The `S` cells, in reading order.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// The `G` cells, in reading order.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// Whether the place is on the grid.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// The tile at a place. Outside the grid is wall.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        if self.contains(pos) { Tile::from_symbol(self.tiles[self.index(pos)]) } else { Tile::Wall }
    }

    /// Whether a search or a chaser may enter the place.
    #[inline]
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.contains(pos) && Tile::footing_of(self.tiles[self.index(pos)]) > 0
    }

    /// Every place on the grid, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The tiles of one row.
    pub(crate) fn row(&self, y: i32, columns: std::ops::Range<i32>) -> impl Iterator<Item = Tile> {
        let [first, end] = [columns.start, columns.end].map(|x| self.index(Pos::new(x, y)));
        self.tiles[first..end].iter().map(|&symbol| Tile::from_symbol(symbol))
    }

    /// Where a move leads, through the edge if the maze wraps. It may be a wall.
    pub fn neighbour(&self, from: Pos, dir: Dir) -> Pos {
        let to = from.toward(dir);
        if self.wrap && !self.contains(to) {
            Pos::new(to.x.rem_euclid(self.width), to.y.rem_euclid(self.height))
        } else {
            to
        }
    }

    pub fn is_blocked(&self, from: Pos, dir: Dir) -> bool {
        !self.is_floor(self.neighbour(from, dir))
    }

    /// The move from a cell to its neighbour. Where two moves lead there, the one that does not wrap.
    pub(crate) fn direction(&self, from: Pos, to: Pos) -> Option<Dir> {
        let leading = Dir::ALL.into_iter().filter(|&dir| self.neighbour(from, dir) == to);
        leading.min_by_key(|&dir| from.toward(dir) != to)
    }

    pub(crate) fn cost_to_enter(&self, pos: Pos) -> Cost {
        Cost::whole(self.toll(pos))
    }

    /// The terrain cost of a cell that is on the grid.
    #[inline]
    pub fn toll(&self, pos: Pos) -> u32 {
        match Tile::from_symbol(self.tiles[self.index(pos)]) {
            Tile::Terrain(cost) => cost.into(),
            _ => 1,
        }
    }

    /// Where a search's move leads. A diagonal never goes through the edge.
    #[cold]
    pub(crate) fn beyond(&self, from: Pos, way: Way) -> Pos {
        if self.wrap && !way.is_diagonal() {
            self.neighbour(from, way.parts()[0])
        } else {
            way.ahead(from, 1)
        }
    }

    #[inline(always)]
    pub(crate) fn around(&self, cell: Pos) -> Around {
        if self.is_on_border(cell) {
            return self.around_border(cell);
        }
        let width = self.width as u32 as usize;
        let rows = &self.tiles[self.index(cell) - width - 1..][..2 * width + 3];
        let places = [1, width + 2, 2 * width + 1, width, 2, 2 * width + 2, 2 * width, 0];
        let bits =
            places.iter().rev().fold(0, |bits, &place| bits * 2 + Tile::footing_of(rows[place]));
        Around::of(bits)
    }

    #[cold]
    fn around_border(&self, cell: Pos) -> Around {
        let footing =
            |way: Way| Tile::footing_of(self.tile(self.beyond(cell, way)).symbol()) << way as u8;
        let bits: u32 = Way::ALL.into_iter().map(footing).sum();
        Around::of(bits)
    }

    /// Columns and rows between two cells, the shorter way round if the maze wraps.
    #[inline]
    pub(crate) fn span(&self, a: Pos, b: Pos) -> (u32, u32) {
        let shorter = |apart: u32, size: i32| {
            if self.wrap { apart.min(size.unsigned_abs() - apart) } else { apart }
        };
        (shorter(a.x.abs_diff(b.x), self.width), shorter(a.y.abs_diff(b.y), self.height))
    }

    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    /// A cell's place in a table that has one entry for each cell.
    #[inline]
    pub(crate) fn index(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as u32 as usize
    }

    pub(crate) fn marks(&self, end: End) -> &[Pos] {
        match end {
            End::Start => &self.starts,
            End::Goal => &self.goals,
        }
    }

    /// Whether the cell is in the first or last row or column.
    #[inline]
    pub(crate) fn is_on_border(&self, pos: Pos) -> bool {
        pos.x == 0 || pos.y == 0 || pos.x == self.width - 1 || pos.y == self.height - 1
    }

    pub(crate) fn is_marked(&self, pos: Pos) -> bool {
        self.starts.binary_search(&pos).is_ok() || self.goals.binary_search(&pos).is_ok()
    }
}
