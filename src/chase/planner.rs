//! The A* chaser: plan a whole path, and take only its first move.

use super::Event::Plan;
use super::{Chaser, Decide, Log, Move, Sight};
use crate::maze::Problem;
use crate::search::{Options, search};
use crate::trace::Stop;

impl Decide for Options {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        // The target may have moved, so the last plan is of no use.
        let problem = Problem { maze: sight.maze, start: thief.cell, goals: vec![sight.target] };
        let plan = search(&problem, self.on_foot(), sight.lists, log.budget())?;
        let (cost, expanded) = (plan.cost, plan.expanded);
        log.note(Plan { cost, expanded })?;

        let second = plan.path.get(1);
        let dir = second.and_then(|&to| sight.maze.direction(thief.cell, to));
        Ok(dir.map_or(Move::NoPath, Move::Go))
    }
}
