//! Games. Each is a state machine on integer time, wholly given by its maze, seed and inputs.

pub mod city;
mod session;
mod vigilance;
mod walker;

pub use session::Session;
pub use walker::Walker;

use crate::search::Lists;
use crate::trace::Stop;

/// Game time, in milliseconds from the start.
pub type Millis = u32;

/// What the engine needs of a game. Cloning one takes a checkpoint.
pub trait Game: Clone {
    /// Something that the player does.
    type Input: Copy;
    /// Something worth marking on the timeline.
    type Event: Copy;

    fn input(&mut self, input: Self::Input);

    /// When something next happens, or `None` once the game is over.
    fn next_tick(&self) -> Option<Millis>;

    /// Does all that is due at `now`, which is the time that `next_tick` gave.
    fn tick(
        &mut self,
        now: Millis,
        lists: &mut Lists,
        events: &mut Vec<(Millis, Self::Event)>,
    ) -> Result<(), Stop>;
}
