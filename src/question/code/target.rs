//! Trying a student's target for a ghost.

use super::{Case, Coding, Failure, TRIALS, trials};
use crate::explain::ghost;
use crate::game::pacman::{Mind, Personality, Reason, Rules, Tableau};
use crate::maze::{Dir, Pos};
use crate::question::Staging;
use crate::script::Script;
use crate::setup::OnMaze;
use crate::text::{Message, msg};

/// The student's ghost takes Inky's place, so that he has a Blinky to look at.
const OWN: usize = Personality::Inky as usize;

pub(super) fn scene_on(setup: &OnMaze, rules: &'static Rules) -> Result<Case, Message> {
    let mut tableau = Tableau::default();
    tableau.ghosts[OWN] = setup.world.starts().first().copied().unwrap_or(tableau.ghosts[OWN]);
    Ok(Case::Ghost(setup.clone().into(), Staging::new(setup, rules, tableau, OWN)?.tableau))
}

impl Staging {
    /// A student's ghost, and Blinky. With it comes the script's fault, if it has one.
    pub(crate) fn of_script(
        setup: &OnMaze,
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
    setup: &OnMaze,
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
    let (aim, corner) = (like.aim(scene, rules.aims), Pos::new(0, setup.world.height() - 1));
    // The corner of a Clyde who has lost his nerve may be on the maze, or past it.
    let (target, is_right) = match aim.reason {
        Reason::Near { .. } => (corner, own.x <= corner.x && own.y >= corner.y),
        _ => (aim.target, own == aim.target),
    };
    if is_right {
        return Ok(());
    }
    Err(msg!(
        "wrong-code-aim",
        player = scene.player,
        dir = scene.facing,
        own = own,
        ghost = ghost(like as usize),
        other = target
    ))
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
}
