//! The side-by-side cell: A* on the left and next-step on the right, on one maze.

mod board;
mod decision;
mod gestures;
mod history;
mod legend;
mod lists;
mod plots;
mod settings;
mod side;

use egui::{Button, Label, Rect, RichText, Ui};

use super::Look;
use super::cell::CellWidget;
use super::layout::{Carve, column, from_right, row};
use super::theme::{CONTROL_HEIGHT, GAP};
use super::widgets::{MazePicker, Transport, segmented};
use crate::compare::{Comparison, FULL_BUDGET, LIVE_BUDGET, Mode, Setup};
use crate::maze::{End, Pos, ProblemError, builtin};
use crate::text::{Message, msg};
use crate::trace::Budget;
use side::Side;

/// What a student asks for on a board or in a pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Point(Pos),
    Select(Pos),
    Wall(Pos, bool),
    Place(End, Pos),
    Jump { side: usize, line: usize },
    Zoom(bool),
}

/// What both sides show alike.
#[derive(Default)]
struct Shared {
    pointed: Option<Pos>,
    selected: Option<Pos>,
    draws_walls: bool,
    /// Whether a large maze is seen close up. Until the student says, it is if numbers need it.
    zoomed: Option<bool>,
}

pub struct SideBySide {
    setup: Setup,
    /// Always the result of `setup`: the two change only together, in `rerun`.
    comparison: Result<Comparison, ProblemError>,
    budget: Budget,
    /// A moment of a game has no picker: its maze is the game's.
    picker: Option<MazePicker>,
    is_edited: bool,
    transport: Transport,
    shared: Shared,
    sides: [Side; 2],
}

impl SideBySide {
    pub fn new(setup: Setup) -> Self {
        Self { picker: Some(MazePicker::new(&setup.maze)), ..Self::fixed(setup) }
    }

    fn fixed(setup: Setup) -> Self {
        Self {
            comparison: Comparison::new(&setup, LIVE_BUDGET),
            setup,
            budget: LIVE_BUDGET,
            picker: None,
            is_edited: false,
            transport: Transport::default(),
            shared: Shared::default(),
            sides: [Side::new(0), Side::new(1)],
        }
    }

    /// Opens on the first move, with the whole maze in view.
    pub fn of_moment(setup: Setup) -> Self {
        let mut cell = Self::fixed(setup);
        cell.shared.zoomed = Some(false);
        cell.transport.line =
            cell.comparison.as_ref().map_or(0, |comparison| comparison.steps.last_line_of(1));
        cell
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    fn rerun(&mut self, ui: &Ui, budget: Budget) {
        let fresh = Comparison::new(&self.setup, budget);
        match (&self.comparison, &fresh) {
            (Ok(old), Ok(new)) => self.transport.carry_over(&old.steps, &new.steps),
            _ => self.transport.line = 0,
        }
        (self.comparison, self.budget) = (fresh, budget);
        self.sides.iter_mut().for_each(Side::forget_run);
        ui.request_repaint();
    }

    fn reload_maze(&mut self, ui: &Ui) {
        if let Some(picker) = &self.picker {
            self.setup.maze = picker.maze();
            self.is_edited = false;
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    pub fn mode_switch(&mut self, ui: &mut Ui) {
        let modes = [(Mode::Think, msg!("compare-think")), (Mode::Race, msg!("compare-race"))];
        if segmented(ui, &mut self.setup.mode, modes) {
            self.transport.line = 0;
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    pub fn settings(&mut self, ui: &mut Ui) {
        if settings::menu(ui, &mut self.setup) {
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        if self.picker.as_mut().is_some_and(|picker| picker.show(ui, builtin::all())) {
            self.shared = Shared { draws_walls: self.shared.draws_walls, ..Shared::default() };
            self.sides.iter_mut().for_each(Side::forget_maze);
            self.transport.line = 0;
            self.reload_maze(ui);
        }
        self.mode_switch(ui);
        let explained = match self.setup.mode {
            Mode::Think => msg!("compare-think-means"),
            Mode::Race => msg!("compare-race-means"),
        };
        from_right(ui, |ui| {
            settings::help(ui);
            self.settings(ui);
            let walls =
                Button::new(ui.tr(msg!("compare-draw-walls"))).selected(self.shared.draws_walls);
            self.shared.draws_walls ^= ui.add(walls).clicked();
            let mut rest = row(ui, "explained", ui.available_rect_before_wrap());
            note(&mut rest, explained);
        });
    }

    /// One line under the toolbar: what needs doing, or else what this maze shows.
    fn caption(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding.y = 1.0;
        let over_budget = self.comparison.as_ref().is_ok_and(Comparison::is_over_budget);
        if over_budget && self.budget == LIVE_BUDGET {
            ui.label(ui.tr(msg!("compare-over-budget")));
            if ui.button(ui.tr(msg!("compare-run-all"))).clicked() {
                self.rerun(ui, FULL_BUDGET);
            }
        } else if over_budget {
            ui.label(ui.tr(msg!("compare-too-long")));
        } else if self.is_edited && self.picker.is_some() {
            note(ui, msg!("compare-edited"));
            if ui.button(ui.tr(msg!("compare-restore"))).clicked() {
                self.reload_maze(ui);
            }
        } else {
            if let Some(caption) = self.picker.as_ref().and_then(MazePicker::caption) {
                ui.label(ui.tr(caption));
            }
            note(
                ui,
                if self.shared.draws_walls {
                    msg!("compare-hint-walls")
                } else {
                    msg!("compare-hint")
                },
            );
        }
    }

    /// All but the toolbar.
    pub fn body(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool) {
        let mut requests = Vec::new();
        if let (Ok(comparison), true) = (&self.comparison, has_keys) {
            gestures::keys(ui, &self.setup.maze, self.shared.selected, &mut requests);
            self.transport.keys(ui, &comparison.steps);
        }
        let over_budget = self.comparison.as_ref().is_ok_and(Comparison::is_over_budget);
        if self.picker.is_some() || over_budget {
            self.caption(&mut row(ui, "caption", rect.cut_top(24.0).shrink2(egui::vec2(4.0, 0.0))));
        }
        match &self.comparison {
            Ok(comparison) => {
                self.transport.show(
                    &mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT)),
                    &comparison.steps,
                );
                rect.max.y -= GAP / 2.0;
                let scene = side::Scene {
                    setup: &self.setup,
                    comparison,
                    transport: &self.transport,
                    shared: &self.shared,
                };
                for ((side, rect), name) in
                    self.sides.iter_mut().zip(rect.halves(GAP)).zip(["left", "right"])
                {
                    side.show(&mut column(ui, name, rect), rect, scene, &mut requests);
                }
            }
            Err(error) => board::ask_for_end(ui, rect, &self.setup.maze, *error, &mut requests),
        }
        self.grant(ui, requests);
    }

    fn grant(&mut self, ui: &Ui, requests: Vec<Request>) {
        let was_pointed = self.shared.pointed.take();
        let mut changed = false;
        for &request in &requests {
            match request {
                Request::Point(cell) => self.shared.pointed = Some(cell),
                Request::Select(cell) => self.shared.selected = Some(cell),
                Request::Wall(cell, wall) => changed |= self.setup.maze.set_wall(cell, wall),
                Request::Place(end, cell) => changed |= self.setup.maze.place(end, cell),
                Request::Zoom(zoomed) => self.shared.zoomed = Some(zoomed),
                Request::Jump { side, line } => {
                    if let Ok(comparison) = &self.comparison {
                        self.transport.jump_to_line(comparison.line_for(side, line));
                    }
                }
            }
        }
        if changed {
            self.is_edited = true;
            self.rerun(ui, LIVE_BUDGET);
        }
        let acted = requests.iter().any(|request| {
            matches!(request, Request::Select(_) | Request::Zoom(_) | Request::Jump { .. })
        });
        if acted || self.shared.pointed != was_pointed {
            ui.request_repaint();
        }
    }
}

fn note(ui: &mut Ui, message: Message) {
    ui.add(Label::new(RichText::new(ui.tr(message)).weak()).truncate());
}

impl CellWidget for SideBySide {
    fn show(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool) {
        self.toolbar(&mut row(ui, "toolbar", rect.cut_top(CONTROL_HEIGHT)));
        self.body(ui, rect, has_keys);
    }
}
