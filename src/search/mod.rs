//! Searches, which plan a whole path before anyone moves.

mod astar;
mod audit;
mod bfs;
mod dfs;
mod distances;
mod event;
mod heuristic;
mod jps;
mod layout;
mod lists;
mod moves;
mod options;
mod order;
mod queue;
mod recorded;
mod registry;
mod tape;

pub use audit::{Audit, Flaw};
pub use distances::{Distances, costs_to};
pub use event::{Event, Node};
pub use heuristic::{Distance, Heuristic, Weight, WeightError};
pub use lists::{Lists, Status};
pub use moves::{Corners, Moves};
pub use options::{Options, Ties};
pub use order::{Order, OrderError};
pub use recorded::{Entry, RecordedSearch, SearchAt};
pub use registry::{Algorithm, Takes};

use crate::maze::{Cost, Pos, Problem, Way};
use crate::script::{FOR_A_RUN, limited};
use crate::trace::{Budget, Recorder, Stop};
pub(crate) use heuristic::Guess;
pub(crate) use moves::Stride;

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

/// Finds a path to a goal. With the default options it is the cheapest path to any goal.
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
    lists.reset(problem.maze, options);
    let stride = Stride::new(options);
    let guess = Guess::new(problem, options, &stride);
    let goal = limited(FOR_A_RUN, || registry::run(problem, &guess, &stride, options, lists, log))?;
    let mut path = Vec::with_capacity(32);
    path.extend(std::iter::successors(goal, |&cell| lists.parent(cell)));
    path.reverse();
    if options.algorithm == Algorithm::Jps {
        path = with_cells_between(&path);
    }
    // A reopened cell may have made the path cheaper than the goal's G says.
    let cost = if options.reopen {
        goal.map(|_| stride.price(problem.maze, &path))
    } else {
        goal.and_then(|goal| lists.g(goal))
    };
    Ok(Solution { cost, expanded: lists.expanded(), path })
}

fn with_cells_between(jumps: &[Pos]) -> Vec<Pos> {
    let cells = |pair: &[Pos]| (pair[1].x - pair[0].x).abs().max((pair[1].y - pair[0].y).abs());
    let mut path = Vec::with_capacity(jumps.windows(2).map(cells).sum::<i32>() as usize + 1);
    path.extend(jumps.first());
    for pair in jumps.windows(2) {
        if let Some(way) = Way::toward(pair[0], pair[1]) {
            path.extend((1..cells(pair) + 1).map(|done| way.ahead(pair[0], done)));
        }
    }
    path
}
