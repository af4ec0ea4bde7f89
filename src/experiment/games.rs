//! A pilot's games on one seed after another, and the figures that the thesis gives for its own.

use std::ops::Range;

use crate::game::pacman::Pacman;
use crate::game::{Millis, Playable, Session};
use crate::pilot::thesis::Tuning;
use crate::pilot::{Pilot, Planner, fly_on};
use crate::script::waited_in;
use crate::text::Message;

/// From González López and Lobos Ulloa, 2012.
pub const THESIS_GAMES: usize = 40;
pub const THESIS_MEAN: u32 = 7_428;
pub const THESIS_BEST: u32 = 13_210;
/// The top five of the 2011 contest, as the thesis lists them.
pub const CONTEST: [u32; 5] = [36_280, 27_240, 20_300, 19_900, 13_700];

/// Far longer than any game that is getting anywhere.
pub const LONGEST_GAME: Millis = 7_200_000;
/// About one move, so that no frame waits for a whole game.
const SLICE: Millis = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seed: u64,
    pub score: u32,
    pub level: u32,
}

pub fn mean_score(games: &[Played]) -> Option<u32> {
    let total: u64 = games.iter().map(|game| u64::from(game.score)).sum();
    Some((total + games.len() as u64 / 2).checked_div(games.len() as u64)? as u32)
}

/// Each item is a slice of play, which gives a result if it ends a game.
pub struct Games {
    like: Pacman,
    planner: Planner,
    tuning: Tuning,
    limit: Millis,
    /// The first is in play.
    seeds: Range<u64>,
    flight: Option<(Box<dyn Pilot<Pacman>>, Session<Pacman>)>,
}

impl Games {
    /// With the rules, mazes and ghosts of `like`.
    pub fn new(like: &Pacman, planner: Planner, tuning: Tuning, seeds: usize) -> Self {
        Self {
            like: like.clone(),
            planner,
            tuning,
            limit: LONGEST_GAME,
            seeds: 0..seeds as u64,
            flight: None,
        }
    }

    pub(crate) fn lasting(self, limit: Millis) -> Self {
        Self { limit, ..self }
    }
}

impl Iterator for Games {
    type Item = Result<Option<Played>, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let seed = self.seeds.clone().next()?;
        let (pilot, session) = self.flight.get_or_insert_with(|| {
            let game = Pacman::new(self.like.rules, self.like.maps.clone(), seed);
            (self.planner.pilot(self.tuning), Session::with_minds(game, self.like.minds))
        });
        let until = (session.now() + SLICE).min(self.limit);
        if let (Err(stop), has_waited) = waited_in(|| fly_on(&mut **pilot, session, until)) {
            self.seeds = if has_waited { self.seeds.clone() } else { 0..0 };
            return Some(Err(stop.message()));
        }
        let game = session.game();
        let played = (game.is_over() || session.now() >= self.limit).then_some(Played {
            seed,
            score: game.score,
            level: game.level_number,
        });
        if played.is_some() {
            (self.flight, self.seeds.start) = (None, seed + 1);
        }
        Some(Ok(played))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.seeds.size_hint().0, None)
    }
}
