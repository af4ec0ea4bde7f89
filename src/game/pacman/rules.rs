//! The four sets of rules, as data. The arcade's figures are from Jamey Pittman's Pac-Man Dossier.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Aims, PacMap};
use crate::chase::RuleName;
use crate::game::Millis;
use crate::text::{Message, list, msg};

/// Thousandths of a cell a second.
pub type Speed = u32;

/// Counts of dots are given for a maze of this many, and scaled to the one in play.
pub const USUAL_DOTS: u32 = 244;
const MS_FRUIT: [u32; 7] = [100, 200, 500, 700, 1_000, 2_000, 5_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Title {
    Pacman,
    MsPacman,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    #[default]
    Arcade,
    Article,
    #[serde(rename = "2010")]
    #[strum(serialize = "2010")]
    Of2010,
}

#[derive(Debug)]
pub struct Rules {
    pub title: Title,
    pub source: Source,
    pub chaser: RuleName,
    pub aims: Aims,
    /// In scatter: a loop in his corner, or else a point beyond it.
    pub scatters_in_loops: bool,
    /// Whether Blinky and Pinky draw a new corner at each junction.
    pub draws_corners: bool,
    /// When frightened: he flees, or else turns at random.
    pub flees: bool,
    /// Whether he turns back when scatter and chase swap, or a power pill is eaten.
    pub reverses: bool,
    pub avoids_others: bool,
    pub fruit_wanders: bool,
    pub lives: u32,
    /// If a life comes with every 10,000 points, and not only the first: the most that he can hold.
    pub most_lives: Option<u32>,
    pub last_level: u32,
    level: fn(u32) -> Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Which of the game's mazes it is played on.
    pub maze: usize,
    pub player: Speed,
    pub player_in_fright: Speed,
    pub eating: Eating,
    pub ghost: Speed,
    pub ghost_frightened: Speed,
    pub ghost_in_tunnel: Option<Speed>,
    pub blinky: Haste,
    /// Seconds of scatter and of chase, by turns. After them it is chase, unless they repeat.
    pub timetable: &'static [u32],
    pub timetable_repeats: bool,
    pub fright: Millis,
    pub release: Release,
    /// The fruit is worth any one of these.
    pub fruit: &'static [u32],
    /// In thousandths, every 10 seconds. Without it, fruit comes by the dots eaten.
    pub fruit_chance: Option<u32>,
}

impl Level {
    pub(super) fn map<'a>(&self, maps: &'a [PacMap]) -> &'a PacMap {
        &maps[self.maze % maps.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eating {
    /// A sixtieth of a second for a dot, and three for a power pill.
    Stops,
    /// By a tenth.
    Slows,
}

/// How Blinky speeds up as the dots go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haste {
    /// Five points with this many left, when he also ignores scatter, and five more with half.
    WithFew(u32),
    /// From this speed to a fifth more, but never over 1.01 of the player's.
    Gradual(Speed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// Only the next to leave counts dots. These are Inky's and Clyde's, and Pinky needs none.
    InTurn {
        dots: [u32; 2],
        patience: Millis,
    },
    /// The same, all counted from the level's start. Only the first edition has it.
    AllAtOnce([u32; 2]),
    Every(Millis),
}

/// The dots from the start of a new life until Pinky, Inky and Clyde leave.
pub(super) const DOTS_AFTER_A_CATCH: [u32; 3] = [7, 17, 32];

impl Release {
    /// How long until the next ghost comes out, if no dot is eaten.
    pub(super) fn wait(self) -> Millis {
        match self {
            Self::InTurn { patience, .. } => patience,
            Self::AllAtOnce(_) => 4_000,
            Self::Every(gap) => gap,
        }
    }

    fn in_turn(inky: u32, level: u32) -> Self {
        let patience = if level < 5 { 4_000 } else { 3_000 };
        Self::InTurn { dots: [inky, entry(&[60, 50, 0], level)[0]], patience }
    }
}

pub static PACMAN_ARCADE: Rules = PACMAN;

const PACMAN: Rules = Rules {
    title: Title::Pacman,
    source: Source::Arcade,
    chaser: RuleName::Arcade,
    aims: Aims { pinky_ahead: 4, overflows: true, inky_looks_from_blinky: true, clyde_dares: 64 },
    scatters_in_loops: false,
    draws_corners: false,
    flees: false,
    reverses: true,
    avoids_others: false,
    fruit_wanders: false,
    lives: 3,
    most_lives: None,
    last_level: 21,
    level: arcade,
};

pub static PACMAN_ARTICLE: Rules = Rules {
    source: Source::Article,
    chaser: RuleName::AStar,
    aims: Aims { pinky_ahead: 1, overflows: false, inky_looks_from_blinky: false, clyde_dares: 65 },
    scatters_in_loops: true,
    flees: true,
    reverses: false,
    level: article,
    ..PACMAN
};

pub static MS_ARCADE: Rules = Rules {
    title: Title::MsPacman,
    draws_corners: true,
    fruit_wanders: true,
    level: ms_arcade,
    ..PACMAN
};

pub static MS_2010: Rules = Rules {
    title: Title::MsPacman,
    source: Source::Of2010,
    avoids_others: true,
    fruit_wanders: true,
    lives: 6,
    most_lives: Some(7),
    last_level: 8,
    level: of_2010,
    ..PACMAN
};

pub static ALL_RULES: [&Rules; 4] = [&PACMAN_ARCADE, &PACMAN_ARTICLE, &MS_ARCADE, &MS_2010];

/// Of the arcade's full speed, 9.47 cells a second.
pub const fn percent(points: u32) -> Speed {
    9_470 * points / 100
}

/// A table's entry for a level. Its last stands for all later ones.
fn entry(table: &'static [u32], level: u32) -> &'static [u32] {
    &table[(level as usize).min(table.len()) - 1..][..1]
}

fn arcade(level: u32) -> Level {
    const FRIGHT_SECONDS: [u32; 19] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
    const FEW_DOTS: [u32; 19] =
        [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
    const FRUIT: [u32; 13] =
        [100, 300, 500, 500, 700, 700, 1_000, 1_000, 2_000, 2_000, 3_000, 3_000, 5_000];
    let (speeds, timetable): (_, &[u32]) = match level {
        1 => ([80, 90, 75, 50, 40], &[7, 20, 7, 20, 5, 20, 5]),
        2..=4 => ([90, 95, 85, 55, 45], &[7, 20, 7, 20, 5]),
        5..=20 => ([100, 100, 95, 60, 50], &[5, 20, 5, 20, 5]),
        _ => ([90, 90, 95, 60, 50], &[5, 20, 5, 20, 5]),
    };
    let [player, player_in_fright, ghost, ghost_frightened, in_tunnel] = speeds.map(percent);
    Level {
        maze: 0,
        player,
        player_in_fright,
        eating: Eating::Stops,
        ghost,
        ghost_frightened,
        ghost_in_tunnel: Some(in_tunnel),
        blinky: Haste::WithFew(entry(&FEW_DOTS, level)[0]),
        timetable,
        timetable_repeats: false,
        fright: entry(&FRIGHT_SECONDS, level)[0] * 1000,
        release: Release::in_turn(entry(&[30, 0], level)[0], level),
        fruit: entry(&FRUIT, level),
        fruit_chance: None,
    }
}

fn article(level: u32) -> Level {
    Level { release: Release::in_turn(30, level), ..arcade(level) }
}

fn ms_arcade(level: u32) -> Level {
    let pacman = arcade(level);
    Level {
        maze: match level {
            ..=2 => 0,
            3..=5 => 1,
            _ => 2 + (level as usize - 6) / 4 % 2,
        },
        ghost_in_tunnel: pacman.ghost_in_tunnel.filter(|_| level <= 3),
        timetable: &pacman.timetable[..1],
        fruit: if level <= 7 { entry(&MS_FRUIT, level) } else { &MS_FRUIT },
        ..pacman
    }
}

fn of_2010(level: u32) -> Level {
    // From the first level's figure to the eighth's, evenly.
    let between = |first: u32, last: u32| (first * (8 - level) + last * (level - 1)) / 7;
    let player = between(7_110, 9_950);
    Level {
        maze: (level as usize - 1) / 2,
        player,
        player_in_fright: player * 11 / 10,
        eating: Eating::Slows,
        ghost: 5_690,
        ghost_frightened: 2_840,
        ghost_in_tunnel: Some(2_840),
        blinky: Haste::Gradual(between(5_690, 7_400)),
        timetable: &[7, 20],
        timetable_repeats: true,
        fright: between(6_000, 2_000),
        release: Release::Every(between(3_000, 250)),
        fruit_chance: Some(between(500, 750)),
        ..ms_arcade(level)
    }
}

impl Rules {
    /// The error says which rules that game has.
    pub fn named(title: Title, source: Option<Source>) -> Result<&'static Self, Message> {
        let own = || ALL_RULES.into_iter().filter(|rules| rules.title == title);
        own().find(|rules| Some(rules.source) == source).ok_or_else(|| {
            msg!(
                "pacman-no-such-rules",
                game = title.to_string(),
                rules = list(own().map(|rules| rules.source))
            )
        })
    }

    /// From 1.
    pub fn level(&self, number: u32) -> Level {
        (self.level)(number)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.title, self.source) == (other.title, other.source)
    }
}

impl Eq for Rules {}
