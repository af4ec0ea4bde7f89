//! A thief in the city game.

use crate::chase::{Chaser, Rule};
use crate::game::vigilance::Watch;
use crate::game::{Millis, Walker};
use crate::maze::Pos;

/// What a thief is seen to be doing. No rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Normal,
    Vigilance,
    Flight,
    Jailed,
}

/// All that went into one move, so that it can be run again and explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub chaser: Chaser,
    pub target: Pos,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub since: Millis,
    /// How many cells of his way out he has walked.
    pub(super) walked: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thief {
    pub walker: Walker,
    pub mode: Mode,
    /// Set from his arrest until he is back on the street.
    pub sentence: Option<Sentence>,
    pub last_choice: Option<Choice>,
    pub(super) chaser: Chaser,
    pub(super) watch: Watch,
}

impl Thief {
    pub(super) fn new(den: Pos, pace: Millis, seed: u64) -> Self {
        Self {
            walker: Walker::new(den, pace, 0),
            mode: Mode::Normal,
            sentence: None,
            last_choice: None,
            chaser: Chaser::new(den, seed),
            watch: Watch::default(),
        }
    }

    /// The cells that he is repeating. Empty unless he is in vigilance.
    pub fn cycle(&self) -> &[Pos] {
        self.watch.cycle()
    }

    /// Forgets his moves, when he is put somewhere else.
    pub(super) fn forget(&mut self) {
        self.chaser.forget();
        self.watch = Watch::default();
        self.last_choice = None;
    }
}
