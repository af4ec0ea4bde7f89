//! The files that a student has opened at his desk.

use std::path::{Path, PathBuf};

use super::student::OpenedFile;
use super::{Book, Desk, IN_BROWSER, Source, read, read_notebook, receive};
use crate::notebook::Notebook;
use crate::text::Message;

impl Desk {
    /// Shows a file, with the work that he has done in it. One that is open is read again.
    pub fn open(&mut self, path: &Path) -> Result<(), Message> {
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        let mut file = read_notebook(&path)?;
        file.notebook.work.edited = false;
        let path = if IN_BROWSER { self.own_name(&path, &file.notebook)? } else { path };
        self.notices.append(&mut file.warnings);
        let (source, stamp) = (Source::File(path.clone()), file.stamp);
        if !self.books.iter().any(|book| book.source == source) {
            let earlier = self.record_of(&path, stamp).stamp;
            self.add(&path, Some(file.notebook.clone()), earlier);
        }
        self.turn_to(&source);
        let (folder, lang) = (self.folder(), self.lang());
        let book = &mut self.books[self.current];
        folder.iter().for_each(|folder| book.refresh(folder, lang, &mut self.notices));
        let kept = book.follow(file, self.student.name());
        self.notices.extend(kept);
        self.keep_covered();
        let record = self.record_of(&path, stamp);
        (record.stamp, record.is_listed) = (stamp, true);
        self.book_mut().history.now.translate(lang);
        Ok(())
    }

    /// One that can no longer be read comes from its saved copy, if there is one.
    pub(super) fn reopen(&mut self, file: &OpenedFile) {
        if self.open(Path::new(&file.path)).is_err() {
            self.add(Path::new(&file.path), None, file.stamp);
        }
    }

    fn add(&mut self, path: &Path, fresh: Option<Notebook>, stamp: u32) {
        let (source, folder) = (Source::File(path.to_owned()), self.folder());
        let book = Book::load(source, fresh, folder.as_deref(), &mut self.notices);
        self.books.extend(book.map(|book| Book { stamp, ..book }));
    }

    /// A browser knows a file only by its name. Another of the same name gets a number after it.
    fn own_name(&self, path: &Path, notebook: &Notebook) -> Result<PathBuf, Message> {
        let fits = |path: &PathBuf| {
            let source = Source::File(path.clone());
            let is_continued = |book: &Book| book.is_continued_by(notebook, self.student.name());
            let closed =
                || Book::load(source.clone(), None, self.folder().as_deref(), &mut Vec::new());
            let open = self.books.iter().find(|book| book.source == source);
            open.map_or_else(|| closed().is_none_or(|book| is_continued(&book)), is_continued)
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = (2..).map(|number| path.with_file_name(format!("{stem} ({number}).md")));
        let own = [path.to_owned()].into_iter().chain(numbered).find(fits).unwrap_or_default();
        if own == path { Ok(own) } else { receive(&own.to_string_lossy(), &read(path)?, None) }
    }

    fn record_of(&mut self, path: &Path, stamp: u32) -> &mut OpenedFile {
        let (files, path) = (&mut self.student.record.files, path.to_string_lossy().into_owned());
        let index = files.iter().position(|file| file.path == path).unwrap_or_else(|| {
            files.push(OpenedFile { path, stamp, is_listed: false });
            files.len() - 1
        });
        &mut files[index]
    }

    /// Reads the file on show again. If that fails, what is on show stays.
    pub fn reload(&mut self) {
        let Source::File(path) = self.book().source.clone() else { return };
        self.notices.clear();
        if let Err(cause) = self.open(&path) {
            self.notices.push(cause);
            self.book_mut().seen = self.book().seen.again();
        }
    }

    /// Takes a file off the list. Its work is back when it is opened again.
    pub fn close(&mut self) -> Result<(), Message> {
        if let Source::File(path) = self.book().source.clone() {
            self.save()?;
            self.record_of(&path, 0).is_listed = false;
            self.books.remove(self.current);
            self.current = 0;
        }
        Ok(())
    }
}
