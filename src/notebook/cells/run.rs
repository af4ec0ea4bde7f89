//! Runs to step through: a search, a chaser, or two side by side.

use super::{CellType, Traits};
use crate::compare::{Comparison, FULL_BUDGET, Run};
use crate::notebook::Cell;
use crate::question::on_room;
use crate::script::Role;
use crate::setup::Mode;
use crate::text::{Message, msg};
use crate::trace::Stop;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pair;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chase;

const fn stepped(mode: Mode, runs: &'static [Role]) -> Traits {
    Traits { mode: Some(mode), has_steps: true, runs, ..Traits::USUAL }
}

impl CellType for Pair {
    const TRAITS: Traits = stepped(Mode::Think, &[Role::Chaser, Role::Heuristic]);

    fn template() -> Option<(Message, String)> {
        Some((msg!("page-side-by-side"), on_room("picker = true\n")))
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        check(cell)
    }
}

impl CellType for Search {
    const TRAITS: Traits = stepped(Mode::Search, &[Role::Heuristic]);

    fn template() -> Option<(Message, String)> {
        Some((msg!("rule-astar"), on_room("picker = true\n")))
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        check(cell)
    }
}

impl CellType for Chase {
    const TRAITS: Traits = stepped(Mode::Chase, &[Role::Chaser]);

    fn template() -> Option<(Message, String)> {
        Some((msg!("rule-next-step"), on_room("picker = true\n")))
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        check(cell)
    }
}

/// The run must end, and reach the step that the cell shows or asks about.
pub(super) fn check(cell: &Cell) -> Result<(), Message> {
    let setup = cell.authors_setup()?;
    let comparison = Comparison::new(setup, FULL_BUDGET)?;
    // On a puzzle, that a search runs out of room may be the very lesson.
    let is_meant = |run: &&Run| run.stop() == Some(&Stop::OverBudget) && setup.is_puzzle();
    if let Some(why) =
        comparison.sides.iter().filter(|run| !is_meant(run)).find_map(Run::why_stopped)
    {
        return Err(why);
    }
    let asked_at = cell.activity.question.as_ref().and_then(|question| question.ask.step());
    let last = comparison.steps.last_step();
    if cell.activity.step > last || asked_at.is_some_and(|step| step >= last) {
        return Err(msg!("check-step-too-late", last = last));
    }
    Ok(())
}
