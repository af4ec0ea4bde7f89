//! A space for a search from both ends. Each place is two nodes: one as it is reached from the
//! start, and one as it is reached from a goal, against the arrows.

use either::Either::{Left, Right};

use super::{Exit, Space};
use crate::graph::Node;
use crate::maze::Cost;
use crate::trace::Stop;

/// A space that can be searched backward too.
pub trait TwoWay: Space {
    fn goals(&self) -> Vec<Node>;

    /// Where one can come from, and for how much.
    fn entrances(&self, node: Node) -> impl Iterator<Item = Exit>;
}

/// The lowest bit of a node is set if it is reached from a goal.
pub struct BothWays<S>(pub S);

fn own(node: Node) -> Node {
    Node(node.0 >> 1)
}

impl<S: TwoWay> BothWays<S> {
    pub fn goals(&self) -> impl Iterator<Item = Node> {
        self.0.goals().into_iter().map(|goal| Node(goal.0 << 1 | 1))
    }

    /// The same place, as it is reached from the other end.
    pub fn twin(&self, node: Node) -> Node {
        Node(node.0 ^ 1)
    }
}

impl<S: TwoWay> Space for BothWays<S> {
    const NODES_ARE_PLACES: bool = false;

    fn start(&self) -> Node {
        Node(self.0.start().0 << 1)
    }

    fn is_goal(&self, node: Node) -> bool {
        self.0.is_goal(own(node))
    }

    fn h(&self, _: Node) -> Result<Cost, Stop> {
        Ok(Cost::ZERO)
    }

    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        let exits = match self.is_backward(node) {
            false => Left(self.0.exits(own(node))),
            true => Right(self.0.entrances(own(node))),
        };
        exits.map(move |exit| match exit {
            Exit::To(next, cost) => Exit::To(Node(next.0 << 1 | node.0 & 1), cost),
            other => other,
        })
    }

    fn size(&self) -> usize {
        2 * self.0.size()
    }

    fn slot(&self, node: Node) -> usize {
        2 * self.0.slot(own(node)) + usize::from(self.is_backward(node))
    }

    fn place(&self, node: Node) -> Node {
        self.0.place(own(node))
    }

    fn is_backward(&self, node: Node) -> bool {
        node.0 & 1 == 1
    }

    fn usual_cost(&self) -> Cost {
        self.0.usual_cost()
    }

    fn check(&self) -> Result<(), Stop> {
        self.0.check()
    }
}
