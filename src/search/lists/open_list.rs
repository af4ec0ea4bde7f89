//! The three kinds of open list. A node that is added again leaves its old copy behind, and that is
//! dropped when it comes up.

use std::collections::VecDeque;
use std::panic::Location;

use super::bins::Bins;
use super::workspace::Tables;
use super::{Log, Rank, Status, Watched};
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{Entry, Event, Space, Takes, Ties};
use crate::trace::Stop;

/// The node with the lowest number comes out first.
pub struct PriorityQueue<'w, 'a, S, R> {
    space: &'w Watched<'a, S, R>,
    takes: Takes,
    ties: Ties,
}

impl<'w, 'a, S: Space, R: Log> PriorityQueue<'w, 'a, S, R> {
    pub fn new(space: &'w Watched<'a, S, R>) -> Self {
        Self { space, takes: space.options.algorithm.takes(), ties: space.options.ties }
    }

    #[track_caller]
    #[inline(always)]
    pub fn add(&mut self, node: Node, priority: Cost) {
        let improved = |next, parent, old_g| Event::Improve { next, parent, old_g };
        let entry = self.space.note_added(node, |g| self.takes.h_in(priority, g), improved);
        self.space.state().bins.push(Rank::new(priority, self.ties, entry, node));
    }

    #[track_caller]
    #[inline(always)]
    pub fn take_lowest(&mut self) -> Result<Option<Node>, Stop> {
        let (space, takes) = (self.space.inner(), self.takes);
        // Only where a better G does not lower the key can an old copy come before the new one.
        let checks_age = (takes, self.ties) == (Takes::LowestH, Ties::Fifo);
        self.space.take(|tables, bins, pick| {
            let is_current = |rank: Rank| {
                let slot = space.slot(rank.node());
                tables.is(slot, Status::Open)
                    && (!checks_age || rank.tie == u64::from(tables.number(slot)))
            };
            let rank = match pick.and_then(|pick| bins.find(pick, is_current)) {
                Some(picked) => picked,
                None => bins.pop(is_current)?,
            };
            let g = tables.g(space.slot(rank.node())).unwrap_or_default();
            Some((rank.node(), takes.h_in(rank.key, g)))
        })
    }
}

/// First in, first out.
pub struct Queue<'w, 'a, S, R> {
    space: &'w Watched<'a, S, R>,
    nodes: VecDeque<Node>,
}

impl<'w, 'a, S: Space, R: Log> Queue<'w, 'a, S, R> {
    pub fn new(space: &'w Watched<'a, S, R>) -> Self {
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
        self.space.take_first_open(|| self.nodes.pop_front())
    }

    #[track_caller]
    #[inline(always)]
    pub fn has(&self, node: Node) -> bool {
        self.space.skips(node, Status::Open, Event::SkipOpen)
    }
}

/// Last in, first out.
pub struct Stack<'w, 'a, S, R> {
    space: &'w Watched<'a, S, R>,
    nodes: Vec<Node>,
}

impl<'w, 'a, S: Space, R: Log> Stack<'w, 'a, S, R> {
    pub fn new(space: &'w Watched<'a, S, R>) -> Self {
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
        self.space.take_first_open(|| self.nodes.pop())
    }
}

impl<S: Space, R: Log> Watched<'_, S, R> {
    /// For a node that the tree has just set. `if_open` is the event for one that was open already.
    #[track_caller]
    #[inline(always)]
    fn note_added(
        &self,
        node: Node,
        h_from_g: impl FnOnce(Cost) -> Cost,
        if_open: impl FnOnce(Entry, Node, Cost) -> Event,
    ) -> Entry {
        let (state, source) = (&mut *self.state(), Location::caller());
        let g = state.tables.g(self.inner().slot(node)).unwrap_or_default();
        let next =
            Entry { node: self.inner().place(node), number: state.entries, g, h: h_from_g(g) };
        let parent = state.taken.node;
        match state.replaced {
            None if next.number == 0 => state.note(Event::Start(next), source),
            None => state.note(Event::Add { next, parent }, source),
            Some((old_g, true)) => state.note(Event::Reopen { next, parent, old_g }, source),
            Some((old_g, false)) => state.note(if_open(next, parent, old_g), source),
        }
        state.open += usize::from(state.replaced.is_none_or(|(_, was_closed)| was_closed));
        (state.added, state.entries) = (next, next.number + 1);
        state.most_open = state.most_open.max(state.open);
        next
    }

    #[track_caller]
    #[inline(always)]
    fn note_added_blindly(&self, node: Node) {
        self.note_added(node, |_| Cost::ZERO, |next, parent, _| Event::Again { next, parent });
    }

    /// `choose` gives the node and its H. It is told of any node that a student has picked.
    #[track_caller]
    #[inline(always)]
    fn take(
        &self,
        choose: impl FnOnce(&Tables, &mut Bins, Option<Node>) -> Option<(Node, Cost)>,
    ) -> Result<Option<Node>, Stop> {
        let state = &mut *self.state();
        state.check()?;
        self.inner().check()?;
        let pick = state.picks.pop();
        let Some((node, h)) = choose(&state.tables, &mut state.bins, pick) else {
            state.note(Event::NoPath, Location::caller());
            return Ok(None);
        };
        let (tables, slot) = (&mut state.tables, self.inner().slot(node));
        tables.mark(slot, Status::Taken);
        let (number, g) = (tables.number(slot), tables.g(slot).unwrap_or_default());
        state.taken = Entry { node: self.inner().place(node), number, g, h };
        state.open -= 1;
        state.note(Event::Take(state.taken), Location::caller());
        Ok(Some(node))
    }

    #[track_caller]
    #[inline(always)]
    fn take_first_open(&self, pop: impl FnMut() -> Option<Node>) -> Result<Option<Node>, Stop> {
        self.take(|tables, _, pick| {
            let mut nodes = pick.into_iter().chain(std::iter::from_fn(pop));
            Some((
                nodes.find(|&node| tables.is(self.inner().slot(node), Status::Open))?,
                Cost::ZERO,
            ))
        })
    }
}
