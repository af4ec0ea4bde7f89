//! Marking one returned file. Its marks follow from its ticket and its answers alone.

use std::sync::Arc;

use super::{Homework, Set, stamp};
use crate::maze::Cost;
use crate::mistake::Mistake;
use crate::notebook::{Differences, Document, LONGEST_NAME, Notebook, Ticket, Work};
use crate::notebook::{decoded, ends_inside_a_cell};
use crate::question::{Answer, Attempt, Verdict};
use crate::text::{Message, excerpt, list, msg};

#[derive(Clone, PartialEq, Eq)]
pub struct HandIn {
    pub file: String,
    /// Or why it could not be read.
    pub bytes: Result<Vec<u8>, Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// With the wrong versions that fit it.
    Wrong(Vec<Mistake>),
    /// So many of its parts are right, of so many.
    Partly([usize; 2], Vec<Mistake>),
    Blank,
    /// His words, which only the teacher can mark.
    ToRead(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    pub file: String,
    pub ticket: Option<Ticket>,
    /// The name that he gave in handing it in.
    pub signed: String,
    /// One for each question, or why there are none.
    pub marks: Result<Vec<Mark>, Message>,
    pub notes: Vec<Message>,
    pub stamp: String,
    pub(super) work: Option<Arc<Answered>>,
}

/// What is needed to show his answers again.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Answered {
    /// The homework as it was set for him, with the answers that were marked.
    pub notebook: Notebook,
    /// What is wrong with each.
    pub faults: Vec<Option<Message>>,
}

fn mark(set: &Set, answer: Option<&Answer>) -> (Mark, Option<Message>) {
    let (Some(answer), Ok(task)) = (answer, set.ask.set(set.setup.as_ref())) else {
        return (Mark::Blank, None);
    };
    let verdict = task.mark(answer);
    let fault = match &verdict {
        Verdict::Wrong(why) | Verdict::Unfinished(why) => Some(why.clone()),
        Verdict::Right(_) | Verdict::Unmarked => None,
    };
    let mark = match (verdict, answer) {
        (Verdict::Right(_), _) => Mark::Right,
        (_, Answer::Text(_) | Answer::Code(_)) if !task.is_complete(answer) => Mark::Blank,
        _ if answer.is_empty() => Mark::Blank,
        (Verdict::Unmarked, _) => Mark::ToRead(answer.in_words().to_string()),
        _ => {
            // Homework that was set before there were part marks earns what it would have.
            let has_points = set
                .cell
                .activity
                .question
                .as_ref()
                .is_some_and(|question| question.points.is_some());
            match task.parts(answer) {
                parts
                    if parts[0] > 0
                        && (has_points
                            || matches!(answer, Answer::Typed { .. } | Answer::Nodes(_))) =>
                {
                    Mark::Partly(parts, task.mistakes(answer))
                }
                _ => Mark::Wrong(task.mistakes(answer)),
            }
        }
    };
    (mark, fault)
}

impl Mark {
    /// To a hundredth, of a question that is worth so much.
    pub fn earns(&self, points: Cost) -> Cost {
        match *self {
            Self::Right => points,
            Self::Partly([right, parts], _) => {
                Cost::near((100.0 * points.to_f64() * right as f64 / parts as f64).round() / 100.0)
            }
            _ => Cost::ZERO,
        }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::Wrong(fitting) | Self::Partly(_, fitting) = self { fitting } else { &[] }
    }
}

/// What comes before the answers, which may still tell whose a damaged file is.
fn head_of(bytes: &[u8]) -> Option<Notebook> {
    let text = decoded(bytes).0.replace(['\0', char::REPLACEMENT_CHARACTER], "");
    Notebook::read_alone(text.split("\n[work").next()?.as_bytes()).ok()
}

fn read(bytes: &[u8]) -> Result<Notebook, Message> {
    if ends_inside_a_cell(&decoded(bytes).0) {
        return Err(msg!("notebook-cut-short"));
    }
    Notebook::read_alone(bytes)
}

/// One edition of the homework, held against a hand-in.
struct Fit<'a> {
    sets: Vec<Set<'a>>,
    /// With those questions in it.
    document: Arc<Document>,
    differences: Differences,
    /// Whether the hand-in has an identity, and it is another.
    is_of_another: bool,
}

impl Homework {
    pub fn mark(&self, HandIn { file, bytes }: HandIn) -> Marked {
        let whole = bytes.as_ref().map_err(Message::clone).and_then(|bytes| read(bytes));
        let known = whole.clone().ok().or_else(|| head_of(bytes.as_ref().ok()?));
        let ticket = known
            .as_ref()
            .and_then(|notebook| notebook.document.ticket())
            .filter(|ticket| !ticket.is_blank())
            .cloned();
        let signed = known.and_then(|notebook| notebook.work.student).unwrap_or_default();
        let mut notes = Vec::new();
        let (marks, work) =
            match whole.and_then(|own| self.marks_of(&own, ticket.as_ref(), &mut notes)) {
                Ok((marks, work)) => (Ok(marks), Some(work.into())),
                Err(cause) => (Err(cause), None),
            };
        let stamp = stamp(bytes.as_deref().unwrap_or(file.as_bytes()));
        let signed = signed.chars().take(LONGEST_NAME).collect();
        Marked { file, ticket, signed, marks, notes, stamp, work }
    }

    fn fit(&self, notebook: &Notebook, ticket: Option<&Ticket>) -> Fit<'_> {
        let sets = Vec::from_iter(self.questions(ticket));
        let given = ticket.map(|ticket| self.document_of(ticket, sets.iter().cloned()));
        let document = given.unwrap_or_else(|| self.original.clone());
        let differences = document.differences_in(&notebook.document);
        let identity = notebook.document.docket().and_then(|docket| docket.identity.as_ref());
        let is_of_another = identity.is_some() && identity != self.docket.identity.as_ref();
        Fit { sets, document, differences, is_of_another }
    }

    fn best_fit(&self, notebook: &Notebook, ticket: Option<&Ticket>) -> Fit<'_> {
        let distance = |fit: &Fit| (fit.is_of_another, fit.differences.count());
        let (mut best, mut others) = (self.fit(notebook, ticket), self.editions().skip(1));
        while distance(&best) > (false, 0)
            && let Some(edition) = others.next()
        {
            best = std::cmp::min_by_key(best, edition.fit(notebook, ticket), distance);
        }
        best
    }

    /// Why a file with no answer to this homework gets no mark, if it does not.
    fn refusal_of_empty(&self, notebook: &Notebook, ticket: Option<&Ticket>) -> Option<Message> {
        let is_whole =
            self.original.questions().all(|cell| notebook.document.cell(&cell.id).is_some());
        match is_whole {
            true => notebook
                .document
                .ticket()
                .filter(|own| own.is_blank())
                .map(|_| msg!("mark-no-number")),
            false if ticket.is_some() && notebook.work.answers.is_empty() => {
                Some(msg!("notebook-cut-short"))
            }
            false => Some(msg!("mark-not-this")),
        }
    }

    fn marks_of(
        &self,
        notebook: &Notebook,
        ticket: Option<&Ticket>,
        notes: &mut Vec<Message>,
    ) -> Result<(Vec<Mark>, Answered), Message> {
        notebook.document.docket().map_or(Ok(()), |docket| docket.check_version())?;
        let attempt = |set: &Set| notebook.work.answers.get(&set.cell.id);
        let is_empty = self.questions(None).all(|set| attempt(&set).is_none());
        if is_empty && let Some(cause) = self.refusal_of_empty(notebook, ticket) {
            return Err(cause);
        }
        let fit = self.as_set_in(notebook).best_fit(notebook, ticket);
        let title = excerpt(&notebook.document.title().unwrap_or_default());
        if fit.is_of_another && !fit.differences.are_slight() {
            return Err(msg!("mark-other-homework", title = title));
        }
        notes.extend(is_empty.then(|| msg!("mark-no-answers")));
        notes.extend(fit.differences.title.then(|| msg!("mark-other-title", title = title)));
        notes.extend(fit.is_of_another.then(|| msg!("mark-original-changed")));
        let is_varied = self.patterns.iter().any(Option::is_some);
        notes.extend((ticket.is_none() && is_varied && !is_empty).then(Marked::as_it_is));

        let (mut marks, mut drawn, mut moved) = (Vec::new(), Vec::new(), Vec::new());
        let mut work = Work::default();
        for (number, mut set) in (1..).zip(fit.sets) {
            let attempt = attempt(&set);
            // In homework every question is graded, whatever it was in the original.
            let drawing =
                attempt.and_then(|own| set.cell.drawing_in(own)).filter(|_| ticket.is_none());
            if let Some((setup, maze)) = set.setup.as_mut().zip(drawing) {
                setup.world = maze.clone();
                drawn.push(number);
            } else if let Some((attempt, setup)) = attempt.zip(set.setup.as_ref())
                && set.ask.is_about_maze()
                && (fit.differences.moved.contains(&number)
                    || attempt.maze.is_some_and(|maze| maze != setup.world.fingerprint()))
            {
                moved.push(number);
            }
            marks.push(mark(&set, attempt.map(|attempt| &attempt.answer)));
            work.answers.extend(attempt.map(|own| {
                let marked =
                    Attempt { drawing: drawing.cloned(), ..Attempt::of(own.answer.clone()) };
                (set.cell.id.clone(), marked)
            }));
        }
        let numbers = |all: Vec<usize>| (!all.is_empty()).then(|| list(all));
        notes.extend(
            numbers(fit.differences.reworded).map(|all| msg!("mark-other-words", numbers = all)),
        );
        notes.extend(numbers(moved).map(|all| msg!("mark-other-maze", numbers = all)));
        notes.extend(numbers(drawn).map(|all| msg!("mark-own-maze", numbers = all)));
        let (marks, faults) = marks.into_iter().unzip();
        Ok((marks, Answered { notebook: Notebook { document: fit.document, work }, faults }))
    }
}

impl Marked {
    /// The note on a lesson that was given out as it is, or on homework that has lost its ticket.
    pub(super) fn as_it_is() -> Message {
        msg!("mark-no-ticket")
    }
}
