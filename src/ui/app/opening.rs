//! Opening what is asked for, dropped or pasted.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Event, Ui};

use super::App;
use crate::files::{self, Opened, Source};
use crate::game::city::CityMap;
use crate::maze::{Maze, from_pixels};
use crate::notebook::course::{self, Lesson};
use crate::text::{Message, msg};
use crate::ui::dialog::Dialog;

/// What the window is asked to show.
pub enum Opening {
    Lesson(Lesson),
    Notebook(PathBuf),
    Maze(Opened),
}

impl Opening {
    pub fn of_file(path: PathBuf) -> Result<Self, Message> {
        if files::is_notebook(&path) {
            return Ok(Self::Notebook(path));
        }
        files::read_maze(&path).map(|opened| Self::Maze(opened.named_after(&path)))
    }
}

impl App {
    pub fn open(&mut self, opening: Opening) {
        if self.dialog.as_ref().is_some_and(Dialog::is_welcome) {
            self.waiting = Some(opening);
            return;
        }
        self.dialog = None;
        self.stop_typing();
        match opening {
            Opening::Lesson(lesson) => self.desk.turn_to(&Source::Builtin(lesson)),
            Opening::Notebook(path) => {
                let failure = self.desk.open(&path).err();
                self.desk.notices.extend(failure);
            }
            Opening::Maze(opened) => self.open_maze(opened),
        }
    }

    /// In the editor if that is open, and otherwise on every page of free play that can take it.
    fn open_maze(&mut self, Opened { maze, warnings, may_be_inverted }: Opened) {
        let maze = Arc::new(maze);
        self.desk.notices = warnings;
        self.desk.notices.extend(may_be_inverted.then(|| msg!("opened-as-array")));
        self.invertible = may_be_inverted.then(|| maze.clone());
        if let Some(editor) = self.sheet().0.maze_editor() {
            editor.take(maze.clone());
        } else {
            let city = CityMap::check(&maze).is_ok().then_some(course::CITY);
            city.into_iter()
                .chain([course::EDITOR, course::SIDE_BY_SIDE])
                .for_each(|page| self.show_maze(page, &maze));
        }
        self.desk.remember(&maze);
    }

    pub(super) fn show_maze(&mut self, page: Lesson, maze: &Arc<Maze>) {
        self.desk.show_maze(page, maze);
        if page != course::EDITOR {
            self.sheets.remove(&self.desk.book().source.key());
        }
    }

    pub(super) fn open_dropped(&mut self, ui: &Ui) {
        let paths: Vec<_> = ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        let mut causes = Vec::new();
        for path in paths {
            match Opening::of_file(path) {
                Ok(opening) => self.open(opening),
                Err(cause) => causes.push(cause),
            }
        }
        self.desk.notices.extend(causes);
    }

    /// It comes after the page, where a field or the editor may have taken what was pasted.
    pub(super) fn open_pasted(&mut self, ui: &Ui) {
        let read = |event: &Event| match event {
            Event::Paste(text) => Some(Maze::read(text)),
            Event::PasteImage(image) => {
                let pixels: Vec<u8> =
                    image.pixels.iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
                Some(from_pixels(image.width() as u32, image.height() as u32, &pixels))
            }
            _ => None,
        };
        if self.dialog.is_none()
            && !ui.text_edit_focused()
            && let Some(read) = ui.input(|input| input.events.iter().find_map(read))
        {
            match read {
                Ok(file) => self.open(Opening::Maze(file.into())),
                Err(error) => {
                    self.desk.notices = vec![msg!("pasted-no-maze", cause = error.message())]
                }
            }
            ui.request_repaint();
        }
    }
}
