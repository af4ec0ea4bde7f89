//! A student's own pilot.

use super::memory::Memory;
use super::{Pilot, Thinking};
use crate::game::Playable;
use crate::game::pacman::Pacman;
use crate::maze::Dir;
use crate::script::{Given, Reply, Role, Script};
use crate::trace::Stop;

pub struct Scripted {
    script: Script,
    memory: Memory<Vec<i32>>,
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

    fn thinking(&self, game: &Pacman) -> Option<Thinking> {
        Some(Thinking::Code(self.script, self.script.watch(game.maze(), &self.given(game))))
    }
}
