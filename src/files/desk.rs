//! One student's notebooks: the course, free play, and the files that he has opened.

use std::path::{Path, PathBuf};

use super::{Book, Comfort, Marking, Source, Student, recent, write};

use crate::notebook::Notebook;
use crate::notebook::course::{self, Lesson};
use crate::text::{Lang, Message, msg};
use crate::world::{Sample, World};

pub struct Desk {
    /// Without one, nothing is saved.
    pub(super) home: Option<PathBuf>,
    pub(super) student: Student,
    lang: Lang,
    pub(super) books: Vec<Book>,
    pub(super) current: usize,
    pub(super) markings: Vec<Marking>,
    /// Where he last saved a file.
    pub(crate) last_folder: Option<PathBuf>,
    /// What the student has yet to be told.
    pub notices: Vec<Message>,
}

impl Desk {
    pub fn new(home: Option<PathBuf>, mut student: Student, lang: Lang) -> Self {
        let mut notices = std::mem::take(&mut student.notices);
        let folder = home.as_ref().and_then(|home| student.folder(home));
        let open = |lesson: Lesson| {
            let (source, latest) = (Source::Builtin(lesson), Some(lesson.notebook(lang)));
            let mut book = Book::load(source, latest, folder.as_deref(), &mut notices)?;
            book.update();
            Some(book)
        };
        let books = course::all().filter_map(open).collect();
        let record = student.record.clone();
        let markings = folder.map(|folder| Marking::all(&folder, &mut notices)).unwrap_or_default();
        let mut desk =
            Self { home, student, lang, books, current: 0, markings, last_folder: None, notices };
        record.files.iter().filter(|file| file.is_listed).for_each(|file| desk.reopen(file));
        // Most are fresh from the course, and reading each again would slow every start.
        let is_fresh = |book: &Book| {
            let is_own = |latest: &Notebook| latest.document.reads_as(&book.notebook().document);
            matches!(book.source, Source::Builtin(_)) && book.original.as_ref().is_some_and(is_own)
        };
        for book in desk.books.iter_mut().filter(|book| !is_fresh(book)) {
            book.history.now.translate(lang);
        }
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

    pub fn books(&self) -> &[Book] {
        &self.books
    }

    pub fn book(&self) -> &Book {
        &self.books[self.current]
    }

    pub fn book_mut(&mut self) -> &mut Book {
        &mut self.books[self.current]
    }

    pub fn turn_to(&mut self, source: &Source) {
        if let Some(index) = self.books.iter().position(|book| book.source == *source) {
            self.current = index;
        }
    }

    /// Puts a maze or a graph on a page of free play, and turns to it. One drawn there is kept among the recent.
    pub(crate) fn show_world(&mut self, page: Lesson, world: &World) {
        self.turn_to(&Source::Builtin(page));
        let notebook = self.book().notebook().clone();
        let Some((cell, setup)) =
            notebook.document.cells().find_map(|cell| Some((cell, notebook.setup(cell)?)))
        else {
            return;
        };
        if !notebook.work.worlds.is_empty() && setup.world != *world {
            self.remember(&setup.world);
        }
        let moved = if page == course::SIDE_BY_SIDE {
            setup.opened_on(world.clone())
        } else {
            setup.moved_to(world.clone())
        };
        self.book_mut().apply(None, |notebook| notebook.change(cell, &moved));
    }

    pub fn remember(&mut self, world: &World) {
        if Sample::of(world).is_none() {
            let folder = self
                .home
                .as_ref()
                .ok_or(msg!("store-no-home"))
                .and_then(|home| self.student.save(home));
            let failure = folder.and_then(|folder| recent::add(&folder, world)).err();
            self.notices.extend(failure.map(|cause| msg!("store-not-remembered", cause = cause)));
        }
    }

    pub(super) fn keep_covered(&mut self) {
        let covered: Vec<_> =
            self.books.iter_mut().flat_map(|book| std::mem::take(&mut book.covered)).collect();
        covered.iter().for_each(|maze| self.remember(maze));
        self.notices.extend(covered.first().map(|_| msg!("store-maze-changed")));
    }

    pub(crate) fn recent_worlds(&self, most: usize) -> Vec<World> {
        self.folder().map(|folder| recent::list(&folder, most)).unwrap_or_default()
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

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn speak(&mut self, lang: Lang) {
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.translate();
        }
    }

    fn translate(&mut self) {
        self.books.iter_mut().for_each(|book| book.history.now.translate(self.lang));
    }

    pub(super) fn folder(&self) -> Option<PathBuf> {
        self.student.folder(self.home.as_ref()?)
    }

    /// Saves the notebook on show as a file of the user's choosing.
    pub(crate) fn save_as(&mut self, path: &Path) -> Result<(), Message> {
        self.refresh();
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

    /// Makes what is called done just what a teacher's marking will find.
    pub(crate) fn get_ready_to_hand_in(&mut self) {
        self.refresh();
        self.book_mut().apply(None, Notebook::check_code);
    }

    /// Saves the notebook on show for the teacher, under the student's name.
    pub fn hand_in(&mut self, path: &Path, name: &str) -> Result<(), Message> {
        self.get_ready_to_hand_in();
        let mut notebook = self.book().notebook().clone();
        notebook.work.student = Some(name.trim().to_owned());
        write(path, &notebook.write_hand_in()?)?;
        // A teacher who tries a student's copy must not have his classes filed under her name.
        if self.student.name().is_empty() && self.markings.iter().all(Marking::is_empty) {
            self.rename(name);
        }
        Ok(())
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.books.iter().any(Book::needs_saving) || self.markings.iter().any(Marking::needs_saving)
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
        let unsaved = self.books.iter_mut().filter(|book| book.needs_saving());
        // One that fails must not stop the others.
        let mut results =
            Vec::from_iter(unsaved.map(|book| book.save(&folder, self.lang, &mut self.notices)));
        let unsaved = self.markings.iter_mut().filter(|own| own.needs_saving());
        results.extend(unsaved.map(|own| own.save(&folder, &mut self.notices)));
        results.into_iter().collect()
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        if let Some(folder) = self.folder() {
            self.books
                .iter_mut()
                .for_each(|book| book.refresh(&folder, self.lang, &mut self.notices));
            self.markings.iter_mut().for_each(|own| own.refresh(&mut self.notices));
            let mut all = Marking::all(&folder, &mut Vec::new());
            all.retain(|other| !self.markings.iter().any(|own| own.name() == other.name()));
            self.markings.extend(all);
        }
    }

    /// The same, when one of them saved at the same instant as this one, and neither saw the other.
    pub fn reconcile(&mut self) {
        self.books.iter_mut().for_each(Book::doubt);
        self.markings.iter_mut().for_each(Marking::doubt);
        self.refresh();
    }
}
