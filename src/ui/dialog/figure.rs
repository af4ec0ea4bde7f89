//! Saving a cell's figure, or its lists.

use std::path::PathBuf;

use egui::Ui;

use super::destination::Destination;
use super::{Outcome, Step, title};
use crate::files::{self, Desk};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::export::{Kind, Making, Poster};
use crate::ui::job::Job;
use crate::ui::layout::from_right;

pub struct SaveFigure {
    kind: Kind,
    /// The file, or the filming that will make it.
    bytes: Result<Vec<u8>, Job<Option<Vec<u8>>>>,
    destination: Destination,
}

impl SaveFigure {
    pub fn new(ui: &Ui, poster: Poster, kind: Kind) -> Self {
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
        Self { kind, bytes, destination: Destination::new(file, None) }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        let kind = self.kind;
        title(
            ui,
            if kind == Kind::Csv {
                msg!("experiment-save-title")
            } else {
                msg!("figure-save-title")
            },
        );
        match &mut self.bytes {
            Ok(bytes) => {
                let with_ending = |path: PathBuf| {
                    if Kind::of(&path) == Some(kind) {
                        path
                    } else {
                        path.with_added_extension(kind.to_string())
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
