//! Numbers in the prose that come from a cell's run: `[12](#search.expanded)`.

use strum::VariantArray;

use super::{Cell, Controls, Document, Lab, Notebook};
use crate::compare::{Comparing, LIVE_BUDGET};
use crate::question::Measure;
use crate::setup::Setup;
use crate::text::{Message, excerpt, list, msg, variant_named};

pub type Grounds = (Option<Setup>, Option<Controls>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub(crate) cell: String,
    pub(crate) name: String,
    pub(super) line: usize,
}

impl Fact {
    pub(super) fn from_link(url: &str, line: usize) -> Option<Self> {
        let (cell, name) = url.strip_prefix('#')?.rsplit_once('.')?;
        Some(Self { cell: cell.to_owned(), name: name.to_owned(), line })
    }

    pub(super) fn resolve<'a>(
        &self,
        document: &'a Document,
    ) -> Result<(&'a Cell, Measure), Message> {
        let id = || excerpt(&self.cell);
        let cell =
            document.cell(&self.cell).ok_or_else(|| msg!("fault-no-such-cell", id = id()))?;
        match variant_named(&self.name) {
            None => Err(msg!(
                "fault-no-such-fact",
                name = excerpt(&self.name),
                names = list(Measure::VARIANTS)
            )),
            Some(Measure::Answer) if cell.activity.question.is_some() => {
                Ok((cell, Measure::Answer))
            }
            Some(name) if name.is_of_a_lab() && matches!(cell.controls, Some(Controls::Lab(_))) => {
                Ok((cell, name))
            }
            Some(name)
                if name != Measure::Answer && !name.is_of_a_lab() && cell.ground.is_some() =>
            {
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
        let question = cell.activity.question.as_ref().filter(|_| name == Measure::Answer);
        let Some(question) = question else { return Ok(Vec::new()) };
        let task = question.ask.set(notebook.setup(cell).as_ref())?;
        let model = task.examples()?.map(|[right, _]| right);
        Ok(model
            .iter()
            .chain(&task.other_right_answers())
            .map(|answer| task.in_words(answer))
            .collect())
    }

    /// Its value on the maze that the cell shows now, or why it has none.
    pub fn value(&self, notebook: &Notebook) -> Result<Message, Message> {
        let (cell, name) = self.resolve(&notebook.document)?;
        let none = || msg!("fact-none");
        let setup = notebook.setup(cell);
        if name == Measure::Answer {
            let either = |first: Message, second: Message| {
                msg!("answer-either", first = first, second = second)
            };
            return self.right_answers(notebook)?.into_iter().reduce(either).ok_or_else(none);
        }
        if let Some(Controls::Lab(lab)) = notebook.controls(cell) {
            return Ok(msg!("verbatim", text = of_lab(&lab, name)?.ok_or_else(none)?));
        }
        let setup = setup.ok_or_else(none)?;
        let value = Comparing::around(&setup, LIVE_BUDGET, || name.of_run(&setup))?;
        Ok(msg!("verbatim", text = value.ok_or_else(none)?))
    }
}

fn of_lab(lab: &Lab, name: Measure) -> Result<Option<usize>, Message> {
    let side = usize::from(matches!(name, Measure::RightAssignments | Measure::RightChecks));
    let Some(&options) = lab.searches().get(side) else { return Ok(None) };
    Ok(name.of_problem(&lab.puzzle()?.problem, options))
}
