//! A student's own rule.

use super::{Chaser, Decide, Event, Log, Move, Recall, Sight};
use crate::maze::{Dir, Maze, Pos};
use crate::script::{Given, Reply, Role, Script};
use crate::trace::Stop;

impl Chaser {
    /// What a script is told of him.
    pub fn given(&self, target: Pos) -> Given {
        Given {
            last: self.last_move,
            memory: self.memory.clone(),
            ..Given::new(Role::Chaser, self.cell, target)
        }
    }
}

impl Decide for Script {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        // A corrector would turn for ever.
        if Dir::ALL.into_iter().all(|dir| sight.maze.is_blocked(thief.cell, dir)) {
            return Ok(Move::BoxedIn);
        }
        let given = thief.given(sight.target);
        let reply = if log.keeps_notes() {
            let watched = self.watch(sight.maze, &given);
            watched
                .lines
                .iter()
                .try_for_each(|seen| log.note(Event::Line { number: seen.line }))?;
            watched.result
        } else {
            self.call(sight.maze, &given)
        };
        let Reply::Go(dir, memory) = reply.map_err(Stop::Failed)? else { return Ok(Move::BoxedIn) };
        thief.memory = memory;
        Ok(Move::Go(dir))
    }

    fn recall(&self) -> Recall {
        if self.reads("last") { Recall::LastMove } else { Recall::Nothing }
    }

    /// Enough to walk every cell in and out, twice.
    fn most_moves(&self, maze: &Maze) -> usize {
        4 * maze.area() + 50
    }
}
