//! The row of buttons over the graph editor.

use egui::{Button, Ui};
use strum::VariantArray;

use super::GraphEditor;
use crate::edit::{GraphDraft, GraphRecipe, Guessing};
use crate::graph::Graph;
use crate::maze::{Maze, Tile};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::editor::{Errand, file_buttons, number};
use crate::ui::layout::bar_end;
use crate::ui::shortcuts::Shortcuts;
use crate::ui::widgets::{Icon, fold, icon_button, main_button};
use crate::world::World;

impl GraphEditor {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, can_close: bool) {
        ui.spacing_mut().item_spacing.x = 5.0;
        fold(ui, msg!("editor-new"), |ui| self.new_menu(ui));
        if file_buttons(ui, &mut self.errands) {
            self.save();
        }
        let tidy =
            ui.add_enabled(self.graph().is_drawable(), Button::new(ui.tr(msg!("graph-tidy"))));
        if tidy.on_hover_text(ui.tr(msg!("graph-tidy-means"))).clicked() {
            let mut graph = Graph::clone(self.graph());
            graph.forget_spots();
            self.draft.replace(graph.into(), None);
            self.start_afresh();
        }
        self.shows_truth ^=
            ui.add(Button::new(ui.tr(msg!("graph-check-h"))).selected(self.shows_truth)).clicked();
        if icon_button(ui, Icon::Undo, msg!("undo"), self.draft.can_undo()).clicked() {
            self.travel(GraphDraft::undo);
        }
        if icon_button(ui, Icon::Redo, msg!("redo"), self.draft.can_redo()).clicked() {
            self.travel(GraphDraft::redo);
        }
        bar_end(ui, |ui| {
            if can_close && ui.add(main_button(ui, msg!("edit-done"))).clicked() {
                self.errands.push(Errand::Close);
            }
            let label = msg!("editor-compare");
            let compare =
                if can_close { Button::new(ui.tr(label)) } else { main_button(ui, label) };
            if ui.add_enabled(self.run.is_ok(), compare).clicked() {
                self.errands.push(Errand::Compare(World::Graph(self.graph().clone())));
            }
            Shortcuts::Graph.button(ui);
        });
    }

    fn new_menu(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.horizontal(|ui| {
            if ui.button(ui.tr(msg!("graph-new-empty"))).clicked() {
                self.take(Default::default());
                ui.close();
            }
            if ui.button(ui.tr(msg!("graph-new-maze"))).clicked() {
                self.errands.push(Errand::Begin(Maze::filled(15, 11, Tile::Bare).into()));
                ui.close();
            }
        });
        ui.separator();
        ui.weak(ui.tr(msg!("graph-new-random")));
        for &guessing in Guessing::VARIANTS {
            let name = match guessing {
                Guessing::Consistent => msg!("graph-h-consistent"),
                Guessing::Admissible => msg!("graph-h-admissible"),
                Guessing::Misleading => msg!("graph-h-misleading"),
            };
            ui.radio_value(&mut self.recipe.guessing, guessing, ui.tr(name));
        }
        ui.horizontal(|ui| {
            number(ui, msg!("graph-nodes"), &mut self.recipe.nodes, GraphRecipe::NODES);
            number(ui, msg!("editor-seed"), &mut self.recipe.seed, 0..=u32::MAX.into());
        });
        ui.horizontal(|ui| {
            let makes = ui.add(main_button(ui, msg!("editor-make"))).clicked();
            let wants_another = ui.button(ui.tr(msg!("editor-another"))).clicked();
            self.recipe.seed += u64::from(wants_another);
            if makes || wants_another {
                self.take(self.recipe.make().into());
            }
            // It stays open only to try one seed after another.
            if makes {
                ui.close();
            }
        });
    }
}
