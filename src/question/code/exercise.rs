//! Reading the keys of a question that is answered in code.

use super::{Coding, Exercise, Standard};
use crate::game::pacman::Title;
use crate::keys::{Fault, Fields, ghosts};
use crate::question::Task;
use crate::question::kind::{Board, Kind, on_maze, on_room};
use crate::script::{Role, Script};
use crate::setup::Setup;
use crate::text::{Message, msg};

fn usual_starter(role: Role) -> &'static str {
    match role {
        Role::Chaser => {
            "let way = \"right\";\nwhile !can_go(way) {\n    way = clockwise(way);\n}\nway"
        }
        Role::Heuristic => "0",
        Role::Target => "[x, y]",
        Role::Pilot => "if can_go(last) { last } else { clockwise(last) }",
    }
}

fn read(fields: &mut Fields) -> Result<Exercise, Fault> {
    let role = fields.choice("write")?.ok_or_else(|| fields.missing("write"))?;
    let standard = match role {
        Role::Chaser => match fields.choice("like")? {
            None => Standard::Chaser {
                like: None,
                beats: fields.choice("beats")?,
                at_least: fields.number("at-least", 1..=100)?.unwrap_or(0),
            },
            like => Standard::Chaser { like, beats: None, at_least: 0 },
        },
        Role::Heuristic => match fields.choice("like")? {
            None => Standard::Heuristic { like: None, beats: fields.choice("beats")? },
            like => Standard::Heuristic { like, beats: None },
        },
        Role::Target => Standard::Target {
            like: fields.choice("like")?,
            rules: ghosts::rules(fields, Title::Pacman)?,
        },
        Role::Pilot => Standard::Pilot {
            rules: ghosts::rules(fields, Title::MsPacman)?,
            at_least: fields.number("at-least", 1..=1_000_000)?.unwrap_or(0),
        },
    };
    let starter = fields.script("starter")?.unwrap_or(Script::new(usual_starter(role)));
    match fields.script("solution")? {
        None if standard.is_demanding() && !fields.flag("graded")? => {
            Err(fields.missing("solution"))
        }
        solution => Ok(Exercise { standard, starter, solution }),
    }
}

impl Kind for Exercise {
    fn keys() -> &'static [&'static str] {
        &["write", "like", "beats", "at-least", "starter", "solution"]
    }

    fn templates() -> Vec<(Message, String)> {
        vec![
            (msg!("add-chaser"), on_room("write = \"chaser\"\n")),
            (msg!("add-heuristic"), on_room("write = \"heuristic\"\n")),
            (msg!("add-aim"), on_room("write = \"target\"\n")),
            (
                msg!("add-own-pilot"),
                "write = \"pilot\"\nrules = \"arcade\"\nmaze = \"orchard\"".to_owned(),
            ),
        ]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        read(fields)
    }

    fn boards(&self) -> &'static [Board] {
        match self.standard.role() {
            Role::Chaser => &[Board::Chase],
            Role::Heuristic => &[Board::Search],
            Role::Target | Role::Pilot => &[Board::Targets],
        }
    }

    fn fits(&self, world: &crate::world::World) -> bool {
        world.is_maze()
    }

    fn takes(&self, setting: &str) -> bool {
        ["reading", "on-tie", "moves", "corners", "ties", "order"].contains(&setting)
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Coding::new(&on_maze(setup)?, *self)?))
    }
}
