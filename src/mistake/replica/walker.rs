//! The wrong version that walks from node to node, and looks no further than the next.

use super::{Replica, is_no_worse};
use crate::graph::Node;
use crate::maze::Cost;
use crate::mistake::Mistake;
use crate::search::Entry;

impl Replica<'_, '_> {
    pub(super) fn walk_to(&mut self, node: Node) {
        self.trail.push(node);
        while self.trail.last().is_some_and(|&node| self.best_beside(node).is_empty()) {
            self.trail.pop();
        }
    }

    /// The open neighbours with the lowest F, by the open list's G or by that of a step from here.
    pub(super) fn best_beside(&self, node: Node) -> Vec<Node> {
        let open: Vec<(Entry, Cost)> = self
            .neighbours(node)
            .into_iter()
            .filter_map(|(next, cost)| Some((self.open_entry(next)?, cost)))
            .collect();
        let measures = |&(entry, cost): &(Entry, Cost)| [entry.f(), cost + entry.h];
        let is_best = |own: &&(Entry, Cost)| {
            (0..2).any(|by| {
                open.iter().all(|other| is_no_worse(measures(own)[by], measures(other)[by]))
            })
        };
        open.iter().filter(is_best).map(|(entry, _)| entry.node).collect()
    }

    /// Whether a walker has nowhere to go. Some stop there, some back up, and some look further.
    pub(crate) fn is_stuck(&self) -> bool {
        self.mistake == Some(Mistake::Walker) && self.trail.last() != self.taken.last()
    }

    pub(super) fn is_walking(&self) -> bool {
        !self.trail.is_empty() && !self.is_stuck()
    }
}
