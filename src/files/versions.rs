//! A book's lesson or file has changed: what becomes of the work done in it.

use super::{Book, IN_BROWSER, NotebookFile};
use crate::notebook::{Document, History, Notebook, Ticket, Work};
use crate::text::{Message, is_same_name, msg};

/// Whose it is, unless it is the work of the student at the desk.
fn stranger<'a>(work: &'a Work, at_desk: &str) -> Option<&'a str> {
    work.student.as_deref().filter(|name| !is_same_name(name, at_desk))
}

impl Book {
    /// Takes today's edition of a lesson, unless he has answered a question that it has replaced.
    pub(super) fn update(&mut self) {
        let (own, Some(latest)) = (self.notebook(), &self.original) else { return };
        let is_stranded =
            |cell| own.attempt(cell).is_some() && !latest.document.asks_the_same_as(cell);
        if !own.work.edited && !own.document.questions().any(is_stranded) {
            let updated = own.rebased(latest.document.clone());
            self.note_drawings_lost_to(&updated);
            self.history.now = updated;
        }
    }

    fn note_drawings_lost_to(&mut self, next: &Notebook) {
        let drawn = self.history.now.work.worlds.iter();
        let lost = drawn.filter(|&(name, maze)| next.work.worlds.get(name) != Some(maze));
        self.covered.extend(lost.map(|(_, maze)| maze.clone()));
        self.is_saved &= self.covered.is_empty();
    }

    /// Whether a file is a new version of this notebook, and not another with the same file name.
    pub(super) fn is_continued_by(&self, file: &Notebook, at_desk: &str) -> bool {
        let (ours, theirs) = (self.notebook(), &*file.document);
        let is_one_student = match [&ours.work, &file.work].map(|work| stranger(work, at_desk)) {
            [Some(ours), Some(theirs)] => is_same_name(ours, theirs),
            [ours, theirs] => ours == theirs,
        };
        let versions = || [ours].into_iter().chain(&self.original).map(|each| &*each.document);
        let is_like = || versions().any(|own| own.differences_in(theirs).are_slight());
        let has_title = |own: &Document| own.title() == theirs.title();
        is_one_student
            && match [&*ours.document, theirs].map(Document::ticket) {
                [Some(a), Some(b)] => {
                    (a == b || [a, b].into_iter().any(Ticket::is_blank)) && is_like()
                }
                // On a disk it is the very same file, and its author may be rewriting it.
                [None, None] if !IN_BROWSER => true,
                [None, None] if ours.work.answers.is_empty() => versions().any(has_title),
                [None, None] => is_like(),
                _ => false,
            }
    }

    /// Takes what its file holds now. If that covers anything done here, a version with it is kept,
    /// and the notice says so.
    pub(super) fn follow(&mut self, file: NotebookFile, at_desk: &str) -> Option<Message> {
        let (ours, theirs) = (self.notebook().clone(), file.notebook);
        let is_own =
            stranger(&ours.work, at_desk).is_none() && self.is_continued_by(&theirs, at_desk);
        let earlier = self.original.replace(theirs.clone());
        self.is_original_saved &= earlier.as_ref() == Some(&theirs);
        self.seen = file.seen;
        let mut rebased = ours.rebased(theirs.document.clone());
        rebased.work.edited = false;
        if std::mem::replace(&mut self.stamp, file.stamp) == file.stamp {
            // Only a maze file that it names can have changed.
            if !ours.work.edited {
                self.note_drawings_lost_to(&rebased);
                self.history.now = rebased;
            }
            return None;
        }
        let (mut next, other) = match is_own {
            true => theirs.merged(&rebased, &theirs.without_work()),
            false => (theirs, None),
        };
        next.check_what_is_done();
        let covers = if is_own {
            self.note_drawings_lost_to(&next);
            self.apply(None, |notebook| *notebook = next);
            ours.work.edited || other.is_some()
        } else {
            // Undo must not bring one student's answers into another's notebook.
            (self.history, self.is_saved) = (History::new(next), false);
            self.turnover += 1;
            !ours.work.is_empty() && earlier.is_none_or(|earlier| earlier.work != ours.work)
        };
        self.set_aside.extend(covers.then_some(ours));
        covers.then(|| msg!("store-file-changed"))
    }
}
