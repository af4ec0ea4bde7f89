//! Scatter, chase and fright, in time.

use super::Level;
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Scatter,
    Chase,
    Fright,
    /// Between lives, and between levels.
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timetable {
    /// When it began, put later by every fright, since it halts during one.
    origin: Millis,
    swaps: usize,
    /// From the origin.
    next_swap: Option<Millis>,
    pub fright_until: Option<Millis>,
}

impl Timetable {
    pub(super) fn new(level: &Level, begins: Millis) -> Self {
        Self {
            origin: begins,
            swaps: 0,
            next_swap: Some(level.timetable[0] * 1000),
            fright_until: None,
        }
    }

    pub(crate) fn is_scatter(&self) -> bool {
        self.swaps.is_multiple_of(2)
    }

    /// How far it has run, without the frights.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.fright_until.unwrap_or(now).saturating_sub(self.origin)
    }

    /// The time that it has yet to run before scatter and chase swap.
    pub fn left(&self, now: Millis) -> Option<Millis> {
        Some(self.next_swap?.saturating_sub(self.elapsed(now)))
    }

    pub(super) fn next_change(&self) -> Option<Millis> {
        self.fright_until.or(self.next_swap.map(|swap| self.origin + swap))
    }

    pub(super) fn frighten(&mut self, now: Millis, length: Millis) {
        self.origin += now + length - self.fright_until.unwrap_or(now);
        self.fright_until = Some(now + length);
    }

    /// Returns whether it was time to.
    pub(super) fn swap(&mut self, level: &Level, now: Millis) -> bool {
        let Some(due) = self.next_swap.filter(|due| self.origin + due == now) else { return false };
        self.swaps += 1;
        let place =
            if level.timetable_repeats { self.swaps % level.timetable.len() } else { self.swaps };
        self.next_swap = level.timetable.get(place).map(|seconds| due + seconds * 1000);
        true
    }
}
