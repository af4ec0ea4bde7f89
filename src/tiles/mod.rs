//! Sliding tiles: the 8-puzzle and its relatives.

mod read;
mod tray;

pub use read::TilesError;
pub use tray::Tray;

use std::fmt;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::graph::Node;
use crate::maze::{Dir, End};
use crate::text::Message;

/// A longer shuffle mixes no better.
pub const MOST_SHUFFLED: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub(crate) title: Option<String>,
    pub tray: Tray,
    pub start: Node,
    pub goal: Node,
}

impl Tiles {
    /// One that is in order already.
    pub fn solved(tray: Tray) -> Self {
        Self { title: None, tray, start: tray.in_order(), goal: tray.in_order() }
    }

    /// Returns whether that is a change. Its title was of another puzzle, and goes.
    pub(crate) fn place(&mut self, end: End, state: Node) -> bool {
        let own = if end == End::Start { &mut self.start } else { &mut self.goal };
        let is_new = std::mem::replace(own, state) != state;
        self.title.take_if(|_| is_new);
        is_new
    }

    /// Sets the start or the goal as it is typed. A start of another size brings that size's usual goal.
    pub(crate) fn type_in(&mut self, end: End, text: &str) -> Result<(), Message> {
        match Tray::read(text) {
            Ok((tray, start)) if end == End::Start && tray.places() != self.tray.places() => {
                *self = Self { start, ..Self::solved(tray) };
            }
            _ => _ = self.place(end, self.tray.state(text)?),
        }
        Ok(())
    }

    /// How many tiles are out of place at the start, and how many steps that is in all.
    pub(crate) fn misplaced_and_manhattan(&self) -> [usize; 2] {
        let away = |tile| {
            self.tray.steps(self.tray.find(self.start, tile), self.tray.find(self.goal, tile))
        };
        let all = || self.tray.places().skip(1).map(away);
        [all().filter(|&steps| steps > 0).count(), all().sum()]
    }

    /// Every move swaps the gap with a tile, and takes the gap one step nearer to its place in the
    /// goal, or further. So the swaps needed and the gap's distance must be both even, or both odd.
    pub fn is_solvable(&self) -> bool {
        let [swaps, steps] = self.swaps_and_steps();
        swaps % 2 == steps % 2
    }

    /// The fewest swaps of any two places that make the goal, and how far the gap has to go.
    pub(crate) fn swaps_and_steps(&self) -> [usize; 2] {
        let (tray, mut swaps) = (self.tray, 0);
        let homes = tray.places().map(|place| tray.find(self.goal, tray.tile(self.start, place)));
        let mut homes = Vec::from_iter(homes);
        for place in tray.places() {
            while homes[place] != place {
                let home = homes[place];
                homes.swap(place, home);
                swaps += 1;
            }
        }
        [swaps, tray.steps(tray.gap(self.start), tray.gap(self.goal))]
    }

    /// The goal after so many moves at random, none of which undoes the one before.
    pub fn shuffled(&self, moves: usize, seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut before, mut start) = (self.goal, self.goal);
        for _ in 0..moves {
            let onward = Dir::ALL.into_iter().filter_map(|dir| self.tray.slide(start, dir));
            let next = onward.filter(|&next| next != before).choose(&mut dice);
            (before, start) = (start, next.expect("even a corner has two moves"));
        }
        Self { start, title: None, ..*self }
    }
}

/// The files that a puzzle can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Export {
    Puzzle,
}

/// As its own file.
impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "puzzle: tiles")?;
        self.title.iter().try_for_each(|title| writeln!(f, "title: {title}"))?;
        writeln!(f, "start: {}\ngoal: {}", self.tray.name(self.start), self.tray.name(self.goal))
    }
}
