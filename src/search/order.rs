//! The order of a cell's neighbours.

use std::fmt;
use std::str::FromStr;

use crate::maze::Dir;
use crate::text::{Message, error_with_message, msg};

/// The order in which a cell's neighbours are looked at. It parses from text such as `urdl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Dir; 4]);

const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];

impl Order {
    /// The four directions, in order.
    pub fn dirs(self) -> [Dir; 4] {
        self.0
    }

    /// Moves the direction at `place` one place earlier; the first goes to the end.
    pub(crate) fn promote(&mut self, place: usize) {
        match place.checked_sub(1) {
            Some(earlier) => self.0.swap(earlier, place),
            None => self.0.rotate_left(1),
        }
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Dir::ALL)
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let text = text.to_ascii_lowercase();
        if text.len() != 4 || !LETTERS.iter().all(|&letter| text.contains(letter)) {
            return Err(OrderError);
        }
        let mut dirs = Dir::ALL;
        dirs.sort_by_key(|&dir| text.find(LETTERS[dir as usize]));
        Ok(Self(dirs))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&dir| LETTERS[dir as usize].fmt(f))
    }
}

/// The text is not the letters `u`, `r`, `d` and `l`, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OrderError;

impl OrderError {
    /// The cause, for the user.
    pub fn message(&self) -> Message {
        msg!("bad-order")
    }
}
error_with_message!(OrderError);
