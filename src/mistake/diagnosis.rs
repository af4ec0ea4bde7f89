//! Where a list of expanded cells first departs from every right run, and what could explain it.

use super::{Mistake, Place, Replica};
use crate::compare::{FULL_BUDGET, LIVE_BUDGET};
use crate::explain::distance_name;
use crate::maze::{Pos, Problem};
use crate::search::{Algorithm, Distance, GoalTest, Options, Quest, RecordedSearch, Space, Status};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference<P = Pos> {
    /// From 1.
    pub step: usize,
    /// What ours takes there, unless it has ended.
    pub ours: Option<P>,
    pub why: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis<P = Pos> {
    pub difference: Option<Difference<P>>,
    /// The wrong versions that take these very cells, all of them. A right run has none.
    pub fitting: Vec<Mistake>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    /// As far as the list goes, which is not to the end.
    SoFar,
    /// The cell at this place is one that it would not take.
    Not(usize),
}

/// The goal may be left off the end.
fn follow(replica: &mut Replica<'_, '_>, quest: &Quest, taken: &[impl Place]) -> Fit {
    for (index, place) in taken.iter().enumerate() {
        let Some(node) = place.node(quest).filter(|&node| replica.allows(node)) else {
            return Fit::Not(index);
        };
        replica.take(node);
    }
    let choices = replica.choices();
    let has_ended = choices.is_empty() || choices.iter().any(|&node| replica.is_goal(node));
    if has_ended || replica.is_stuck() { Fit::Whole } else { Fit::SoFar }
}

pub fn diagnose<P: Place>(quest: &Quest, options: Options, taken: &[P]) -> Diagnosis<P> {
    let has_one_run = !matches!(
        options.algorithm,
        Algorithm::AStar | Algorithm::Dijkstra | Algorithm::Greedy | Algorithm::Bfs
    ) || !is_usual(options);
    let depart = |taken: &[P]| {
        if has_one_run {
            from_own_run(quest, options, taken)
        } else {
            from_any_run(quest, options, taken)
        }
    };
    let Some(difference) = depart(taken) else {
        return Diagnosis { difference: None, fitting: Vec::new() };
    };
    if let Some(other) = other_measure(quest, options, taken) {
        let why = msg!(
            "diff-other-h",
            why = difference.why,
            own = distance_name(other),
            asked = distance_name(options.distance())
        );
        return Diagnosis {
            difference: Some(Difference { why, ..difference }),
            fitting: Vec::new(),
        };
    }
    // A right run that is cut short is no evidence of anything.
    let least = if difference.step > taken.len() { Fit::Whole } else { Fit::SoFar };
    let mut fitting = wrong_versions(quest, options, taken, least);
    if let (Some(swapped), []) =
        (taken.iter().map(|place| place.swapped()).collect::<Option<Vec<P>>>(), &fitting[..])
    {
        let goes_further = |other: Difference<P>| {
            other.step > difference.step.max(taken.len())
                || !wrong_versions(quest, options, &swapped, Fit::Whole).is_empty()
        };
        fitting
            .extend(depart(&swapped).is_none_or(goes_further).then_some(Mistake::SwappedRowColumn));
    }
    Diagnosis { difference: Some(difference), fitting }
}

/// Another H, by which it is a whole and right A*. Its order can be that of a known mistake too.
fn other_measure<P: Place>(quest: &Quest, options: Options, taken: &[P]) -> Option<Distance> {
    let is_astar =
        options.algorithm == Algorithm::AStar && is_usual(options) && quest.names().are_cells();
    let is_right_by = |&other: &Distance| {
        from_any_run(quest, Options { heuristic: Some(other), ..options }, taken).is_none()
    };
    let others = [Distance::Manhattan, Distance::Euclidean, Distance::Octile, Distance::Chebyshev];
    others.into_iter().filter(|&other| is_astar && other != options.distance()).find(is_right_by)
}

/// Whether it follows the conventions that a [`Replica`] knows.
fn is_usual(options: Options) -> bool {
    !options.tree && options.goal_test == GoalTest::Take
}

/// Our search, taking the list's side in every tie, and the step at which the two first differ.
pub(crate) fn run_beside(
    problem: &Problem,
    options: Options,
    cells: &[Pos],
) -> (RecordedSearch, Option<usize>) {
    let quest = &problem.into();
    let differs_at = diagnose(quest, options, cells).difference.map(|difference| difference.step);
    let picks = match differs_at {
        Some(step) => cells[..step - 1].to_vec(),
        // With the goal left off, it is still the next cell, whatever else ties with it.
        None => [cells, &problem.goals].concat(),
    };
    let picks = Vec::from_iter(picks.into_iter().map_while(|cell| quest.node_at(cell)));
    (RecordedSearch::driven(quest, options, &picks, LIVE_BUDGET), differs_at)
}

/// Those that fit best, if that is at least as well as `least`.
fn wrong_versions(
    quest: &Quest,
    options: Options,
    taken: &[impl Place],
    least: Fit,
) -> Vec<Mistake> {
    if options.algorithm != Algorithm::AStar
        || options.distance() == Distance::Zero
        || !is_usual(options)
    {
        return Vec::new();
    }
    let fits = Mistake::OF_A_SEARCH.map(|mistake| {
        (follow(&mut Replica::new(quest, options, Some(mistake)), quest, taken), mistake)
    });
    let best = fits.iter().fold(least, |best, &(fit, _)| best.min(fit));
    fits.into_iter().filter(|&(fit, _)| fit == best).map(|(_, mistake)| mistake).collect()
}

fn from_any_run<P: Place>(quest: &Quest, options: Options, taken: &[P]) -> Option<Difference<P>> {
    let mut right = Replica::new(quest, options, None);
    let index = match follow(&mut right, quest, taken) {
        Fit::Whole => return None,
        Fit::SoFar => taken.len(),
        Fit::Not(index) => index,
    };
    let (theirs, ours) = (taken.get(index).copied(), right.choice(options.ties));
    let why = match theirs.zip(ours) {
        Some((place, ours)) => {
            let (node, cell, names) = (place.node(quest), place.name(quest), quest.names());
            let keys = node.and_then(|node| right.key_of(node)).zip(right.key_of(ours));
            match (node, keys, ours.name(quest)) {
                (_, Some((key, lowest)), ours) => {
                    let (letter, [key, lowest]) = (
                        options.algorithm.takes().letter(),
                        [key, lowest].map(|cost| names.cost(cost)),
                    );
                    msg!(
                        "diff-higher",
                        cell = cell,
                        letter = letter,
                        key = key,
                        ours = ours,
                        lowest = lowest
                    )
                }
                (Some(node), ..) if right.status(node) == Some(Status::Closed) => {
                    msg!("wrong-cell-closed", cell = cell)
                }
                (.., ours) if index == 0 => msg!("diff-not-start", cell = cell, start = ours),
                (None, ..) => msg!("diff-outside", cell = cell),
                (Some(node), ..) if matches!(quest, Quest::Maze(problem) if !problem.maze.is_floor(node.cell())) =>
                {
                    msg!("wrong-cell-wall", cell = cell)
                }
                _ => msg!("wrong-cell-unseen", cell = cell),
            }
        }
        None => unlike(quest, theirs, ours.map(P::of)),
    };
    Some(Difference { step: index + 1, ours: ours.map(P::of), why })
}

/// For a search that is held to our own order.
fn from_own_run<P: Place>(quest: &Quest, options: Options, taken: &[P]) -> Option<Difference<P>> {
    let own =
        Vec::from_iter(RecordedSearch::new(quest.clone(), options, FULL_BUDGET).taken().map(P::of));
    let index =
        (0..own.len().max(taken.len())).find(|&index| own.get(index) != taken.get(index))?;
    let (theirs, ours) = (taken.get(index).copied(), own.get(index).copied());
    let is_goal =
        |place: P| place.node(quest).is_some_and(|node| quest.space(options).is_goal(node));
    let differs_only_in_goal = match (theirs, ours) {
        (None, Some(ours)) => is_goal(ours),
        // A search that stops on seeing the goal never takes it.
        (Some(theirs), None) => {
            options.goal_test == GoalTest::Add && index + 1 == taken.len() && is_goal(theirs)
        }
        _ => false,
    };
    (!differs_only_in_goal).then(|| Difference {
        step: index + 1,
        ours,
        why: unlike(quest, theirs, ours),
    })
}

fn unlike<P: Place>(quest: &Quest, theirs: Option<P>, ours: Option<P>) -> Message {
    match [theirs, ours].map(|place| place.map(|place| place.name(quest))) {
        [Some(cell), Some(ours)] => msg!("diff-other-cell", cell = cell, ours = ours),
        [None, Some(ours)] => msg!("diff-stops-early", ours = ours),
        _ => msg!("diff-goes-on"),
    }
}

impl<P> Diagnosis<P> {
    /// For a list of so many cells.
    pub fn account(&self, cells: usize) -> Message {
        match &self.difference {
            None => msg!("diff-same", cells = cells),
            Some(Difference { step, why, .. }) => msg!(
                "diff-differs",
                step = *step,
                why = why.clone(),
                mistake = Mistake::account(&self.fitting)
            ),
        }
    }
}
