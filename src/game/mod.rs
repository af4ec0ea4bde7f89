//! Games. Each is a state machine on integer time, wholly given by its maze, seed and inputs.

pub mod city;
mod house;
pub mod pacman;
mod session;
pub mod vigilance;
mod walker;
mod ways;

pub use session::Session;
pub use walker::Walker;
pub(crate) use ways::Ways;

use crate::maze::{Dir, Maze, Pos};
use crate::search::Workspace;
use crate::trace::Stop;

/// Game time, in milliseconds from the start.
pub type Millis = u32;

/// How far a game is played ahead on the far side, so that the window finds its answers waiting.
pub(crate) const LOOK_AHEAD: Millis = 4_000;

/// The most cells along either side: a game is seen whole, and its chasers may search it often.
const MAX_SIDE: i32 = 128;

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
        workspace: &mut Workspace,
        events: &mut Vec<(Millis, Self::Event)>,
    ) -> Result<(), Stop>;

    /// To play all this again, and on to a time, where students' code can be ended.
    fn errand(session: &Session<Self>, until: Millis) -> String;
}

/// What a player, or a pilot in his place, needs of a game.
pub trait Playable: Game {
    fn maze(&self) -> &Maze;
    fn player(&self) -> Pos;
    /// The direction last asked for.
    fn heading(&self) -> Dir;
    fn steer(dir: Dir) -> Self::Input;
    /// When the player next moves, if he can.
    fn player_next_turn(&self) -> Millis;
    fn has_food(&self, cell: Pos) -> bool;
    /// Where those are who would catch him.
    fn threats(&self) -> Vec<Pos>;

    /// Whether an input is the player's own, which is kept when his chasers are changed.
    fn is_key(input: &Self::Input) -> bool;
    /// Turn by turn: when the player's next move, and all that follows it, is over.
    fn turn_end(&self) -> Millis;

    /// When the game will end, if nothing is left to decide.
    fn last_breath(&self) -> Option<Millis> {
        None
    }

    fn is_over(&self) -> bool {
        self.next_tick().is_none()
    }
}
