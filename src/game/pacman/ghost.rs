//! A ghost's life: waiting, coming out, roaming, and going home when he is eaten.

use rand::RngExt;

use super::rules::{DOTS_AFTER_A_CATCH, Haste, Release, Speed, percent};
use super::streets::is_junction;
use super::{Act, Choice, Event, Events, Outlook, Pacman, Situation, micros_a_cell};
use crate::chase::Chaser;
use crate::game::vigilance::Watch;
use crate::game::{Millis, Walker};
use crate::maze::{Dir, Pos};
use crate::search::Workspace;
use crate::trace::Stop;

// The sources give neither of these speeds, nor the rest.
const IN_THE_HOUSE: Speed = percent(50);
const GOING_HOME: Speed = percent(160);
/// With no house to hide in, he lies still this long before he is dangerous again.
const REST: Millis = 1_000;
/// One who cannot move tries again after this.
const PATIENCE: Millis = 125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Waiting, or on his way out.
    Home,
    Scatter,
    Chase,
    Frightened,
    Eaten,
}

/// The numbers are places on his den's way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Waiting,
    Leaving(usize),
    Street,
    Returning,
    Entering(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub walker: Walker,
    pub is_frightened: bool,
    /// Whose corner he scatters to.
    pub corner: usize,
    /// His last move at a junction, or turning back, and its time.
    pub last_choice: Option<(Millis, Choice)>,
    pub(super) place: Place,
    pub(super) must_reverse: bool,
    pub(super) watch: Watch,
    chaser: Chaser,
}

impl Ghost {
    /// Blinky is the first, and starts in the street.
    pub(super) fn new(index: usize, cell: Pos, begins: Millis) -> Self {
        Self {
            walker: Walker::new(cell, 1, begins),
            is_frightened: false,
            corner: index,
            last_choice: None,
            place: if index == 0 { Place::Street } else { Place::Waiting },
            must_reverse: false,
            watch: Watch::default(),
            chaser: Chaser::new(cell, 0),
        }
    }

    /// Whether he and the player can meet.
    pub fn is_in_street(&self) -> bool {
        self.place == Place::Street
    }

    pub fn is_eaten(&self) -> bool {
        matches!(self.place, Place::Returning | Place::Entering(_))
    }

    pub(super) fn next_turn(&self) -> Option<Millis> {
        (self.place != Place::Waiting).then_some(self.walker.next_turn)
    }

    pub(super) fn be_eaten(&mut self) {
        (self.place, self.is_frightened, self.must_reverse) = (Place::Returning, false, false);
        (self.watch, self.last_choice) = Default::default();
        self.chaser.forget();
    }
}

impl Pacman {
    pub fn mode(&self, index: usize) -> Mode {
        let ghost = &self.ghosts[index];
        match ghost.place {
            Place::Waiting | Place::Leaving(_) => Mode::Home,
            Place::Returning | Place::Entering(_) => Mode::Eaten,
            Place::Street if ghost.is_frightened => Mode::Frightened,
            Place::Street if self.timetable.is_scatter() && (index != 0 || self.haste() == 0) => {
                Mode::Scatter
            }
            Place::Street => Mode::Chase,
        }
    }

    /// The points of speed that Blinky has gained because few dots are left.
    pub(crate) fn haste(&self) -> u32 {
        let Haste::WithFew(few) = self.level.blinky else { return 0 };
        let waits_for_clyde = self.was_caught && self.ghosts[3].place == Place::Waiting;
        if waits_for_clyde && !self.edition.is_first() {
            return 0;
        }
        [few, few / 2].into_iter().filter(|&dots| self.dots_left <= self.map().scaled(dots)).count()
            as u32
            * 5
    }

    /// For a move into this cell.
    pub fn ghost_speed(&self, index: usize, cell: Pos) -> Speed {
        let (level, map) = (&self.level, self.map());
        match (level.ghost_in_tunnel, level.blinky) {
            (Some(slow), _) if map.streets.is_tunnel(cell) => slow,
            _ if self.ghosts[index].is_frightened => level.ghost_frightened,
            _ if index != 0 => level.ghost,
            (_, Haste::WithFew(_)) => level.ghost + percent(self.haste()),
            (_, Haste::Gradual(speed)) => {
                (speed + speed * self.dots_eaten() / map.dots / 5).min(level.player * 101 / 100)
            }
        }
    }

    /// What a ghost in the street would decide from, were it his turn now.
    pub fn situation(&self, index: usize) -> Situation {
        let (ghost, own) = (&self.ghosts[index], self.ghosts[index].walker.cell);
        let scene = Outlook {
            player: self.player.cell,
            facing: self.player.facing,
            own,
            blinky: self.ghosts[0].walker.cell,
            corner: self.map().streets.scatter_target(self.rules, ghost.corner, own),
        };
        let others = [0, 1, 2, 3].map(|other| {
            (other != index && self.ghosts[other].is_in_street())
                .then_some(self.ghosts[other].walker.cell)
        });
        let (mind, mode, must_reverse) = (self.minds[index], self.mode(index), ghost.must_reverse);
        let mut chaser = ghost.chaser.clone();
        chaser.cell = own;
        Situation { ghost: index, mind, mode, scene, chaser, must_reverse, others }
    }

    /// The move that he would make now, if he is in the street.
    pub(crate) fn next_choice(&self, index: usize) -> Option<Choice> {
        let situation = self.ghosts[index].is_in_street().then(|| self.situation(index))?;
        let chosen = situation.choose(
            &self.map().streets,
            self.rules,
            &mut self.dice.clone(),
            &mut Workspace::default(),
        );
        Some(chosen.ok()?.0)
    }

    /// Lets out those whose time has come, in order.
    pub(super) fn release(&mut self, now: Millis) {
        let mut is_overdue = self.release_at == now;
        if is_overdue {
            self.release_at += self.level.release.wait();
        }
        for index in 0..self.ghosts.len() {
            if self.ghosts[index].place != Place::Waiting {
                continue;
            }
            let due = self.dots_to_leave(index).filter(|&due| self.dots_eaten() >= due);
            if due.is_some() || std::mem::take(&mut is_overdue) {
                (self.ghosts[index].place, self.ghosts[index].walker.next_turn) =
                    (Place::Leaving(0), now);
                if !self.was_caught {
                    self.counted_from = due.unwrap_or(self.dots_eaten());
                }
            }
        }
    }

    /// How many of the level's dots must be eaten for a waiting ghost to leave, if he is counting.
    fn dots_to_leave(&self, index: usize) -> Option<u32> {
        let (counted_from, dots) = match self.level.release {
            Release::AllAtOnce([inky, clyde]) => (0, [0, inky, clyde]),
            Release::InTurn { .. } if self.ghosts[index - 1].place == Place::Waiting => {
                return None;
            }
            Release::InTurn { .. } if self.was_caught => (self.counted_from, DOTS_AFTER_A_CATCH),
            Release::InTurn { dots: [inky, clyde], .. } => (self.counted_from, [0, inky, clyde]),
            Release::Every(_) => return None,
        };
        Some(counted_from + self.map().scaled(dots[index - 1]))
    }

    pub(super) fn move_ghost(
        &mut self,
        index: usize,
        now: Millis,
        workspace: &mut Workspace,
        events: &mut Events,
    ) -> Result<(), Stop> {
        let map = self.level.map(&self.maps);
        let (den, maze, ghost) = (&map.dens[index], map.maze(), &mut self.ghosts[index]);
        let (cell, door) = (ghost.walker.cell, den.way_out.len() - 1);
        let mut walk = |to: Pos, speed| {
            let dir = maze.direction(cell, to).unwrap_or(Dir::Up);
            ghost.walker.walk_for(micros_a_cell(speed), dir, to, now);
            ghost.chaser.last_move = Some(dir);
        };
        ghost.place = match ghost.place {
            Place::Street => return self.roam(index, now, workspace),
            Place::Leaving(place) if place < door => {
                walk(den.way_out[place + 1], IN_THE_HOUSE);
                if place + 1 == door { Place::Street } else { Place::Leaving(place + 1) }
            }
            // With no house, he never wakes under the player's feet.
            Place::Waiting | Place::Leaving(_) => {
                ghost.walker.next_turn = now + PATIENCE;
                ghost.chaser.forget();
                if cell.squared_distance(self.player.cell) > 2 {
                    Place::Street
                } else {
                    Place::Leaving(0)
                }
            }
            Place::Returning if let Some(dir) = den.to_door.first_move(maze, cell) => {
                walk(maze.neighbour(cell, dir), GOING_HOME);
                Place::Returning
            }
            Place::Returning if door > 0 => {
                walk(den.way_out[door - 1], GOING_HOME);
                Place::Entering(door - 1)
            }
            Place::Entering(place @ 1..) => {
                walk(den.way_out[place - 1], GOING_HOME);
                Place::Entering(place - 1)
            }
            Place::Returning | Place::Entering(_) => {
                ghost.walker.next_turn = now + if door == 0 { REST } else { 1 };
                events.push((now, Event::GhostHome(index)));
                Place::Leaving(0)
            }
        };
        Ok(())
    }

    fn roam(&mut self, index: usize, now: Millis, workspace: &mut Workspace) -> Result<(), Stop> {
        let cell = self.ghosts[index].walker.cell;
        let is_junction = is_junction(self.map().maze(), cell);
        if self.rules.draws_corners && index < 2 && is_junction && self.mode(index) == Mode::Scatter
        {
            self.ghosts[index].corner = self.dice.random_range(0..4_u32) as usize;
        }
        let streets = &self.level.map(&self.maps).streets;
        let (choice, chaser) =
            self.situation(index).choose(streets, self.rules, &mut self.dice, workspace)?;
        let step = choice.went.map(|dir| (dir, streets.maze.neighbour(cell, dir)));
        let speed = self.ghost_speed(index, step.map_or(cell, |(_, to)| to));
        self.work += choice.work as u64;
        self.ghost_moves += 1;

        let ghost = &mut self.ghosts[index];
        (ghost.chaser, ghost.must_reverse, ghost.walker.next_turn) =
            (chaser, false, now + PATIENCE);
        if let Some((dir, to)) = step {
            ghost.walker.walk_for(micros_a_cell(speed), dir, to, now);
            ghost.chaser.last_move = Some(dir);
            if choice.situation.mode == Mode::Chase {
                let was_pacing = !ghost.watch.cycle().is_empty();
                ghost.watch.chaser_moved(cell, to);
                self.vigilance_episodes +=
                    u32::from(!was_pacing && !ghost.watch.cycle().is_empty());
            } else {
                ghost.watch = Watch::default();
            }
        }
        let turns_back = choice.went == choice.situation.chaser.last_move.map(Dir::opposite);
        if is_junction || turns_back || choice.act == Act::StepAside {
            ghost.last_choice = Some((now, choice));
        }
        Ok(())
    }
}
