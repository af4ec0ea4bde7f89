//! What happens in the maze, one instant at a time.

use super::fruit::CHANCE_EVERY;
use super::{Playing, Replay};
use crate::game::Session;
use crate::script::wrapped;

use super::rules::{Eating, Release};
use super::*;
use crate::game::Game;
use crate::maze::Tile;
use crate::search::Workspace;
use crate::trace::Stop;

/// A sixtieth of a second, in microseconds.
const FRAME: u32 = 16_667;

impl Game for Pacman {
    type Input = Input;
    type Event = Event;

    fn errand(session: &Session<Self>, until: Millis) -> String {
        wrapped(&Playing(Replay::of(session), until))
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Steer(dir) => self.wish = dir,
            Input::Minds(minds) => self.minds = minds,
        }
    }

    fn next_tick(&self) -> Option<Millis> {
        match self.phase {
            Phase::Playing => {
                let timers = [
                    self.timetable.next_change(),
                    self.fruit.map(|fruit| fruit.walker.next_turn),
                    self.level.fruit_chance.map(|_| self.fruit_chance_at),
                ];
                let others = self
                    .ghosts
                    .iter()
                    .filter_map(Ghost::next_turn)
                    .chain(timers.into_iter().flatten());
                Some(others.fold(self.player.next_turn.min(self.release_at), Millis::min))
            }
            Phase::Ready { until } | Phase::Caught { until, .. } | Phase::Cleared { until } => {
                Some(until)
            }
            Phase::Won | Phase::Lost => None,
        }
    }

    fn tick(
        &mut self,
        now: Millis,
        workspace: &mut Workspace,
        events: &mut Events,
    ) -> Result<(), Stop> {
        match self.phase {
            Phase::Playing => self.take_turns(now, workspace, events)?,
            Phase::Ready { .. } => self.phase = Phase::Playing,
            Phase::Caught { .. } if self.lives == 0 => self.phase = Phase::Lost,
            Phase::Cleared { .. } if self.level_number == self.rules.last_level => {
                self.phase = Phase::Won
            }
            Phase::Caught { .. } | Phase::Cleared { .. } => {
                self.was_caught = self.dots_left > 0;
                if self.dots_left == 0 {
                    self.lay_level(self.level_number + 1);
                }
                self.take_places(now + BREATHER);
                self.phase = Phase::Ready { until: now + BREATHER };
            }
            Phase::Won | Phase::Lost => {}
        }
        let period = match self.phase {
            Phase::Playing if self.timetable.fright_until.is_some() => Period::Fright,
            Phase::Playing if self.timetable.is_scatter() => Period::Scatter,
            Phase::Playing => Period::Chase,
            _ => Period::Pause,
        };
        if std::mem::replace(&mut self.period, period) != period {
            events.push((now, Event::Period(period)));
        }
        Ok(())
    }
}

impl Pacman {
    pub(super) fn lay_level(&mut self, number: u32) {
        (self.level_number, self.level) = (number, self.edition.level(self.rules, number));
        (self.has_food, self.dots_left) = (self.map().full(), self.map().dots);
    }

    pub(super) fn take_places(&mut self, begins: Millis) {
        let map = self.map();
        let cell_of =
            |index: usize| if index == 0 { map.blinky_start } else { map.dens[index].way_out[0] };
        (self.player, self.ghosts) = (
            Walker::new(map.start, 1, begins),
            [0, 1, 2, 3].map(|index| Ghost::new(index, cell_of(index), begins)),
        );
        (self.wish, self.player.facing) = (Dir::Left, Dir::Left);
        (self.fruit, self.just_ate, self.last_meal, self.prize) = (None, false, begins, None);
        self.timetable = Timetable::new(&self.level, begins);
        (self.release_at, self.counted_from) =
            (begins + self.level.release.wait(), self.dots_eaten());
        self.fruit_chance_at = begins + CHANCE_EVERY;
    }

    /// Actors move one at a time and contact is tested after each, so none can swap cells unseen.
    fn take_turns(
        &mut self,
        now: Millis,
        workspace: &mut Workspace,
        events: &mut Events,
    ) -> Result<(), Stop> {
        if self.timetable.fright_until.take_if(|until| *until == now).is_some() {
            self.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = false);
        }
        if self.timetable.swap(&self.level, now) {
            self.turn_ghosts_back();
        }
        if self.player.next_turn == now {
            self.move_player(now);
            self.touch(now, events);
        }
        self.release(now);
        for index in 0..self.ghosts.len() {
            if self.phase == Phase::Playing && self.ghosts[index].next_turn() == Some(now) {
                self.move_ghost(index, now, workspace, events)?;
                self.touch(now, events);
            }
        }
        self.move_fruit(now);
        self.touch(now, events);
        Ok(())
    }

    fn turn_ghosts_back(&mut self) {
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.is_in_street()) {
            ghost.must_reverse = self.rules.reverses;
        }
    }

    /// The microseconds of a move, onto a cell where he eats this.
    pub(crate) fn player_move_takes(&self, eats: Option<Tile>) -> u32 {
        let level = &self.level;
        let speed = if self.timetable.fright_until.is_some() {
            level.player_in_fright
        } else {
            level.player
        };
        match (eats, level.eating) {
            (None, _) => micros_a_cell(speed),
            (Some(_), Eating::Slows) => micros_a_cell(speed * 9 / 10),
            (Some(Tile::Pill), Eating::Stops) => micros_a_cell(speed) + 3 * FRAME,
            (Some(_), Eating::Stops) => micros_a_cell(speed) + FRAME,
        }
    }

    fn move_player(&mut self, now: Millis) {
        let (maze, cell) = (self.maze(), self.player.cell);
        let Some(dir) =
            [self.wish, self.player.facing].into_iter().find(|&dir| !maze.is_blocked(cell, dir))
        else {
            // Standing, he is ready for a key at any frame.
            self.player.next_turn = now + FRAME / 1000;
            return;
        };
        let to = maze.neighbour(cell, dir);
        let (index, eats) = (maze.index(to), self.has_food(to).then(|| maze.tile(to)));
        (self.has_food[index], self.just_ate) = (false, eats.is_some());
        eats.into_iter().for_each(|food| self.eat(food, now));
        self.player.walk_for(self.player_move_takes(eats), dir, to, now);
        self.ghosts.iter_mut().for_each(|ghost| ghost.watch.player_moved());
    }

    fn eat(&mut self, food: Tile, now: Millis) {
        (self.dots_left, self.last_meal) = (self.dots_left - 1, now);
        self.earn(if food == Tile::Pill { PILL_POINTS } else { DOT_POINTS });
        self.offer_fruit_for_dots(now);
        if !matches!(self.level.release, Release::Every(_)) {
            self.release_at = now + self.level.release.wait();
        }
        if self.dots_left == 0 {
            self.phase = Phase::Cleared { until: now + BREATHER };
        } else if food == Tile::Pill {
            self.turn_ghosts_back();
            if self.level.fright > 0 {
                self.timetable.frighten(now, self.level.fright);
                self.next_ghost_points = FIRST_GHOST_POINTS;
                self.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = !ghost.is_eaten());
            }
        }
    }

    fn earn(&mut self, points: u32) {
        let (before, after) =
            (self.score / POINTS_FOR_A_LIFE, (self.score + points) / POINTS_FOR_A_LIFE);
        self.score += points;
        let has_room = self.rules.most_lives.map_or(before == 0, |most| self.lives < most);
        self.lives += u32::from(after > before && has_room);
    }

    fn touch(&mut self, now: Millis, events: &mut Events) {
        let cell = self.player.cell;
        for index in 0..self.ghosts.len() {
            let ghost = &mut self.ghosts[index];
            if ghost.walker.cell != cell || !ghost.is_in_street() || self.phase != Phase::Playing {
                continue;
            }
            if ghost.is_frightened {
                let points = self.next_ghost_points;
                ghost.be_eaten();
                self.earn(points);
                (self.next_ghost_points, self.prize) = (2 * points, Some((now, cell, points)));
                events.push((now, Event::GhostEaten { ghost: index, points }));
            } else {
                (self.lives, self.lives_lost) = (self.lives - 1, self.lives_lost + 1);
                self.phase = Phase::Caught { until: now + BREATHER, by: index };
                events.push((now, Event::LifeLost));
            }
        }
        if let Some(fruit) =
            self.fruit.take_if(|fruit| fruit.walker.cell == cell && self.phase == Phase::Playing)
        {
            self.earn(fruit.points);
            self.prize = Some((now, cell, fruit.points));
            events.push((now, Event::FruitEaten(fruit.points)));
        }
    }
}
