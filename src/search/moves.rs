//! How a search may move, and what each move costs.

use super::{Exit, Options};
use crate::graph::Node;
use crate::maze::{Cost, Maze, Pos, Way};

/// How many neighbours a cell has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Moves {
    #[default]
    #[strum(serialize = "4")]
    Four,
    /// With the diagonals, each of which costs √2 times the terrain.
    #[strum(serialize = "8")]
    Eight,
}

/// What a diagonal move needs of the two cells beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Corners {
    #[default]
    BothFree,
    OneFree,
    /// It may squeeze between two walls that touch at a corner.
    Any,
}

#[derive(Clone, Debug)]
pub struct Stride {
    /// Each way, with what it adds to a node, and its length.
    ways: [(Way, i32, Cost); 8],
    count: usize,
    corners: Corners,
    pub straight: Cost,
    pub diagonal: Cost,
}

impl Stride {
    pub fn new(options: Options) -> Self {
        let mut ways = Way::ALL;
        ways[..4].copy_from_slice(&options.order.dirs().map(Way::from));
        let [straight, diagonal] = options.lengths();
        let mut ways = ways.map(|way| {
            (
                way,
                Pos::packed_offset(way.offset()),
                if way.is_diagonal() { diagonal } else { straight },
            )
        });
        let count = if options.moves == Moves::Eight { 8 } else { 4 };
        if options.algorithm.deepens() {
            ways[..count].reverse();
        }
        Self { ways, count, corners: options.corners, straight, diagonal }
    }

    /// A bit for each way that may be taken, in the order of [`Way::ALL`].
    #[inline(always)]
    fn free_ways(&self, floor: u8) -> u8 {
        // Each diagonal lies between the straight way four bits below it and the next one round.
        let (side, next_side) = (floor & 15, (floor & 15) >> 1 | (floor & 1) << 3);
        let passable = match self.corners {
            Corners::BothFree => side & next_side,
            Corners::OneFree => side | next_side,
            Corners::Any => 15,
        };
        floor & (15 | passable << 4)
    }

    /// Every way out of a cell, in order.
    #[inline(always)]
    pub fn exits(&self, maze: &Maze, node: Node) -> impl Iterator<Item = Exit> {
        let (from, around) = (node.cell(), maze.around(node.cell()));
        let free = self.free_ways(around.floor);
        let is_plain = !(around.has_mud || (maze.wraps() && maze.is_on_border(from)));
        self.ways[..self.count].iter().map(move |&(way, offset, length)| {
            if free >> way as u8 & 1 == 0 {
                Exit::Wall(way)
            } else if is_plain {
                Exit::To(Node((node.0 as u32).wrapping_add_signed(offset).into()), length)
            } else {
                std::hint::cold_path();
                let cell = if maze.wraps() { maze.beyond(from, way) } else { way.ahead(from, 1) };
                Exit::To(cell.into(), length.times(maze.toll(cell)))
            }
        })
    }

    /// Every way into a cell, which pays for this cell and not for that one.
    #[inline(always)]
    pub fn entrances(&self, maze: &Maze, node: Node) -> impl Iterator<Item = Exit> {
        let toll = maze.toll(node.cell());
        self.exits(maze, node).map(move |exit| match exit {
            Exit::To(from, cost) => {
                let length = Cost::from_bits(cost.to_bits() / u64::from(maze.toll(from.cell())));
                Exit::To(from, length.times(toll))
            }
            wall => wall,
        })
    }

    /// What it costs to go one cell this way on plain floor.
    #[inline(always)]
    pub fn length(&self, way: Way) -> Cost {
        if way.is_diagonal() { self.diagonal } else { self.straight }
    }
}
