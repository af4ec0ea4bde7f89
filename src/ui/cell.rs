//! The registry of cells: a widget for each description.

use egui::{Rect, Ui};

use super::city::CityCell;
use super::side_by_side::SideBySide;
use crate::notebook::Cell;

pub trait CellWidget {
    /// Draws the cell to fill `rect`. Of the cells on a page, only one `has_keys`.
    fn show(&mut self, ui: &mut Ui, rect: Rect, has_keys: bool);
}

pub fn widget(cell: Cell) -> Box<dyn CellWidget> {
    match cell {
        Cell::SideBySide(setup) => Box::new(SideBySide::new(setup)),
        Cell::City(map) => Box::new(CityCell::new(map)),
    }
}
