//! Actors between two cells.

use emath::Pos2;

use super::centre;
use super::shape::unit;
use super::sprite::Stance;
use crate::game::{Millis, Walker};
use crate::maze::Maze;

/// How far through their moves the actors are drawn.
#[derive(Clone, Copy, Debug)]
pub enum Pose {
    /// Each at his own pace, as of this time.
    Live(Millis),
    /// Turn by turn: all who have moved since a time glide together, and end squarely in their cells.
    Turn { since: Millis, now: Millis, done: f32 },
}

impl Pose {
    pub fn now(self) -> Millis {
        match self {
            Self::Live(now) | Self::Turn { now, .. } => now,
        }
    }

    pub(crate) fn glide(self, walker: &Walker) -> f32 {
        match self {
            Self::Live(now) => walker.glide(now),
            Self::Turn { since, done, .. } if walker.moved_at > since => done,
            Self::Turn { .. } => 1.0,
        }
    }

    pub fn spot(self, maze: &Maze, walker: &Walker) -> Pos2 {
        let (from, to, done) = (centre(walker.from), centre(walker.cell), self.glide(walker));
        if maze.neighbour(walker.from, walker.facing) != walker.cell {
            return from.lerp(to, done);
        }
        // Through a tunnel he leaves by one edge, and halfway comes in at the other.
        if done < 0.5 {
            from + unit(walker.facing) * done
        } else {
            to - unit(walker.facing) * (1.0 - done)
        }
    }

    pub(crate) fn stance(self, walker: &Walker) -> Stance {
        let stride = if walker.from == walker.cell {
            0.0
        } else {
            (self.glide(walker) * std::f32::consts::TAU).sin()
        };
        Stance { facing: walker.facing, stride }
    }
}
