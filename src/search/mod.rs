//! Searches, which plan a whole path before anyone moves.
//!
//! Each algorithm is one short file. Most run on any [`Space`], and their containers, in `lists`,
//! note what they do.

mod astar;
mod audit;
mod bfs;
mod bidirectional;
mod coded;
mod dfs;
mod dijkstra;
mod distances;
mod event;
mod fit;
mod greedy;
mod heuristic;
mod ida;
mod ids;
mod jps;
mod lists;
mod moves;
mod names;
mod nearest;
mod options;
mod order;
mod outgrown;
mod quest;
mod recorded;
mod registry;
mod review;
mod space;
mod tape;

pub use audit::{Audit, Flaw};
pub use distances::costs_to;
pub use event::{Entry, Event};
pub use heuristic::{Distance, Weight, WeightError};
pub use lists::{Status, Workspace};
pub use moves::{Corners, Moves};
pub use options::{GoalTest, Options, Ties};
pub use order::{Order, OrderError};
pub use quest::Quest;
pub use recorded::{RecordedSearch, Row, SearchAt};
pub use registry::Algorithm;
pub use review::Review;
pub use space::{Bags, MOST_BAGS, Round};

pub(crate) use distances::Distances;
pub(crate) use heuristic::Guess;
pub(crate) use names::Names;
pub(crate) use options::Moving;
pub(crate) use registry::Takes;
pub(crate) use space::{AnySpace, Exit, Grid, Space, TwoWay};

use crate::graph::Node;
use crate::maze::{Cost, Pos, Problem};
use crate::trace::{Budget, Recorder, Stop};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Place = Pos> {
    /// The cost of the path, or `None` if there is no path.
    pub cost: Option<Cost>,
    /// How many cells were closed. The start counts and the goal does not.
    pub expanded: usize,
    /// The cells from start to goal, both included. Empty if there is no path.
    pub path: Vec<Place>,
    /// The longest that the open list grew.
    pub most_open: usize,
    /// The limit of each pass of `Ids` or `Ida`. Empty for the others.
    pub limits: Vec<Cost>,
}

impl Solution<Node> {
    #[doc(hidden)]
    pub fn in_cells(&self) -> Solution {
        let Self { cost, expanded, most_open, .. } = *self;
        let path = self.path.iter().map(|node| node.cell()).collect();
        Solution { cost, expanded, most_open, path, limits: self.limits.clone() }
    }
}

/// Finds a path to a goal. With the default options it is the cheapest path to any goal.
pub fn solve(problem: &Problem, options: Options) -> Result<Solution, Stop> {
    search(problem, options, &mut Workspace::default(), &mut Budget::SILENT.clone())
}

/// [`solve`], in the given workspace and with the given recorder.
pub fn search(
    problem: &Problem,
    options: Options,
    workspace: &mut Workspace,
    log: &mut impl Recorder<Event>,
) -> Result<Solution, Stop> {
    Ok(Quest::from(problem).search(options, workspace, log)?.in_cells())
}
