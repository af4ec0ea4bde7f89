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
        let text = Text(&decoded);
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
        let mut file = read(text)?;
        if lost_letters {
            file.warnings.insert(0, Warning::LostLetters);
        }
        Ok(file)
    }
}
