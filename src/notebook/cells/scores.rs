//! A pilot's scores over many games.

use super::{CHECKED_SEEDS, CellType, Traits};
use crate::experiment::THESIS_GAMES;
use crate::game::Millis;
use crate::game::pacman::MS_2010;
use crate::keys::{Fault, Fields};
use crate::notebook::{Cell, Cockpit, Controls};
use crate::pilot::Planner;
use crate::script::Role;
use crate::text::{Message, msg};

const CHECKED_GAME: Millis = 3_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    pub games: usize,
}

impl Default for Scores {
    fn default() -> Self {
        Self { games: THESIS_GAMES }
    }
}

impl CellType for Scores {
    const TRAITS: Traits = Traits {
        keys: &["seeds"],
        has_maze: false,
        uses_keyboard: false,
        runs: &[Role::Pilot],
        ..Traits::USUAL
    };

    fn template() -> Option<(Message, String)> {
        Some((msg!("add-scores"), format!("seeds = {THESIS_GAMES}")))
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { games: fields.number("seeds", 1..=200)?.unwrap_or(THESIS_GAMES) })
    }

    fn controls() -> Option<Controls> {
        Some(Controls::Scores(Cockpit { pilot: Some(Planner::Thesis), ..(&MS_2010).into() }))
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        let Some(Controls::Scores(cockpit)) = &cell.controls else { return Ok(()) };
        cockpit.games(CHECKED_SEEDS)?.lasting(CHECKED_GAME).try_for_each(|game| game.map(drop))
    }
}
