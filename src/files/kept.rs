//! Versions of a notebook that something else has covered. They stay beside its own file.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::saving::original_path;
use super::{Book, Desk, Source, read, store, system};
use crate::notebook::Notebook;
use crate::text::Message;

pub struct Kept {
    source: Source,
    /// That of the notebook which it is a version of.
    pub title: String,
    pub path: PathBuf,
    /// Or why it cannot be read.
    pub notebook: Result<Notebook, Message>,
    /// The numbers of the questions that it answers otherwise than the present version does.
    pub differs_in: Vec<usize>,
}

impl Kept {
    pub fn bytes(&self) -> Result<Vec<u8>, Message> {
        read(&self.path)
    }
}

/// Named by its contents, so that one version is kept once.
pub(super) fn keep(folder: &Path, source: &Source, version: &Notebook) -> Result<(), Message> {
    let text = version.write()?;
    let checksum = crc32fast::hash(text.as_bytes());
    store(&folder.join(format!("{}.kept-{checksum:08x}.md", source.key())), &text)
}

impl Desk {
    /// Every saved version of his notebooks that is not the one on show, the latest first.
    pub fn kept(&self) -> Vec<Kept> {
        let Some(folder) = self.folder() else { return Vec::new() };
        let mut files = system::list(&folder);
        files.sort_by_key(|entry| Reverse(entry.modified));
        let version = |entry: system::Entry| {
            let key = entry.name.strip_suffix(".md")?.split('.').next()?;
            let book = self.books().iter().find(|book| book.source.key() == key)?;
            let in_use = [book.slot.path(&folder), original_path(&book.source, &folder)];
            (!in_use.contains(&entry.path)).then(|| self.version_of(book, entry.path))?
        };
        files.into_iter().filter_map(version).collect()
    }

    fn version_of(&self, book: &Book, path: PathBuf) -> Option<Kept> {
        let (mut notebook, now) =
            (read(&path).and_then(|bytes| Notebook::read_saved(&bytes)), book.notebook());
        let mut differs_in = Vec::new();
        if let Ok(then) = &mut notebook {
            then.translate(self.lang());
            // Otherwise the next start would put today's text back in place of its own.
            then.work.edited |= !now.work.edited && !then.document.reads_as(&now.document);
            if then.is_same_as(now) {
                return None;
            }
            let given = |own: &Notebook, cell| {
                (own.attempt(cell).map(|it| it.answer.clone()), own.answer(cell).cloned())
            };
            let questions = (1..).zip(then.document.questions());
            let differing = questions.filter(|&(_, cell)| given(then, cell) != given(now, cell));
            differs_in.extend(differing.map(|(number, _)| number));
        }
        Some(Kept { source: book.source.clone(), title: book.title(), path, notebook, differs_in })
    }

    /// Turns to its notebook, and puts it in place of the present version, which is kept in turn.
    pub fn bring_back(&mut self, kept: &Kept) -> Result<(), Message> {
        let mut version = kept.notebook.clone()?;
        version.check_what_is_done();
        self.turn_to(&kept.source);
        let book = self.book_mut();
        book.set_aside.push(book.notebook().clone());
        book.apply(None, |notebook| *notebook = version);
        book.turnover += 1;
        Ok(())
    }
}
