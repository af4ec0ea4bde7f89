//! The rule of Pac-Man's ghosts: step to the neighbour that is nearest the
//! target in a straight line, and never go back unless that is the only way.
//!
//! It has no corrector, because it looks at every way before it chooses.

use super::Event::*;
use super::{Bar, Chaser, Decide, Log, Move, Recall, Sight};
use crate::maze::Dir::{Down, Left, Right, Up};
use crate::trace::Stop;

pub struct Arcade;

impl Decide for Arcade {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        let way_back = thief.way_back_to_avoid(sight.maze);
        let mut best = None;

        // A tie goes to the first in this order.
        for dir in [Up, Left, Down, Right] {
            let cell = sight.maze.neighbour(thief.cell, dir);
            if !sight.maze.is_floor(cell) {
                log.note(Skip { dir, by: Bar::Wall })?;
            } else if Some(dir) == way_back {
                log.note(Skip { dir, by: Bar::WayBack })?;
            } else {
                // Squares sort as distances do, so no root is needed.
                let (dx, dy) = (cell.x - sight.target.x, cell.y - sight.target.y);
                let squared = dx * dx + dy * dy;
                log.note(Weigh { dir, squared })?;
                if best.is_none_or(|(_, least)| squared < least) {
                    best = Some((dir, squared));
                }
            }
        }
        Ok(best.map_or(Move::BoxedIn, |(dir, _)| Move::Go(dir)))
    }

    fn recall(&self) -> Recall {
        Recall::LastMove
    }
}
