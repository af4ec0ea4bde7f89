//! An experiment: something measured, over several seeds.

use std::sync::atomic::{AtomicU32, Ordering};

use super::{CHECKED_SEEDS, CellType, Traits};
use crate::experiment::{Experiment, Measure};
use crate::notebook::Cell;
use crate::notebook::fields::{Fault, Fields};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub measure: Measure,
    pub seeds: usize,
}

impl Default for Plan {
    fn default() -> Self {
        Self { measure: Measure::Rules, seeds: 20 }
    }
}

impl CellType for Plan {
    const TRAITS: Traits =
        Traits { keys: &["measure", "seeds"], uses_keyboard: false, alone: None, ..Traits::USUAL };

    fn template() -> Option<(Message, String)> {
        Some((
            msg!("add-experiment"),
            "picker = true\nmaze = \"pocket\"\nmeasure = \"rules\"".to_owned(),
        ))
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        let measure: Measure =
            fields.choice("measure")?.ok_or_else(|| fields.missing("measure"))?;
        let seeds = if measure.has_seeds() { fields.number("seeds", 1..=1000)? } else { None };
        Ok(Self { measure, seeds: seeds.unwrap_or(Self::default().seeds) })
    }

    fn needs_maze(&self) -> bool {
        self.measure.needs_maze()
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        // A clock that races cuts the timed trials short.
        static SECONDS: AtomicU32 = AtomicU32::new(0);
        let clock = || SECONDS.fetch_add(1, Ordering::Relaxed).into();
        let maze = cell.ground.as_ref().and_then(|ground| ground.setup.world.maze().cloned());
        let Experiment { table, trials } = Experiment::new(self.measure, maze, self.seeds, clock)?;
        trials.take(CHECKED_SEEDS * table.rows.len()).try_for_each(|trial| trial.map(drop))
    }
}
