//! One way to write a search, right or wrong, kept in step with a program's expansions. It leaves
//! each tie and the order of neighbours to the program, so it can say whether that could be it.

use std::collections::{BTreeMap, BTreeSet};

use crate::graph::Node;
use crate::maze::Pos;
use crate::search::{AnySpace, Exit, Space};

/// Costs have six decimals, and a program adds them as floats.
pub const NEARLY: f64 = 1e-4;
/// On the small problems of a check.
const ABOVE_ANY_F: f64 = 1e6;

/// What it takes the lowest of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    F,
    H,
    Moves,
    /// The one found last goes first. It may count as found each time that it is seen.
    Age {
        is_renewed: bool,
    },
    /// The lowest F among the neighbours of the last node.
    NearbyF,
    /// The node itself, as Python compares it.
    Name,
    MinusF,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum G {
    Right,
    Moves,
    LastMove,
    OnF,
    /// With the cost of the move that led to the node it leaves.
    Left,
}

/// From the x and y of a cell, of the goal and of the start.
pub type Measure = fn([[f64; 2]; 3]) -> f64;

#[derive(Clone, Copy, Debug)]
pub enum H {
    /// The problem's own, times so much.
    Times(f64),
    OfParent,
    Squared,
    /// A program's own, on a maze.
    Own(Measure),
}

/// What it does on finding another way to an open node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Again {
    /// If it is cheaper, it is pushed, and its G goes in a table.
    IfCheaper,
    /// It is pushed whatever it costs, with its own G.
    Always,
    Never,
    /// If it is cheaper its G is changed, but the entry stays as it was.
    Unpushed,
}

#[derive(Clone, Copy, Debug)]
pub struct Version {
    pub key: Key,
    pub g: G,
    pub h: H,
    pub again: Again,
    pub reopens: bool,
}

impl Version {
    pub const ASTAR: Self = Self {
        key: Key::F,
        g: G::Right,
        h: H::Times(1.0),
        again: Again::IfCheaper,
        reopens: false,
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub g: f64,
    pub h: f64,
    pub key: f64,
    pub moves: usize,
    /// The node that it was first found from.
    pub finder: Option<Node>,
    last_cost: f64,
}

pub struct Follower<'a> {
    space: &'a AnySpace<'a>,
    version: Version,
    pub known: BTreeMap<Node, Known>,
    pub open: BTreeSet<Node>,
    expansions: usize,
}

impl<'a> Follower<'a> {
    pub fn new(space: &'a AnySpace<'a>, version: Version) -> Self {
        let mut follower = Self {
            space,
            version,
            known: BTreeMap::new(),
            open: [space.start()].into(),
            expansions: 0,
        };
        let h = follower.h(space.start(), space.start());
        follower.known.insert(
            space.start(),
            Known { g: 0.0, h, key: h, moves: 0, finder: None, last_cost: 0.0 },
        );
        follower
    }

    fn h(&self, node: Node, parent: Node) -> f64 {
        let given = |node| self.space.h(node).map_or(0.0, |h| h.to_f64());
        match (self.version.h, self.space) {
            (H::Times(weight), _) => weight * given(node),
            (H::OfParent, _) => given(parent),
            (H::Squared, _) => given(node).powi(2),
            (H::Own(own), AnySpace::Grid(grid)) => {
                let to = |&goal: &Pos| {
                    own([node.cell(), goal, grid.problem.start]
                        .map(|cell| [cell.x, cell.y].map(f64::from)))
                };
                grid.problem.goals.iter().map(to).fold(f64::INFINITY, f64::min)
            }
            (H::Own(_), _) => given(node),
        }
    }

    /// The open node with the lowest key, of those that `counts`.
    pub fn first(&self, counts: impl Fn(Node) -> bool) -> Option<Node> {
        let open = self.open.iter().copied().filter(|&node| counts(node));
        open.min_by(|a, b| self.known[a].key.total_cmp(&self.known[b].key))
    }

    /// Whether the one would have to be taken before the other.
    pub fn precedes(&self, one: Node, other: Node) -> bool {
        self.known[&one].key < self.known[&other].key - NEARLY
    }

    pub fn may_take(&self, node: Node) -> bool {
        self.open.contains(&node)
            && self.first(|_| true).is_none_or(|first| !self.precedes(first, node))
    }

    pub fn is_closed(&self, node: Node) -> bool {
        self.known.contains_key(&node) && !self.open.contains(&node)
    }

    /// The node must be open.
    pub fn expand(&mut self, node: Node) {
        let (Version { key, g, again, reopens, .. }, from) = (self.version, self.known[&node]);
        self.open.remove(&node);
        self.expansions += 1;
        for (next, cost) in self.space.exits(node).filter_map(Exit::open) {
            let (cost, h) = (cost.to_f64(), self.h(next, node));
            let g = match g {
                G::Right => from.g + cost,
                G::Moves => from.g + 1.0,
                G::LastMove => cost,
                G::OnF => from.g + from.h + cost,
                G::Left => from.g + from.last_cost,
            };
            let rank = match key {
                Key::F => g + h,
                Key::H => h,
                Key::Moves => (from.moves + 1) as f64,
                Key::Age { .. } => -(self.expansions as f64),
                Key::NearbyF => g + h - ABOVE_ANY_F * self.expansions as f64,
                Key::Name if matches!(self.space, AnySpace::Grid(_)) => {
                    f64::from(next.cell().x * 10_000 + next.cell().y)
                }
                Key::Name => next.0 as f64,
                Key::MinusF => -g - h,
            };
            let new = Known {
                g,
                h,
                key: rank,
                moves: from.moves + 1,
                finder: Some(node),
                last_cost: cost,
            };
            let Some(&old) = self.known.get(&next) else {
                self.known.insert(next, new);
                self.open.insert(next);
                continue;
            };
            let (new, is_cheaper) = (Known { finder: old.finder, ..new }, g < old.g - NEARLY);
            let changed = match (key, again) {
                _ if self.is_closed(next) => (reopens && is_cheaper).then_some(new),
                (Key::Age { is_renewed }, _) => is_renewed.then_some(new),
                (Key::NearbyF, _) if is_cheaper => Some(new),
                (Key::NearbyF, _) => Some(Known { key: rank - g + old.g, ..old }),
                (Key::Moves, _) | (_, Again::Never) => None,
                (_, Again::IfCheaper) => {
                    is_cheaper.then_some(Known { key: rank.min(old.key), ..new })
                }
                (_, Again::Always) => {
                    (rank < old.key - NEARLY || rank <= old.key && is_cheaper).then_some(new)
                }
                (_, Again::Unpushed) => is_cheaper.then_some(Known { key: old.key, ..new }),
            };
            if let Some(changed) = changed {
                self.known.insert(next, changed);
                self.open.insert(next);
            }
        }
    }
}
