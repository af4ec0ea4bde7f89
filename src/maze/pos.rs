//! Places and directions on a grid.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{Arg, Message, msg, signed};

/// A cell's place: (0, 0) is the top left, and y grows downward. Places sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The row. It comes first so that the derived order is reading order.
    pub y: i32,
    /// The column.
    pub x: i32,
}

impl Pos {
    /// Squares sort as distances do, so no root is needed.
    pub(crate) fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// From `3,2`, with or without the round or square brackets that Paso prints.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (x, y) = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')?;
        Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    }

    /// A cell on the grid in 24 bits, which sort in reading order.
    pub(crate) fn packed(self) -> u32 {
        (self.y as u32) << 12 | self.x as u32
    }

    /// What a move adds to [`Self::packed`].
    pub(crate) fn packed_offset((dx, dy): (i32, i32)) -> i32 {
        (dy << 12) + dx
    }

    /// It ignores any higher bits.
    pub(crate) fn unpacked(bits: u32) -> Self {
        Self::new((bits & 0xFFF) as i32, (bits >> 12 & 0xFFF) as i32)
    }

    /// The next place in a direction, whether or not a maze has it.
    pub(crate) fn toward(self, dir: Dir) -> Self {
        let (dx, dy) = dir.offset();
        Self::new(self.x + dx, self.y + dy)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|[x, y]: [i32; 2]| Self::new(x, y))
    }
}

impl From<Pos> for Arg {
    fn from(pos: Pos) -> Self {
        Self::Text(format!("({},{})", signed(pos.x), signed(pos.y)))
    }
}

/// One of the four straight directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    pub fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub(crate) fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub(crate) fn arrow(self) -> &'static str {
        ["↑", "→", "↓", "←"][self as usize]
    }

    /// The bare name, as on a label.
    pub(crate) fn name(self) -> Message {
        match self {
            Self::Up => msg!("dir-up"),
            Self::Right => msg!("dir-right"),
            Self::Down => msg!("dir-down"),
            Self::Left => msg!("dir-left"),
        }
    }
}

/// The direction as it follows a verb of motion, where Spanish needs a preposition.
impl From<Dir> for Arg {
    fn from(dir: Dir) -> Self {
        Self::Message(match dir {
            Dir::Up => msg!("going-up"),
            Dir::Right => msg!("going-right"),
            Dir::Down => msg!("going-down"),
            Dir::Left => msg!("going-left"),
        })
    }
}
