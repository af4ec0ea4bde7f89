//! The constraint lab. All that its author sets, a student may change, so it is in its controls.

use super::{CellType, Traits};
use crate::csp::RecordedSolve;
use crate::notebook::{Cell, Controls, Lab};
use crate::text::{Message, msg};

/// A link's own problem, which may be faulty, is laid over this one.
const FIRST_KEYS: &str = "picker = true\nproblem = \"queens 4\"";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constraints;

impl CellType for Constraints {
    const TRAITS: Traits =
        Traits { has_maze: false, has_steps: true, alone: Some(FIRST_KEYS), ..Traits::USUAL };

    fn template() -> Option<(Message, String)> {
        Some((msg!("lab-title"), FIRST_KEYS.to_owned()))
    }

    fn controls() -> Option<Controls> {
        Some(Controls::Lab(Lab::of("queens 4")))
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        let Some(Controls::Lab(lab)) = &cell.controls else { return Ok(()) };
        let problem = lab.puzzle()?.problem;
        let last_step = |options| RecordedSolve::new(problem.clone(), options).steps.last_step();
        let last = lab.searches().into_iter().map(last_step).max().unwrap_or(0);
        if cell.activity.step > last {
            return Err(msg!("check-step-too-late", last = last));
        }
        Ok(())
    }
}
