//! Loading and saving a book, while other windows may be doing the same.

use std::path::{Path, PathBuf};

use super::slot::Slot;
use super::{Book, Seen, Source, kept, read, store};
use crate::notebook::{History, Notebook};
use crate::text::{Lang, Message, msg};

pub(super) fn original_path(source: &Source, folder: &Path) -> PathBuf {
    folder.join(format!("{}.original.md", source.key()))
}

impl Book {
    /// As it was saved in `folder`, or else `fresh`. Nothing if there is neither.
    pub(super) fn load(
        source: Source,
        fresh: Option<Notebook>,
        folder: Option<&Path>,
        notices: &mut Vec<Message>,
    ) -> Option<Self> {
        let mut slot = Slot::new(source.key(), "md");
        let saved = folder.and_then(|folder| slot.load(folder, Notebook::read_saved, notices));
        let earlier =
            |folder| Notebook::read_saved(&read(&original_path(&source, folder)).ok()?).ok();
        let original = match (&source, &saved) {
            (Source::File(_), Some(saved)) => folder
                .and_then(earlier)
                .or_else(|| (!saved.work.edited).then(|| saved.without_work())),
            _ => fresh.clone(),
        };
        let stored = saved.or(fresh)?;
        let mut notebook = stored.clone();
        notebook.check_what_is_done();
        Some(Self {
            is_saved: slot.is_used() || !source.is_fleeting(),
            is_original_saved: matches!(source, Source::Builtin(_)),
            source,
            seen: Seen::default(),
            turnover: 0,
            history: History::new(notebook),
            original,
            stamp: 0,
            slot,
            stored,
            set_aside: Vec::new(),
            covered: Vec::new(),
        })
    }

    /// A notebook that was only read leaves no file behind.
    pub(super) fn needs_saving(&self) -> bool {
        let is_worth_it =
            self.slot.is_used() || self.source.is_fleeting() || !self.notebook().work.is_empty();
        !self.set_aside.is_empty() || (!self.is_saved && is_worth_it)
    }

    /// Takes in what another window has saved.
    pub(super) fn refresh(&mut self, folder: &Path, lang: Lang, notices: &mut Vec<Message>) {
        let was_used = self.slot.is_used();
        let Some(mut theirs) = self.slot.news(folder, Notebook::read_saved, notices) else {
            if was_used && !self.slot.is_used() {
                self.doubt();
            }
            return;
        };
        let mut base = std::mem::replace(&mut self.stored, theirs.clone());
        [&mut theirs, &mut base].into_iter().for_each(|each| each.translate(lang));
        if let (_, Some(other)) = self.notebook().merged(&theirs, &base) {
            notices.push(msg!("store-other-window", title = self.title()));
            self.set_aside.push(other);
        }
        self.history.change_all(|notebook| notebook.merged(&theirs, &base).0);
        self.is_saved = self.notebook().is_same_as(&theirs);
    }

    /// For when the slot may not hold what was last written to it. Nothing that is missing there
    /// will then be taken to have been deleted.
    pub(super) fn doubt(&mut self) {
        (self.stored, self.is_saved) = (self.stored.without_work(), false);
    }

    pub(super) fn save(
        &mut self,
        folder: &Path,
        lang: Lang,
        notices: &mut Vec<Message>,
    ) -> Result<(), Message> {
        self.refresh(folder, lang, notices);
        while let Some(version) = self.set_aside.last() {
            kept::keep(folder, &self.source, version)?;
            self.set_aside.pop();
        }
        if let Some(original) = self.original.as_ref().filter(|_| !self.is_original_saved) {
            store(&original_path(&self.source, folder), &original.write()?)?;
            self.is_original_saved = true;
        }
        if !self.is_saved {
            let text = self.notebook().write()?;
            self.slot.save(folder, &text)?;
            (self.is_saved, self.stored) = (true, self.notebook().clone());
        }
        Ok(())
    }
}
