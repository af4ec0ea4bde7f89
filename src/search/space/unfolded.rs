//! Tree search: the space of paths. Each way to a place is a node of its own, so the closed list
//! never has it, and any algorithm runs on it unchanged.

use std::cell::{Cell, RefCell};

use super::{AnySpace, Exit, Space};
use crate::graph::Node;
use crate::maze::Cost;
use crate::text::msg;
use crate::trace::Stop;

const MOST_PATHS: usize = 2_000_000;
/// Steps back along paths, in looking for a place on them. Long paths make that slow.
const MOST_STEPS_BACK: usize = 300_000_000;

pub struct Unfolded<'a> {
    space: AnySpace<'a>,
    /// Where each path ends, and the path that it extends. The first is the start alone.
    paths: RefCell<Vec<(Node, Option<Node>)>>,
    steps_back: Cell<usize>,
}

impl<'a> Unfolded<'a> {
    pub fn new(space: AnySpace<'a>) -> Self {
        Self { paths: vec![(space.start(), None)].into(), space, steps_back: Cell::new(0) }
    }

    fn extend(&self, path: Node, place: Node, cost: Cost) -> Exit {
        let mut paths = self.paths.borrow_mut();
        let mut way_back = std::iter::successors(Some(path), |path| paths[path.index()].1)
            .inspect(|_| self.steps_back.update(|steps| steps + 1));
        if way_back.any(|path| paths[path.index()].0 == place) {
            return Exit::OnPath(place);
        }
        paths.push((place, Some(path)));
        Exit::To(Node::at(paths.len() - 1), cost)
    }
}

impl Space for Unfolded<'_> {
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
        exits.map(move |exit| {
            exit.open().map_or(exit, |(place, cost)| self.extend(path, place, cost))
        })
    }

    fn size(&self) -> usize {
        1
    }

    fn place(&self, path: Node) -> Node {
        self.paths.borrow()[path.index()].0
    }

    fn check(&self) -> Result<(), Stop> {
        if self.paths.borrow().len() > MOST_PATHS || self.steps_back.get() > MOST_STEPS_BACK {
            return Err(Stop::Failed(msg!("search-too-many-paths")));
        }
        Ok(())
    }
}
