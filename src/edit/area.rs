//! Rectangles of cells.

use crate::maze::{MAX_SIDE, Maze, Pos};

/// Both corners are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Pos,
    pub last: Pos,
}

impl Area {
    pub fn between(a: Pos, b: Pos) -> Self {
        Self {
            first: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            last: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn at(first: Pos, width: i32, height: i32) -> Self {
        Self { first, last: Pos::new(first.x + width - 1, first.y + height - 1) }
    }

    pub fn of(maze: &Maze) -> Self {
        Self::at(Pos::default(), maze.width(), maze.height())
    }

    pub fn width(self) -> i32 {
        self.last.x - self.first.x + 1
    }

    pub fn height(self) -> i32 {
        self.last.y - self.first.y + 1
    }

    pub fn nearest(self, cell: Pos) -> Pos {
        Pos::new(cell.x.clamp(self.first.x, self.last.x), cell.y.clamp(self.first.y, self.last.y))
    }

    pub fn contains(self, cell: Pos) -> bool {
        self.nearest(cell) == cell
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Pos::new(x, y)))
    }
}

/// The side of the squares by which changes are tracked.
pub const BLOCK: i32 = 32;
const BLOCKS_A_SIDE: usize = MAX_SIDE / BLOCK as usize;

/// Where a maze has changed, so that only that much of a large one is drawn again.
#[derive(Debug, Default)]
pub struct Touched {
    pub is_everything: bool,
    /// The top left cell of each block.
    pub blocks: Vec<Pos>,
    is_listed: Vec<bool>,
}

impl Touched {
    pub fn add(&mut self, cell: Pos) {
        self.is_listed.resize(BLOCKS_A_SIDE * BLOCKS_A_SIDE, false);
        let (column, row) = (cell.x / BLOCK, cell.y / BLOCK);
        if !std::mem::replace(
            &mut self.is_listed[row as usize * BLOCKS_A_SIDE + column as usize],
            true,
        ) {
            self.blocks.push(Pos::new(column * BLOCK, row * BLOCK));
        }
    }
}
