//! Paso's reading of the arcade's rules has been corrected. What was played or marked under an
//! earlier edition must come out the same for ever, so each one stays.

use serde::{Deserialize, Serialize};

use super::rules::{Haste, Release, percent};
use super::{Level, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    /// Every ghost counts all the level's dots, even after a lost life, and waits 4 s at most.
    /// Blinky's "few dots" stop at 60, and never wait for Clyde. Level 21 is as fast as level 20.
    First,
    Second,
}

impl Edition {
    pub(crate) const LATEST: Self = Self::Second;

    pub(super) fn first() -> Self {
        Self::First
    }

    pub(super) fn is_first(&self) -> bool {
        *self == Self::First
    }

    pub(super) fn level(self, rules: &Rules, number: u32) -> Level {
        let level = rules.level(number);
        match (self, level.release, level.blinky) {
            (Self::First, Release::InTurn { dots, .. }, Haste::WithFew(few)) => Level {
                player: if number > 20 { percent(100) } else { level.player },
                blinky: Haste::WithFew(few.min(60)),
                release: Release::AllAtOnce(dots),
                ..level
            },
            _ => level,
        }
    }
}
