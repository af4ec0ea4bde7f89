//! Saving the notebook on show as one file: whole, for the teacher, or for the class.

use std::path::{Path, PathBuf};

use egui::{RichText, ScrollArea, Ui};

use super::destination::Destination;
use super::form::{labelled, title};
use super::{Outcome, Step};
use crate::files::{self, Desk, Source};
use crate::notebook::LONGEST_NAME;
use crate::text::{Lang, msg, plain_words};
use crate::ui::Look;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Notebook,
    HandIn,
    StudentCopy,
}

pub struct Save {
    purpose: Purpose,
    student: String,
    destination: Destination,
}

impl Save {
    pub fn new(purpose: Purpose, desk: &Desk, lang: Lang) -> Self {
        let book = desk.book();
        // On a shared computer, the last name typed may be somebody else's.
        let set_for = book.notebook().document.ticket().map(|own| &*own.name);
        let student =
            set_for.filter(|name| !name.is_empty()).unwrap_or(desk.student().name()).to_owned();
        let (own_folder, own_name) = match &book.source {
            Source::File(path) => (path.parent(), path.file_name()),
            Source::Builtin(_) => (None, None),
        };
        let file = match (purpose, own_name) {
            (Purpose::Notebook, Some(name)) => name.to_string_lossy().into_owned(),
            (Purpose::Notebook, None) => files::name_from(&book.stem(), "md"),
            (Purpose::HandIn, _) => hand_in_name(desk, &student, lang),
            (Purpose::StudentCopy, _) => {
                files::name_from(&msg!("save-copy-name", name = book.stem()).text(lang), "md")
            }
        };
        Self { purpose, student, destination: Destination::new(file, own_folder) }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        let (heading, about) = match self.purpose {
            Purpose::Notebook => (msg!("save-title"), msg!("save-about")),
            Purpose::HandIn => (msg!("hand-in"), msg!("hand-in-about")),
            Purpose::StudentCopy => (msg!("copy-title"), msg!("copy-about")),
        };
        title(ui, heading);
        ui.label(ui.tr(about));
        let mut above = None;
        if self.purpose == Purpose::HandIn {
            if let Some(index) = unanswered(ui, desk) {
                return Ok(Some(Outcome::GoTo(index)));
            }
            if desk.book().notebook().work.answers.values().any(|own| own.is_trying()) {
                ui.weak(ui.tr(msg!("hand-in-earlier-answers")));
            }
            let (field, _) =
                labelled(ui, msg!("student-own-name"), &mut self.student, LONGEST_NAME, None);
            if field.changed() {
                self.destination.file = hand_in_name(desk, &self.student, ui.lang());
            }
            self.destination.lacks =
                self.student.trim().is_empty().then(|| msg!("hand-in-needs-name"));
            above = Some(field);
        }
        let with_ending = |path: PathBuf| {
            if files::is_notebook(&path) { path } else { path.with_added_extension("md") }
        };
        let write = |desk: &mut Desk, path: &Path| match self.purpose {
            Purpose::Notebook => desk.save_as(path),
            Purpose::HandIn => desk.hand_in(path, &self.student),
            Purpose::StudentCopy => {
                files::write(path, desk.book().notebook().write_student_copy()?)
            }
        };
        self.destination.show(ui, desk, above, with_ending, write)
    }
}

/// A personal copy has his name in its own already, and must not be written over.
fn hand_in_name(desk: &Desk, student: &str, lang: Lang) -> String {
    let (stem, name) = (desk.book().stem(), plain_words(student));
    let ticket = desk.book().notebook().document.ticket().filter(|own| !own.name.is_empty());
    let is_in_stem = |name: &[String]| {
        !name.is_empty() && name.iter().all(|word| plain_words(&stem).contains(word))
    };
    let words =
        if is_in_stem(&name) || ticket.is_some_and(|own| is_in_stem(&plain_words(&own.name))) {
            let suffix = msg!("hand-in-file").text(lang);
            format!("{} - {suffix}", stem.trim_end_matches(&format!(" - {suffix}")))
        } else {
            [student.trim(), &stem].join(" - ").trim_start_matches(" - ").to_owned()
        };
    files::name_from(&words, "md")
}

/// Lists the questions with no answer. Returns the block of one that is clicked.
fn unanswered(ui: &mut Ui, desk: &Desk) -> Option<usize> {
    let notebook = desk.book().notebook();
    let (lacking, palette) = (notebook.unanswered(), ui.palette());
    if lacking.is_empty() {
        let (done, all) = notebook.progress(&notebook.document.blocks);
        if all > 0 {
            let words =
                if done == all { msg!("hand-in-complete") } else { msg!("hand-in-not-all-right") };
            ui.label(RichText::new(ui.tr(words)).color(palette.path.ink));
        }
        return None;
    }
    ui.label(
        RichText::new(ui.tr(msg!("hand-in-unanswered", count = lacking.len())))
            .color(palette.thief.ink),
    );
    let mut chosen = None;
    ScrollArea::vertical().max_height(105.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (number, index) in lacking {
                if ui.button(ui.tr(msg!("question-number", number = number))).clicked() {
                    chosen = Some(index);
                }
            }
        });
    });
    chosen
}
