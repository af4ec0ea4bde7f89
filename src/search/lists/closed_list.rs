//! The nodes whose neighbours have been looked at.

use std::panic::Location;

use super::{Log, Status, Watched};
use crate::graph::Node;
use crate::search::{Event, Space};

pub struct ClosedList<'w, 'a, S, R>(&'w Watched<'a, S, R>);

impl<'w, 'a, S: Space, R: Log> ClosedList<'w, 'a, S, R> {
    pub fn new(space: &'w Watched<'a, S, R>) -> Self {
        Self(space)
    }

    /// The node must be the one last taken from the open list.
    #[track_caller]
    #[inline(always)]
    pub fn add(&mut self, node: Node) {
        let state = &mut *self.0.state();
        state.tables.mark(self.0.inner().slot(node), Status::Closed);
        state.expanded += 1;
        state.note(Event::Expand(state.taken), Location::caller());
    }

    #[track_caller]
    #[inline(always)]
    pub fn has(&self, node: Node) -> bool {
        self.0.skips(node, Status::Closed, Event::SkipClosed)
    }
}
