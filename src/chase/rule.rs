//! What a chase rule is, and the settings of the built-in ones.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Event;
use super::arcade::Arcade;
use super::closed_list::ClosedList;
use super::no_reverse::NoReverse;
use super::trail::Trail;
use crate::maze::{Dir, Maze, Pos};
use crate::script::Script;
use crate::search::{Lists, Options};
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
    pub lists: &'a mut Lists,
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
    pub fn forget(&mut self) {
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
    pub fn swap_coin(&mut self) {
        self.coin = Xoshiro256PlusPlus::seed_from_u64(self.coin.random());
    }

    pub fn toss_coin(&mut self) -> bool {
        self.tosses += 1;
        self.coin.random()
    }
}

/// A built-in chase rule, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Shrink the longer of Dx and Dy, and turn clockwise while blocked.
    NextStep(NextStep),
    /// Take the first move of a fresh search, in four directions.
    AStar(Options),
    /// As next step, but the way back is blocked unless it is the only way.
    NoReverse(NextStep),
    /// Take the neighbour nearest the target, but not the way back unless it is the only way.
    Arcade,
    /// As next step, but visited cells are blocked, and he backs out of a dead end.
    ClosedList(NextStep),
    #[doc(hidden)]
    Script(Script),
}

impl Default for Rule {
    fn default() -> Self {
        Self::NextStep(NextStep::default())
    }
}

impl Rule {
    pub(crate) fn name(self) -> RuleName {
        match self {
            Self::NextStep(_) => RuleName::NextStep,
            Self::AStar(_) => RuleName::AStar,
            Self::NoReverse(_) => RuleName::NoReverse,
            Self::Arcade => RuleName::Arcade,
            Self::ClosedList(_) => RuleName::ClosedList,
            Self::Script(script) => RuleName::Script(script),
        }
    }

    /// The settings of its wish, if it begins as next step does.
    pub(crate) fn next_step(self) -> Option<NextStep> {
        match self {
            Self::NextStep(rule) | Self::NoReverse(rule) | Self::ClosedList(rule) => Some(rule),
            Self::AStar(_) | Self::Arcade | Self::Script(_) => None,
        }
    }

    fn as_decider<R>(self, with: impl FnOnce(&dyn Decide) -> R) -> R {
        match self {
            Self::NextStep(rule) => with(&rule),
            Self::AStar(options) => with(&options),
            Self::NoReverse(rule) => with(&NoReverse(rule)),
            Self::Arcade => with(&Arcade),
            Self::Script(script) => with(&script),
            Self::ClosedList(rule) => with(&ClosedList(rule)),
        }
    }
}

impl Decide for Rule {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        self.as_decider(|rule| rule.decide(thief, sight, log))
    }

    fn recall(&self) -> Recall {
        self.as_decider(|rule| rule.recall())
    }

    fn most_moves(&self, maze: &Maze) -> usize {
        self.as_decider(|rule| rule.most_moves(maze))
    }
}

/// A rule, without its settings.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RuleName {
    #[default]
    NextStep,
    NoReverse,
    Arcade,
    ClosedList,
    #[strum(serialize = "astar")]
    #[serde(rename = "astar")]
    AStar,
    #[strum(to_string = "{0}")]
    Script(Script),
}

/// The built-in ones.
impl strum::VariantArray for RuleName {
    const VARIANTS: &[Self] =
        &[Self::NextStep, Self::NoReverse, Self::Arcade, Self::ClosedList, Self::AStar];
}

impl RuleName {
    pub fn with(self, next_step: NextStep, search: Options) -> Rule {
        match self {
            Self::NextStep => Rule::NextStep(next_step),
            Self::NoReverse => Rule::NoReverse(next_step),
            Self::Arcade => Rule::Arcade,
            Self::Script(script) => Rule::Script(script),
            Self::ClosedList => Rule::ClosedList(next_step),
            Self::AStar => Rule::AStar(search.on_foot()),
        }
    }

    pub fn with_defaults(self) -> Rule {
        self.with(NextStep::default(), Options::default())
    }
}

/// The settings of the next-step rule. Start from `NextStep::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextStep {
    pub reading: Reading,
    pub tie: Tie,
    /// Reverse the wished direction before the corrector.
    pub flees: bool,
}

/// Which of the article's three printings of the rule to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Reading {
    /// The correct one.
    #[default]
    Prose,
    /// Left and right are swapped.
    Listing,
    /// Up and down are swapped.
    Table,
}

/// Which axis to shrink when |Dx| = |Dy|.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Tie {
    #[default]
    Vertical,
    Horizontal,
    /// A seeded coin decides.
    Random,
}
