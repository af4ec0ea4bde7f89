//! The row of choices above the boards, and the line under it.

use egui::{Button, Label, Rect, Ui};

use super::side::Side;
use super::{SideBySide, settings, solution};
use crate::compare::{FULL_BUDGET, LIVE_BUDGET};
use crate::explain::Grain;
use crate::maze::builtin;
use crate::notebook::Pane;
use crate::setup::Mode;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::Offer;
use crate::ui::layout::{Carve, bar, bar_end, row};
use crate::ui::shortcuts::Shortcuts;
use crate::ui::theme::{BODY, GAP, regular, width_of};
use crate::ui::widgets::segmented;
use crate::world::Sample;

/// Its label, its slider and its value.
const WEIGHT_WIDTH: f32 = 370.0;

impl SideBySide {
    /// One that has just been chosen brings its own aim.
    fn reload(&mut self, ui: &Ui, is_new: bool) {
        if let Some(picker) = &self.picker {
            let world = picker.world().clone();
            let moved =
                if is_new { self.setup.opened_on(world) } else { self.setup.moved_to(world) };
            let old = std::mem::replace(&mut self.setup, moved);
            self.leave(&old.world);
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    pub fn mode_switch(&mut self, ui: &mut Ui) {
        let modes = [(Mode::Think, msg!("compare-think")), (Mode::Race, msg!("compare-race"))];
        if !self.setup.sides.mode.is_alone()
            && self.setup.has_cells()
            && segmented(ui, &mut self.setup.sides.mode, modes)
        {
            self.transport.line = 0;
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    /// Between the search of a puzzle, its solution and its tiles.
    fn view_switch(&mut self, ui: &mut Ui) {
        let mut view = self.shared.view.filter(|_| !self.shows_search());
        let [think, solution] =
            [(None, msg!("compare-think")), (Some(Pane::Solution), solution::name(&self.setup))];
        let has_changed = match self.setup.world.tiles() {
            Some(_) => {
                segmented(ui, &mut view, [(Some(Pane::Slide), msg!("view-slide")), think, solution])
            }
            None => self.setup.is_puzzle() && segmented(ui, &mut view, [think, solution]),
        };
        if has_changed {
            self.shared.view = view;
        }
    }

    pub(super) fn shows_search(&self) -> bool {
        !matches!(self.shared.view, Some(Pane::Slide | Pane::Solution))
    }

    pub fn settings(&mut self, ui: &mut Ui) {
        if settings::menu(ui, &mut self.setup) {
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    /// Cuts its row off `rect`, if it has anything to offer.
    pub(super) fn toolbar(&mut self, ui: &mut Ui, rect: &mut Rect, offer: Offer) {
        let offer = if self.picker.is_some() { Offer::All } else { offer };
        let modes = offer.has(msg!("compare-think")) || offer.has(msg!("compare-race"));
        let [settings, difference, walls] =
            [msg!("settings"), msg!("compare-difference"), msg!("compare-draw-walls")]
                .map(|label| offer.has(label));
        let walls = walls || self.shared.draws_walls;
        let weight = !settings && offer.has(msg!("settings-weight"));
        if !(modes || settings || weight || difference || walls || self.setup.is_puzzle()) {
            return;
        }
        let ui = &mut bar(ui, rect);
        rect.min.y += if self.picker.is_none() { GAP / 2.0 } else { 0.0 };
        let is_search = self.setup.sides.mode != Mode::Chase;
        let offered = Sample::all().filter(|sample| {
            is_search || matches!(sample, Sample::Maze(own) if *own != builtin::ROUND)
        });
        if self.picker.as_mut().is_some_and(|picker| picker.show(ui, offered)) {
            (self.shared.selected, self.shared.zoomed) = (None, None);
            self.sides.iter_mut().for_each(Side::forget_maze);
            self.transport.line = 0;
            self.reload(ui, true);
        }
        if modes {
            self.mode_switch(ui);
        }
        self.view_switch(ui);
        let explained = match self.setup.sides.mode {
            _ if self.picker.is_none() => Some(self.hint()),
            _ if !self.setup.has_cells() => None,
            Mode::Think => Some(msg!("compare-think-means")),
            Mode::Race => Some(msg!("compare-race-means")),
            Mode::Search | Mode::Chase => None,
        };
        bar_end(ui, |ui| {
            if offer.has(msg!("keys")) {
                Shortcuts::Board.button(ui);
            }
            if settings {
                self.settings(ui);
            }
            if difference && self.shows_search() {
                self.difference_button(ui);
            }
            let button =
                Button::new(ui.tr(msg!("compare-draw-walls"))).selected(self.shared.draws_walls);
            self.shared.draws_walls ^= walls
                && self.setup.world.is_maze()
                && self.shows_search()
                && ui.add(button).clicked();
            let mut rest = ui.available_rect_before_wrap();
            if weight {
                let inside = &mut row(ui, "weight", rest.cut_right(WEIGHT_WIDTH));
                if settings::weight_in_line(inside, &mut self.setup.sides) {
                    self.rerun(ui, LIVE_BUDGET);
                }
            }
            if let Some(explained) = explained {
                note(&mut row(ui, "explained", rest), explained);
            }
        });
    }

    fn difference_button(&mut self, ui: &mut Ui) {
        let Some(comparison) =
            self.comparison.as_ref().ok().filter(|_| !self.setup.sides.mode.is_alone())
        else {
            return;
        };
        let button = ui.add_enabled(
            comparison.parts_at.is_some(),
            Button::new(ui.tr(msg!("compare-difference"))),
        );
        let button = button
            .on_hover_text(ui.tr(self.setup.worded(msg!("compare-difference-means"))))
            .on_disabled_hover_text(ui.tr(self.setup.worded(msg!("compare-no-difference"))));
        if let Some(step) = comparison.parts_at.filter(|_| button.clicked()) {
            self.transport.jump_to(comparison.steps.last_line_of(step), Grain::Step);
        }
    }

    fn hint(&self) -> Message {
        match self.picker {
            _ if self.shared.view == Some(Pane::Slide) => msg!("compare-hint-slide"),
            _ if self.shared.view == Some(Pane::Solution) => msg!("compare-hint-solution"),
            _ if self.setup.world.tiles().is_some() => msg!("compare-hint-tiles"),
            _ if self.setup.is_puzzle() && !self.shared.draws_walls => msg!("compare-hint-round"),
            _ if self.setup.world.is_graph() => msg!("compare-hint-graph"),
            _ if self.shared.draws_walls => msg!("compare-hint-walls"),
            Some(_) => msg!("compare-hint"),
            // It shares its row with the buttons.
            None => msg!("compare-hint-short"),
        }
    }

    /// What needs doing, or else what this maze shows.
    pub(super) fn caption(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding.y = 1.0;
        let is_cut_short = self.is_over_budget() && self.shows_search();
        match &self.picker {
            _ if is_cut_short && self.budget == LIVE_BUDGET => {
                ui.label(ui.tr(msg!("compare-over-budget")));
                if ui.button(ui.tr(msg!("compare-run-all"))).clicked() {
                    self.rerun(ui, FULL_BUDGET);
                }
            }
            Some(picker) if !is_cut_short && *picker.world() == self.setup.world => {
                if let Some(caption) = picker.caption() {
                    ui.add(Label::new(ui.tr(caption)).truncate());
                }
                note(ui, self.hint());
            }
            Some(_) if !is_cut_short => {
                note(ui, self.setup.world.worded(msg!("compare-edited")));
                if ui.button(ui.tr(msg!("compare-restore"))).clicked() {
                    self.reload(ui, false);
                }
            }
            _ => drop(ui.label(ui.tr(msg!("compare-too-long")))),
        }
    }
}

/// Half a note says nothing, so one that does not fit is left out.
fn note(ui: &mut Ui, message: Message) {
    let words = ui.tr(message);
    if width_of(ui, &words, regular(BODY)) <= ui.available_width() {
        ui.weak(words);
    }
}
