//! The best way found so far to each node: its G, and the parent that it comes through.

use super::{Log, Status, Watched};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Event, Space};

pub struct Tree<'w, 'a, S, L>(&'w Watched<'a, S, L>);

impl<'w, 'a, S: Space, L: Log> Tree<'w, 'a, S, L> {
    /// At first it has only the start, with G = 0.
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        space.tables.open(space.space.slot(space.start()), Cost::ZERO, None, 0);
        Self(space)
    }

    /// Makes another root, with G = 0. It must then go on an open list.
    pub fn plant(&mut self, node: Node) {
        self.0.tables.open(self.slot(node), Cost::ZERO, None, self.0.tally.entries.get());
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        self.0.space.slot(node)
    }

    #[inline(always)]
    pub fn g(&self, node: Node) -> Cost {
        self.0.tables.known_g(self.slot(node))
    }

    pub fn g_if_seen(&self, node: Node) -> Option<Cost> {
        self.0.tables.g(self.slot(node))
    }

    /// A node, its parent, and so on to a root.
    #[inline(always)]
    pub fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    #[inline(always)]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.0.tables.parent(self.slot(node))
    }

    /// Whether it already reaches the node for `g` or less.
    #[track_caller]
    #[inline(always)]
    pub fn has_way_as_cheap(&self, node: Node, g: Cost) -> bool {
        let Some(old_g) = self.0.tables.g(self.slot(node)).filter(|&old_g| old_g <= g) else {
            return false;
        };
        self.0.note(Event::Keep { node: self.0.space.place(node), g, old_g });
        true
    }

    /// The node must then go on the open list.
    #[inline(always)]
    pub fn set(&mut self, node: Node, g: Cost, parent: Node) {
        let (Watched { tables, tally, .. }, slot) = (self.0, self.slot(node));
        let replaced = tables.g(slot).map(|old_g| (old_g, tables.is(slot, Status::Closed)));
        tables.open(slot, g, Some(parent), tally.entries.get());
        tally.replaced.set(replaced);
    }

    /// Follows the parents back from a goal, which has just been taken or added.
    #[track_caller]
    #[inline(always)]
    pub fn path_to(&self, goal: Node) -> Vec<Node> {
        let mut path = Vec::with_capacity(32);
        path.extend(self.way_back(goal));
        path.reverse();

        let Watched { tables, tally, .. } = self.0;
        tally.paid.set(self.g(goal));
        let is_open = tables.is(self.slot(goal), Status::Open);
        self.0.note(Event::Found(if is_open { tally.added.get() } else { tally.taken.get() }));
        path
    }
}
