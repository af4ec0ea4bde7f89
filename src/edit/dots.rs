//! Making a drawing ready for Pac-Man.

use crate::maze::{Maze, Tile};
use crate::search::costs_to;
use crate::trace::Budget;

/// The maze with a dot on all the bare floor that the player can reach, and none where he cannot.
pub fn with_dots(maze: &Maze) -> Maze {
    let cells: Vec<_> = maze.cells().filter(|&cell| maze.is_floor(cell)).collect();
    let origin = maze.goals().first().or(maze.starts().first());
    let costs = origin.map(|&origin| costs_to(maze, origin, &cells, Budget::SILENT));
    let mut dotted = maze.clone();
    for (place, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| !maze.is_marked(cell)) {
        let is_reached = costs.as_ref().is_none_or(|costs| costs[place].is_some());
        match maze.tile(cell) {
            Tile::Bare if is_reached => dotted.set_tile(cell, Tile::Dot),
            Tile::Dot | Tile::Pill if !is_reached => dotted.set_tile(cell, Tile::Bare),
            _ => None,
        };
    }
    dotted
}
