//! Saving what Paso has made, such as a figure, a replay or a class's homework.

use std::path::PathBuf;

use egui::Ui;

use super::destination::Destination;
use super::form::{last_button, title};
use super::{Outcome, Step};
use crate::files::{self, Desk};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::export::{Making, Medium, Poster};
use crate::ui::job::Job;

/// Its last item is the file.
pub type FileJob = Job<Option<Vec<u8>>>;

pub struct SaveMade {
    heading: Message,
    ending: String,
    /// The file, or the work that will make it and what to say meanwhile.
    bytes: Result<Vec<u8>, (FileJob, Message)>,
    destination: Destination,
}

impl SaveMade {
    pub fn figure(ui: &Ui, poster: Poster, kind: Medium) -> Self {
        let title = poster
            .title
            .clone()
            .map(|title| ui.tr(title))
            .filter(|title| title.contains(char::is_alphanumeric));
        let file =
            files::name_from(&title.unwrap_or(ui.tr(msg!("picker-name"))), &kind.to_string());
        let bytes = match poster.make(kind, ui.lang(), ui.theme()) {
            Making::Done(bytes) => Ok(bytes),
            Making::Film(film) => Err((Job::new(film).hurried(), msg!("figure-filming"))),
        };
        let heading = if kind == Medium::Csv {
            msg!("experiment-save-title")
        } else {
            msg!("figure-save-title")
        };
        Self { heading, ending: kind.to_string(), bytes, destination: Destination::new(file, None) }
    }

    pub fn new(heading: Message, file: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let ending = file.rsplit('.').next().unwrap_or_default().to_owned();
        Self {
            heading,
            ending,
            bytes: Ok(bytes.into()),
            destination: Destination::new(file.to_owned(), None),
        }
    }

    pub fn made_by(self, job: FileJob, meanwhile: Message) -> Self {
        Self { bytes: Err((job, meanwhile)), ..self }
    }

    /// As a step inside another dialog, which it leads back to. Returns whether it took the turn.
    pub fn show_within(
        step: &mut Option<Self>,
        ui: &mut Ui,
        desk: &mut Desk,
    ) -> Result<bool, Message> {
        let Some(saving) = step else { return Ok(false) };
        let is_over = saving.show(ui, desk)?.is_some();
        step.take_if(|_| is_over);
        Ok(true)
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        title(ui, self.heading.clone());
        match &mut self.bytes {
            Ok(bytes) => {
                let with_ending = |path: PathBuf| {
                    if path
                        .extension()
                        .is_some_and(|typed| typed.eq_ignore_ascii_case(&self.ending))
                    {
                        path
                    } else {
                        path.with_added_extension(&self.ending)
                    }
                };
                self.destination
                    .show(ui, desk, None, with_ending, |_, path| files::write(path, bytes))
            }
            Err((job, meanwhile)) => {
                ui.label(ui.tr(meanwhile.clone()));
                job.bar(ui, ui.available_width());
                if let Some(bytes) = job.work(ui).pop().flatten() {
                    self.bytes = Ok(bytes);
                }
                Ok(last_button(ui, msg!("dialog-cancel")).then_some(Outcome::Closed))
            }
        }
    }
}
