//! Marking one returned file. Only its ticket, its author's name and its answers are read.

use super::{Homework, Set};
use crate::mistake::Mistake;
use crate::notebook::{Notebook, Ticket};
use crate::question::{Answer, Verdict};
use crate::text::{Message, list, msg};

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
    pub note: Option<Message>,
}

fn mark(set: &Set, answer: Option<&Answer>) -> Mark {
    let (Some(answer), Ok(task)) = (answer, set.ask.set(set.setup.as_ref())) else {
        return Mark::Blank;
    };
    match (task.mark(answer), answer) {
        (Verdict::Right(_), _) => Mark::Right,
        (_, Answer::Text(_) | Answer::Code(_)) if !task.is_complete(answer) => Mark::Blank,
        (_, Answer::Search(cells) | Answer::Changes(cells)) if cells.is_empty() => Mark::Blank,
        (Verdict::Unmarked, _) => Mark::ToRead(answer.in_words().to_string()),
        _ => Mark::Wrong(task.mistakes(answer)),
    }
}

/// What comes before the answers, which may still tell whose a damaged file is.
fn head_of(bytes: &[u8]) -> Option<Notebook> {
    let text = String::from_utf8_lossy(bytes).replace(['\0', char::REPLACEMENT_CHARACTER], "");
    Notebook::read_alone(text.split("\n[work").next()?.as_bytes()).ok()
}

fn read(bytes: &[u8]) -> Result<Notebook, Message> {
    let notebook = Notebook::read_alone(bytes)?;
    let text = String::from_utf8_lossy(bytes);
    let is_cut = text.rsplit_once("\n[work").is_some_and(|(_, work)| !work.contains("```"));
    if is_cut { Err(msg!("notebook-cut-short")) } else { Ok(notebook) }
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
        let marked = whole.and_then(|notebook| self.marks_of(&notebook, ticket.as_ref()));
        let note = marked.as_ref().ok().and_then(|(_, note)| note.clone());
        Marked {
            file,
            ticket,
            signed: signed.chars().take(crate::notebook::LONGEST_NAME).collect(),
            marks: marked.map(|(marks, _)| marks),
            note,
        }
    }

    fn marks_of(
        &self,
        notebook: &Notebook,
        ticket: Option<&Ticket>,
    ) -> Result<(Vec<Mark>, Option<Message>), Message> {
        let answer = |id: &str| notebook.work.answers.get(id).map(|attempt| &attempt.answer);
        let ids = || self.original.questions().map(|cell| cell.id.as_str());
        if ids().all(|id| answer(id).is_none()) {
            return match ids().filter(|id| notebook.document.cell(id).is_none()).count() {
                0 if notebook.document.ticket().is_some_and(Ticket::is_blank) => {
                    Err(msg!("mark-no-number"))
                }
                0 => Ok((vec![Mark::Blank; self.patterns.len()], Some(msg!("mark-no-answers")))),
                _ if ticket.is_some() && notebook.work.answers.is_empty() => {
                    Err(msg!("notebook-cut-short"))
                }
                _ => Err(msg!("mark-not-this")),
            };
        }
        let (mut marks, mut altered) = (Vec::new(), Vec::new());
        for (number, set) in (1..).zip(self.questions(ticket)) {
            let own = notebook.document.cell(&set.cell.id).and_then(|cell| notebook.setup(cell));
            let is_altered = set.ask.is_about_maze()
                && own.map(|setup| setup.maze)
                    != set.setup.as_ref().map(|setup| setup.maze.clone());
            altered
                .extend((is_altered && answer(&set.cell.id).is_some()).then_some::<usize>(number));
            marks.push(mark(&set, answer(&set.cell.id)));
        }
        Ok((marks, (!altered.is_empty()).then(|| msg!("mark-other-maze", numbers = list(altered)))))
    }
}
