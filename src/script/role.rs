//! What a script can be, what each kind is given, and what it must return.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Value;
use crate::maze::{Dir, Maze, Pos};
use crate::text::{Message, excerpt, msg};

const MOST_GUESS: f64 = 1e6;
const FARTHEST_TARGET: i64 = 1_000;
const MOST_MEMORY: usize = 1_000;

/// The functions that every script on a maze has, each with how many arguments it takes.
pub(super) const HELPERS: [(&str, usize); 8] = [
    ("free", 2),
    ("cost", 2),
    ("food", 2),
    ("can_go", 1),
    ("clockwise", 1),
    ("opposite", 1),
    ("step_x", 1),
    ("step_y", 1),
];

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Search,
    Chaser,
    Heuristic,
    Target,
    Pilot,
}

/// All that one call can see, but for the maze. A role uses only some of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Given {
    pub role: Role,
    pub own: Pos,
    /// The target, the goal or the player, and the way that the player faces.
    pub other: Pos,
    pub facing: Dir,
    /// Where a heuristic's search began, if that is not the maze's own start.
    pub start: Option<Pos>,
    pub last: Option<Dir>,
    pub memory: Vec<i32>,
    /// Each with whether he is frightened. A target is given only Blinky.
    pub ghosts: Vec<(Pos, bool)>,
    /// In reading order.
    pub food: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// With what is now in his memory.
    Go(Dir, Vec<i32>),
    Guess(f64),
    Aim(Pos),
}

fn word(dir: Dir) -> &'static str {
    ["up", "right", "down", "left"][dir as usize]
}

fn dir_named(name: &str) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| word(dir) == name)
}

impl Role {
    /// What it must return.
    pub fn wanted(self) -> Message {
        match self {
            Self::Search => msg!("script-wants-path"),
            Self::Chaser | Self::Pilot => msg!("script-wants-direction"),
            Self::Heuristic => msg!("script-wants-number"),
            Self::Target => msg!("script-wants-cell"),
        }
    }

    /// The name of its function, in Python.
    pub(crate) fn function(self) -> String {
        if self == Self::Heuristic { "h".to_owned() } else { self.to_string() }
    }

    /// The first line of that function.
    pub(crate) fn signature(self) -> String {
        let parameters = match self {
            Self::Search => "problem",
            Self::Chaser => "x, y, target_x, target_y, last, memory",
            Self::Heuristic => "node, problem",
            Self::Target => "x, y, player_x, player_y, facing, blinky_x, blinky_y",
            Self::Pilot => "x, y, ghosts, last, memory",
        };
        format!("def {}({parameters}):", self.function())
    }

    /// `spelt` is the value as its own language writes it.
    pub(crate) fn refusal(self, value: &Value, spelt: &str) -> Message {
        match value {
            Value::None => msg!("script-no-value", wanted = self.wanted()),
            _ => msg!("script-wrong-value", value = excerpt(spelt), wanted = self.wanted()),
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

pub(super) fn guess_in(value: &Value) -> Option<Reply> {
    value.number().filter(|number| (0.0..=MOST_GUESS).contains(number)).map(Reply::Guess)
}

impl Given {
    pub fn new(role: Role, own: Pos, other: Pos) -> Self {
        let (start, last, memory, ghosts, food) = Default::default();
        Self { role, own, other, facing: Dir::Right, start, last, memory, ghosts, food }
    }

    pub(super) fn variables(&self) -> Vec<(String, Value)> {
        let place = |prefix: &str, cell: Pos| {
            vec![(format!("{prefix}x"), cell.x.into()), (format!("{prefix}y"), cell.y.into())]
        };
        let ghost = |&(cell, is_frightened): &(Pos, bool)| {
            let mood = vec![("frightened".to_owned(), Value::Bool(is_frightened))];
            Value::Object("Ghost".to_owned(), [place("", cell), mood].concat())
        };
        let mut all = place("", self.own);
        match self.role {
            Role::Chaser => all.extend(place("target_", self.other)),
            Role::Heuristic | Role::Search => all.extend(place("goal_", self.other)),
            Role::Target => {
                all.extend(place("player_", self.other));
                all.extend(place("blinky_", self.ghosts.first().map_or(self.own, |ghost| ghost.0)));
                all.push(("facing".to_owned(), word(self.facing).into()));
            }
            Role::Pilot => {
                all.push((
                    "ghosts".to_owned(),
                    Value::List(self.ghosts.iter().map(ghost).collect()),
                ));
            }
        }
        if matches!(self.role, Role::Chaser | Role::Pilot) {
            let memory = self.memory.iter().map(|&number| number.into()).collect();
            all.push(("last".to_owned(), self.last.map_or("", word).into()));
            all.push(("memory".to_owned(), Value::List(memory)));
        }
        all
    }

    /// What one of the [`HELPERS`] returns.
    pub(super) fn help(
        &self,
        maze: &Maze,
        name: &str,
        arguments: &[Value],
    ) -> Result<Value, Message> {
        match (name, arguments) {
            ("free" | "cost" | "food", &[Value::Int(x), Value::Int(y)]) => {
                let [x, y] = [x, y].map(|part| part.clamp(-1, i16::MAX.into()) as i32);
                let cell = Pos::new(x, y);
                Ok(match name {
                    "free" => Value::Bool(maze.is_floor(cell)),
                    "food" => Value::Bool(self.food.binary_search(&cell).is_ok()),
                    _ => Value::Int(if maze.is_floor(cell) { maze.toll(cell).into() } else { 0 }),
                })
            }
            ("free" | "cost" | "food", _) => Err(msg!("script-helper-cell", name = name)),
            // Before the first move there is no way back, and `opposite(last)` must still work.
            ("opposite", [Value::Text(way)]) if way.is_empty() => Ok("".into()),
            (_, [Value::Text(way)]) => {
                let dir = dir_named(way)
                    .ok_or_else(|| msg!("script-no-direction", name = excerpt(way)))?;
                Ok(match name {
                    "can_go" => Value::Bool(!maze.is_blocked(self.own, dir)),
                    "clockwise" => word(dir.clockwise()).into(),
                    "opposite" => word(dir.opposite()).into(),
                    "step_x" => dir.offset().0.into(),
                    _ => dir.offset().1.into(),
                })
            }
            _ => Err(msg!("script-helper-way", name = name)),
        }
    }

    /// `memory` is that variable as the script left it.
    pub(super) fn reply(
        &self,
        maze: &Maze,
        value: &Value,
        spelt: impl Fn() -> String,
        memory: Option<&Value>,
    ) -> Result<Reply, Message> {
        let wrong = || self.role.refusal(value, &spelt());
        match self.role {
            Role::Chaser | Role::Pilot => {
                let dir = if let Value::Text(name) = value { dir_named(name) } else { None };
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
            Role::Heuristic | Role::Search => guess_in(value).ok_or_else(wrong),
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

fn whole_numbers(list: &Value) -> Option<Vec<i32>> {
    let whole =
        |item: &Value| if let Value::Int(whole) = *item { whole.try_into().ok() } else { None };
    list.items()?.iter().map(whole).collect()
}
