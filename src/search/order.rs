//! The order of a node's neighbours.

use std::fmt;
use std::str::FromStr;

use crate::maze::Dir;
use crate::text::{Message, error_with_message, msg};

/// The order in which a cell's neighbours are looked at. It parses from text such as `urdl` or,
/// for a graph, from `name` or `written`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(By);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum By {
    Direction([Dir; 4]),
    Name,
    Writing,
}

const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];

impl Order {
    pub(crate) const BY_NAME: Self = Self(By::Name);
    pub(crate) const AS_WRITTEN: Self = Self(By::Writing);

    /// The four directions, in order.
    pub fn dirs(self) -> [Dir; 4] {
        if let By::Direction(dirs) = self.0 { dirs } else { Dir::ALL }
    }

    pub(crate) fn is_as_written(self) -> bool {
        self == Self::AS_WRITTEN
    }

    pub(crate) fn is_for_graph(self) -> bool {
        !matches!(self.0, By::Direction(_))
    }

    /// Moves the direction at `place` one place earlier; the first goes to the end.
    pub(crate) fn promote(&mut self, place: usize) {
        let mut dirs = self.dirs();
        match place.checked_sub(1) {
            Some(earlier) => dirs.swap(earlier, place),
            None => dirs.rotate_left(1),
        }
        self.0 = By::Direction(dirs);
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(By::Direction(Dir::ALL))
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let text = text.to_ascii_lowercase();
        if let Some(order) =
            [Self::BY_NAME, Self::AS_WRITTEN].into_iter().find(|order| order.to_string() == text)
        {
            return Ok(order);
        }
        if text.len() != 4 || !LETTERS.iter().all(|&letter| text.contains(letter)) {
            return Err(OrderError);
        }
        let mut dirs = Dir::ALL;
        dirs.sort_by_key(|&dir| text.find(LETTERS[dir as usize]));
        Ok(Self(By::Direction(dirs)))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            By::Direction(dirs) => dirs.iter().try_for_each(|&dir| LETTERS[dir as usize].fmt(f)),
            By::Name => f.write_str("name"),
            By::Writing => f.write_str("written"),
        }
    }
}

/// The text is not the letters `u`, `r`, `d` and `l`, once each, nor the name of an order.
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
