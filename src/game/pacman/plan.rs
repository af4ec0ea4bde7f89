//! Where a ghost's present target is taking him, for showing.

use super::{Act, Choice, is_junction};
use crate::chase::{Decision, Rule, Sight, advance};
use crate::maze::{Maze, Pos, Problem};
use crate::search::{Lists, search};
use crate::trace::Budget;

/// A rule that only compares is followed this far, in search of a junction.
const FARTHEST: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// From his cell: A*'s whole path, or else as far as one move past the next junction.
    pub route: Vec<Pos>,
    /// At that junction, each cell that he compares and its squared distance from the target.
    pub weighed: Vec<(Pos, i32)>,
}

impl Choice {
    pub fn plan(&self, maze: &Maze) -> Plan {
        let (own, lists) = (self.situation.scene.own, &mut Lists::default());
        let first_move = [own].into_iter().chain(self.went.map(|dir| maze.neighbour(own, dir)));
        let mut plan = Plan { route: first_move.collect(), weighed: Vec::new() };
        let (Act::Follow { rule, target }, None) = (self.act, self.avoided) else { return plan };
        if let Rule::AStar(options) = rule {
            let problem = Problem { maze, start: own, goals: vec![target] };
            plan.route = search(&problem, options, lists, &mut Budget::SILENT.clone())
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
                &mut Sight { maze, target, lists },
                &mut Budget::SILENT.clone(),
            );
            let is_new = moved.is_ok() && !plan.route.contains(&chaser.cell);
            plan.route.extend(is_new.then_some(chaser.cell));
            if is_junction(maze, cell) {
                let weighed =
                    Decision::once(maze, &before, target, rule).unwrap_or_default().weighed;
                plan.weighed = weighed
                    .into_iter()
                    .map(|(dir, squared)| (maze.neighbour(cell, dir), squared))
                    .collect();
            }
            if !is_new || is_junction(maze, cell) {
                break;
            }
        }
        plan
    }
}
