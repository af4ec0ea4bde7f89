//! Running a game against the clock: playing, pausing, taking turns and reviewing.

use egui::{Event, Key, Modifiers, Ui};

use super::{OnScreen, Request};
use crate::figure::Pose;
use crate::game::{Millis, Session};
use crate::maze::Dir;
use crate::pilot::{Pilot, fly_on};
use crate::script::{Patience, waited_in};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::widgets::take_key;

/// Of the time that a game stands waiting for code. To make up more would be a jump.
const MOST_MADE_UP: Millis = 80;
const TURN_SECONDS: f64 = 0.18;

/// A change of chasers, part of the way through a recording.
pub struct Swap<G> {
    pub time: Millis,
    /// The game at that time, just before the change and just after.
    pub old: G,
    pub new: G,
    /// How it had ended.
    pub old_end: G,
}

pub struct Deck<G: OnScreen> {
    pub session: Session<G>,
    /// Who plays in the student's place. The arrows then only move in time.
    pub pilot: Option<Box<dyn Pilot<G>>>,
    pub speed: f32,
    pub by_turns: bool,
    /// Whether motion was off when it last looked.
    was_still: bool,
    /// Whether the recording is on show, so that the arrows move in time and do not steer.
    pub is_reviewing: bool,
    pub swap: Option<Swap<G>>,
    /// The last game that was replaced or cut short, to go back to.
    pub shelved: Option<Session<G>>,
    pub failure: Option<Message>,
    /// A change of chasers whose game has yet to be played, where their code runs.
    amending: Option<(Patience, G::Input)>,
    /// The time that it could not get to, for want of an answer from a student's code.
    awaited: Option<Millis>,
    /// While time runs: the clock's reading that the game has caught up with.
    running: Option<f64>,
    /// The game time at which the last turn began, and the clock's reading then.
    turn: Option<(Millis, f64)>,
}

impl<G: OnScreen> Deck<G> {
    pub fn new(session: Session<G>) -> Self {
        Self {
            session,
            pilot: None,
            speed: 1.0,
            by_turns: false,
            was_still: false,
            is_reviewing: false,
            swap: None,
            shelved: None,
            failure: None,
            amending: None,
            awaited: None,
            running: None,
            turn: None,
        }
    }

    /// Another game, with the same choices of speed and turns.
    pub fn load(&mut self, session: Session<G>) {
        let old = std::mem::replace(self, Self::new(session));
        (self.speed, self.by_turns, self.was_still) = (old.speed, old.by_turns, old.was_still);
        self.shelved = old.into_shelved();
    }

    /// What is worth going back to, once this deck's game is replaced.
    pub fn into_shelved(self) -> Option<Session<G>> {
        Some(self.session).filter(|session| session.end() > 0).or(self.shelved)
    }

    /// Whether it holds a recording that is yet to be watched.
    pub fn is_cued(&self) -> bool {
        self.session.now() == 0 && self.session.end() > 0 && !self.is_running()
    }

    /// The game on show and the shelved one change places.
    pub fn go_back(&mut self) {
        if let Some(shelved) = self.shelved.take() {
            self.load(shelved);
            self.rewind(self.session.now());
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Changes the chasers from the moment on show, or for all of a finished game. Later keys are kept.
    pub fn amend(&mut self, change: G::Input) {
        if self.session.game().is_over() {
            self.rewind(0);
        }
        let (mut patience, mut amended) = (Patience::default(), self.session.clone());
        let result = patience.finish(|| amended.amend(change, G::is_key));
        self.amending = result.is_none().then_some((patience, change));
        let Some(result) = result else { return };
        self.swap = self.session.is_rewound().then(|| {
            let (old, old_end) = (self.session.game().clone(), self.session.latest().clone());
            let mut new = old.clone();
            new.input(change);
            Swap { time: self.session.now(), old, new, old_end }
        });
        (self.session, self.failure) = (amended, result.err().map(Message::from));
    }

    /// Makes that change at a time, and plays the same keys from there.
    pub fn replay(&mut self, ui: &Ui, from: Millis, change: G::Input) {
        self.rewind(from);
        self.amend(change);
        self.start(ui);
    }

    fn seek(&mut self, time: Millis) {
        let (sought, has_waited) = waited_in(|| match &mut self.pilot {
            Some(pilot) => self
                .session
                .seek(time.min(self.session.end()))
                .and_then(|()| fly_on(&mut **pilot, &mut self.session, time)),
            None => self.session.seek(time),
        });
        self.awaited = has_waited.then_some(time);
        if let (Err(stop), false) = (sought, has_waited) {
            (self.failure, self.running) = (Some(stop.message()), None);
        }
        self.is_reviewing |= self.session.game().is_over();
    }

    pub fn pause(&mut self) {
        (self.running, self.awaited) = (None, None);
    }

    fn start(&mut self, ui: &Ui) {
        self.running.get_or_insert(ui.input(|input| input.time));
        self.turn = None;
        ui.request_repaint();
    }

    pub fn rewind(&mut self, time: Millis) {
        (self.is_reviewing, self.running, self.turn) = (self.session.end() > 0, None, None);
        self.seek(time.min(self.session.end()));
    }

    /// Moves through the recording by the player's moves.
    pub fn step(&mut self, moves: i32) {
        if self.pilot.is_some() {
            return (0..moves.abs()).for_each(|_| self.step_pilot(moves > 0));
        }
        self.rewind(self.session.now().saturating_add_signed(moves * G::STEP as i32));
    }

    /// From one of her decisions to the next, played or not. Between lives it goes by the clock.
    fn step_pilot(&mut self, is_forward: bool) {
        let now = self.session.now();
        self.rewind(now);
        if is_forward {
            self.seek(self.session.game().player_next_turn().min(now + G::STEP));
        } else {
            self.seek(now.saturating_sub(G::STEP / 2));
            while self.session.now() > 0 && self.next_decision() >= Some(now) {
                self.seek(self.session.now().saturating_sub(G::STEP / 2));
            }
        }
        self.settle();
    }

    /// When the pilot is next asked, if that is soon.
    fn next_decision(&self) -> Option<Millis> {
        let asked = self.session.game().player_next_turn() - 1;
        (self.session.now()..self.session.now() + 2 * G::STEP).contains(&asked).then_some(asked)
    }

    /// A pilot's game rests at the instant of a decision, so that her thinking on show is the real one.
    fn settle(&mut self) {
        if self.pilot.is_some() && self.session.end() > 0 {
            self.is_reviewing = true;
            self.next_decision().into_iter().for_each(|time| self.seek(time));
        }
    }

    /// Makes the moment on show the present, paused until the player is ready.
    pub fn play_on(&mut self) {
        if self.session.is_rewound() {
            self.shelved = Some(self.session.clone());
        }
        self.session.take_over();
        (self.is_reviewing, self.running, self.swap) = (self.session.game().is_over(), None, None);
    }

    pub fn toggle_turns(&mut self) {
        (self.by_turns, self.running) = (!self.by_turns, None);
    }

    pub fn toggle_play(&mut self, ui: &Ui) {
        if self.is_running() {
            return self.pause();
        }
        if self.session.is_rewound() {
            self.start(ui);
        } else if self.session.game().is_over() {
            self.rewind(0);
            self.start(ui);
        } else {
            self.go(ui, None);
        }
    }

    /// Plays on, with a key if one was pressed: for one turn, or until paused.
    fn go(&mut self, ui: &Ui, steer: Option<Dir>) {
        if self.is_reviewing {
            self.play_on();
        }
        if self.session.game().is_over() {
            return;
        }
        if let Some(dir) = steer.filter(|&dir| dir != self.session.game().heading()) {
            self.session.input(G::steer(dir));
        }
        if !self.by_turns || self.pilot.is_some() {
            return self.start(ui);
        }
        self.turn = Some((self.session.now(), ui.input(|input| input.time)));
        self.seek(self.session.game().turn_end());
        self.session.game().last_breath().into_iter().for_each(|until| self.seek(until));
    }

    /// As an arrow key does, but never in review, where a slip would lose the future.
    pub fn swipe(&mut self, ui: &Ui, dir: Dir) {
        if self.can_steer() {
            self.go(ui, Some(dir));
        }
    }

    fn can_steer(&self) -> bool {
        !self.is_reviewing && self.pilot.is_none()
    }

    pub fn keys(&mut self, ui: &Ui) -> Option<Request> {
        let pressed = |key| take_key(ui, Modifiers::NONE, key) > 0;
        if self.is_reviewing || self.pilot.is_some() {
            let presses = |key| take_key(ui, Modifiers::NONE, key) as i32;
            let moves = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
            if moves != 0 {
                self.step(moves);
            }
        }
        for dir in self.steering(ui) {
            self.go(ui, Some(dir));
        }
        if pressed(Key::Space) {
            self.toggle_play(ui);
        }
        if pressed(Key::Backspace) {
            self.step(-1);
        }
        for (key, time) in [(Key::Home, 0), (Key::End, Millis::MAX)] {
            if pressed(key) {
                self.rewind(time);
            }
        }
        let (_, enter) = self.way_on();
        let numbers = [Key::Num1, Key::Num2, Key::Num3, Key::Num4]
            .into_iter()
            .zip((0..G::CHASERS).map(Request::Explain));
        let requests = numbers.chain([(Key::Enter, enter)]);
        requests.into_iter().find(|&(key, _)| pressed(key)).map(|(_, request)| request)
    }

    /// What Enter and the highlighted button do.
    pub fn way_on(&self) -> (Message, Request) {
        match self.session.game().is_over() {
            true => (msg!("panel-play-again"), Request::NewGame),
            false if self.is_cued() => (msg!("panel-watch"), Request::Watch),
            false => (msg!("panel-play-on"), Request::PlayOn),
        }
    }

    /// The directions pressed this frame, in order. None in review, where a slip would lose the future.
    fn steering(&self, ui: &Ui) -> Vec<Dir> {
        let dir_of = |key| match key {
            Key::W | Key::ArrowUp => Some(Dir::Up),
            Key::D | Key::ArrowRight => Some(Dir::Right),
            Key::S | Key::ArrowDown => Some(Dir::Down),
            Key::A | Key::ArrowLeft => Some(Dir::Left),
            _ => None,
        };
        let key_of = |event: &Event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => Some(key),
            _ => None,
        };
        let pressed: Vec<Key> = ui.input(|input| input.events.iter().filter_map(key_of).collect());
        let taken: Vec<Key> = pressed
            .iter()
            .copied()
            .filter(|&key| dir_of(key).is_some() && take_key(ui, Modifiers::NONE, key) > 0)
            .collect();
        pressed
            .into_iter()
            .filter(|key| self.can_steer() && taken.contains(key))
            .filter_map(dir_of)
            .collect()
    }

    /// Lets game time catch up with the clock.
    pub fn run(&mut self, ui: &Ui, has_keys: bool) {
        if std::mem::replace(&mut self.was_still, ui.is_still()) != ui.is_still() {
            (self.by_turns, self.running) = (ui.is_still(), None);
        }
        if let Some((patience, change)) = self.amending {
            self.running = self.running.map(|_| ui.input(|input| input.time));
            return if patience.is_due() {
                self.amend(change)
            };
        }
        if let (Some(time), None) = (self.awaited, self.running) {
            return self.seek(time);
        }
        let Some(caught_up) = self.running else { return self.settle() };
        let (now, lost_focus) =
            ui.input(|input| (input.time, input.events.contains(&Event::WindowFocused(false))));
        if now - caught_up > G::STALL_SECONDS || lost_focus || !has_keys {
            return self.pause();
        }
        let millis_per_second = 1000.0 * f64::from(self.speed);
        let elapsed = ((now - caught_up) * millis_per_second).floor();
        self.running = Some(caught_up + elapsed / millis_per_second);
        let stops_at_end =
            self.is_reviewing && (self.pilot.is_none() || self.session.latest().is_over());
        let limit = if stops_at_end { self.session.end() } else { Millis::MAX };
        let now = self.session.now();
        let due = self.awaited.map_or(now, |time| time.min(now + MOST_MADE_UP));
        self.seek(due.saturating_add(elapsed as Millis).min(limit));
        if (stops_at_end && !self.session.is_rewound()) || self.session.game().is_over() {
            self.pause();
        }
        ui.request_repaint();
    }

    fn resting_pose(&self) -> Pose {
        Pose::Turn { since: self.session.now(), now: self.session.now(), done: 1.0 }
    }

    /// The pose once any turn has been played out.
    pub fn settled_pose(&self) -> Pose {
        let is_at_rest = !self.is_running() && (self.by_turns || self.is_reviewing);
        if is_at_rest { self.resting_pose() } else { Pose::Live(self.session.now()) }
    }

    pub fn pose(&self, ui: &Ui) -> Pose {
        if ui.is_still() {
            return self.resting_pose();
        }
        let Some((since, began)) = self.turn else { return self.settled_pose() };
        let done = ((ui.input(|input| input.time) - began) / TURN_SECONDS).min(1.0) as f32;
        if done < 1.0 {
            ui.request_repaint();
        }
        Pose::Turn { since, now: self.session.now(), done }
    }
}
