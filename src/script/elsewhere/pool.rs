//! The processes or workers that are alive. Each runs one script, so no program meets another's leavings.

use super::patience::note_news;
use super::serving::PREPARE;
use super::{Ending, Link, Manner, Report, memory};
use crate::script::{Language, Script};
use crate::text::{Message, msg};

/// A game may have a pilot, a target and a chaser.
const MOST_RUNNERS: usize = 3;

/// A call that has no answer yet.
pub struct Wish {
    pub script: Script,
    pub key: u64,
    /// The errand that is that call alone, and the one that is all the work around it.
    pub call: String,
    pub whole: Option<String>,
}

struct Runner {
    script: Script,
    link: Box<dyn Link>,
    /// What it is working on.
    wish: Option<Wish>,
    /// The call that has begun, and has not been answered.
    in_hand: Option<u64>,
    has_ended: bool,
}

pub struct Pool {
    pub manner: Manner,
    launch: Box<dyn Fn() -> Box<dyn Link>>,
    /// The one last used is last.
    runners: Vec<Runner>,
    /// One whose Python has started, for the next version of the code that is being typed.
    spare: Option<Box<dyn Link>>,
    pub wishes: Vec<Wish>,
    stopped: Vec<Script>,
}

impl Runner {
    /// Takes in its reports. Returns whether its work is over.
    fn listen(&mut self, waits: bool) -> bool {
        while let Some(wish) = &mut self.wish {
            match self.link.receive(waits) {
                None => return false,
                Some(Report::Began(key)) => self.in_hand = Some(key),
                Some(Report::Answered(key, answer, work)) => {
                    memory::keep(key, Ok((answer.into(), work)));
                    self.in_hand = None;
                }
                Some(Report::Idle) if memory::recall(wish.key).is_some() => self.wish = None,
                // An errand may not tell all that the call depends on, and then does not come to it.
                Some(Report::Idle) if wish.whole.take().is_some() => self.link.send(&wish.call),
                Some(report) => {
                    let ending = match report {
                        Report::Ended(ending) => ending,
                        _ => Ending::Broken(String::new()),
                    };
                    memory::keep(self.in_hand.unwrap_or(wish.key), Err(ending));
                    (self.wish, self.has_ended) = (None, true);
                }
            }
        }
        true
    }
}

impl Pool {
    pub fn new(manner: Manner, launch: Box<dyn Fn() -> Box<dyn Link>>) -> Self {
        let (runners, spare, wishes, stopped) = Default::default();
        Self { manner, launch, runners, spare, wishes, stopped }
    }

    fn at_work(&self) -> impl Iterator<Item = &Wish> {
        self.runners.iter().filter_map(|runner| runner.wish.as_ref()).chain(&self.wishes)
    }

    pub fn is_busy(&self) -> bool {
        self.at_work().next().is_some()
    }

    pub fn is_stopped(&self) -> bool {
        !self.stopped.is_empty()
    }

    /// Unless it is an error, the answer is then in memory.
    pub fn fetch(&mut self, script: Script, wish: impl FnOnce() -> Wish) -> Result<(), Message> {
        if self.stopped.contains(&script) {
            return Err(msg!("script-stopped"));
        }
        if self.manner == Manner::Waiting {
            self.begin(wish()).map(|runner| runner.listen(true));
            self.runners.retain(|runner| !runner.has_ended);
            return Ok(());
        }
        // Whoever is passed over asks again at the next news.
        if self.at_work().all(|other| other.script != script) {
            self.wishes.push(wish());
        }
        Err(msg!("script-waiting"))
    }

    /// Nothing if all the runners are busy.
    fn begin(&mut self, wish: Wish) -> Option<&mut Runner> {
        let (script, runners) = (wish.script, &mut self.runners);
        let mut runner = match runners.iter().position(|runner| runner.script == script) {
            Some(place) => runners.remove(place),
            None => {
                if runners.len() >= MOST_RUNNERS {
                    runners.remove(runners.iter().position(|runner| runner.wish.is_none())?);
                }
                let spare = self.spare.take_if(|_| script.language() == Language::Python);
                let link = spare.unwrap_or_else(&self.launch);
                Runner { script, link, wish: None, in_hand: None, has_ended: false }
            }
        };
        runner.link.send(wish.whole.as_ref().unwrap_or(&wish.call));
        runner.wish = Some(wish);
        runners.push(runner);
        runners.last_mut()
    }

    pub fn exchange(&mut self) -> bool {
        for wish in std::mem::take(&mut self.wishes) {
            self.begin(wish);
        }
        let at_work = self.runners.iter_mut().filter(|runner| runner.wish.is_some());
        let done = Vec::from_iter(
            at_work.filter_map(|runner| runner.listen(false).then_some(runner.script)),
        );
        self.runners.retain(|runner| !runner.has_ended);
        if self.spare.is_none() && done.iter().any(|script| script.language() == Language::Python) {
            self.spare.insert((self.launch)()).send(PREPARE);
        }
        (!done.is_empty()).then(note_news).is_some()
    }

    pub fn stop(&mut self) {
        self.stopped.extend(Vec::from_iter(self.at_work().map(|wish| wish.script)));
        self.wishes.clear();
        self.runners.retain(|runner| runner.wish.is_none());
        note_news();
    }

    pub fn resume(&mut self) {
        self.stopped.clear();
        memory::forget_endings();
        note_news();
    }
}
