//! The nodes whose neighbours have been looked at.

use super::{Log, Status, Watched};
use crate::graph::Node;
use crate::search::{Event, Space};

pub struct ClosedList<'w, 'a, S, L>(&'w Watched<'a, S, L>);

impl<'w, 'a, S: Space, L: Log> ClosedList<'w, 'a, S, L> {
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        Self(space)
    }

    /// The node must be the one last taken from the open list.
    #[track_caller]
    #[inline(always)]
    pub fn add(&mut self, node: Node) {
        let Watched { space, tables, tally, .. } = self.0;
        tables.mark(space.slot(node), Status::Closed);
        tally.expanded.update(|count| count + 1);
        self.0.note(Event::Expand(tally.taken.get()));
    }

    #[track_caller]
    #[inline(always)]
    pub fn has(&self, node: Node) -> bool {
        self.0.skips(node, Status::Closed, Event::SkipClosed)
    }
}
