//! The cost of a move or a path.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Serialize, Serializer};

use crate::text::Arg;

/// Fine enough that √2 is right to a hundredth over the longest straight path.
const UNIT: u64 = 1_000_000;

/// A cost, held in millionths so that ties are exact. One move on plain floor costs 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

impl Cost {
    /// No cost.
    pub const ZERO: Self = Self(0);

    /// The cost of so many moves on plain floor.
    pub const fn whole(moves: u32) -> Self {
        Self(moves as u64 * UNIT)
    }

    /// A diagonal move on plain floor, rounded up so that no straight line costs more.
    pub(crate) const DIAGONAL: Self = Self(1_414_214);

    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0 * u64::from(count))
    }

    /// The cost as a number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNIT as f64
    }

    /// To the nearest millionth, and not below zero.
    pub(crate) fn near(number: f64) -> Self {
        Self((number * UNIT as f64).round() as u64)
    }

    /// With all its decimals.
    pub(crate) fn in_full(self) -> String {
        format!("{self:.6}")
    }

    /// The integer inside, for tables that should start as untouched zeroed memory.
    pub(crate) fn to_bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// To two decimals, or to the precision given, and with no zero at the end.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{:.*}", f.precision().unwrap_or(2).max(1), self.to_f64());
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.is_multiple_of(UNIT) {
            true => (self.0 / UNIT).serialize(serializer),
            false => self.to_f64().serialize(serializer),
        }
    }
}

impl From<Cost> for Arg {
    fn from(cost: Cost) -> Self {
        Self::Text(cost.to_string())
    }
}
