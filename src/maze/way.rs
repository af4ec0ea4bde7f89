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

    #[inline]
    pub fn offset(self) -> (i32, i32) {
        static OFFSETS: [(i32, i32); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        OFFSETS[self as usize]
    }

    /// The two straight directions that a diagonal is made of, or a straight one twice.
    #[inline]
    pub fn parts(self) -> [Dir; 2] {
        let first = Dir::ALL[self as usize % 4];
        [first, if self.is_diagonal() { first.clockwise() } else { first }]
    }

    /// The way that leads from one cell toward another.
    #[inline]
    pub fn toward(from: Pos, to: Pos) -> Option<Self> {
        use Way::*;
        static AROUND: [[Option<Way>; 3]; 3] = [
            [Some(UpLeft), Some(Up), Some(UpRight)],
            [Some(Left), None, Some(Right)],
            [Some(DownLeft), Some(Down), Some(DownRight)],
        ];
        AROUND[((to.y - from.y).signum() + 1) as usize][((to.x - from.x).signum() + 1) as usize]
    }

    /// The place so many cells this way, whether or not a maze has it.
    #[inline]
    pub fn ahead(self, cell: Pos, cells: i32) -> Pos {
        let (dx, dy) = self.offset();
        Pos::new(cell.x + dx * cells, cell.y + dy * cells)
    }
}

impl From<Dir> for Way {
    fn from(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::Up,
            Dir::Right => Self::Right,
            Dir::Down => Self::Down,
            Dir::Left => Self::Left,
        }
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

/// Some of the four directions, a bit for each.
#[derive(Clone, Copy)]
pub struct Dirs(u32);

impl Dirs {
    pub const ALL: Self = Self(0b1111);

    #[inline(always)]
    pub fn of(dir: Dir) -> Self {
        Self(0).and(dir)
    }

    #[inline(always)]
    pub fn and(self, dir: Dir) -> Self {
        self.and_if(dir, true)
    }

    #[inline(always)]
    pub fn and_if(self, dir: Dir, is_wanted: bool) -> Self {
        Self(self.0 | u32::from(is_wanted) << dir as u8)
    }

    /// Each of them, and then each diagonal between two of them.
    #[inline(always)]
    pub fn with_diagonals(self) -> impl Iterator<Item = Way> {
        let Self(dirs) = self;
        let mut ways = dirs | (dirs & (dirs >> 1 | dirs << 3)) << 4;
        std::iter::from_fn(move || {
            let first = Way::ALL.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(*first)
        })
    }
}
