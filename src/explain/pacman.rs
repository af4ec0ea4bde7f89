//! Names and sentences for Pac-Man.

use crate::game::pacman::{Mode, Pacman, Period, Personality, Phase, Rules, Source, Title};
use crate::text::{Message, msg};
use strum::VariantArray;

/// The same in every language.
pub const GHOST_NAMES: [&str; 4] = ["Blinky", "Pinky", "Inky", "Clyde"];

/// A ghost's name in his colour, for a sentence.
pub fn ghost(index: usize) -> String {
    format!("[{}:{}]", Personality::VARIANTS[index], GHOST_NAMES[index])
}

pub fn ghost_mode_name(mode: Mode) -> Message {
    match mode {
        Mode::Home => msg!("ghost-home"),
        Mode::Scatter => msg!("period-scatter"),
        Mode::Chase => msg!("period-chase"),
        Mode::Frightened => msg!("ghost-frightened"),
        Mode::Eaten => msg!("ghost-eaten"),
    }
}

pub fn period_name(period: Period) -> Message {
    match period {
        Period::Scatter => msg!("period-scatter"),
        Period::Chase => msg!("period-chase"),
        Period::Fright => msg!("period-fright"),
        Period::Pause => msg!("period-pause"),
    }
}

pub fn source_name(source: Source) -> Message {
    match source {
        Source::Arcade => msg!("source-arcade"),
        Source::Article => msg!("source-article"),
        Source::Of2010 => msg!("source-2010"),
    }
}

pub fn rules_name(rules: &Rules) -> Message {
    let game = if rules.title == Title::Pacman { "Pac-Man" } else { "Ms. Pac-Man" };
    msg!("pacman-rules-name", game = game, rules = source_name(rules.source))
}

/// The most notable thing about the game just now.
pub fn pacman_status(game: &Pacman) -> Message {
    match game.phase {
        Phase::Won => msg!("pacman-status-won", level = game.level_number),
        Phase::Lost => msg!("pacman-status-lost"),
        Phase::Caught { by, .. } => {
            msg!("pacman-status-caught", ghost = ghost(by), lives = game.lives)
        }
        Phase::Cleared { .. } => msg!("pacman-status-cleared", level = game.level_number),
        Phase::Ready { .. } => msg!("pacman-status-ready", level = game.level_number),
        Phase::Playing if game.timetable.fright_until.is_some() => msg!("pacman-status-fright"),
        Phase::Playing if game.haste() > 0 => msg!("pacman-status-haste"),
        Phase::Playing if game.timetable.is_scatter() => msg!("pacman-status-scatter"),
        Phase::Playing => msg!("pacman-status-chase"),
    }
}
