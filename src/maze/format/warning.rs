//! What can look odd in a maze file.

use crate::maze::Pos;
use crate::text::{Message, excerpt, msg};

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
    /// A picture has more than one dark colour, or more than one light one.
    OtherColours,
    /// A grid begins with a row of digits, which may have been meant as walls or as its size.
    DigitsAreTerrain { line: usize },
    /// Every row is indented, or has a space after each cell.
    SpacesAreFloor { line: usize },
    /// A grid has doors and no house, so its dashes may have been meant as floor or wall.
    DashesAreDoors { line: usize },
    /// Source code has several arrays, and the largest, which begins here, was taken.
    SeveralArrays { line: usize },
    /// An array's first row or column counts up to 2 or 3, so it may have been meant as a heading.
    MaybeHeading { line: usize },
    /// Blank rows or columns round a sheet were left out, though its blank cells are floor.
    BlankMargins,
    /// A symbol or a colour has no usual meaning, or has two.
    Guessed { symbol: String, taken_for: Message },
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
            | Self::OpenBottom { line }
            | Self::DigitsAreTerrain { line }
            | Self::SpacesAreFloor { line }
            | Self::DashesAreDoors { line }
            | Self::SeveralArrays { line }
            | Self::MaybeHeading { line } => Some(line),
            Self::LostLetters
            | Self::NumberedEnds
            | Self::MaybeInverted
            | Self::OtherColours
            | Self::BlankMargins
            | Self::Guessed { .. }
            | Self::SeveralGaps { .. } => None,
        }
    }

    /// The place and the cause, for the user.
    pub fn message(&self) -> Message {
        let cause = self.cause();
        self.remedy()
            .map_or(cause.clone(), |flags| msg!("read-remedy", cause = cause, flags = flags))
    }

    /// The flags that choose the other likely reading, if there is one.
    pub(super) fn remedy(&self) -> Option<String> {
        Some(match self {
            Self::NumberedEnds => "--read-as costs".to_owned(),
            Self::MaybeInverted => "--invert".to_owned(),
            Self::DigitsAreTerrain { .. } => "--symbol 1=wall".to_owned(),
            Self::Guessed { symbol, .. } => {
                format!("--symbol \"{}=wall|floor|start|goal\"", excerpt(symbol))
            }
            _ => return None,
        })
    }

    /// Without the flags, for where there are other means.
    pub(crate) fn cause(&self) -> Message {
        match self {
            Self::Guessed { symbol, taken_for } => {
                msg!("read-guessed", symbol = excerpt(symbol), meaning = taken_for.clone())
            }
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
            Self::OtherColours => msg!("read-other-colours"),
            Self::DigitsAreTerrain { line } => msg!("read-digits-are-terrain", line = *line),
            Self::SpacesAreFloor { line } => msg!("read-spaces-are-floor", line = *line),
            Self::DashesAreDoors { line } => msg!("read-dashes-are-doors", line = *line),
            Self::SeveralArrays { line } => msg!("read-several-arrays", line = *line),
            Self::MaybeHeading { line } => msg!("read-maybe-heading", line = *line),
            Self::BlankMargins => msg!("read-blank-margins"),
        }
    }
}
