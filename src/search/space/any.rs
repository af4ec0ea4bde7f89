//! Any kind of space, for work that need not be quick.

use either::Either::{Left, Right};

use super::{Collecting, Exit, Grid, Network, Sliding, Space, TwoWay};
use crate::graph::Node;
use crate::maze::Cost;
use crate::trace::Stop;

pub enum AnySpace<'a> {
    Grid(Grid<'a>),
    Network(Network<'a>),
    Sliding(Box<Sliding>),
    Collecting(Collecting<'a>),
}

macro_rules! whichever {
    ($any:expr, $space:ident => $answer:expr) => {
        match $any {
            Self::Grid($space) => $answer,
            Self::Network($space) => $answer,
            Self::Sliding($space) => $answer,
            Self::Collecting($space) => $answer,
        }
    };
}

impl Space for AnySpace<'_> {
    fn start(&self) -> Node {
        whichever!(self, space => space.start())
    }

    fn is_goal(&self, node: Node) -> bool {
        whichever!(self, space => space.is_goal(node))
    }

    fn h(&self, node: Node) -> Result<Cost, Stop> {
        whichever!(self, space => space.h(node))
    }

    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        match self {
            Self::Grid(space) => Left(Left(space.exits(node))),
            Self::Network(space) => Left(Right(space.exits(node))),
            Self::Sliding(space) => Right(Left(space.exits(node))),
            Self::Collecting(space) => Right(Right(space.exits(node))),
        }
    }

    fn size(&self) -> usize {
        whichever!(self, space => space.size())
    }

    fn slot(&self, node: Node) -> usize {
        whichever!(self, space => space.slot(node))
    }

    fn usual_cost(&self) -> Cost {
        whichever!(self, space => space.usual_cost())
    }
}

impl TwoWay for AnySpace<'_> {
    fn goals(&self) -> Vec<Node> {
        match self {
            Self::Grid(grid) => grid.problem.goals.iter().map(|&goal| goal.into()).collect(),
            Self::Network(network) => network.goals().into(),
            Self::Sliding(sliding) => vec![sliding.goal],
            Self::Collecting(_) => unreachable!("a round has no one end, and is refused"),
        }
    }

    fn entrances(&self, node: Node) -> impl Iterator<Item = Exit> {
        match self {
            Self::Grid(grid) => Left(Left(grid.stride.entrances(grid.problem.maze, node))),
            Self::Network(network) => Left(Right(network.entrances(node))),
            // Every slide can be undone.
            _ => Right(self.exits(node)),
        }
    }
}
