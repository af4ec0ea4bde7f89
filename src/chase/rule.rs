//! What a chase rule is.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Event;
use super::trail::Trail;
use crate::maze::{Dir, Maze, Pos};
use crate::search::Workspace;
use crate::trace::{Recorder, Stop};

/// Chooses a chaser's next move. All that it keeps between moves is in the [`Chaser`].
pub trait Decide {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop>;

    fn recall(&self) -> Recall {
        Recall::Nothing
    }

    /// When to stop watching one whose state might never repeat.
    fn most_moves(&self, _: &Maze) -> usize {
        usize::MAX
    }
}

/// What of his past, besides his `memory`, a rule's move depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Nothing,
    LastMove,
    /// It only grows, so against a standing target his state never repeats.
    WholeTrail,
}

pub type Log<'a> = dyn Recorder<Event> + 'a;

/// What a rule can see, and a workspace in case it searches.
pub struct Sight<'a> {
    pub maze: &'a Maze,
    pub target: Pos,
    pub workspace: &'a mut Workspace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go(Dir),
    BoxedIn,
    NoPath,
}

/// All that a chaser is between moves. It is a plain value, so any rule can be rewound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chaser {
    pub cell: Pos,
    /// Whatever the rule chooses to remember. It is part of the state that vigilance compares.
    pub memory: Vec<i32>,
    pub last_move: Option<Dir>,
    pub(super) trail: Trail,
    pub(super) tosses: u64,
    coin: Xoshiro256PlusPlus,
}

impl Chaser {
    pub fn new(cell: Pos, seed: u64) -> Self {
        let (memory, last_move, trail) = Default::default();
        Self {
            cell,
            memory,
            last_move,
            trail,
            tosses: 0,
            coin: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// For when he is put somewhere else.
    pub(crate) fn forget(&mut self) {
        (self.memory, self.last_move, self.trail) = Default::default();
    }

    /// The opposite of his last move, unless no other way is free.
    pub(super) fn way_back_to_avoid(&self, maze: &Maze) -> Option<Dir> {
        let back = self.last_move?.opposite();
        Dir::ALL
            .into_iter()
            .any(|dir| dir != back && !maze.is_blocked(self.cell, dir))
            .then_some(back)
    }

    /// Changes all the tosses to come, in a way that the seed still decides.
    pub(crate) fn swap_coin(&mut self) {
        self.coin = Xoshiro256PlusPlus::seed_from_u64(self.coin.random());
    }

    pub(crate) fn toss_coin(&mut self) -> bool {
        self.tosses += 1;
        self.coin.random()
    }
}
