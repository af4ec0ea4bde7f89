//! The open list as a student writes it down, and going on from his in place of the right one.

use super::{Known, Replica};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Quest, Takes};

/// A board shows one decimal.
const ROUNDING: Cost = Cost::from_bits(50_001);

/// A node on the open list, with its number if its search has any use for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    pub node: Node,
    pub key: Option<Cost>,
}

impl Replica<'_, '_> {
    pub(super) fn open_places(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(self.open.iter().map(|own| own.3));
        places.sort_by_key(|&place| self.rank(place));
        places
    }

    fn listed(&self, place: usize) -> Listed {
        let (entry, algorithm) = (self.known[place].entry, self.options.algorithm);
        let key = if algorithm.ranks() {
            Some(self.key(entry))
        } else {
            algorithm.guesses().then(|| entry.f())
        };
        Listed { node: entry.node, key }
    }

    /// In the order that it would be taken.
    pub(crate) fn open_list(&self) -> Vec<Listed> {
        self.open_places().into_iter().map(|place| self.listed(place)).collect()
    }

    /// Whether what is written is that entry. A graph's numbers are exact, and a maze's may be rounded.
    pub(crate) fn agrees(&self, written: Listed, right: Listed) -> bool {
        let slack = if matches!(self.quest, Quest::Graph { .. }) { Cost::ZERO } else { ROUNDING };
        let is_near =
            |right: Cost| written.key.is_some_and(|own| own.max(right) - own.min(right) <= slack);
        written.node == right.node && right.key.is_none_or(is_near)
    }

    fn renumbered(&self, mut known: Known, key: Option<Cost>) -> Known {
        match (self.options.algorithm.takes(), key) {
            (Takes::Oldest | Takes::Newest, _) | (_, None) => {}
            (Takes::LowestH, Some(key)) => known.entry.h = key,
            (_, Some(key)) => {
                (known.entry.g, known.entry.h) = (key - known.entry.h, known.entry.h.min(key))
            }
        }
        known
    }

    /// Makes the open list what he wrote. Returns whether it had at least seen each of those nodes.
    pub(crate) fn adopt(&mut self, written: &[Listed]) -> bool {
        let (mut right, mut had_seen) = (self.open_places(), true);
        let mut adopted = Vec::new();
        for &own in written {
            let same = right.iter().position(|&place| self.agrees(own, self.listed(place)));
            let alike = same.or_else(|| {
                right.iter().position(|&place| self.known[place].entry.node == own.node)
            });
            let kept = alike.map(|index| right.remove(index));
            let seen = kept.or(self.latest(own.node, self.is_backward));
            had_seen &= seen.is_some();
            let known = seen
                .map_or_else(|| self.child(own.node, Cost::whole(1)), |place| self.known[place]);
            adopted
                .push((kept, if same.is_some() { known } else { self.renumbered(known, own.key) }));
        }
        self.open_places().into_iter().for_each(|place| self.close(place));
        // One that he has lost is new to him when he meets it again.
        for entry in right.into_iter().map(|place| self.known[place].entry) {
            if !self.taken.contains(&entry.node) {
                self.places.remove(&(entry.node, entry.is_backward));
            }
        }
        let algorithm = self.options.algorithm;
        if !algorithm.ranks() && algorithm.takes() != Takes::Oldest {
            adopted.reverse();
        }
        for (kept, mut known) in adopted {
            // A queue goes by his order, and not by depth.
            known.entry.g =
                if algorithm.takes() == Takes::Oldest { Cost::ZERO } else { known.entry.g };
            match kept.filter(|_| algorithm.ranks()) {
                Some(place) => {
                    self.known[place] = known;
                    self.put_back(place);
                }
                None => _ = self.add(known),
            }
        }
        had_seen
    }
}
