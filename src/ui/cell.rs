//! The registry of cells: a widget for each description.

use egui::{Rect, Ui};

use super::city::CityCell;
use super::experiment::ExperimentCell;
use super::export::{Kind, Poster};
use super::lab::LabCell;
use super::layout::{card_frame, column};
use super::map::MapCell;
use super::markdown::Reading;
use super::pacman::PacmanCell;
use super::question::{CodeCell, QuestionCell, TraceCell};
use super::scores::ScoresCell;
use super::side_by_side::SideBySide;
use super::targets::TargetsCell;
use super::theme::MEASURE;
use super::ticket::TicketCell;
use crate::compare::Setup;
use crate::game::pacman::Replay;
use crate::notebook::{Cell, Controls, Position, Ticket, View};
use crate::question::{Ask, Attempt};

/// Past this width a lesson's small boards grow no larger, so more height would be empty.
const GROWS_UNTIL: f32 = 1150.0;

/// All that a cell is drawn from. The notebook holds its maze and its answer; a widget holds only
/// what may be forgotten, such as the step on show.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub cell: &'a Cell,
    pub setup: Option<&'a Setup>,
    pub controls: Option<&'a Controls>,
    pub attempt: Option<&'a Attempt>,
    /// Its place among the notebook's questions, from 1.
    pub number: usize,
    pub reading: Reading<'a>,
    /// The most that it may take and still be seen whole.
    pub room: Rect,
    pub fills: bool,
    pub shows_notes: bool,
    /// Of the cells on a page, only one has.
    pub has_keys: bool,
    /// Whether Tab has been pressed with nothing in focus, and is to begin here.
    pub starts_tab: bool,
}

impl Stage<'_> {
    /// Takes room for a cell whose height is best at `shape` times its width.
    pub fn claim(&self, ui: &mut Ui, shape: f32, least: f32) -> Rect {
        let best =
            if self.fills { f32::INFINITY } else { self.room.width().min(GROWS_UNTIL) * shape };
        let rect =
            self.room.with_max_y(self.room.top() + best.min(self.room.height()).max(least).round());
        ui.expand_to_include_rect(rect);
        rect
    }

    /// A card as tall as what it holds, for a cell with no board.
    pub fn as_wide_as_prose<R>(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        let seen = self.room.intersect(ui.clip_rect().with_min_y(f32::MIN).with_max_y(f32::MAX));
        let width = (MEASURE * self.reading.size).min(seen.width());
        let mut middle = column(
            ui,
            "alone",
            seen.shrink2(egui::vec2(((seen.width() - width) / 2.0).floor(), 0.0)),
        );
        let shown = card_frame(ui).show(&mut middle, |ui| {
            ui.set_width(ui.available_width());
            add(ui)
        });
        ui.expand_to_include_rect(middle.min_rect());
        shown.inner
    }
}

/// What a student did in a cell, for the notebook to keep.
pub enum Change {
    Setup(Setup),
    /// With the maze, if that changes too.
    Controls(Controls, Option<Setup>),
    Attempt(Attempt),
    /// He asks to save its figure.
    Export(Kind),
    Save(Replay),
    /// A program to save, after its file's name.
    Starter(&'static str, String),
    /// He says whose homework it is.
    Claim(Ticket),
}

pub trait CellWidget {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change>;

    /// What is on show, as a figure, if there is anything yet.
    fn poster(&self) -> Option<Poster>;

    /// Where it stands, for a link.
    fn position(&self) -> Position {
        Position::default()
    }

    /// Goes to where a link stood.
    fn arrive(&mut self, _: &Position) {}
}

pub fn widget(cell: &Cell) -> Box<dyn CellWidget> {
    let activity = &cell.activity;
    let setup = cell.ground.as_ref().map(|ground| &ground.setup);
    if let Some(experiment) = activity.experiment {
        return Box::new(ExperimentCell::new(
            experiment,
            setup.map(|setup| setup.maze.clone()),
            activity.picker,
        ));
    }
    match activity.question.as_ref().map(|question| &question.ask) {
        Some(Ask::Code(exercise)) => return Box::new(CodeCell::new(*exercise)),
        Some(Ask::Trace) => return Box::new(TraceCell::default()),
        _ if activity.ticket.is_some() => return Box::new(TicketCell::default()),
        _ => {}
    }
    match &cell.controls {
        Some(Controls::Lab(lab)) => return Box::new(LabCell::new(lab.clone(), activity)),
        Some(Controls::Scores(cockpit)) => {
            return Box::new(ScoresCell::new(*cockpit, activity.games));
        }
        _ => {}
    }
    match (setup.filter(|_| activity.question.is_none()), activity.view) {
        (None, _) => Box::new(QuestionCell::default()),
        (Some(setup), Some(View::City)) => {
            Box::new(CityCell::new(&setup.maze, activity.picker).chased_by(activity.chaser))
        }
        (Some(setup), Some(View::Targets)) => Box::new(TargetsCell::new(&setup.maze, activity)),
        (Some(setup), _) if let Some(cabinet) = activity.cabinet => {
            Box::new(PacmanCell::new(&setup.maze, cabinet, cell.controls.as_ref(), activity))
        }
        (Some(setup), Some(View::Map)) => Box::new(MapCell::new(setup, activity)),
        (Some(setup), _) => Box::new(SideBySide::new(setup.clone(), activity)),
    }
}
