//! What a student gives. These are stored in notebooks, so their names never change.

use serde::{Deserialize, Serialize};

use super::{Fate, Keys, Task, Verdict};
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
    fn is_a_key_away_from(&self, other: &Self) -> bool {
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

/// A student's latest answer to a question, and how he has fared with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub answer: Answer,
    /// The fingerprint of the maze that it was given on. On another it is no answer.
    pub maze: Option<u32>,
    #[serde(default)]
    pub mistakes: u32,
    /// For the progress shown: a practice question was once right, or any other is answered.
    #[serde(default)]
    pub done: bool,
}

impl Attempt {
    pub fn after(
        earlier: Option<&Self>,
        answer: Answer,
        maze: Option<u32>,
        task: &dyn Task,
        graded: bool,
    ) -> Self {
        // A graded answer is not even marked, so that nothing stored can give its verdict away.
        let verdict = if graded { Verdict::Unmarked } else { task.mark(&answer) };
        let is_complete = task.is_complete(&answer);
        Self::judged(earlier, answer, maze, is_complete, Some(&verdict))
    }

    /// Code has no verdict until its author asks for one.
    pub(crate) fn judged(
        earlier: Option<&Self>,
        answer: Answer,
        maze: Option<u32>,
        is_complete: bool,
        verdict: Option<&Verdict>,
    ) -> Self {
        let (mistakes, was_done) = earlier.map_or((0, false), |old| (old.mistakes, old.done));
        let is_typing = earlier.is_some_and(|old| answer.is_a_key_away_from(&old.answer));
        let (mistakes, done) = match verdict {
            Some(Verdict::Unmarked) => (0, is_complete),
            Some(Verdict::Right(_)) => (mistakes, true),
            Some(Verdict::Wrong(_)) if !is_typing => (mistakes.saturating_add(1), was_done),
            _ => (mistakes, was_done),
        };
        Self { answer, maze, mistakes, done }
    }
}

/// A number as a student types or pastes it: with any kind of minus sign, and any spaces.
pub fn whole_number(typed: &str) -> Option<i32> {
    typed.replace(['−', '–', '—'], "-").replace(char::is_whitespace, "").parse().ok()
}
