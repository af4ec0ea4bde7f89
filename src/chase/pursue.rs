//! A whole chase, against a target that stands still.
//!
//! This is the observer, not the thief. A rule gives the same move in
//! the same state, so once a state repeats, it will repeat for ever.

use std::collections::HashMap;

use super::Event::*;
use super::{Chase, Chaser, Decide, Log, Move, Outcome, Recall, Sight};
use crate::trace::Stop;

/// Coin tosses can lead a chaser out of a loop. He gets this many repeats.
pub const REPEAT_LIMIT: usize = 200;

pub fn pursue(
    rule: &impl Decide,
    thief: &mut Chaser,
    sight: &mut Sight,
    log: &mut Log,
) -> Result<Chase, Stop> {
    let mut trail = vec![thief.cell];
    let mut seen = HashMap::new();
    let (mut repeats, recall) = (0, rule.recall());
    log.note(Start { cell: thief.cell })?;

    loop {
        if thief.cell == sight.target {
            log.note(Caught)?;
            return Ok(Chase::ended(Outcome::Caught, trail));
        }

        let last_move = thief.last_move.filter(|_| recall == Recall::LastMove);
        let state = (thief.cell, last_move, thief.memory.clone());
        let now = (trail.len() - 1, thief.tosses);
        if recall != Recall::WholeTrail
            && let Some((since, tosses)) = seen.insert(state, now)
        {
            if tosses == thief.tosses {
                log.note(Vigilance { since })?;
                return Ok(Chase::cycled(since, trail));
            }
            repeats += 1;
            if repeats == REPEAT_LIMIT {
                log.note(Undecided)?;
                return Ok(Chase::ended(Outcome::Undecided, trail));
            }
        }

        if trail.len() > rule.most_moves(sight.maze) {
            log.note(Undecided)?;
            return Ok(Chase::ended(Outcome::Undecided, trail));
        }

        match advance(rule, thief, sight, log)? {
            Move::Go(_) => trail.push(thief.cell),
            Move::BoxedIn => return Ok(Chase::ended(Outcome::BoxedIn, trail)),
            Move::NoPath => return Ok(Chase::ended(Outcome::NoPath, trail)),
        }
    }
}

/// Asks the rule for one move, and makes it.
pub fn advance(
    rule: &impl Decide,
    thief: &mut Chaser,
    sight: &mut Sight,
    log: &mut Log,
) -> Result<Move, Stop> {
    let chosen = rule.decide(thief, sight, log)?;
    match chosen {
        Move::Go(dir) => {
            let to = sight.maze.neighbour(thief.cell, dir);
            (thief.cell, thief.last_move) = (to, Some(dir));
            log.note(Walk { dir, to })?;
        }
        Move::BoxedIn => log.note(BoxedIn)?,
        Move::NoPath => log.note(NoPath)?,
    }
    Ok(chosen)
}
