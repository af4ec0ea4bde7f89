//! Next step, with one slip in it.

use super::Mistake;
use crate::chase::{Chaser, Decide, Log, Move, NextStep, Sight};
use crate::maze::{Dir, Maze, Pos};
use crate::search::Workspace;
use crate::trace::{Budget, Stop};

pub struct WrongThief(pub NextStep, pub Mistake);

impl WrongThief {
    pub fn first_move(&self, maze: &Maze, from: Pos, target: Pos) -> Option<Dir> {
        let mut sight = Sight { maze, target, workspace: &mut Workspace::default() };
        match self.decide(&mut Chaser::new(from, 0), &mut sight, &mut Budget::SILENT.clone()) {
            Ok(Move::Go(dir)) => Some(dir),
            _ => None,
        }
    }
}

impl Decide for WrongThief {
    fn decide(&self, thief: &mut Chaser, sight: &mut Sight, log: &mut Log) -> Result<Move, Stop> {
        let &Self(rule, mistake) = self;
        let wish = match (rule.wish(thief, sight, log)?, mistake) {
            (dir @ (Dir::Left | Dir::Right), Mistake::DxSign)
            | (dir @ (Dir::Up | Dir::Down), Mistake::DySign) => dir.opposite(),
            (dir, _) => dir,
        };
        let turn = |dir: &Dir| {
            Some(if mistake == Mistake::Anticlockwise {
                dir.clockwise().opposite()
            } else {
                dir.clockwise()
            })
        };
        let mut ways = std::iter::successors(Some(wish), turn).take(4);
        Ok(ways
            .find(|&dir| !sight.maze.is_blocked(thief.cell, dir))
            .map_or(Move::BoxedIn, Move::Go))
    }
}
