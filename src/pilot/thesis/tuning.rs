//! What a student may change in the thesis's pilot.

use std::fmt;
use std::str::FromStr;

use super::RULES;
use crate::maze::Dir;
use crate::setting::{Described, Setting};
use crate::text::{Message, list, msg};

/// The default is the pilot as the thesis describes her.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tuning {
    pub priority: Priority,
    pub off: SwitchedOff,
}

impl Described for Tuning {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::choice("priority", |own: &mut Self| &mut own.priority),
            Setting::typed("off", |own: &mut Self| &mut own.off).taking("RULES"),
        ]
    }
}

/// The thesis's three orders of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Priority {
    #[default]
    Clockwise,
    Anticlockwise,
    Special,
}

impl Priority {
    pub fn order(self, ahead: Dir) -> [Dir; 4] {
        let (clockwise, back) = (ahead.clockwise(), ahead.opposite());
        match self {
            Self::Clockwise => [ahead, clockwise, clockwise.opposite(), back],
            Self::Anticlockwise => [ahead, clockwise.opposite(), clockwise, back],
            Self::Special => [ahead, back, clockwise.opposite(), clockwise],
        }
    }
}

/// A flag for each of `RULES`. As text it is their numbers, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SwitchedOff(pub [bool; RULES.len()]);

impl fmt::Display for SwitchedOff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = list(
            RULES.iter().zip(self.0).filter(|(_, is_off)| *is_off).map(|(rule, _)| rule.numbers[0]),
        );
        f.write_str(if numbers.is_empty() { "none" } else { &numbers })
    }
}

impl FromStr for SwitchedOff {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut off = Self::default();
        for word in text.split([',', ';', ' ']).filter(|word| !["", "none"].contains(word)) {
            let place = RULES
                .iter()
                .position(|rule| word.parse().is_ok_and(|number| rule.numbers.contains(&number)));
            let known = || {
                list(std::collections::BTreeSet::from_iter(
                    RULES.iter().flat_map(|rule| rule.numbers),
                ))
            };
            off.0[place.ok_or_else(|| msg!("bad-choice", values = known()))?] = true;
        }
        Ok(off)
    }
}
