//! All that has happened to one node so far. Each entry leads back to its line.

use egui::{Button, ScrollArea, Ui};

use super::Request;
use super::side::Drawn;
use crate::compare::RunAt;
use crate::explain::{self, Grain};
use crate::figure::tray_size;
use crate::maze::{End, Pos};
use crate::search::SearchAt;
use crate::text::msg;
use crate::ui::widgets::prose;
use crate::ui::{Look, paint};

/// A thief in vigilance can enter a cell thousands of times.
const MOST_ENTRIES: usize = 40;

pub fn show(ui: &mut Ui, side: usize, scene: Drawn, requests: &mut Vec<Request>) {
    let Some(node) = scene.shared.selected else { return };
    let (world, run) = (&scene.setup.world, &scene.comparison.sides[side]);
    let at = scene.comparison.at(side, scene.transport.line);
    let is_round = scene.setup.sides.search.collect;
    let lines = if is_round { Vec::new() } else { at.history(node) };
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        if let Some(tiles) = world.tiles() {
            let (_, rect) = ui.allocate_space(tray_size(tiles.tray) * 22.0);
            paint::tray(ui, rect, tiles, node, None);
        }
        if let (RunAt::Search(at), true) = (at, is_round) {
            nodes_in_cell(ui, side, at, node.cell(), requests);
        } else if lines.is_empty() {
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

/// The nodes of a round that share a cell. Each leads back to the line that first found it.
fn nodes_in_cell(ui: &mut Ui, side: usize, at: SearchAt, cell: Pos, requests: &mut Vec<Request>) {
    let piles = at.piles();
    let pile = piles.get(&cell).map_or(&[][..], Vec::as_slice);
    ui.label(prose(ui, &ui.tr(msg!("round-nodes-here", cell = cell, nodes = pile.len())), 14.0));
    for &number in pile.iter().take(MOST_ENTRIES) {
        let first = at.run.row(number).entry;
        let words = ui.tr(explain::node_of_round(at, first));
        if ui.add(Button::new(prose(ui, &words, 14.0)).frame_when_inactive(false).wrap()).clicked()
        {
            requests.push(Request::Jump {
                side,
                line: at.run.line_that_made(number),
                grain: Grain::Line,
            });
        }
    }
    if pile.len() > MOST_ENTRIES {
        ui.weak(ui.tr(msg!("history-more", more = pile.len() - MOST_ENTRIES)));
    }
}
