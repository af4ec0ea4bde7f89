//! Next step, repaired once: he never goes back, unless that is the only way.
//!
//! He remembers one thing, his last move. That ends the pacing between two
//! cells, but he can still walk round and round a longer loop.

use super::Event::*;
use super::{Bar, Chaser, Decide, Log, Move, NextStep, Recall, Sight};
use crate::trace::Stop;

pub struct NoReverse {
    pub next_step: NextStep,
}

impl Decide for NoReverse {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        let mut dir = self.next_step.wish(thief, sight, log)?;
        let way_back = thief.way_back_to_avoid(sight.maze);

        for _ in 0..4 {
            if sight.maze.is_blocked(thief.cell, dir) {
                log.note(Turn { blocked: dir, by: Bar::Wall })?;
            } else if Some(dir) == way_back {
                log.note(Turn { blocked: dir, by: Bar::WayBack })?;
            } else {
                return Ok(Move::Go(dir));
            }
            dir = dir.clockwise();
        }
        Ok(Move::BoxedIn)
    }

    fn recall(&self) -> Recall {
        Recall::LastMove
    }
}
