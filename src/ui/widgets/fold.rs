//! Choices and help that fold away behind a button.

use egui::{Grid, Popup, PopupCloseBehavior, RectAlign, RichText, Ui};

use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::theme::{BODY, bold};

pub fn fold(ui: &mut Ui, label: Message, contents: impl FnOnce(&mut Ui)) {
    let button = ui.button(ui.tr(label));
    Popup::from_toggle_button_response(&button)
        .align(if ui.layout().prefer_right_to_left() {
            RectAlign::BOTTOM_END
        } else {
            RectAlign::BOTTOM_START
        })
        .gap(4.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(contents);
}

/// Each row is some keys, and what they do.
pub fn key_table(ui: &mut Ui, rows: impl FnOnce() -> Vec<(Message, Message)>) {
    fold(ui, msg!("keys"), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        Grid::new("keys").min_row_height(22.0).spacing([16.0, 2.0]).show(ui, |ui| {
            for (key, does) in rows() {
                ui.label(RichText::new(ui.tr(key)).font(bold(BODY)));
                ui.label(ui.tr(does));
                ui.end_row();
            }
        });
    });
}
