//! The window's frame: its bars, the notebook on show, and what is asked of them.

mod bar;
mod code;
mod comfort;
mod contents;
mod keeper;
mod language;
mod marking;
mod notices;
mod opening;
mod present;
mod toolbar;

pub use opening::Opening;

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{CentralPanel, Color32, Context, Event, Frame, Key, Margin, Modifiers, Panel, Ui};

use super::dialog::{Dialog, Outcome, Purpose};
use super::editor::Errand;
use super::layout::column;
use super::marking::MarkingPage;
use super::sheet::{Manner, Onward, Sheet, Wish};
use super::widgets::{OwnCode, focus_ring, forget_typing, say_what_changed, take_key};
use super::{Look, theme};
use crate::files::{self, Comfort, Desk, Source, Student};
use crate::notebook::course::{self, COURSE};
use crate::script;
use crate::text::Lang;
use keeper::Keeper;
use language::Language;
use present::Presentation;

/// From this width the contents have a panel, and below it a menu.
const WIDE: f32 = 1200.0;

pub struct App {
    desk: Desk,
    /// By each notebook's key.
    sheets: HashMap<String, Sheet>,
    /// The notebook to go back to from free play.
    last_read: Source,
    dialog: Option<Dialog>,
    /// What to open once the student has said who he is.
    waiting: Vec<Opening>,
    presentation: Option<Presentation>,
    marking: Option<MarkingPage>,
    /// How the window was set before any student changed it.
    first_comfort: Option<Comfort>,
    language: Language,
    shows_notes: bool,
    shows_contents: bool,
    keeper: Keeper,
    code: code::Code,
}

fn is_free_play(source: &Source) -> bool {
    course::FREE_PLAY.map(Source::Builtin).contains(source)
}

fn strip(fill: Color32) -> Frame {
    Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 5))
}

impl App {
    /// Work saves itself in `home`. The language is the system's until somebody has chosen one.
    pub fn new(home: Option<PathBuf>, system: Lang) -> Self {
        let language = Language::new(home.clone());
        let (desk, has_waited) = script::waited_in(|| {
            Desk::new(home, Student::new(""), language.chosen.unwrap_or(system))
        });
        let mut app = Self {
            dialog: Dialog::welcome(&desk),
            desk,
            sheets: HashMap::new(),
            last_read: Source::Builtin(COURSE[0]),
            waiting: Vec::new(),
            presentation: None,
            marking: None,
            first_comfort: None,
            language,
            shows_notes: false,
            shows_contents: true,
            keeper: Keeper::default(),
            code: Default::default(),
        };
        // The lesson on show names a puzzle in Python, and has come from its saved copy for now.
        if has_waited {
            app.reload();
        }
        app
    }

    /// Sets up fonts, colours and language. It must come before the first frame.
    pub fn prepare(ctx: &Context, lang: Lang) {
        theme::install(ctx);
        ctx.set_lang(lang);
    }

    /// Saves at once, and returns whether all work is safe.
    pub fn save(&mut self) -> bool {
        (self.desk.save().is_ok() || !self.desk.has_unsaved_work())
            && files::late_failure().is_none()
    }

    /// Takes in what another tab has saved. If `at_once`, it did so just as this one was saving.
    pub fn hear_of_saving(&mut self, at_once: bool) {
        if at_once { self.desk.reconcile() } else { self.desk.refresh() }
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
        self.pause_typing();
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
        if purpose == Purpose::HandIn {
            self.desk.get_ready_to_hand_in();
        }
        self.dialog = Some(Dialog::save(purpose, &self.desk, lang));
    }

    fn show_kept(&mut self) {
        self.stop_typing();
        // A failure is told at the next try.
        let _ = self.desk.save();
        self.dialog = Some(Dialog::kept(&self.desk));
    }

    fn travel(&mut self, way: fn(&mut files::Book, Lang), lang: Lang) {
        self.stop_typing();
        way(self.desk.book_mut(), lang);
    }

    fn keys(&mut self, ui: &Ui) {
        // An editor has an undo of its own.
        let is_drawing = self.sheet().0.editor().is_some();
        let pressed = |modifiers, key| !is_drawing && take_key(ui, modifiers, key) > 0;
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
            match self.sheet().0.editor() {
                Some(editor) => editor.save(),
                None => self.ask(Purpose::Notebook, ui.lang()),
            }
        } else if anywhere(Modifiers::COMMAND, Key::O) {
            self.dialog = Some(Dialog::open());
        } else if anywhere(Modifiers::NONE, Key::F1) {
            self.dialog = Some(Dialog::help());
        } else if !files::IN_BROWSER && anywhere(Modifiers::NONE, Key::F5) {
            self.toggle_presentation(ui);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.desk.refresh();
        }
        self.hear_from_code(ui);
        self.open_dropped(ui);
        if self.dialog.is_none() && self.marking.is_none() {
            self.keys(ui);
        }
        let palette = ui.palette();
        let is_presenting = self.presentation.is_some();
        if is_presenting {
            self.presentation_foot(ui);
        } else {
            Panel::top("bar")
                .frame(strip(palette.card))
                .show(ui, |ui| ui.horizontal(|ui| self.bar(ui)));
        }
        self.follow_language(ui);
        self.first_comfort.get_or_insert_with(|| comfort::read(ui));
        // A presentation's size is the projector's, and not his choice.
        if !is_presenting {
            self.desk.set_comfort(Comfort { lang: self.language.chosen, ..comfort::read(ui) });
        }
        OwnCode::offer(
            ui,
            self.desk.books().iter().flat_map(|book| book.notebook().written()).collect(),
        );
        self.notices(ui);
        self.follow_marking();
        if !is_presenting
            && self.marking.is_none()
            && !is_free_play(&self.desk.book().source)
            && self.sheet().0.editor().is_none()
        {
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
        CentralPanel::default().frame(Frame::new().fill(palette.page)).show(ui, |ui| {
            if self.marking.is_some() { self.marking_page(ui) } else { self.page(ui) }
        });
        self.leave_presentation_on_escape(ui);
        self.open_pasted(ui);
        self.converse(ui);
        // egui outlines a focused field in the colour of selected text, which here is the card's.
        let field = ui.memory(|memory| memory.focused()).filter(|_| ui.text_edit_focused());
        field
            .and_then(|id| ui.read_response(id))
            .inspect(|field| focus_ring(field, field.interact_rect));
        if self.keeper.is_changed_outside(ui, &self.desk) {
            self.reload();
        }
        self.keeper.tend(ui, &mut self.desk);
        self.let_code_run(ui);
        ui.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Paso"));
        say_what_changed(ui);
    }

    fn page(&mut self, ui: &mut Ui) {
        let is_presenting = self.presentation.is_some();
        let source = self.desk.book().source.clone();
        let next =
            course::in_order().map(Source::Builtin).skip_while(|lesson| *lesson != source).nth(1);
        let manner = Manner {
            shows_notes: self.shows_notes && !is_presenting,
            is_bare: is_free_play(&source),
            is_drawing_page: source == Source::Builtin(course::EDITOR),
            is_presenting,
            next: self
                .desk
                .books()
                .iter()
                .find(|book| Some(&book.source) == next.as_ref())
                .map(files::Book::title),
            has_keys: self.dialog.is_none(),
        };
        let (sheet, desk) = self.sheet();
        let wishes =
            sheet.show(&mut column(ui, &source.key(), ui.max_rect()), desk.book_mut(), &manner);
        desk.set_place(sheet.place(is_presenting));
        for wish in wishes {
            match wish {
                Wish::Onward(Onward::HandIn) => self.ask(Purpose::HandIn, ui.lang()),
                Wish::Onward(Onward::NextLesson) => next.iter().for_each(|next| self.turn_to(next)),
                Wish::Export(poster, kind) => {
                    self.dialog = Some(Dialog::save_figure(ui, poster, kind))
                }
                Wish::Save(replay) => match replay.write() {
                    Ok(text) => self.dialog = Some(Dialog::save_replay(text)),
                    Err(cause) => self.tell(cause),
                },
                Wish::Starter(name, text) => self.dialog = Some(Dialog::save_starter(name, text)),
                Wish::ShowNotes => self.shows_notes = true,
                Wish::Tell(notice) => self.tell(notice),
                Wish::Errand(errand) => self.run(errand, ui.lang()),
            }
        }
    }

    fn run(&mut self, errand: Errand, lang: Lang) {
        match errand {
            Errand::Open => self.dialog = Some(Dialog::open()),
            Errand::Gallery => self.dialog = Some(Dialog::gallery(&self.desk)),
            Errand::Save(world) => self.dialog = Some(Dialog::save_world(world, lang)),
            Errand::Compare(world) => self.show_world(course::SIDE_BY_SIDE, &world),
            Errand::Play(maze) => self.show_world(course::CITY, &maze),
            Errand::PlayPacman(maze) => self.show_world(course::PACMAN, &maze),
            Errand::Begin(world) => self.sheet().0.give_editor(world),
            Errand::Keep(world) => self.desk.remember(&world),
            Errand::Close => {}
        }
    }

    fn converse(&mut self, ui: &Ui) {
        let Some(outcome) = self.dialog.as_mut().and_then(|dialog| dialog.show(ui, &mut self.desk))
        else {
            return;
        };
        self.dialog = None;
        forget_typing(ui);
        match outcome {
            Outcome::Closed => {}
            Outcome::GoTo(index) => self.sheet().0.go_to(index),
            Outcome::Open(opening) => self.open(opening),
            Outcome::HandedOver => {
                // egui holds what was typed, and where: none of it is the next student's.
                ui.data_mut(|data| data.clear());
                self.greet(ui);
                comfort::apply(
                    ui,
                    self.desk.student().comfort(),
                    self.first_comfort.unwrap_or_default(),
                );
                self.sheets.clear();
                self.code = Default::default();
                self.resume_marking();
                script::resume();
                (self.shows_notes, self.last_read) = (false, Source::Builtin(COURSE[0]));
            }
        }
        std::mem::take(&mut self.waiting).into_iter().for_each(|opening| self.open(opening));
        ui.request_repaint();
    }
}
