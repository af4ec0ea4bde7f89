//! The name of a table of H.

use std::fmt;

/// `h`, or one of `h1`, `h2` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table(Option<u8>);

impl Table {
    pub const H: Self = Self(None);

    pub fn named(word: &str) -> Option<Self> {
        match word.strip_prefix(['h', 'H'])? {
            "" => Some(Self::H),
            number => number.trim_start_matches('_').parse().ok().map(|number| Self(Some(number))),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("h")?;
        self.0.map_or(Ok(()), |number| write!(f, "{number}"))
    }
}
