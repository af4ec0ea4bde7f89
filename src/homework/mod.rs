//! Homework with no server. A student's mazes follow from his ticket and the teacher's notebook,
//! so they can be made again for marking, and nothing else in his file need be believed.

mod copy;
mod feedback;
mod hand_in;
pub mod list;
mod marks;
mod owner;
mod paper_board;
mod report;
mod review;
mod scores;
mod variant;
mod worksheet;

pub use hand_in::{HandIn, Mark, Marked};
pub use list::{ListFile, Roster};
pub use marks::{Marks, Row, Status};
pub use review::{Review, Said};
pub use scores::{Score, Scores, stamp};
pub use worksheet::{Paper, Side};

use std::cell::OnceCell;
use std::sync::Arc;

use crate::notebook::{Cell, Docket, Document, Notebook, Ticket};
use crate::question::Ask;
use crate::setup::Setup;
use crate::text::{Message, msg};
use variant::Pattern;

/// Far more than one sitting, and it bounds the work of marking.
const MOST_QUESTIONS: usize = 100;

/// How mazes are made and answers are marked. Whatever would change a maze or a mark needs a new
/// version, and each old one must go on as it did.
///
/// From version 2, students' variants are made to differ in their answers.
const VERSION: usize = 2;

pub struct Homework {
    original: Arc<Document>,
    /// What each copy says of itself, but for its ticket.
    docket: Docket,
    /// For each question, unless it is the same for all.
    patterns: Arc<[Option<Pattern>]>,
    /// What else it may have been set from. Each is made ready only when a hand-in calls for it.
    other_editions: Vec<(Arc<Document>, OnceCell<Option<Self>>)>,
    /// The same homework as version 1 set it.
    first_version: OnceCell<Box<Self>>,
}

impl Docket {
    fn check_version(&self) -> Result<(), Message> {
        if self.version > Some(VERSION) { Err(msg!("homework-newer")) } else { Ok(()) }
    }
}

/// A question as one student has it.
#[derive(Clone)]
struct Set<'a> {
    cell: &'a Cell,
    ask: Ask,
    setup: Option<Setup>,
    is_varied: bool,
}

impl Homework {
    /// From a teacher's notebook. His own work in it does not count.
    pub fn new(notebook: &Notebook) -> Result<Self, Message> {
        notebook.document.why_not_original().map_or(Ok(()), Err)?;
        let others = notebook.other_editions().into_iter().map(|other| (other, OnceCell::new()));
        Ok(Self {
            other_editions: others.collect(),
            ..Self::of(notebook.document.clone(), VERSION)?
        })
    }

    fn editions(&self) -> impl Iterator<Item = &Self> {
        let others = self.other_editions.iter().filter_map(|(document, ready)| {
            ready.get_or_init(|| Self::of(document.clone(), self.version()).ok()).as_ref()
        });
        [self].into_iter().chain(others)
    }

    fn version(&self) -> usize {
        self.docket.version.unwrap_or(1)
    }

    /// This homework, in the version that a hand-in was set in.
    fn as_set_in(&self, hand_in: &Notebook) -> &Self {
        let first = || {
            let others =
                self.other_editions.iter().map(|(other, _)| (other.clone(), OnceCell::new()));
            Box::new(Self {
                original: self.original.clone(),
                docket: Docket { version: Some(1), ..self.docket.clone() },
                patterns: self.patterns.clone(),
                other_editions: others.collect(),
                first_version: OnceCell::new(),
            })
        };
        let is_first =
            hand_in.document.docket().is_some_and(|docket| docket.version.unwrap_or(1) == 1);
        if is_first { self.first_version.get_or_init(first) } else { self }
    }

    fn of(original: Arc<Document>, version: usize) -> Result<Self, Message> {
        if let Some(fault) = original.blocks.iter().find_map(|block| block.faults.first()) {
            return Err(msg!("notebook-copy-faulty", fault = fault.message.clone()));
        }
        match original.questions().count() {
            0 => return Err(msg!("homework-no-questions")),
            1..=MOST_QUESTIONS => {}
            _ => return Err(msg!("homework-many-questions", limit = MOST_QUESTIONS)),
        }
        // The file for everyone has one already, and passes it on.
        let docket = original.docket().cloned().unwrap_or_else(|| Docket {
            version: Some(version),
            identity: Some(original.identity()),
            ..Docket::default()
        });
        docket.check_version()?;
        let mut homework = Self {
            original,
            docket,
            patterns: Arc::new([]),
            other_editions: Vec::new(),
            first_version: OnceCell::new(),
        };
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
            Some(
                match pattern
                    .zip(ticket)
                    .map(|(pattern, ticket)| pattern.variant(ticket, self.version()))
                {
                    Some((ask, setup)) => Set { cell, ask, setup: Some(setup), is_varied: true },
                    None => Set {
                        cell,
                        ask: cell.activity.question.as_ref()?.ask.clone(),
                        setup: cell.ground.as_ref().map(|ground| ground.setup.clone()),
                        is_varied: false,
                    },
                },
            )
        })
    }

    /// What the teacher should know before he hands it out.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        let remark = |(number, (set, pattern)): (usize, (Set, &Option<Pattern>))| {
            let cause = match pattern {
                None => Vec::from_iter(set.ask.is_about_maze().then(|| msg!("homework-same-maze"))),
                Some(pattern) => pattern.remarks(),
            };
            let worded = move |cause| match &set.setup {
                Some(setup) => setup.world.worded(cause),
                None => cause,
            };
            cause
                .into_iter()
                .map(worded)
                .map(move |cause| msg!("homework-question", number = number, cause = cause))
        };
        (1..).zip(self.questions(None).zip(self.patterns.iter())).flat_map(remark).collect()
    }
}
