//! Saving what a cell has made: a figure, its lists, or a replay.

use std::path::PathBuf;

use egui::Ui;

use super::destination::Destination;
use super::{Outcome, Step, title};
use crate::files::{self, Desk};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::export::{Kind, Making, Poster};
use crate::ui::job::Job;
use crate::ui::layout::from_right;

pub struct SaveMade {
    heading: Message,
    ending: String,

    /// The file, or the filming that will make it.
    bytes: Result<Vec<u8>, Job<Option<Vec<u8>>>>,
    destination: Destination,
}

impl SaveMade {
    pub fn figure(ui: &Ui, poster: Poster, kind: Kind) -> Self {
        let title = poster
            .title
            .clone()
            .map(|title| ui.tr(title))
            .filter(|title| title.contains(char::is_alphanumeric));
        let file =
            files::name_from(&title.unwrap_or(ui.tr(msg!("picker-name"))), &kind.to_string());
        let bytes = match poster.make(kind, ui.lang(), ui.theme()) {
            Making::Done(bytes) => Ok(bytes),
            Making::Film(film) => Err(Job::new(film)),
        };
        let heading = if kind == Kind::Csv {
            msg!("experiment-save-title")
        } else {
            msg!("figure-save-title")
        };
        Self { heading, ending: kind.to_string(), bytes, destination: Destination::new(file, None) }
    }

    pub fn replay(text: String) -> Self {
        let (ending, destination) =
            ("replay".to_owned(), Destination::new("Pac-Man.replay".to_owned(), None));
        Self {
            heading: msg!("replay-save-title"),
            ending,
            bytes: Ok(text.into_bytes()),
            destination,
        }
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
            Err(job) => {
                ui.label(ui.tr(msg!("figure-filming")));
                job.bar(ui, ui.available_width());
                if let Some(bytes) = job.work(ui).pop().flatten() {
                    self.bytes = Ok(bytes);
                }
                let cancel = |ui: &mut Ui| ui.button(ui.tr(msg!("dialog-cancel"))).clicked();
                Ok(ui.horizontal(|ui| from_right(ui, cancel)).inner.then_some(Outcome::Closed))
            }
        }
    }
}
