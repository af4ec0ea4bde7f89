//! The three kinds of open list. A node that is added again leaves its old copy behind, and that is
//! dropped when it comes up.

use std::cell::RefMut;
use std::collections::VecDeque;

use super::bins::Bins;
use super::rank::Placed;
use super::workspace::Waiting;
use super::{Log, Rank, Status, Watched};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Event, Options, Space, Takes, Ties};
use crate::trace::Stop;

/// The node with the lowest number comes out first.
pub struct PriorityQueue<'w, 'a, S, L> {
    space: &'w Watched<'a, S, L>,
    /// The workspace's own bins, where a rank has room to say which node it is for.
    waiting: Option<RefMut<'a, &'a mut Waiting>>,
    others: Bins<Placed>,
}

impl<'w, 'a, S: Space, L: Log> PriorityQueue<'w, 'a, S, L> {
    #[inline(always)]
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        let mut others = Bins::default();
        if !S::NODES_ARE_PLACES {
            others.clear(space.space.usual_cost());
        }
        Self { space, waiting: S::NODES_ARE_PLACES.then(|| space.waiting.borrow_mut()), others }
    }

    #[track_caller]
    #[inline(always)]
    pub fn add(&mut self, node: Node, priority: Cost) {
        let (takes, ties) = (self.space.options.algorithm.takes(), self.space.options.ties);
        let improved = |next, parent, old_g| Event::Improve { next, parent, old_g };
        let entry = self.space.note_added(node, |g| takes.h_in(priority, g), improved);
        let rank = Rank::new(priority, ties, entry);
        match &mut self.waiting {
            _ if !S::NODES_ARE_PLACES => self.others.push(Placed(rank, entry.node, node)),
            Some(waiting) => waiting.bins.push(rank),
            None => unreachable!("it was borrowed at the start"),
        }
    }

    #[track_caller]
    #[inline(always)]
    pub fn take_lowest(&mut self) -> Result<Option<Node>, Stop> {
        let space = self.space;
        let first = match &mut self.waiting {
            Some(waiting) if S::NODES_ARE_PLACES => {
                let Waiting { bins, picks } = &mut ***waiting;
                let is_current = |rank: Rank| space.is_current(rank, rank.node());
                let picked = picks
                    .pop()
                    .and_then(|pick| bins.find(|rank| rank.node() == pick && is_current(rank)));
                match picked {
                    None => bins.pop(is_current).map(|rank| (rank, rank.node())),
                    Some(picked) => Some((picked, picked.node())),
                }
            }
            _ => {
                let is_for = |pick| {
                    move |Placed(rank, place, node)| place == pick && space.is_current(rank, node)
                };
                let picked = space.next_pick().and_then(|pick| self.others.find(is_for(pick)));
                picked.or_else(|| self.pop_other()).map(|Placed(rank, _, node)| (rank, node))
            }
        };
        let (takes, key) =
            (space.options.algorithm.takes(), first.map_or(Cost::ZERO, |(rank, _)| rank.key()));
        space.note_taken(first.map(|(_, node)| node), |g| takes.h_in(key, g))
    }

    #[inline(always)]
    fn pop_other(&mut self) -> Option<Placed> {
        self.others.pop(|Placed(rank, _, node)| self.space.is_current(rank, node))
    }

    /// The number of the node that would come out next.
    pub fn lowest(&mut self) -> Option<Cost> {
        const { assert!(!S::NODES_ARE_PLACES) };
        self.pop_other()
            .inspect(|&first| self.others.push(first))
            .map(|Placed(rank, ..)| rank.key())
    }

    #[track_caller]
    pub fn clear(&mut self) {
        const { assert!(!S::NODES_ARE_PLACES) };
        self.others.clear(self.space.space.usual_cost());
        self.space.tally.open.set(0);
        self.space.note(Event::Forget);
    }
}

/// Only where a better G does not lower the key can an old copy come before the new one.
#[inline(always)]
pub fn checks_age(options: Options) -> bool {
    (options.algorithm.takes(), options.ties) == (Takes::LowestH, Ties::Fifo)
}

/// First in, first out.
pub struct Queue<'w, 'a, S, L> {
    space: &'w Watched<'a, S, L>,
    nodes: VecDeque<Node>,
}

impl<'w, 'a, S: Space, L: Log> Queue<'w, 'a, S, L> {
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        Self { space, nodes: VecDeque::new() }
    }

    #[track_caller]
    #[inline(always)]
    pub fn push_back(&mut self, node: Node) {
        self.space.note_added_blindly(node);
        self.nodes.push_back(node);
    }

    #[track_caller]
    #[inline(always)]
    pub fn pop_front(&mut self) -> Result<Option<Node>, Stop> {
        let picked = self.space.picked_among(self.nodes.iter());
        self.space.take_first_open(picked, || self.nodes.pop_front())
    }

    #[track_caller]
    #[inline(always)]
    pub fn has(&self, node: Node) -> bool {
        self.space.skips(node, Status::Open, Event::SkipOpen)
    }
}

/// Last in, first out.
pub struct Stack<'w, 'a, S, L> {
    space: &'w Watched<'a, S, L>,
    nodes: Vec<Node>,
}

impl<'w, 'a, S: Space, L: Log> Stack<'w, 'a, S, L> {
    pub fn new(space: &'w Watched<'a, S, L>) -> Self {
        Self { space, nodes: Vec::new() }
    }

    #[track_caller]
    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.space.note_added_blindly(node);
        self.nodes.push(node);
    }

    #[track_caller]
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Node>, Stop> {
        let picked = self.space.picked_among(self.nodes.iter().rev());
        self.space.take_first_open(picked, || self.nodes.pop())
    }
}

impl<S: Space, L: Log> Watched<'_, S, L> {
    /// The place that a student takes next, when he drives the search.
    #[inline(always)]
    pub(super) fn next_pick(&self) -> Option<Node> {
        if L::KEEPS_NOTES { self.waiting.borrow_mut().picks.pop() } else { None }
    }

    #[inline(always)]
    fn picked_among<'n>(&self, nodes: impl Iterator<Item = &'n Node>) -> Option<Node> {
        let pick = self.next_pick()?;
        nodes.copied().find(|&node| {
            self.space.place(node) == pick && self.tables.is(self.space.slot(node), Status::Open)
        })
    }

    /// Whether it is not an old copy.
    #[inline(always)]
    fn is_current(&self, rank: Rank, node: Node) -> bool {
        let slot = self.space.slot(node);
        self.tables.is(slot, Status::Open)
            && (!checks_age(self.options) || rank.tie() == u64::from(self.tables.number(slot)))
    }

    /// For a node that the tree has just set. `if_open` is the event for one that was open already.
    #[track_caller]
    #[inline(always)]
    fn note_added(
        &self,
        node: Node,
        h_from_g: impl FnOnce(Cost) -> Cost,
        if_open: impl FnOnce(Entry, Node, Cost) -> Event,
    ) -> Entry {
        let (tally, g) = (self.tally, self.tables.known_g(self.space.slot(node)));
        let next = self.entry(node, tally.entries.get(), g, h_from_g(g));
        let (parent, replaced) = (tally.taken.get().node, tally.replaced.get());
        match replaced {
            None if tally.expanded.get() == 0 => self.note(Event::Start(next)),
            None => self.note(Event::Add { next, parent }),
            Some((old_g, true)) => self.note(Event::Reopen { next, parent, old_g }),
            Some((old_g, false)) => self.note(if_open(next, parent, old_g)),
        }
        let open =
            tally.open.get() + usize::from(replaced.is_none_or(|(_, was_closed)| was_closed));
        tally.open.set(open);
        tally.most_open.update(|most| most.max(open));
        tally.entries.set(next.number + 1);
        if L::KEEPS_NOTES {
            tally.added.set(next);
        }
        next
    }

    #[track_caller]
    #[inline(always)]
    fn note_added_blindly(&self, node: Node) {
        self.note_added(node, |_| Cost::ZERO, |next, parent, _| Event::Again { next, parent });
    }

    #[track_caller]
    #[inline(always)]
    fn note_taken(
        &self,
        node: Option<Node>,
        h_from_g: impl FnOnce(Cost) -> Cost,
    ) -> Result<Option<Node>, Stop> {
        self.log.check()?;
        self.space.check()?;
        let Some(node) = node else {
            self.note(Event::NoPath);
            return Ok(None);
        };
        let (tables, slot) = (self.tables, self.space.slot(node));
        tables.mark(slot, Status::Taken);
        self.tally.open.update(|open| open - 1);
        if L::KEEPS_NOTES || !S::NODES_ARE_PLACES {
            let (number, g) =
                (if L::KEEPS_NOTES { tables.number(slot) } else { 0 }, tables.known_g(slot));
            self.tally.taken.set(self.entry(node, number, g, h_from_g(g)));
        }
        self.note(Event::Take(self.tally.taken.get()));
        Ok(Some(node))
    }

    #[track_caller]
    #[inline(always)]
    fn take_first_open(
        &self,
        picked: Option<Node>,
        pop: impl FnMut() -> Option<Node>,
    ) -> Result<Option<Node>, Stop> {
        let mut nodes = picked.into_iter().chain(std::iter::from_fn(pop));
        self.note_taken(
            nodes.find(|&node| self.tables.is(self.space.slot(node), Status::Open)),
            |_| Cost::ZERO,
        )
    }
}
