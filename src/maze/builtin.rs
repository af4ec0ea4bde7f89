//! The mazes in `mazes/`, embedded in the program.

use super::Maze;
use crate::text::Message;

/// A maze that comes with Paso. Its title and caption are the messages `maze-NAME` and
/// `maze-NAME-shows`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin {
    pub name: &'static str,
    source: &'static str,
}

macro_rules! builtin {
    ($name:literal) => {
        Builtin { name: $name, source: include_str!(concat!("../../mazes/", $name, ".maze")) }
    };
}

/// Each shows one thing about the algorithms. The first is the one a student meets first.
pub const FOR_STUDY: &[Builtin] = &[
    builtin!("trap"),
    builtin!("field"),
    builtin!("wall"),
    builtin!("long-way"),
    builtin!("pocket"),
    builtin!("better-parent"),
    builtin!("detour"),
    builtin!("swamp"),
    builtin!("tunnel"),
    builtin!("island"),
    builtin!("boxed-in"),
];

/// It has few enough bags to collect them all.
pub const ROUND: Builtin = builtin!("round");

/// Made for the city game. The first is its default.
pub const CITIES: &[Builtin] = &[builtin!("barrio"), builtin!("market"), builtin!("city")];

/// Pac-Man's, and then Ms. Pac-Man's in the order in which she meets them.
pub const FOR_PACMAN: &[Builtin] = &[
    builtin!("plaza"),
    builtin!("orchard"),
    builtin!("harbour"),
    builtin!("mill"),
    builtin!("observatory"),
];

/// Those with a start and a goal, which [`ROUND`] does without.
pub fn all() -> impl Iterator<Item = Builtin> {
    FOR_STUDY.iter().chain(CITIES).chain(FOR_PACMAN).copied()
}

pub fn named(name: &str) -> Option<Builtin> {
    all().chain([ROUND]).find(|builtin| builtin.name == name)
}

impl Builtin {
    pub fn maze(self) -> Maze {
        Maze::read(self.source).expect("built-in mazes are well formed").maze
    }

    pub fn title(self) -> Message {
        Message::new(format!("maze-{}", self.name), Vec::new())
    }

    /// What the maze is there to show.
    pub fn caption(self) -> Message {
        Message::new(format!("maze-{}-shows", self.name), Vec::new())
    }
}
