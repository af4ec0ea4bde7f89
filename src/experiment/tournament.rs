//! The same seeded games of Pac-Man, against one team of ghosts after another.

use std::sync::Arc;

use strum::VariantArray;

use super::{Experiment, Table};
use crate::chase::RuleName;
use crate::explain::{GHOST_NAMES, rule_name};
use crate::game::pacman::{
    Event, Mind, Mode, PACMAN_ARCADE, PacMap, Pacman, Personality, Phase, squared_distance,
};
use crate::game::{Millis, Session};
use crate::maze::Maze;
use crate::pilot::{PilotName, fly_on};
use crate::text::{Message, msg};

pub const SECONDS: Millis = 120;

/// One life.
struct Bout {
    seconds: f64,
    work: (f64, f64),
    /// The distances between ghosts in chase mode, sampled each second, and how many were taken.
    spread: (f64, f64),
}

fn bout(maps: &Arc<[PacMap]>, minds: [Mind; 4], seed: usize) -> Result<Bout, Message> {
    let mut game = Pacman::new(&PACMAN_ARCADE, maps.clone(), seed as u64);
    game.minds = minds;
    let (mut session, mut pilot, mut spread) =
        (Session::new(game), PilotName::Careful.pilot(seed as u64), (0.0, 0.0));
    let mut caught_at = None;
    while caught_at.is_none()
        && session.now() < SECONDS * 1000
        && session.game().phase != Phase::Won
    {
        let next_second = session.now() + 1000;
        fly_on(&mut *pilot, &mut session, next_second)?;
        caught_at = session
            .events()
            .iter()
            .find(|(_, event)| *event == Event::LifeLost)
            .map(|&(time, _)| time);
        let game = session.game();
        let chasing: Vec<_> = (0..4)
            .filter(|&ghost| game.mode(ghost) == Mode::Chase)
            .map(|ghost| game.ghosts[ghost].walker.cell)
            .collect();
        for (a, b) in (0..chasing.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            spread = (
                spread.0 + f64::from(squared_distance(chasing[a], chasing[b])).sqrt(),
                spread.1 + 1.0,
            );
        }
    }
    let game = session.game();
    Ok(Bout {
        seconds: f64::from(caught_at.unwrap_or(SECONDS * 1000)) / 1000.0,
        work: (game.work as f64, game.ghost_moves as f64),
        spread,
    })
}

pub(super) fn rules(maze: Arc<Maze>, seeds: usize) -> Result<Experiment, Message> {
    const RULES: [RuleName; 3] = [RuleName::NextStep, RuleName::Arcade, RuleName::AStar];
    let maps: Arc<[PacMap]> = Arc::from([PacMap::new(maze)?]);
    let quantities = vec![msg!("axis-survival"), msg!("axis-ghost-work")];
    let table = Table::new(msg!("axis-rule"), RULES.map(rule_name).into(), quantities, &[]);
    Ok(Experiment::in_rounds(table, seeds, move |seed, row| {
        let bout =
            bout(&maps, PACMAN_ARCADE.minds().map(|mind| Mind { rule: RULES[row], ..mind }), seed)?;
        Ok(vec![(bout.seconds, 1.0), bout.work])
    }))
}

/// The usual four, and then four of each personality.
pub(super) fn teams(maze: Arc<Maze>, seeds: usize) -> Result<Experiment, Message> {
    let maps: Arc<[PacMap]> = Arc::from([PacMap::new(maze)?]);
    let names = [msg!("team-usual")]
        .into_iter()
        .chain(GHOST_NAMES.map(|name| msg!("team-alike", ghost = name)));
    let table = Table::new(
        msg!("axis-team"),
        names.collect(),
        vec![msg!("axis-survival"), msg!("axis-spread")],
        &[],
    );
    Ok(Experiment::in_rounds(table, seeds, move |seed, row| {
        let alike = row.checked_sub(1).map(|place| Personality::VARIANTS[place]);
        let minds = PACMAN_ARCADE
            .minds()
            .map(|mind| Mind { personality: alike.unwrap_or(mind.personality), ..mind });
        let bout = bout(&maps, minds, seed)?;
        Ok(vec![(bout.seconds, 1.0), bout.spread])
    }))
}
