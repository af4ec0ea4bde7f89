//! Small changes to a maze.

use rand::RngExt;

use super::Dice;
use crate::maze::{End, Maze, Pos, Tile};

/// A smaller maze has too few variants for a class, and no room to go wrong in.
const LEAST_SIZE: (i32, i32) = (9, 7);
const LEAST_WALLS_PERCENT: usize = 18;

/// Off the border, if that is all wall.
fn any_cell(maze: &Maze, dice: &mut Dice) -> Pos {
    let is_walled = !maze.cells().any(|cell| maze.is_on_border(cell) && maze.is_floor(cell));
    let [x, y] = [maze.width(), maze.height()]
        .map(|side| dice.random_range(i32::from(is_walled)..side - i32::from(is_walled)));
    Pos::new(x, y)
}

pub fn move_end(maze: &mut Maze, end: End, dice: &mut Dice) {
    let cell = any_cell(maze, dice);
    if let Some(&old) = maze.marks(end).first()
        && maze.is_floor(cell)
        && !maze.is_marked(cell)
    {
        maze.place(end, cell);
        exchange(maze, [old, cell]);
    }
}

fn exchange(maze: &mut Maze, [a, b]: [Pos; 2]) {
    let tiles = [maze.tile(a), maze.tile(b)];
    maze.set_tile(a, tiles[1]);
    maze.set_tile(b, tiles[0]);
}

pub fn swap_tiles(maze: &mut Maze, dice: &mut Dice) {
    let mut unlike = (0..20).map(|_| [(); 2].map(|()| any_cell(maze, dice)));
    let differ = |&[a, b]: &[Pos; 2]| {
        (maze.is_floor(a), maze.toll(a)) != (maze.is_floor(b), maze.toll(b))
            && !maze.is_marked(a)
            && !maze.is_marked(b)
    };
    if let Some(pair) = unlike.find(differ) {
        exchange(maze, pair);
    }
}

pub fn with_room(maze: &Maze, dice: &mut Dice) -> Maze {
    let (width, height) = (maze.width().max(LEAST_SIZE.0), maze.height().max(LEAST_SIZE.1));
    let corner = Pos::new((maze.width() - width) / 2, (maze.height() - height) / 2);
    let mut maze = maze.part(corner, width, height, Tile::Dot);
    let walls = maze.cells().filter(|&cell| !maze.is_floor(cell) || maze.toll(cell) > 1).count();
    for _ in walls..maze.area() * LEAST_WALLS_PERCENT / 100 {
        maze.set_wall(any_cell(&maze, dice), true);
    }
    maze
}

/// For a round.
pub fn move_bag(maze: &mut Maze, dice: &mut Dice) {
    let bags = Vec::from_iter(maze.cells().filter(|&cell| maze.tile(cell) == Tile::Dot));
    let (bag, cell) = (dice.random_range(0..bags.len().max(1) as u32), any_cell(maze, dice));
    if let Some(&bag) = bags.get(bag as usize)
        && maze.is_floor(cell)
        && !maze.is_marked(cell)
    {
        exchange(maze, [bag, cell]);
    }
}
