//! Reading the keys of a question that is answered in code.

use super::{Coding, Exercise, Standard};
use crate::game::pacman::Title;
use crate::keys::{Fault, Fields, ghosts};
use crate::question::Task;
use crate::question::kind::{Board, Kind, on_room, small};
use crate::script::{Language, Role};
use crate::setup::Setup;
use crate::text::{Message, msg};

fn usual_starter(role: Role, language: Language) -> String {
    let [rhai, python] = match role {
        Role::Search => [
            "",
            "open_list = [problem.start]\nwhile open_list:\n    node = open_list.pop()\n    \
             for neighbour, cost in problem.neighbours(node):\n        print(neighbour, cost)\nreturn None",
        ],
        Role::Chaser => [
            "let way = \"right\";\nwhile !can_go(way) {\n    way = clockwise(way);\n}\nway",
            "way = \"right\"\nwhile not can_go(way):\n    way = clockwise(way)\nreturn way",
        ],
        Role::Heuristic => ["0", "x, y = node\ngoal_x, goal_y = problem.goal\nreturn 0"],
        Role::Target => ["[x, y]", "return x, y"],
        Role::Pilot => [
            "if can_go(last) { last } else { clockwise(last) }",
            "if can_go(last):\n    return last\nreturn clockwise(last)",
        ],
    };
    match language {
        Language::Rhai => rhai.to_owned(),
        Language::Python => {
            format!("{}\n    {}", role.signature(), python.replace('\n', "\n    "))
        }
    }
}

fn read(fields: &mut Fields) -> Result<Exercise, Fault> {
    let role = fields.choice("write")?.ok_or_else(|| fields.missing("write"))?;
    let named = match role {
        Role::Search => Some(Language::Python),
        _ => fields.choice("language")?,
    };
    let standard = match role {
        Role::Search => Standard::Search,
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
    let (starter, solution) = (fields.code("starter")?, fields.code("solution")?);
    // A cell that says nothing is in Rhai, as all were in format 1. A student's copy has no solution to go by.
    let language = named.or(starter.as_deref().map(Language::of)).unwrap_or(Language::Rhai);
    let starter =
        starter.map_or(usual_starter(role, language), |text| language.tidied(&text)).into();
    match solution.map(|text| language.tidied(&text).into()) {
        None if standard.is_demanding() && role != Role::Search && !fields.flag("graded")? => {
            Err(fields.missing("solution"))
        }
        solution => Ok(Exercise { standard, language, starter, solution }),
    }
}

impl Kind for Exercise {
    fn keys() -> &'static [&'static str] {
        &["write", "language", "like", "beats", "at-least", "starter", "solution"]
    }

    fn templates() -> Vec<(Message, String)> {
        let writing = |role| format!("write = \"{role}\"\nlanguage = \"python\"\n");
        vec![
            (msg!("add-own-search"), on_room("write = \"search\"\n")),
            (msg!("add-chaser"), on_room(&writing(Role::Chaser))),
            (msg!("add-heuristic"), on_room(&writing(Role::Heuristic))),
            (msg!("add-aim"), on_room(&writing(Role::Target))),
            (
                msg!("add-own-pilot"),
                writing(Role::Pilot) + "rules = \"arcade\"\nmaze = \"orchard\"",
            ),
        ]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        read(fields)
    }

    fn boards(&self) -> &'static [Board] {
        match self.standard.role() {
            Role::Chaser => &[Board::Chase],
            Role::Search | Role::Heuristic => &[Board::Search],
            Role::Target | Role::Pilot => &[Board::Targets],
        }
    }

    fn fits(&self, world: &crate::world::World) -> bool {
        world.is_maze() || self.standard == Standard::Search
    }

    fn takes(&self, setting: &str) -> bool {
        let own = match self.standard {
            Standard::Search => ["algo", "heuristic", "reopen"].as_slice(),
            _ => &["reading", "on-tie"],
        };
        own.contains(&setting) || ["moves", "corners", "ties", "order"].contains(&setting)
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(Coding::new(small(setup)?, self.clone())?))
    }
}
