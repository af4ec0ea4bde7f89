//! Choices and help that fold away behind a button.

use egui::{Popup, PopupCloseBehavior, RectAlign, Ui};

use crate::text::Message;
use crate::ui::Look;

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
