//! What a chase rule is, and the settings of the built-in ones.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Event;
use crate::maze::{Dir, Maze, Pos};
use crate::search::{Lists, Options};
use crate::trace::{Recorder, Stop};

/// Chooses a chaser's next move. All that it keeps between moves is in the [`Chaser`].
pub trait Decide {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop>;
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
    pub(super) tosses: u64,
    coin: Xoshiro256PlusPlus,
}

impl Chaser {
    pub fn new(cell: Pos, seed: u64) -> Self {
        Self { cell, memory: Vec::new(), tosses: 0, coin: Xoshiro256PlusPlus::seed_from_u64(seed) }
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
    /// Take the first move of a fresh search.
    AStar(Options),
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
        }
    }
}

impl Decide for Rule {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        match self {
            Self::NextStep(rule) => rule.decide(thief, sight, log),
            Self::AStar(options) => options.decide(thief, sight, log),
        }
    }
}

/// The built-in rules, without their settings.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum RuleName {
    #[default]
    #[strum(serialize = "next-step")]
    NextStep,
    #[strum(serialize = "astar")]
    #[serde(rename = "astar")]
    AStar,
}

impl RuleName {
    pub fn with(self, next_step: NextStep, search: Options) -> Rule {
        match self {
            Self::NextStep => Rule::NextStep(next_step),
            Self::AStar => Rule::AStar(search),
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
