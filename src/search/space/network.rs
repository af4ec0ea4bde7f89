//! A graph as a space.

use std::cell::OnceCell;

use super::{Exit, Space};
use crate::graph::{Graph, Links, Node};
use crate::maze::Cost;
use crate::search::coded::Coded;
use crate::search::{Algorithm, Names, Options, Weight};
use crate::trace::Stop;

pub struct Network<'a> {
    graph: &'a Graph,
    start: Node,
    links: &'a Links,
    /// The same with every arrow turned round, if a search goes backward.
    turned: OnceCell<Links>,
    /// A stack gives its nodes back in reverse, and the first is to be tried first.
    is_reversed: bool,
    guesses: &'a [Cost],
    weight: Weight,
    coded: Option<Box<Coded>>,
}

impl<'a> Network<'a> {
    pub fn new(graph: &'a Graph, start: Node, options: Options) -> Self {
        let by_name = !options.order.is_as_written();
        Self {
            graph,
            start,
            links: if by_name { graph.links_by_name() } else { graph.links_as_written() },
            is_reversed: options.algorithm.deepens()
                || (by_name && options.algorithm == Algorithm::Dfs),
            turned: OnceCell::new(),
            guesses: options.table().map_or(&[], |table| graph.column(table)),
            weight: options.weight,
            coded: Coded::new(options, || Names::Graph(graph.clone().into()), start, graph.goals()),
        }
    }

    pub(super) fn goals(&self) -> &[Node] {
        self.graph.goals()
    }

    pub(super) fn entrances(&self, node: Node) -> impl Iterator<Item = Exit> {
        let links = self.turned.get_or_init(|| self.links.reversed()).from(node);
        links.iter().map(|&(from, cost)| Exit::To(from, cost))
    }
}

impl Space for Network<'_> {
    fn start(&self) -> Node {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        self.graph.is_goal(node)
    }

    #[inline(always)]
    fn h(&self, node: Node) -> Result<Cost, Stop> {
        if let Some(coded) = &self.coded {
            return coded.h(node);
        }
        Ok(self.guesses.get(node.index()).map_or(Cost::ZERO, |&h| self.weight.of(h)))
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        let links = self.links.from(node);
        let (first, step) =
            if self.is_reversed { (links.len().wrapping_sub(1), -1) } else { (0, 1) };
        (0..links.len() as isize)
            .map(move |done| links[first.wrapping_add_signed(done * step)])
            .map(|(to, cost)| Exit::To(to, cost))
    }

    fn size(&self) -> usize {
        self.graph.nodes().len()
    }

    fn usual_cost(&self) -> Cost {
        self.links.usual_cost()
    }
}
