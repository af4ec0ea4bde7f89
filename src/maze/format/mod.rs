//! Maze files: ours, and the ones that teachers already have. They are told apart by what is in
//! them, because their names' endings collide.

mod array;
mod berkeley;
mod cs50;
mod drawn;
mod error;
mod export;
mod guess;
mod legend;
mod lines;
mod markdown;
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
pub use legend::{Hints, Meaning, ReadAs, Symbol};
pub use picture::decode as picture_in;
pub use scenario::{Query, Scenario};
pub use warning::Warning;

use super::Maze;
use crate::text::{Message, msg};
use legend::Legend;
use lines::{Text, decode};
use source_code::Found;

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
    /// Cells with separators, often zeros and ones, from a spreadsheet or from source code.
    Array,
    /// A PNG picture.
    Png,
    /// A JPEG picture.
    Jpeg,
    /// A grid drawn with characters of its author's own choosing.
    Drawn,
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
            Self::Png | Self::Jpeg => msg!("format-png"),
            Self::Drawn => msg!("format-drawn"),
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

/// A reading of a file, with all that is needed to correct it.
pub struct Survey {
    pub file: Result<MazeFile, ReadError>,
    /// If it is refused only for symbols that mean nothing: the maze with walls for those.
    pub draft: Option<Maze>,
    pub symbols: Vec<Symbol>,
    /// Whether it would be another maze as [`ReadAs::Characters`].
    pub could_be_characters: bool,
}

impl Maze {
    /// Reads the contents of a maze file, in any [`Format`].
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<MazeFile, ReadError> {
        Self::read_with(bytes.as_ref(), &Hints::default())
    }

    pub(crate) fn read_with(bytes: &[u8], hints: &Hints) -> Result<MazeFile, ReadError> {
        read(bytes, &mut Legend::new(hints, false))
    }

    #[doc(hidden)]
    pub fn survey(bytes: &[u8], hints: &Hints) -> Survey {
        let mut legend = Legend::new(hints, false);
        let file = read(bytes, &mut legend);
        legend.is_lenient = true;
        let draft = file.is_err().then(|| read(bytes, legend.afresh()).ok()).flatten();
        let as_ours = || {
            Self::read_with(bytes, &Hints { read_as: Some(ReadAs::Characters), ..Hints::default() })
        };
        let is_loose =
            file.as_ref().is_ok_and(|own| matches!(own.format, Format::Drawn | Format::Array));
        let could_be_characters = is_loose && as_ours().is_ok();
        Survey {
            file,
            draft: draft.map(|own| own.maze),
            symbols: legend.symbols,
            could_be_characters,
        }
    }
}

fn read(bytes: &[u8], legend: &mut Legend) -> Result<MazeFile, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    if picture::is_one(bytes) {
        return picture::read(bytes, legend);
    }
    let (decoded, lost_letters) = decode(bytes)?;
    let text = Text::new(&decoded);
    let mut file =
        read_below_size(text, legend).map_or_else(|| read_text(text, legend.afresh()), Ok)?;
    if lost_letters {
        file.warnings.insert(0, Warning::LostLetters);
    }
    if legend.hints.invert {
        file.maze = file.maze.inverted();
    }
    if *legend.hints != Hints::default() {
        let is_answered =
            |own: &Warning| own.remedy().is_some() && !matches!(own, Warning::Guessed { .. });
        file.warnings.retain(|own| !is_answered(own));
    }
    Ok(file)
}

/// A line of numbers could be a row of cells, so it is the size only if the grid below has that size.
fn read_below_size(text: Text, legend: &mut Legend) -> Option<MazeFile> {
    let (sides, below) = text.sized()?;
    read_text(below, legend).ok().filter(|file| {
        let (width, height) = (file.maze.width, file.maze.height);
        width > 2 && (sides == [width, height] || sides == [height, width] || sides == [height])
    })
}

fn read_text(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    match () {
        () if legend.reads_as(ReadAs::Characters) => own::read(text, legend),
        () if moving_ai::is_one(text) => moving_ai::read(text, legend),
        () if scenario::is_one(text) => Err(ReadError::Scenario),
        () if own::has_header(text) => own::read(text, legend),
        () if let Some(rows) = markdown::rows(text) => array::read(rows, legend),
        () => match source_code::find(text).transpose()? {
            Some(Found::Array(rows, has_others)) => {
                let line = rows.first().map_or(1, |row| row.line);
                let mut file = array::read(rows, legend)?;
                file.warnings.extend(has_others.then_some(Warning::SeveralArrays { line }));
                Ok(file)
            }
            Some(Found::Drawing(rows, line)) => {
                let rows = "\n".repeat(line - 1) + rows.as_str();
                let file = read_grid(Text::new(&rows), legend)?;
                let format = if file.format == Format::Maze { Format::Drawn } else { file.format };
                Ok(MazeFile { format, ..file })
            }
            None => read_grid(text, legend),
        },
    }
}

/// Rows with nothing around them to say whose they are.
fn read_grid(text: Text, legend: &mut Legend) -> Result<MazeFile, ReadError> {
    type Reader = fn(Text, &mut Legend) -> Result<MazeFile, ReadError>;
    let as_array: Reader = |text, legend| array::read(array::rows(text)?, legend);
    let (likeliest, other): (Reader, Reader) = match () {
        () if micromouse::is_one(text) => return micromouse::read(text, legend),
        () if array::is_divided(text) => return as_array(text, legend),
        () if drawn::is_one(text) && !cs50::has_other_walls(text) => (drawn::read, own::read),
        () if berkeley::is_one(text) => (berkeley::read, drawn::read),
        () if array::is_one(text) => return as_array(text, legend),
        () if cs50::is_one(text) && cs50::has_other_floor(text) => (drawn::read, cs50::read),
        () if cs50::is_one(text) => return cs50::read(text, legend),
        () if legend.is_lenient => return drawn::read(text, legend),
        () => (own::read, drawn::read),
    };
    likeliest(text, legend).or_else(|fault| match fault {
        ReadError::UnknownSymbol { .. }
        | ReadError::ForeignSymbol { .. }
        | ReadError::GapInGrid { .. }
        | ReadError::NoGrid => other(text, legend.afresh()).map_err(|_| fault),
        _ => Err(fault),
    })
}
