//! What can be measured of a run: a fact for the prose, or a number to ask for.

use strum::VariantArray;

use super::Ending;
use crate::compare::{Comparison, FULL_BUDGET, LIVE_BUDGET};
use crate::csp::{self, RECORDED_LINES};
use crate::experiment::{FateMap, MOST_FLOOR, Prospect};
use crate::maze::Problem;
use crate::search::{Algorithm, Options, Quest, RecordedSearch};
use crate::setup::{Mode, OnMaze, Setup};
use crate::text::{Arg, Message, list};
use crate::trace::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Start,
    Goal,
    Dx,
    Dy,
    H,
    Cost,
    Expanded,
    Steps,
    Walked,
    Outcome,
    /// What the cheapest path costs, and the right side's search.
    Best,
    RightCost,
    RightExpanded,
    /// The longest that each open list grew.
    MostOpen,
    RightMostOpen,
    /// Of the starts that chase the goal, how many there are and how many never reach it.
    Starts,
    Trapped,
    AstarWork,
    ThiefWork,
    /// Of a constraint search, and of the one on the right.
    Solutions,
    Assignments,
    Checks,
    RightAssignments,
    RightChecks,
    /// A question's model answer, and any that tie with it.
    Answer,
}

impl Measure {
    pub fn of_run(self, setup: &Setup) -> Result<Option<Arg>, Message> {
        of_run(setup, self)
    }

    /// Nothing if its search runs out of room.
    pub fn of_problem(self, problem: &csp::Problem, options: csp::Options) -> Option<usize> {
        let outcome = csp::solve(problem, options, &mut Budget(RECORDED_LINES));
        let count = match self {
            Self::Solutions => outcome.solutions,
            Self::Assignments | Self::RightAssignments => outcome.assignments,
            _ => outcome.checks,
        };
        outcome.stop.is_none().then_some(count)
    }

    pub fn is_of_a_lab(self) -> bool {
        matches!(
            self,
            Self::Solutions
                | Self::Assignments
                | Self::Checks
                | Self::RightAssignments
                | Self::RightChecks
        )
    }
}

fn of_run(setup: &Setup, name: Measure) -> Result<Option<Arg>, Message> {
    let quest = setup.quest()?;
    let (names, left, right) = (quest.names(), setup.sides.options(0), setup.sides.options(1));
    let run = |options| {
        RecordedSearch::new(
            quest.clone(),
            options,
            if setup.is_puzzle() { FULL_BUDGET } else { LIVE_BUDGET },
        )
    };
    let cost =
        |options| Ok::<_, Message>(run(options).result?.cost.map(|cost| names.cost(cost).into()));
    Ok(match (name, &quest) {
        (Measure::Start, Quest::Graph { start, .. }) => Some(names.in_prose(*start).into()),
        (Measure::Goal, Quest::Graph { graph, .. }) => {
            Some(list(graph.goals().iter().map(|&goal| names.in_prose(goal))).into())
        }
        (Measure::Start, Quest::Tiles(tiles)) => Some(names.of(tiles.start).into()),
        (Measure::Goal, Quest::Tiles(tiles)) => Some(names.of(tiles.goal).into()),
        (Measure::Start, Quest::Round(round)) => Some(round.start.into()),
        (Measure::MostOpen, _) => Some(run(left).result?.most_open.into()),
        (Measure::RightMostOpen, _) => Some(run(right).result?.most_open.into()),
        (Measure::H, _) => run(left).at(0).next().map(|start| names.cost(start.h).into()),
        (Measure::Cost, _) => cost(left)?,
        (Measure::RightCost, _) => cost(right)?,
        (Measure::Best, Quest::Graph { .. }) => {
            cost(Options { algorithm: Algorithm::Dijkstra, ..Options::default() })?
        }
        (Measure::Best, _) => cost(left.exact())?,
        (Measure::Expanded, _) => Some(run(left).result?.expanded.into()),
        (Measure::RightExpanded, _) => Some(run(right).result?.expanded.into()),
        _ => of_maze(&setup.on_maze()?, name)?,
    })
}

fn of_maze(setup: &OnMaze, name: Measure) -> Result<Option<Arg>, Message> {
    let problem = Problem::new(&setup.world)?;
    let (start, goal) = (problem.start, problem.target());
    Ok(match name {
        Measure::Start => Some(start.into()),
        Measure::Goal => Some(goal.into()),
        Measure::Dx => Some((start.x - goal.x).into()),
        Measure::Dy => Some((start.y - goal.y).into()),
        Measure::Starts | Measure::Trapped => {
            let is_small = setup.world.area() <= MOST_FLOOR;
            let map = is_small
                .then(|| FateMap::new(&setup.world, setup.sides.thief_rule(), goal))
                .transpose()?;
            map.map(|map| {
                if name == Measure::Starts {
                    map.starts().count()
                } else {
                    map.count(Prospect::Trapped)
                }
                .into()
            })
        }
        Measure::Steps => Some(Ending::of(setup)?.chase.steps.into()),
        Measure::Walked => Ending::of(setup)?.walked.map(Arg::from),
        Measure::Outcome => Some(Ending::of(setup)?.in_words().into()),
        Measure::AstarWork | Measure::ThiefWork => {
            let race =
                Comparison::new(&Setup::from(setup.clone()).in_mode(Mode::Race), LIVE_BUDGET)?;
            let side = usize::from(name == Measure::ThiefWork);
            let progress = race.progress.as_ref().filter(|_| !race.is_over_budget());
            progress.and_then(|progress| progress[side].work.last().copied()).map(Arg::from)
        }
        _ => None,
    })
}
