//! The searches, a line each. Every menu, flag and lesson key follows from that line.

use super::{Event, Guess, Lists, Moves, Options, Stride};
use crate::maze::{Pos, Problem};
use crate::trace::{Recorder, Stop};

/// Which cell a search takes from the open list. Its board and its sentences go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    LowestF,
    LowestG,
    LowestH,
    Oldest,
    Newest,
}

macro_rules! searches {
    (
        |$problem:ident, $guess:ident, $stride:ident, $options:ident, $lists:ident, $log:ident|
        $($(#[$doc:meta])* $search:ident: $takes:ident, $file:ident($($argument:expr),*);)*
    ) => {
        /// Which search to run.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
        #[strum(serialize_all = "lowercase")]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $search,)*
        }

        impl Algorithm {
            pub(crate) fn takes(self) -> Takes {
                match self { $(Self::$search => Takes::$takes,)* }
            }

            /// The name of its file, and what is in it.
            pub(crate) fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$search => (concat!(stringify!($file), ".rs"), include_str!(concat!(stringify!($file), ".rs"))),)*
                }
            }
        }

        /// Returns the goal that was reached.
        #[inline(always)]
        pub(super) fn run(
            $problem: &Problem,
            $guess: &Guess,
            $stride: &Stride,
            $options: Options,
            $lists: &mut Lists,
            $log: &mut impl Recorder<Event>,
        ) -> Result<Option<Pos>, Stop> {
            match $options.algorithm {
                $(Algorithm::$search => super::$file::$file($($argument),*),)*
            }
        }
    };
}

searches! {
    |problem, guess, stride, options, lists, log|
    /// Takes the lowest F = G + H.
    #[default]
    AStar: LowestF, astar(problem, guess, stride, options.reopen, lists, log);
    /// A* with H = 0.
    Dijkstra: LowestG, astar(problem, guess, stride, options.reopen, lists, log);
    /// Takes the lowest H.
    Greedy: LowestH, astar(problem, guess, stride, options.reopen, lists, log);
    /// Breadth first: takes the oldest cell.
    Bfs: Oldest, bfs(problem, stride, lists, log);
    /// Depth first: takes the newest cell.
    Dfs: Newest, dfs(problem, stride, lists, log);
    /// Jump point search. It needs eight moves, no cut corner, no mud and no wrap.
    Jps: LowestF, jps(problem, guess, options, lists, log);
}

impl Algorithm {
    /// The moves that it has unless others are asked for.
    pub(crate) fn usual_moves(self) -> Moves {
        if self == Self::Jps { Moves::Eight } else { Moves::Four }
    }

    /// Whether it has an H.
    pub(crate) fn guesses(self) -> bool {
        matches!(self.takes(), Takes::LowestF | Takes::LowestH)
    }

    /// Whether it goes by a number, in which cells can tie.
    pub(crate) fn ranks(self) -> bool {
        !matches!(self.takes(), Takes::Oldest | Takes::Newest)
    }
}
