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
    Export, Format, Hints, Loss, MAX_BYTES, MazeFile, Meaning, Query, ReadAs, ReadError, Scenario,
    Survey, Symbol, Warning, picture_in,
};
pub use grid::{MAX_MARKS, MAX_SIDE, Maze};
pub use pos::{Dir, Pos};
pub use problem::{End, Problem, ProblemError};
pub use tile::Tile;
pub(crate) use way::Dirs;
pub use way::Way;
