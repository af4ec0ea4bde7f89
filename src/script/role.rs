//! What a script can be, what each kind is given, and what it must return.

use std::fmt;

use rhai::{Array, Dynamic, Map, Scope};

use crate::maze::{Dir, Maze, Pos};
use crate::text::{Message, excerpt, msg};

const MOST_GUESS: f64 = 1e6;
const FARTHEST_TARGET: i64 = 1_000;
const MOST_MEMORY: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Chaser,
    Heuristic,
    Target,
    Pilot,
}

/// All that one call can see, but for the maze. A role uses only some of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given {
    pub role: Role,
    pub own: Pos,
    /// The target, the goal or the player, and the way that the player faces.
    pub other: Pos,
    pub facing: Dir,
    pub last: Option<Dir>,
    pub memory: Vec<i32>,
    /// Each with whether he is frightened. A target is given only Blinky.
    pub ghosts: Vec<(Pos, bool)>,
    /// In reading order.
    pub food: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// With what is now in his memory.
    Go(Dir, Vec<i32>),
    Guess(f64),
    Aim(Pos),
}

pub(super) fn word(dir: Dir) -> &'static str {
    ["up", "right", "down", "left"][dir as usize]
}

pub(super) fn dir_named(name: &str) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| word(dir) == name)
}

/// A value as it would be written in a script.
pub(super) fn spelt(value: &Dynamic) -> String {
    format!("{value:?}")
}

impl Role {
    /// What it must return.
    pub fn wanted(self) -> Message {
        match self {
            Self::Chaser | Self::Pilot => msg!("script-wants-direction"),
            Self::Heuristic => msg!("script-wants-number"),
            Self::Target => msg!("script-wants-cell"),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(dir, _) => write!(f, "{:?}", word(*dir)),
            Self::Guess(number) => write!(f, "{}", (number * 1e3).round() / 1e3),
            Self::Aim(cell) => write!(f, "[{}, {}]", cell.x, cell.y),
        }
    }
}

impl Given {
    pub fn new(role: Role, own: Pos, other: Pos) -> Self {
        let (last, memory, ghosts, food) = Default::default();
        Self { role, own, other, facing: Dir::Right, last, memory, ghosts, food }
    }

    pub(super) fn scope(&self, (width, height): (i32, i32)) -> Scope<'static> {
        let mut scope = Scope::new();
        let mut place = |prefix: &str, cell: Pos| {
            scope
                .push(format!("{prefix}x"), i64::from(cell.x))
                .push(format!("{prefix}y"), i64::from(cell.y));
        };
        place("", self.own);
        match self.role {
            Role::Chaser => place("target_", self.other),
            Role::Heuristic => place("goal_", self.other),
            Role::Target => {
                place("player_", self.other);
                place("blinky_", self.ghosts.first().map_or(self.own, |ghost| ghost.0));
                scope.push("facing", word(self.facing));
            }
            Role::Pilot => {
                let ghost = |&(cell, is_frightened): &(Pos, bool)| {
                    let parts = [
                        ("x", i64::from(cell.x).into()),
                        ("y", i64::from(cell.y).into()),
                        ("frightened", is_frightened.into()),
                    ];
                    Dynamic::from(Map::from_iter(parts.map(|(name, value)| (name.into(), value))))
                };
                scope.push("ghosts", self.ghosts.iter().map(ghost).collect::<Array>());
            }
        }
        if matches!(self.role, Role::Chaser | Role::Pilot) {
            scope.push("last", self.last.map_or("", word));
            scope.push(
                "memory",
                self.memory.iter().map(|&number| i64::from(number).into()).collect::<Array>(),
            );
        }
        scope.push("width", i64::from(width)).push("height", i64::from(height));
        scope
    }

    /// `memory` is that variable as the script left it.
    pub(super) fn reply(
        &self,
        maze: &Maze,
        value: &Dynamic,
        memory: Option<&Dynamic>,
    ) -> Result<Reply, Message> {
        let wrong = || match value.is_unit() {
            true => msg!("script-no-value", wanted = self.role.wanted()),
            false => msg!(
                "script-wrong-value",
                value = excerpt(&spelt(value)),
                wanted = self.role.wanted()
            ),
        };
        match self.role {
            Role::Chaser | Role::Pilot => {
                let dir = value.clone().into_string().ok().and_then(|name| dir_named(&name));
                let dir = dir.ok_or_else(wrong)?;
                if self.role == Role::Chaser && maze.is_blocked(self.own, dir) {
                    return Err(msg!("script-into-wall", word = word(dir), cell = self.own));
                }
                let memory =
                    memory.and_then(whole_numbers).filter(|numbers| numbers.len() <= MOST_MEMORY);
                Ok(Reply::Go(
                    dir,
                    memory.ok_or_else(|| msg!("script-bad-memory", limit = MOST_MEMORY))?,
                ))
            }
            Role::Heuristic => {
                let number = value.as_float().or(value.as_int().map(|whole| whole as f64)).ok();
                let number = number.filter(|number| (0.0..=MOST_GUESS).contains(number));
                number.map(Reply::Guess).ok_or_else(wrong)
            }
            Role::Target => match whole_numbers(value).as_deref() {
                Some(&[x, y])
                    if [x, y].iter().all(|&part| i64::from(part).abs() <= FARTHEST_TARGET) =>
                {
                    Ok(Reply::Aim(Pos::new(x, y)))
                }
                _ => Err(wrong()),
            },
        }
    }
}

fn whole_numbers(array: &Dynamic) -> Option<Vec<i32>> {
    array.as_array_ref().ok()?.iter().map(|item| item.as_int().ok()?.try_into().ok()).collect()
}
