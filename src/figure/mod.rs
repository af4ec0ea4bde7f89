//! Boards as lists of shapes, in cell units: cell (x, y) is the square from (x, y) to (x+1, y+1).
//!
//! Graphs and search trees, which have no cells, are in pixels.
//!
//! Nothing here knows the screen, so the window and an exported picture can share one drawing.

mod buildings;
mod card;
mod chart;
mod chase;
mod city;
mod drawing;
mod fates;
mod graph;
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
mod search_tree;
mod shape;
pub mod sprite;
mod tree;

pub use card::{Card, Standing};
pub use chart::{Chart, Framing, Road};
pub(crate) use city::spot_of_thief;
pub(crate) use drawing::cell_colour;
pub use graph::{Gloss, room_for_numbers};
pub use grid::bounds;
pub use palette::{DARK, LIGHT, Palette, Tone, contrast, ink_on};
pub(crate) use pilot::rule_bounds;
pub use pose::Pose;
pub(crate) use puzzle::picture_bounds;
pub(crate) use search::{NUMBERS_FROM_PIXELS, numbers_shown};
pub use search_tree::{MOST_IN_TREE, SearchTree};
pub use shape::{Figure, Pen, Shape, Tag};
pub(crate) use shape::{centre, square, unit};
pub use tree::TreeView;
