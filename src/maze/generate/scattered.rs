//! Walls dropped at random.

use std::collections::VecDeque;

use rand::RngExt;

use super::{Dice, mark};
use crate::maze::{Dir, End, Maze, Pos, Tile};

pub fn scatter(maze: &mut Maze, density: u32, dice: &mut Dice) {
    for cell in maze.cells().filter(|_| dice.random_range(0..100) >= density) {
        maze.set_tile(cell, Tile::Dot);
    }
    mark(maze, End::Start, &[Pos::new(0, 0)]);
    mark(maze, End::Goal, &[Pos::new(maze.width - 1, maze.height - 1)]);
    join_up(maze);
}

/// Opens a way into each pocket. Filling pockets in would leave nothing of a dense maze.
fn join_up(maze: &mut Maze) {
    // Floor goes to the front of the queue and walls to the back, so each way in crosses few walls.
    let mut way_back: Vec<Option<Dir>> = vec![None; maze.area()];
    let mut queue = VecDeque::from([Pos::new(0, 0)]);
    way_back[0] = Some(Dir::Up);
    while let Some(cell) = queue.pop_front() {
        for dir in Dir::ALL {
            let next = cell.toward(dir);
            if !maze.contains(next) || way_back[maze.index(next)].is_some() {
                continue;
            }
            way_back[maze.index(next)] = Some(dir.opposite());
            if !maze.is_floor(next) {
                queue.push_back(next);
                continue;
            }
            queue.push_front(next);
            let mut wall = cell;
            while let Some(back) = way_back[maze.index(wall)].filter(|_| !maze.is_floor(wall)) {
                maze.set_tile(wall, Tile::Dot);
                wall = wall.toward(back);
            }
        }
    }
}
