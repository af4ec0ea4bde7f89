//! Agents that play a game in the player's place.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::game::city::{City, Input};
use crate::game::{Millis, Session};
use crate::maze::Dir;
use crate::trace::Stop;

pub trait Pilot {
    /// The key to press just before the player's next move, if any.
    fn steer(&mut self, city: &City) -> Result<Option<Dir>, Stop>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PilotName {
    Still,
    #[default]
    Random,
}

impl PilotName {
    pub fn pilot(self, seed: u64) -> Box<dyn Pilot> {
        match self {
            Self::Still => Box::new(Still),
            Self::Random => Box::new(Random(Xoshiro256PlusPlus::seed_from_u64(seed))),
        }
    }
}

/// Presses no key.
struct Still;

impl Pilot for Still {
    fn steer(&mut self, _: &City) -> Result<Option<Dir>, Stop> {
        Ok(None)
    }
}

/// Takes any free way, and turns back only in a dead end.
struct Random(Xoshiro256PlusPlus);

impl Pilot for Random {
    fn steer(&mut self, city: &City) -> Result<Option<Dir>, Stop> {
        let mut ways = Dir::ALL.to_vec();
        ways.retain(|&dir| !city.map.maze.is_blocked(city.paul.cell, dir));
        if ways.len() > 1 {
            ways.retain(|&dir| dir != city.flag.opposite());
        }
        Ok(ways.choose(&mut self.0).copied())
    }
}

/// Lets a pilot play until the game is over or the time is up.
pub fn fly(pilot: &mut dyn Pilot, city: City, limit: Millis) -> Result<Session<City>, Stop> {
    let mut session = Session::new(city);
    while !session.game().is_over() && session.now() < limit {
        let turn = session.game().paul_next_turn();
        session.seek((turn - 1).min(limit))?;
        if let Some(dir) = pilot.steer(session.game())? {
            session.input(Input::Steer(dir));
        }
        session.seek(turn.min(limit))?;
    }
    Ok(session)
}
