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
    /// For each direction: lane after lane, a bit for each cell in the order of travel.
    stops: [Vec<u64>; 4],
    last: Pos,
    pub has_mud: bool,
}

impl Maze {
    pub(crate) fn lanes(&self) -> &Lanes {
        self.lanes.0.get_or_init(|| Lanes::of(self).into())
    }

    /// Whether, on coming into a cell, a wall beside the last one has just ended on this side.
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
        // With a bit more than the cells in each lane, which is always set, for the edge.
        let words = (maze.area() + maze.width.max(maze.height) as usize) / 64 + 1;
        let stops = std::array::from_fn(|_| vec![u64::MAX; words]);
        let mut lanes = Self { stops, last: Pos::new(maze.width - 1, maze.height - 1), has_mud };
        for cell in maze.cells().filter(|&cell| maze.is_floor(cell)) {
            for dir in Dir::ALL {
                let side = dir.clockwise();
                if !maze.opens_out(cell, dir, side) && !maze.opens_out(cell, dir, side.opposite()) {
                    let bit = lanes.bit(cell, dir);
                    lanes.stops[dir as usize][bit / 64] &= !(1 << (bit % 64));
                }
            }
        }
        lanes
    }

    fn bit(&self, Pos { x, y }: Pos, dir: Dir) -> usize {
        let (across, down) = (self.last.x + 2, self.last.y + 2);
        (match dir {
            Dir::Right => y * across + x,
            Dir::Left => y * across + self.last.x - x,
            Dir::Down => x * down + y,
            Dir::Up => x * down + self.last.y - y,
        }) as usize
    }

    /// How many moves it is to the first wall, or the first cell where a side opens out.
    pub fn run(&self, from: Pos, dir: Dir) -> i32 {
        let (stops, start) = (&self.stops[dir as usize], self.bit(from, dir));
        let mut bit = start + 1;
        loop {
            match stops[bit / 64] >> (bit % 64) {
                0 => bit = (bit / 64 + 1) * 64,
                rest => return (bit + rest.trailing_zeros() as usize - start) as i32,
            }
        }
    }
}
