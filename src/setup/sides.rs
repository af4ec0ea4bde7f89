//! What the two sides of a comparison run.

use crate::graph::Node;
use std::fmt;

use strum::VariantArray;

use crate::chase::{Chaser, NextStep, Rule, RuleName};
use crate::maze::Pos;
use crate::script::{Role, Script};
use crate::search::{Algorithm, Distance, Moves, Options};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mode {
    /// A step is one expansion of a search, or one decision of a chaser.
    #[default]
    Think,
    /// Both walk, a cell a step. A search is run afresh before each move.
    Race,
    /// The left side's search alone.
    Search,
    /// The right side's chase alone.
    Chase,
}

impl Mode {
    pub(crate) fn is_alone(self) -> bool {
        matches!(self, Self::Search | Self::Chase)
    }
}

/// What one side runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    Search(Algorithm),
    Chase(RuleName),
}

impl Runner {
    /// The chaser who plans is left out: he is what a search becomes in a race.
    pub fn all() -> impl Iterator<Item = Self> {
        let rules = RuleName::VARIANTS.iter().filter(|&&rule| rule != RuleName::AStar);
        Algorithm::VARIANTS.iter().copied().map(Self::Search).chain(rules.copied().map(Self::Chase))
    }
}

impl fmt::Display for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(algorithm) => algorithm.fmt(f),
            Self::Chase(rule) => rule.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sides {
    pub mode: Mode,
    /// The left side's search. Its moves and costs are both sides', so that the two compare.
    pub search: Options,
    pub right_search: Options,
    /// Each side's chase rule, if it chases in place of searching.
    pub rules: [Option<RuleName>; 2],
    pub next_step: NextStep,
    /// The thief's memory and coin. His cell is the maze's start.
    pub thief: Chaser,
    /// The nodes that the search takes first, when a student drives it.
    pub picks: Vec<Node>,
}

fn thief_with(coin: u8) -> Chaser {
    let mut thief = Chaser::new(Pos::default(), 0);
    (0..coin).for_each(|_| thief.swap_coin());
    thief
}

impl Default for Sides {
    fn default() -> Self {
        let (mode, search, right_search, next_step, picks) = Default::default();
        let (thief, rules) = (thief_with(0), [None, Some(RuleName::NextStep)]);
        Self { mode, search, right_search, rules, next_step, thief, picks }
    }
}

impl Sides {
    /// Those that are on show.
    pub(crate) fn in_use(&self) -> &'static [usize] {
        match self.mode {
            Mode::Search => &[0],
            Mode::Chase => &[1],
            Mode::Think | Mode::Race => &[0, 1],
        }
    }

    /// Which of the thief's coins is in use: how many times it has been swapped.
    pub fn coin(&self) -> u8 {
        (0..=u8::MAX).find(|&coin| thief_with(coin) == self.thief).unwrap_or(0)
    }

    /// A thief who has memories of a game keeps them, since he has swapped no coin.
    pub(crate) fn take_coin(&mut self, coin: u8) {
        if coin != self.coin() {
            self.thief = thief_with(coin);
        }
    }

    pub fn options(&self, side: usize) -> Options {
        if side == 0 { self.search } else { self.right_search.moving_as(self.search) }
    }

    pub(crate) fn options_mut(&mut self, side: usize) -> &mut Options {
        if side == 0 { &mut self.search } else { &mut self.right_search }
    }

    pub fn runner(&self, side: usize) -> Runner {
        self.rules[side].map_or(Runner::Search(self.options(side).algorithm), Runner::Chase)
    }

    /// Jump point search brings the eight moves that it needs.
    pub fn choose(&mut self, side: usize, runner: Runner) {
        self.rules[side] = if let Runner::Chase(rule) = runner { Some(rule) } else { None };
        if let Runner::Search(algorithm) = runner {
            *self.options_mut(side) = self.options_mut(side).with(algorithm);
            if algorithm.usual_moves() == Moves::Eight {
                self.search.moves = Moves::Eight;
            }
        }
    }

    /// On a round, going to the nearest bag stands in for a chaser.
    pub fn set_collect(&mut self, collect: bool) {
        if self.search.collect == collect {
            return;
        }
        let nearest = Runner::Search(Algorithm::Nearest);
        for side in 0..2 {
            let (was, own) = (self.runner(side), self.options_mut(side));
            (own.collect, own.heuristic) = (collect, None);
            if matches!(
                own.algorithm,
                Algorithm::Jps | Algorithm::Bidirectional | Algorithm::Nearest
            ) {
                own.algorithm = Algorithm::default();
            }
            match was {
                Runner::Chase(_) if collect => self.choose(side, nearest),
                _ if was == nearest && side == 1 => {
                    self.choose(side, Runner::Chase(RuleName::NextStep))
                }
                _ => {}
            }
        }
        self.mode = if self.mode == Mode::Race { Mode::Think } else { self.mode };
    }

    /// The rule that a side walks by, if it walks.
    pub fn rule(&self, side: usize) -> Option<Rule> {
        let name = self.rules[side].or((self.mode == Mode::Race).then_some(RuleName::AStar))?;
        Some(name.with(self.next_step, self.options(side)))
    }

    /// The rule of the right side's thief, or else next step.
    pub(crate) fn thief_rule(&self) -> Rule {
        self.rules[1].unwrap_or_default().with(self.next_step, self.options(1))
    }

    /// Puts a student's chaser or heuristic in place of the built-in one.
    pub fn plug(&mut self, script: Script, role: Role) {
        match role {
            Role::Chaser => self.choose(1, Runner::Chase(RuleName::Script(script))),
            Role::Heuristic => self.search.heuristic = Some(Distance::Script(script)),
            Role::Search | Role::Target | Role::Pilot => {}
        }
    }
}
