//! A maze as a space.

use super::{Exit, Layout, Space};
use crate::graph::Node;
use crate::maze::{Cost, Pos, Problem};
use crate::search::moves::Stride;
use crate::search::{Guess, Options};
use crate::trace::Stop;

pub struct Grid<'a> {
    pub problem: &'a Problem<'a>,
    pub stride: Stride,
    guess: Guess,
    layout: Layout,
}

impl<'a> Grid<'a> {
    pub fn new(problem: &'a Problem<'a>, options: Options) -> Self {
        let (stride, guess) = (Stride::new(options), Guess::new(problem, options));
        Self { problem, stride, guess, layout: Layout::of(problem.maze) }
    }

    /// H, for a cell that need not be on the maze.
    pub(crate) fn guess(&self, cell: Pos) -> Result<Cost, Stop> {
        let maze = self.problem.maze;
        let within = |part: i32, side| {
            if maze.wraps() { part.rem_euclid(side) } else { part.clamp(-4_096, 4_096) }
        };
        self.guess.estimate(
            self.problem,
            Pos::new(within(cell.x, maze.width()), within(cell.y, maze.height())),
        )
    }
}

impl Space for Grid<'_> {
    fn start(&self) -> Node {
        self.problem.start.into()
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        self.problem.is_goal(node.cell())
    }

    #[inline(always)]
    fn h(&self, node: Node) -> Result<Cost, Stop> {
        self.guess.estimate(self.problem, node.cell())
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        self.stride.exits(self.problem.maze, node)
    }

    fn size(&self) -> usize {
        self.layout.size
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        self.layout.slot(node)
    }

    fn usual_cost(&self) -> Cost {
        self.stride.straight
    }
}
