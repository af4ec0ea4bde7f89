//! Homework with no server. A student's mazes follow from his ticket and the teacher's notebook,
//! so they can be made again for marking, and nothing else in his file need be believed.

mod columns;
mod copy;
mod hand_in;
mod marks;
mod paper_board;
mod report;
mod roster;
mod variant;
mod worksheet;

pub use hand_in::{HandIn, Mark, Marked};
pub use marks::{Marks, Row, Status};
pub use roster::Roster;
pub use worksheet::{Paper, Side};

use std::sync::Arc;

use crate::compare::Setup;
use crate::notebook::{Cell, Document, Notebook, Ticket};
use crate::question::Ask;
use crate::text::{Message, msg};
use variant::Pattern;

/// Far more than one sitting, and it bounds the work of marking.
const MOST_QUESTIONS: usize = 100;

pub struct Homework {
    original: Arc<Document>,
    /// For each question, unless it is the same for all.
    patterns: Vec<Option<Pattern>>,
}

/// A question as one student has it.
struct Set<'a> {
    cell: &'a Cell,
    ask: Ask,
    setup: Option<Setup>,
    is_varied: bool,
}

impl Homework {
    /// From a teacher's notebook. His own work in it does not count.
    pub fn new(notebook: &Notebook) -> Result<Self, Message> {
        notebook
            .document
            .why_not_original()
            .map_or_else(|| Self::of(notebook.document.clone()), Err)
    }

    fn of(original: Arc<Document>) -> Result<Self, Message> {
        if let Some(fault) = original.blocks.iter().find_map(|block| block.faults.first()) {
            return Err(msg!("notebook-copy-faulty", fault = fault.message.clone()));
        }
        match original.questions().count() {
            0 => return Err(msg!("homework-no-questions")),
            1..=MOST_QUESTIONS => {}
            _ => return Err(msg!("homework-many-questions", limit = MOST_QUESTIONS)),
        }
        let mut homework = Self { original, patterns: Vec::new() };
        let pattern = |(number, set): (usize, Set)| {
            set.ask
                .set(set.setup.as_ref())
                .map_err(|cause| msg!("homework-question", number = number, cause = cause))?;
            Ok(set.setup.and_then(|setup| Pattern::of(&set.cell.id, set.ask, setup)))
        };
        homework.patterns =
            (1..).zip(homework.questions(None)).map(pattern).collect::<Result<_, Message>>()?;
        Ok(homework)
    }

    /// With no ticket, they are as their author wrote them.
    fn questions(&self, ticket: Option<&Ticket>) -> impl Iterator<Item = Set<'_>> {
        self.original.questions().enumerate().filter_map(move |(index, cell)| {
            let pattern = self.patterns.get(index).and_then(Option::as_ref);
            Some(match pattern.zip(ticket).map(|(pattern, ticket)| pattern.variant(ticket)) {
                Some((ask, setup)) => Set { cell, ask, setup: Some(setup), is_varied: true },
                None => Set {
                    cell,
                    ask: cell.activity.question.as_ref()?.ask.clone(),
                    setup: cell.ground.as_ref().map(|ground| ground.setup.clone()),
                    is_varied: false,
                },
            })
        })
    }

    /// What the teacher should know before he hands it out.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        let remark = |(number, (set, pattern)): (usize, (Set, &Option<Pattern>))| {
            let cause = match pattern {
                None => set.ask.is_about_maze().then(|| msg!("homework-same-maze")),
                Some(pattern) => pattern.remark(),
            };
            Some(msg!("homework-question", number = number, cause = cause?))
        };
        (1..).zip(self.questions(None).zip(&self.patterns)).filter_map(remark).collect()
    }
}
