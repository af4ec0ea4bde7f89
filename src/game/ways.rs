//! The fewest moves from every cell to the nearest of some places, by breadth-first search.

use std::collections::VecDeque;

use crate::maze::{Dir, Maze, Pos};

/// For each cell that has a way: its length, and its first move unless it is already there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ways(Vec<Option<(u16, Option<Dir>)>>);

impl Ways {
    pub fn to(maze: &Maze, places: &[Pos]) -> Self {
        Self::only_by(maze, places, |_, _| true)
    }

    /// With only the moves that `allows` accepts.
    pub(super) fn only_by(maze: &Maze, places: &[Pos], allows: impl Fn(Pos, Dir) -> bool) -> Self {
        let mut ways = vec![None; maze.area()];
        places.iter().for_each(|&place| ways[maze.index(place)] = Some((0, None)));
        let mut frontier: VecDeque<_> = places.iter().map(|&place| (place, 0)).collect();
        while let Some((cell, length)) = frontier.pop_front() {
            for dir in Dir::ALL {
                let (next, back) = (maze.neighbour(cell, dir), dir.opposite());
                if maze.is_floor(next) && ways[maze.index(next)].is_none() && allows(next, back) {
                    ways[maze.index(next)] = Some((length + 1, Some(back)));
                    frontier.push_back((next, length + 1));
                }
            }
        }
        Self(ways)
    }

    pub fn length(&self, maze: &Maze, from: Pos) -> Option<u16> {
        Some(self.0[maze.index(from)]?.0)
    }

    pub fn first_move(&self, maze: &Maze, from: Pos) -> Option<Dir> {
        self.0[maze.index(from)]?.1
    }

    /// With both its ends.
    pub fn route(&self, maze: &Maze, from: Pos) -> Vec<Pos> {
        std::iter::successors(Some(from), |&cell| {
            Some(maze.neighbour(cell, self.first_move(maze, cell)?))
        })
        .collect()
    }
}
