//! Next step ("paso siguiente"): shrink the longer of Dx and Dy.
//!
//! It plans nothing and remembers nothing. Look for the word "vigilance"
//! below: it is not there. Each `log.note` tells the window what happened.

use super::Axis::{Horizontal, Vertical};
use super::Event::*;
use super::{Bar, Chaser, Decide, Log, Move, NextStep, Sight};
use crate::maze::Dir::{self, Down, Left, Right, Up};
use crate::trace::Stop;

impl NextStep {
    /// First, the way that he would go if there were no walls.
    pub(crate) fn wish(
        &self,
        thief: &mut Chaser,
        sight: &Sight,
        log: &mut Log,
    ) -> Result<Dir, Stop> {
        let dx = thief.cell.x - sight.target.x;
        let dy = thief.cell.y - sight.target.y;
        log.note(Measure { dx, dy })?;

        let axis = if dx.abs() > dy.abs() {
            Horizontal
        } else if dy.abs() > dx.abs() {
            Vertical
        } else {
            self.break_tie(thief)
        };
        log.note(Compare { axis })?;

        let mut dir = self.as_printed(match axis {
            Horizontal if dx > 0 => Left,
            Horizontal => Right,
            Vertical if dy > 0 => Up,
            Vertical => Down,
        });
        log.note(Wish { dir })?;

        if self.flees {
            dir = dir.opposite();
            log.note(Flee { dir })?;
        }
        Ok(dir)
    }
}

/// Then the corrector. Four turns make a full circle, so it stops there.
fn correct(mut dir: Dir, thief: &Chaser, sight: &Sight, log: &mut Log) -> Result<Move, Stop> {
    for _ in 0..4 {
        if !sight.maze.is_blocked(thief.cell, dir) {
            return Ok(Move::Go(dir));
        }
        log.note(Turn { blocked: dir, by: Bar::Wall })?;
        dir = dir.clockwise();
    }
    Ok(Move::BoxedIn)
}

/// That is the whole rule.
impl Decide for NextStep {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        correct(self.wish(thief, sight, log)?, thief, sight, log)
    }
}
