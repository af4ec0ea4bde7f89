//! The searches. Every menu, flag and lesson key follows from this list.

use super::lists::{Found, Log, Watched};
use super::{Moves, Options, Space};
use super::{astar::astar, bfs::bfs, dfs::dfs, dijkstra::dijkstra, greedy::greedy};
use crate::maze::Cost;

/// Which search to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Takes the lowest F = G + H.
    #[default]
    AStar,
    /// A* with H = 0.
    Dijkstra,
    /// Takes the lowest H.
    Greedy,
    /// Breadth first: takes the oldest cell.
    Bfs,
    /// Depth first: takes the newest cell.
    Dfs,
    /// Jump point search. It needs eight moves, no cut corner, no mud and no wrap.
    Jps,
}

pub(super) fn run(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    match options.algorithm {
        Algorithm::AStar => astar(space, options),
        Algorithm::Dijkstra => dijkstra(space, options),
        Algorithm::Greedy => greedy(space, options),
        Algorithm::Bfs => bfs(space, options),
        Algorithm::Dfs => dfs(space, options),
        Algorithm::Jps => unreachable!("it needs a grid, and is given one or refused"),
    }
}

impl Algorithm {
    pub(crate) fn takes(self) -> Takes {
        match self {
            Self::AStar | Self::Jps => Takes::LowestF,
            Self::Dijkstra => Takes::LowestG,
            Self::Greedy => Takes::LowestH,
            Self::Bfs => Takes::Oldest,
            Self::Dfs => Takes::Newest,
        }
    }

    /// The name of its file, and what is in it.
    pub(crate) fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::AStar => ("astar.rs", include_str!("astar.rs")),
            Self::Dijkstra => ("dijkstra.rs", include_str!("dijkstra.rs")),
            Self::Greedy => ("greedy.rs", include_str!("greedy.rs")),
            Self::Bfs => ("bfs.rs", include_str!("bfs.rs")),
            Self::Dfs => ("dfs.rs", include_str!("dfs.rs")),
            Self::Jps => ("jps.rs", include_str!("jps.rs")),
        }
    }

    /// The moves that it has unless others are asked for.
    pub(crate) fn usual_moves(self) -> Moves {
        if self == Self::Jps { Moves::Eight } else { Moves::Four }
    }

    /// Whether it has an H.
    pub(crate) fn guesses(self) -> bool {
        matches!(self.takes(), Takes::LowestF | Takes::LowestH)
    }

    /// Whether it goes by a number, in which nodes can tie.
    pub(crate) fn ranks(self) -> bool {
        !matches!(self.takes(), Takes::Oldest | Takes::Newest)
    }
}

/// Which node a search takes from the open list. Its board and its sentences go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    LowestF,
    LowestG,
    LowestH,
    Oldest,
    Newest,
}

impl Takes {
    /// The letter of the number that it goes by or, if it goes by none, of the one that it keeps.
    pub fn letter(self) -> &'static str {
        match self {
            Self::LowestF => "F",
            Self::LowestH => "H",
            Self::LowestG | Self::Oldest | Self::Newest => "G",
        }
    }

    /// That number.
    pub fn key(self, g: Cost, h: Cost) -> Cost {
        if self == Self::LowestH { h } else { g + h }
    }

    /// The H that went into a key.
    #[inline(always)]
    pub(super) fn h_in(self, key: Cost, g: Cost) -> Cost {
        if self == Self::LowestH { key } else { key - g }
    }
}
