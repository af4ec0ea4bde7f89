//! In which order to try a variable's values. The last four orders look at
//! what each value would leave for the free variables, and pay for it in checks.

use super::{Event, Search, Value, Var};
use crate::trace::{Recorder, Stop};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ValueOrder {
    #[default]
    Min,
    Mid,
    Max,
    MinConflicts,
    MaxDomainSize,
    WeightedMaxDomainSize,
    PointDomainSize,
}

impl Search<'_> {
    /// A tie goes to the smaller value, except round the middle.
    pub(crate) fn values_to_try(
        &mut self,
        var: Var,
        log: &mut impl Recorder<Event>,
    ) -> Result<Vec<Value>, Stop> {
        let mut values: Vec<Value> = self.domain(var).collect();
        match self.options.values {
            ValueOrder::Min => {}
            ValueOrder::Max => values.reverse(),
            ValueOrder::Mid => values = from_the_middle(values),
            order => {
                let mut ranked = Vec::new();
                for value in values {
                    ranked.push((rank(order, &self.sizes_after(var, value, log)?), value));
                }
                ranked.sort();
                values = ranked.into_iter().map(|(_, value)| value).collect();
            }
        }
        Ok(values)
    }

    /// The size of each free variable's domain, were this value given and checked forward.
    fn sizes_after(
        &mut self,
        var: Var,
        value: Value,
        log: &mut impl Recorder<Event>,
    ) -> Result<Vec<i32>, Stop> {
        let before = self.domains.clone();
        self.values[var] = value;
        for (later, constraint) in self.with_one_left(self.constraints_on(var)) {
            for other in self.domain(later) {
                if !self.would_hold(constraint, later, other) {
                    self.remove(later, other);
                }
                log.note(Event::Weigh { constraint })?;
            }
        }
        let free = (0..before.len()).filter(|&later| self.is_free(later));
        let sizes = free.map(|later| self.size(later) as i32).collect();
        self.domains = before;
        Ok(sizes)
    }
}

/// Each time, the nearest value at or above the middle of those that are left.
fn from_the_middle(mut left: Vec<Value>) -> Vec<Value> {
    let mut order = Vec::new();
    while let (Some(&least), Some(&greatest)) = (left.first(), left.last()) {
        let middle = left.partition_point(|value| 2 * value < least + greatest);
        order.push(left.remove(middle));
    }
    order
}

/// The lowest goes first.
fn rank(order: ValueOrder, sizes: &[i32]) -> (i32, usize) {
    let smallest = sizes.iter().copied().min().unwrap_or(0);
    match order {
        // Remove the fewest values in all.
        ValueOrder::MinConflicts => (-sizes.iter().sum::<i32>(), 0),
        // Leave the smallest domain as large as can be,
        ValueOrder::MaxDomainSize => (-smallest, 0),
        // and then as few as can be of that size.
        ValueOrder::WeightedMaxDomainSize => {
            (-smallest, sizes.iter().filter(|&&size| size == smallest).count())
        }
        // A small domain costs points, and one of five or more costs none.
        ValueOrder::PointDomainSize => {
            let points = |&size: &i32| [16, 8, 4, 2, 1].get(size as usize).unwrap_or(&0);
            (sizes.iter().map(points).sum(), 0)
        }
        // These do not look ahead.
        ValueOrder::Min | ValueOrder::Mid | ValueOrder::Max => (0, 0),
    }
}
