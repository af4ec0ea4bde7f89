//! The work that constraint searches do on N queens, as N grows.

use super::{Experiment, Sample};
use crate::csp::puzzle::Puzzle;
use crate::csp::{Options, solve};
use crate::explain::method_name;
use crate::text::{Message, msg};
use crate::trace::Budget;

const SIZES: [u32; 7] = [4, 5, 6, 7, 8, 9, 10];
/// A search that needs more lines than this gets no point.
pub const QUEENS_BUDGET: usize = 2_000_000;

impl Experiment {
    pub fn queens(searches: Vec<Options>) -> Self {
        let name = |(place, options): (usize, &Options)| -> Message {
            let is_again = searches[..place].iter().any(|earlier| earlier.method == options.method);
            if is_again {
                msg!("lab-on-the-right", name = method_name(options.method))
            } else {
                method_name(options.method)
            }
        };
        let (names, each): (Vec<_>, _) =
            (searches.iter().enumerate().map(name).collect(), searches.len());
        let mut table = Self::along(
            msg!("axis-queens"),
            &SIZES,
            vec![msg!("axis-assignments"), msg!("axis-checks")],
            &names,
        );
        table.logarithmic = 0..2 * each;
        let trials = (0..SIZES.len() * each).map(move |count| {
            let (row, search) = (count / each, count % each);
            let problem = Puzzle::read(&format!("queens {}", SIZES[row]), false)?.problem;
            let outcome = solve(&problem, searches[search], &mut Budget(QUEENS_BUDGET));
            let counts = [(search, outcome.assignments), (each + search, outcome.checks)];
            let samples = counts.map(|(column, count)| Sample {
                row,
                column,
                amount: count as f64,
                weight: 1.0,
            });
            Ok(if outcome.stop.is_none() { samples.into() } else { Vec::new() })
        });
        Self { table, trials: Box::new(trials) }
    }
}
