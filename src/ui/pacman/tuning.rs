//! The menu that changes the thesis's pilot.

use egui::{Button, Grid, RichText, Role, Sense, Ui, Vec2, WidgetInfo};
use strum::VariantArray;

use super::thesis::{PICTURE, picture};
use crate::explain::pilot::{priority_name, rule_in_words};
use crate::maze::{Dir, Pos};
use crate::pilot::thesis::{Lay, Priority, RULES, Tuning, Want};
use crate::text::msg;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Describe, fold, segmented};
use crate::ui::{Look, paint};

/// Every rule as a switch, and the three orders.
pub fn tuning_menu(ui: &mut Ui, tuning: &mut Tuning) {
    let label = if *tuning == Tuning::default() {
        msg!("pilot-rules")
    } else {
        msg!("pilot-rules-changed")
    };
    fold(ui, label, |ui| {
        ui.set_width(7.0 * (PICTURE.x + 4.0));
        ui.horizontal(|ui| {
            ui.label(ui.tr(msg!("pilot-priority")));
            segmented(
                ui,
                &mut tuning.priority,
                std::array::from_fn::<_, 3, _>(|place| {
                    (Priority::VARIANTS[place], priority_name(Priority::VARIANTS[place]))
                }),
            );
        });
        let order = tuning.priority.order(Dir::Right).map(|dir| dir.arrow()).join("  ");
        ui.label(RichText::new(ui.tr(msg!("pilot-priority-means", order = order))).small().weak());
        ui.add_space(GAP);
        ui.label(ui.tr(msg!("pilot-switch-rules")));
        Grid::new("switches").spacing([4.0, 4.0]).show(ui, |ui| {
            for (place, (rule, is_off)) in RULES.iter().zip(&mut tuning.off.0).enumerate() {
                let response = picture(
                    ui,
                    rule,
                    Lay { dir: Dir::Right, is_mirrored: false },
                    None,
                    !*is_off,
                    Sense::click(),
                );
                response.describe_as(WidgetInfo::selected(
                    Role::CheckBox,
                    true,
                    !*is_off,
                    ui.tr(rule_in_words(rule)),
                ));
                if *is_off {
                    let rect = response.rect.shrink(2.0);
                    ui.painter().rect_filled(
                        rect.with_max_y(rect.bottom() - 14.0),
                        5,
                        ui.palette().card.gamma_multiply(0.7),
                    );
                    ui.painter().line_segment(
                        [rect.left_bottom(), rect.right_top()],
                        (2.0, ui.palette().blocked.ink),
                    );
                }
                *is_off ^= response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
                if place % 7 == 6 {
                    ui.end_row();
                }
            }
        });
        key(ui);
        if ui
            .add_enabled(
                *tuning != Tuning::default(),
                Button::new(ui.tr(msg!("pilot-as-described"))),
            )
            .clicked()
        {
            *tuning = Tuning::default();
        }
    });
}

fn key(ui: &mut Ui) {
    let entries = [
        (Want::Free, false, msg!("want-free")),
        (Want::Food, false, msg!("want-food")),
        (Want::Wall, false, msg!("want-wall")),
        (Want::NoGhost, false, msg!("want-not")),
        (Want::Food, true, msg!("want-one-of")),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (want, is_one_of, name) in entries {
            let (_, rect) = ui.allocate_space(Vec2::splat(18.0));
            paint::icon(ui, rect, |figure| figure.want(Pos::default(), want, is_one_of));
            ui.label(RichText::new(ui.tr(name)).small());
            ui.add_space(4.0);
        }
    });
}
