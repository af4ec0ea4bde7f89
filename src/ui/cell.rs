//! The registry of cells: a widget for each description.

use egui::{Rect, Ui};

use super::city::CityCell;
use super::experiment::ExperimentCell;
use super::map::MapCell;
use super::markdown::Reading;
use super::question::QuestionCell;
use super::side_by_side::SideBySide;
use crate::compare::Setup;
use crate::notebook::{Cell, View};
use crate::question::Attempt;

/// Past this width a lesson's small boards grow no larger, so more height would be empty.
const GROWS_UNTIL: f32 = 1150.0;

/// All that a cell is drawn from. The notebook holds its maze and its answer; a widget holds only
/// what may be forgotten, such as the step on show.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub cell: &'a Cell,
    pub setup: Option<&'a Setup>,
    pub attempt: Option<&'a Attempt>,
    /// Its place among the notebook's questions, from 1.
    pub number: usize,
    pub reading: Reading<'a>,
    /// The most that it may take and still be seen whole.
    pub room: Rect,
    pub fills: bool,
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
}

/// What a student did in a cell, for the notebook to keep.
pub enum Change {
    Setup(Setup),
    Attempt(Attempt),
    /// A table to save as CSV, and a name for its file.
    Export(String, Vec<u8>),
}

pub trait CellWidget {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change>;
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
    match (setup.filter(|_| activity.question.is_none()), activity.view) {
        (None, _) => Box::new(QuestionCell::default()),
        (Some(setup), Some(View::City)) => Box::new(CityCell::new(&setup.maze, activity.picker)),
        (Some(setup), Some(View::Map)) => Box::new(MapCell::new(setup, activity)),
        (Some(setup), _) => Box::new(SideBySide::new(setup.clone(), activity)),
    }
}
