//! A whole run in miniature, beside a board that shows only part of its maze.

use super::{Figure, centre};
use crate::compare::RunAt;
use crate::maze::Maze;

impl Figure {
    pub(crate) fn overview(&mut self, maze: &Maze, at: RunAt) {
        let palette = self.palette;
        self.maze(maze);
        let (cells, tone) = match at {
            RunAt::Search(at) if !at.run.names.are_cells() => (
                Vec::from_iter(at.way_here().iter().map(|entry| entry.node.cell())),
                palette.current,
            ),
            RunAt::Search(at) => {
                self.lists(maze, at);
                (at.path_in_cells(), palette.path)
            }
            RunAt::Chase(at) => (at.trail().to_vec(), palette.thief),
        };
        self.route(maze, &cells, self.at_least(0.4, 2.0), tone.ink);
        for &goal in maze.goals() {
            self.circle(centre(goal), self.at_least(0.5, 4.5), palette.card);
            self.circle(centre(goal), self.at_least(0.35, 3.0), palette.flight.ink);
        }
    }
}
