//! Where a list of expanded cells first departs from every right run, and what could explain it.

use super::{Mistake, Replica};
use crate::compare::{FULL_BUDGET, LIVE_BUDGET};
use crate::maze::{Pos, Problem};
use crate::search::{Algorithm, Distance, Options, RecordedSearch, Status, Takes};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// From 1.
    pub step: usize,
    /// What ours takes there, unless it has ended.
    pub ours: Option<Pos>,
    pub why: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub difference: Option<Difference>,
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
fn follow(replica: &mut Replica, problem: &Problem, cells: &[Pos]) -> Fit {
    for (place, &cell) in cells.iter().enumerate() {
        if !replica.allows(cell) {
            return Fit::Not(place);
        }
        replica.take(cell);
    }
    let choices = replica.choices();
    let has_ended = choices.is_empty() || choices.iter().any(|&cell| problem.is_goal(cell));
    if has_ended || replica.is_stuck() { Fit::Whole } else { Fit::SoFar }
}

pub fn diagnose(problem: &Problem, options: Options, cells: &[Pos]) -> Diagnosis {
    let depart = |cells: &[Pos]| match options.algorithm {
        Algorithm::Dfs | Algorithm::Jps => from_own_run(problem, options, cells),
        _ => from_any_run(problem, options, cells),
    };
    let Some(difference) = depart(cells) else {
        return Diagnosis { difference: None, fitting: Vec::new() };
    };
    // A right run that is cut short is no evidence of anything.
    let least = if difference.step > cells.len() { Fit::Whole } else { Fit::SoFar };
    let mut fitting = wrong_versions(problem, options, cells, least);
    if fitting.is_empty() {
        let swapped: Vec<Pos> = cells.iter().map(|cell| Pos::new(cell.y, cell.x)).collect();
        let goes_further = |other: Difference| {
            other.step > difference.step.max(cells.len())
                || !wrong_versions(problem, options, &swapped, Fit::Whole).is_empty()
        };
        fitting
            .extend(depart(&swapped).is_none_or(goes_further).then_some(Mistake::SwappedRowColumn));
    }
    Diagnosis { difference: Some(difference), fitting }
}

/// Our search, taking the list's side in every tie, and the step at which the two first differ.
pub(crate) fn run_beside(
    problem: &Problem,
    options: Options,
    cells: &[Pos],
) -> (RecordedSearch, Option<usize>) {
    let differs_at = diagnose(problem, options, cells).difference.map(|difference| difference.step);
    let picks = match differs_at {
        Some(step) => cells[..step - 1].to_vec(),
        // With the goal left off, it is still the next cell, whatever else ties with it.
        None => [cells, &problem.goals].concat(),
    };
    (RecordedSearch::driven(problem, options, &picks, LIVE_BUDGET), differs_at)
}

/// Those that fit best, if that is at least as well as `least`.
fn wrong_versions(problem: &Problem, options: Options, cells: &[Pos], least: Fit) -> Vec<Mistake> {
    if options.algorithm != Algorithm::AStar || options.distance() == Distance::Zero {
        return Vec::new();
    }
    let fits = Mistake::OF_A_SEARCH.map(|mistake| {
        (follow(&mut Replica::new(problem, options, Some(mistake)), problem, cells), mistake)
    });
    let best = fits.iter().fold(least, |best, &(fit, _)| best.min(fit));
    fits.into_iter().filter(|&(fit, _)| fit == best).map(|(_, mistake)| mistake).collect()
}

fn from_any_run(problem: &Problem, options: Options, cells: &[Pos]) -> Option<Difference> {
    let mut right = Replica::new(problem, options, None);
    let place = match follow(&mut right, problem, cells) {
        Fit::Whole => return None,
        Fit::SoFar => cells.len(),
        Fit::Not(place) => place,
    };
    let ours = right.choice(options.ties);
    let why = match (cells.get(place).copied(), ours) {
        (Some(cell), Some(ours)) => {
            match (right.key_of(cell).zip(right.key_of(ours)), right.status(cell)) {
                (Some((key, lowest)), _) => {
                    let letter = match options.algorithm.takes() {
                        Takes::LowestH => "H",
                        Takes::LowestF => "F",
                        _ => "G",
                    };
                    msg!(
                        "diff-higher",
                        cell = cell,
                        letter = letter,
                        key = key,
                        ours = ours,
                        lowest = lowest
                    )
                }
                (_, Some(Status::Closed)) => msg!("wrong-cell-closed", cell = cell),
                _ if place == 0 => msg!("diff-not-start", cell = cell, start = ours),
                _ if !problem.maze.contains(cell) => msg!("diff-outside", cell = cell),
                _ if problem.maze.is_floor(cell) => msg!("wrong-cell-unseen", cell = cell),
                _ => msg!("wrong-cell-wall", cell = cell),
            }
        }
        (theirs, ours) => unlike(theirs, ours),
    };
    Some(Difference { step: place + 1, ours, why })
}

/// For a search whose order is not a matter of lowest numbers.
fn from_own_run(problem: &Problem, options: Options, cells: &[Pos]) -> Option<Difference> {
    let run = RecordedSearch::new(problem, options, FULL_BUDGET);
    let own: Vec<Pos> = (1..=run.steps.last_step())
        .filter_map(|step| Some(run.after(step).current()?.cell))
        .collect();
    let place =
        (0..own.len().max(cells.len())).find(|&place| own.get(place) != cells.get(place))?;
    let (theirs, ours) = (cells.get(place).copied(), own.get(place).copied());
    let lacks_only_goal = theirs.is_none() && ours.is_some_and(|cell| problem.is_goal(cell));
    (!lacks_only_goal).then(|| Difference { step: place + 1, ours, why: unlike(theirs, ours) })
}

fn unlike(theirs: Option<Pos>, ours: Option<Pos>) -> Message {
    match (theirs, ours) {
        (Some(cell), Some(ours)) => msg!("diff-other-cell", cell = cell, ours = ours),
        (None, Some(ours)) => msg!("diff-stops-early", ours = ours),
        _ => msg!("diff-goes-on"),
    }
}

impl Diagnosis {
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
