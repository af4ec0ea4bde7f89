//! Trying a student's target for a ghost, and his pilot.

use super::{Case, Coding, Failure, TRIALS, trials};
use crate::compare::Setup;
use crate::explain::ghost;
use crate::game::pacman::{Mind, Pacman, Personality, Reason, Rules, Tableau, maps_from};
use crate::game::{Millis, Session};
use crate::maze::Dir;
use crate::pilot::{Scripted, fly_on};
use crate::question::Staging;
use crate::script::Script;
use crate::text::{Message, msg};

const GAMES: u32 = 3;
const GAME_LENGTH: Millis = 60_000;
/// The student's ghost takes Inky's place, so that he has a Blinky to look at.
const OWN: usize = Personality::Inky as usize;

pub(super) fn game_on(setup: &Setup, rules: &'static Rules, seed: u32) -> Result<Pacman, Message> {
    Ok(Pacman::new(rules, maps_from(&setup.maze, rules.title)?, seed.into()))
}

pub(super) fn scene_on(setup: &Setup, rules: &'static Rules) -> Result<Case, Message> {
    let mut tableau = Tableau::default();
    tableau.ghosts[OWN] = setup.maze.starts().first().copied().unwrap_or(tableau.ghosts[OWN]);
    Ok(Case::Ghost(setup.clone().into(), Staging::new(setup, rules, tableau, OWN)?.tableau))
}

impl Staging {
    /// A student's ghost, and Blinky. With it comes the script's fault, if it has one.
    pub(crate) fn of_script(
        setup: &Setup,
        rules: &'static Rules,
        tableau: Tableau,
        script: Script,
    ) -> Result<(Self, Option<Message>), Message> {
        let mut staging = Self::new(setup, rules, tableau, OWN)?;
        (staging.tableau, staging.present[0]) = (tableau.on(&staging.streets), true);
        let mind = Mind { target: Some(script), ..rules.minds()[OWN] };
        let choice = staging.tableau.choice_by(mind, &staging.streets, rules, OWN, None);
        let fault = choice.as_ref().err().map(|stop| stop.message());
        Ok((Self { mind: choice.ok(), ..staging }, fault))
    }

    /// What that script is told.
    pub fn given(&self) -> Option<crate::script::Given> {
        Some(
            self.tableau.choice(&self.streets, self.rules, OWN, None).ok()?.situation.scene.given(),
        )
    }
}

/// Why a script's target will not do, if it will not.
fn objection(
    setup: &Setup,
    rules: &'static Rules,
    tableau: Tableau,
    script: Script,
    like: Option<Personality>,
) -> Result<(), Message> {
    let (staging, fault) = Staging::of_script(setup, rules, tableau, script)?;
    fault.map_or(Ok(()), Err)?;
    let Some((like, (scene, own))) = like
        .zip(staging.mind.and_then(|choice| Some((choice.situation.scene, choice.aim?.target))))
    else {
        return Ok(());
    };
    match like.aim(scene, rules.aims) {
        // Any corner will do for a Clyde who has lost his nerve.
        aim if matches!(aim.reason, Reason::Near { .. }) && own != scene.player => Ok(()),
        aim if aim.target == own => Ok(()),
        aim => Err(msg!(
            "wrong-code-aim",
            player = scene.player,
            dir = scene.facing,
            own = own,
            ghost = ghost(like as usize),
            other = aim.target
        )),
    }
}

impl Coding {
    pub(super) fn aims(
        &self,
        script: Script,
        like: Option<Personality>,
        rules: &'static Rules,
    ) -> Result<Message, Failure> {
        for (maze, facing) in trials().zip(Dir::ALL.into_iter().rev().cycle()) {
            let Ok(Case::Ghost(setup, tableau)) = scene_on(&self.on(maze), rules) else { continue };
            let tableau = Tableau { facing, ..tableau };
            objection(&setup, rules, tableau, script, like)
                .map_err(|why| (why, Some(Case::Ghost(setup, tableau))))?;
        }
        Ok(match like {
            Some(like) => {
                msg!("right-code-aim-like", ghost = ghost(like as usize), trials = TRIALS)
            }
            None => msg!("right-code-aim", trials = TRIALS),
        })
    }

    pub(super) fn scores(
        &self,
        script: Script,
        rules: &'static Rules,
        at_least: usize,
    ) -> Result<Message, Failure> {
        let mut games = Vec::new();
        for seed in 0..GAMES {
            let mut session =
                Session::new(game_on(&self.setup, rules, seed).map_err(|why| (why, None))?);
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
