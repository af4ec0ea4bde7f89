//! Reading the keys of a question that is answered in code.

use super::fields::{Fault, Fields};
use super::ghosts;
use crate::game::pacman::Title;
use crate::question::{Exercise, Standard};
use crate::script::{Role, Script};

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

pub(super) fn read(fields: &mut Fields, graded: bool) -> Result<Exercise, Fault> {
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
        None if standard.is_demanding() && !graded => Err(fields.missing("solution")),
        solution => Ok(Exercise { standard, starter, solution }),
    }
}
