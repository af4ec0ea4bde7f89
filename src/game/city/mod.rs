//! The city game: Paul collects money bags while two thieves chase him.

mod errand;
mod map;
mod play;
mod thief;

pub(crate) use errand::Chasing;
pub use map::{CityMap, MapError};
pub use thief::{Choice, Mode, Thief};

use std::ops::Range;
use std::sync::Arc;

use super::{Millis, Playable, Session, Walker};
use crate::chase::Rule;
use crate::maze::{Dir, Maze, Pos};

// The paces are the article's. It gives no prices, durations or lives, so those are ours.
pub const PAUL_PACE: Millis = 500;
pub const THIEF_PACES: [Millis; 2] = [500, 510];
pub const LIVES: u32 = 3;
pub const BAG_VALUE: u32 = 100;
pub const CHEST_VALUE: u32 = 500;
pub const ARREST_REWARD: u32 = 1_000;
pub const SPARE_LIFE_REWARD: u32 = 1_000;
/// The patrol car costs this share of the city's money, so that any maze buys up to three.
pub const PRICE_PERCENT: u32 = 30;
pub const PATROL_TIME: Millis = 12_000;
pub const JAIL_TIME: Millis = 10_000;
/// How long all stand still when Paul is caught, and again before they set off.
pub const BREATHER: Millis = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Sets Paul's direction flag.
    Steer(Dir),
    /// Gives each thief a rule. His moves by the old one do not count toward vigilance by the new.
    Rules([Rule; 2]),
    /// In these games they did count, and stored answers are marked on that.
    RulesOfFormat1([Rule; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A thief, by index, has changed mode.
    Mode {
        thief: usize,
        mode: Mode,
    },
    LifeLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// Paul has been caught, and all go back to their starts at `until`.
    Caught {
        until: Millis,
    },
    /// The last bag is taken. The game is won at `until`, once Paul is seen to reach it.
    Finishing {
        until: Millis,
    },
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    pub map: Arc<CityMap>,
    pub paul: Walker,
    /// Paul's direction flag.
    pub flag: Dir,
    pub thieves: [Thief; 2],
    pub rules: [Rule; 2],
    pub phase: Phase,
    pub lives: u32,
    pub score: u32,
    pub budget: u32,
    pub bags_left: usize,
    /// What Paul took with his last move.
    pub just_took: Option<u32>,
    pub patrol_until: Option<Millis>,
    pub vigilance_episodes: u32,
    taken: Vec<bool>,
}

impl City {
    pub fn new(map: Arc<CityMap>, rule: Rule, seed: u64) -> Self {
        // Each thief has a coin of his own, and no two games share one.
        let thief = |index: usize| {
            Thief::new(map.dens[index], THIEF_PACES[index], seed.wrapping_mul(2) + index as u64)
        };
        Self {
            paul: Walker::new(map.station, PAUL_PACE, 0),
            flag: Dir::Down,
            thieves: [thief(0), thief(1)],
            rules: [rule; 2],
            phase: Phase::Playing,
            lives: LIVES,
            score: 0,
            budget: 0,
            bags_left: map.bags,
            just_took: None,
            patrol_until: None,
            vigilance_episodes: 0,
            taken: vec![false; map.maze.area()],
            map,
        }
    }

    /// The episodes of vigilance, and the lives lost, since an earlier moment of the same game.
    /// One that was going on then counts, unless its thief had just been given another rule.
    pub(crate) fn tally_since(&self, earlier: &Self) -> (u32, u32) {
        let going_on = earlier.thieves.iter().filter(|thief| thief.watch.is_pacing()).count();
        let episodes = self.vigilance_episodes - earlier.vigilance_episodes + going_on as u32;
        (episodes, earlier.lives - self.lives)
    }

    /// The money still lying in a cell.
    pub fn money_at(&self, cell: Pos) -> Option<u32> {
        self.map.money_at(cell).filter(|_| !self.taken[self.map.maze.index(cell)])
    }
}

impl Playable for City {
    fn maze(&self) -> &Maze {
        &self.map.maze
    }

    fn player(&self) -> Pos {
        self.paul.cell
    }

    fn heading(&self) -> Dir {
        self.flag
    }

    fn steer(dir: Dir) -> Input {
        Input::Steer(dir)
    }

    fn is_key(input: &Input) -> bool {
        matches!(input, Input::Steer(_))
    }

    /// Once he is caught, a turn is the return to the start.
    fn turn_end(&self) -> Millis {
        match self.phase {
            Phase::Caught { until } => until,
            _ => self.player_next_turn() + PAUL_PACE - 1,
        }
    }

    fn last_breath(&self) -> Option<Millis> {
        if let Phase::Finishing { until } = self.phase { Some(until) } else { None }
    }

    fn has_food(&self, cell: Pos) -> bool {
        self.money_at(cell).is_some()
    }

    fn threats(&self) -> Vec<Pos> {
        let at_large = self
            .thieves
            .iter()
            .filter(|thief| matches!(thief.mode, Mode::Normal | Mode::Vigilance));
        at_large.map(|thief| thief.walker.cell).collect()
    }

    fn player_next_turn(&self) -> Millis {
        match self.phase {
            Phase::Caught { until } => until + BREATHER,
            Phase::Finishing { until } => until,
            _ => self.paul.next_turn,
        }
    }
}

impl Session<City> {
    /// A thief's modes through the whole recording, each with the time that it lasted.
    pub fn mode_spans(&self, index: usize) -> Vec<(Range<Millis>, Mode)> {
        self.spans(Mode::Normal, |event| match *event {
            Event::Mode { thief, mode } if thief == index => Some(mode),
            _ => None,
        })
    }
}
