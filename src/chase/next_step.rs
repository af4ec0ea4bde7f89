//! Next step ("paso siguiente"): shrink the longer of Dx and Dy.
//!
//! It plans nothing and remembers nothing. Look for the word "vigilance"
//! below: it is not there. Each `log.note` tells the window what happened.

use super::Event::*;
use super::{Axis, Bar, Chaser, Decide, Log, Move, NextStep, Reading, Sight, Tie};
use crate::maze::Dir::{self, Down, Left, Right, Up};
use crate::trace::Stop;

impl Decide for NextStep {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        let mut dir = self.wish(thief, sight, log)?;

        // The corrector. Four turns make a full circle, so it stops there.
        for _ in 0..4 {
            if !sight.maze.is_blocked(thief.cell, dir) {
                return Ok(Move::Go(dir));
            }
            log.note(Turn { blocked: dir, by: Bar::Wall })?;
            dir = dir.clockwise();
        }
        Ok(Move::BoxedIn)
    }
}

impl NextStep {
    /// The way that he would go if there were no walls.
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
            Axis::Horizontal
        } else if dy.abs() > dx.abs() {
            Axis::Vertical
        } else {
            self.break_tie(thief)
        };
        log.note(Compare { axis })?;

        let mut dir = match axis {
            Axis::Horizontal if dx > 0 => Left,
            Axis::Horizontal => Right,
            Axis::Vertical if dy > 0 => Up,
            Axis::Vertical => Down,
        };
        dir = self.as_printed(dir);
        log.note(Wish { dir })?;

        if self.flees {
            dir = dir.opposite();
            log.note(Flee { dir })?;
        }
        Ok(dir)
    }

    fn break_tie(&self, thief: &mut Chaser) -> Axis {
        match self.tie {
            Tie::Vertical => Axis::Vertical,
            Tie::Horizontal => Axis::Horizontal,
            Tie::Random if thief.toss_coin() => Axis::Vertical,
            Tie::Random => Axis::Horizontal,
        }
    }

    /// The article prints the rule three times, and two have a slip.
    fn as_printed(&self, dir: Dir) -> Dir {
        match (self.reading, dir) {
            (Reading::Listing, Left | Right) => dir.opposite(),
            (Reading::Table, Up | Down) => dir.opposite(),
            _ => dir,
        }
    }
}
