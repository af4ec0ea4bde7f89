//! What can look odd in a maze file.

use crate::maze::Pos;
use crate::text::{Message, msg};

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
    /// A layout's row was longer than its first, and more than spare wall was cut off.
    RowCut { line: usize },
    /// This character of a CS50 maze is a wall, though its other walls are drawn with another.
    OddWall { line: usize, column: usize, symbol: char },
    /// An empty row in an array was left out.
    EmptyRow { line: usize },
    /// What follows a Micromouse maze was ignored.
    TextAfterGrid { line: usize },
    /// A Micromouse maze has no bottom wall, so its file may have been cut short.
    OpenBottom { line: usize },
    /// An array has several 2s or 3s, which may have been meant as costs.
    NumberedEnds,
    /// An array's border is all 0, which may have been meant as wall.
    MaybeInverted,
    /// A picture's top or bottom row has several gaps, and this one was taken.
    SeveralGaps { cell: Pos },
}

impl Warning {
    /// The line that looked odd, if it was one line.
    pub(crate) fn line(&self) -> Option<usize> {
        match *self {
            Self::UnknownKey { line, .. }
            | Self::BorderOpened { line }
            | Self::RowCut { line }
            | Self::OddWall { line, .. }
            | Self::EmptyRow { line }
            | Self::TextAfterGrid { line }
            | Self::OpenBottom { line } => Some(line),
            Self::LostLetters
            | Self::NumberedEnds
            | Self::MaybeInverted
            | Self::SeveralGaps { .. } => None,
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
            Self::RowCut { line } => msg!("read-row-cut", line = *line),
            Self::OddWall { line, column, symbol } => msg!(
                "read-odd-wall",
                line = *line,
                column = *column,
                symbol = format!("{symbol:?}")
            ),
            Self::EmptyRow { line } => msg!("read-empty-row", line = *line),
            Self::TextAfterGrid { line } => msg!("read-text-after", line = *line),
            Self::OpenBottom { line } => msg!("read-open-bottom", line = *line),
            Self::NumberedEnds => msg!("read-numbered-ends"),
            Self::MaybeInverted => msg!("read-maybe-inverted"),
            Self::SeveralGaps { cell } => msg!("read-several-gaps", cell = *cell),
        }
    }
}
