//! The window's frame: its bars, the notebook on show, and what is asked of them.

mod bar;
mod contents;
mod keeper;
mod present;
mod toolbar;

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{CentralPanel, Color32, Context, Frame, Key, Margin, Modifiers, Panel, ScrollArea, Ui};

use super::dialog::{Dialog, Outcome, Purpose};
use super::layout::{column, from_right};
use super::sheet::{Manner, Onward, Sheet, Wish};
use super::widgets::{focus_ring, take_key};
use super::{Look, theme};
use crate::files::{self, Desk, Source, Student};
use crate::maze::Maze;
use crate::notebook::course::{self, COURSE, Lesson};
use crate::text::{Lang, Message, msg};
use keeper::Keeper;
use present::Presentation;

/// From this width the contents have a panel, and below it a menu.
const WIDE: f32 = 1200.0;

/// What the window is asked to show.
pub enum Opening {
    Lesson(Lesson),
    Notebook(PathBuf),
    /// With any warnings from reading it.
    Maze(Maze, Vec<Message>),
}

impl Opening {
    pub fn of_file(path: PathBuf) -> Result<Self, Message> {
        if files::is_notebook(&path) {
            return Ok(Self::Notebook(path));
        }
        files::read_maze(&path).map(|(maze, warnings)| Self::Maze(maze, warnings))
    }
}

pub struct App {
    desk: Desk,
    /// By each notebook's key.
    sheets: HashMap<String, Sheet>,
    /// The notebook to go back to from free play.
    last_read: Source,
    dialog: Option<Dialog>,
    /// What to open once the student has said who he is.
    waiting: Option<Opening>,
    presentation: Option<Presentation>,
    shows_notes: bool,
    shows_contents: bool,
    keeper: Keeper,
}

fn is_free_play(source: &Source) -> bool {
    [course::SIDE_BY_SIDE, course::CITY].map(Source::Builtin).contains(source)
}

fn strip(fill: Color32) -> Frame {
    Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 5))
}

impl App {
    /// Work saves itself in `home`.
    pub fn new(home: Option<PathBuf>, lang: Lang) -> Self {
        let desk = Desk::new(home, Student::new(""), lang);
        Self {
            dialog: Dialog::welcome(&desk),
            desk,
            sheets: HashMap::new(),
            last_read: Source::Builtin(COURSE[0]),
            waiting: None,
            presentation: None,
            shows_notes: false,
            shows_contents: true,
            keeper: Keeper::default(),
        }
    }

    /// Sets up fonts, colours and language. It must come before the first frame.
    pub fn prepare(ctx: &Context, lang: Lang) {
        theme::install(ctx);
        ctx.set_lang(lang);
    }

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
            Opening::Maze(maze, warnings) => {
                self.desk.show_maze(maze);
                self.desk.notices.extend(warnings);
                self.sheets.remove(&self.desk.book().source.key());
            }
        }
    }

    /// The sheet of the notebook on show, and the desk that holds the notebook.
    fn sheet(&mut self) -> (&mut Sheet, &mut Desk) {
        let source = &self.desk.book().source;
        let sheet = self.sheets.entry(source.key()).or_insert_with(|| {
            let mut sheet = Sheet::default();
            sheet.is_editing = *source == Source::Builtin(course::LAB);
            sheet.go_to(self.desk.place());
            sheet
        });
        (sheet, &mut self.desk)
    }

    fn stop_typing(&mut self) {
        if let Some(sheet) = self.sheets.get_mut(&self.desk.book().source.key()) {
            sheet.stop_typing(self.desk.book_mut());
        }
    }

    fn turn_to(&mut self, source: &Source) {
        self.stop_typing();
        self.desk.turn_to(source);
    }

    fn ask(&mut self, purpose: Purpose, lang: Lang) {
        self.stop_typing();
        self.dialog = Some(Dialog::save(purpose, &self.desk, lang));
    }

    fn travel(&mut self, way: fn(&mut files::Book, Lang), lang: Lang) {
        self.stop_typing();
        way(self.desk.book_mut(), lang);
    }

    fn keys(&mut self, ui: &Ui) {
        let pressed = |modifiers, key| take_key(ui, modifiers, key) > 0;
        // With Shift first, because a shortcut without it matches either way.
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || pressed(Modifiers::COMMAND, Key::Y)
        {
            self.travel(files::Book::redo, ui.lang());
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.travel(files::Book::undo, ui.lang());
        }
        let anywhere = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if anywhere(Modifiers::COMMAND, Key::S) {
            self.ask(Purpose::Notebook, ui.lang());
        } else if anywhere(Modifiers::COMMAND, Key::O) {
            self.dialog = Some(Dialog::open());
        } else if anywhere(Modifiers::NONE, Key::F5) {
            self.toggle_presentation(ui);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let dropped = ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>()
        });
        for path in dropped {
            match Opening::of_file(path) {
                Ok(opening) => self.open(opening),
                Err(cause) => self.desk.notices.push(cause),
            }
        }
        if self.dialog.is_none() {
            self.keys(ui);
        }
        let palette = ui.palette();
        let section = self.presentation_bar(ui);
        if section.is_none() {
            Panel::top("bar")
                .frame(strip(palette.card))
                .show(ui, |ui| ui.horizontal(|ui| self.bar(ui)));
        }
        self.desk.speak(ui.lang());
        self.notices(ui);
        if section.is_none() && !is_free_play(&self.desk.book().source) {
            self.last_read = self.desk.book().source.clone();
            let is_wide = ui.available_width() >= WIDE;
            if is_wide && self.shows_contents {
                let panel = Panel::left("contents").resizable(false).exact_size(contents::WIDTH);
                panel
                    .frame(Frame::new().fill(palette.card).inner_margin(8))
                    .show(ui, |ui| self.contents(ui));
            }
            Panel::top("toolbar")
                .frame(strip(palette.page))
                .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, is_wide)));
        }
        CentralPanel::default()
            .frame(Frame::new().fill(palette.page))
            .show(ui, |ui| self.page(ui, section));
        self.leave_presentation_on_escape(ui);
        self.converse(ui);
        // egui outlines a focused field in the colour of selected text, which here is the card's.
        let field = ui.memory(|memory| memory.focused()).filter(|_| ui.text_edit_focused());
        field.and_then(|id| ui.read_response(id)).inspect(|field| focus_ring(field, field.rect));
        self.keeper.tend(ui, &mut self.desk);
    }

    fn page(&mut self, ui: &mut Ui, section: Option<std::ops::Range<usize>>) {
        let source = self.desk.book().source.clone();
        let next = COURSE
            .iter()
            .map(|&lesson| Source::Builtin(lesson))
            .skip_while(|lesson| *lesson != source)
            .nth(1);
        let manner = Manner {
            shows_notes: self.shows_notes && section.is_none(),
            is_bare: is_free_play(&source),
            section,
            next: self
                .desk
                .books()
                .iter()
                .find(|book| Some(&book.source) == next.as_ref())
                .map(files::Book::title),
            has_keys: self.dialog.is_none(),
        };
        let (sheet, desk) = self.sheet();
        let wish =
            sheet.show(&mut column(ui, &source.key(), ui.max_rect()), desk.book_mut(), &manner);
        desk.set_place(sheet.flow.place());
        match wish {
            Some(Wish::Onward(Onward::HandIn)) => self.ask(Purpose::HandIn, ui.lang()),
            Some(Wish::Onward(Onward::NextLesson)) => {
                next.iter().for_each(|next| self.turn_to(next))
            }
            Some(Wish::ShowNotes) => self.shows_notes = true,
            Some(Wish::Tell(notice)) => self.desk.notices.push(notice),
            None => {}
        }
    }

    fn converse(&mut self, ui: &Ui) {
        let Some(outcome) = self.dialog.as_mut().and_then(|dialog| dialog.show(ui, &mut self.desk))
        else {
            return;
        };
        self.dialog = None;
        match outcome {
            Outcome::Closed => {}
            Outcome::GoTo(index) => self.sheet().0.go_to(index),
            Outcome::Open(opening) => self.open(opening),
            Outcome::HandedOver => {
                self.sheets.clear();
                (self.shows_notes, self.last_read) = (false, Source::Builtin(COURSE[0]));
            }
        }
        if let Some(opening) = self.waiting.take() {
            self.open(opening);
        }
        ui.request_repaint();
    }

    fn notices(&mut self, ui: &mut Ui) {
        let palette = ui.palette();
        if let Some(cause) = self.keeper.failure.clone() {
            let warning = ui.tr(msg!("store-failing", cause = cause));
            Panel::top("failure")
                .frame(strip(palette.blocked.fill))
                .show(ui, |ui| ui.label(warning));
        }
        if self.desk.notices.is_empty() {
            return;
        }
        let text: Vec<String> =
            self.desk.notices.iter().map(|notice| notice.text(ui.lang())).collect();
        Panel::top("notices").frame(strip(palette.current.fill)).show(ui, |ui| {
            ui.horizontal(|ui| {
                from_right(ui, |ui| {
                    if ui.button(ui.tr(msg!("bar-dismiss"))).clicked() {
                        self.desk.notices.clear();
                    }
                    ui.vertical(|ui| {
                        ui.add_space(5.0);
                        let area =
                            ScrollArea::vertical().max_height(90.0).min_scrolled_height(90.0);
                        area.show(ui, |ui| ui.label(text.join("\n")));
                    });
                });
            });
        });
    }
}
