//! The end of a notebook: how far the student has got, and where to go on to.

use egui::Ui;

use super::Request;
use super::block::Page;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::theme::GAP;
use crate::ui::widgets::main_button;

#[derive(Clone, Copy)]
pub enum Onward {
    HandIn,
    NextLesson,
}

impl Page<'_> {
    pub fn footer(&mut self, ui: &mut Ui) {
        if self.is_editing {
            return self.add_menu(ui, self.blocks().len(), msg!("edit-add"));
        }
        let (done, all) = self.reading.notebook.progress(self.blocks());
        if all == 0 {
            return;
        }
        ui.separator();
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            ui.label(ui.tr(msg!("progress", done = done, all = all)));
            from_right(ui, |ui| {
                if let Some(title) = &self.manner.next
                    && ui
                        .add(main_button(ui, msg!("footer-next", title = title.as_str())))
                        .clicked()
                {
                    self.requests.push(Request::Onward(Onward::NextLesson));
                }
                if ui.button(ui.tr(msg!("hand-in"))).clicked() {
                    self.requests.push(Request::Onward(Onward::HandIn));
                }
            });
        });
    }
}
