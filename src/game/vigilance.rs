//! Spotting vigilance in a live game, from a chaser's moves alone.

use crate::maze::Pos;

/// The longest loop that is noticed. Only a maze that wraps has been seen to give one over 2.
const LONGEST_LOOP: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Watch {
    /// The chaser's latest cells, oldest first.
    cells: Vec<Pos>,
    /// How many of those he has entered since the player last moved.
    while_still: usize,
    cycle: Vec<Pos>,
}

impl Watch {
    pub fn chaser_moved(&mut self, from: Pos, to: Pos) {
        if self.cells.is_empty() {
            self.cells.push(from);
        }
        if self.cells.len() == 2 * LONGEST_LOOP {
            self.cells.remove(0);
        }
        self.cells.push(to);
        self.while_still += 1;

        let mut earlier = self.cells.iter().rev().skip(1);
        let period = earlier.position(|&cell| cell == to).map(|back| back + 1);
        let cycle = period.and_then(|period| {
            let twice = &self.cells[self.cells.len().checked_sub(2 * period)?..];
            let (first, second) = twice.split_at(period);
            // A, B, A, B counts whatever the player does; any other loop only while he stands still.
            (first == second && (period == 2 || self.while_still >= 2 * period)).then_some(second)
        });
        self.cycle = cycle.unwrap_or_default().to_vec();
    }

    pub fn player_moved(&mut self) {
        self.while_still = 0;
        if self.cycle.len() != 2 {
            self.cycle.clear();
        }
    }

    /// He is seen as he was until his next move, which begins a new count.
    pub(crate) fn rule_changed(&mut self) {
        (self.cells, self.while_still) = Default::default();
    }

    /// Whether he is in vigilance by the rule that he has now.
    pub(crate) fn is_pacing(&self) -> bool {
        !self.cycle.is_empty() && !self.cells.is_empty()
    }

    /// The cells that he is repeating. Empty unless he is in vigilance.
    pub fn cycle(&self) -> &[Pos] {
        &self.cycle
    }
}
