//! Pilots that can play any of the games, as yardsticks.

use std::collections::VecDeque;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Pilot;
use crate::game::{Playable, Ways};
use crate::maze::Dir;
use crate::trace::Stop;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Simple {
    Still,
    #[default]
    Random,
    Careful,
}

impl Simple {
    pub fn pilot<G: Playable>(self, seed: u64) -> Box<dyn Pilot<G>> {
        let dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        match self {
            Self::Still => Box::new(Still),
            Self::Random => Box::new(Random(dice)),
            Self::Careful => Box::new(Careful(dice)),
        }
    }
}

/// Presses no key.
struct Still;

impl<G: Playable> Pilot<G> for Still {
    fn steer(&mut self, _: &G) -> Result<Option<Dir>, Stop> {
        Ok(None)
    }
}

/// Takes any free way, and turns back only in a dead end.
struct Random(Xoshiro256PlusPlus);

impl<G: Playable> Pilot<G> for Random {
    fn steer(&mut self, game: &G) -> Result<Option<Dir>, Stop> {
        let mut ways = Dir::ALL.to_vec();
        ways.retain(|&dir| !game.maze().is_blocked(game.player(), dir));
        if ways.len() > 1 {
            ways.retain(|&dir| dir != game.heading().opposite());
        }
        Ok(ways.choose(&mut self.0).copied())
    }
}

/// Goes for the nearest food that he can reach before any chaser, or else for the farthest such cell.
struct Careful(Xoshiro256PlusPlus);

impl<G: Playable> Pilot<G> for Careful {
    fn steer(&mut self, game: &G) -> Result<Option<Dir>, Stop> {
        let (maze, mut dirs) = (game.maze(), Dir::ALL);
        dirs.shuffle(&mut self.0);
        let (danger, mut seen, mut farthest) =
            (Ways::to(maze, &game.threats()), vec![false; maze.area()], None);
        let mut frontier: VecDeque<_> =
            dirs.map(|dir| (dir, maze.neighbour(game.player(), dir), 1)).into();
        seen[maze.index(game.player())] = true;
        while let Some((first, cell, moves)) = frontier.pop_front() {
            let is_new =
                maze.is_floor(cell) && !std::mem::replace(&mut seen[maze.index(cell)], true);
            if is_new && danger.length(maze, cell).is_none_or(|theirs| theirs > moves + 1) {
                if game.has_food(cell) {
                    return Ok(Some(first));
                }
                farthest = Some(first);
                frontier.extend(dirs.map(|dir| (first, maze.neighbour(cell, dir), moves + 1)));
            }
        }
        Ok(farthest)
    }
}
