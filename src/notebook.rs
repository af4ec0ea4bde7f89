//! Cells as data. Every view in Paso is a cell: a description here, and a widget in `ui`.

use crate::compare::Setup;
use crate::game::city::CityMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    SideBySide(Setup),
    City(CityMap),
}
