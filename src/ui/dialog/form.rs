//! The parts that dialogs are made of.

use egui::{Align2, Response, RichText, TextEdit, Ui, vec2};

use crate::text::{Lang, Message, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, bold};
use crate::ui::widgets::{main_button, segmented, speak};

pub fn title(ui: &mut Ui, words: Message) {
    speak(&ui.label(RichText::new(ui.tr(words)).font(bold(22.0))));
    ui.add_space(GAP / 2.0);
}

/// A line to type in, as wide as there is room for.
pub fn field(ui: &mut Ui, name: Message, text: &mut String, longest: usize) -> Response {
    let name = ui.tr(name);
    let edit = TextEdit::singleline(text)
        .id_salt(&name)
        .char_limit(longest)
        .align(Align2::LEFT_CENTER)
        .margin(vec2(8.0, 2.0));
    ui.add_sized(vec2(ui.available_width(), CONTROL_HEIGHT), edit).accessible_name(name)
}

/// The same, under its name and with a button at its end. The flag is whether that was clicked.
pub fn labelled(
    ui: &mut Ui,
    name: Message,
    text: &mut String,
    longest: usize,
    button: Option<egui::Button>,
) -> (Response, bool) {
    ui.weak(ui.tr(name.clone()));
    let row = ui.horizontal(|ui| {
        // The field comes first, so that Tab meets it first.
        let width = ui.available_width() - if button.is_some() { BUTTON_WIDTH + GAP } else { 0.0 };
        let typed =
            ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| field(ui, name, text, longest)).inner;
        (
            typed,
            button.is_some_and(|button| {
                ui.add_sized(vec2(BUTTON_WIDTH, CONTROL_HEIGHT), button).clicked()
            }),
        )
    });
    row.inner
}

/// Asks which Excel a CSV file is for. Returns whether it is one with decimal commas.
pub fn decimal_sign(ui: &mut Ui) -> bool {
    let memo = egui::Id::unique("decimal commas");
    let mut has_commas = ui.data(|data| data.get_temp(memo)).unwrap_or(ui.lang() == Lang::Es);
    ui.weak(ui.tr(msg!("csv-for")));
    if segmented(ui, &mut has_commas, [(false, msg!("csv-points")), (true, msg!("csv-commas"))]) {
        ui.data_mut(|data| data.insert_temp(memo, has_commas));
    }
    has_commas
}

const BUTTON_WIDTH: f32 = 160.0;
pub const LONGEST_PATH: usize = 4096;

/// A last row with only one button. Returns whether it was pressed.
pub fn last_button(ui: &mut Ui, label: Message) -> bool {
    ui.horizontal(|ui| from_right(ui, |ui| ui.button(ui.tr(label)).clicked())).inner
}

/// The last row of a dialog. Returns whether its main button was pressed, and whether Cancel was.
pub fn confirm(ui: &mut Ui, label: Message) -> (bool, bool) {
    ui.add_space(GAP);
    let buttons = |ui: &mut Ui| {
        (
            ui.add(main_button(ui, label)).clicked(),
            ui.button(ui.tr(msg!("dialog-cancel"))).clicked(),
        )
    };
    ui.horizontal(|ui| from_right(ui, buttons)).inner
}
