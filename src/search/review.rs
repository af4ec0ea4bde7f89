//! A graph's H beside the true costs: where it is too high, and where it falls too fast.

use super::Space;
use super::space::Network;
use super::{Algorithm, Distances, Options};
use crate::graph::{Graph, Node};
use crate::maze::Cost;
use crate::script::{FOR_A_RUN, limited};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// Each node's H, and its true cost to the nearest goal if it can reach one.
    pub costs: Vec<(Cost, Option<Cost>)>,
    /// In alphabetical order. If there are none, H is admissible.
    pub too_high: Vec<Node>,
    /// From, to and cost of the edges along which H falls by more than that. If there are none, H
    /// is consistent.
    pub inconsistent: Vec<(Node, Node, Cost)>,
}

impl Review {
    /// Of the table and the weight that `options` name, whether or not its search has an H.
    pub fn new(graph: &Graph, options: Options) -> Self {
        let network = Network::new(
            graph,
            graph.start().unwrap_or_default(),
            Options { algorithm: Algorithm::AStar, ..options },
        );
        let guess = |node| network.h(node).unwrap_or_default();
        let guesses: Vec<Cost> = limited(FOR_A_RUN, || graph.nodes().map(guess).collect());
        let (distances, h) = (Distances::of_graph(graph), |node: Node| guesses[node.index()]);
        let is_too_high = |&node: &Node| distances.at(node).is_some_and(|cost| h(node) > cost);
        let ways = graph.links_by_name().ways();
        Self {
            costs: graph.nodes().map(|node| (h(node), distances.at(node))).collect(),
            too_high: graph.nodes().filter(is_too_high).collect(),
            inconsistent: ways.filter(|&(from, to, cost)| h(from) > cost + h(to)).collect(),
        }
    }

    pub fn h(&self, node: Node) -> Cost {
        self.costs[node.index()].0
    }
}
