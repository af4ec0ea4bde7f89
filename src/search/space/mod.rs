//! What a search needs of the place that it searches.

mod any;
mod both_ways;
mod grid;
mod layout;
mod network;
mod numbered;
mod round;
mod sliding;
mod unfolded;

pub use any::AnySpace;
pub use both_ways::{BothWays, TwoWay};
pub use grid::Grid;
pub use layout::Layout;
pub use network::Network;
pub use numbered::{MOST_STATES, Numbered, Numbering};
pub use round::{Bags, Collecting, MOST_BAGS, Round};
pub use sliding::Sliding;
pub use unfolded::Unfolded;

use crate::graph::Node;
use crate::maze::{Cost, Way};
use crate::trace::Stop;

/// One way out of a node.
#[derive(Clone, Copy)]
pub enum Exit {
    To(Node, Cost),
    Wall(Way),
    /// In tree search, it leads back to somewhere on the way here.
    OnPath(Node),
}

impl Exit {
    pub fn open(self) -> Option<(Node, Cost)> {
        if let Self::To(node, cost) = self { Some((node, cost)) } else { None }
    }
}

pub trait Space {
    /// Whether [`Self::place`] is always the node itself.
    const NODES_ARE_PLACES: bool = true;

    fn start(&self) -> Node;

    fn is_goal(&self, node: Node) -> bool;

    /// The guess at the cost from a node to the nearest goal. A student's code can fail.
    fn h(&self, node: Node) -> Result<Cost, Stop>;

    /// In the order in which they are to be looked at.
    fn exits(&self, node: Node) -> impl Iterator<Item = Exit>;

    /// The same, but it may leave out the way back to the node's parent, where no note will tell of that.
    #[inline(always)]
    fn exits_onward(
        &self,
        node: Node,
        _parent: impl FnOnce() -> Option<Node>,
    ) -> impl Iterator<Item = Exit> {
        self.exits(node)
    }

    /// How long a table must be to have a slot for each node. A puzzle has slots only when it is [`Numbered`].
    fn size(&self) -> usize;

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        node.index()
    }

    /// What a node is shown as. In tree search, or from both ends, several nodes are one place.
    #[inline(always)]
    fn place(&self, node: Node) -> Node {
        node
    }

    /// Whether it is reached from the goal, and not from the start.
    #[inline(always)]
    fn is_backward(&self, _: Node) -> bool {
        false
    }

    /// Only the open list's speed depends on it.
    fn usual_cost(&self) -> Cost {
        Cost::whole(1)
    }

    /// Whether it can go on making nodes.
    #[inline(always)]
    fn check(&self) -> Result<(), Stop> {
        Ok(())
    }
}
