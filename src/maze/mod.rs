//! The grid, the files that hold one, and the generators that make one.

pub mod builtin;
mod change;
mod cost;
mod format;
pub mod generate;
mod grid;
mod lanes;
mod pos;
mod problem;
mod tile;
mod way;

pub use cost::Cost;
pub use format::{
    Export, Format, Loss, MAX_BYTES, MazeFile, Query, ReadError, Scenario, Warning, from_pixels,
};
pub use grid::{MAX_MARKS, MAX_SIDE, Maze};
pub use pos::{Dir, Pos};
pub use problem::{End, Problem, ProblemError};
pub use tile::Tile;
pub(crate) use way::Dirs;
pub use way::Way;
