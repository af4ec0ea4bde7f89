//! The jail or the ghosts' house: its cells, and the way out from each.

use std::collections::{HashMap, VecDeque};

use crate::maze::{Dir, Maze, Pos, Tile};

pub struct House {
    /// Those that have a way out, from the door inward.
    pub cells: Vec<Pos>,
    toward_street: HashMap<Pos, Pos>,
}

impl House {
    pub fn of(maze: &Maze) -> Self {
        let mut house = Self { cells: Vec::new(), toward_street: HashMap::new() };
        let mut frontier: VecDeque<Pos> =
            maze.cells().filter(|&cell| maze.is_floor(cell)).collect();
        while let Some(outer) = frontier.pop_front() {
            for inner in Dir::ALL.map(|dir| maze.neighbour(outer, dir)) {
                let passable = match maze.tile(inner) {
                    Tile::Door => true,
                    Tile::House => !maze.is_floor(outer),
                    _ => false,
                };
                if passable && !house.toward_street.contains_key(&inner) {
                    house.toward_street.insert(inner, outer);
                    frontier.push_back(inner);
                    house.cells.extend((maze.tile(inner) == Tile::House).then_some(inner));
                }
            }
        }
        house
    }

    /// From a cell to the street, with both ends.
    pub(crate) fn way_out(&self, from: Option<Pos>) -> Vec<Pos> {
        std::iter::successors(from, |cell| self.toward_street.get(cell).copied()).collect()
    }
}
