//! Paul's round as a space. A node is his cell and the bags that are left, so one cell is many nodes.

use std::cell::RefCell;
use std::fmt;

use rustc_hash::FxHashMap;

use super::{Exit, Space};
use crate::graph::Node;
use crate::maze::{Cost, End, Maze, Pos, Problem, ProblemError, Tile};
use crate::search::moves::Stride;
use crate::search::{Distance, Distances, Options, Weight};
use crate::text::{Message, msg};
use crate::trace::{Budget, Stop};

pub const MOST_BAGS: usize = 30;
/// Cells times bags: the true cost from each cell to each bag is kept.
const MOST_COSTS: usize = 4_000_000;
const MOST_TREES_KEPT: usize = 1 << 19;
const LETTERS: &[u8; MOST_BAGS] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcd";
const CELL_BITS: u32 = 24;

/// Some of a round's bags, a bit for each. They are lettered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bags(u32);

impl Bags {
    pub fn left_in(node: Node) -> Self {
        Self((node.0 >> CELL_BITS) as u32)
    }

    pub(crate) fn at(self, cell: Pos) -> Node {
        Node(u64::from(self.0) << CELL_BITS | Node::from(cell).0)
    }

    pub(crate) fn read(letters: &str) -> Option<Self> {
        let bit = |letter| Some(1 << LETTERS.iter().position(|&own| own == letter)?);
        letters.bytes().try_fold(0, |bits, letter| Some(bits | bit(letter)?)).map(Self)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }

    pub(crate) fn letter(bag: usize) -> char {
        LETTERS[bag].into()
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl fmt::Display for Bags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|bag| Self::letter(bag).fmt(f))
    }
}

/// What is to be collected.
#[derive(Clone, Debug)]
pub struct Round<'a> {
    pub maze: &'a Maze,
    pub start: Pos,
    /// In reading order. None if it is refused.
    pub bags: Vec<Pos>,
    pub(crate) refusal: Option<Message>,
    /// For each cell, the true cost to each bag.
    costs: std::rc::Rc<[Option<Cost>]>,
}

impl<'a> Round<'a> {
    /// From the given cell, or from `G`, or else from `S`. A bag there is his already.
    pub fn new(maze: &'a Maze, from: Option<Pos>, options: Options) -> Result<Self, ProblemError> {
        let marked = [End::Goal, End::Start].into_iter().find_map(|end| maze.marks(end).first());
        let from = from.or(marked.copied());
        let start = Problem::between(maze, from, from)?.start;
        let all = maze.cells().filter(|&cell| maze.tile(cell) == Tile::Dot && cell != start);
        let mut bags = Vec::from_iter(all.take(MOST_BAGS + 1));
        let refusal = match bags.len() {
            count if count > MOST_BAGS => Some(msg!("round-too-many-bags", limit = MOST_BAGS)),
            count if count * maze.area() > MOST_COSTS => {
                Some(msg!("round-too-large", bags = count, limit = MOST_COSTS / count))
            }
            _ => None,
        };
        bags.retain(|_| refusal.is_none());
        let (mut costs, mut distances) =
            (vec![None; maze.area() * bags.len()], Distances::default());
        for (bag, &place) in bags.iter().enumerate() {
            distances.measure(maze, &[place], options.exact(), Budget::SILENT);
            maze.cells()
                .for_each(|cell| costs[maze.index(cell) * bags.len() + bag] = distances.at(cell));
        }
        Ok(Self { maze, start, bags, refusal, costs: costs.into() })
    }

    fn cost(&self, from: Pos, bag: usize) -> Option<Cost> {
        self.costs[self.maze.index(from) * self.bags.len() + bag]
    }

    /// Whether it is one of its nodes.
    pub(crate) fn has(&self, node: Node) -> bool {
        self.maze.is_floor(node.cell())
            && Bags::left_in(node).iter().all(|bag| bag < self.bags.len())
    }

    pub(crate) fn bag_out_of_reach(&self) -> Option<Pos> {
        (0..self.bags.len())
            .find(|&bag| self.cost(self.start, bag).is_none())
            .map(|bag| self.bags[bag])
    }

    /// The most nodes that it can have: each cell of the floor, with each choice of bags left.
    pub(crate) fn states(&self) -> u64 {
        (self.maze.cells().filter(|&cell| self.maze.is_floor(cell)).count() as u64)
            << self.bags.len()
    }
}

pub struct Collecting<'a> {
    round: &'a Round<'a>,
    stride: Stride,
    distance: Distance,
    weight: Weight,
    trees: RefCell<FxHashMap<Bags, Cost>>,
}

impl<'a> Collecting<'a> {
    pub fn new(round: &'a Round<'a>, options: Options) -> Self {
        let (stride, trees) = (Stride::new(options), RefCell::default());
        Self { round, stride, distance: options.distance(), weight: options.weight, trees }
    }

    /// The cheapest tree that joins the bags, by Prim's algorithm. Mud can make the way between two
    /// cheaper in one direction, and that one counts, so that H is never too high.
    fn spanning_tree(&self, bags: Bags) -> Cost {
        let one_way = |from: usize, to| self.round.cost(self.round.bags[from], to);
        let between = |a, b| one_way(a, b).min(one_way(b, a)).unwrap_or_default();
        let (mut bags, mut tree) = (bags.iter(), Cost::ZERO);
        let Some(first) = bags.next() else { return tree };
        let mut outside = Vec::from_iter(bags.map(|bag| (between(first, bag), bag)));
        while let Some(place) = (0..outside.len()).min_by_key(|&place| outside[place]) {
            let (cost, joined) = outside.swap_remove(place);
            outside.iter_mut().for_each(|(link, bag)| *link = between(joined, *bag).min(*link));
            tree = tree + cost;
        }
        tree
    }
}

impl Space for Collecting<'_> {
    fn start(&self) -> Node {
        Bags((1 << self.round.bags.len()) - 1).at(self.round.start)
    }

    fn is_goal(&self, node: Node) -> bool {
        Bags::left_in(node).count() == 0
    }

    fn h(&self, node: Node) -> Result<Cost, Stop> {
        let left = Bags::left_in(node);
        let costs = left.iter().filter_map(|bag| self.round.cost(node.cell(), bag));
        Ok(self.weight.of(match self.distance {
            Distance::SpanningTree => {
                let mut trees = self.trees.borrow_mut();
                if trees.len() == MOST_TREES_KEPT {
                    trees.clear();
                }
                costs.min().unwrap_or_default()
                    + *trees.entry(left).or_insert_with(|| self.spanning_tree(left))
            }
            Distance::Farthest => costs.max().unwrap_or_default(),
            Distance::Count => self.stride.straight.times(left.count()),
            _ => Cost::ZERO,
        }))
    }

    fn exits(&self, node: Node) -> impl Iterator<Item = Exit> {
        let Bags(left) = Bags::left_in(node);
        self.stride.exits(self.round.maze, node.cell().into()).map(move |exit| {
            let Some((next, cost)) = exit.open() else { return exit };
            let picked = self.round.bags.binary_search(&next.cell()).map_or(0, |bag| 1 << bag);
            Exit::To(Bags(left & !picked).at(next.cell()), cost)
        })
    }

    fn size(&self) -> usize {
        self.round.states().try_into().unwrap_or(usize::MAX)
    }

    fn usual_cost(&self) -> Cost {
        self.stride.straight
    }
}
