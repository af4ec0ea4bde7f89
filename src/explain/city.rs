//! Sentences for the city game.

use super::chase::reason;
use crate::chase::{Decision, Rule, RuleName};
use crate::game::city::{Choice, City, Mode, Phase};
use crate::maze::Maze;
use crate::text::{Message, msg};
use crate::trace::Stop;

pub fn mode_name(mode: Mode) -> Message {
    match mode {
        Mode::Normal => msg!("mode-normal"),
        Mode::Vigilance => msg!("mode-vigilance"),
        Mode::Flight => msg!("mode-flight"),
        Mode::Jailed => msg!("mode-jailed"),
    }
}

/// The most notable thing about the game just now.
pub fn city_status(city: &City) -> Message {
    let pacing: Vec<usize> =
        (0..2).filter(|&thief| city.thieves[thief].mode == Mode::Vigilance).collect();
    match (city.phase, pacing.as_slice()) {
        (Phase::Won | Phase::Finishing { .. }, _) => msg!("city-status-won"),
        (Phase::Lost, _) => msg!("city-status-lost"),
        (Phase::Caught { .. }, _) => msg!("city-status-caught", lives = city.lives),
        _ if city.patrol_until.is_some() => msg!("city-status-patrol"),
        (_, []) => msg!("city-status-normal", price = city.map.patrol_price),
        (_, [thief]) => msg!("city-status-vigilance", thief = thief + 1),
        _ => msg!("city-status-both-vigilance"),
    }
}

/// Why a thief went the way that he did, and what the other rule would have done.
pub fn moment(maze: &Maze, choice: &Choice) -> Result<[Message; 2], Stop> {
    let decide = |rule| Decision::once(maze, &choice.chaser, choice.target, rule);
    let his = decide(choice.rule)?;
    let why = reason(&his).unwrap_or_else(|| match choice.rule {
        Rule::AStar(_) => msg!("chase-no-path"),
        Rule::ClosedList(_) => msg!("chase-gives-up"),
        _ => msg!("chase-boxed-in"),
    });
    let other = match choice.rule {
        Rule::AStar(_) => match decide(Rule::default())?.walked {
            Some(dir) if his.walked == Some(dir) => msg!("moment-next-step-agrees", dir = dir),
            Some(dir) => msg!("moment-next-step-differs", dir = dir),
            None => msg!("moment-next-step-stays"),
        },
        _ => {
            let planned = decide(RuleName::AStar.with_defaults())?;
            match (planned.walked, planned.plan) {
                (Some(dir), Some((Some(cost), _))) if his.reversed.is_some() => {
                    msg!("moment-astar-chasing", dir = dir, cost = cost)
                }
                (Some(dir), Some((Some(cost), _))) if his.walked == Some(dir) => {
                    msg!("moment-astar-agrees", dir = dir, cost = cost)
                }
                (Some(dir), Some((Some(cost), _))) => {
                    msg!("moment-astar-differs", dir = dir, cost = cost)
                }
                _ => msg!("moment-astar-stays"),
            }
        }
    };
    Ok([why, other])
}
