//! H: a guess at the cost that is left.

use crate::maze::{Cost, Pos, Problem};
use crate::trace::Stop;

pub trait Heuristic {
    /// The guess from `cell` to the nearest goal.
    fn estimate(&self, problem: &Problem, cell: Pos) -> Result<Cost, Stop>;
}

/// Columns plus rows to the goal, as if there were no walls. It never guesses too high.
pub struct Manhattan;

impl Heuristic for Manhattan {
    fn estimate(&self, problem: &Problem, cell: Pos) -> Result<Cost, Stop> {
        let distances = problem.goals.iter().map(|&goal| {
            let (columns, rows) = problem.maze.span(cell, goal);
            Cost::whole(columns + rows)
        });
        Ok(distances.min().unwrap_or(Cost::ZERO))
    }
}

/// No guess at all, which turns A* into Dijkstra's algorithm.
pub struct Zero;

impl Heuristic for Zero {
    fn estimate(&self, _: &Problem, _: Pos) -> Result<Cost, Stop> {
        Ok(Cost::ZERO)
    }
}
