//! The settings and the help, which fold away into the toolbar.

use egui::{Color32, RichText, Ui};

use crate::chase::{Reading, Tie};
use crate::compare::{Mode, Setup};
use crate::search::Ties;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::theme::{BODY, bold};
use crate::ui::widgets::{fold, key_table, segmented};

/// Returns whether a setting changed.
pub fn menu(ui: &mut Ui, setup: &mut Setup) -> bool {
    let before = (setup.search, setup.next_step, setup.thief.clone());
    fold(ui, msg!("settings"), |ui| {
        if setup.mode != Mode::Chase {
            search(ui, setup);
        }
        if !setup.mode.is_alone() {
            ui.add_space(10.0);
        }
        if setup.mode != Mode::Search {
            next_step(ui, setup);
        }
    });
    before != (setup.search, setup.next_step, setup.thief.clone())
}

fn heading(ui: &mut Ui, name: Message, colour: Color32) {
    ui.label(RichText::new(ui.tr(name)).font(bold(BODY)).color(colour));
}

fn search(ui: &mut Ui, setup: &mut Setup) {
    heading(ui, msg!("rule-astar"), ui.palette().path.ink);
    ui.label(ui.tr(msg!("settings-ties")));
    let ties = [
        (Ties::LowH, msg!("settings-low-h")),
        (Ties::Fifo, msg!("settings-fifo")),
        (Ties::Lifo, msg!("settings-lifo")),
    ];
    segmented(ui, &mut setup.search.ties, ties);
    ui.label(ui.tr(msg!("settings-order")));
    ui.horizontal(|ui| {
        for (place, dir) in setup.search.order.dirs().into_iter().enumerate() {
            if ui.button(format!("{} {}", dir.arrow(), ui.tr(dir.name()))).clicked() {
                setup.search.order.promote(place);
            }
        }
    });
}

fn next_step(ui: &mut Ui, setup: &mut Setup) {
    heading(ui, msg!("rule-next-step"), ui.palette().thief.ink);
    ui.label(ui.tr(msg!("settings-reading")));
    let readings = [
        (Reading::Prose, msg!("settings-prose")),
        (Reading::Listing, msg!("settings-listing")),
        (Reading::Table, msg!("settings-table")),
    ];
    segmented(ui, &mut setup.next_step.reading, readings);
    ui.label(ui.tr(msg!("settings-tie")));
    ui.horizontal(|ui| {
        let ties = [
            (Tie::Vertical, msg!("settings-vertical")),
            (Tie::Horizontal, msg!("settings-horizontal")),
            (Tie::Random, msg!("settings-random")),
        ];
        segmented(ui, &mut setup.next_step.tie, ties);
        if setup.next_step.tie == Tie::Random
            && ui.button(ui.tr(msg!("settings-toss-again"))).clicked()
        {
            setup.thief.swap_coin();
        }
    });
}

pub fn help(ui: &mut Ui) {
    key_table(ui, || {
        vec![
            (msg!("keys-step"), msg!("keys-step-does")),
            (msg!("keys-line"), msg!("keys-line-does")),
            (msg!("keys-grain"), msg!("keys-grain-does")),
            (msg!("keys-play"), msg!("keys-play-does")),
            (msg!("keys-ends"), msg!("keys-ends-does")),
            (msg!("keys-speed"), msg!("keys-speed-does")),
            (msg!("keys-select"), msg!("keys-select-does")),
            (msg!("keys-edit"), msg!("keys-edit-does")),
            (msg!("keys-right-click"), msg!("keys-right-click-does")),
        ]
    });
}
