//! The scripts that a student has written, for the menus that offer them beside the built-in ones.

use std::sync::Arc;

use egui::{Context, Grid, Id, Label, RichText, ScrollArea, Ui};
use strum::VariantArray;

use super::menu;
use crate::chase::RuleName;
use crate::explain::pilot::pilot_name;
use crate::explain::rule_name;
use crate::notebook::Written;
use crate::pilot::Planner;
use crate::script::{Role, Script, Seen};
use crate::text::{Message, excerpt, msg};
use crate::ui::Look;
use crate::ui::theme::GAP;

/// Those of one role.
pub struct OwnCode(Vec<Written>);

impl OwnCode {
    pub fn offer(ctx: &Context, all: Vec<Written>) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(all)));
    }

    pub fn of(ctx: &Context, role: Role) -> Self {
        let all: Arc<Vec<Written>> = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        Self(all.iter().filter(|written| written.role == role).cloned().collect())
    }

    pub fn scripts(&self) -> impl Iterator<Item = Script> {
        self.0.iter().map(|written| written.script)
    }

    /// One that came in a link, or has been changed since, is no cell's.
    pub fn name(&self, script: Script) -> Message {
        match self.0.iter().find(|written| written.script == script) {
            Some(written) if self.0.len() > 1 => msg!("own-code-named", id = excerpt(&written.id)),
            _ => msg!("own-code"),
        }
    }

    pub fn rules(&self) -> impl Iterator<Item = RuleName> {
        RuleName::VARIANTS.iter().copied().chain(self.scripts().map(RuleName::Script))
    }

    pub fn rule_name(&self, rule: RuleName) -> Message {
        if let RuleName::Script(script) = rule { self.name(script) } else { rule_name(rule) }
    }
}

pub fn rule_menu(ui: &mut Ui, rule: &mut RuleName, name: Message) {
    let own = OwnCode::of(ui, Role::Chaser);
    menu(ui, rule, own.rules(), |rule| own.rule_name(rule), name);
}

pub fn pilot_menu(ui: &mut Ui, pilot: &mut Option<Planner>, offers_none: bool) {
    let own = OwnCode::of(ui, Role::Pilot);
    let pilots =
        Planner::VARIANTS.iter().copied().chain(own.scripts().map(Planner::Script)).map(Some);
    let label = |pilot| {
        if let Some(Planner::Script(script)) = pilot { own.name(script) } else { pilot_name(pilot) }
    };
    menu(
        ui,
        pilot,
        offers_none.then_some(None).into_iter().chain(pilots),
        label,
        msg!("pilot-who"),
    );
}

/// A script's variables. Those that are not as they were `before` are picked out.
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
