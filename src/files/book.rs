//! One open notebook: where it came from, its undo, and the file that it saves itself to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::slot::Slot;
use super::{IN_BROWSER, NotebookFile, Seen, read_notebook};
use crate::maze::Maze;
use crate::notebook::course::Lesson;
use crate::notebook::{History, Notebook, Work};
use crate::text::{Lang, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Builtin(Lesson),
    File(PathBuf),
}

impl Source {
    /// A browser cannot read a file again, so its copy is all that there will be after a reload.
    fn is_fleeting(&self) -> bool {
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
    pub(super) history: History,
    pub(super) is_saved: bool,
    pub(super) stamp: u32,
    slot: Slot,
    /// The work that was last read from the slot, or written to it.
    stored: Work,
    /// The mazes drawn here that a new version of the lesson has replaced.
    pub(super) covered: Vec<Arc<Maze>>,
}

fn drawings_lost(before: &Work, after: &Work) -> Vec<Arc<Maze>> {
    let lost = before.mazes.iter().filter(|&(name, maze)| after.mazes.get(name) != Some(maze));
    lost.map(|(_, maze)| maze.clone()).collect()
}

impl Book {
    /// With the work saved in `folder`. Unless it was edited here, the document is the latest.
    pub(super) fn open(
        source: Source,
        mut latest: Notebook,
        folder: Option<&Path>,
        notices: &mut Vec<Message>,
    ) -> Self {
        let mut slot = Slot::new(source.key(), "md");
        latest.work.edited = false;
        let saved = folder.and_then(|folder| slot.load(folder, Notebook::read_saved, notices));
        let notebook = match &saved {
            Some(saved) if saved.work.edited => saved.clone(),
            Some(saved) => saved.rebased(latest.document),
            None => latest,
        };
        let covered =
            saved.map(|saved| drawings_lost(&saved.work, &notebook.work)).unwrap_or_default();
        Self {
            is_saved: covered.is_empty() && (slot.is_used() || !source.is_fleeting()),
            covered,
            source,
            seen: Seen::default(),
            stored: notebook.work.clone(),
            history: History::new(notebook),
            stamp: 0,
            slot,
        }
    }

    /// For a file that can no longer be read: its saved copy, if there is one.
    pub(super) fn open_copy(
        source: Source,
        folder: &Path,
        notices: &mut Vec<Message>,
    ) -> Option<Self> {
        let copy = Slot::new(source.key(), "md").load(folder, Notebook::read_saved, notices)?;
        Some(Self::open(source, copy, Some(folder), &mut Vec::new()))
    }

    pub fn notebook(&self) -> &Notebook {
        &self.history.now
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Its heading, or else its file's name, after the name of the student who handed it in.
    pub fn title(&self) -> String {
        let title = self.notebook().document.title().unwrap_or_else(|| self.stem());
        match &self.notebook().work.student {
            Some(student) => format!("{student} · {title}"),
            None => title,
        }
    }

    /// What a file made from it is called.
    pub(crate) fn stem(&self) -> String {
        match &self.source {
            Source::Builtin(lesson) => lesson.name.to_owned(),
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
        let mut fresh = match &self.source {
            Source::Builtin(lesson) => lesson.notebook(lang),
            Source::File(_) if IN_BROWSER && !self.notebook().work.edited => {
                self.notebook().clone()
            }
            Source::File(path) => read_notebook(path)?.notebook,
        };
        fresh.work = Work { lesson: fresh.work.lesson, ..Work::default() };
        fresh.translate(lang);
        self.apply(None, |notebook| *notebook = fresh);
        Ok(())
    }

    /// Takes a new version of its file, and keeps the work done here. If that would cover an edit
    /// or an answer made here, the saved copy is left as it is, and the notice says where.
    pub(super) fn follow(&mut self, file: NotebookFile, folder: Option<&Path>) -> Option<Message> {
        let before = self.notebook().work.clone();
        let notice = self.take_version(file, folder);
        let lost = drawings_lost(&before, &self.notebook().work);
        self.is_saved &= lost.is_empty();
        self.covered.extend(lost);
        notice
    }

    fn take_version(&mut self, file: NotebookFile, folder: Option<&Path>) -> Option<Message> {
        let (theirs, ours) = (file.notebook.work, &self.history.now.work);
        self.seen = file.seen;
        if std::mem::replace(&mut self.stamp, file.stamp) == file.stamp {
            if !ours.edited {
                self.history.now = self.history.now.rebased(file.notebook.document);
            }
            return None;
        }
        let is_covered = |(id, attempt)| ours.answers.get(id).is_some_and(|our| our != attempt);
        let covers = ours.edited || theirs.answers.iter().any(is_covered);
        let kept = folder.filter(|_| covers && self.slot.is_used()).map(|folder| {
            let path = self.slot.path(folder);
            self.slot.move_on(folder);
            msg!("store-file-changed", name = path.display().to_string())
        });
        self.apply(None, |notebook| {
            *notebook = notebook.rebased(file.notebook.document);
            let work = &mut notebook.work;
            (work.student, work.lesson, work.edited) = (theirs.student, theirs.lesson, false);
            work.answers.extend(theirs.answers);
            work.settings.extend(theirs.settings);
            work.mazes.extend(theirs.mazes);
        });
        kept
    }

    /// A notebook that was only read leaves no file behind.
    pub(super) fn needs_saving(&self) -> bool {
        !self.is_saved
            && (self.slot.is_used()
                || self.source.is_fleeting()
                || !self.notebook().work.is_empty())
    }

    pub(super) fn save(&mut self, folder: &Path) -> Result<Option<Message>, Message> {
        self.slot.absorb(folder, |bytes| {
            let theirs = Notebook::read_saved(bytes).ok().map(|theirs| theirs.work);
            let merged = theirs
                .as_ref()
                .and_then(|theirs| self.history.now.work.merged(theirs, &self.stored));
            let Some((merged, theirs)) = merged.zip(theirs) else { return false };
            self.history.apply(None, |notebook| notebook.work = merged);
            self.stored = theirs;
            true
        });
        let left_alone = self.slot.save(folder, &self.notebook().write()?)?;
        (self.is_saved, self.stored) = (true, self.notebook().work.clone());
        Ok(left_alone.map(|path| msg!("store-other-window", name = path.display().to_string())))
    }
}
