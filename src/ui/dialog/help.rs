//! Every key, and the switch for motion.

use egui::{ScrollArea, Ui};

use super::Outcome;
use super::form::{last_button, title};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::shortcuts::Shortcuts;
use crate::ui::widgets::{checkbox, segmented};

/// Enough for the longest list, so that the dialog holds still from one to the next.
const LIST_HEIGHT: f32 = 250.0;

pub fn show(ui: &mut Ui, shown: &mut Shortcuts) -> Option<Outcome> {
    title(ui, msg!("help"));
    ui.horizontal(|ui| segmented(ui, shown, Shortcuts::ALL.map(|keys| (keys, keys.name()))));
    let height = LIST_HEIGHT.min(ui.content_rect().height() - 270.0).max(60.0);
    let area = ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show(ui, |ui| shown.table(ui));
    ui.separator();
    let mut is_still = ui.is_still();
    if checkbox(ui, &mut is_still, msg!("motion-off")).changed() {
        ui.set_still(is_still);
    }
    ui.weak(ui.tr(msg!("motion-off-means")));
    last_button(ui, msg!("dialog-close")).then_some(Outcome::Closed)
}
