//! What can be done with the notebook on show.

use egui::{Button, Popup, RectAlign, RichText, Ui};

use super::{App, contents};
use crate::files::{Book, IN_BROWSER, Source};
use crate::text::{excerpt, msg};
use crate::ui::Look;
use crate::ui::dialog::{Dialog, Purpose};
use crate::ui::layout::from_right;
use crate::ui::theme::{BODY, bold};
use crate::ui::widgets::{Icon, icon_button, quieten};

impl App {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, is_wide: bool) {
        quieten(ui);
        let lang = ui.lang();
        let button = ui.button(ui.tr(msg!("contents")));
        if is_wide {
            self.shows_contents ^= button.clicked();
        } else {
            Popup::menu(&button).show(|ui| {
                ui.set_width(contents::WIDTH + 60.0);
                // A menu is otherwise too short to show the Lab, which comes last.
                ui.set_max_height(ui.content_rect().bottom() - button.rect.bottom() - 24.0);
                self.contents(ui);
            });
        }
        Popup::menu(&ui.button(ui.tr(msg!("menu-file"))))
            .align(RectAlign::BOTTOM_START)
            .show(|ui| self.file_menu(ui));
        let history = self.desk.book().history();
        let (can_undo, can_redo) = (history.can_undo(), history.can_redo());
        if (can_undo || can_redo) && icon_button(ui, Icon::Undo, msg!("undo"), can_undo).clicked() {
            self.travel(Book::undo, lang);
        }
        if (can_undo || can_redo) && icon_button(ui, Icon::Redo, msg!("redo"), can_redo).clicked() {
            self.travel(Book::redo, lang);
        }
        if let Some(name) = &self.desk.book().notebook().work.student {
            let whose = ui.tr(msg!("whose-work", name = excerpt(name)));
            ui.label(RichText::new(whose).font(bold(BODY)));
        }
        from_right(ui, |ui| {
            let notebook = self.desk.book().notebook();
            let (done, all) = notebook.progress(&notebook.document.blocks);
            if ui.button(ui.tr(msg!("hand-in"))).clicked() {
                self.ask(Purpose::HandIn, lang);
            }
            let present = ui.button(ui.tr(msg!("present")));
            // In a browser, F5 reloads.
            if (if IN_BROWSER { present } else { present.on_hover_text("F5") }).clicked() {
                self.toggle_presentation(ui);
            }
            let is_editing = self.sheet().0.is_editing;
            if ui.add(Button::new(ui.tr(msg!("edit"))).selected(is_editing)).clicked() {
                self.stop_typing();
                self.sheet().0.is_editing = !is_editing;
            }
            if all > 0 {
                ui.add(
                    egui::Label::new(
                        RichText::new(ui.tr(msg!("progress", done = done, all = all))).weak(),
                    )
                    .truncate(),
                );
            }
        });
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        let lang = ui.lang();
        ui.set_min_width(260.0);
        let item = |ui: &mut Ui, label, keys: &str| {
            let name = ui.tr(label);
            ui.add(Button::new(&name).shortcut_text(keys)).accessible_name(name).clicked()
        };
        if item(ui, msg!("menu-open"), "Ctrl+O") {
            self.dialog = Some(Dialog::open());
        }
        if item(ui, msg!("menu-save-as"), "Ctrl+S") {
            self.ask(Purpose::Notebook, lang);
        }
        if item(ui, msg!("menu-kept"), "") {
            self.show_kept();
        }
        if matches!(self.desk.book().source, Source::File(_)) && item(ui, msg!("menu-close"), "") {
            let failure = self.desk.close().err();
            self.desk.notices.extend(failure);
        }
        ui.separator();
        let notes =
            if self.shows_notes { msg!("menu-hide-notes") } else { msg!("menu-show-notes") };
        self.shows_notes ^= item(ui, notes, "");
        if item(ui, msg!("menu-student-copy"), "") {
            self.ask(Purpose::StudentCopy, lang);
        }
        for (label, dialog) in [
            (msg!("menu-page"), Dialog::save_page as fn(&_) -> _),
            (msg!("menu-assign"), Dialog::assign),
        ] {
            if item(ui, label, "") {
                self.stop_typing();
                match dialog(&self.desk) {
                    Ok(dialog) => self.dialog = Some(dialog),
                    Err(cause) => self.tell(cause),
                }
            }
        }
        if item(ui, msg!("menu-mark"), "") {
            self.mark(self.desk.classes().pop());
        }
        ui.separator();
        if item(ui, msg!("menu-reset"), "") {
            self.stop_typing();
            let (sheet, desk) = self.sheet();
            let notice = desk.book_mut().reset(lang).err().unwrap_or(msg!("reset-done"));
            desk.notices = vec![notice];
            sheet.forget_cells();
        }
    }
}
