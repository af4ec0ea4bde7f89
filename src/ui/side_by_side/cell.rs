//! What the notebook asks of the cell: to open, to be shown, its figure and its place in a link.

use egui::Ui;

use super::puzzle_poster::Played;
use super::slide::Slide;
use super::solution::{self, Solutions};
use super::{SideBySide, poster};
use crate::compare::{Comparison, FULL_BUDGET, LIVE_BUDGET, Walk};
use crate::explain::Grain;
use crate::notebook::{Pane, Position};
use crate::text::{Message, msg};
use crate::tiles::Tiles;
use crate::ui::cell::{CellWidget, Change, Makings, Stage, When, WidgetFor};
use crate::ui::export::Poster;
use crate::ui::widgets::Picker;

/// The setup's mode tells its three kinds apart.
impl<Own> WidgetFor<Own> for SideBySide {
    fn open(_: &Own, Makings { activity, setup, .. }: Makings) -> Option<Self> {
        let mut cell = Self::at_step(setup?.clone(), activity.step, activity.pane);
        cell.picker = activity.picker.then(|| Picker::new(&cell.setup.world));
        Some(cell)
    }

    fn figure(_: &Own, makings: Makings, when: When) -> Result<Poster, Message> {
        let mut setup = makings.setup.ok_or(msg!("figure-nothing"))?.clone();
        setup.sides.take_coin(when.position.map_or(0, |position| position.coin));
        let view = when.position.map_or(makings.activity.pane, |position| position.pane);
        let view = view.filter(|pane| pane.is_view() && pane.unfit_for(&setup).is_none());
        if let (Some(Pane::Slide), Some(tiles)) = (view, setup.world.tiles()) {
            return Ok(Poster::of_world(&setup.world, Tiles::clone(tiles)));
        }
        let comparison = Comparison::new(&setup, FULL_BUDGET)?;
        if view == Some(Pane::Solution) {
            let walks = solution::walks(&setup, &comparison);
            let steps = Walk::in_step(&walks);
            let ((moves, _), last_filmed) =
                (when.line(&steps)?, when.step.unwrap_or(steps.last_step()));
            return Ok(Poster::of_world(
                &setup.world,
                Played { world: setup.world.clone(), walks, moves, last_filmed },
            ));
        }
        let (moment, last) = (when.line(&comparison.steps)?, comparison.steps.last_step());
        Ok(poster(&setup, comparison.into(), moment, when.step.unwrap_or(last), None, view))
    }
}

impl CellWidget for SideBySide {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        self.follow(ui, stage.setup?);
        let before = self.setup.clone();
        self.dress(stage);
        let shape = match (self.shared.hides_panes, self.setup.sides.mode.is_alone()) {
            (true, _) => 0.46,
            (false, true) if self.setup.world.is_maze() => 0.56,
            (false, true) => 0.66,
            (false, false) => 0.78,
        };
        let mut rect = stage.claim(ui, shape, if self.shared.hides_panes { 380.0 } else { 470.0 });
        self.toolbar(ui, &mut rect, stage.offer);
        self.body(ui, rect, stage.has_keys);
        (self.setup != before).then(|| Change::Setup(self.setup.clone().into()))
    }

    fn poster(&self) -> Option<Poster> {
        let world = &self.setup.world;
        match (self.shared.view, &self.solutions, world.tiles()) {
            (Some(Pane::Solution), Some(Solutions { walks, transport, .. }), _) => {
                let (moves, last_filmed) = (transport.line, Walk::in_step(walks).last_step());
                return Some(Poster::of_world(
                    world,
                    Played { world: world.clone(), walks: walks.clone(), moves, last_filmed },
                ));
            }
            (Some(Pane::Slide), _, Some(tiles)) => {
                let start = self.slide.as_ref().map_or(tiles.start, Slide::state);
                return Some(Poster::of_world(world, Tiles { start, ..Tiles::clone(tiles) }));
            }
            _ => {}
        }
        let comparison = self.comparison.as_ref().ok()?;
        let (moment, last) =
            ((self.transport.line, self.transport.grain), comparison.steps.last_step());
        Some(poster(
            &self.setup,
            comparison.clone(),
            moment,
            last,
            self.shared.question.clone(),
            self.shared.view,
        ))
    }

    fn step(&self) -> Option<usize> {
        Some(self.comparison.as_ref().ok()?.steps.step_of(self.transport.line))
    }

    fn position(&self) -> Position {
        let played = self.solutions.as_ref().filter(|_| self.shared.view == Some(Pane::Solution));
        Position {
            line: played.map_or(&self.transport, |played| &played.transport).line,
            by_line: self.transport.grain == Grain::Line,
            coin: self.setup.sides.coin(),
            pane: self.shared.view,
            ..Position::default()
        }
    }

    fn arrive(&mut self, position: &Position) {
        self.setup.sides.take_coin(position.coin);
        self.shared.view = position.pane.filter(|pane| pane.is_view());
        self.record(LIVE_BUDGET);
        if let Some(solutions) = self.solutions() {
            return solutions.go_to(position.line);
        }
        if position.line > self.last_line() && self.is_over_budget() {
            self.record(FULL_BUDGET);
        }
        self.go_to(position.line, position.grain());
    }
}
