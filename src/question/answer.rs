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
    /// In its question's language, as it was typed.
    Code(String),
    /// What a program printed.
    Trace(String),
    /// As `Cell` and `Search`, by name, on a graph or a puzzle.
    Node(String),
    Nodes(Vec<String>),
    /// Fields, as they were typed.
    Typed {
        fields: Vec<String>,
        /// Whether he has yet to ask for a verdict. It is marked all the same.
        #[serde(default, rename = "draft")]
        is_draft: bool,
    },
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
            Self::Nodes(names) => msg!("verbatim", text = list(names)),
            Self::Typed { fields, .. } => {
                let filled =
                    fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty());
                msg!("verbatim", text = Vec::from_iter(filled).join("; "))
            }
            Self::Text(text) | Self::Code(text) | Self::Trace(text) | Self::Node(text) => {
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

    pub fn typed(fields: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::Typed { fields: fields.into_iter().map(Into::into).collect(), is_draft: false }
    }

    pub fn fields(&self) -> &[String] {
        if let Self::Typed { fields, .. } = self { fields } else { &[] }
    }

    pub(crate) fn field(&self, place: usize) -> &str {
        self.fields().get(place).map_or("", |field| field.trim())
    }

    /// A draft with one field changed.
    pub(crate) fn with_field(so_far: Option<&Self>, place: usize, text: String) -> Self {
        let mut fields = so_far.map(Self::fields).unwrap_or_default().to_vec();
        fields.resize(fields.len().max(place + 1), String::new());
        fields[place] = text;
        Self::Typed { fields, is_draft: true }
    }

    /// Whether all that was given has been taken back.
    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Search(cells) | Self::Changes(cells) => cells.is_empty(),
            Self::Nodes(names) => names.is_empty(),
            Self::Typed { fields, .. } => fields.iter().all(|field| field.trim().is_empty()),
            _ => false,
        }
    }

    /// The answer without its last click, if it is made of clicks.
    pub(crate) fn taken_back(&self) -> Option<Self> {
        match self {
            Self::Search(cells) => Some(Self::Search(cells.split_last()?.1.to_vec())),
            Self::Nodes(names) => Some(Self::Nodes(names.split_last()?.1.to_vec())),
            Self::Changes(cells) => Some(Self::Changes(cells.split_last()?.1.to_vec())),
            _ => None,
        }
    }
}

/// A number as a student types or pastes it: with any kind of minus sign, and any spaces.
pub fn whole_number(typed: &str) -> Option<i32> {
    typed.replace(['−', '–', '—'], "-").replace(char::is_whitespace, "").parse().ok()
}
