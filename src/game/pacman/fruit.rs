//! The fruit: when it comes, and where it goes.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::rules::{Speed, percent};
use super::{Pacman, micros_a_cell};
use crate::game::{Millis, Walker};

const AFTER_DOTS: [u32; 2] = [70, 170];
const STANDS_FOR: Millis = 9_500;
pub(super) const CHANCE_EVERY: Millis = 10_000;
/// The sources give none.
const WANDERING: Speed = percent(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fruit {
    pub walker: Walker,
    pub points: u32,
    errand: Errand,
}

/// The number is the tunnel mouth that it will leave by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    Standing,
    Coming(usize),
    Leaving(usize),
}

impl Pacman {
    /// Call it once for each dot eaten.
    pub(super) fn offer_fruit_for_dots(&mut self, now: Millis) {
        if self.level.fruit_chance.is_none()
            && AFTER_DOTS.iter().any(|&dots| self.map().scaled(dots) == self.dots_eaten())
        {
            self.offer_fruit(now);
        }
    }

    /// There is one at a time. With no tunnel to come in by, it stands.
    fn offer_fruit(&mut self, now: Millis) {
        if self.fruit.is_some() {
            return;
        }
        let map = self.level.map(&self.maps);
        let points = *self.level.fruit.choose(&mut self.dice).unwrap_or(&0);
        self.fruit = Some(if self.rules.fruit_wanders && !map.to_mouths.is_empty() {
            let [entry, exit] =
                [(); 2].map(|()| self.dice.random_range(0..map.to_mouths.len() as u32) as usize);
            Fruit {
                walker: Walker::new(map.streets.mouths[entry], 1, now),
                points,
                errand: Errand::Coming(exit),
            }
        } else {
            Fruit {
                walker: Walker::new(map.fruit_place, STANDS_FOR, now),
                points,
                errand: Errand::Standing,
            }
        });
    }

    /// The tunnel that it will leave by does not show until it makes for it.
    pub(super) fn redraw_fruit_exit(&mut self) {
        let mouths = self.map().to_mouths.len() as u32;
        if let Some(Fruit { errand: Errand::Coming(exit) | Errand::Leaving(exit), .. }) =
            &mut self.fruit
        {
            *exit = self.dice.random_range(0..mouths) as usize;
        }
    }

    pub(super) fn move_fruit(&mut self, now: Millis) {
        if let Some(chance) = self.level.fruit_chance.filter(|_| self.fruit_chance_at == now) {
            self.fruit_chance_at += CHANCE_EVERY;
            if self.dice.random_ratio(chance, 1000) {
                self.offer_fruit(now);
            }
        }
        let Some(mut fruit) = self.fruit.take_if(|fruit| fruit.walker.next_turn == now) else {
            return;
        };
        let (map, cell) = (self.map(), fruit.walker.cell);
        if let (Errand::Coming(exit), true) = (fruit.errand, cell == map.fruit_place) {
            fruit.errand = Errand::Leaving(exit);
        }
        let dir = match fruit.errand {
            Errand::Standing => None,
            Errand::Coming(_) => map.to_fruit_place.first_move(map.maze(), cell),
            Errand::Leaving(exit) => map.to_mouths[exit].first_move(map.maze(), cell),
        };
        self.fruit = dir.map(|dir| {
            fruit.walker.walk_for(
                micros_a_cell(WANDERING),
                dir,
                map.maze().neighbour(cell, dir),
                now,
            );
            fruit
        });
    }
}
