//! A script's variables, as a table.

use egui::{Grid, Label, RichText, ScrollArea, Ui};

use crate::script::Seen;
use crate::ui::Look;
use crate::ui::theme::GAP;

/// Those that are not as they were `before` are picked out.
pub fn variables(ui: &mut Ui, now: &Seen, before: Option<&Seen>) {
    let (palette, width) = (ui.palette(), ui.available_width() - 2.0 * GAP);
    let pairs = if width > 300.0 { 2 } else { 1 };
    ScrollArea::vertical().id_salt("variables").auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            let column = width / pairs as f32;
            Grid::new("variables")
                .min_row_height(19.0)
                .min_col_width(column)
                .max_col_width(column)
                .spacing([GAP, 0.0])
                .show(ui, |ui| {
                    for (place, pair @ (name, value)) in now.variables.iter().enumerate() {
                        let mut words = RichText::new(format!("{name} = {value}")).monospace();
                        if before.is_some_and(|before| !before.variables.contains(pair)) {
                            words = words.background_color(palette.current.fill);
                        }
                        ui.add(Label::new(words).truncate());
                        if place % pairs == pairs - 1 {
                            ui.end_row();
                        }
                    }
                });
        },
    );
}
