//! What a search needs of the place that it searches.

mod grid;
mod layout;
mod network;
mod unfolded;

pub use grid::Grid;
pub use layout::Layout;
pub use network::Network;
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

    /// How long a table must be to have a slot for each node.
    fn size(&self) -> usize;

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        node.index()
    }

    /// What a node is shown as. Only in tree search are several nodes one place.
    #[inline(always)]
    fn place(&self, node: Node) -> Node {
        node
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

/// Either kind, for work that need not be quick.
#[expect(clippy::large_enum_variant, reason = "a search has only one")]
pub enum AnySpace<'a> {
    Grid(Grid<'a>),
    Network(Network<'a>),
}

impl Space for AnySpace<'_> {
    fn start(&self) -> Node {
        match self {
            Self::Grid(grid) => grid.start(),
            Self::Network(network) => network.start(),
        }
    }

    fn is_goal(&self, node: Node) -> bool {
        match self {
            Self::Grid(grid) => grid.is_goal(node),
            Self::Network(network) => network.is_goal(node),
        }
    }

    fn h(&self, node: Node) -> Result<Cost, Stop> {
        match self {
            Self::Grid(grid) => grid.h(node),
            Self::Network(network) => network.h(node),
        }
    }

    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        let (of_grid, of_network) = match self {
            Self::Grid(grid) => (Some(grid.exits(node)), None),
            Self::Network(network) => (None, Some(network.exits(node))),
        };
        of_grid.into_iter().flatten().chain(of_network.into_iter().flatten())
    }

    fn size(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.size(),
            Self::Network(network) => network.size(),
        }
    }

    fn slot(&self, node: Node) -> usize {
        match self {
            Self::Grid(grid) => grid.slot(node),
            Self::Network(network) => network.slot(node),
        }
    }
}
