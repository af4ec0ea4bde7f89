//! Judging a search: whether its path is the cheapest, and if not, why.

use super::{
    Algorithm, Distance, Distances, GoalTest, Guess, Moves, Options, Quest, Review, Takes, Weight,
    Workspace,
};
use crate::graph::Node;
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
    /// Going to the nearest bag takes no thought for the others.
    Hasty,
    Weighted,
    /// H takes no account of how cheap a diagonal is.
    Overestimates,
    /// Nothing is known of a student's own H.
    OwnGuess,
    /// It stops when it first sees the goal.
    StopsEarly,
    /// A graph's H is not admissible.
    TooHigh,
    /// A graph's H is not consistent, and no node is reopened.
    Inconsistent,
}

impl Flaw {
    /// On a maze or a puzzle.
    pub fn of(options: Options) -> Option<Self> {
        let diagonal_is_cheaper = match options.distance() {
            Distance::Manhattan => true,
            // 14 is a little under 10 × √2.
            Distance::Euclidean => options.blackboard,
            _ => false,
        };
        let of_h = match options.distance() {
            Distance::Script(_) => Some(Self::OwnGuess),
            Distance::Zero => None,
            _ if options.weight > Weight::ONE => Some(Self::Weighted),
            _ => (diagonal_is_cheaper && options.moves == Moves::Eight)
                .then_some(Self::Overestimates),
        };
        Self::given(options, of_h)
    }

    fn on_graph(options: Options, review: &Review) -> Option<Self> {
        let of_h = match (&review.too_high[..], &review.inconsistent[..]) {
            _ if options.distance() == Distance::Zero => None,
            ([_, ..], _) if options.weight > Weight::ONE => Some(Self::Weighted),
            ([_, ..], _) => Some(Self::TooHigh),
            (_, [_, ..]) if !options.reopen && !options.keeps_paths() => Some(Self::Inconsistent),
            _ => None,
        };
        Self::given(options, of_h)
    }

    fn given(options: Options, of_h: Option<Self>) -> Option<Self> {
        match options.algorithm.takes() {
            _ if options.algorithm == Algorithm::Nearest => Some(Self::Hasty),
            _ if options.algorithm == Algorithm::Ids => Some(Self::CountsMoves),
            Takes::LowestH => Some(Self::IgnoresG),
            Takes::Oldest => Some(Self::CountsMoves),
            Takes::Newest => Some(Self::Wanders),
            _ => of_h.or((options.goal_test == GoalTest::Add).then_some(Self::StopsEarly)),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// The cost of the cheapest path and why the search may miss it, if it may and that is known.
    best: Option<(Cost, Flaw)>,
    /// The nodes where the search's H is more than the true cost, in order.
    pub too_high: Vec<Node>,
    /// For a graph.
    pub review: Option<Review>,
    /// Whether it may have missed the cheapest path, and finding that one was too much work.
    pub is_in_doubt: bool,
}

impl Audit {
    fn of_options(quest: &Quest, options: Options, budget: Budget) -> Self {
        match *quest {
            Quest::Graph { graph, start } => {
                let review = Review::new(graph, options);
                Self {
                    best: review.costs[start.index()].1.zip(Flaw::on_graph(options, &review)),
                    too_high: if options.distance() == Distance::Zero {
                        Vec::new()
                    } else {
                        review.too_high.clone()
                    },
                    review: Some(review),
                    is_in_doubt: false,
                }
            }
            _ => {
                let is_tiles = matches!(quest, Quest::Tiles(_));
                // Every slide costs the same.
                let flaw =
                    Flaw::of(options).filter(|&flaw| !(is_tiles && flaw == Flaw::CountsMoves));
                let Some(flaw) = flaw else { return Self::default() };
                let exact =
                    options.exact().with(if is_tiles { Algorithm::Ida } else { Algorithm::AStar });
                let exact = quest.search(exact, &mut Workspace::default(), &mut budget.clone());
                let best = exact.as_ref().ok().and_then(|exact| Some((exact.cost?, flaw)));
                Self { best, is_in_doubt: exact.is_err(), ..Self::default() }
            }
        }
    }

    /// Of a search whose path had this cost.
    pub fn new(quest: &Quest, options: Options, cost: Option<Cost>, budget: Budget) -> Self {
        let mut audit = Self::of_options(quest, options, budget);
        let is_dearer = cost.is_some_and(|cost| audit.shortfall(cost).is_some());
        // Of several flaws, this is to blame if the search does better without it.
        if is_dearer && options.goal_test == GoalTest::Add {
            let patient = Options { goal_test: GoalTest::Take, ..options };
            let other = quest.search(patient, &mut Workspace::default(), &mut budget.clone());
            if other.is_ok_and(|other| other.cost < cost) {
                audit.best = audit.best.map(|(best, _)| (best, Flaw::StopsEarly));
            }
        }
        audit
    }

    /// Finds where a maze's H is too high, as far from the goal as the budget reaches.
    pub(crate) fn find_overestimates(
        &mut self,
        problem: &Problem,
        options: Options,
        budget: Budget,
    ) {
        let as_astar = Options {
            algorithm: Algorithm::AStar,
            heuristic: Some(options.distance()),
            goal_test: GoalTest::Take,
            ..options
        };
        if Flaw::of(as_astar).is_some() {
            let (mut distances, guess) = (Distances::default(), Guess::new(problem, options));
            distances.measure(problem.maze, &problem.goals, options, budget);
            let is_too_high = |&cell: &Pos| {
                distances
                    .at(cell)
                    .is_some_and(|cost| guess.estimate(problem, cell).is_ok_and(|h| h > cost))
            };
            // One that fails would be asked again for every cell.
            self.too_high = limited(FOR_A_RUN, || {
                problem.maze.cells().filter(is_too_high).map(Node::from).collect()
            });
        }
    }

    /// The cheapest cost and the reason, if a path of this cost is dearer.
    pub fn shortfall(&self, cost: Cost) -> Option<(Cost, Flaw)> {
        self.best.filter(|&(best, _)| best < cost)
    }
}
