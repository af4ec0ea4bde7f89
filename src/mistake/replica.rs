//! A search that is told which node to take, and says which it could have taken. A tie may go
//! either way, so there is no one right run to compare with.

use rustc_hash::FxHashMap;

use std::collections::BTreeSet;

use super::Mistake;
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{AnySpace, Entry, Exit, Options, Quest, Space, Status, Takes, Ties};

/// Students' programs work in floating point, where a tie is seldom exact.
const AS_GOOD_AS_EQUAL: u64 = 100;

#[derive(Clone, Copy)]
struct Known {
    entry: Entry,
    status: Status,
}

pub struct Replica<'a> {
    space: AnySpace<'a>,
    options: Options,
    mistake: Option<Mistake>,
    /// For each node, its place in `known`.
    places: FxHashMap<Node, usize>,
    known: Vec<Known>,
    open: BTreeSet<(Cost, Node)>,
    /// The nodes taken that may still have an open neighbour, the newest last.
    trail: Vec<Node>,
    last: Option<Node>,
}

impl<'a> Replica<'a> {
    pub fn new(quest: &'a Quest, options: Options, mistake: Option<Mistake>) -> Self {
        let space = quest.space(options);
        let start = space.start();
        let (places, known, open, trail, last) = Default::default();
        let mut replica = Self { space, options, mistake, places, known, open, trail, last };
        replica.add(start, Cost::ZERO);
        replica
    }

    pub fn is_goal(&self, node: Node) -> bool {
        self.space.is_goal(node)
    }

    fn place(&self, node: Node) -> Option<usize> {
        self.places.get(&node).copied()
    }

    pub fn status(&self, node: Node) -> Option<Status> {
        Some(self.known[self.place(node)?].status)
    }

    fn open_entry(&self, node: Node) -> Option<Entry> {
        let known = self.known[self.place(node)?];
        (known.status == Status::Open).then_some(known.entry)
    }

    /// The number that it goes by.
    fn key(&self, entry: Entry) -> Cost {
        match (self.mistake, self.options.algorithm.takes()) {
            (Some(Mistake::LowestH), _) | (_, Takes::LowestH) => entry.h,
            (Some(Mistake::LowestG), _) => entry.g,
            _ => entry.f(),
        }
    }

    pub(crate) fn key_of(&self, node: Node) -> Option<Cost> {
        self.open_entry(node).map(|entry| self.key(entry))
    }

    fn add(&mut self, node: Node, g: Cost) {
        let (h, number) = (self.space.h(node).unwrap_or_default(), self.known.len() as u32);
        let entry = Entry { node, number, g, h, is_backward: false };
        if let Some(key) = self.key_of(node) {
            self.open.remove(&(key, node));
        }
        self.open.insert((self.key(entry), node));
        self.known.push(Known { entry, status: Status::Open });
        self.places.insert(node, number as usize);
    }

    /// Each with what the move costs.
    fn neighbours(&self, node: Node) -> impl Iterator<Item = (Node, Cost)> {
        let counts_moves = self.options.algorithm.takes() == Takes::Oldest;
        let exits = self.space.exits(node).filter_map(Exit::open);
        exits.map(move |(next, cost)| (next, if counts_moves { Cost::whole(1) } else { cost }))
    }

    /// Takes a node, whatever its F. One that is not open changes nothing.
    pub fn take(&mut self, node: Node) {
        let Some((current, place)) = self.open_entry(node).zip(self.place(node)) else { return };
        self.open.remove(&(self.key(current), node));
        (self.known[place].status, self.last) = (Status::Closed, Some(node));
        for (next, cost) in self.neighbours(node).collect::<Vec<_>>() {
            let may_improve = |known: Known| {
                self.mistake != Some(Mistake::NoReparent)
                    && (known.status == Status::Open || self.options.reopen)
                    && current.g + cost < known.entry.g
            };
            if self.place(next).is_none_or(|place| may_improve(self.known[place])) {
                self.add(next, current.g + cost);
            }
        }
        if self.mistake == Some(Mistake::Walker) {
            self.trail.push(node);
            while self.trail.last().is_some_and(|&node| self.best_beside(node).is_empty()) {
                self.trail.pop();
            }
        }
    }

    /// The open neighbours with the lowest F, by the open list's G or by that of a step from here.
    fn best_beside(&self, node: Node) -> Vec<Node> {
        let open: Vec<(Entry, Cost)> = self
            .neighbours(node)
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
        self.mistake == Some(Mistake::Walker) && self.trail.last() != self.last.as_ref()
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.last.is_some_and(|last| self.space.is_goal(last))
    }

    fn is_lowest(&self, key: Cost) -> bool {
        self.open.first().is_some_and(|&(lowest, _)| is_no_worse(key, lowest))
    }

    fn is_walking(&self) -> bool {
        !self.trail.is_empty() && !self.is_stuck()
    }

    pub(crate) fn allows(&self, node: Node) -> bool {
        let is_walked_to =
            self.trail.last().is_some_and(|&from| self.best_beside(from).contains(&node));
        let is_first =
            !self.is_walking() && self.key_of(node).is_some_and(|key| self.is_lowest(key));
        !self.has_arrived() && (is_walked_to || is_first)
    }

    /// The nodes that it could take next.
    pub fn choices(&self) -> Vec<Node> {
        match self.last {
            _ if self.has_arrived() => Vec::new(),
            Some(last) if self.is_walking() => self.best_beside(last),
            _ => self
                .open
                .iter()
                .take_while(|(key, _)| self.is_lowest(*key))
                .map(|&(_, node)| node)
                .collect(),
        }
    }

    pub fn choice(&self, ties: Ties) -> Option<Node> {
        let choices =
            self.choices().into_iter().filter_map(|node| Some(self.known[self.place(node)?]));
        let chosen = match ties {
            Ties::LowH => choices.min_by_key(|known| (known.entry.h, known.entry.node)),
            Ties::Name => choices.min_by_key(|known| known.entry.node),
            Ties::Fifo => choices.min_by_key(|known| known.entry.number),
            Ties::Lifo => choices.max_by_key(|known| known.entry.number),
        };
        chosen.map(|known| known.entry.node)
    }

    /// The nodes that it takes when left to itself, with the goal.
    pub fn run(mut self, ties: Ties) -> Vec<Node> {
        std::iter::from_fn(|| self.choice(ties).inspect(|&node| self.take(node))).collect()
    }
}

fn is_no_worse(own: Cost, other: Cost) -> bool {
    own.to_bits() <= other.to_bits() + AS_GOOD_AS_EQUAL
}
