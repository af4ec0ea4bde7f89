//! An actor who moves from cell to cell at his own pace.

use super::Millis;
use crate::maze::{Dir, Pos};

/// He is in his new cell from the moment that he moves. Only the drawing glides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub cell: Pos,
    /// Where his last move began.
    pub from: Pos,
    /// The direction of his last move.
    pub facing: Dir,
    pub moved_at: Millis,
    pub pace: Millis,
    pub(super) next_turn: Millis,
    /// The microseconds that his moves so far have been rounded down by.
    owed: u32,
}

impl Walker {
    pub(super) fn new(cell: Pos, pace: Millis, now: Millis) -> Self {
        Self {
            cell,
            from: cell,
            facing: Dir::Down,
            moved_at: now,
            pace,
            next_turn: now + pace,
            owed: 0,
        }
    }

    /// Whether it is his turn, which this uses up.
    pub(super) fn take_turn(&mut self, now: Millis) -> bool {
        let due = self.next_turn == now;
        if due {
            self.next_turn += self.pace;
        }
        due
    }

    pub(super) fn walk(&mut self, dir: Dir, to: Pos, now: Millis) {
        (self.from, self.cell, self.facing, self.moved_at) = (self.cell, to, dir, now);
    }

    /// For one whose pace changes. What is lost in rounding goes on to his next move.
    pub(super) fn walk_for(&mut self, micros: u32, dir: Dir, to: Pos, now: Millis) {
        self.walk(dir, to, now);
        (self.pace, self.owed) = ((micros + self.owed) / 1000, (micros + self.owed) % 1000);
        self.next_turn = now + self.pace;
    }

    /// How much of his last move to draw as done, from 0 to 1.
    pub(crate) fn glide(&self, now: Millis) -> f32 {
        (now.saturating_sub(self.moved_at) as f32 / self.pace as f32).min(1.0)
    }
}
