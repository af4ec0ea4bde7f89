//! One student's notebooks: the course, free play, and the files that he has opened.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::student::OpenedFile;
use super::{
    Book, Comfort, IN_BROWSER, Source, Student, read, read_notebook, receive, recent, write,
};
use crate::compare::Setup;

use crate::maze::{Maze, builtin};
use crate::notebook::Notebook;
use crate::notebook::course::{self, Lesson};
use crate::text::{Lang, Message, msg};

pub struct Desk {
    /// Without one, nothing is saved.
    pub(super) home: Option<PathBuf>,
    student: Student,
    lang: Lang,
    books: Vec<Book>,
    current: usize,
    /// What the student has yet to be told.
    pub notices: Vec<Message>,
}

impl Desk {
    pub fn new(home: Option<PathBuf>, mut student: Student, lang: Lang) -> Self {
        let mut notices = std::mem::take(&mut student.notices);
        let folder = home.as_ref().and_then(|home| student.folder(home));
        let open = |lesson| {
            Book::open(
                Source::Builtin(lesson),
                lesson.notebook(lang),
                folder.as_deref(),
                &mut notices,
            )
        };
        let books = course::all().map(open).collect();
        let record = student.record.clone();
        let mut desk = Self { home, student, lang, books, current: 0, notices };
        for file in record.files.iter().filter(|file| file.is_listed) {
            let path = PathBuf::from(&file.path);
            if desk.open(&path).is_err() {
                let copy = folder.as_ref().and_then(|folder| {
                    Book::open_copy(Source::File(path), folder, &mut desk.notices)
                });
                desk.books.extend(copy.map(|mut copy| {
                    copy.stamp = file.stamp;
                    copy
                }));
            }
        }
        desk.translate();
        desk.keep_covered();
        desk.current =
            desk.books.iter().position(|book| book.source.key() == record.notebook).unwrap_or(0);
        desk.student.record.notebook = record.notebook;
        desk.student.record.place = record.place;
        desk
    }

    pub fn student(&self) -> &Student {
        &self.student
    }

    /// All who have saved work on this computer.
    pub fn students(&self) -> Vec<Student> {
        self.home.as_deref().map(Student::all).unwrap_or_default()
    }

    /// The desk of another student. It fails, and nothing changes, if this one's cannot be saved.
    pub fn hand_over(&mut self, student: Student) -> Result<(), Message> {
        self.save()?;
        *self = Self::new(self.home.clone(), student, self.lang);
        Ok(())
    }

    pub(crate) fn rename(&mut self, name: &str) {
        name.trim().clone_into(&mut self.student.record.name);
    }

    pub(crate) fn books(&self) -> &[Book] {
        &self.books
    }

    pub fn book(&self) -> &Book {
        &self.books[self.current]
    }

    pub fn book_mut(&mut self) -> &mut Book {
        &mut self.books[self.current]
    }

    pub(crate) fn turn_to(&mut self, source: &Source) {
        if let Some(index) = self.books.iter().position(|book| book.source == *source) {
            self.current = index;
        }
    }

    /// Puts a maze on a page of free play, and turns to it. One drawn there is kept among the recent.
    pub(crate) fn show_maze(&mut self, page: Lesson, maze: &Arc<Maze>) {
        self.turn_to(&Source::Builtin(page));
        let notebook = self.book().notebook().clone();
        let Some((cell, setup)) =
            notebook.document.cells().find_map(|cell| Some((cell, notebook.setup(cell)?)))
        else {
            return;
        };
        if !notebook.work.mazes.is_empty() && setup.maze != *maze {
            self.remember(&setup.maze);
        }
        self.book_mut()
            .apply(None, |notebook| notebook.change(cell, &Setup { maze: maze.clone(), ..setup }));
    }

    pub fn remember(&mut self, maze: &Maze) {
        if builtin::all().all(|builtin| builtin.maze() != *maze) {
            let folder = self
                .home
                .as_ref()
                .ok_or(msg!("store-no-home"))
                .and_then(|home| self.student.save(home));
            let failure = folder.and_then(|folder| recent::add(&folder, maze)).err();
            self.notices.extend(failure.map(|cause| msg!("store-not-remembered", cause = cause)));
        }
    }

    fn keep_covered(&mut self) {
        let covered: Vec<_> =
            self.books.iter_mut().flat_map(|book| std::mem::take(&mut book.covered)).collect();
        covered.iter().for_each(|maze| self.remember(maze));
        self.notices.extend(covered.first().map(|_| msg!("store-maze-changed")));
    }

    pub(crate) fn recent_mazes(&self) -> Vec<Arc<Maze>> {
        self.folder().map(|folder| recent::list(&folder)).unwrap_or_default()
    }

    /// The block that he was last reading, if it was in the notebook on show.
    pub fn place(&self) -> usize {
        let record = &self.student.record;
        if record.notebook == self.book().source.key() { record.place } else { 0 }
    }

    pub fn set_place(&mut self, place: usize) {
        self.student.record.notebook = self.book().source.key();
        self.student.record.place = place;
    }

    pub(crate) fn set_comfort(&mut self, comfort: Comfort) {
        self.student.record.comfort = comfort;
    }

    pub fn speak(&mut self, lang: Lang) {
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.translate();
        }
    }

    fn translate(&mut self) {
        self.books.iter_mut().for_each(|book| book.history.now.translate(self.lang));
    }

    fn folder(&self) -> Option<PathBuf> {
        self.student.folder(self.home.as_ref()?)
    }

    /// Shows a file, with the work that he has done in it. One that is open is read again.
    pub fn open(&mut self, path: &Path) -> Result<(), Message> {
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        let mut file = read_notebook(&path)?;
        let path = if IN_BROWSER { self.own_name(&path, &file.notebook)? } else { path };
        self.notices.append(&mut file.warnings);
        // What the new version covers must be on disk first. A failure is told at the next try.
        let _ = self.save();
        let (source, folder) = (Source::File(path.clone()), self.folder());
        if !self.books.iter().any(|book| book.source == source) {
            let mut book = Book::open(
                source.clone(),
                file.notebook.clone(),
                folder.as_deref(),
                &mut self.notices,
            );
            book.stamp = self.record_of(&path, file.stamp).stamp;
            self.books.push(book);
        }
        self.turn_to(&source);
        let stamp = file.stamp;
        let kept = self.book_mut().follow(file, folder.as_deref());
        self.notices.extend(kept);
        self.keep_covered();
        let record = self.record_of(&path, stamp);
        (record.stamp, record.is_listed) = (stamp, true);
        self.translate();
        Ok(())
    }

    /// A browser knows a file only by its name. One with another title gets a number after it.
    fn own_name(&self, path: &Path, notebook: &Notebook) -> Result<PathBuf, Message> {
        let fits = |path: &PathBuf| {
            let source = Source::File(path.clone());
            let copy = self
                .folder()
                .and_then(|folder| Book::open_copy(source.clone(), &folder, &mut Vec::new()));
            let known = self.books.iter().find(|book| book.source == source).or(copy.as_ref());
            known.is_none_or(|book| book.notebook().document.title() == notebook.document.title())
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

    /// Saves the notebook on show as a file of the user's choosing.
    pub(crate) fn save_as(&mut self, path: &Path) -> Result<(), Message> {
        let mut notebook = self.book().notebook().clone();
        if notebook.work.student.is_none() && !notebook.work.answers.is_empty() {
            notebook.work.student =
                Some(self.student.name().to_owned()).filter(|name| !name.is_empty());
        }
        write(path, &notebook.write()?)?;
        if std::path::absolute(path).is_ok_and(|path| self.book().source == Source::File(path)) {
            // Its own file now holds every edit, so reading it again covers nothing.
            self.book_mut().history.now.work.edited = false;
            self.book_mut().is_saved = false;
        }
        Ok(())
    }

    /// Saves the notebook on show for the teacher, under the student's name.
    pub fn hand_in(&mut self, path: &Path, name: &str) -> Result<(), Message> {
        let mut notebook = self.book().notebook().clone();
        notebook.work.student = Some(name.trim().to_owned());
        write(path, &notebook.write_hand_in()?)?;
        if self.student.name().is_empty() {
            self.rename(name);
        }
        Ok(())
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.books.iter().any(Book::needs_saving)
    }

    /// Someone who has only looked around, and given no name, leaves nothing behind.
    pub(crate) fn needs_saving(&self) -> bool {
        let is_known = self.student.has_folder() || !self.student.name().is_empty();
        self.has_unsaved_work() || (is_known && !self.student.is_saved())
    }

    pub fn save(&mut self) -> Result<(), Message> {
        if !self.needs_saving() {
            return Ok(());
        }
        let folder = self.student.save(self.home.as_ref().ok_or(msg!("store-no-home"))?)?;
        // One that fails must not stop the others.
        let saved =
            self.books.iter_mut().filter(|book| book.needs_saving()).map(|book| book.save(&folder));
        let results: Vec<_> = saved.collect();
        self.notices.extend(results.iter().flatten().flatten().cloned());
        results.into_iter().try_for_each(|result| result.map(drop))
    }
}
