//! What a search with a limit keeps: a stack, and the one path that it is on. Neither has a slot for
//! each node, so their memory grows only with the depth.

use super::{Log, Watched};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Event, Space};
use crate::trace::Stop;

/// A node, as one path reaches it.
#[derive(Clone, Copy)]
pub struct Visit {
    pub node: Node,
    pub moves: u32,
    pub g: Cost,
    pub h: Cost,
}

impl Visit {
    pub fn first(node: Node, h: Cost) -> Self {
        Self { node, moves: 0, g: Cost::ZERO, h }
    }

    /// One move further along.
    #[inline(always)]
    pub fn then(self, node: Node, cost: Cost, h: Cost) -> Self {
        Self { node, moves: self.moves + 1, g: self.g + cost, h }
    }

    #[inline(always)]
    pub fn f(self) -> Cost {
        self.g + self.h
    }
}

impl<S: Space, L: Log> Watched<'_, S, L> {
    /// Gives it the next number.
    #[inline(always)]
    fn entry_for(&self, Visit { node, g, h, .. }: Visit) -> Entry {
        let number = if L::KEEPS_NOTES { self.tally.entries.get() } else { 0 };
        if L::KEEPS_NOTES {
            self.tally.entries.set(number + 1);
        }
        self.entry(node, number, g, h)
    }
}

/// Last in, first out. One node may be on it by several paths.
pub struct VisitStack<'w, 'a, S, L> {
    space: &'w Watched<'a, S, L>,
    /// Each with its entry's number.
    visits: Vec<(Visit, u32)>,
}

impl<'w, 'a, S: Space, L: Log> VisitStack<'w, 'a, S, L> {
    /// It begins a pass, with only the start on it.
    #[track_caller]
    #[inline(always)]
    pub fn new(space: &'w Watched<'a, S, L>, start: Visit, limit: Cost) -> Self {
        let (tally, entry) = (space.tally, space.entry_for(start));
        tally.passes.borrow_mut().push((limit, tally.expanded.get()));
        space.note(Event::Pass { start: entry, limit });
        Self { space, visits: vec![(start, entry.number)] }
    }

    #[track_caller]
    #[inline(always)]
    pub fn push(&mut self, visit: Visit) {
        let next = self.space.entry_for(visit);
        self.space.note(Event::Add { next, parent: self.space.tally.taken.get().node });
        self.visits.push((visit, next.number));
    }

    #[track_caller]
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Visit>, Stop> {
        let Watched { log, tally, .. } = self.space;
        log.check()?;
        tally.most_open.update(|most| most.max(self.visits.len()));
        // A student who takes one from further down gives up those above it.
        if !self.visits.is_empty()
            && let Some(pick) = self.space.next_pick()
            && let Some(place) = self.visits.iter().rposition(|(visit, _)| visit.node == pick)
        {
            self.visits.truncate(place + 1);
        }
        let Some((visit, number)) = self.visits.pop() else { return Ok(None) };
        if L::KEEPS_NOTES {
            tally.taken.set(self.space.entry(visit.node, number, visit.g, visit.h));
        }
        self.space.note(Event::Take(tally.taken.get()));
        Ok(Some(visit))
    }
}

/// Nodes are looked for in one of so many chains, and not along the whole path.
const CHAIN_BITS: u32 = 14;

/// The nodes from the start to the one that is being expanded.
pub struct Path<'w, 'a, S, L> {
    space: &'w Watched<'a, S, L>,
    /// Each with the place of the one before it in its chain. Places count from 1.
    nodes: Vec<(Node, u32)>,
    /// The place of each chain's last node.
    chains: Box<[u32; 1 << CHAIN_BITS]>,
}

#[inline(always)]
fn chain_of(node: Node) -> usize {
    (node.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CHAIN_BITS)) as usize
}

impl<'w, 'a, S: Space, L: Log> Path<'w, 'a, S, L> {
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        let chains = vec![0; 1 << CHAIN_BITS].try_into().expect("it has that length");
        Self { space, nodes: Vec::new(), chains }
    }

    /// Backs up to the parent of the visit last taken, and steps from there to it.
    #[track_caller]
    #[inline(always)]
    pub fn go_to(&mut self, visit: Visit) {
        while self.nodes.len() > visit.moves as usize
            && let Some((node, before)) = self.nodes.pop()
        {
            self.chains[chain_of(node)] = before;
        }
        let before = std::mem::replace(&mut self.chains[chain_of(visit.node)], visit.moves + 1);
        self.nodes.push((visit.node, before));
        self.space.tally.expanded.update(|count| count + 1);
        self.space.note(Event::Expand(self.space.tally.taken.get()));
    }

    #[track_caller]
    #[inline(always)]
    pub fn has(&self, node: Node) -> bool {
        let mut place = self.chains[chain_of(node)];
        while place > 0 {
            let (own, before) = self.nodes[place as usize - 1];
            if own == node {
                self.space.note(Event::SkipOnPath(node));
                return true;
            }
            place = before;
        }
        false
    }

    /// The whole way to a goal that has just been taken.
    #[track_caller]
    pub fn ending_in(&self, goal: Visit) -> Vec<Node> {
        self.space.tally.paid.set(goal.g);
        self.space.note(Event::Found(self.space.tally.taken.get()));
        let before = self.nodes[..goal.moves as usize].iter().map(|&(node, _)| node);
        before.chain([goal.node]).collect()
    }
}

/// What is known of the visits that one pass has left out.
pub struct CutOff<'w, 'a, S, L> {
    space: &'w Watched<'a, S, L>,
    least_f: Option<Cost>,
}

impl<'w, 'a, S: Space, L: Log> CutOff<'w, 'a, S, L> {
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        Self { space, least_f: None }
    }

    #[track_caller]
    #[inline(always)]
    pub fn add(&mut self, visit: Visit) {
        let (next, parent) = (self.space.entry_for(visit), self.space.tally.taken.get().node);
        self.space.note(Event::CutOff { next, parent });
        self.least_f = Some(self.least_f.map_or(visit.f(), |least| least.min(visit.f())));
    }

    /// Nothing if none was cut off, and then the pass has tried every path.
    #[track_caller]
    pub fn least_f(&self) -> Option<Cost> {
        if self.least_f.is_none() {
            self.space.note(Event::NoPath);
        }
        self.least_f
    }

    #[track_caller]
    pub fn is_empty(&self) -> bool {
        self.least_f().is_none()
    }
}
