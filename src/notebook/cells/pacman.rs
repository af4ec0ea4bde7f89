//! Pac-Man and Ms. Pac-Man.

use super::{CellType, Traits};
use crate::chase::RuleName;
use crate::game::pacman::{MS_ARCADE, Mind, PACMAN_ARCADE, PacMap, Rules};
use crate::keys::ghosts;
use crate::keys::{Fault, Fields};
use crate::notebook::{Cell, Controls};
use crate::script::{Role, Script};
use crate::text::{Message, msg};

/// How a game of Pac-Man begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cabinet {
    pub rules: &'static Rules,
    pub minds: [Mind; 4],
}

impl From<&'static Rules> for Cabinet {
    fn from(rules: &'static Rules) -> Self {
        Self { rules, minds: rules.minds() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade<const IS_HERS: bool> {
    pub cabinet: Cabinet,
    /// The ghosts whose minds it opens on.
    pub watched: [bool; 4],
}

impl<const IS_HERS: bool> Arcade<IS_HERS> {
    const RULES: &'static Rules = if IS_HERS { &MS_ARCADE } else { &PACMAN_ARCADE };
}

impl<const IS_HERS: bool> Default for Arcade<IS_HERS> {
    fn default() -> Self {
        Self { cabinet: Self::RULES.into(), watched: [true; 4] }
    }
}

impl<const IS_HERS: bool> CellType for Arcade<IS_HERS> {
    const TRAITS: Traits = Traits {
        keys: &["rules", "personality", "chaser", "ghost"],
        runs: &[Role::Chaser, Role::Target, Role::Pilot],
        ..Traits::USUAL
    };

    fn template() -> Option<(Message, String)> {
        let (name, keys) = if IS_HERS {
            (msg!("add-pilot"), "maze = \"orchard\"\nrules = 2010\npilot = \"thesis\"")
        } else {
            (msg!("page-pacman"), "maze = \"plaza\"\nrules = \"arcade\"")
        };
        Some((name, format!("picker = true\n{keys}")))
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        let rules = ghosts::rules(fields, Self::RULES.title)?;
        let (personality, rule) = (fields.choice("personality")?, fields.choice("chaser")?);
        let changed = |mind: Mind| Mind {
            personality: personality.unwrap_or(mind.personality),
            rule: rule.unwrap_or(mind.rule),
            ..mind
        };
        let only = ghosts::ghost(fields)?;
        Ok(Self {
            cabinet: Cabinet { rules, minds: rules.minds().map(changed) },
            watched: [0, 1, 2, 3].map(|ghost| only.is_none_or(|only| only == ghost)),
        })
    }

    fn controls() -> Option<Controls> {
        Some(Controls::Game(Self::RULES.into()))
    }

    fn plug(&mut self, role: Role, script: Script) {
        for mind in &mut self.cabinet.minds {
            match role {
                Role::Target => mind.target = Some(script),
                Role::Chaser => mind.rule = RuleName::Script(script),
                Role::Search | Role::Heuristic | Role::Pilot => {}
            }
        }
    }

    fn check(&self, cell: &Cell) -> Result<(), Message> {
        PacMap::check(&cell.authors_maze()?.world)
    }
}
