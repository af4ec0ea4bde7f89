//! A search tree too large to see whole: what is near the current node is kept, and the rest folded.

use std::collections::{BTreeSet, VecDeque};

use emath::Vec2;

use super::SearchTree;
use super::search_tree::MOST_HELD_STILL;
use crate::search::SearchAt;

impl SearchTree {
    /// As much as fits in `room`.
    pub fn around(at: SearchAt, room: Vec2) -> Self {
        let fits = |tree: &Self| (tree.size - room).max_elem() <= 0.0;
        let whole = (at.remembered_at_most().len() <= MOST_HELD_STILL).then(|| Self::new(at));
        if let Some(whole) = whole.filter(fits) {
            return whole;
        }
        let mut waiting = VecDeque::from(foci(at));
        let mut kept = BTreeSet::from_iter(waiting.iter().copied());
        while let Some(number) = waiting.pop_front() {
            // A node shows all of its children or none, but for one on the way to a focus.
            for group in
                [Vec::from_iter(at.children(number)), Vec::from_iter(at.run.parent_of(number))]
            {
                let fresh =
                    Vec::from_iter(group.into_iter().filter(|number| !kept.contains(number)));
                let wider = BTreeSet::from_iter(kept.iter().chain(&fresh).copied());
                if !fresh.is_empty() && fits(&Self::of(at.run, wider.iter().copied().collect())) {
                    kept = wider;
                    waiting.extend(fresh);
                }
            }
        }
        let (first, sizes) = (at.remembered().start, branch_sizes(at));
        let folded_under = |&number| {
            let hidden = at.children(number).filter(|child| !kept.contains(child));
            hidden.map(|child| sizes[(child - first) as usize]).sum()
        };
        Self {
            folded: kept.iter().map(folded_under).collect(),
            ..Self::of(at.run, kept.iter().copied().collect())
        }
    }
}

/// The current entry and, from both ends, the one that the other end takes next.
fn foci(at: SearchAt) -> Vec<u32> {
    let path = at.entries_of_path();
    let of_end = |is_backward| {
        let mut own = path.iter().copied().chain(at.current());
        own.find(|entry| entry.is_backward == is_backward).or_else(|| at.next_from(is_backward))
    };
    let foci =
        Vec::from_iter([false, true].into_iter().filter_map(of_end).map(|entry| entry.number));
    if foci.is_empty() { vec![at.remembered().start] } else { foci }
}

/// For each entry that is remembered, how many there are from it down.
fn branch_sizes(at: SearchAt) -> Vec<usize> {
    let (first, mut sizes) = (at.remembered().start, vec![1; at.remembered().len()]);
    for number in at.remembered().rev() {
        if let Some(parent) = at.run.parent_of(number) {
            sizes[(parent - first) as usize] += sizes[(number - first) as usize];
        }
    }
    sizes
}
