//! The pilot of González López and Lobos Ulloa's thesis: each move is a constraint problem.

mod model;
mod rules;
mod tuning;
mod window;

pub use model::{Clause, Move};
pub(crate) use rules::{Demand, Want};
pub use rules::{RULES, Rule, Standing};
pub use tuning::{Priority, SwitchedOff, Tuning};
pub(crate) use window::REACH;
pub use window::{Lay, Thing, Window};

use super::memory::Memory;
use super::{Pilot, Thinking};
use crate::game::Playable;
use crate::game::pacman::Pacman;
use crate::maze::{Dir, Pos, Tile};
use crate::trace::Stop;

/// The thesis's game asks for a move 16 times a cell, and counts each.
const COUNT_FOR_A_CELL: u32 = 16;

/// Her way out of walking in circles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counter {
    pub count: u32,
    /// The dot that she is heading for, once the count has reached its limit.
    pub seeking: Option<Pos>,
    dots_left: u32,
}

impl Counter {
    pub fn limit(self) -> u32 {
        if self.dots_left <= 50 { 80 } else { 180 }
    }

    fn after_looking(mut self, game: &Pacman, window: &Window) -> Self {
        let has_eaten = self.dots_left != game.dots_left;
        if has_eaten || (self.seeking.is_some() && window.has_ghost()) {
            self = Self { count: 0, seeking: None, dots_left: game.dots_left };
        }
        if self.count >= self.limit() && self.seeking.is_none() {
            let food = || game.maze().cells().filter(|&cell| game.has_food(cell));
            // The first in reading order. A power pill will do if no dot is left.
            let dot = food().find(|&cell| game.maze().tile(cell) != Tile::Pill);
            self.seeking = dot.or_else(|| food().next());
        }
        self
    }
}

#[derive(Clone, Debug, Default)]
pub struct Thesis {
    tuning: Tuning,
    counter: Memory<Counter>,
}

impl Thesis {
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, counter: Memory::default() }
    }

    /// Her next move, and the counter that it is made with.
    pub fn think(&self, game: &Pacman) -> (Move, Counter) {
        let (window, own) = (Window::around_player(game), game.player);
        let counter = self.counter.before(game.player_next_turn()).after_looking(game, &window);

        let mut order = self.tuning.priority.order(own.facing);
        if let Some(dot) = counter.seeking {
            let leads_away =
                |dir| own.cell.toward(dir).squared_distance(dot) > own.cell.squared_distance(dot);
            // False sorts first: any way before the way back, and then the ways that lead nearer.
            order.sort_by_key(|&dir| (dir == own.facing.opposite(), leads_away(dir)));
        }
        (Move::solve(window, order, self.tuning.off), counter)
    }
}

impl Pilot<Pacman> for Thesis {
    fn steer(&mut self, game: &Pacman) -> Result<Option<Dir>, Stop> {
        let ((solved, mut counter), turn) = (self.think(game), game.player_next_turn());
        if solved.loops {
            counter.count += COUNT_FOR_A_CELL;
        }
        self.counter.keep(turn, counter);
        Ok(solved.went)
    }

    fn thinking(&self, game: &Pacman) -> Option<Thinking> {
        let (solved, counter) = self.think(game);
        Some(Thinking::Move(solved.into(), counter))
    }
}
