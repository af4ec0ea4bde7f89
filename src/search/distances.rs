//! The true cost from every cell to a goal, to judge a heuristic or a chase by.

use super::moves::Stride;
use super::{Lists, Node, Options};
use crate::maze::{Cost, Maze, Pos};
use crate::trace::{Budget, Recorder};

#[derive(Default)]
pub struct Distances {
    lists: Lists,
    /// Whether the budget lasted, so that a cell with no cost has no path.
    pub is_whole: bool,
}

impl Distances {
    /// Dijkstra's algorithm, run backward from the goals with the moves of `options`.
    pub fn measure(&mut self, maze: &Maze, goals: &[Pos], options: Options, mut budget: Budget) {
        let (lists, stride) = (&mut self.lists, Stride::new(options));
        lists.reset(maze, Options::default());
        goals.iter().for_each(|&goal| lists.open(Node::without_h(goal, Cost::ZERO), None));
        self.is_whole = false;
        while let Some(current) = lists.take_first() {
            lists.close(current.cell);
            for step in stride.neighbours(maze, current.cell) {
                if budget.note(()).is_err() {
                    return;
                }
                // Walking the other way pays for this cell, not for that one.
                let g = current.g + step.length.times(maze.toll(current.cell));
                if !step.is_blocked && lists.g(step.cell).is_none_or(|old| g < old) {
                    lists.open(Node::without_h(step.cell, g), None);
                }
            }
        }
        self.is_whole = true;
    }

    /// It is `None` where there is no path, or beyond the budget's reach.
    pub fn at(&self, cell: Pos) -> Option<Cost> {
        self.lists.g(cell).filter(|_| self.lists.is_closed(cell))
    }
}

/// The true cost of a walk from each of `cells` to `target`.
pub fn costs_to(maze: &Maze, target: Pos, cells: &[Pos], budget: Budget) -> Vec<Option<Cost>> {
    let mut distances = Distances::default();
    distances.measure(maze, &[target], Options::default(), budget);
    cells.iter().map(|&cell| distances.at(cell)).collect()
}
