//! What a student's program names: a cell, which may be off its maze, or a node of a graph or a puzzle.

use serde_json::{Value, json};

use crate::graph::Node;
use crate::maze::Pos;
use crate::search::Quest;
use crate::text::Arg;

pub trait Place: Copy + Eq {
    fn of(node: Node) -> Self;

    /// Nothing if it is off the maze.
    fn node(self, quest: &Quest) -> Option<Node>;

    /// For a sentence.
    fn name(self, quest: &Quest) -> Arg;

    fn written(self, quest: &Quest) -> String;

    fn json(self, quest: &Quest) -> Value;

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

    fn written(self, _: &Quest) -> String {
        self.to_string()
    }

    fn json(self, _: &Quest) -> Value {
        json!(self)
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

    fn written(self, quest: &Quest) -> String {
        quest.names().of(self)
    }

    fn json(self, quest: &Quest) -> Value {
        quest.names().json(self)
    }
}
