//! A puzzle has far too many states for a table with a slot for each. So its states are numbered as
//! the search reaches them, and the graph of them all is never built.

use std::cell::RefCell;

use super::{Exit, Space, TwoWay};
use crate::graph::Node;
use crate::maze::Cost;
use crate::trace::{Budget, Stop};

/// The most that a search keeps in memory.
pub const MOST_STATES: usize = 4_000_000;
const MOST_EXITS: usize = 8;

/// Nodes in the order in which they were first seen.
pub type Numbering = indexmap::IndexSet<Node, rustc_hash::FxBuildHasher>;

pub struct Numbered<S> {
    space: S,
    states: RefCell<Numbering>,
    room: usize,
}

impl<S: Space> Numbered<S> {
    pub fn new(space: S, budget: Budget) -> Self {
        // Each state costs a note, but for the two ends.
        let room = space.size().min(budget.0.saturating_add(2)).min(MOST_STATES);
        Self { states: Numbering::from_iter([space.start()]).into(), space, room }
    }

    #[inline(always)]
    fn number(&self, state: Node) -> Node {
        Node::at(self.states.borrow_mut().insert_full(state).0)
    }

    #[inline(always)]
    fn numbered(&self, exit: Exit) -> Exit {
        exit.open().map_or(exit, |(state, cost)| Exit::To(self.number(state), cost))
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
