//! The scripts that a student has written, for the menus that offer them beside the built-in ones.

use std::sync::Arc;

use egui::{Context, Id, Ui};
use strum::VariantArray;

use super::menu;
use crate::chase::RuleName;
use crate::explain::pilot::pilot_name;
use crate::explain::rule_name;
use crate::notebook::Written;
use crate::pilot::Planner;
use crate::script::{Role, Script};
use crate::text::{Message, excerpt, msg};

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
