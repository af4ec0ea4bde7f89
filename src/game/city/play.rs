//! What happens in the city, one instant at a time.

use super::Chasing;
use super::thief::Sentence;
use super::*;
use crate::chase::{Chaser, Move, NextStep, Sight, advance};
use crate::game::Game;
use crate::game::Session;
use crate::game::vigilance::Watch;
use crate::script::wrapped;
use crate::search::Workspace;
use crate::trace::{Budget, Stop};

type Events = Vec<(Millis, Event)>;

impl Game for City {
    type Input = Input;
    type Event = Event;

    fn errand(session: &Session<Self>, until: Millis) -> String {
        wrapped(&Chasing::of(session, until))
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Steer(dir) => self.flag = dir,
            Input::Rules(rules) => {
                for index in (0..rules.len()).filter(|&index| rules[index] != self.rules[index]) {
                    self.thieves[index].watch.rule_changed();
                }
                self.rules = rules;
            }
            Input::RulesOfFormat1(rules) => self.rules = rules,
        }
    }

    fn next_tick(&self) -> Option<Millis> {
        match self.phase {
            Phase::Playing => {
                let turns = self.thieves.iter().map(|thief| thief.walker.next_turn);
                turns.chain([self.paul.next_turn]).chain(self.patrol_until).min()
            }
            Phase::Caught { until } | Phase::Finishing { until } => Some(until),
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
            Phase::Caught { .. } if self.lives > 0 => self.restart(now),
            Phase::Caught { .. } => self.phase = Phase::Lost,
            Phase::Finishing { .. } => {
                self.phase = Phase::Won;
                self.score += self.lives * SPARE_LIFE_REWARD;
            }
            Phase::Won | Phase::Lost => {}
        }
        self.observe_modes(now, events);
        Ok(())
    }
}

impl City {
    /// Actors move one at a time and contact is tested after each, so none can swap cells unseen.
    fn take_turns(
        &mut self,
        now: Millis,
        workspace: &mut Workspace,
        events: &mut Events,
    ) -> Result<(), Stop> {
        self.patrol_until.take_if(|until| *until == now);
        if self.paul.take_turn(now) {
            self.move_paul(now, events);
        }
        for index in 0..self.thieves.len() {
            if self.phase == Phase::Playing && self.thieves[index].walker.take_turn(now) {
                match self.thieves[index].sentence {
                    Some(sentence) => self.serve(index, sentence, now),
                    None => self.move_thief(index, now, workspace)?,
                }
                self.touch(now, events);
            }
        }
        Ok(())
    }

    fn move_paul(&mut self, now: Millis, events: &mut Events) {
        self.just_took = None;
        let to = self.map.maze.neighbour(self.paul.cell, self.flag);
        if !self.map.maze.is_floor(to) {
            return;
        }
        self.paul.walk(self.flag, to, now);
        for thief in &mut self.thieves {
            thief.watch.player_moved();
        }
        // The bag comes first: one that buys the car, or wins, saves him from a thief on it.
        if let Some(money) = self.money_at(to) {
            self.collect(to, money, now);
        }
        self.touch(now, events);
    }

    fn collect(&mut self, cell: Pos, money: u32, now: Millis) {
        self.taken[self.map.maze.index(cell)] = true;
        self.just_took = Some(money);
        self.bags_left -= 1;
        self.score += money;
        self.budget += money;
        if self.bags_left == 0 {
            self.phase = Phase::Finishing { until: now + PAUL_PACE };
        } else if self.budget >= self.map.patrol_price {
            self.budget -= self.map.patrol_price;
            self.patrol_until = Some(now + PATROL_TIME);
        }
    }

    /// What a thief would decide from, were it his turn now.
    pub(crate) fn next_choice(&self, index: usize) -> Choice {
        let own = self.rules[index];
        // A search has no notion of "away", so every thief flees as the article's do.
        let flight =
            Rule::NextStep(NextStep { flees: true, ..own.next_step().unwrap_or_default() });
        let rule = if self.patrol_until.is_some() { flight } else { own };
        let thief = &self.thieves[index];
        let mut chaser: Chaser = thief.chaser.clone();
        chaser.cell = thief.walker.cell;
        Choice { chaser, target: self.paul.cell, rule }
    }

    fn move_thief(
        &mut self,
        index: usize,
        now: Millis,
        workspace: &mut Workspace,
    ) -> Result<(), Stop> {
        let choice = self.next_choice(index);
        let thief = &mut self.thieves[index];
        thief.chaser.clone_from(&choice.chaser);
        let mut sight = Sight { maze: &self.map.maze, target: choice.target, workspace };
        if let Move::Go(dir) =
            advance(&choice.rule, &mut thief.chaser, &mut sight, &mut Budget::SILENT.clone())?
        {
            thief.walker.walk(dir, thief.chaser.cell, now);
            thief.watch.chaser_moved(thief.walker.from, thief.walker.cell);
        }
        thief.last_choice = Some(choice);
        Ok(())
    }

    /// A jailed thief waits, then walks out by the door. With no jail he comes back at his start.
    fn serve(&mut self, index: usize, sentence: Sentence, now: Millis) {
        let way_out = &self.map.ways_out[index];
        let walked = sentence.walked + 1;
        let to = way_out.get(walked).copied().unwrap_or(self.map.dens[index]);
        // He never steps out on top of Paul, who could not have seen it coming.
        if now < sentence.since + JAIL_TIME || to == self.paul.cell {
            return;
        }
        let thief = &mut self.thieves[index];
        if way_out.is_empty() {
            thief.walker.cell = to;
        }
        let dir = self.map.maze.direction(thief.walker.cell, to).unwrap_or(Dir::Down);
        thief.walker.walk(dir, to, now);
        thief.sentence = (walked + 1 < way_out.len()).then_some(Sentence { walked, ..sentence });
    }

    fn touch(&mut self, now: Millis, events: &mut Events) {
        for (thief, way_out) in self.thieves.iter_mut().zip(&self.map.ways_out) {
            if self.phase != Phase::Playing
                || thief.sentence.is_some()
                || thief.walker.cell != self.paul.cell
            {
                continue;
            }
            if self.patrol_until.is_some() {
                self.score += ARREST_REWARD;
                thief.sentence = Some(Sentence { since: now, walked: 0 });
                thief.forget();
                let jail = way_out.first().copied().unwrap_or(thief.walker.cell);
                thief.walker.walk(Dir::Down, jail, now);
            } else {
                self.lives -= 1;
                self.phase = Phase::Caught { until: now + BREATHER };
                events.push((now, Event::LifeLost));
            }
        }
    }

    fn restart(&mut self, now: Millis) {
        let set_off = |walker: &mut Walker, cell| {
            *walker = Walker::new(cell, walker.pace, now + BREATHER - PAUL_PACE);
        };
        self.phase = Phase::Playing;
        self.flag = Dir::Down;
        self.just_took = None;
        set_off(&mut self.paul, self.map.station);
        for (thief, den) in self.thieves.iter_mut().zip(self.map.dens) {
            set_off(&mut thief.walker, den);
            thief.sentence = None;
            thief.forget();
        }
    }

    fn observe_modes(&mut self, now: Millis, events: &mut Events) {
        for (index, thief) in self.thieves.iter_mut().enumerate() {
            if self.patrol_until.is_some() {
                thief.watch = Watch::default();
            }
            let mode = match thief.sentence {
                Some(_) => Mode::Jailed,
                None if self.patrol_until.is_some() => Mode::Flight,
                None if thief.cycle().is_empty() => Mode::Normal,
                None => Mode::Vigilance,
            };
            if mode != thief.mode {
                thief.mode = mode;
                self.vigilance_episodes += u32::from(mode == Mode::Vigilance);
                events.push((now, Event::Mode { thief: index, mode }));
            }
        }
    }
}
