//! Where each straight run through a maze must stop, as bits, so that 64 cells are passed at once.

use std::sync::{Arc, OnceLock};

use super::{Dir, Maze, Pos, Tile};

/// Worked out when first needed, and dropped when a tile changes. It is no part of what a maze is.
#[derive(Clone, Debug, Default)]
pub(super) struct Kept(OnceLock<Arc<Lanes>>);

impl PartialEq for Kept {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Kept {}

#[derive(Debug)]
pub struct Lanes {
    heading: [Lane; 4],
    pub has_mud: bool,
}

/// For one direction: lane after lane, a bit for each cell in the order of travel.
#[derive(Debug)]
struct Lane {
    /// For each 64 cells: those where a run stops, and those of them that are floor.
    words: Vec<[u64; 2]>,
    /// The bit of (0, 0), and how far apart the bits of columns and of rows are.
    layout: [i32; 3],
}

impl Maze {
    #[inline]
    pub(crate) fn lanes(&self) -> &Lanes {
        self.lanes.0.get_or_init(|| Lanes::of(self).into())
    }

    /// Whether, on coming into a cell, a wall beside the last one has just ended on this side.
    #[inline(always)]
    pub(crate) fn opens_out(&self, cell: Pos, going: Dir, side: Dir) -> bool {
        self.is_floor(cell.toward(side))
            && !self.is_floor(cell.toward(side).toward(going.opposite()))
    }
}

impl Lanes {
    fn of(maze: &Maze) -> Self {
        let has_mud = maze
            .tiles
            .iter()
            .any(|&symbol| matches!(Tile::from_symbol(symbol), Tile::Terrain(2..)));
        Self { heading: Dir::ALL.map(|dir| Lane::of(maze, dir)), has_mud }
    }

    /// How many moves it is to the first wall or the first cell where a side opens out, and whether
    /// it is the latter.
    #[inline(always)]
    pub fn run(&self, from: Pos, dir: Dir) -> (i32, bool) {
        let lane = &self.heading[dir as usize];
        let start = lane.bit(from);
        let mut bit = start + 1;
        loop {
            let [stops, floor] = lane.words[bit / 64].map(|word| word >> (bit % 64));
            if stops != 0 {
                let further = stops.trailing_zeros();
                return ((bit - start) as i32 + further as i32, floor >> further & 1 == 1);
            }
            bit = (bit / 64 + 1) * 64;
        }
    }
}

impl Lane {
    fn of(maze: &Maze, dir: Dir) -> Self {
        // With a bit more than the cells in each lane, which is always a stop, for the edge.
        let (across, down) = (maze.width + 1, maze.height + 1);
        let layout = match dir {
            Dir::Right => [0, 1, across],
            Dir::Left => [maze.width - 1, -1, across],
            Dir::Down => [0, down, 1],
            Dir::Up => [maze.height - 1, down, -1],
        };
        let mut lane =
            Self { words: vec![[u64::MAX, 0]; (across * down) as usize / 64 + 1], layout };
        let side = dir.clockwise();
        for cell in maze.cells().filter(|&cell| maze.is_floor(cell)) {
            let bit = lane.bit(cell);
            let stops =
                maze.opens_out(cell, dir, side) || maze.opens_out(cell, dir, side.opposite());
            lane.words[bit / 64][usize::from(stops)] ^= 1 << (bit % 64);
        }
        lane
    }

    #[inline(always)]
    fn bit(&self, Pos { x, y }: Pos) -> usize {
        let [first, column, row] = self.layout;
        (first + x * column + y * row) as usize
    }
}
