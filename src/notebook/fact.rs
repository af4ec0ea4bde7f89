//! Numbers in the prose that come from a cell's run: `[12](#search.expanded)`.

use strum::VariantArray;

use super::{Cell, Controls, Document, Lab, Notebook};
use crate::compare::{Comparison, LIVE_BUDGET, Mode, Setup};
use crate::csp::{self, RECORDED_LINES};
use crate::experiment::{Fate, FateMap, MOST_FLOOR};
use crate::maze::Problem;
use crate::question::{Answer, Ending};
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
    let problem = Problem::new(&setup.maze)?;
    let (start, goal) = (problem.start, problem.target());
    let searched = || Ok::<_, Message>(setup.record_search(LIVE_BUDGET)?.result?);
    let on_the_right = || {
        Ok::<_, Message>(
            Setup { search: setup.options(1), ..setup.clone() }
                .record_search(LIVE_BUDGET)?
                .result?,
        )
    };
    Ok(match name {
        Name::Start => Some(start.into()),
        Name::Goal => Some(goal.into()),
        Name::Dx => Some((start.x - goal.x).into()),
        Name::Dy => Some((start.y - goal.y).into()),
        Name::H => {
            setup.record_search(LIVE_BUDGET)?.at(0).open().first().map(|entry| entry.node.h.into())
        }
        Name::Cost => searched()?.cost.map(Arg::from),
        Name::Expanded => Some(searched()?.expanded.into()),
        Name::Best => Setup { search: setup.search.exact(), ..setup.clone() }
            .record_search(LIVE_BUDGET)?
            .result?
            .cost
            .map(Arg::from),
        Name::RightCost => on_the_right()?.cost.map(Arg::from),
        Name::RightExpanded => Some(on_the_right()?.expanded.into()),
        Name::Starts | Name::Trapped => {
            let is_small = setup.maze.area() <= MOST_FLOOR;
            let map = is_small
                .then(|| FateMap::new(&setup.maze, setup.thief_rule(), goal))
                .transpose()?;
            map.map(|map| {
                if name == Name::Starts { map.starts().count() } else { map.count(Fate::Trapped) }
                    .into()
            })
        }
        Name::Steps => Some(Ending::of(setup)?.chase.steps.into()),
        Name::Walked => Ending::of(setup)?.walked.map(Arg::from),
        Name::Outcome => Some(Ending::of(setup)?.in_words().into()),
        Name::AstarWork | Name::ThiefWork => {
            let race = Comparison::new(&Setup { mode: Mode::Race, ..setup.clone() }, LIVE_BUDGET)?;
            let side = usize::from(name == Name::ThiefWork);
            let progress = race.progress.as_ref().filter(|_| !race.is_over_budget());
            progress.and_then(|progress| progress[side].work.last().copied()).map(Arg::from)
        }
        _ => None,
    })
}
