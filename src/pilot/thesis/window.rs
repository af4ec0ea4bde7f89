//! All that the thesis's pilot sees: the 7 × 7 cells around her.

use crate::game::Playable;
use crate::game::pacman::Pacman;
use crate::maze::{Dir, Pos, Tile};

/// How many cells she sees in each direction.
pub const REACH: i32 = 3;

/// In the order of the thesis's numbers, 0 to 4. Its “pill” is a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Empty,
    Dot,
    PowerPill,
    Wall,
    Ghost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window(pub [[Thing; 7]; 7]);

impl Window {
    /// Beyond the maze's edge is empty, and a frightened ghost is still a ghost.
    pub fn around_player(game: &Pacman) -> Self {
        let (maze, middle) = (game.maze(), game.player());
        let thing = |cell: Pos| match maze.tile(cell) {
            _ if !maze.contains(cell) => Thing::Empty,
            _ if game
                .ghosts
                .iter()
                .any(|ghost| ghost.is_in_street() && ghost.walker.cell == cell) =>
            {
                Thing::Ghost
            }
            Tile::Pill if game.has_food(cell) => Thing::PowerPill,
            _ if game.has_food(cell) => Thing::Dot,
            tile if tile.is_floor() => Thing::Empty,
            _ => Thing::Wall,
        };
        let offsets: [i32; 7] = std::array::from_fn(|place| place as i32 - REACH);
        Self(offsets.map(|y| offsets.map(|x| thing(Pos::new(middle.x + x, middle.y + y)))))
    }

    /// She is at (0, 0).
    pub fn at(&self, offset: Pos) -> Thing {
        self.0[(offset.y + REACH) as usize][(offset.x + REACH) as usize]
    }

    pub(crate) fn has_ghost(&self) -> bool {
        self.0.as_flattened().contains(&Thing::Ghost)
    }
}

/// One of the eight ways to lay a rule on the window: four directions, and either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lay {
    pub dir: Dir,
    pub is_mirrored: bool,
}

impl Lay {
    pub fn either_side(dir: Dir) -> [Self; 2] {
        [false, true].map(|is_mirrored| Self { dir, is_mirrored })
    }

    /// Where the cell is that a rule calls so many ahead, and so many to the side.
    pub fn offset(self, (ahead, aside): (i32, i32)) -> Pos {
        let ((x, y), aside) = (self.dir.offset(), if self.is_mirrored { -aside } else { aside });
        Pos::new(ahead * x - aside * y, ahead * y + aside * x)
    }
}
