//! Where a student steps through a search of his own: its board, Paso's beside it, and its variables.

mod boards;
mod shelf;

use std::sync::Arc;

use egui::{Button, Label, Rect, RichText, Ui};

use super::Workbench;
use crate::explain::Grain;
use crate::maze::Maze;
use crate::question::Case;
use crate::script::{Patience, Script};
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::trial::Film;
use crate::ui::Look;
use crate::ui::export::Poster;
use crate::ui::layout::{Carve, card, from_right, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, bold};
use crate::ui::widgets::{Transport, speak};
use boards::Boards;
use shelf::Shelf;

/// Of the room beside the editor.
const BOARDS_SHARE: f32 = 0.56;

/// Where the next film opens.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    SameStep,
    Start,
    Difference,
}

pub struct Stepper {
    own: Setup,
    /// Where the last check failed. It is shown in place of the cell's own problem.
    failing: Option<Setup>,
    /// Whether he may see Paso's search, which would tell him if his is right.
    is_practice: bool,
    /// What the film is of, or is about to be.
    script: Option<Script>,
    patience: Patience,
    film: Option<Film>,
    cue: Cue,
    transport: Transport,
    boards: Boards,
    shelf: Shelf,
}

impl Stepper {
    pub fn new(own: Setup, is_practice: bool) -> Self {
        let (failing, script, patience, film, transport, boards, shelf) = Default::default();
        Self {
            own,
            failing,
            is_practice,
            script,
            patience,
            film,
            cue: Cue::Start,
            transport,
            boards,
            shelf,
        }
    }

    /// The last film stays on show until the new one has come.
    fn run(&mut self, script: Script) {
        let setup = self.failing.as_ref().unwrap_or(&self.own);
        let make = || Film::new(script, setup, self.is_practice, self.failing.is_some());
        let film = self.patience.attempt(make);
        if self.patience.is_waiting() && self.film.is_some() {
            return;
        }
        match (self.cue, &self.film, &film.difference) {
            (Cue::Difference, _, Some((frame, _))) => self.transport.jump_to(*frame, Grain::Line),
            (Cue::SameStep, Some(old), _) => self.transport.carry_over(&old.steps, &film.steps),
            _ => self.transport.jump_to(0, Grain::Step),
        }
        if !self.patience.is_waiting() {
            self.cue = Cue::SameStep;
        }
        self.boards.forget();
        self.shelf.follow(&film);
        self.film = Some(film);
    }

    /// The film, unless it is of earlier code.
    fn current(&self) -> Option<&Film> {
        self.film.as_ref().filter(|_| !self.patience.is_waiting())
    }

    fn heading(&mut self, ui: &mut Ui) {
        let Some(film) = &self.film else { return };
        let (at, is_failing) = (self.transport.line, self.failing.is_some());
        let (difference, words) =
            (film.difference.as_ref().map(|(frame, _)| *frame), shelf::account(film, at));
        from_right(ui, |ui| {
            if is_failing && ui.button(ui.tr(msg!("code-own-problem"))).clicked() {
                self.open(None);
                ui.request_repaint();
            }
            let button = Button::new(ui.tr(msg!("trial-first-difference")));
            if self.is_practice
                && ui
                    .add_enabled(difference.is_some(), button)
                    .on_disabled_hover_text(ui.tr(msg!("trial-no-difference")))
                    .clicked()
            {
                self.transport.jump_to(difference.unwrap_or(0), Grain::Line);
                ui.request_repaint();
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let words = if self.patience.is_waiting() { msg!("script-waiting") } else { words };
                speak(&ui.add(Label::new(RichText::new(ui.tr(words)).font(bold(BODY))).truncate()));
            });
        });
    }
}

impl Workbench for Stepper {
    fn move_to(&mut self, own: Case) {
        if let Case::Search(setup) = own {
            (self.own, self.failing, self.script) = (*setup, None, None);
        }
    }

    fn open(&mut self, failing: Option<Case>) {
        self.failing = if let Some(Case::Search(setup)) = failing { Some(*setup) } else { None };
        (self.cue, self.script) =
            (if self.failing.is_some() { Cue::Difference } else { Cue::Start }, None);
    }

    /// An error is told wherever he is, and any other difference when he comes to it.
    fn fault(&self) -> Option<Message> {
        let film = self.current()?;
        let reached = film.difference.clone().filter(|(frame, _)| *frame == self.transport.line);
        reached.map(|(_, why)| why).or(film.run.result.clone().err())
    }

    fn line(&self) -> Option<usize> {
        self.current()?.line(self.transport.line)
    }

    fn poster(&self) -> Option<Poster> {
        None
    }

    fn controls(&mut self, ui: &mut Ui, rect: &mut Rect, script: Script, has_keys: bool) {
        if self.script.replace(script) != Some(script) || self.patience.is_due() {
            self.run(script);
        }
        let Some(Film { steps, .. }) = &self.film else { return };
        if has_keys {
            self.transport.keys(ui, steps);
        }
        self.transport.show(&mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT)), steps);
        rect.max.y -= GAP / 2.0;
    }

    fn room_for_remarks(&self, beside: Rect) -> Option<Rect> {
        Some(
            beside
                .with_min_y(beside.top() + (beside.height() * BOARDS_SHARE).round() + GAP)
                .halves(GAP)[0],
        )
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, _: bool, has_remarks: bool) -> Option<Arc<Maze>> {
        let remarks = self.room_for_remarks(rect)?;
        let mut above = card(ui, rect.with_max_y(remarks.top() - GAP));
        self.heading(&mut row(ui, "heading", above.cut_top(CONTROL_HEIGHT)));
        let (film, at) = (self.film.as_ref()?, self.transport.line);
        let since = match self.transport.grain {
            Grain::Line => at.saturating_sub(1),
            Grain::Step => film.steps.first_line_of(film.steps.step_of(at)).saturating_sub(1),
        };
        self.shelf.show(
            ui,
            card(
                ui,
                rect.with_min_y(remarks.top()).with_min_x(if has_remarks {
                    remarks.right() + GAP
                } else {
                    rect.left()
                }),
            ),
            film,
            [at, since],
        );
        let clicked = self.boards.show(ui, above, film, at, self.shelf.sketch(film, at));
        let mut maze = self.own.world.maze().filter(|_| self.failing.is_none())?.clone();
        let (cell, is_floor) = clicked.map(|cell| (cell, maze.is_floor(cell)))?;
        Arc::make_mut(&mut maze).set_wall(cell, is_floor);
        ui.request_repaint();
        Some(maze)
    }
}
