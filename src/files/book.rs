//! One open notebook: where it came from, and its undo.

use std::path::PathBuf;
use strum::VariantArray;

use super::slot::Slot;
use super::{IN_BROWSER, Seen};
use crate::notebook::course::Lesson;
use crate::notebook::{History, Notebook};
use crate::text::{Lang, Message, msg};
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Builtin(Lesson),
    File(PathBuf),
}

impl Source {
    /// A browser cannot read a file again, so its copy is all that there will be after a reload.
    pub(super) fn is_fleeting(&self) -> bool {
        IN_BROWSER && matches!(self, Self::File(_))
    }

    /// The name of its saved file.
    pub fn key(&self) -> String {
        match self {
            Self::Builtin(lesson) => lesson.name.to_owned(),
            Self::File(path) => {
                format!("file-{:08x}", crc32fast::hash(path.to_string_lossy().as_bytes()))
            }
        }
    }
}

pub struct Book {
    pub source: Source,
    /// The files that it was read from, to be watched.
    pub seen: Seen,
    /// It goes up each time that other work takes the place of all of this.
    pub turnover: u32,
    pub(super) history: History,
    /// Its lesson or its file, as last read. A browser's copy in format 1 may have none.
    pub(super) original: Option<Notebook>,
    /// The checksum of that file.
    pub(super) stamp: u32,
    pub(super) slot: Slot,
    /// What was last read from the slot, or written to it.
    pub(super) stored: Notebook,
    pub(super) is_saved: bool,
    pub(super) is_original_saved: bool,
    /// The versions that have been covered, and have yet to be kept.
    pub(super) set_aside: Vec<Notebook>,
    /// The mazes drawn here that a new version of the lesson has replaced.
    pub(super) covered: Vec<World>,
}

impl Book {
    pub fn notebook(&self) -> &Notebook {
        &self.history.now
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Its heading, or else its file's name, after the name of the student whose it is.
    pub fn title(&self) -> String {
        let title = self.notebook().document.title().unwrap_or_else(|| self.stem());
        let ticket = self.notebook().document.ticket();
        let owner = ticket.map(|own| match (&*own.name, &*own.number) {
            ("", "") => self.stem(),
            _ => own.label(),
        });
        match self.notebook().work.student.clone().or(owner) {
            Some(student) => format!("{student} · {title}"),
            None => title,
        }
    }

    /// What a file made from it is called.
    pub(crate) fn stem(&self) -> String {
        match &self.source {
            Source::Builtin(lesson) => {
                // One that has been made into something else goes by its own title.
                let title = self.notebook().document.title();
                let is_own = |title: &String| {
                    Lang::VARIANTS
                        .iter()
                        .all(|&lang| lesson.notebook(lang).document.title().as_ref() != Some(title))
                };
                title
                    .filter(|title| self.notebook().work.edited && is_own(title))
                    .unwrap_or_else(|| lesson.name.to_owned())
            }
            Source::File(path) => {
                path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }

    /// One step of undo, or part of one while the topic stays the same.
    pub fn apply(&mut self, topic: Option<&str>, change: impl FnOnce(&mut Notebook)) {
        self.is_saved &= !self.history.apply(topic, change);
    }

    pub(crate) fn settle(&mut self) {
        self.history.settle();
    }

    pub fn undo(&mut self, lang: Lang) {
        self.travel(History::undo, lang);
    }

    pub fn redo(&mut self, lang: Lang) {
        self.travel(History::redo, lang);
    }

    fn travel(&mut self, way: fn(&mut History), lang: Lang) {
        way(&mut self.history);
        self.history.now.translate(lang);
        self.is_saved = false;
    }

    /// Goes back to the lesson as its author wrote it, with no work. It can be undone.
    pub fn reset(&mut self, lang: Lang) -> Result<(), Message> {
        let mut fresh = self.original.as_ref().ok_or(msg!("reset-needs-file"))?.without_work();
        fresh.translate(lang);
        self.apply(None, |notebook| *notebook = fresh);
        Ok(())
    }
}
