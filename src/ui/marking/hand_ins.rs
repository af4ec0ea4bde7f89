//! The files that came back, and the class list that they are matched to.

use egui::{Button, Label, Rect, RichText, ScrollArea, Ui};

use super::{MarkingPage, Tab, Wish};
use crate::files::{self, Desk, IN_BROWSER};
use crate::text::{excerpt, msg};
use crate::ui::Look;
use crate::ui::dialog::form::{LONGEST_PATH, labelled};
use crate::ui::layout::{Carve, card, column, from_right, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, bold};
use crate::ui::widgets::{is_entered, main_button, quieten};

impl MarkingPage {
    pub(super) fn files(&mut self, ui: &mut Ui, mut room: Rect, desk: &mut Desk) -> Option<Wish> {
        let mut left = card(ui, room.cut_left((room.width() * 0.36).max(340.0).round()));
        let foot = left.cut_bottom(CONTROL_HEIGHT);
        self.hand_ins(&mut column(ui, "hand-ins", left), desk);

        let (right, before) = (card(ui, room), self.list.file().cloned());
        let inside = &mut column(ui, "list", right);
        let opened = self.list.show(inside, right.height());
        desk.notices.extend(opened.err());
        if self.list.file().is_none() {
            inside.weak(inside.tr(msg!("roster-optional")));
        }
        if self.list.file() != before.as_ref() {
            self.keep_list(desk.class_mut(self.class));
        }
        self.foot(&mut row(ui, "foot", foot), desk)
    }

    fn hand_ins(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let bar = ui.horizontal(|ui| {
            let count = desk.class(self.class).files().len();
            ui.label(
                RichText::new(ui.tr(msg!("marking-file-count", count = count))).font(bold(BODY)),
            );
            from_right(ui, |ui| ui.button(ui.tr(msg!("marking-files"))).clicked())
        });
        let mut paths = if bar.inner { files::pick_files() } else { Vec::new() };
        ui.label(ui.tr(msg!("marking-about", title = excerpt(&desk.book().title()))));
        if !IN_BROWSER {
            let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
            let (field, browses) =
                labelled(ui, msg!("marking-path"), &mut self.typed_path, LONGEST_PATH, browse);
            paths.extend(browses.then(|| files::pick_folder(&self.typed_path)).flatten());
            let is_typed = is_entered(&field) && !self.typed_path.trim().is_empty();
            paths
                .extend(is_typed.then(|| files::typed_path(&std::mem::take(&mut self.typed_path))));
        }
        if !paths.is_empty() {
            self.take_files(desk, &paths);
        }
        self.job.iter().for_each(|job| job.bar(ui, ui.available_width()));

        let (marking, mut removed) = (desk.class_mut(self.class), None);
        quieten(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            CONTROL_HEIGHT,
            marking.files().len(),
            |ui, seen| {
                for (key, name) in marking.files().skip(seen.start).take(seen.len()) {
                    let line = |ui: &mut Ui| {
                        let about = ui.tr(msg!("marking-remove", name = name));
                        if ui.button("×").on_hover_text(&about).accessible_name(about).clicked() {
                            removed = Some(key.clone());
                        }
                        let is_damaged = self.marked.get(key).is_some_and(|own| own.marks.is_err());
                        let ink =
                            if is_damaged { ui.palette().blocked.ink } else { ui.palette().ink };
                        ui.add(Label::new(RichText::new(name).color(ink)).truncate());
                    };
                    ui.horizontal(line);
                }
            },
        );
        if let Some(key) = removed {
            marking.remove(&key);
            self.catch_up(marking);
        }
    }

    fn foot(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Wish> {
        let marking = desk.class_mut(self.class);
        if self.is_forgetting {
            self.is_forgetting = !ui.button(ui.tr(msg!("dialog-cancel"))).clicked();
            let words =
                RichText::new(ui.tr(msg!("marking-forget-surely"))).color(ui.palette().blocked.ink);
            return ui.button(words).clicked().then(|| {
                marking.forget();
                Wish::Leave
            });
        }
        self.is_forgetting =
            !marking.is_empty() && ui.button(ui.tr(msg!("marking-forget"))).clicked();
        let button = main_button(ui, msg!("marking-go"));
        if from_right(ui, |ui| ui.add_enabled(marking.files().len() > 0, button).clicked()) {
            self.tab = Tab::Students;
        }
        None
    }
}
