//! What can be wrong with a maze file. Lines and columns count from 1, as in an editor.

use super::lines::MAX_LINES;
use super::{Format, MAX_BYTES};
use crate::maze::{MAX_MARKS, MAX_SIDE};
use crate::text::{Message, error_with_message, msg};

/// Why a file is not a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It has no rows.
    NoGrid,
    /// It is over the limit in bytes.
    TooLarge,
    /// It is over the limit in lines.
    TooManyLines,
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
    /// A character that means nothing in the format that the file was taken for.
    ForeignSymbol { format: Format, line: usize, column: usize, symbol: char },
    /// A Moving AI map of some type other than `octile`.
    UnknownType { line: usize, name: String },
    /// A Moving AI header that lacks a line, or has a wrong one.
    BadHeader { line: usize },
    /// A header gives a width or height over the limit.
    ClaimsTooMany { line: usize, cells: String },
    /// A row has more or fewer cells than the header, or the first row.
    RowLength { line: usize, found: usize, expected: usize },
    /// There are more or fewer rows than the header says.
    RowCount { line: usize, found: usize, expected: usize },
    /// The value at this place in an array's row is no kind of cell.
    BadValue { line: usize, place: usize, value: String },
    /// An array's brackets do not match.
    Brackets { line: usize },
    /// A Micromouse row does not line up with the posts, or the last row of posts is missing.
    BadPosts { line: usize },
    /// A picture is over the limit in pixels.
    PictureTooLarge { width: u32, height: u32 },
    /// A picture is damaged. The detail is the decoder's, in English.
    BadPicture { detail: String },
    /// It is a Moving AI scenario, whose map is in another file.
    Scenario,
    /// A line of a scenario is not a query.
    BadQuery { line: usize },
}

impl ReadError {
    pub(super) fn for_symbol(format: Format, line: usize, column: usize, symbol: char) -> Self {
        match format {
            Format::Maze | Format::Drawn => Self::UnknownSymbol { line, column, symbol },
            _ => Self::ForeignSymbol { format, line, column, symbol },
        }
    }

    /// The line at fault, if the fault is on one.
    pub(crate) fn line(&self) -> Option<usize> {
        match *self {
            Self::NoGrid
            | Self::TooLarge
            | Self::TooManyLines
            | Self::NotText
            | Self::Scenario
            | Self::PictureTooLarge { .. }
            | Self::BadPicture { .. } => None,
            Self::TooWide { line }
            | Self::TooTall { line }
            | Self::TooManyMarks { line, .. }
            | Self::UnknownSymbol { line, .. }
            | Self::GapInGrid { line }
            | Self::BadWrap { line, .. }
            | Self::BadAlso { line }
            | Self::ForeignSymbol { line, .. }
            | Self::UnknownType { line, .. }
            | Self::BadHeader { line }
            | Self::ClaimsTooMany { line, .. }
            | Self::RowLength { line, .. }
            | Self::RowCount { line, .. }
            | Self::BadValue { line, .. }
            | Self::Brackets { line }
            | Self::BadPosts { line }
            | Self::BadQuery { line } => Some(line),
        }
    }

    /// The place and the cause, for the user.
    pub fn message(&self) -> Message {
        match *self {
            Self::NoGrid => msg!("read-no-grid"),
            Self::TooLarge => msg!("read-too-large", limit = MAX_BYTES >> 20),
            Self::TooManyLines => msg!("read-too-many-lines", limit = MAX_LINES),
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
            Self::ForeignSymbol { format, line, column, symbol } => {
                let symbol = format!("{symbol:?}");
                msg!(
                    "read-foreign-symbol",
                    line = line,
                    column = column,
                    symbol = symbol,
                    format = format.name()
                )
            }
            Self::UnknownType { line, ref name } => {
                msg!("read-unknown-type", line = line, name = name.as_str())
            }
            Self::BadHeader { line } => msg!("read-bad-header", line = line),
            Self::ClaimsTooMany { line, ref cells } => {
                msg!("read-claims-too-many", line = line, cells = cells.as_str(), limit = MAX_SIDE)
            }
            Self::RowLength { line, found, expected } => {
                msg!("read-row-length", line = line, found = found, expected = expected)
            }
            Self::RowCount { line, found, expected } => {
                msg!("read-row-count", line = line, found = found, expected = expected)
            }
            Self::BadValue { line, place, ref value } if value.is_empty() => {
                msg!("read-empty-value", line = line, place = place)
            }
            Self::BadValue { line, place, ref value } => {
                msg!("read-bad-value", line = line, place = place, value = value.as_str())
            }
            Self::Brackets { line } => msg!("read-brackets", line = line),
            Self::BadPosts { line } => msg!("read-bad-posts", line = line),
            Self::PictureTooLarge { width, height } => {
                msg!("read-picture-too-large", width = width, height = height, limit = MAX_SIDE)
            }
            Self::BadPicture { ref detail } => msg!("read-bad-picture", detail = detail.as_str()),
            Self::Scenario => msg!("read-scenario"),
            Self::BadQuery { line } => msg!("read-bad-query", line = line),
            Self::GapInGrid { line } => msg!("read-gap", line = line),
            Self::BadAlso { line } => msg!("read-bad-also", line = line),
            Self::BadWrap { line, column, ref value } => {
                msg!("read-bad-wrap", line = line, column = column, value = value.as_str())
            }
        }
    }
}
error_with_message!(ReadError);
