//! Rooms, made by dividing the floor again and again with a wall that has a door in it.

use rand::RngExt;

use super::{Dice, far_corner, mark_corners};
use crate::maze::{Maze, Pos, Tile};

/// A room this long can be divided into two of at least three cells.
const DIVISIBLE: i32 = 7;

pub fn divide(maze: &mut Maze, dice: &mut Dice) {
    let corner = far_corner(maze);
    for cell in maze
        .cells()
        .filter(|cell| (1..=corner.x).contains(&cell.x) && (1..=corner.y).contains(&cell.y))
    {
        maze.set_tile(cell, Tile::Dot);
    }
    // Each is its first and last column, and its first and last row.
    let mut rooms = vec![[(1, corner.x), (1, corner.y)]];
    while let Some(room) = rooms.pop() {
        let length = |axis: usize| room[axis].1 - room[axis].0 + 1;
        let across = usize::from(length(1) > length(0));
        let ((first, last), along) = (room[across], room[1 - across]);
        if length(across) < DIVISIBLE || (length(across) == DIVISIBLE && dice.random_bool(0.5)) {
            continue;
        }
        // Walls stand on even lines and doors on odd ones, so no later wall can block a door.
        let wall = 2 * dice.random_range((first + 3) / 2..=(last - 3) / 2);
        let mut door = || 2 * dice.random_range(along.0 / 2..=along.1 / 2) + 1;
        let doors = [door(), door()];
        let doors = &doors[..if length(1 - across) > DIVISIBLE { 2 } else { 1 }];
        for place in (along.0..=along.1).filter(|place| !doors.contains(place)) {
            maze.set_tile(
                if across == 0 { Pos::new(wall, place) } else { Pos::new(place, wall) },
                Tile::Wall,
            );
        }
        for half in [(first, wall - 1), (wall + 1, last)] {
            rooms.push(if across == 0 { [half, along] } else { [along, half] });
        }
    }
    mark_corners(maze);
}
