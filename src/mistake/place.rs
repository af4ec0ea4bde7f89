//! What a student's program names: a cell, which may be off its maze, or a node of a graph.

use crate::graph::Node;
use crate::maze::Pos;
use crate::search::Quest;
use crate::text::Arg;

pub trait Place: Copy + Eq {
    fn of(node: Node) -> Self;

    /// Nothing if it is off the maze.
    fn node(self, quest: &Quest) -> Option<Node>;

    fn name(self, quest: &Quest) -> Arg;

    /// With row and column exchanged, if it has them.
    fn swapped(self) -> Option<Self> {
        None
    }
}

impl Place for Pos {
    fn of(node: Node) -> Self {
        node.cell()
    }

    fn node(self, quest: &Quest) -> Option<Node> {
        quest.node_at(self)
    }

    fn name(self, _: &Quest) -> Arg {
        self.into()
    }

    fn swapped(self) -> Option<Self> {
        Some(Self::new(self.y, self.x))
    }
}

impl Place for Node {
    fn of(node: Node) -> Self {
        node
    }

    fn node(self, _: &Quest) -> Option<Node> {
        Some(self)
    }

    fn name(self, quest: &Quest) -> Arg {
        quest.names().in_prose(self).into()
    }
}
