//! The searches. Every menu, flag and lesson key follows from this list.

use super::lists::{Found, Log, Watched};
use super::{Moves, Options, Space};
use super::{
    astar::astar, bfs::bfs, dfs::dfs, dijkstra::dijkstra, greedy::greedy, ida::ida, ids::ids,
};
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
    /// Iterative deepening: depth first, to a limit on moves that grows by one each time.
    Ids,
    /// IDA*: the same with a limit on F.
    Ida,
    /// Dijkstra's algorithm from both ends, by turns.
    Bidirectional,
    /// For a round: goes to the nearest bag.
    #[doc(hidden)]
    Nearest,
}

/// One of those that run on any space with a slot for each node.
pub(super) fn run(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    match options.algorithm {
        Algorithm::AStar => astar(space, options),
        Algorithm::Dijkstra => dijkstra(space, options),
        Algorithm::Greedy => greedy(space, options),
        Algorithm::Bfs => bfs(space, options),
        Algorithm::Dfs => dfs(space, options),
        _ => unreachable!("a quest gives the others the space that each needs"),
    }
}

/// One of those that need no slots.
pub(super) fn deepen(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    if options.algorithm == Algorithm::Ids { ids(space) } else { ida(space) }
}

impl Algorithm {
    pub(crate) fn takes(self) -> Takes {
        match self {
            Self::AStar | Self::Jps => Takes::LowestF,
            Self::Dijkstra | Self::Bidirectional | Self::Nearest => Takes::LowestG,
            Self::Greedy => Takes::LowestH,
            Self::Bfs => Takes::Oldest,
            Self::Dfs | Self::Ids => Takes::Newest,
            Self::Ida => Takes::NewestWithinF,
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
            Self::Ids => ("ids.rs", include_str!("ids.rs")),
            Self::Ida => ("ida.rs", include_str!("ida.rs")),
            Self::Bidirectional => ("bidirectional.rs", include_str!("bidirectional.rs")),
            Self::Nearest => ("nearest.rs", include_str!("nearest.rs")),
        }
    }

    /// The moves that it has unless others are asked for.
    pub(crate) fn usual_moves(self) -> Moves {
        if self == Self::Jps { Moves::Eight } else { Moves::Four }
    }

    /// Whether it has an H.
    pub(crate) fn guesses(self) -> bool {
        self.takes().letter() != "G"
    }

    /// Whether it makes pass after pass with a growing limit, and has no closed list.
    #[inline(always)]
    pub(crate) fn deepens(self) -> bool {
        matches!(self, Self::Ids | Self::Ida)
    }

    /// Whether a cheaper way can turn up to a node that it has closed.
    pub(crate) fn can_reopen(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    pub(crate) fn has_weight(self) -> bool {
        matches!(self, Self::AStar | Self::Jps)
    }

    /// Whether it can stop as soon as it sees the goal.
    pub(crate) fn can_test_early(self) -> bool {
        !self.deepens() && !matches!(self, Self::Bidirectional | Self::Nearest)
    }

    pub(crate) fn needs_closed_list(self) -> bool {
        matches!(self, Self::Jps | Self::Bidirectional | Self::Nearest)
    }

    /// Whether it goes by a number, in which nodes can tie.
    pub(crate) fn ranks(self) -> bool {
        !matches!(self.takes(), Takes::Oldest | Takes::Newest | Takes::NewestWithinF)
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
    /// The newest, of those whose F is within a limit.
    NewestWithinF,
}

impl Takes {
    /// The letter of the number that it goes by or, if it goes by none, of the one that it keeps.
    pub fn letter(self) -> &'static str {
        match self {
            Self::LowestF | Self::NewestWithinF => "F",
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
