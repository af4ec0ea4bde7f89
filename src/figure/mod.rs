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
mod folding;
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
mod round;
mod search;
mod search_tree;
mod shape;
mod sketch;
pub mod sprite;
mod tray;
mod tree;

pub(crate) use card::Card;
pub use card::Standing;
pub use chart::Chart;
pub(crate) use chart::Framing;
pub(crate) use city::spot_of_thief;
pub(crate) use drawing::cell_colour;
pub(crate) use graph::Gloss;
pub use graph::room_for_numbers;
pub use grid::bounds;
pub use palette::{DARK, LIGHT, contrast, ink_on};
pub(crate) use palette::{Palette, Tone};
pub(crate) use pilot::rule_bounds;
pub use pose::Pose;
pub(crate) use puzzle::picture_bounds;
pub(crate) use search::{NUMBERS_FROM_PIXELS, numbers_shown};
pub(crate) use search_tree::MOST_IN_TREE;
pub use search_tree::SearchTree;
pub(crate) use shape::Pen;
pub use shape::{Figure, Shape, Tag};
pub(crate) use shape::{centre, square, unit};
pub use sketch::Sketch;
pub(crate) use tray::{tile_rect, tray_size};
pub(crate) use tree::TreeView;
