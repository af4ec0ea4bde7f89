//! The best way found so far to each node: its G, and the parent that it comes through.

use std::panic::Location;

use super::{Log, Status, Watched};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Event, Space};

pub struct Tree<'w, 'a, S, R>(&'w Watched<'a, S, R>);

impl<'w, 'a, S: Space, R: Log> Tree<'w, 'a, S, R> {
    /// At first it has only the start, with G = 0.
    pub fn new(space: &'w Watched<'a, S, R>) -> Self {
        space.state().tables.open(space.inner().slot(space.start()), Cost::ZERO, None, 0);
        Self(space)
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        self.0.inner().slot(node)
    }

    #[inline(always)]
    pub fn g(&self, node: Node) -> Cost {
        self.0.state().tables.g(self.slot(node)).unwrap_or_default()
    }

    #[inline(always)]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.0.state().tables.parent(self.slot(node))
    }

    /// Whether it already reaches the node for `g` or less.
    #[track_caller]
    #[inline(always)]
    pub fn has_way_as_cheap(&self, node: Node, g: Cost) -> bool {
        let mut state = self.0.state();
        let Some(old_g) = state.tables.g(self.slot(node)).filter(|&old_g| old_g <= g) else {
            return false;
        };
        state.note(Event::Keep { node: self.0.inner().place(node), g, old_g }, Location::caller());
        true
    }

    /// The node must then go on the open list.
    #[inline(always)]
    pub fn set(&mut self, node: Node, g: Cost, parent: Node) {
        let (state, slot) = (&mut *self.0.state(), self.slot(node));
        state.replaced =
            state.tables.g(slot).map(|old_g| (old_g, state.tables.is(slot, Status::Closed)));
        state.tables.open(slot, g, Some(parent), state.entries);
    }

    /// Follows the parents back from a goal, which has just been taken or added.
    #[track_caller]
    pub fn path_to(&self, goal: Node) -> Vec<Node> {
        let mut path = Vec::with_capacity(32);
        path.extend(std::iter::successors(Some(goal), |&node| self.parent(node)));
        path.reverse();

        let state = &mut *self.0.state();
        let is_open = state.tables.is(self.slot(goal), Status::Open);
        state.note(
            Event::Found(if is_open { state.added } else { state.taken }),
            Location::caller(),
        );
        path
    }
}
