//! Where a search from the start and one from the goal have met most cheaply so far.

use super::{Log, Tree, Watched};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::space::{BothWays, TwoWay};
use crate::search::{Event, Space};

pub struct Meeting<'w, 'a, S, L> {
    space: &'w Watched<'a, BothWays<S>, L>,
    best: Option<(Cost, Node)>,
}

impl<'w, 'a, S: TwoWay, L: Log> Meeting<'w, 'a, S, L> {
    /// If the start is a goal, the two have met already.
    pub fn new(space: &'w Watched<'a, BothWays<S>, L>) -> Self {
        let start = space.start();
        Self { space, best: space.is_goal(start).then_some((Cost::ZERO, start)) }
    }

    pub fn is_as_cheap_as(&self, cost: Cost) -> bool {
        self.best.is_some_and(|(best, _)| best <= cost)
    }

    #[track_caller]
    pub fn keep_if_cheaper(&mut self, node: Node, cost: Cost) {
        if !self.is_as_cheap_as(cost) {
            self.best = Some((cost, node));
            self.space.note(Event::Meet { node: self.space.space.place(node), cost });
        }
    }

    /// Follows the parents from the meeting, back to the start and on to the goal.
    #[track_caller]
    pub fn path(&self, tree: &Tree<BothWays<S>, L>) -> Option<Vec<Node>> {
        let Watched { space, tables, tally, .. } = self.space;
        let Some((cost, node)) = self.best else {
            self.space.note(Event::NoPath);
            return None;
        };
        let node = if space.is_backward(node) { space.twin(node) } else { node };
        let mut path = Vec::from_iter(tree.way_back(node));
        path.reverse();
        path.extend(tree.way_back(space.twin(node)).skip(1));
        tally.paid.set(cost);
        let number = if L::KEEPS_NOTES { tables.number(space.slot(node)) } else { 0 };
        self.space.note(Event::Enough);
        self.space.note(Event::Found(self.space.entry(node, number, tree.g(node), Cost::ZERO)));
        Some(path)
    }
}

impl<S: TwoWay, L: Log> Watched<'_, BothWays<S>, L> {
    pub fn goals(&self) -> impl Iterator<Item = Node> {
        self.space.goals()
    }

    /// The same place, as the search from the other end knows it.
    pub fn twin(&self, node: Node) -> Node {
        self.space.twin(node)
    }
}
