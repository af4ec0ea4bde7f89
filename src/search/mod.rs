//! Searches, which plan a whole path before anyone moves.

mod astar;
mod event;
mod heuristic;
mod lists;
mod options;
mod recorded;

pub use event::{Event, Node};
pub use heuristic::Heuristic;
pub use lists::{Lists, Status};
pub use options::{Algorithm, Options, Order, OrderError, Ties};
pub use recorded::{Entry, RecordedSearch, SearchAt};

use crate::maze::{Cost, Maze, Pos, Problem};
use crate::trace::{Budget, Recorder, Stop};
use astar::astar;
use heuristic::{Manhattan, Zero};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cost of the path, or `None` if there is no path.
    pub cost: Option<Cost>,
    /// How many cells were closed. The start counts and the goal does not.
    pub expanded: usize,
    /// The cells from start to goal, both included. Empty if there is no path.
    pub path: Vec<Pos>,
}

/// Finds the cheapest path to the nearest goal.
pub fn solve(problem: &Problem, options: Options) -> Result<Solution, Stop> {
    search(problem, options, &mut Lists::default(), &mut Budget::SILENT.clone())
}

/// [`solve`], in the given workspace and with the given recorder.
pub fn search(
    problem: &Problem,
    options: Options,
    lists: &mut Lists,
    log: &mut impl Recorder<Event>,
) -> Result<Solution, Stop> {
    lists.reset(problem.maze, options.ties);
    let goal = match options.algorithm {
        Algorithm::AStar => astar(problem, &Manhattan, options.order, lists, log)?,
        Algorithm::Dijkstra => astar(problem, &Zero, options.order, lists, log)?,
    };
    let mut path: Vec<Pos> = std::iter::successors(goal, |&cell| lists.parent(cell)).collect();
    path.reverse();
    Ok(Solution { cost: goal.and_then(|goal| lists.g(goal)), expanded: lists.expanded(), path })
}

/// The true cost from each of `cells` to `target`, from one search outward from the target.
/// It is `None` where there is no path, or beyond the budget's reach.
pub fn costs_to(maze: &Maze, target: Pos, cells: &[Pos], mut budget: Budget) -> Vec<Option<Cost>> {
    let outward = Problem { maze, start: target, goals: Vec::new() };
    let mut lists = Lists::default();
    // A stopped search is still exact about the cells that it closed.
    let _ = search(&outward, Options::default(), &mut lists, &mut budget);
    let cost_from = |&cell: &Pos| {
        let g = lists.g(cell).filter(|_| lists.is_closed(cell))?;
        // Walking the other way pays for the target's cell in place of this one.
        Some(g + maze.cost_to_enter(target) - maze.cost_to_enter(cell))
    };
    cells.iter().map(cost_from).collect()
}
