//! What a chaser with a closed list remembers.

use crate::maze::{Dir, Maze, Pos};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// Where it has got to, and the target that it was made for.
    ends: Option<(Pos, Pos)>,
    /// The moves from its start, without those that he has backed out of.
    moves: Vec<Dir>,
    /// A bit for each cell.
    visited: Vec<u64>,
}

impl Trail {
    /// Begins again here, if the target has moved or something else has moved him.
    pub(super) fn restart_if_target_moved(&mut self, maze: &Maze, here: Pos, target: Pos) {
        if self.ends.replace((here, target)) != Some((here, target)) {
            self.moves.clear();
            self.visited = vec![0; maze.area().div_ceil(64)];
            self.visit(maze, here);
        }
    }

    pub(super) fn has_visited(&self, maze: &Maze, cell: Pos) -> bool {
        self.visited[maze.index(cell) / 64] >> (maze.index(cell) % 64) & 1 == 1
    }

    pub(super) fn go_on(&mut self, maze: &Maze, dir: Dir) {
        self.moves.push(dir);
        self.walk(maze, dir);
    }

    pub(super) fn go_back(&mut self, maze: &Maze) -> Option<Dir> {
        let dir = self.moves.pop()?.opposite();
        self.walk(maze, dir);
        Some(dir)
    }

    fn walk(&mut self, maze: &Maze, dir: Dir) {
        if let Some((here, target)) = self.ends {
            self.ends = Some((maze.neighbour(here, dir), target));
            self.visit(maze, maze.neighbour(here, dir));
        }
    }

    fn visit(&mut self, maze: &Maze, cell: Pos) {
        self.visited[maze.index(cell) / 64] |= 1 << (maze.index(cell) % 64);
    }
}
