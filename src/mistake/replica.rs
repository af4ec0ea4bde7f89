//! A search that is told which cell to take, and says which it could have taken. A tie may go
//! either way, so there is no one right run to compare with.

use std::collections::BTreeSet;

use super::Mistake;
use crate::maze::{Cost, Pos, Problem};
use crate::search::{Guess, Heuristic, Node, Options, Status, Stride, Takes, Ties};

/// Students' programs work in floating point, where a tie is seldom exact.
const AS_GOOD_AS_EQUAL: u64 = 100;

#[derive(Clone, Copy)]
struct Known {
    node: Node,
    status: Status,
    added: usize,
}

pub struct Replica<'a> {
    problem: &'a Problem<'a>,
    options: Options,
    mistake: Option<Mistake>,
    stride: Stride,
    guess: Guess,
    /// For each cell, its place in `known`, from 1.
    places: Vec<u32>,
    known: Vec<Known>,
    open: BTreeSet<(Cost, Pos)>,
    /// The cells taken that may still have an open neighbour, the newest last.
    trail: Vec<Pos>,
    last: Option<Pos>,
}

impl<'a> Replica<'a> {
    pub fn new(problem: &'a Problem, options: Options, mistake: Option<Mistake>) -> Self {
        let stride = Stride::new(options);
        let (guess, places) = (Guess::new(problem, options, &stride), vec![0; problem.maze.area()]);
        let (known, open, trail, last) = Default::default();
        let mut replica =
            Self { problem, options, mistake, stride, guess, places, known, open, trail, last };
        replica.add(problem.start, Cost::ZERO);
        replica
    }

    fn place(&self, cell: Pos) -> Option<usize> {
        let maze = self.problem.maze;
        (maze.contains(cell).then(|| self.places[maze.index(cell)])? as usize).checked_sub(1)
    }

    pub fn status(&self, cell: Pos) -> Option<Status> {
        Some(self.known[self.place(cell)?].status)
    }

    fn open_node(&self, cell: Pos) -> Option<Node> {
        let known = self.known[self.place(cell)?];
        (known.status == Status::Open).then_some(known.node)
    }

    /// The number that it goes by.
    fn key(&self, node: Node) -> Cost {
        match (self.mistake, self.options.algorithm.takes()) {
            (Some(Mistake::LowestH), _) | (_, Takes::LowestH) => node.h,
            (Some(Mistake::LowestG), _) => node.g,
            _ => node.f(),
        }
    }

    pub(crate) fn key_of(&self, cell: Pos) -> Option<Cost> {
        self.open_node(cell).map(|node| self.key(node))
    }

    fn add(&mut self, cell: Pos, g: Cost) {
        let h = self.guess.estimate(self.problem, cell).unwrap_or_default();
        let node = Node::new(cell, g, h);
        if let Some(key) = self.key_of(cell) {
            self.open.remove(&(key, cell));
        }
        self.open.insert((self.key(node), cell));
        self.known.push(Known { node, status: Status::Open, added: self.known.len() });
        self.places[self.problem.maze.index(cell)] = self.known.len() as u32;
    }

    /// Each with what the move costs.
    fn neighbours(&self, cell: Pos) -> impl Iterator<Item = (Pos, Cost)> {
        let (maze, counts_moves) =
            (self.problem.maze, self.options.algorithm.takes() == Takes::Oldest);
        let steps = self.stride.neighbours(maze, cell).filter(|step| !step.is_blocked);
        steps.map(move |step| {
            (step.cell, if counts_moves { Cost::whole(1) } else { self.stride.cost(maze, step) })
        })
    }

    /// Takes a cell, whatever its F. One that is not open changes nothing.
    pub fn take(&mut self, cell: Pos) {
        let Some((current, place)) = self.open_node(cell).zip(self.place(cell)) else { return };
        self.open.remove(&(self.key(current), cell));
        (self.known[place].status, self.last) = (Status::Closed, Some(cell));
        for (next, cost) in self.neighbours(cell).collect::<Vec<_>>() {
            let may_improve = |known: Known| {
                self.mistake != Some(Mistake::NoReparent)
                    && (known.status == Status::Open || self.options.reopen)
                    && current.g + cost < known.node.g
            };
            if self.place(next).is_none_or(|place| may_improve(self.known[place])) {
                self.add(next, current.g + cost);
            }
        }
        if self.mistake == Some(Mistake::Walker) {
            self.trail.push(cell);
            while self.trail.last().is_some_and(|&cell| self.best_beside(cell).is_empty()) {
                self.trail.pop();
            }
        }
    }

    /// The open neighbours with the lowest F, by the open list's G or by that of a step from here.
    fn best_beside(&self, cell: Pos) -> Vec<Pos> {
        let open: Vec<(Node, Cost)> = self
            .neighbours(cell)
            .filter_map(|(next, cost)| Some((self.open_node(next)?, cost)))
            .collect();
        let measures = |&(node, cost): &(Node, Cost)| [node.f(), cost + node.h];
        let is_best = |own: &&(Node, Cost)| {
            (0..2).any(|by| {
                open.iter().all(|other| is_no_worse(measures(own)[by], measures(other)[by]))
            })
        };
        open.iter().filter(is_best).map(|(node, _)| node.cell).collect()
    }

    /// Whether a walker has nowhere to go. Some stop there, some back up, and some look further.
    pub(crate) fn is_stuck(&self) -> bool {
        self.mistake == Some(Mistake::Walker) && self.trail.last() != self.last.as_ref()
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.last.is_some_and(|last| self.problem.is_goal(last))
    }

    fn is_lowest(&self, key: Cost) -> bool {
        self.open.first().is_some_and(|&(lowest, _)| is_no_worse(key, lowest))
    }

    fn is_walking(&self) -> bool {
        !self.trail.is_empty() && !self.is_stuck()
    }

    pub(crate) fn allows(&self, cell: Pos) -> bool {
        let is_walked_to =
            self.trail.last().is_some_and(|&from| self.best_beside(from).contains(&cell));
        let is_first =
            !self.is_walking() && self.key_of(cell).is_some_and(|key| self.is_lowest(key));
        !self.has_arrived() && (is_walked_to || is_first)
    }

    /// The cells that it could take next.
    pub fn choices(&self) -> Vec<Pos> {
        match self.last {
            _ if self.has_arrived() => Vec::new(),
            Some(last) if self.is_walking() => self.best_beside(last),
            _ => self
                .open
                .iter()
                .take_while(|(key, _)| self.is_lowest(*key))
                .map(|&(_, cell)| cell)
                .collect(),
        }
    }

    pub fn choice(&self, ties: Ties) -> Option<Pos> {
        let choices =
            self.choices().into_iter().filter_map(|cell| Some(self.known[self.place(cell)?]));
        let chosen = match ties {
            Ties::LowH => choices.min_by_key(|known| (known.node.h, known.node.cell)),
            Ties::Fifo => choices.min_by_key(|known| known.added),
            Ties::Lifo => choices.max_by_key(|known| known.added),
        };
        chosen.map(|known| known.node.cell)
    }

    /// The cells that it takes when left to itself, with the goal.
    pub fn run(mut self, ties: Ties) -> Vec<Pos> {
        std::iter::from_fn(|| self.choice(ties).inspect(|&cell| self.take(cell))).collect()
    }
}

fn is_no_worse(own: Cost, other: Cost) -> bool {
    own.to_bits() <= other.to_bits() + AS_GOOD_AS_EQUAL
}
