//! Next step's settings.

use super::{Axis, Chaser};
use crate::maze::Dir;
use crate::setting::{Described, Setting};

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

impl NextStep {
    pub(super) fn break_tie(&self, thief: &mut Chaser) -> Axis {
        match self.tie {
            Tie::Vertical => Axis::Vertical,
            Tie::Horizontal => Axis::Horizontal,
            Tie::Random if thief.toss_coin() => Axis::Vertical,
            Tie::Random => Axis::Horizontal,
        }
    }

    /// The article prints the rule three times, and two have a slip.
    pub(super) fn as_printed(&self, dir: Dir) -> Dir {
        match (self.reading, dir) {
            (Reading::Listing, Dir::Left | Dir::Right) => dir.opposite(),
            (Reading::Table, Dir::Up | Dir::Down) => dir.opposite(),
            _ => dir,
        }
    }
}

impl Described for NextStep {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::choice("reading", |own: &mut Self| &mut own.reading),
            Setting::choice("on-tie", |own: &mut Self| &mut own.tie),
            Setting::flag("flee", |own: &mut Self| &mut own.flees),
        ]
    }
}
