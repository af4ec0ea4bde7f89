//! How a question is answered. The window and the worksheet each have a way to show every one.

use super::Answer;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// On the board.
    Clicks,
    /// G, H and F.
    Costs,
    /// Dx, Dy and a direction.
    Move,
    Options(Vec<(Answer, Message)>),
    /// Options in the author's words.
    Choices,
    Text,
    Fields(Vec<Field>),
    /// Two fields a row: what is taken, and the open list.
    Table {
        headings: Box<[Message; 4]>,
        /// The open list before the first step, which shows how to write one.
        first: String,
        /// For each row, the closed list that follows from what he has taken.
        closed: Vec<String>,
    },
    /// In a game or an editor.
    Elsewhere,
}

/// One of an [`Answer::Typed`]'s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub place: usize,
    pub label: Message,
    /// If it is chosen and not typed: each word that is stored, and its label.
    pub options: Vec<(&'static str, Message)>,
}

impl Field {
    pub(super) fn typed(place: usize, label: Message) -> Self {
        Self { place, label, options: Vec::new() }
    }
}
