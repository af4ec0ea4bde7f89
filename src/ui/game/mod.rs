//! What the cells of all the games share.

mod board;
mod deck;
mod poster;
mod timeline;
mod transport;

pub use board::{banner, chaser_button};
pub use deck::{Deck, Swap};
pub use poster::poster;
pub use timeline::{Track, life_lost};
pub use transport::{moment_bar, transport, turn_switch};

use crate::game::{Millis, Playable, Session};
use crate::maze::Dir;
use crate::text::{Lang, Message};

/// What a student asks for, anywhere in a game's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Open a chaser's latest move, step by step.
    Explain(usize),
    BackToGame,
    Watch,
    PlayOn,
    /// To the game that was replaced or cut short.
    GoBack,
    /// A swipe on the board.
    Steer(Dir),
    /// Play the same keys against other chasers.
    Replay,
    NewGame,
}

/// What the window needs to know of a game.
pub trait OnScreen: Playable + 'static {
    const CHASERS: usize;
    /// About one move of the player's.
    const STEP: Millis;
    /// A longer gap between frames means that the window was hidden or stalled, and pauses the game.
    const STALL_SECONDS: f64;
    /// The length of a frame in its film, which has 150.
    const FRAME: Millis;

    fn status(&self) -> Message;
    /// The score and such, for the foot of a figure.
    fn tally(&self) -> [Message; 2];
    /// Its timeline as far as `until`, under a row of headings.
    fn rows(session: &Session<Self>, until: Millis, lang: Lang) -> Vec<Vec<String>>;
}

/// Minutes, seconds and tenths.
pub fn clock(time: Millis) -> String {
    format!("{}:{:02}.{}", time / 60_000, time / 1000 % 60, time / 100 % 10)
}
