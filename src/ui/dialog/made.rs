//! Saving what Paso has made, such as a figure, a replay or a class's homework.

use std::path::{Path, PathBuf};

use egui::{Button, Ui};

use super::destination::Destination;
use super::form::{LONGEST_PATH, confirm, decimal_sign, labelled, last_button, title};
use super::{Outcome, Step};
use crate::files::{self, Desk, Page};
use crate::script;
use crate::text::{Message, msg, with_semicolons};
use crate::ui::Look;
use crate::ui::export::{Making, Medium, Poster};
use crate::ui::job::Job;
use crate::ui::widgets::{focus_when_new, is_entered};

enum Contents {
    Ready(Vec<u8>),
    /// CSV with commas, which a Spanish Excel needs changed.
    Table(Vec<u8>),
    /// Work whose last item is the file, and what to say meanwhile.
    Making(Job<Option<Vec<u8>>>, Message),
    /// A notebook that waits for paso.html, whose path he may type.
    Unwrapped {
        name: String,
        notebook: String,
        typed: String,
    },
}

pub struct SaveMade {
    heading: Message,
    about: Option<Message>,
    ending: String,
    contents: Contents,
    destination: Destination,
}

impl SaveMade {
    pub fn figure(ui: &Ui, poster: Poster, kind: Medium) -> Self {
        let title = poster.title.clone().map(|title| ui.tr(title));
        let title = title.filter(|title| title.contains(char::is_alphanumeric));
        let file =
            files::name_from(&title.unwrap_or(ui.tr(msg!("picker-name"))), &kind.to_string());
        let figure = |bytes| Self::new(msg!("figure-save-title"), &file, bytes);
        match poster.make(kind, ui.lang(), ui.theme()) {
            Making::Done(bytes) if kind == Medium::Csv => {
                Self::table(msg!("experiment-save-title"), &file, bytes)
            }
            Making::Done(bytes) => figure(bytes),
            Making::Film(film) => Self {
                contents: Contents::Making(Job::new(film).hurried(), msg!("figure-filming")),
                ..figure(Vec::new())
            },
        }
    }

    pub fn new(heading: Message, file: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            heading,
            about: None,
            ending: file.rsplit('.').next().unwrap_or_default().to_owned(),
            contents: Contents::Ready(bytes.into()),
            destination: Destination::new(file.to_owned(), None),
        }
    }

    pub fn table(heading: Message, file: &str, csv: Vec<u8>) -> Self {
        Self { contents: Contents::Table(csv), ..Self::new(heading, file, []) }
    }

    pub fn page(stem: &str, notebook: String) -> Self {
        let name = files::name_from(stem, "md");
        let contents = match Page::at_hand() {
            Some(page) => Contents::Ready(page.with(&name, &notebook)),
            None => Contents::Unwrapped { name, notebook, typed: String::new() },
        };
        let bare = Self::new(msg!("page-save-title"), &files::name_from(stem, "html"), []);
        Self { contents, about: Some(msg!("page-save-about")), ..bare }
    }

    /// A part for each item, a few at each frame, and at last the whole.
    pub fn made_of<T: 'static, Part: 'static>(
        self,
        items: Vec<T>,
        part: impl Fn(&T) -> Part + 'static,
        whole: impl Fn(Vec<Part>) -> Vec<u8> + 'static,
        meanwhile: Message,
    ) -> Self {
        let (count, mut parts) = (items.len(), Vec::new());
        let job = Job::new(script::patiently(items, move |item| {
            let (made, has_waited) = script::waited_in(|| part(item));
            parts.extend((!has_waited).then_some(made));
            (parts.len() == count).then(|| whole(std::mem::take(&mut parts)))
        }));
        Self { contents: Contents::Making(job.hurried(), meanwhile), ..self }
    }

    pub(super) fn needs_page(&self) -> bool {
        matches!(self.contents, Contents::Unwrapped { .. })
    }

    pub(super) fn take_page(&mut self, path: &Path) -> Result<(), Message> {
        if let Contents::Unwrapped { name, notebook, .. } = &self.contents {
            self.contents = Contents::Ready(Page::read(path)?.with(name, notebook));
        }
        Ok(())
    }

    /// As a step inside another dialog, which it leads back to. Returns whether it took the turn.
    pub(super) fn show_within(
        step: &mut Option<Self>,
        ui: &mut Ui,
        desk: &mut Desk,
    ) -> Result<bool, Message> {
        let Some(saving) = step else { return Ok(false) };
        let is_over = saving.show(ui, desk)?.is_some();
        step.take_if(|_| is_over);
        Ok(true)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        title(ui, self.heading.clone());
        self.about.iter().for_each(|about| drop(ui.label(ui.tr(about.clone()))));
        let has_semicolons = matches!(self.contents, Contents::Table(_)) && decimal_sign(ui);
        match &mut self.contents {
            Contents::Ready(bytes) | Contents::Table(bytes) => {
                let with_ending = |path: PathBuf| match files::has_ending(&path, &[&self.ending]) {
                    true => path,
                    false => path.with_added_extension(&self.ending),
                };
                self.destination.show(ui, desk, None, with_ending, |_, path| match has_semicolons {
                    true => files::write(path, with_semicolons(bytes)),
                    false => files::write(path, bytes),
                })
            }
            Contents::Making(job, meanwhile) => {
                ui.label(ui.tr(meanwhile.clone()));
                job.bar(ui, ui.available_width());
                if let Some(bytes) = job.work(ui).pop().flatten() {
                    self.contents = Contents::Ready(bytes);
                }
                Ok(last_button(ui, msg!("dialog-cancel")).then_some(Outcome::Closed))
            }
            Contents::Unwrapped { typed, .. } => {
                let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
                let (field, browses) =
                    labelled(ui, msg!("page-where"), typed, LONGEST_PATH, browse);
                focus_when_new(&field);
                let (goes_on, cancels) = confirm(ui, msg!("page-use"));
                let is_typed = (goes_on || is_entered(&field)) && !typed.trim().is_empty();
                let typed = is_typed.then(|| files::typed_path(typed));
                let path = browses.then(files::pick_file).flatten().or(typed);
                path.map_or(Ok(()), |path| self.take_page(&path))?;
                Ok(cancels.then_some(Outcome::Closed))
            }
        }
    }
}
