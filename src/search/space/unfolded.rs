//! Tree search: the space of paths. Each way to a place is a node of its own, so the closed list
//! never has it, and any algorithm runs on it unchanged.

use std::cell::{Cell, RefCell};

use super::{AnySpace, Exit, Space};
use crate::graph::Node;
use crate::maze::Cost;
use crate::text::msg;
use crate::trace::{Budget, Stop};

const MOST_PATHS: usize = 2_000_000;
/// Steps back along paths, in looking for a place on them. Long paths make that slow.
const MOST_STEPS_BACK: usize = 300_000_000;

pub struct Unfolded<'a> {
    space: AnySpace<'a>,
    /// Where each path ends, and the path that it extends. The first is the start alone.
    paths: RefCell<Vec<(Node, Option<Node>)>>,
    most_paths: usize,
    steps_back: Cell<usize>,
}

impl<'a> Unfolded<'a> {
    pub fn new(space: AnySpace<'a>, budget: Budget) -> Self {
        // Each path costs a note.
        let most_paths = MOST_PATHS.min(budget.0.saturating_add(2));
        Self {
            paths: vec![(space.start(), None)].into(),
            space,
            most_paths,
            steps_back: Cell::new(0),
        }
    }

    /// Nothing once there is no room for another, and the search is about to be stopped.
    fn extend(&self, path: Node, place: Node, cost: Cost) -> Option<Exit> {
        self.check().ok()?;
        let mut paths = self.paths.borrow_mut();
        let mut way_back = std::iter::successors(Some(path), |path| paths[path.index()].1)
            .inspect(|_| self.steps_back.update(|steps| steps + 1));
        if way_back.any(|path| paths[path.index()].0 == place) {
            return Some(Exit::OnPath(place));
        }
        paths.push((place, Some(path)));
        Some(Exit::To(Node::at(paths.len() - 1), cost))
    }
}

impl Space for Unfolded<'_> {
    const NODES_ARE_PLACES: bool = false;

    fn start(&self) -> Node {
        Node::at(0)
    }

    fn is_goal(&self, path: Node) -> bool {
        self.space.is_goal(self.place(path))
    }

    fn h(&self, path: Node) -> Result<Cost, Stop> {
        self.space.h(self.place(path))
    }

    fn exits(&self, path: Node) -> impl Iterator<Item = Exit> {
        let exits = self.space.exits(self.place(path));
        exits.map_while(move |exit| {
            exit.open().map_or(Some(exit), |(place, cost)| self.extend(path, place, cost))
        })
    }

    fn size(&self) -> usize {
        self.most_paths
    }

    fn place(&self, path: Node) -> Node {
        self.paths.borrow()[path.index()].0
    }

    fn check(&self) -> Result<(), Stop> {
        let is_full = self.paths.borrow().len() == self.most_paths;
        match () {
            () if is_full && self.most_paths < MOST_PATHS => Err(Stop::OverBudget),
            () if is_full || self.steps_back.get() > MOST_STEPS_BACK => {
                Err(Stop::Failed(msg!("search-too-many-paths")))
            }
            () => Ok(()),
        }
    }
}
