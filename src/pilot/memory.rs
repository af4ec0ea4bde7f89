//! What a pilot remembers after each move, so that she can be rewound with her game.

use crate::game::Millis;

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Memory<T>(Vec<(Millis, T)>);

impl<T: Clone + Default + PartialEq> Memory<T> {
    fn changes_before(&self, turn: Millis) -> usize {
        self.0.partition_point(|&(time, _)| time < turn)
    }

    pub fn before(&self, turn: Millis) -> T {
        self.0[..self.changes_before(turn)].last().map(|(_, kept)| kept.clone()).unwrap_or_default()
    }

    /// Forgets all that came later.
    pub fn keep(&mut self, turn: Millis, value: T) {
        self.0.truncate(self.changes_before(turn));
        if value != self.before(turn) {
            self.0.push((turn, value));
        }
    }
}
