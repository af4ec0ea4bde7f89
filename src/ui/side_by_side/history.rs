//! All that has happened to one node so far. Each entry leads back to its line.

use egui::{Button, ScrollArea, Ui};

use super::Request;
use super::side::Drawn;
use crate::explain::{self, Grain};
use crate::maze::End;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::widgets::prose;

/// A thief in vigilance can enter a cell thousands of times.
const MOST_ENTRIES: usize = 40;

pub fn show(ui: &mut Ui, side: usize, scene: Drawn, requests: &mut Vec<Request>) {
    let Some(node) = scene.shared.selected else { return };
    let (world, run) = (&scene.setup.world, &scene.comparison.sides[side]);
    let lines = scene.comparison.at(side, scene.transport.line).history(node);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        if lines.is_empty() {
            ui.weak(ui.tr(world.worded(msg!("history-empty"))));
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
                requests.push(Request::Jump { side, line, grain: Grain::Line });
            }
        }
        if lines.len() > MOST_ENTRIES {
            ui.weak(ui.tr(msg!("history-more", more = lines.len() - MOST_ENTRIES)));
        }
        let (Some(maze), cell) = (world.maze(), node.cell()) else {
            ui.horizontal(|ui| {
                for (end, label) in [
                    (End::Start, msg!("history-start-here")),
                    (End::Goal, msg!("history-goal-here")),
                ] {
                    requests.extend(
                        ui.button(ui.tr(label)).clicked().then_some(Request::Place(end, node)),
                    );
                }
            });
            return;
        };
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
