//! Where a ghost's present target is taking him, for showing.

use super::{Act, Choice, is_junction};
use crate::chase::{Decision, Rule, Sight, advance};
use crate::maze::{Maze, Pos, Problem};
use crate::search::{Workspace, search};
use crate::trace::Budget;

/// A rule that only compares is followed no farther than this.
const FARTHEST: usize = 60;

/// How far to follow such a rule. A* always shows its whole path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One move past it. In a game the target will have moved by then.
    Junction,
    Target,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// From his cell.
    pub route: Vec<Pos>,
    /// What he compares at the first junction.
    pub junction: Option<Decision>,
}

impl Choice {
    pub fn plan(&self, maze: &Maze, reach: Reach) -> Plan {
        let (own, workspace) = (self.situation.scene.own, &mut Workspace::default());
        let first_move = [own].into_iter().chain(self.went.map(|dir| maze.neighbour(own, dir)));
        let mut plan = Plan { route: first_move.collect(), junction: None };
        let (Act::Follow { rule, target }, None) = (self.act, self.avoided) else { return plan };
        if let Rule::AStar(options) = rule {
            let problem = Problem { maze, start: own, goals: vec![target] };
            plan.route = search(&problem, options, workspace, &mut Budget::SILENT.clone())
                .map(|found| found.path)
                .unwrap_or_default();
            return plan;
        }
        let mut chaser = self.situation.chaser.clone();
        plan.route.truncate(1);
        for _ in 0..FARTHEST {
            let (cell, before) = (chaser.cell, chaser.clone());
            let moved = advance(
                &rule,
                &mut chaser,
                &mut Sight { maze, target, workspace },
                &mut Budget::SILENT.clone(),
            );
            let is_new = moved.is_ok() && !plan.route.contains(&chaser.cell);
            plan.route.extend(is_new.then_some(chaser.cell));
            if plan.junction.is_none() && is_junction(maze, cell) {
                plan.junction = Decision::once(maze, &before, target, rule).ok();
            }
            if !is_new
                || chaser.cell == target
                || (plan.junction.is_some() && reach == Reach::Junction)
            {
                break;
            }
        }
        plan
    }
}
