//! Every key, the switch for motion, and the licences.

use std::sync::LazyLock;

use egui::{Label, RichText, ScrollArea, Ui};

use super::Outcome;
use super::form::{last_button, title};
use crate::text::{LICENCES, msg};
use crate::ui::Look;
use crate::ui::shortcuts::Shortcuts;
use crate::ui::widgets::{checkbox, segmented};

/// Enough for the longest list, so that the dialog holds still from one to the next.
const LIST_HEIGHT: f32 = 272.0;
const LICENCE_LINE: f32 = 15.0;

fn licences(ui: &mut Ui) {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| LICENCES.lines().collect());
    let height = (ui.content_rect().height() - 200.0).clamp(60.0, 420.0);
    let area = ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink(false);
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 0.0);
        area.show_rows(ui, LICENCE_LINE, LINES.len(), |ui, rows| {
            for line in &LINES[rows] {
                ui.add(
                    Label::new(
                        RichText::new(*line).monospace().size(11.0).line_height(Some(LICENCE_LINE)),
                    )
                    .extend(),
                );
            }
        })
    });
}

/// Nothing is `shown` while the licences are.
pub fn show(ui: &mut Ui, shown: &mut Option<Shortcuts>) -> Option<Outcome> {
    let Some(keys) = shown else {
        title(ui, msg!("licences"));
        ui.label(ui.tr(msg!("licences-about")));
        licences(ui);
        return last_button(ui, msg!("dialog-close")).then_some(Outcome::Closed);
    };
    title(ui, msg!("help"));
    ui.horizontal(|ui| segmented(ui, keys, Shortcuts::ALL.map(|keys| (keys, keys.name()))));
    let height = LIST_HEIGHT.min(ui.content_rect().height() - 300.0).max(60.0);
    let area = ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show(ui, |ui| keys.table(ui));
    ui.separator();
    let mut is_still = ui.is_still();
    if checkbox(ui, &mut is_still, msg!("motion-off")).changed() {
        ui.set_still(is_still);
    }
    ui.weak(ui.tr(msg!("motion-off-means")));
    if ui.small_button(ui.tr(msg!("licences"))).clicked() {
        *shown = None;
    }
    last_button(ui, msg!("dialog-close")).then_some(Outcome::Closed)
}
