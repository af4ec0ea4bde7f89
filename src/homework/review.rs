//! One student's answer to one question, on his own problem, with the right one.

use super::{Mark, Marked};
use crate::notebook::{Cell, Notebook, Prose};
use crate::question::{Answer, Field, Input, Task};
use crate::setup::Setup;
use crate::text::{Lang, Message};

pub struct Review {
    /// His copy as it was set, with the key and his answers.
    pub notebook: Notebook,
    /// As in practice, so that it withholds nothing.
    pub cell: Cell,
    pub task: Box<dyn Task>,
    pub mark: Mark,
    pub given: Option<Answer>,
    /// Nothing for a program, whose model is the same for every class.
    pub right: Option<Answer>,
    /// The first wrong step, and why it is wrong.
    pub why: Option<Message>,
}

/// A line of an answer in words.
pub struct Said {
    pub words: String,
    pub is_slip: bool,
}

impl Marked {
    pub(super) fn answer(&self, id: &str) -> Option<&Answer> {
        Some(&self.work.as_ref()?.notebook.work.answers.get(id)?.answer)
    }

    pub fn review(&self, question: usize) -> Option<Review> {
        let (work, mark) = (self.work.as_ref()?, self.marks.as_ref().ok()?.get(question)?.clone());
        let mut cell = work.notebook.document.questions().nth(question)?.clone();
        let setup = work.notebook.setup(&cell);
        let asked = cell.activity.question.as_mut()?;
        asked.graded = false;
        // The author's reasons say more than Paso can.
        let is_worded = asked.ask.is_worded();
        let task = asked.ask.set(setup.as_ref()).ok()?;
        cell.ground.iter_mut().zip(setup).for_each(|(ground, setup)| ground.setup = setup);
        let examples = cell.exercise().is_none().then(|| task.examples().ok()?).flatten();
        let given = self.answer(&cell.id).filter(|_| mark != Mark::Blank).cloned();
        Some(Review {
            notebook: work.notebook.clone(),
            right: examples.map(|[right, _]| right),
            why: work.faults.get(question)?.clone().filter(|_| given.is_some() && !is_worded),
            cell,
            task,
            mark,
            given,
        })
    }
}

impl Review {
    pub fn setup(&self) -> Option<&Setup> {
        self.cell.ground.as_ref().map(|ground| &ground.setup)
    }

    /// The author's words on the choice that he made.
    pub fn reason(&self) -> Option<&Prose> {
        let Some(Answer::Choice(number)) = self.given else { return None };
        self.cell.wording.reasons.get(number.checked_sub(1)?).filter(|own| !own.pieces.is_empty())
    }

    pub fn lines(&self, answer: &Answer, lang: Lang) -> Vec<Said> {
        let slips = self.task.slips(answer);
        let field = |Field { place, label, options }: Field| {
            let chosen = options.iter().find(|(word, _)| *word == answer.field(place));
            let value = chosen.map_or(answer.field(place).to_owned(), |(_, name)| name.text(lang));
            let label = label.text(lang);
            let sign = if label.ends_with(['?', ':', '=']) { "" } else { ":" };
            Said { words: format!("{label}{sign} {value}"), is_slip: slips.contains(&place) }
        };
        let input = self.task.input(answer.fields());
        let is_table = matches!(input, Input::Table { .. });
        let words = match (input, answer) {
            (Input::Fields(fields), Answer::Typed { .. }) => {
                return fields.into_iter().map(field).collect();
            }
            (Input::Options(all), _) => {
                all.iter().find(|(own, _)| own == answer).map(|(_, name)| name.text(lang))
            }
            (_, &Answer::Choice(number)) => {
                self.cell.wording.choices.get(number.wrapping_sub(1)).map(Prose::words)
            }
            _ => None,
        };
        let words = words.unwrap_or_else(|| self.task.in_words(answer).text(lang));
        let line = |(row, words): (usize, &str)| Said {
            words: words.to_owned(),
            is_slip: is_table && slips.iter().any(|place| place / 2 == row),
        };
        words.lines().enumerate().map(line).collect()
    }
}
