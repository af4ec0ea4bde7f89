//! The questions that the window asks before it goes on.

mod assign;
mod destination;
mod export;
pub(super) mod form;
mod gallery;
mod help;
mod kept;
mod made;
mod open;
mod reading;
mod save;
mod student;

pub use made::SaveMade;
pub use reading::Foreign;
pub use save::Purpose;

use std::path::PathBuf;

use egui::{Id, Modal, Ui};

use super::app::Opening;
use super::export::{Medium, Poster};
use super::layout::card_frame;
use super::shortcuts::Shortcuts;
use crate::files::Desk;
use crate::text::{Lang, Message, msg};
use crate::ui::widgets::complain;
use crate::world::World;

const WIDTH: f32 = 520.0;
const WIDE: f32 = 720.0;

pub enum Outcome {
    Closed,
    GoTo(usize),
    Open(Opening),
    /// The desk is now another student's.
    HandedOver,
}

enum Topic {
    Student(student::Who),
    Save(save::Save),
    Open(open::Open),
    Export(export::SaveWorld),
    Gallery(gallery::Gallery),
    Help(Option<Shortcuts>),
    Kept(kept::KeptVersions),
    Made(made::SaveMade),
    Reading(Box<reading::Reading>),
    Assign(Box<assign::Assign>),
}

pub struct Dialog {
    topic: Topic,
    failure: Option<Message>,
}

/// How a dialog ends, if it does. An error is shown in it, and it stays open.
type Step = Result<Option<Outcome>, Message>;

impl Dialog {
    fn about(topic: Topic) -> Self {
        Self { topic, failure: None }
    }

    /// There is none until someone has saved work on this computer.
    pub fn welcome(desk: &Desk) -> Option<Self> {
        student::Who::welcome(desk).map(Topic::Student).map(Self::about)
    }

    pub fn is_welcome(&self) -> bool {
        matches!(&self.topic, Topic::Student(who) if who.is_welcome)
    }

    pub fn student(desk: &Desk) -> Self {
        Self::about(Topic::Student(student::Who::new(desk)))
    }

    pub fn save(purpose: Purpose, desk: &Desk, lang: Lang) -> Self {
        Self::about(Topic::Save(save::Save::new(purpose, desk, lang)))
    }

    pub fn save_world(world: World, lang: Lang) -> Self {
        Self::about(Topic::Export(export::SaveWorld::new(world, lang)))
    }

    pub fn save_figure(ui: &Ui, poster: Poster, kind: Medium) -> Self {
        Self::about(Topic::Made(made::SaveMade::figure(ui, poster, kind)))
    }

    pub fn save_replay(text: String) -> Self {
        Self::about(Topic::Made(made::SaveMade::new(
            msg!("replay-save-title"),
            "Pac-Man.replay",
            text,
        )))
    }

    pub fn save_starter(name: &str, text: String) -> Self {
        Self::about(Topic::Made(made::SaveMade::new(msg!("starter-save-title"), name, text)))
    }

    /// The error says why the notebook on show cannot be homework.
    pub fn assign(desk: &Desk) -> Result<Self, Message> {
        Ok(Self::about(Topic::Assign(assign::Assign::new(desk)?.into())))
    }

    pub fn save_made(made: SaveMade) -> Self {
        Self::about(Topic::Made(made))
    }

    /// The notebook on show, as students are given it, inside paso.html.
    pub fn save_page(desk: &Desk) -> Result<Self, Message> {
        let text = desk.book().notebook().write_student_copy()?;
        Ok(Self::save_made(SaveMade::page(&desk.book().stem(), text)))
    }

    /// Returns whether it has a use for files that are dropped.
    pub fn take_files(&mut self, paths: &[PathBuf]) -> bool {
        self.failure = match &mut self.topic {
            Topic::Assign(assign) => assign.take_file(&paths[0]).err(),
            Topic::Made(made) if made.needs_page() => made.take_page(&paths[0]).err(),
            _ => return false,
        };
        true
    }

    pub fn gallery(desk: &Desk) -> Self {
        Self::about(Topic::Gallery(gallery::Gallery::new(desk)))
    }

    pub fn kept(desk: &Desk) -> Self {
        Self::about(Topic::Kept(kept::KeptVersions::new(desk)))
    }

    pub fn reading(foreign: Foreign) -> Self {
        Self::about(Topic::Reading(reading::Reading::new(foreign).into()))
    }

    pub fn help() -> Self {
        Self::about(Topic::Help(Some(Shortcuts::default())))
    }

    pub fn open() -> Self {
        Self::about(Topic::Open(open::Open::default()))
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) -> Option<Outcome> {
        let modal = Modal::new(Id::unique("dialog"))
            .frame(card_frame(ui).inner_margin(22).shadow(ui.visuals().popup_shadow));
        let shown = modal.show(ui, |ui| {
            let width = match self.topic {
                Topic::Reading(_) => reading::WIDTH,
                Topic::Gallery(_) => gallery::WIDTH,
                Topic::Assign(ref own) if own.saving.is_none() => assign::WIDTH,
                Topic::Help(_) | Topic::Kept(_) => WIDE,
                _ => WIDTH,
            };
            ui.set_width(width.min(ui.content_rect().width() - 60.0));
            ui.spacing_mut().item_spacing.y = 6.0;
            let step = match &mut self.topic {
                Topic::Student(who) => who.show(ui, desk),
                Topic::Save(save) => save.show(ui, desk),
                Topic::Reading(reading) => reading.show(ui),
                Topic::Open(open) => open.show(ui),
                Topic::Help(shown) => Ok(help::show(ui, shown)),
                Topic::Export(export) => export.show(ui, desk),
                Topic::Made(made) => made.show(ui, desk),
                Topic::Assign(assign) => assign.show(ui, desk),
                Topic::Gallery(gallery) => Ok(gallery.show(ui, desk)),
                Topic::Kept(kept) => kept.show(ui, desk),
            };
            // What went wrong is told until something else is tried.
            self.failure.take_if(|_| ui.input(|input| input.pointer.any_click()));
            let outcome = step.unwrap_or_else(|cause| {
                self.failure = Some(cause);
                None
            });
            if let Some(cause) = self.failure.clone() {
                complain(ui, cause);
            }
            outcome
        });
        // A stray click must not pass for "new student", and hide that there is work to go on with.
        // Nor may it throw away a class list.
        let is_stray = shown.backdrop_response.clicked() && matches!(self.topic, Topic::Assign(_));
        let is_dismissed = !self.is_welcome() && !is_stray && shown.should_close();
        shown.inner.or_else(|| (is_dismissed && !self.step_back()).then_some(Outcome::Closed))
    }

    /// Esc leaves only the innermost step. Returns whether the dialog stays.
    fn step_back(&mut self) -> bool {
        self.failure = None;
        match &mut self.topic {
            Topic::Assign(assign) => assign.saving.take().is_some(),
            Topic::Kept(kept) => kept.saving.take().is_some(),
            _ => false,
        }
    }
}
