//! An experiment: something measured, over several seeds.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{CHECKED_SEEDS, CellType, Traits};
use crate::experiment::{Contender, Experiment, Measure};
use crate::keys::{Fault, Fields};
use crate::maze::Maze;
use crate::notebook::Cell;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub measure: Measure,
    pub seeds: usize,
    /// Those that `depth` compares.
    pub searches: Vec<Contender>,
}

impl Default for Plan {
    fn default() -> Self {
        Self { measure: Measure::Rules, seeds: 20, searches: Contender::USUAL.into() }
    }
}

impl Plan {
    pub fn experiment(
        &self,
        maze: Option<Arc<Maze>>,
        clock: fn() -> f64,
    ) -> Result<Experiment, Message> {
        match self.measure {
            Measure::Depth => Ok(Experiment::depth(self.searches.clone(), self.seeds)),
            measure => Experiment::new(measure, maze, self.seeds, clock),
        }
    }
}

impl CellType for Plan {
    const TRAITS: Traits = Traits {
        keys: &["measure", "seeds", "searches"],
        uses_keyboard: false,
        alone: None,
        ..Traits::USUAL
    };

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
        let (usual, names) = (
            Self::default(),
            if measure == Measure::Depth { fields.texts("searches")? } else { None },
        );
        let searches = names.map_or(Ok(usual.searches), |names| Contender::read_all(&names));
        let searches = searches.map_err(|wanted| {
            fields.fault("searches", msg!("fault-value", key = "searches", wanted = wanted))
        })?;
        Ok(Self { measure, seeds: seeds.unwrap_or(usual.seeds), searches })
    }

    fn needs_maze(&self) -> bool {
        self.measure.needs_maze()
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        // A clock that races cuts the timed trials short.
        static SECONDS: AtomicU32 = AtomicU32::new(0);
        let clock = || SECONDS.fetch_add(1, Ordering::Relaxed).into();
        let maze = cell.ground.as_ref().and_then(|ground| ground.setup.world.maze().cloned());
        let Experiment { table, trials } = self.experiment(maze, clock)?;
        trials.take(CHECKED_SEEDS * table.rows.len()).try_for_each(|trial| trial.map(drop))
    }
}
