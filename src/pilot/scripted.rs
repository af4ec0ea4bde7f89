//! A student's own pilot.

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::{Pilot, Thinking, fly_on};
use crate::game::pacman::{Pacman, Replay};
use crate::game::{LOOK_AHEAD, Millis, Playable, Session};
use crate::maze::Dir;
use crate::script::{Errand, Given, Reply, Role, Script, wrapped};
use crate::trace::Stop;

#[derive(Clone, Serialize, Deserialize)]
pub struct Scripted {
    script: Script,
    memory: Memory<Vec<i32>>,
}

/// A pilot, a game as far as a time, and the time to fly on to.
#[derive(Serialize, Deserialize)]
pub struct Flying(Scripted, Replay, Millis, Millis);

impl Errand for Flying {
    const NAME: &str = "fly";

    fn run(self) {
        let Self(mut pilot, replay, now, until) = self;
        let _ = replay.relive(now).map(|mut session| fly_on(&mut pilot, &mut session, until));
    }
}

impl Scripted {
    pub fn new(script: Script) -> Self {
        Self { script, memory: Memory::default() }
    }

    pub fn given(&self, game: &Pacman) -> Given {
        let ghosts = game.ghosts.iter().filter(|ghost| ghost.is_in_street());
        Given {
            last: Some(game.player.facing),
            memory: self.memory.before(game.player_next_turn()),
            ghosts: ghosts.map(|ghost| (ghost.walker.cell, ghost.is_frightened)).collect(),
            food: game.maze().cells().filter(|&cell| game.has_food(cell)).collect(),
            ..Given::new(Role::Pilot, game.player(), game.player())
        }
    }
}

impl Pilot<Pacman> for Scripted {
    fn steer(&mut self, game: &Pacman) -> Result<Option<Dir>, Stop> {
        let given = self.given(game);
        let Reply::Go(dir, memory) = self.script.call(game.maze(), &given).map_err(Stop::Failed)?
        else {
            return Ok(None);
        };
        self.memory.keep(game.player_next_turn(), memory);
        Ok(Some(dir))
    }

    /// Each errand plays the game again from its start, so each goes further ahead.
    fn errand(&self, session: &Session<Pacman>, until: Millis) -> Option<String> {
        let until = until.saturating_add(LOOK_AHEAD + session.now() / 4);
        Some(wrapped(&Flying(self.clone(), Replay::of(session), session.now(), until)))
    }

    fn thinking(&self, game: &Pacman) -> Option<Thinking> {
        Some(Thinking::Code(self.script, self.script.watch(game.maze(), &self.given(game))))
    }
}
