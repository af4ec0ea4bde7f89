//! Trying a student's pilot.

use super::{Case, Coding, Failure};
use crate::game::pacman::{Edition, Pacman, Rules, maps_from};
use crate::game::{Millis, Session};
use crate::pilot::{Scripted, fly_on};
use crate::script::Script;
use crate::setup::OnMaze;
use crate::text::{Message, msg};

const GAMES: u32 = 3;
const GAME_LENGTH: Millis = 60_000;

/// The games never change, so that one program always earns one mark.
pub(super) fn game_on(setup: &OnMaze, rules: &'static Rules, seed: u32) -> Result<Pacman, Message> {
    Ok(Pacman::new(rules, maps_from(&setup.world, rules.title)?, seed.into())
        .in_edition(Edition::First))
}

impl Coding {
    pub(super) fn scores(
        &self,
        script: Script,
        rules: &'static Rules,
        at_least: usize,
    ) -> Result<Message, Failure> {
        let mut games = Vec::new();
        for seed in 0..GAMES {
            let game = self.setup.on_maze().and_then(|setup| game_on(&setup, rules, seed));
            let mut session = Session::new(game.map_err(|why| (why, None))?);
            let flown = fly_on(&mut Scripted::new(script), &mut session, GAME_LENGTH);
            flown.map_err(|stop| {
                (stop.message(), Some(Case::Game(session.game().clone().into())))
            })?;
            games.push(session.game().clone());
        }
        let mean = games.iter().map(|game| game.score).sum::<u32>() / GAMES;
        let account = msg!("code-scores", games = GAMES, seconds = GAME_LENGTH / 1000, mean = mean);
        let worst = games.into_iter().min_by_key(|game| game.score);
        if mean as usize >= at_least {
            Ok(account)
        } else {
            Err((account, worst.map(|game| Case::Game(game.into()))))
        }
    }
}
