//! A search that is told which node to take, and says which it could have taken. A tie may go
//! either way, and a student may slip, so there is no one right run to compare with.

mod expanding;
mod listing;
mod walker;

pub use listing::Listed;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Mistake;
use crate::graph::Node;
use crate::maze::Cost;
use crate::search::{
    Algorithm, AnySpace, Entry, Options, Quest, Space, Status, Takes, Ties, TwoWay,
};

/// Students' programs work in floating point, where a tie is seldom exact.
const AS_GOOD_AS_EQUAL: u64 = 100;
const USUAL_NODES: usize = 56;

#[derive(Clone, Copy)]
struct Known {
    entry: Entry,
    status: Status,
    /// A place in `known`.
    parent: Option<usize>,
    moves: u32,
}

/// The end that it is reached from, its key, its node and its place in `known`.
type Waiting = (bool, Cost, Node, usize);

pub struct Replica<'a, 'q> {
    quest: &'a Quest<'q>,
    space: AnySpace<'a>,
    options: Options,
    mistake: Option<Mistake>,
    /// For each node, from each end, its latest place in `known`.
    places: FxHashMap<(Node, bool), usize>,
    known: Vec<Known>,
    open: BTreeSet<Waiting>,
    taken: Vec<Node>,
    /// The place of the last of those.
    current: usize,
    /// The nodes taken that may still have an open neighbour, the newest last.
    trail: Vec<Node>,
    /// Whether it is the goal's turn, in a search from both ends.
    is_backward: bool,
    /// A pass's limit, and the least of what it has cut off.
    limit: Cost,
    cut_off: Option<Cost>,
    /// The places of the best meeting's two entries.
    meeting: Option<[usize; 2]>,
    /// The place of the goal, once the search has ended there.
    found: Option<usize>,
}

impl<'a, 'q> Replica<'a, 'q> {
    pub fn new(quest: &'a Quest<'q>, options: Options, mistake: Option<Mistake>) -> Self {
        let options = mistake.map_or(options, |mistake| mistake.bend(options));
        // Homework makes thousands of these for each student, nearly all of them small.
        let places = FxHashMap::with_capacity_and_hasher(USUAL_NODES, Default::default());
        let (known, taken) = (Vec::with_capacity(USUAL_NODES), Vec::with_capacity(USUAL_NODES));
        let (open, current, trail) = Default::default();
        let (is_backward, limit, cut_off, meeting, found) = Default::default();
        let space = quest.space(options);
        let mut replica = Self {
            quest,
            space,
            options,
            mistake,
            places,
            known,
            open,
            taken,
            current,
            trail,
            is_backward,
            limit,
            cut_off,
            meeting,
            found,
        };
        replica.plant(replica.space.start(), false);
        replica.limit = replica.known[0].entry.h;
        if options.algorithm == Algorithm::Bidirectional {
            replica.space.goals().into_iter().for_each(|goal| replica.plant(goal, true));
        }
        replica
    }

    pub fn is_goal(&self, node: Node) -> bool {
        self.space.is_goal(node)
    }

    fn latest(&self, node: Node, is_backward: bool) -> Option<usize> {
        self.places.get(&(node, is_backward)).copied()
    }

    pub fn status(&self, node: Node) -> Option<Status> {
        Some(self.known[self.open_place(node).or(self.latest(node, self.is_backward))?].status)
    }

    /// Those that it may take from now.
    fn waiting(&self) -> impl Iterator<Item = &Waiting> {
        let from = (self.is_backward, Cost::ZERO, Node::default(), 0);
        self.open.range(from..).take_while(|own| own.0 == self.is_backward)
    }

    /// Of several paths to one node, the one that would be taken first.
    fn open_place(&self, node: Node) -> Option<usize> {
        if self.options.keeps_paths() {
            let own = self.waiting().filter(|own| own.2 == node);
            return own.map(|own| own.3).min_by_key(|&place| self.rank(place));
        }
        self.latest(node, self.is_backward)
            .filter(|&place| self.known[place].status == Status::Open)
    }

    pub(crate) fn open_entry(&self, node: Node) -> Option<Entry> {
        self.open_place(node).map(|place| self.known[place].entry)
    }

    /// The number that it goes by. On a stack, that is how far down it lies.
    fn key(&self, entry: Entry) -> Cost {
        match (self.mistake, self.options.algorithm.takes()) {
            (Some(Mistake::LowestH), _) | (_, Takes::LowestH) => entry.h,
            (Some(Mistake::LowestG), _) => entry.g,
            (_, Takes::Newest | Takes::NewestWithinF) => Cost::whole(!entry.number),
            _ => entry.f(),
        }
    }

    pub(crate) fn key_of(&self, node: Node) -> Option<Cost> {
        self.open_entry(node).map(|entry| self.key(entry))
    }

    fn tie(entry: Entry, ties: Ties) -> (u64, Node, u32) {
        let first = match ties {
            Ties::LowH => entry.h.to_bits(),
            Ties::Name => 0,
            Ties::Fifo => entry.number.into(),
            Ties::Lifo => (!entry.number).into(),
        };
        (first, entry.node, entry.number)
    }

    /// Where an entry stands by its own conventions.
    fn rank(&self, place: usize) -> impl Ord + use<> {
        let ties = if self.options.algorithm.ranks() { self.options.ties } else { Ties::Fifo };
        let entry = self.known[place].entry;
        (entry.is_backward, self.key(entry), Self::tie(entry, ties))
    }

    fn as_waiting(&self, place: usize) -> Waiting {
        let entry = self.known[place].entry;
        (entry.is_backward, self.key(entry), entry.node, place)
    }

    fn close(&mut self, place: usize) {
        self.open.remove(&self.as_waiting(place));
        self.known[place].status = Status::Closed;
    }

    fn put_back(&mut self, place: usize) {
        let entry = self.known[place].entry;
        self.known[place].status = Status::Open;
        self.open.insert(self.as_waiting(place));
        self.places.insert((entry.node, entry.is_backward), place);
    }

    /// As the newest. Unless each path counts, it replaces its node's old entry.
    fn add(&mut self, mut new: Known) -> usize {
        let old = self
            .latest(new.entry.node, new.entry.is_backward)
            .filter(|_| !self.options.keeps_paths());
        old.into_iter().for_each(|old| self.close(old));
        new.entry.number = self.known.len() as u32;
        self.known.push(new);
        self.put_back(self.known.len() - 1);
        self.known.len() - 1
    }

    fn root(&self, node: Node, is_backward: bool) -> Known {
        let h = self.space.h(node).unwrap_or_default();
        Known {
            entry: Entry { node, h, is_backward, ..Entry::default() },
            status: Status::Open,
            parent: None,
            moves: 0,
        }
    }

    fn plant(&mut self, node: Node, is_backward: bool) {
        self.add(self.root(node, is_backward));
    }

    /// An entry's node, its parent's, and so on.
    fn way_back(&self, place: usize) -> impl Iterator<Item = Node> {
        let places = std::iter::successors(Some(place), |&place| self.known[place].parent);
        places.map(|place| self.known[place].entry.node)
    }

    /// From the start, once it has arrived.
    pub(crate) fn path(&self) -> Vec<Node> {
        let mut path = Vec::from_iter(self.found.into_iter().flat_map(|goal| self.way_back(goal)));
        path.reverse();
        let twin = self.meeting.filter(|_| self.has_arrived()).map(|[_, twin]| twin);
        path.extend(twin.into_iter().flat_map(|twin| self.way_back(twin).skip(1)));
        path
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.found.is_some()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.has_arrived() || self.waiting().next().is_none()
    }

    fn is_lowest(&self, key: Cost) -> bool {
        self.waiting().next().is_some_and(|lowest| is_no_worse(key, lowest.1))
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
        match self.taken.last() {
            _ if self.has_arrived() => Vec::new(),
            Some(&last) if self.is_walking() => self.best_beside(last),
            _ => self.waiting().take_while(|own| self.is_lowest(own.1)).map(|own| own.2).collect(),
        }
    }

    pub fn choice(&self, ties: Ties) -> Option<Node> {
        let entries = self.choices().into_iter().filter_map(|node| self.open_entry(node));
        entries.min_by_key(|&entry| Self::tie(entry, ties)).map(|entry| entry.node)
    }

    /// The one that its own conventions take.
    pub(crate) fn first(&self) -> Option<Node> {
        self.choices()
            .into_iter()
            .min_by_key(|&node| self.open_place(node).map(|place| self.rank(place)))
    }

    /// The nodes that it takes when left to itself, with the goal.
    pub fn run(mut self, ties: Ties) -> Vec<Node> {
        std::iter::from_fn(|| self.choice(ties).inspect(|&node| self.take(node))).collect()
    }

    /// Goes on by its own conventions, for at most so many nodes.
    pub(crate) fn go_on(&mut self, most: usize) -> Vec<Node> {
        std::iter::from_fn(|| self.first().inspect(|&node| self.take(node))).take(most).collect()
    }
}

fn is_no_worse(own: Cost, other: Cost) -> bool {
    own.to_bits() <= other.to_bits() + AS_GOOD_AS_EQUAL
}
