//! Opening what is asked for, dropped or pasted.

use std::path::PathBuf;

use egui::{Event, Ui};

use super::code::Delayed;
use super::{App, is_free_play};
use crate::files::{self, Source};
use crate::game::city::CityMap;
use crate::game::pacman::PacMap;
use crate::mistake::read_cells;
use crate::notebook::Picture;
use crate::notebook::course::{self, Lesson};
use crate::notebook::{Cell, Link};
use crate::question::{Answer, Ask, Question, tidy_trace};
use crate::text::{Message, msg};
use crate::ui::dialog::{Dialog, Foreign};
use crate::world::{Opened, World};

/// What the window is asked to show.
pub enum Opening {
    Lesson(Lesson),
    Notebook(PathBuf),
    World(Opened),
    /// A maze to be shown as it was read, before it is opened.
    Foreign(Box<Foreign>),
    Link(Box<Link>),
    /// It could not be read, and this is why.
    Failed(Message),
}

impl Opening {
    /// Nothing if the text is not meant for a link.
    pub fn of_link(text: &str) -> Option<Self> {
        Some(Link::read(text)?.map_or_else(Self::Failed, |link| Self::Link(link.into())))
    }

    pub fn of_file(path: PathBuf) -> Result<Self, Message> {
        if files::is_notebook(&path) {
            return Ok(Self::Notebook(path));
        }
        if files::is_replay(&path) {
            return Ok(Self::Link(Link::to_replay(files::read_replay(&path)?)?.into()));
        }
        let is_search = || files::read_text(&path).is_ok_and(|text| text.contains("def search("));
        let read = files::read_world(&path).map(|opened| files::titled(opened, &path));
        if read.is_err() && is_search() {
            return Err(msg!("code-needs-cell"));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self::of_world(read, &name, &files::read(&path)?)
    }

    pub fn of_pasted(bytes: &[u8]) -> Result<Self, Message> {
        Self::of_world(Opened::read(bytes), "", bytes)
            .map_err(|cause| msg!("pasted-no-maze", cause = cause))
    }

    fn of_world(read: Result<Opened, Message>, name: &str, bytes: &[u8]) -> Result<Self, Message> {
        let may_be_a_maze = read.as_ref().ok().is_none_or(|opened| opened.world.is_maze());
        match may_be_a_maze.then(|| Foreign::of(name, bytes)).flatten() {
            Some(foreign) => Ok(Self::Foreign(foreign.into())),
            None => read.map(Self::World),
        }
    }
}

impl App {
    pub fn open(&mut self, opening: Opening) {
        if self.dialog.as_ref().is_some_and(Dialog::is_welcome) {
            self.waiting.push(opening);
            return;
        }
        (self.dialog, self.marking) = (None, None);
        self.stop_typing();
        match opening {
            Opening::Lesson(lesson) => self.desk.turn_to(&Source::Builtin(lesson)),
            Opening::Notebook(path)
                if !self.is_ready(
                    || files::read_notebook(&path),
                    || Delayed::Notebook(path.clone()),
                ) => {}
            Opening::Notebook(path) => {
                let failure = self.desk.open(&path).err();
                self.desk.notices.extend(failure);
            }
            Opening::World(opened) => self.open_world(opened),
            Opening::Foreign(foreign) => self.dialog = Some(Dialog::reading(*foreign)),
            Opening::Link(link) => self.open_link(&link),
            Opening::Failed(cause) => self.tell(cause),
        }
    }

    fn open_link(&mut self, link: &Link) {
        self.desk.notices.clear();
        match self.desk.follow(link) {
            Ok(cell) => {
                let (sheet, desk) = self.sheet();
                let document = &desk.book().notebook().document;
                sheet.arrive(document, cell, link.position.clone());
            }
            Err(cause) => self.tell(cause),
        }
    }

    /// In the editor if that is open and can take it, and otherwise on every page of free play that can.
    fn open_world(&mut self, Opened { world, warnings }: Opened) {
        self.desk.notices = warnings;
        if world.tiles().is_some() {
            self.show_world(course::SIDE_BY_SIDE, &world);
        } else if self.sheet().0.editor().is_some() {
            self.sheet().0.give_editor(world.clone());
        } else {
            let city = world
                .maze()
                .is_some_and(|maze| CityMap::check(maze).is_ok())
                .then_some(course::CITY);
            let pacman = world
                .maze()
                .is_some_and(|maze| PacMap::check(maze).is_ok())
                .then_some(course::PACMAN);
            let pages =
                city.into_iter().chain(pacman).chain([course::EDITOR, course::SIDE_BY_SIDE]);
            pages.for_each(|page| self.show_world(page, &world));
        }
        self.desk.remember(&world);
    }

    pub(super) fn show_world(&mut self, page: Lesson, world: &World) {
        self.desk.show_world(page, world);
        match page {
            course::EDITOR => {}
            course::SIDE_BY_SIDE => drop(self.sheets.remove(&self.desk.book().source.key())),
            // A game's own cell starts again, and keeps the earlier game.
            _ => self.sheet().0.go_to(0),
        }
    }

    /// Gives text to the question in view that takes a trace. Nothing if there is none, or if the
    /// text is rather something else that can be opened.
    fn take_trace(&mut self, text: &str, is_other: impl FnOnce() -> bool) -> Option<()> {
        let (sheet, desk) = self.sheet();
        let takes_trace = |cell: &Cell| {
            matches!(cell.activity.question, Some(Question { ask: Ask::Trace(_), .. }))
        };
        let cell = sheet.question_in_view(&desk.book().notebook().document, takes_trace)?;
        let tidied = tidy_trace(text, &desk.book().notebook().setup(&cell)?);
        if read_cells(text).is_err()
            && !tidied
                .as_ref()
                .is_ok_and(|text| text.lines().count() > 1 && read_cells(text).is_ok())
            && is_other()
        {
            return None;
        }
        desk.notices.clear();
        match tidied {
            Ok(text) => {
                desk.book_mut().apply(None, |notebook| notebook.give(&cell, Answer::Trace(text)))
            }
            Err(cause) => self.tell(cause),
        }
        Some(())
    }

    /// While a notebook is being edited, a picture is for its prose, and is not taken for a maze.
    fn takes_pictures(&mut self) -> bool {
        let is_lesson = self.dialog.is_none()
            && self.presentation.is_none()
            && !is_free_play(&self.desk.book().source);
        is_lesson && self.sheet().0.is_editing && self.sheet().0.editor().is_none()
    }

    fn add_picture(&mut self, picture: Result<Picture, Message>) {
        let (sheet, desk) = self.sheet();
        let (block, mut added) = (sheet.typing().unwrap_or(sheet.place(false)), Ok(()));
        match picture {
            Ok(picture) => desk
                .book_mut()
                .apply(None, |notebook| added = notebook.add_picture(block, &picture)),
            Err(cause) => added = Err(cause),
        }
        self.tell(added.err().unwrap_or(msg!("picture-added")));
    }

    /// Mazes that come with a lesson are taken to be its own, and are not opened as well.
    pub fn open_files(&mut self, mut paths: Vec<PathBuf>) {
        if paths.is_empty() || self.dialog.as_mut().is_some_and(|dialog| dialog.take_files(&paths))
        {
            return;
        }
        if let Some(page) = &mut self.marking {
            return page.take_files(&mut self.desk, &paths);
        }
        if paths.iter().all(|path| files::is_picture(path)) && self.takes_pictures() {
            return paths.iter().for_each(|path| self.add_picture(files::read_picture(path)));
        }
        if matches!(&paths[..], [path] if self.take_program(path).is_some()) {
            return;
        }
        let programs = paths.iter().filter(|path| files::language_of(path).is_some());
        let read = || Vec::from_iter(programs.map(|path| files::read_world(path)));
        if !self.is_ready(read, || Delayed::Files(paths.clone())) {
            return;
        }
        if let [path] = &paths[..]
            && let Ok(text) = files::read_text(path)
            && self.take_trace(&text, || Opening::of_file(path.clone()).is_ok()).is_some()
        {
            return;
        }
        if paths.iter().any(|path| files::is_notebook(path)) {
            paths.retain(|path| files::is_notebook(path));
        }
        let mut openings: Vec<_> = paths.into_iter().map(Opening::of_file).collect();
        // Failures last, because opening a maze clears the notices.
        openings.sort_by_key(Result::is_err);
        openings.into_iter().for_each(|opening| self.open(opening.unwrap_or_else(Opening::Failed)));
    }

    pub(super) fn open_dropped(&mut self, ui: &Ui) {
        self.open_files(ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        }));
    }

    /// It comes after the page, where a field or the editor may have taken what was pasted.
    pub(super) fn open_pasted(&mut self, ui: &Ui) {
        let image = ui.input(|input| {
            input.events.iter().find_map(|event| match event {
                Event::PasteImage(image) => Some(image.clone()),
                _ => None,
            })
        });
        if let Some(image) = image.filter(|_| self.takes_pictures()) {
            self.add_picture(Picture::of_pixels(
                image.width() as u32,
                image.height() as u32,
                rgba(&image),
            ));
            return ui.request_repaint();
        }
        let pasted = |bytes: &[u8]| Opening::of_pasted(bytes).unwrap_or_else(Opening::Failed);
        let read = |event: &Event| match event {
            Event::Paste(text) => Opening::of_link(text).or_else(|| Some(pasted(text.as_bytes()))),
            Event::PasteImage(image) => Some(pasted(&as_png(image)?)),
            _ => None,
        };
        if self.dialog.is_some() || self.marking.is_some() || ui.text_edit_focused() {
            return;
        }
        let Some((opening, event)) = ui.input(|input| {
            input.events.iter().find_map(|event| Some((read(event)?, event.clone())))
        }) else {
            return;
        };
        let is_other = || !matches!(opening, Opening::Failed(_));
        if !matches!(event, Event::Paste(text) if self.take_trace(&text, is_other).is_some()) {
            self.desk.notices.clear();
            self.open(opening);
        }
        ui.request_repaint();
    }
}

fn rgba(image: &egui::ColorImage) -> Vec<u8> {
    image.pixels.iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect()
}

fn as_png(image: &egui::ColorImage) -> Option<Vec<u8>> {
    let (mut png, [width, height]) =
        (std::io::Cursor::new(Vec::new()), image.size.map(|own| own as u32));
    image::RgbaImage::from_raw(width, height, rgba(image))?
        .write_to(&mut png, image::ImageFormat::Png)
        .ok()?;
    Some(png.into_inner())
}
