//! Each node's neighbours, in one flat list.

use super::{Edge, Node};
use crate::maze::Cost;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    /// Where each node's part of `all` ends.
    ends: Vec<u32>,
    all: Vec<(Node, Cost)>,
}

impl Edge {
    /// From, to and cost, for each way that it can be taken.
    pub fn ways(self) -> impl Iterator<Item = (Node, Node, Cost)> + Clone {
        let Self { from, to, cost, is_two_way } = self;
        let count = if is_two_way && from != to { 2 } else { 1 };
        [(from, to, cost), (to, from, cost)].into_iter().take(count)
    }
}

impl Links {
    pub(super) fn of(nodes: usize, edges: &[Edge]) -> Self {
        Self::new(nodes, edges.iter().flat_map(|edge| edge.ways()).collect())
    }

    fn new(nodes: usize, mut ways: Vec<(Node, Node, Cost)>) -> Self {
        ways.sort_by_key(|&(from, ..)| from);
        let end = |node| ways.partition_point(|&(from, ..)| from.index() <= node) as u32;
        let ends = (0..nodes).map(end).collect();
        Self { ends, all: ways.iter().map(|&(_, to, cost)| (to, cost)).collect() }
    }

    #[inline(always)]
    pub fn from(&self, node: Node) -> &[(Node, Cost)] {
        let first = node.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.all[first as usize..self.ends[node.index()] as usize]
    }

    /// From, to and cost of each.
    pub fn ways(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        let nodes = (0..self.ends.len()).map(Node::at);
        nodes.flat_map(|from| self.from(from).iter().map(move |&(to, cost)| (from, to, cost)))
    }

    pub(super) fn sorted(&self) -> Self {
        let (mut sorted, mut first) = (self.clone(), 0);
        for &end in &self.ends {
            sorted.all[std::mem::replace(&mut first, end as usize)..end as usize].sort_unstable();
        }
        sorted
    }

    /// With every arrow turned round.
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.ends.len(), self.ways().map(|(from, to, cost)| (to, from, cost)).collect())
    }

    /// What a step usually costs, judged by a few of them.
    pub(crate) fn usual_cost(&self) -> Cost {
        let sample = self.all.iter().step_by(self.all.len() / 16 + 1);
        let count = sample.len().max(1) as u64;
        Cost::from_bits(sample.map(|(_, cost)| cost.to_bits() / count).sum())
    }
}
