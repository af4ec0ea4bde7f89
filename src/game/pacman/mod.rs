//! Pac-Man and Ms. Pac-Man: one game, under four sets of rules.

mod choice;
mod edition;
mod foresight;
mod fruit;
mod ghost;
mod map;
mod plan;
mod play;
mod replay;
mod rules;
mod streets;
mod tableau;
mod target;
mod timetable;

pub use choice::{Act, Choice, Mind, Situation};
pub use edition::Edition;
pub(crate) use foresight::Stay;
pub(crate) use fruit::Fruit;
pub use ghost::{Ghost, Mode};
pub use map::PacMap;
pub(crate) use plan::{Plan, Reach};
pub(crate) use replay::Playing;
pub use replay::Replay;
pub(crate) use rules::Level;
pub use rules::{
    ALL_RULES, MS_2010, MS_ARCADE, PACMAN_ARCADE, PACMAN_ARTICLE, Rules, Source, Title,
};
pub(crate) use streets::is_junction;
pub use streets::{Streets, exits};
pub use tableau::Tableau;
pub(crate) use target::{Aim, Aims, Reason};
pub use target::{Outlook, Personality};
pub use timetable::Period;
pub(crate) use timetable::Timetable;

use std::ops::Range;
use std::sync::Arc;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Millis, Playable, Session, Walker};
use crate::maze::{Dir, Maze, Pos, builtin};
use crate::text::Message;

pub const DOT_POINTS: u32 = 10;
pub const PILL_POINTS: u32 = 50;
pub const FIRST_GHOST_POINTS: u32 = 200;
pub const POINTS_FOR_A_LIFE: u32 = 10_000;
/// How long all stand still after a catch or a level, and again before they set off.
pub const BREATHER: Millis = 1_500;

type Dice = rand::rngs::Xoshiro256PlusPlus;
type Events = Vec<(Millis, Event)>;

/// These are stored in replays, so their names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Input {
    /// The turn is made as soon as it is possible.
    Steer(Dir),
    Minds([Mind; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Period(Period),
    GhostEaten { ghost: usize, points: u32 },
    GhostHome(usize),
    FruitEaten(u32),
    LifeLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready { until: Millis },
    Playing,
    Caught { until: Millis, by: usize },
    Cleared { until: Millis },
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pacman {
    pub rules: &'static Rules,
    pub edition: Edition,
    pub seed: u64,
    pub maps: Arc<[PacMap]>,
    pub minds: [Mind; 4],
    /// From 1.
    pub level_number: u32,
    pub level: Level,
    pub phase: Phase,
    pub player: Walker,
    /// The direction last asked for.
    pub wish: Dir,
    pub ghosts: [Ghost; 4],
    pub fruit: Option<Fruit>,
    pub timetable: Timetable,
    pub score: u32,
    /// With the one in play.
    pub lives: u32,
    pub lives_lost: u32,
    pub dots_left: u32,
    /// Whether the player's last move ate something.
    pub just_ate: bool,
    /// When he last ate a dot or a power pill, or else set off.
    pub last_meal: Millis,
    /// The last ghost or fruit eaten: when, where, and for how much.
    pub prize: Option<(Millis, Pos, u32)>,
    /// The cells that the ghosts have examined, and in how many moves.
    pub work: u64,
    pub ghost_moves: u64,
    pub vigilance_episodes: u32,
    pub next_ghost_points: u32,
    has_food: Vec<bool>,
    /// Whether a life has been lost on this level.
    was_caught: bool,
    /// The dots that had been eaten when the next ghost to leave began to count.
    counted_from: u32,
    release_at: Millis,
    fruit_chance_at: Millis,
    period: Period,
    dice: Dice,
}

/// The mazes of a game that begins on this one. Only Ms. Pac-Man's own first leads to others.
pub fn maps_from(maze: &Arc<Maze>, title: Title) -> Result<Arc<[PacMap]>, Message> {
    let later = match title.mazes() {
        [first, later @ ..] if first.maze() == **maze => later,
        _ => &[],
    };
    [maze.clone()]
        .into_iter()
        .chain(later.iter().map(|builtin| builtin.maze().into()))
        .map(PacMap::new)
        .collect()
}

impl Title {
    pub fn mazes(self) -> &'static [builtin::Builtin] {
        match self {
            Self::Pacman => &builtin::FOR_PACMAN[..1],
            Self::MsPacman => &builtin::FOR_PACMAN[1..],
        }
    }
}

fn micros_a_cell(speed: rules::Speed) -> u32 {
    1_000_000_000 / speed
}

impl Pacman {
    pub fn new(rules: &'static Rules, maps: Arc<[PacMap]>, seed: u64) -> Self {
        Self::on_level(1, rules, maps, seed)
    }

    pub fn on_level(number: u32, rules: &'static Rules, maps: Arc<[PacMap]>, seed: u64) -> Self {
        let (level, anywhere) = (rules.level(number), Pos::default());
        let mut game = Self {
            rules,
            edition: Edition::LATEST,
            seed,
            maps,
            minds: rules.minds(),
            level_number: number,
            level,
            phase: Phase::Playing,
            player: Walker::new(anywhere, 1, 0),
            wish: Dir::Left,
            ghosts: [0, 1, 2, 3].map(|index| Ghost::new(index, anywhere, 0)),
            fruit: None,
            timetable: Timetable::new(&level, 0),
            score: 0,
            lives: rules.lives,
            lives_lost: 0,
            dots_left: 0,
            just_ate: false,
            last_meal: 0,
            prize: None,
            work: 0,
            ghost_moves: 0,
            vigilance_episodes: 0,
            has_food: Vec::new(),
            next_ghost_points: FIRST_GHOST_POINTS,
            was_caught: false,
            counted_from: 0,
            release_at: 0,
            fruit_chance_at: 0,
            period: Period::Scatter,
            dice: Dice::seed_from_u64(seed),
        };
        game.lay_level(number);
        game.take_places(0);
        game
    }

    /// For a game that has not begun.
    pub(crate) fn in_edition(mut self, edition: Edition) -> Self {
        self.edition = edition;
        self.lay_level(self.level_number);
        self.take_places(0);
        self
    }

    pub fn map(&self) -> &PacMap {
        self.level.map(&self.maps)
    }

    pub fn dots_eaten(&self) -> u32 {
        self.map().dots - self.dots_left
    }
}

impl Playable for Pacman {
    fn maze(&self) -> &Maze {
        self.map().maze()
    }

    fn player(&self) -> Pos {
        self.player.cell
    }

    fn heading(&self) -> Dir {
        self.wish
    }

    fn steer(dir: Dir) -> Input {
        Input::Steer(dir)
    }

    fn player_next_turn(&self) -> Millis {
        match self.phase {
            Phase::Caught { until, .. } | Phase::Cleared { until } => until + BREATHER + 1,
            _ => self.player.next_turn,
        }
    }

    fn is_key(input: &Input) -> bool {
        matches!(input, Input::Steer(_))
    }

    /// Once he is caught, or the level is clear, a turn is the return to the start.
    fn turn_end(&self) -> Millis {
        match self.phase {
            Phase::Caught { until, .. } | Phase::Cleared { until } => until,
            _ => self.player_next_turn() + self.player_move_takes(None) / 1000 - 1,
        }
    }

    fn has_food(&self, cell: Pos) -> bool {
        self.has_food[self.maze().index(cell)]
    }

    fn threats(&self) -> Vec<Pos> {
        let dangerous =
            self.ghosts.iter().filter(|ghost| ghost.is_in_street() && !ghost.is_frightened);
        dangerous.map(|ghost| ghost.walker.cell).collect()
    }
}

impl Session<Pacman> {
    /// They are an input, so that a replay holds them.
    pub(crate) fn with_minds(game: Pacman, minds: [Mind; 4]) -> Self {
        let mut session = Self::new(game);
        if minds != session.game().minds {
            session.input(Input::Minds(minds));
        }
        session
    }

    /// The periods of the whole recording, each with the time that it lasted.
    pub fn periods(&self) -> Vec<(Range<Millis>, Period)> {
        self.spans(Period::Scatter, |event| match *event {
            Event::Period(period) => Some(period),
            _ => None,
        })
    }
}
