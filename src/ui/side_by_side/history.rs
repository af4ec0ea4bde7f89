//! All that has happened to one cell so far. Each entry leads back to its line.

use egui::{Button, ScrollArea, Ui};

use super::Request;
use super::side::Scene;
use crate::explain;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::widgets::prose;

/// A thief in vigilance can enter a cell thousands of times.
const MOST_ENTRIES: usize = 40;

pub fn show(ui: &mut Ui, side: usize, scene: Scene, requests: &mut Vec<Request>) {
    let Some(cell) = scene.shared.selected else { return };
    let (maze, run) = (&scene.setup.maze, &scene.comparison.sides[side]);
    let lines = scene.comparison.at(side, scene.transport.line).history(cell);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        if lines.is_empty() {
            ui.weak(ui.tr(msg!("history-empty")));
        }
        for &line in lines.iter().take(MOST_ENTRIES) {
            let entry = msg!(
                "history-entry",
                step = run.steps().step_of(line),
                what = explain::history_entry(run.at(line))
            );
            if ui
                .add(Button::new(prose(ui, &ui.tr(entry), 14.0)).frame_when_inactive(false).wrap())
                .clicked()
            {
                requests.push(Request::Jump { side, line });
            }
        }
        if lines.len() > MOST_ENTRIES {
            ui.weak(ui.tr(msg!("history-more", more = lines.len() - MOST_ENTRIES)));
        }
        let label = if maze.is_floor(cell) {
            msg!("history-build-wall")
        } else {
            msg!("history-remove-wall")
        };
        if !maze.is_marked(cell) && ui.button(ui.tr(label)).clicked() {
            requests.push(Request::Wall(cell, maze.is_floor(cell)));
        }
    });
}
