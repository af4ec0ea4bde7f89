//! Maze files: ours, and the ones that teachers already have. They are told apart by what is in
//! them, because their names' endings collide.

mod array;
mod berkeley;
mod cs50;
mod error;
mod export;
mod lines;
mod micromouse;
mod moving_ai;
mod own;
mod picture;
mod rows;
mod scenario;
mod source_code;
mod warning;

pub use error::ReadError;
pub use export::{Export, Loss};
pub use picture::from_pixels;
pub use scenario::{Query, Scenario};
pub use warning::Warning;

use super::Maze;
use crate::text::{Message, msg};
use lines::{Text, decode};

/// The largest file.
pub const MAX_BYTES: usize = 64 << 20;

/// A kind of maze file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Paso's own `.maze`.
    Maze,
    /// A Moving AI `.map`.
    MovingAi,
    /// A Berkeley Pac-Man `.lay`.
    Berkeley,
    /// A CS50 maze, from `A` to `B`.
    Cs50,
    /// A Micromouse maze, drawn with posts and walls.
    Micromouse,
    /// Zeros and ones, from a spreadsheet or from source code.
    Array,
    /// A picture with one pixel a cell.
    Png,
}

impl Format {
    /// Its name, for the user.
    pub fn name(self) -> Message {
        match self {
            Self::Maze => msg!("format-maze"),
            Self::MovingAi => msg!("format-moving-ai"),
            Self::Berkeley => msg!("format-berkeley"),
            Self::Cs50 => msg!("format-cs50"),
            Self::Micromouse => msg!("format-micromouse"),
            Self::Array => msg!("format-array"),
            Self::Png => msg!("format-png"),
        }
    }
}

/// A maze as read, with what looked odd in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeFile {
    pub maze: Maze,
    pub warnings: Vec<Warning>,
    pub format: Format,
}

impl Maze {
    /// Reads the contents of a maze file, in any [`Format`].
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<MazeFile, ReadError> {
        let bytes = bytes.as_ref();
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        if picture::is_one(bytes) {
            return picture::read(bytes);
        }
        let (decoded, lost_letters) = decode(bytes)?;
        let text = Text::new(&decoded);
        let mut file = read_below_size(text).map_or_else(|| read_text(text), Ok)?;
        if lost_letters {
            file.warnings.insert(0, Warning::LostLetters);
        }
        Ok(file)
    }
}

/// A line of numbers could be a row of cells, so it is the size only if the grid below has that size.
fn read_below_size(text: Text) -> Option<MazeFile> {
    let (sides, below) = text.sized()?;
    read_text(below).ok().filter(|file| {
        let (width, height) = (file.maze.width, file.maze.height);
        width > 2 && (sides == [width, height] || sides == [height, width] || sides == [height])
    })
}

fn read_text(text: Text) -> Result<MazeFile, ReadError> {
    let read = match () {
        () if moving_ai::is_one(text) => moving_ai::read,
        () if scenario::is_one(text) => return Err(ReadError::Scenario),
        () if own::has_header(text) => own::read,
        () if micromouse::is_one(text) => micromouse::read,
        () if berkeley::is_one(text) => berkeley::read,
        () if array::is_one(text) => array::read,
        () if cs50::is_one(text) => cs50::read,
        () => own::read,
    };
    read(text)
}
