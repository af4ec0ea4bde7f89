//! The A* chaser: plan a whole path, and take only its first move.

use super::Event::Plan;
use super::{Chaser, Decide, Log, Move, Sight};
use crate::maze::Problem;
use crate::search::{Options, search};
use crate::trace::Stop;

pub struct Planner {
    pub options: Options,
}

impl Decide for Planner {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        // The target may have moved, so the last plan is of no use.
        let problem = Problem { maze: sight.maze, start: thief.cell, goals: vec![sight.target] };
        let plan = search(&problem, self.options.on_foot(), sight.workspace, log.budget())?;
        let (cost, expanded) = (plan.cost, plan.expanded);
        log.note(Plan { cost, expanded })?;

        // A path begins with the cell that he is on.
        let Some(&next) = plan.path.get(1) else { return Ok(Move::NoPath) };
        Ok(sight.maze.direction(thief.cell, next).map_or(Move::NoPath, Move::Go))
    }
}
