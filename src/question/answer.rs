//! What a student gives. These are stored in notebooks, so their names never change.

use serde::{Deserialize, Serialize};

use super::{Fate, Keys};
use crate::game::Millis;
use crate::maze::{Dir, Pos};
use crate::text::{Message, list, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Cell(Pos),
    Costs {
        g: i32,
        h: i32,
        f: i32,
    },
    Move {
        dx: i32,
        dy: i32,
        dir: Dir,
    },
    /// The cells taken, as far as the goal, and then the way back from it.
    Search(Vec<Pos>),
    Outcome(Fate),
    /// The walls added or removed, or Paul's new place.
    Changes(Vec<Pos>),
    Moment {
        keys: Keys,
        time: Millis,
    },
    /// From 1.
    Choice(usize),
    Text(String),
    /// In Rhai, as it was typed.
    Code(String),
    /// What a program printed.
    Trace(String),
}

impl Answer {
    pub fn in_words(&self) -> Message {
        match self {
            Self::Cell(cell) => msg!("verbatim", text = *cell),
            Self::Costs { g, h, f } => msg!("answer-costs", g = *g, h = *h, f = *f),
            Self::Move { dx, dy, dir } => msg!("answer-move", dx = *dx, dy = *dy, dir = dir.name()),
            Self::Search(cells) | Self::Changes(cells) => msg!("verbatim", text = list(cells)),
            Self::Outcome(fate) => fate.name(),
            Self::Moment { time, .. } => msg!("answer-moment", seconds = time.div_ceil(1000)),
            Self::Choice(number) => msg!("verbatim", text = *number),
            Self::Text(text) | Self::Code(text) | Self::Trace(text) => {
                msg!("verbatim", text = text.as_str())
            }
        }
    }

    /// A trace is marked at each key, and one that is half typed is no mistake.
    pub(super) fn is_a_key_away_from(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Trace(new), Self::Trace(old)) if new.len().abs_diff(old.len()) == 1)
    }

    pub(super) fn cell(&self) -> Option<Pos> {
        if let Self::Cell(cell) = *self { Some(cell) } else { None }
    }

    /// The answer without its last click, if it is made of clicks.
    pub(crate) fn taken_back(&self) -> Option<Self> {
        match self {
            Self::Search(cells) => Some(Self::Search(cells.split_last()?.1.to_vec())),
            Self::Changes(cells) => Some(Self::Changes(cells.split_last()?.1.to_vec())),
            _ => None,
        }
    }
}

/// A number as a student types or pastes it: with any kind of minus sign, and any spaces.
pub fn whole_number(typed: &str) -> Option<i32> {
    typed.replace(['−', '–', '—'], "-").replace(char::is_whitespace, "").parse().ok()
}
