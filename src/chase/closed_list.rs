//! Next step with a closed list: he never enters a cell twice, except to
//! back out of a dead end.
//!
//! This is depth-first search, done on foot. If there is a way to a target
//! that stands still, he finds it, but he walks every mistake, there and back.

use super::Event::*;
use super::{Bar, Chaser, Decide, Log, Move, NextStep, Recall, Sight};
use crate::trace::Stop;

pub struct ClosedList {
    pub next_step: NextStep,
}

impl Decide for ClosedList {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        let (maze, here) = (sight.maze, thief.cell);
        // A cell that led nowhere may be just the way, once the target has moved.
        thief.trail.restart_if_target_moved(maze, here, sight.target);

        let mut dir = self.next_step.wish(thief, sight, log)?;
        for _ in 0..4 {
            let cell = maze.neighbour(here, dir);
            if !maze.is_floor(cell) {
                log.note(Turn { blocked: dir, by: Bar::Wall })?;
            } else if thief.trail.has_visited(maze, cell) {
                log.note(Turn { blocked: dir, by: Bar::Visited })?;
            } else {
                thief.trail.go_on(maze, dir);
                return Ok(Move::Go(dir));
            }
            dir = dir.clockwise();
        }

        // At the trail's start there is no going back: he has tried it all.
        let Some(dir) = thief.trail.go_back(maze) else { return Ok(Move::NoPath) };
        log.note(Retreat { dir })?;
        Ok(Move::Go(dir))
    }

    fn recall(&self) -> Recall {
        Recall::WholeTrail
    }
}
