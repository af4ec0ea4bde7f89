//! Numbers in the prose that come from a cell's run: `[12](#search.expanded)`.

use strum::VariantArray;

use super::{Cell, Controls, Document, Lab, Notebook};
use crate::compare::{Comparison, FULL_BUDGET, LIVE_BUDGET};
use crate::csp::{self, RECORDED_LINES};
use crate::experiment::{FateMap, MOST_FLOOR, Prospect};
use crate::maze::Problem;
use crate::question::{Answer, Ending};
use crate::search::{Algorithm, Options, Quest, RecordedSearch};
use crate::setup::{Mode, OnMaze, Setup};
use crate::text::{Arg, Message, excerpt, list, msg, variant_named};
use crate::trace::Budget;

pub type Grounds = (Option<Setup>, Option<Controls>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub(crate) cell: String,
    pub(crate) name: String,
    pub(super) line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Name {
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

impl Name {
    fn is_of_a_lab(self) -> bool {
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

impl Fact {
    pub(super) fn from_link(url: &str, line: usize) -> Option<Self> {
        let (cell, name) = url.strip_prefix('#')?.rsplit_once('.')?;
        Some(Self { cell: cell.to_owned(), name: name.to_owned(), line })
    }

    pub(super) fn resolve<'a>(&self, document: &'a Document) -> Result<(&'a Cell, Name), Message> {
        let id = || excerpt(&self.cell);
        let cell =
            document.cell(&self.cell).ok_or_else(|| msg!("fault-no-such-cell", id = id()))?;
        match variant_named(&self.name) {
            None => Err(msg!(
                "fault-no-such-fact",
                name = excerpt(&self.name),
                names = list(Name::VARIANTS)
            )),
            Some(Name::Answer) if cell.activity.question.is_some() => Ok((cell, Name::Answer)),
            Some(name) if name.is_of_a_lab() && matches!(cell.controls, Some(Controls::Lab(_))) => {
                Ok((cell, name))
            }
            Some(name) if name != Name::Answer && !name.is_of_a_lab() && cell.ground.is_some() => {
                Ok((cell, name))
            }
            Some(name) => Err(msg!("fault-fact-unfit", id = id(), name = name.to_string())),
        }
    }

    /// All that its value depends on.
    pub(crate) fn grounds(&self, notebook: &Notebook) -> Grounds {
        let cell = notebook.document.cell(&self.cell);
        cell.map_or((None, None), |cell| (notebook.setup(cell), notebook.controls(cell)))
    }

    /// If it is a question's answer: the model one, and any that tie with it.
    pub(super) fn right_answers(&self, notebook: &Notebook) -> Result<Vec<Message>, Message> {
        let (cell, name) = self.resolve(&notebook.document)?;
        let question = cell.activity.question.as_ref().filter(|_| name == Name::Answer);
        let Some(question) = question else { return Ok(Vec::new()) };
        let task = question.ask.set(notebook.setup(cell).as_ref())?;
        let model = task.examples()?.map(|[right, _]| right);
        Ok(model.iter().chain(&task.other_right_answers()).map(Answer::in_words).collect())
    }

    /// Its value on the maze that the cell shows now, or why it has none.
    pub fn value(&self, notebook: &Notebook) -> Result<Message, Message> {
        let (cell, name) = self.resolve(&notebook.document)?;
        let none = || msg!("fact-none");
        let setup = notebook.setup(cell);
        if name == Name::Answer {
            let either = |first: Message, second: Message| {
                msg!("answer-either", first = first, second = second)
            };
            return self.right_answers(notebook)?.into_iter().reduce(either).ok_or_else(none);
        }
        if let Some(Controls::Lab(lab)) = notebook.controls(cell) {
            return Ok(msg!("verbatim", text = of_lab(&lab, name)?.ok_or_else(none)?));
        }
        Ok(msg!("verbatim", text = of_run(&setup.ok_or_else(none)?, name)?.ok_or_else(none)?))
    }
}

fn of_lab(lab: &Lab, name: Name) -> Result<Option<usize>, Message> {
    let side = usize::from(matches!(name, Name::RightAssignments | Name::RightChecks));
    let Some(&options) = lab.searches().get(side) else { return Ok(None) };
    let outcome = csp::solve(&lab.puzzle()?.problem, options, &mut Budget(RECORDED_LINES));
    let count = match name {
        Name::Solutions => outcome.solutions,
        Name::Assignments | Name::RightAssignments => outcome.assignments,
        _ => outcome.checks,
    };
    Ok(outcome.stop.is_none().then_some(count))
}

fn of_run(setup: &Setup, name: Name) -> Result<Option<Arg>, Message> {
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
        (Name::Start, Quest::Graph { start, .. }) => Some(names.in_prose(*start).into()),
        (Name::Goal, Quest::Graph { graph, .. }) => {
            Some(list(graph.goals().iter().map(|&goal| names.in_prose(goal))).into())
        }
        (Name::Start, Quest::Tiles(tiles)) => Some(names.of(tiles.start).into()),
        (Name::Goal, Quest::Tiles(tiles)) => Some(names.of(tiles.goal).into()),
        (Name::Start, Quest::Round(round)) => Some(round.start.into()),
        (Name::MostOpen, _) => Some(run(left).result?.most_open.into()),
        (Name::RightMostOpen, _) => Some(run(right).result?.most_open.into()),
        (Name::H, _) => run(left).at(0).next().map(|start| names.cost(start.h).into()),
        (Name::Cost, _) => cost(left)?,
        (Name::RightCost, _) => cost(right)?,
        (Name::Best, Quest::Graph { .. }) => {
            cost(Options { algorithm: Algorithm::Dijkstra, ..Options::default() })?
        }
        (Name::Best, _) => cost(left.exact())?,
        (Name::Expanded, _) => Some(run(left).result?.expanded.into()),
        (Name::RightExpanded, _) => Some(run(right).result?.expanded.into()),
        _ => of_maze(&setup.on_maze()?, name)?,
    })
}

fn of_maze(setup: &OnMaze, name: Name) -> Result<Option<Arg>, Message> {
    let problem = Problem::new(&setup.world)?;
    let (start, goal) = (problem.start, problem.target());
    Ok(match name {
        Name::Start => Some(start.into()),
        Name::Goal => Some(goal.into()),
        Name::Dx => Some((start.x - goal.x).into()),
        Name::Dy => Some((start.y - goal.y).into()),
        Name::Starts | Name::Trapped => {
            let is_small = setup.world.area() <= MOST_FLOOR;
            let map = is_small
                .then(|| FateMap::new(&setup.world, setup.sides.thief_rule(), goal))
                .transpose()?;
            map.map(|map| {
                if name == Name::Starts {
                    map.starts().count()
                } else {
                    map.count(Prospect::Trapped)
                }
                .into()
            })
        }
        Name::Steps => Some(Ending::of(setup)?.chase.steps.into()),
        Name::Walked => Ending::of(setup)?.walked.map(Arg::from),
        Name::Outcome => Some(Ending::of(setup)?.in_words().into()),
        Name::AstarWork | Name::ThiefWork => {
            let race =
                Comparison::new(&Setup::from(setup.clone()).in_mode(Mode::Race), LIVE_BUDGET)?;
            let side = usize::from(name == Name::ThiefWork);
            let progress = race.progress.as_ref().filter(|_| !race.is_over_budget());
            progress.and_then(|progress| progress[side].work.last().copied()).map(Arg::from)
        }
        _ => None,
    })
}
