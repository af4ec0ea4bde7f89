//! What a player who knows the rules can work out, with no sight of the dice.

use rand::SeedableRng;

use super::{Dice, Input, Mode, Pacman, Phase, exits, micros_a_cell};
use crate::game::{Game, Millis};
use crate::maze::{Dir, Pos};
use crate::search::Workspace;
use crate::trace::Stop;

/// So many are enough for a second or two in an arcade's maze. An open room has no end of them.
const MOST_STAYS: usize = 120;

/// A time for which a ghost might be in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stay {
    pub ghost: usize,
    pub cell: Pos,
    pub from: Millis,
    pub until: Millis,
}

impl Pacman {
    /// The same game to look at, with all that is left to chance drawn afresh from `guess`.
    pub fn imagined(&self, guess: u64) -> Self {
        let mut game = Self { seed: guess, dice: Dice::seed_from_u64(guess), ..self.clone() };
        game.redraw_fruit_exit();
        for (index, ghost) in game.ghosts.iter_mut().enumerate() {
            // The watch and the last choice change nothing, and are slow to copy.
            (ghost.corner, ghost.watch, ghost.last_choice) = (index, Default::default(), None);
        }
        game
    }

    /// Plays one move of the player's, and all that happens before the next.
    pub fn play_move(&mut self, dir: Dir, workspace: &mut Workspace) -> Result<(), Stop> {
        self.input(Input::Steer(dir));
        let turn = self.player.next_turn;
        while let Some(now) = self.next_tick()
            && matches!(self.phase, Phase::Playing | Phase::Ready { .. })
            && (now <= turn || now < self.player.next_turn)
        {
            self.tick(now, workspace, &mut Vec::new())?;
        }
        Ok(())
    }

    /// Everywhere that the ghosts who are turning at random might be, up to a time.
    pub(crate) fn stays_left_to_chance(&self, horizon: Millis) -> Vec<Stay> {
        let is_left_to_chance = |&ghost: &usize| match self.mode(ghost) {
            Mode::Frightened => !self.rules.flees,
            Mode::Scatter => self.rules.draws_corners && ghost < 2,
            _ => false,
        };
        (0..self.ghosts.len())
            .filter(is_left_to_chance)
            .flat_map(|ghost| self.stays(ghost, horizon))
            .collect()
    }

    fn stays(&self, ghost: usize, horizon: Millis) -> Vec<Stay> {
        let (maze, own) = (self.map().maze(), self.ghosts[ghost].walker);
        let mut recovered = self.imagined(0);
        recovered.ghosts[ghost].is_frightened = false;
        let first = Stay { ghost, cell: own.cell, from: own.moved_at, until: own.next_turn };
        let (mut found, mut done) = (vec![(first, own.facing)], 0);
        while let Some(&(stay, facing)) = found.get(done).filter(|_| found.len() < MOST_STAYS) {
            let turns_back = done == 0 && self.ghosts[ghost].must_reverse;
            let is_dead_end = exits(maze, stay.cell).count() == 1;
            let game =
                if self.timetable.fright_until > Some(stay.until) { self } else { &recovered };
            for dir in exits(maze, stay.cell)
                .filter(|&dir| is_dead_end || (dir == facing.opposite()) == turns_back)
            {
                let cell = maze.neighbour(stay.cell, dir);
                let until = stay.until + micros_a_cell(game.ghost_speed(ghost, cell)) / 1000;
                found.extend(
                    (stay.until <= horizon)
                        .then_some((Stay { ghost, cell, from: stay.until, until }, dir)),
                );
            }
            done += 1;
        }
        found.into_iter().map(|(stay, _)| stay).collect()
    }
}
