//! Which variable to try next. Only forward checking and MAC shrink domains, so for
//! the other searches an order that looks at domains is the same all the way through.

use rand::RngExt;

use super::{Search, Var};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum VariableOrder {
    #[default]
    Static,
    FirstFail,
    MostConstrained,
    ReduceFirst,
    RoundRobin,
    MaxRegret,
    SmallestValue,
    LargestValue,
    Random,
}

impl Search<'_> {
    pub(super) fn best_free_variable(&mut self) -> Option<Var> {
        let (first, second) = (self.options.variables, self.options.tie_break);
        let free: Vec<Var> = (0..self.values.len()).filter(|&var| self.is_free(var)).collect();
        free.into_iter().min_by_key(|&var| (self.rank(first, var), self.rank(second, var)))
    }

    /// The lowest goes first.
    fn rank(&mut self, order: VariableOrder, var: Var) -> i64 {
        let mut values = self.domain(var).map(i64::from);
        match order {
            VariableOrder::Static => var as i64,
            VariableOrder::FirstFail => self.size(var) as i64,
            VariableOrder::ReduceFirst => -(self.size(var) as i64),
            VariableOrder::MostConstrained => -(self.constraints_on(var).count() as i64),
            // The turn goes on round, and going back does not rewind it.
            VariableOrder::RoundRobin => {
                (Some(var) <= self.last_chosen) as i64 * self.values.len() as i64 + var as i64
            }
            // The regret is the gap between its two smallest values.
            VariableOrder::MaxRegret => {
                values.next().zip(values.next()).map_or(0, |(least, next)| least - next)
            }
            VariableOrder::SmallestValue => values.next().unwrap_or(0),
            VariableOrder::LargestValue => -values.last().unwrap_or(0),
            VariableOrder::Random => self.dice.random(),
        }
    }
}
