//! Saving the notebook on show as one file: whole, for the teacher, or for the class.

use std::path::PathBuf;

use egui::{Button, RichText, ScrollArea, Ui};

use super::{LONGEST_NAME, LONGEST_PATH, Outcome, Step, is_entered, labelled, title};
use crate::files::{self, Desk, Source};
use crate::text::{Lang, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::theme::GAP;
use crate::ui::widgets::{focus_when_new, main_button};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Notebook,
    HandIn,
    StudentCopy,
}

pub struct Save {
    purpose: Purpose,
    student: String,
    file: String,
    folder: String,
    /// A file that is already there, and that he has been asked about.
    doubted: Option<PathBuf>,
}

impl Save {
    pub fn new(purpose: Purpose, desk: &Desk, lang: Lang) -> Self {
        let (book, student) = (desk.book(), desk.student().name().to_owned());
        let (own_folder, own_name) = match &book.source {
            Source::File(path) => (path.parent().map(PathBuf::from), path.file_name()),
            Source::Builtin(_) => (None, None),
        };
        let file = match (purpose, own_name) {
            (Purpose::Notebook, Some(name)) => name.to_string_lossy().into_owned(),
            (Purpose::Notebook, None) => files::name_from(&book.stem()),
            (Purpose::HandIn, _) => hand_in_name(desk, &student),
            (Purpose::StudentCopy, _) => {
                files::name_from(&msg!("save-copy-name", name = book.stem()).text(lang))
            }
        };
        let folder = own_folder.unwrap_or_else(files::documents).display().to_string();
        Self { purpose, student, file, folder, doubted: None }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        let (heading, about) = match self.purpose {
            Purpose::Notebook => (msg!("save-title"), msg!("save-about")),
            Purpose::HandIn => (msg!("hand-in"), msg!("hand-in-about")),
            Purpose::StudentCopy => (msg!("copy-title"), msg!("copy-about")),
        };
        title(ui, heading);
        ui.label(ui.tr(about));
        let mut fields = Vec::new();
        if self.purpose == Purpose::HandIn {
            if let Some(index) = unanswered(ui, desk) {
                return Ok(Some(Outcome::GoTo(index)));
            }
            let (field, _) =
                labelled(ui, msg!("student-own-name"), &mut self.student, LONGEST_NAME, None);
            if field.changed() {
                self.file = hand_in_name(desk, &self.student);
            }
            fields.push(field);
        }
        fields.push(labelled(ui, msg!("save-file"), &mut self.file, LONGEST_PATH, None).0);
        let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
        let (field, browses) =
            labelled(ui, msg!("save-folder"), &mut self.folder, LONGEST_PATH, browse);
        fields.push(field);
        focus_when_new(&fields[0]);
        if let Some(folder) = browses
            .then(|| rfd::FileDialog::new().set_directory(&self.folder).pick_folder())
            .flatten()
        {
            self.folder = folder.display().to_string();
        }

        let path = files::notebook_path(&self.folder, &self.file);
        let replaces = self.doubted.as_ref() == Some(&path);
        if replaces {
            ui.label(RichText::new(ui.tr(msg!("save-exists"))).color(ui.palette().blocked.ink));
        }
        ui.add_space(GAP);
        let label = if replaces { msg!("save-replace") } else { msg!("save-button") };
        let buttons = ui.horizontal(|ui| {
            from_right(ui, |ui| {
                (
                    ui.add(main_button(ui, label)).clicked(),
                    ui.button(ui.tr(msg!("dialog-cancel"))).clicked(),
                )
            })
        });
        match buttons.inner {
            (saves, _) if saves || (!replaces && fields.iter().any(is_entered)) => {
                self.save(desk, path, replaces)
            }
            (_, cancels) => Ok(cancels.then_some(Outcome::Closed)),
        }
    }

    fn save(&mut self, desk: &mut Desk, path: PathBuf, may_replace: bool) -> Step {
        if self.purpose == Purpose::HandIn && self.student.trim().is_empty() {
            return Err(msg!("hand-in-needs-name"));
        }
        if self.file.trim().is_empty() {
            return Err(msg!("save-needs-name"));
        }
        if path.exists() && !may_replace {
            self.doubted = Some(path);
            return Ok(None);
        }
        match self.purpose {
            Purpose::Notebook => desk.save_as(&path)?,
            Purpose::HandIn => desk.hand_in(&path, &self.student)?,
            Purpose::StudentCopy => {
                files::write(&path, &desk.book().notebook().write_student_copy()?)?
            }
        }
        desk.notices = vec![msg!("save-done", name = path.display().to_string())];
        Ok(Some(Outcome::Closed))
    }
}

fn hand_in_name(desk: &Desk, student: &str) -> String {
    files::name_from([student.trim(), &desk.book().stem()].join(" - ").trim_start_matches(" - "))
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
