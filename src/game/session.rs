//! A game with its recording: the inputs. Rewinding replays them from the nearest checkpoint.

use std::cell::RefCell;
use std::ops::Range;

use super::{Game, LOOK_AHEAD, Millis};
use crate::script::{FOR_A_RUN, as_errand, limited};
use crate::search::Workspace;
use crate::trace::Stop;

const CHECKPOINT_EVERY: Millis = 10_000;
/// The operations that students' scripts may take, in playing a whole game again.
pub(super) const FOR_A_SEEK: u64 = 8 * FOR_A_RUN;

/// A game at one time. An input at that time comes after all that is due then.
#[derive(Clone, Debug)]
struct Moment<G> {
    game: G,
    time: Millis,
    inputs_done: usize,
}

#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    inputs: Vec<(Millis, G::Input)>,
    /// The first is the start, and the last may be older than `head`.
    checkpoints: Vec<Moment<G>>,
    /// The furthest that the game has been played.
    head: Moment<G>,
    /// The moment on show, when it is not the head.
    rewound: Option<Moment<G>>,
    events: Vec<(Millis, G::Event)>,
    /// How long the inputs were recorded for. A changed game may end sooner, and they outlive it.
    recorded_until: Millis,
    workspace: Workspace,
}

impl<G: Game> Moment<G> {
    /// Plays on to `time`, or to the end of the game if that is sooner.
    fn run_to(
        &mut self,
        time: Millis,
        inputs: &[(Millis, G::Input)],
        workspace: &mut Workspace,
        events: &mut Vec<(Millis, G::Event)>,
    ) -> Result<(), Stop> {
        while let Some(tick) = self.game.next_tick() {
            match inputs.get(self.inputs_done) {
                Some(&(at, input)) if at < tick && at <= time => {
                    self.game.input(input);
                    self.inputs_done += 1;
                }
                _ if tick <= time => {
                    self.time = tick;
                    self.game.tick(tick, workspace, events)?;
                }
                _ => {
                    self.time = time;
                    break;
                }
            }
        }
        Ok(())
    }
}

impl<G: Game> Session<G> {
    pub fn new(game: G) -> Self {
        let head = Moment { game, time: 0, inputs_done: 0 };
        Self {
            inputs: Vec::new(),
            checkpoints: vec![head.clone()],
            head,
            rewound: None,
            events: Vec::new(),
            recorded_until: 0,
            workspace: Workspace::default(),
        }
    }

    fn shown(&self) -> &Moment<G> {
        self.rewound.as_ref().unwrap_or(&self.head)
    }

    pub fn game(&self) -> &G {
        &self.shown().game
    }

    pub fn now(&self) -> Millis {
        self.shown().time
    }

    /// The game as far as it has been played, wherever it is rewound to.
    pub fn latest(&self) -> &G {
        &self.head.game
    }

    pub fn end(&self) -> Millis {
        self.head.time
    }

    pub(crate) fn is_rewound(&self) -> bool {
        self.rewound.is_some()
    }

    /// The inputs that led to the moment on show.
    pub fn inputs(&self) -> &[(Millis, G::Input)] {
        &self.inputs[..self.shown().inputs_done]
    }

    /// Those that come later too.
    pub(crate) fn all_inputs(&self) -> &[(Millis, G::Input)] {
        &self.inputs
    }

    /// Plays these inputs, each at its time, and goes on until `time`.
    pub fn replay(game: G, inputs: Vec<(Millis, G::Input)>, time: Millis) -> Result<Self, Stop> {
        let mut session = Self { inputs, ..Self::new(game) };
        session.seek(time)?;
        Ok(session)
    }

    /// All that has happened up to [`Self::end`].
    pub fn events(&self) -> &[(Millis, G::Event)] {
        &self.events
    }

    /// The whole recording, cut at each event that `changes` a state.
    pub(super) fn spans<T>(
        &self,
        first: T,
        changes: impl Fn(&G::Event) -> Option<T>,
    ) -> Vec<(Range<Millis>, T)> {
        let mut spans = vec![(0..self.end(), first)];
        for (time, event) in &self.events {
            if let (Some(next), Some((last, _))) = (changes(event), spans.last_mut()) {
                last.end = *time;
                spans.push((*time..self.end(), next));
            }
        }
        spans
    }

    /// Goes to any time: back through the recording, or on past its end.
    pub fn seek(&mut self, time: Millis) -> Result<(), Stop> {
        if time >= self.head.time {
            self.rewound = None;
            return self.extend(time);
        }
        let checkpoint =
            &self.checkpoints[self.checkpoints.partition_point(|moment| moment.time <= time) - 1];
        let on_the_way =
            self.rewound.take().filter(|shown| (checkpoint.time..=time).contains(&shown.time));
        let shown = self.rewound.insert(on_the_way.unwrap_or_else(|| checkpoint.clone()));
        let sought = limited(FOR_A_SEEK, || {
            shown.run_to(time, &self.inputs, &mut self.workspace, &mut Vec::new())
        });
        // A tick that was broken off is half done.
        sought.inspect_err(|_| *shown = checkpoint.clone())
    }

    /// The game before its first move.
    pub(crate) fn first(&self) -> &G {
        &self.checkpoints[0].game
    }

    /// Plays inputs as they were played live: a little at a time, each with an allowance of its own.
    pub(crate) fn relive(
        game: G,
        inputs: Vec<(Millis, G::Input)>,
        until: Millis,
    ) -> Result<Self, Stop> {
        let mut session = Self::replay(game, inputs, 0)?;
        while session.end() < until && session.game().next_tick().is_some() {
            session.seek((session.end() + 1_000).min(until))?;
        }
        Ok(session)
    }

    fn extend(&mut self, time: Millis) -> Result<(), Stop> {
        // The errand is made afterwards, and playing changes nothing that it holds.
        let own = RefCell::new(self);
        let errand = || {
            let last_input = own.borrow().inputs.last().map_or(0, |&(at, _)| at);
            Some(G::errand(&own.borrow(), time.max(last_input).saturating_add(LOOK_AHEAD)))
        };
        let played =
            as_errand(errand, || limited(FOR_A_SEEK, || own.borrow_mut().play_on_to(time)));
        played.inspect_err(|_| own.borrow_mut().undo_failed_tick())
    }

    /// A tick that a script broke off is half done. If the game went on from there with another
    /// rule, its recording would not play the same again.
    fn undo_failed_tick(&mut self) {
        let (before, checkpoint) =
            (self.head.time.saturating_sub(1), &self.checkpoints[self.checkpoints.len() - 1]);
        let mut head = checkpoint.clone();
        let again = limited(FOR_A_SEEK, || {
            head.run_to(before, &self.inputs, &mut self.workspace, &mut Vec::new())
        });
        self.head = if again.is_ok() { head } else { checkpoint.clone() };
        self.events.truncate(self.events.partition_point(|&(at, _)| at <= self.head.time));
    }

    fn play_on_to(&mut self, time: Millis) -> Result<(), Stop> {
        loop {
            let due = self.checkpoints.len() as Millis * CHECKPOINT_EVERY;
            self.head.run_to(time.min(due), &self.inputs, &mut self.workspace, &mut self.events)?;
            self.recorded_until = self.recorded_until.max(self.head.time);
            if self.head.time < due {
                return Ok(());
            }
            self.checkpoints.push(self.head.clone());
        }
    }

    /// Makes the moment on show the present, and forgets all that came after it.
    pub fn take_over(&mut self) {
        if let Some(shown) = self.rewound.take() {
            self.head = shown;
        }
        let now = self.head.time;
        self.inputs.truncate(self.head.inputs_done);
        self.events.truncate(self.events.partition_point(|&(at, _)| at <= now));
        self.checkpoints.truncate(self.checkpoints.partition_point(|moment| moment.time <= now));
        self.recorded_until = now;
    }

    /// Plays an input now. If the game is rewound, it goes on from here; if it is over, it is deaf.
    pub fn input(&mut self, input: G::Input) {
        self.take_over();
        if self.head.game.next_tick().is_some() {
            self.inputs.push((self.head.time, input));
            self.head.game.input(input);
            self.head.inputs_done += 1;
        }
    }

    /// Plays an input now, and then the later inputs that `keep` accepts, at their old times.
    pub fn amend(&mut self, input: G::Input, keep: impl Fn(&G::Input) -> bool) -> Result<(), Stop> {
        let (now, until) = (self.now(), self.recorded_until);
        let later = self.inputs.split_off(self.shown().inputs_done);
        self.input(input);
        self.inputs.extend(later.into_iter().filter(|(_, input)| keep(input)));
        self.extend(until)?;
        self.recorded_until = until;
        self.seek(now)
    }
}
