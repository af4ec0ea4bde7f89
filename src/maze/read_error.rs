//! What can be wrong with a maze file. Lines and columns count from 1, as in an editor.

use super::{MAX_BYTES, MAX_MARKS, MAX_SIDE};
use crate::text::{Message, error_with_message, msg};

/// Why a file is not a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It has no rows.
    NoGrid,
    /// It is over the limit in bytes.
    TooLarge,
    /// It is not text in UTF-8, or in UTF-16 with a byte-order mark.
    NotText,
    /// A row is over the limit in cells.
    TooWide { line: usize },
    /// This row is one more than the limit.
    TooTall { line: usize },
    /// This start or goal is one more than the limit.
    TooManyMarks { line: usize, column: usize },
    /// A character that is no kind of cell.
    UnknownSymbol { line: usize, column: usize, symbol: char },
    /// An empty line between two rows.
    GapInGrid { line: usize },
    /// `wrap` is neither yes nor no.
    BadWrap { line: usize, column: usize, value: String },
    /// An `also` line does not name a marked cell and what else it holds.
    BadAlso { line: usize },
}

impl ReadError {
    /// The line at fault, if the fault is on one.
    pub(crate) fn line(&self) -> Option<usize> {
        match *self {
            Self::NoGrid | Self::TooLarge | Self::NotText => None,
            Self::TooWide { line }
            | Self::TooTall { line }
            | Self::TooManyMarks { line, .. }
            | Self::UnknownSymbol { line, .. }
            | Self::GapInGrid { line }
            | Self::BadWrap { line, .. }
            | Self::BadAlso { line } => Some(line),
        }
    }

    /// The place and the cause, for the user.
    pub fn message(&self) -> Message {
        match *self {
            Self::NoGrid => msg!("read-no-grid"),
            Self::TooLarge => msg!("read-too-large", limit = MAX_BYTES >> 20),
            Self::NotText => msg!("read-not-text"),
            Self::TooWide { line } => msg!("read-too-wide", line = line, limit = MAX_SIDE),
            Self::TooTall { line } => msg!("read-too-tall", line = line, limit = MAX_SIDE),
            Self::TooManyMarks { line, column } => {
                msg!("read-too-many-marks", line = line, column = column, limit = MAX_MARKS)
            }
            Self::UnknownSymbol { line, column, symbol } => {
                msg!(
                    "read-unknown-symbol",
                    line = line,
                    column = column,
                    symbol = format!("{symbol:?}")
                )
            }
            Self::GapInGrid { line } => msg!("read-gap", line = line),
            Self::BadAlso { line } => msg!("read-bad-also", line = line),
            Self::BadWrap { line, column, ref value } => {
                msg!("read-bad-wrap", line = line, column = column, value = value.as_str())
            }
        }
    }
}
error_with_message!(ReadError);

/// Something in a file that was read, but may not be what its author meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A header line was ignored.
    UnknownKey { line: usize, key: String },
    /// Padding this short row made a hole in a border that was closed.
    BorderOpened { line: usize },
    /// Some letters of the header were lost, because the file is in an older encoding.
    LostLetters,
}

impl Warning {
    /// The line that looked odd, if it was one line.
    pub(crate) fn line(&self) -> Option<usize> {
        match *self {
            Self::UnknownKey { line, .. } | Self::BorderOpened { line } => Some(line),
            Self::LostLetters => None,
        }
    }

    /// The place and the cause, for the user.
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownKey { line, key } => {
                msg!("read-unknown-key", line = *line, key = key.as_str())
            }
            Self::BorderOpened { line } => msg!("read-border-opened", line = *line),
            Self::LostLetters => msg!("read-lost-letters"),
        }
    }
}
