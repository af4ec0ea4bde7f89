//! Whether one run is one that a right search could make, and where it first is not.

use super::Run;
use super::run::{node_in, space_of};
use super::version::{Follower, H, Key, Known, Measure, NEARLY, Version};
use crate::graph::Node;
use crate::script::Value;
use crate::search::{Algorithm, AnySpace, Exit, Quest, Space, Workspace};
use crate::setup::Setup;
use crate::text::Message;
use crate::trace::Budget;

/// What a program may measure for itself on a maze: Manhattan, Euclidean, Chebyshev and octile.
const OWN_MEASURES: [Measure; 4] = [
    |[[x, y], [gx, gy], _]| (x - gx).abs() + (y - gy).abs(),
    |[[x, y], [gx, gy], _]| (x - gx).hypot(y - gy),
    |[[x, y], [gx, gy], _]| (x - gx).abs().max((y - gy).abs()),
    |[[x, y], [gx, gy], _]| {
        let [dx, dy] = [x - gx, y - gy].map(f64::abs);
        dx.max(dy) + (std::f64::consts::SQRT_2 - 1.0) * dx.min(dy)
    },
];

pub type Ranked = Box<(Node, Known)>;

#[derive(Clone, Debug)]
pub enum Flaw {
    /// It takes a node while another should go first.
    OutOfTurn {
        taken: Ranked,
        first: Ranked,
        is_goals_turn: bool,
    },
    /// It takes a node that no expansion has found.
    Unfound(Node),
    /// It has taken the goal.
    GoesOn(Node),
    /// It returns a path while another node should go before the goal.
    StopsEarly {
        goal: Ranked,
        first: Ranked,
    },
    /// With a node that is still open, or the goal.
    GivesUp(Option<Node>),
    /// It returns something that is no list of nodes.
    NoPath(Value),
    Backwards,
    /// The flag is whether that is all that it lacks.
    LacksStart(bool),
    LacksGoal(bool),
    /// It has come to the goal, and returns nothing.
    KeepsPath,
    /// It does not begin again with a new limit.
    OnePass,
    Gap(Node, Node),
    /// In cost or in moves. The flag is whether each node comes from the one that first found it.
    Longer {
        own: f64,
        best: f64,
        is_as_first_found: bool,
    },
    /// An error, or a limit.
    Fault(Message),
}

#[derive(Clone, Debug)]
pub struct Departure {
    /// Its place among all that was asked. Nothing if it is at the end.
    pub place: Option<usize>,
    /// How many expansions are right before it.
    pub after: usize,
    pub line: usize,
    pub flaw: Flaw,
}

pub struct Judgement {
    pub departure: Option<Departure>,
    /// The nodes taken for the first time, or rightly reopened, as far as that was right.
    pub taken: Vec<Node>,
    /// How often it expands a node again, to no effect.
    pub repeats: usize,
    /// Whether it ended with nothing open.
    pub(super) is_exhausted: bool,
    /// Whether it expanded anything once a goal had been found.
    pub(super) has_patience: bool,
}

/// The usual one first. `is_one_of_many` if other problems will show whether it has an H at all.
fn right_versions(setup: &Setup, run: &Run, is_one_of_many: bool) -> Vec<Version> {
    let (options, astar) = (setup.sides.search, Version::ASTAR);
    let by = |key| Version { key, ..astar };
    // To ask for the start's alone changes nothing.
    let (mut guesses, has_own_h) = (vec![astar.h], run.estimates().nth(1).is_none());
    if has_own_h && setup.has_cells() {
        guesses.extend(OWN_MEASURES.map(H::Own));
    } else if has_own_h && is_one_of_many {
        guesses.push(H::Times(0.0));
    }
    let reopening: &[bool] = if options.reopen { &[true] } else { &[false, true] };
    match options.algorithm {
        Algorithm::AStar => guesses
            .into_iter()
            .flat_map(|h| reopening.iter().map(move |&reopens| Version { h, reopens, ..astar }))
            .collect(),
        Algorithm::Greedy => guesses.into_iter().map(|h| Version { h, ..by(Key::H) }).collect(),
        Algorithm::Dijkstra => vec![Version { h: H::Times(0.0), ..astar }],
        Algorithm::Bfs => vec![by(Key::Moves)],
        Algorithm::Dfs => [true, false].map(|is_renewed| by(Key::Age { is_renewed })).into(),
        _ => Vec::new(),
    }
}

/// The nodes of a real path from the start to a goal, and its cost.
fn real_path(quest: &Quest, space: &AnySpace, value: &Value) -> Result<(Vec<Node>, f64), Flaw> {
    let items = value.items().filter(|items| !items.is_empty() && !matches!(value, Value::Set(_)));
    let path = items.and_then(|items| items.iter().map(|item| node_in(quest, item)).collect());
    let path: Vec<Node> = path.ok_or_else(|| Flaw::NoPath(value.clone()))?;
    let (first, last) = (path[0], path[path.len() - 1]);
    let cost = |pair: &[Node]| {
        let exit = space.exits(pair[0]).filter_map(Exit::open).find(|exit| exit.0 == pair[1]);
        exit.map(|(_, cost)| cost.to_f64()).ok_or(Flaw::Gap(pair[0], pair[1]))
    };
    match (first == space.start(), space.is_goal(last)) {
        (true, true) => path.windows(2).map(cost).sum::<Result<_, _>>().map(|cost| (path, cost)),
        (false, false) if space.is_goal(first) || last == space.start() => Err(Flaw::Backwards),
        (false, _) => Err(Flaw::LacksStart(cost(&[space.start(), first]).is_ok())),
        (true, false) => Err(Flaw::LacksGoal(
            space.exits(last).filter_map(Exit::open).any(|(next, _)| space.is_goal(next)),
        )),
    }
}

impl Judgement {
    /// By the right version that it follows furthest.
    pub fn of(setup: &Setup, run: &Run, is_one_of_many: bool) -> Self {
        let mut best: Option<Self> = None;
        for version in right_versions(setup, run, is_one_of_many) {
            let own = Self::by(version, setup, run);
            let Some(departure) = &own.departure else { return own };
            // To have strayed a little later by another measure is only luck.
            if best.as_ref().is_none_or(|best| {
                best.is_out_of_order() && !own.is_out_of_order() && departure.after > 0
            }) {
                best = Some(own);
            }
        }
        best.unwrap_or_else(|| Self::by_its_path(setup, run))
    }

    pub(super) fn is_out_of_order(&self) -> bool {
        self.departure.as_ref().is_some_and(|own| {
            matches!(own.flaw, Flaw::OutOfTurn { is_goals_turn: false, .. } | Flaw::Unfound(_))
        })
    }

    fn ending(mut self, run: &Run, ended: Result<(), Flaw>) -> Self {
        let after = run.expansions().count();
        self.departure =
            ended.err().map(|flaw| Departure { place: None, after, line: run.last_line, flaw });
        self
    }

    fn new() -> Self {
        Self {
            departure: None,
            taken: Vec::new(),
            repeats: 0,
            is_exhausted: false,
            has_patience: false,
        }
    }

    /// For a search whose right runs are too many to follow.
    fn by_its_path(setup: &Setup, run: &Run) -> Self {
        let ended = || {
            let quest = setup.quest().map_err(|error| Flaw::Fault(error.message()))?;
            let ours = quest.search(
                setup.sides.search,
                &mut Workspace::default(),
                &mut Budget::SILENT.clone(),
            );
            let ours = ours.map_err(|stop| Flaw::Fault(stop.message()))?;
            let (path, cost) = match run.result.clone().map_err(Flaw::Fault)? {
                Value::None => return ours.cost.map_or(Ok(()), |_| Err(Flaw::GivesUp(None))),
                value => real_path(&quest, &space_of(&quest, setup), &value)?,
            };
            // It may begin with a larger limit than ours, or test for the goal sooner.
            let starts = run.expansions().filter(|&(_, node)| node == path[0]).count();
            if ours.limits.len() > 3 && starts < 2 {
                return Err(Flaw::OnePass);
            }
            let (own, best) = match setup.sides.search.algorithm {
                Algorithm::Ids => {
                    ((path.len() - 1) as f64, ours.path.len().saturating_sub(1) as f64)
                }
                _ => (cost, ours.cost.unwrap_or_default().to_f64()),
            };
            if own > best + NEARLY {
                Err(Flaw::Longer { own, best, is_as_first_found: false })
            } else {
                Ok(())
            }
        };
        Self::new().ending(run, ended())
    }

    pub(super) fn by(version: Version, setup: &Setup, run: &Run) -> Self {
        let mut judgement = Self::new();
        let quest = match setup.quest() {
            Ok(quest) => quest,
            Err(error) => return judgement.ending(run, Err(Flaw::Fault(error.message()))),
        };
        let space = space_of(&quest, setup);
        let (mut follower, mut goal_taken) = (Follower::new(&space, version), None);
        for (after, (place, node)) in run.expansions().enumerate() {
            judgement.has_patience |= follower
                .open
                .iter()
                .any(|&open| space.is_goal(open) && follower.known[&open].finder.is_some());
            let with_numbers = |node| Box::new((node, follower.known[&node]));
            let flaw = match follower.first(|_| true) {
                _ if follower.is_closed(node) => {
                    judgement.repeats += 1;
                    continue;
                }
                _ if let Some(goal) = goal_taken => Flaw::GoesOn(goal),
                _ if follower.may_take(node) => {
                    // It may ask for the goal's neighbours before it looks at what it has taken.
                    goal_taken = space.is_goal(node).then_some(node);
                    judgement.taken.push(node);
                    follower.expand(node);
                    continue;
                }
                Some(first) if follower.open.contains(&node) => {
                    let other = follower.first(|node| !space.is_goal(node));
                    let is_goals_turn = !other.is_some_and(|other| follower.precedes(other, node));
                    Flaw::OutOfTurn {
                        taken: with_numbers(node),
                        first: with_numbers(first),
                        is_goals_turn,
                    }
                }
                _ => Flaw::Unfound(node),
            };
            let departure =
                Departure { place: Some(place), after, line: run.asked[place].line, flaw };
            return Self { departure: Some(departure), ..judgement };
        }
        judgement.is_exhausted = follower.open.is_empty() && goal_taken.is_none();
        let ended = || {
            let (path, cost) = match run.result.clone().map_err(Flaw::Fault)? {
                Value::None if judgement.is_exhausted => return Ok(()),
                Value::None
                    if goal_taken.is_some()
                        || follower
                            .open
                            .iter()
                            .any(|&node| space.is_goal(node) && follower.may_take(node)) =>
                {
                    return Err(Flaw::KeepsPath);
                }
                Value::None => return Err(Flaw::GivesUp(follower.first(|_| true))),
                value => real_path(&quest, &space, &value)?,
            };
            let goal = path[path.len() - 1];
            let known = *follower.known.get(&goal).ok_or(Flaw::Unfound(goal))?;
            let promises_cost = !matches!(
                setup.sides.search.algorithm,
                Algorithm::Greedy | Algorithm::Bfs | Algorithm::Dfs
            );
            let first = follower
                .first(|_| true)
                .filter(|&first| goal_taken.is_none() && follower.precedes(first, goal));
            if let Some(first) = first.filter(|_| promises_cost) {
                return Err(Flaw::StopsEarly {
                    goal: (goal, known).into(),
                    first: (first, follower.known[&first]).into(),
                });
            }
            let (own, best) = match version.key {
                Key::Moves => ((path.len() - 1) as f64, known.moves as f64),
                _ => (cost, if promises_cost { known.g } else { cost }),
            };
            let is_from_finder = |pair: &[Node]| {
                follower.known.get(&pair[1]).is_some_and(|known| known.finder == Some(pair[0]))
            };
            let is_as_first_found = path.windows(2).all(is_from_finder);
            if own > best + NEARLY {
                Err(Flaw::Longer { own, best, is_as_first_found })
            } else {
                Ok(())
            }
        };
        let ended = ended();
        judgement.ending(run, ended)
    }
}
