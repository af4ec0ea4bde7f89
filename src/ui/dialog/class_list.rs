//! The field for a class list, which is pasted, dropped or chosen.

use std::path::{Path, PathBuf};

use egui::{Id, Label, RichText, ScrollArea, TextEdit, Ui};

use crate::files::{self, in_file};
use crate::homework::Roster;
use crate::text::{Message, excerpt, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::widgets::complain;

#[derive(Clone, Default)]
pub struct ClassList {
    /// Nothing until it is first shown, when it is the one last used.
    text: Option<String>,
    roster: Option<Result<Roster, Message>>,
    /// The file that it came from, if it did.
    pub path: Option<PathBuf>,
}

impl ClassList {
    fn take(&mut self, text: String) {
        self.roster = (!text.trim().is_empty()).then(|| Roster::read(&text));
        self.text = Some(text);
    }

    pub fn open(&mut self, path: &Path) -> Result<(), Message> {
        let text = files::read_text(path)?.replace("\r\n", "\n").replace('\r', "\n");
        Roster::read(&text).map_err(|cause| in_file(path, cause))?;
        self.take(text);
        self.path = Some(path.to_owned());
        Ok(())
    }

    /// Nothing if the field is empty.
    pub fn roster(&self) -> Result<Option<Roster>, Message> {
        self.roster.clone().transpose()
    }

    pub fn show(&mut self, ui: &mut Ui, label: Message) -> Result<(), Message> {
        let (memo, name) = (Id::unique("class list"), ui.tr(label));
        if self.text.is_none() {
            self.take(ui.data(|data| data.get_temp(memo)).unwrap_or_default());
        }
        let mut text = self.text.clone().unwrap_or_default();
        let browses = ui.horizontal(|ui| {
            ui.weak(&name);
            from_right(ui, |ui| ui.button(ui.tr(msg!("dialog-browse"))).clicked())
        });
        let field = TextEdit::multiline(&mut text)
            .hint_text(ui.tr(msg!("roster-hint")))
            .char_limit(1 << 20)
            .desired_rows(5)
            .desired_width(f32::INFINITY)
            .margin(6);
        let area =
            ScrollArea::vertical().id_salt("class").max_height(112.0).min_scrolled_height(112.0);
        if area.show(ui, |ui| ui.add(field).accessible_name(name)).inner.changed() {
            self.take(text.clone());
        }
        ui.data_mut(|data| data.insert_temp(memo, text));
        match &self.roster {
            Some(Ok(Roster { students, skipped })) => {
                let [first, last] =
                    [0, students.len() - 1].map(|place| excerpt(&students[place].label()));
                ui.colored_label(
                    ui.palette().path.ink,
                    ui.tr(msg!("roster-count", count = students.len(), first = first, last = last)),
                );
                skipped.iter().take(3).for_each(|remark| {
                    drop(ui.add(Label::new(RichText::new(ui.tr(remark.clone())).weak()).truncate()))
                });
            }
            Some(Err(cause)) => complain(ui, cause.clone()),
            None => {}
        }
        browses.inner.then(files::pick_file).flatten().map_or(Ok(()), |path| self.open(&path))
    }
}
