//! Agents that play a game in the player's place.

pub mod lookahead;
mod memory;
mod scripted;
mod simple;
pub mod thesis;

pub(crate) use scripted::{Flying, Scripted};
pub use simple::Simple;

use std::cell::RefCell;

use crate::game::pacman::Pacman;
use crate::game::{Game, Millis, Playable, Session};
use crate::maze::Dir;
use crate::script::{Script, Watched, as_errand};
use crate::trace::Stop;

pub trait Pilot<G: Game> {
    /// The key to press just before the player's next move, if any.
    fn steer(&mut self, game: &G) -> Result<Option<Dir>, Stop>;

    /// How that key would be chosen, if there is anything to show.
    fn thinking(&self, _: &G) -> Option<Thinking> {
        None
    }

    /// To fly on to a time where students' code can be ended, if she is such code.
    fn errand(&self, _: &Session<G>, _until: Millis) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Thinking {
    Move(Box<thesis::Move>, thesis::Counter),
    Plan(lookahead::Plan),
    Code(Script, Watched),
}

/// The pilots who can show their thinking, and play only Pac-Man and Ms. Pac-Man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Planner {
    Thesis,
    Lookahead,
    #[strum(to_string = "{0}")]
    Script(Script),
}

/// The built-in ones.
impl strum::VariantArray for Planner {
    const VARIANTS: &[Self] = &[Self::Thesis, Self::Lookahead];
}

impl Planner {
    /// Only the thesis's takes any tuning.
    pub fn pilot(self, tuning: thesis::Tuning) -> Box<dyn Pilot<Pacman>> {
        match self {
            Self::Thesis => Box::new(thesis::Thesis::new(tuning)),
            Self::Script(script) => Box::new(Scripted::new(script)),
            Self::Lookahead => Box::new(lookahead::Lookahead),
        }
    }
}

/// Lets a pilot play until the game is over or the time is up.
pub fn fly<G: Playable>(
    pilot: &mut dyn Pilot<G>,
    game: G,
    limit: Millis,
) -> Result<Session<G>, Stop> {
    let mut session = Session::new(game);
    fly_on(pilot, &mut session, limit)?;
    Ok(session)
}

/// The same, from where a game stands. A pilot is asked once a move, in the last millisecond before
/// it, so a game is the same whether it is played at one go or a frame at a time.
pub fn fly_on<G: Playable>(
    pilot: &mut dyn Pilot<G>,
    session: &mut Session<G>,
    limit: Millis,
) -> Result<(), Stop> {
    while !session.game().is_over() && session.now() < limit {
        let turn = session.game().player_next_turn();
        if session.now() + 1 < turn {
            session.seek((turn - 1).min(limit))?;
            continue;
        }
        let own = RefCell::new(&mut *pilot);
        let steered = as_errand(
            || own.borrow().errand(session, limit),
            || own.borrow_mut().steer(session.game()),
        );
        if let Some(dir) = steered?.filter(|&dir| dir != session.game().heading()) {
            session.input(G::steer(dir));
        }
        session.seek(turn)?;
    }
    Ok(())
}
