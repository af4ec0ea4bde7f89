//! Which floor can be reached. It is found a slice at a time, so that a large maze stalls no frame.

use super::{BLOCK, Touched};
use crate::maze::{Dir, Maze, Pos};

/// Cells flooded in a slice. Any maze that the game can play takes only one.
const SLICE: usize = 128 * 128;

#[derive(Debug, Default)]
pub struct Reach {
    /// For each cell, from the last flood that was finished. Empty if there was nowhere to begin.
    reached: Vec<bool>,
    flood: Option<Flood>,
}

#[derive(Debug)]
struct Flood {
    reached: Vec<bool>,
    frontier: Vec<Pos>,
}

impl Reach {
    pub fn is_cut_off(&self, maze: &Maze, cell: Pos) -> bool {
        self.reached.get(maze.index(cell)) == Some(&false) && maze.is_floor(cell)
    }

    /// The same for a run of cells along a row, whether or not they are floor. It may be empty.
    pub fn along(&self, maze: &Maze, first: Pos, length: usize) -> &[bool] {
        self.reached.get(maze.index(first)..maze.index(first) + length).unwrap_or(&[])
    }

    pub fn is_flooding(&self) -> bool {
        self.flood.is_some()
    }

    /// From the search's start or, with none, from the first goal. Until this flood is finished
    /// the last one stands, unless the maze has been replaced.
    pub(crate) fn restart(&mut self, maze: &Maze, touched: &mut Touched) {
        let origin = maze.starts().first().or(maze.goals().first());
        if touched.is_everything || origin.is_none() {
            touched.is_everything |= !std::mem::take(&mut self.reached).is_empty();
        }
        self.flood = origin.map(|&origin| {
            let mut reached = vec![false; maze.area()];
            reached[maze.index(origin)] = true;
            Flood { reached, frontier: vec![origin] }
        });
    }

    pub(crate) fn pause(&mut self) {
        self.flood = None;
    }

    pub fn advance(&mut self, maze: &Maze, touched: &mut Touched) {
        let Some(flood) = &mut self.flood else { return };
        for _ in 0..=SLICE {
            let Some(cell) = flood.frontier.pop() else { break };
            for next in Dir::ALL.map(|dir| maze.neighbour(cell, dir)) {
                if maze.is_floor(next)
                    && !std::mem::replace(&mut flood.reached[maze.index(next)], true)
                {
                    flood.frontier.push(next);
                }
            }
        }
        let Some(Flood { reached, .. }) = self.flood.take_if(|flood| flood.frontier.is_empty())
        else {
            return;
        };
        let old = std::mem::replace(&mut self.reached, reached);
        touched.is_everything |= old.len() != self.reached.len();
        let rows =
            old.chunks(maze.width() as usize).zip(self.reached.chunks(maze.width() as usize));
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            let runs = old.chunks(BLOCK as usize).zip(new.chunks(BLOCK as usize));
            (0..)
                .zip(runs)
                .filter(|(_, (old, new))| old != new)
                .for_each(|(run, _)| touched.add(Pos::new(run * BLOCK, y)));
        }
    }
}
