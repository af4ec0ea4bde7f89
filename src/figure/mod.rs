//! Boards as lists of shapes, in cell units: cell (x, y) is the square from (x, y) to (x+1, y+1).
//!
//! Nothing here knows the screen, so the window and an exported picture can share one drawing.

mod buildings;
mod chase;
mod city;
mod drawing;
mod fates;
mod grid;
mod marks;
mod mind;
mod overview;
mod pacman;
pub mod pacman_sprite;
mod palette;
mod pilot;
mod pose;
mod puzzle;
mod search;
mod shape;
pub mod sprite;
mod tree;

pub(crate) use city::spot_of_thief;
pub(crate) use drawing::cell_colour;
pub use grid::bounds;
pub use palette::{DARK, LIGHT, Palette, Tone, contrast, ink_on};
pub(crate) use pilot::rule_bounds;
pub use pose::Pose;
pub(crate) use puzzle::picture_bounds;
pub(crate) use search::{NUMBERS_FROM_PIXELS, numbers_shown};
pub use shape::{Figure, Pen, Shape, Tag};
pub(crate) use shape::{centre, square};
pub use tree::TreeView;
