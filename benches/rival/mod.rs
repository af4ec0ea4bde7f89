//! The `pathfinding` crate at its best: integer nodes, no allocation for neighbours, and each
//! cell's moves worked out before the clock starts.

use paso::{Maze, Pos};

const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
const WAYS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// A node is a row and a column, side by side in one integer.
pub struct Rival {
    /// A bit for each way out of each cell.
    moves: Vec<u8>,
    width: u32,
}

impl Rival {
    pub fn new(maze: &Maze) -> Self {
        let ways_out = |Pos { x, y }| {
            let is_free = |(dx, dy)| {
                [(dx, dy), (dx, 0), (0, dy)]
                    .iter()
                    .all(|(dx, dy)| maze.is_floor(Pos::new(x + dx, y + dy)))
            };
            (0..8).map(|way| u8::from(is_free(WAYS[way])) << way).sum()
        };
        Self { moves: maze.cells().map(ways_out).collect(), width: maze.width() as u32 }
    }

    pub fn cost(&self, ends: [Pos; 2]) -> Option<f64> {
        let [start, goal] = ends.map(|cell| (cell.y << 16 | cell.x) as u32);
        let neighbours = |&node: &u32| {
            let moves = self.moves[((node >> 16) * self.width + (node & 0xffff)) as usize];
            (0..8).filter(move |way| moves >> way & 1 == 1).map(move |way| {
                let (dx, dy) = WAYS[way];
                (
                    node.wrapping_add_signed((dy << 16) + dx),
                    if way < 4 { STRAIGHT } else { DIAGONAL },
                )
            })
        };
        let octile = |&node: &u32| {
            let (columns, rows) =
                ((node & 0xffff).abs_diff(goal & 0xffff), (node >> 16).abs_diff(goal >> 16));
            DIAGONAL * u64::from(columns.min(rows)) + STRAIGHT * u64::from(columns.abs_diff(rows))
        };
        let (_, cost) =
            pathfinding::prelude::astar(&start, neighbours, octile, |&node| node == goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}
