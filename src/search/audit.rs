//! Judging a search: whether its path is the cheapest, and if not, why.

use super::heuristic::Guess;
use super::moves::Stride;
use super::{
    Algorithm, Distance, Distances, Heuristic, Lists, Moves, Options, Takes, Weight, search,
};
use crate::maze::{Cost, Pos, Problem};
use crate::script::{FOR_A_RUN, limited};
use crate::trace::Budget;

/// Why a search makes no promise of the cheapest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Greedy search never looks at G.
    IgnoresG,
    /// Breadth-first search counts moves, whatever they cost.
    CountsMoves,
    /// Depth-first search takes the first path that it stumbles on.
    Wanders,
    Weighted,
    /// H takes no account of how cheap a diagonal is.
    Overestimates,
    /// Nothing is known of a student's own H.
    OwnGuess,
}

impl Flaw {
    pub fn of(options: Options) -> Option<Self> {
        let diagonal_is_cheaper = match options.distance() {
            Distance::Manhattan => true,
            // 14 is a little under 10 × √2.
            Distance::Euclidean => options.blackboard,
            Distance::Octile | Distance::Chebyshev | Distance::Zero | Distance::Script(_) => false,
        };
        match options.algorithm.takes() {
            Takes::LowestH => Some(Self::IgnoresG),
            Takes::Oldest => Some(Self::CountsMoves),
            Takes::Newest => Some(Self::Wanders),
            _ if matches!(options.distance(), Distance::Script(_)) => Some(Self::OwnGuess),
            _ if options.weight > Weight::ONE && options.distance() != Distance::Zero => {
                Some(Self::Weighted)
            }
            _ => (diagonal_is_cheaper && options.moves == Moves::Eight)
                .then_some(Self::Overestimates),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// The cost of the cheapest path and why the search may miss it, if it may and that is known.
    best: Option<(Cost, Flaw)>,
    /// The cells where H is more than the true cost, in reading order.
    pub too_high: Vec<Pos>,
}

impl Audit {
    pub fn new(problem: &Problem, options: Options, budget: Budget) -> Self {
        let best = |flaw| {
            let exact =
                search(problem, options.exact(), &mut Lists::default(), &mut budget.clone());
            Some((exact.ok()?.cost?, flaw))
        };
        Self { best: Flaw::of(options).and_then(best), too_high: Vec::new() }
    }

    /// Finds where H is too high, as far from the goal as the budget reaches.
    pub(crate) fn with_overestimates(
        mut self,
        problem: &Problem,
        options: Options,
        budget: Budget,
    ) -> Self {
        let as_astar =
            Options { algorithm: Algorithm::AStar, heuristic: Some(options.distance()), ..options };
        if Flaw::of(as_astar).is_some() {
            let (mut distances, guess) =
                (Distances::default(), Guess::new(problem, options, &Stride::new(options)));
            distances.measure(problem.maze, &problem.goals, options, budget);
            let is_too_high = |&cell: &Pos| {
                distances
                    .at(cell)
                    .is_some_and(|cost| guess.estimate(problem, cell).is_ok_and(|h| h > cost))
            };
            // One that fails would be asked again for every cell.
            self.too_high =
                limited(FOR_A_RUN, || problem.maze.cells().filter(is_too_high).collect());
        }
        self
    }

    /// The cheapest cost and the reason, if a path of this cost is dearer.
    pub fn shortfall(&self, cost: Cost) -> Option<(Cost, Flaw)> {
        self.best.filter(|&(best, _)| best < cost)
    }
}
