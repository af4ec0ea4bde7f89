//! Mazes of corridors one cell wide, dug between the cells whose column and row are both odd.

use rand::seq::IteratorRandom;

use super::{Dice, far_corner, mark_corners};
use crate::maze::{Dir, Maze, Pos, Tile};

/// The ways from a cell to the next of its kind: the wall between them, and that cell.
fn ways(cell: Pos, corner: Pos) -> impl Iterator<Item = (Pos, Pos)> {
    let ways =
        Dir::ALL.into_iter().map(move |dir| (cell.toward(dir), cell.toward(dir).toward(dir)));
    ways.filter(move |(_, next)| {
        (1..=corner.x).contains(&next.x) && (1..=corner.y).contains(&next.y)
    })
}

/// Exactly one path joins any two cells. It digs on at random, and backs up at a dead end.
pub fn perfect(maze: &mut Maze, dice: &mut Dice) {
    let corner = far_corner(maze);
    let mut trail = vec![Pos::new(1, 1)];
    maze.set_tile(trail[0], Tile::Dot);
    while let Some(&cell) = trail.last() {
        match ways(cell, corner).filter(|&(_, next)| !maze.is_floor(next)).choose_stable(dice) {
            Some((between, next)) => {
                maze.set_tile(between, Tile::Dot);
                maze.set_tile(next, Tile::Dot);
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    mark_corners(maze);
}

/// A perfect maze, with each dead end knocked through.
pub fn braided(maze: &mut Maze, dice: &mut Dice) {
    perfect(maze, dice);
    let corner = far_corner(maze);
    for cell in maze.cells().filter(|cell| {
        cell.x % 2 == 1 && cell.y % 2 == 1 && cell.x <= corner.x && cell.y <= corner.y
    }) {
        let is_dead_end =
            ways(cell, corner).filter(|&(between, _)| maze.is_floor(between)).count() == 1;
        let walls =
            ways(cell, corner).filter(|&(between, _)| is_dead_end && !maze.is_floor(between));
        if let Some((between, _)) = walls.choose_stable(dice) {
            maze.set_tile(between, Tile::Dot);
        }
    }
}
