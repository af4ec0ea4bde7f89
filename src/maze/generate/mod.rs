//! Making mazes from a seed. In each, every floor cell can be reached from every other.

mod arcade;
mod passages;
mod rooms;
mod scattered;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;

use super::{End, MAX_SIDE, Maze, Pos, Tile};
use crate::text::{Message, msg};

pub const MOST_DENSITY: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Generator {
    Perfect,
    Braided,
    Scattered,
    Rooms,
    Pacman,
}

impl Generator {
    pub fn name(self) -> Message {
        match self {
            Self::Perfect => msg!("kind-perfect"),
            Self::Braided => msg!("kind-braided"),
            Self::Scattered => msg!("kind-scattered"),
            Self::Rooms => msg!("kind-rooms"),
            Self::Pacman => msg!("kind-pacman"),
        }
    }

    /// The least width and height.
    pub fn smallest(self) -> (i32, i32) {
        match self {
            Self::Scattered => (2, 2),
            Self::Perfect | Self::Braided | Self::Rooms => (5, 5),
            Self::Pacman => (14, 11),
        }
    }

    /// A width and height that suit it.
    pub fn usual(self) -> (i32, i32) {
        if self == Self::Pacman { (28, 31) } else { (21, 15) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Generator,
    pub width: i32,
    pub height: i32,
    pub seed: u64,
    /// The percentage of cells that a scattered maze tries to make wall.
    pub density: u32,
}

impl Recipe {
    pub fn new(kind: Generator) -> Self {
        let (width, height) = kind.usual();
        Self { kind, width, height, seed: 0, density: 25 }
    }

    pub fn make(self) -> Result<Maze, Message> {
        let (Self { kind, width, height, seed, density }, (least_width, least_height)) =
            (self, self.kind.smallest());
        if width < least_width || height < least_height || width.max(height) as usize > MAX_SIDE {
            return Err(msg!(
                "generate-size",
                kind = kind.name(),
                width = least_width,
                height = least_height,
                limit = MAX_SIDE
            ));
        }
        let (mut maze, dice) =
            (Maze::filled(width, height, Tile::Wall), &mut Dice::seed_from_u64(seed));
        match kind {
            Generator::Perfect => passages::perfect(&mut maze, dice),
            Generator::Braided => passages::braided(&mut maze, dice),
            Generator::Scattered => scattered::scatter(&mut maze, density.min(MOST_DENSITY), dice),
            Generator::Rooms => rooms::divide(&mut maze, dice),
            Generator::Pacman => arcade::draw(&mut maze, dice),
        }
        maze.set_title(&format!("{kind} {width}x{height} #{seed}"));
        Ok(maze)
    }
}

/// The last cell whose column and row are both odd. An even side leaves a thicker wall after it.
fn far_corner(maze: &Maze) -> Pos {
    Pos::new((maze.width - 3) | 1, (maze.height - 3) | 1)
}

fn mark(maze: &mut Maze, end: End, cells: &[Pos]) {
    for &cell in cells {
        maze.set_tile(cell, Tile::Bare);
    }
    maze.set_marks(end, cells.iter().copied());
}

fn mark_corners(maze: &mut Maze) {
    mark(maze, End::Start, &[Pos::new(1, 1)]);
    mark(maze, End::Goal, &[far_corner(maze)]);
}
