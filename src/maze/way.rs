//! The eight ways out of a cell, for searches that may move diagonally.

use super::{Dir, Pos};
use crate::text::{Arg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

impl Way {
    /// The straight ones clockwise from up, and then the diagonals clockwise from up-right.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Right,
        Self::Down,
        Self::Left,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
        Self::UpLeft,
    ];

    pub fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)][self as usize]
    }

    /// The two straight directions that a diagonal is made of, or a straight one twice.
    pub fn parts(self) -> [Dir; 2] {
        let first = Dir::ALL[self as usize % 4];
        [first, if self.is_diagonal() { first.clockwise() } else { first }]
    }

    /// The diagonal between two directions that are at right angles.
    pub fn between(a: Dir, b: Dir) -> Self {
        Self::ALL[4 + if a.clockwise() == b { a } else { b } as usize]
    }

    /// The way that leads from one cell toward another.
    pub fn toward(from: Pos, to: Pos) -> Option<Self> {
        let offset = ((to.x - from.x).signum(), (to.y - from.y).signum());
        Self::ALL.into_iter().find(|way| way.offset() == offset)
    }

    /// The place so many cells this way, whether or not a maze has it.
    pub fn ahead(self, cell: Pos, cells: i32) -> Pos {
        let (dx, dy) = self.offset();
        Pos::new(cell.x + dx * cells, cell.y + dy * cells)
    }
}

impl From<Dir> for Way {
    fn from(dir: Dir) -> Self {
        Self::ALL[dir as usize]
    }
}

/// The way as it follows a verb of motion.
impl From<Way> for Arg {
    fn from(way: Way) -> Self {
        match way {
            Way::UpRight => msg!("going-up-right").into(),
            Way::DownRight => msg!("going-down-right").into(),
            Way::DownLeft => msg!("going-down-left").into(),
            Way::UpLeft => msg!("going-up-left").into(),
            straight => straight.parts()[0].into(),
        }
    }
}
