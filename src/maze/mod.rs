//! The grid, and the `.maze` format.

pub mod builtin;
mod cost;
mod grid;
mod pos;
mod problem;
mod read;
mod read_error;
mod write;

pub use cost::Cost;
pub use grid::{Maze, Tile};
pub use pos::{Dir, Pos};
pub use problem::{End, Problem, ProblemError};
pub use read::{MAX_BYTES, MAX_MARKS, MAX_SIDE, MazeFile};
pub use read_error::{ReadError, Warning};
