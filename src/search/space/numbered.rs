//! A puzzle has far too many states for a table with a slot for each. So its states are numbered as
//! the search reaches them, and the graph of them all is never built.

use std::cell::{Cell, RefCell};

use super::{Exit, Space, TwoWay};
use crate::graph::Node;
use crate::maze::Cost;
use crate::trace::{Budget, Stop};

/// The most that a search keeps in memory.
pub const MOST_STATES: usize = 4_000_000;
const LEAST_BUCKETS: usize = 1 << 15;
const MOST_EXITS: usize = 8;

/// Nodes in the order in which they were first seen.
pub type Numbering = indexmap::IndexSet<Node, rustc_hash::FxBuildHasher>;

pub struct Numbered<S> {
    space: S,
    states: RefCell<Vec<Node>>,
    /// A hash table of places in `states`, from 1. A* on tiles is slower with the library's.
    numbers: RefCell<Vec<u32>>,
    room: usize,
    /// The exits that were last asked for.
    onward: [Cell<(Node, Cost)>; MOST_EXITS + 1],
}

/// The one that holds a state's number, or the empty one where that belongs.
#[inline(always)]
fn bucket_of(state: Node, numbers: &[u32], states: &[Node]) -> usize {
    let mut bucket = (state.0.wrapping_mul(0x9E37_79B9_7F4A_7C15)
        >> (64 - numbers.len().trailing_zeros())) as usize;
    while numbers[bucket] > 0 && states[numbers[bucket] as usize - 1] != state {
        bucket = (bucket + 1) & (numbers.len() - 1);
    }
    bucket
}

#[cold]
fn indexed(states: &[Node]) -> Vec<u32> {
    let mut numbers = vec![0; (4 * states.len()).next_power_of_two().max(LEAST_BUCKETS)];
    for (number, &state) in (1..).zip(states) {
        let bucket = bucket_of(state, &numbers, states);
        numbers[bucket] = number;
    }
    numbers
}

impl<S: Space> Numbered<S> {
    pub fn new(space: S, budget: Budget) -> Self {
        // Each state costs a note, but for the two ends.
        let room = space.size().min(budget.0.saturating_add(2)).min(MOST_STATES);
        let mut states = Vec::with_capacity(room.min(LEAST_BUCKETS / 3));
        states.push(space.start());
        Self {
            numbers: indexed(&states).into(),
            states: states.into(),
            space,
            room,
            onward: Default::default(),
        }
    }

    #[inline(always)]
    fn number(&self, state: Node) -> Node {
        let (mut states, mut numbers) = (self.states.borrow_mut(), self.numbers.borrow_mut());
        let bucket = bucket_of(state, &numbers, &states);
        if numbers[bucket] > 0 {
            return Node::at(numbers[bucket] as usize - 1);
        }
        states.push(state);
        numbers[bucket] = states.len() as u32;
        if 3 * states.len() > numbers.len() {
            *numbers = indexed(&states);
        }
        Node::at(states.len() - 1)
    }

    #[inline(always)]
    fn numbered(&self, exit: Exit) -> Exit {
        match exit {
            Exit::To(state, cost) => Exit::To(self.number(state), cost),
            other => other,
        }
    }
}

impl<S: Space> Space for Numbered<S> {
    const NODES_ARE_PLACES: bool = false;

    fn start(&self) -> Node {
        Node::at(0)
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        self.space.is_goal(self.place(node))
    }

    #[inline(always)]
    fn h(&self, node: Node) -> Result<Cost, Stop> {
        self.space.h(self.place(node))
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        self.space.exits(self.place(node)).map(|exit| self.numbered(exit))
    }

    /// A third of a puzzle's moves undo the last, and those need not be looked up.
    #[inline(always)]
    fn exits_onward(
        &self,
        node: Node,
        parent: impl FnOnce() -> Option<Node>,
    ) -> impl Iterator<Item = Exit> {
        let back = parent().map(|parent| self.place(parent));
        let (mut all, mut count) = (0, 0);
        for (state, cost) in self.space.exits(self.place(node)).filter_map(Exit::open) {
            self.onward[count].set((state, cost));
            (all, count) = (all + 1, count + usize::from(Some(state) != back));
        }
        let onward = &self.onward[..count];
        for exit in onward {
            exit.set((self.number(exit.get().0), exit.get().1));
        }
        // The budget goes by the most that there may be, so the one left out is still paid for.
        (0..all)
            .map_while(|place| onward.get(place).map(|exit| Exit::To(exit.get().0, exit.get().1)))
    }

    /// With room to finish the step that fills it.
    fn size(&self) -> usize {
        self.room + MOST_EXITS
    }

    #[inline(always)]
    fn place(&self, node: Node) -> Node {
        self.states.borrow()[node.index()]
    }

    fn usual_cost(&self) -> Cost {
        self.space.usual_cost()
    }

    #[inline(always)]
    fn check(&self) -> Result<(), Stop> {
        if self.states.borrow().len() > self.room { Err(Stop::OverBudget) } else { Ok(()) }
    }
}

impl<S: TwoWay> TwoWay for Numbered<S> {
    fn goals(&self) -> Vec<Node> {
        self.space.goals().into_iter().map(|goal| self.number(goal)).collect()
    }

    fn entrances(&self, node: Node) -> impl Iterator<Item = Exit> {
        self.space.entrances(self.place(node)).map(|exit| self.numbered(exit))
    }
}
