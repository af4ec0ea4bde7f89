//! H: a guess at the cost that is left.

use std::fmt;
use std::str::FromStr;

use super::Options;
use crate::graph::Table;

use crate::maze::{Cost, Pos, Problem};
use crate::script::{Given, Reply, Role, Script};
use crate::text::{Message, error_with_message, msg};
use crate::trace::Stop;

/// Only a script or a weight can guess so high, and a rank has no room for more.
const MOST_H: Cost = Cost::whole(10_000_000);

/// A way to measure to the goal, as if there were no wall and no mud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Distance {
    /// Columns plus rows. With diagonal moves it guesses too high.
    Manhattan,
    /// Diagonally as far as helps, and then straight.
    Octile,
    /// The straight line.
    Euclidean,
    /// The greater of columns and rows.
    Chebyshev,
    /// No guess at all.
    Zero,
    #[doc(hidden)]
    #[strum(to_string = "{0}")]
    Script(Script),
    /// One of a graph's own.
    #[doc(hidden)]
    #[strum(to_string = "{0}")]
    Table(Table),
    /// For sliding tiles: how many are not in their places.
    #[doc(hidden)]
    Misplaced,
    /// For a round: the true cost to the nearest bag, plus the cheapest tree that joins those left.
    #[doc(hidden)]
    SpanningTree,
    /// For a round: the true cost to the farthest bag.
    #[doc(hidden)]
    Farthest,
    /// For a round: how many bags are left.
    #[doc(hidden)]
    Count,
}

#[doc(hidden)]
impl Distance {
    pub const OF_TILES: [Self; 3] = [Self::Manhattan, Self::Misplaced, Self::Zero];
    pub const OF_A_ROUND: [Self; 4] = [Self::SpanningTree, Self::Farthest, Self::Count, Self::Zero];

    /// All that have a name of their own.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let of_puzzles = [Self::Misplaced, Self::SpanningTree, Self::Farthest, Self::Count];
        <Self as strum::VariantArray>::VARIANTS.iter().copied().chain(of_puzzles)
    }
}

/// The built-in ones for a maze.
impl strum::VariantArray for Distance {
    const VARIANTS: &[Self] =
        &[Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev, Self::Zero];
}

pub struct Guess {
    distance: Distance,
    weight: Weight,
    straight: Cost,
    diagonal: Cost,
    /// Most guesses are to one goal, and are a sum: so much for each cell of the shorter leg, and
    /// so much for each of the longer. That is quicker to work out.
    sum: Option<(Pos, [Cost; 2])>,
}

impl Guess {
    pub fn new(problem: &Problem, options: Options) -> Self {
        let [straight, diagonal] = options.lengths();
        let guess = Self {
            distance: options.distance(),
            weight: options.weight,
            straight,
            diagonal,
            sum: None,
        };
        let is_sum = !matches!(guess.distance, Distance::Euclidean | Distance::Script(_))
            && guess.weight == Weight::ONE
            && problem.goals.len() == 1
            && !problem.maze.wraps();
        let long = guess.across((1, 0));
        Self {
            sum: is_sum.then(|| (problem.target(), [guess.across((1, 1)) - long, long])),
            ..guess
        }
    }

    #[inline(never)]
    fn to_nearest(&self, problem: &Problem, cell: Pos) -> Result<Cost, Stop> {
        let mut nearest = None;
        for &goal in &problem.goals {
            let cost = match self.distance {
                Distance::Script(script) => match script
                    .call(
                        problem.maze,
                        &Given {
                            start: Some(problem.start),
                            ..Given::new(Role::Heuristic, cell, goal)
                        },
                    )
                    .map_err(Stop::Failed)?
                {
                    Reply::Guess(moves) => {
                        Cost::from_bits((moves * self.straight.to_bits() as f64) as u64)
                    }
                    _ => Cost::ZERO,
                },
                _ => self.across(problem.maze.span(cell, goal)),
            };
            nearest = Some(nearest.map_or(cost, |known: Cost| known.min(cost)));
        }
        let weighted =
            u128::from(nearest.unwrap_or(Cost::ZERO).to_bits()) * u128::from(self.weight.0) / 1000;
        Ok(Cost::from_bits(weighted.min(MOST_H.to_bits().into()) as u64))
    }

    #[inline(always)]
    fn across(&self, (columns, rows): (u32, u32)) -> Cost {
        let (short, long) = (columns.min(rows), columns.max(rows));
        match self.distance {
            Distance::Manhattan => self.straight.times(columns + rows),
            Distance::Octile => self.diagonal.times(short) + self.straight.times(long - short),
            Distance::Chebyshev => self.straight.times(long),

            Distance::Euclidean => {
                let cells = f64::from(columns * columns + rows * rows).sqrt();
                Cost::from_bits((cells * self.straight.to_bits() as f64) as u64)
            }
            _ => Cost::ZERO,
        }
    }

    /// The guess from `cell` to the nearest goal.
    #[inline(always)]
    pub fn estimate(&self, problem: &Problem, cell: Pos) -> Result<Cost, Stop> {
        let Some((goal, [short, long])) = self.sum else {
            return self.to_nearest(problem, cell);
        };
        let (columns, rows) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
        Ok(short.times(columns.min(rows)) + long.times(columns.max(rows)))
    }
}

/// What H is multiplied by, from 0 to 100 in thousandths. It parses from text such as `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u32);

impl Weight {
    /// H as it is.
    pub const ONE: Self = Self(1000);

    /// The nearest weight to a number, if it is in range.
    pub fn new(number: f64) -> Option<Self> {
        (0.0..=100.0).contains(&number).then(|| Self((number * 1000.0).round() as u32))
    }

    /// However high that makes it, H has a limit.
    #[inline(always)]
    pub(super) fn of(self, h: Cost) -> Cost {
        if self == Self::ONE {
            h
        } else {
            Cost::from_bits(h.to_bits().saturating_mul(self.0.into()) / 1000).min(MOST_H)
        }
    }

    /// The weight as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl FromStr for Weight {
    type Err = WeightError;

    fn from_str(text: &str) -> Result<Self, WeightError> {
        text.trim().replace(',', ".").parse().ok().and_then(Self::new).ok_or(WeightError)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

/// The text is not a number from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WeightError;

impl WeightError {
    /// The cause, for the user.
    pub fn message(&self) -> Message {
        msg!("bad-weight")
    }
}
error_with_message!(WeightError);
