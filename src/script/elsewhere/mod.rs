//! Running code where it can be ended: in another process, or in a page's worker.
//!
//! A call of a script depends only on what it is given, so its answer can be remembered. A command
//! waits for each answer. The window never does: a call whose answer is not known fails at once,
//! and the whole run, check or game that made it goes out as an [`Errand`]. The other side does it,
//! and reports each call. The window then does its work again, and finds all the answers there.

mod memory;
mod patience;
mod pool;
mod serving;

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Script;
use super::allowance::{self, Work};
use crate::text::{Message, msg};
pub use patience::{Patience, patiently, waited_in};
use pool::{Pool, Wish};
pub use serving::{Runs, serve};

const PLAIN: &str = "an errand is plain data";

/// Work in which scripts are called. Its result is not wanted: only those of its calls.
pub trait Errand: Serialize + DeserializeOwned {
    const NAME: &str;
    fn run(self);
}

/// One call of a script.
pub trait Query: Serialize + DeserializeOwned {
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;
    fn script(&self) -> Script;
    /// The same for two that must have the same answer.
    fn key(&self) -> u64;
    /// It runs the script here, and also gives the operations that that took.
    fn answer(&self) -> (Self::Answer, u64);
}

/// What the other side says, a line of JSON each.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// If no answer follows within a few seconds, that side is ended.
    Began(u64),
    Answered(u64, String, Work),
    Idle,
    Ended(Ending),
}

/// A backstop that has ended the other side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Ending {
    Time,
    Memory,
    Stack,
    /// It could not start, or died of something else.
    Broken(String),
}

impl Ending {
    /// For one call.
    pub const MOST_SECONDS: u32 = 3;

    fn message(&self) -> Message {
        match self {
            Self::Time => msg!("backstop-time", seconds = Self::MOST_SECONDS),
            Self::Memory => msg!("backstop-memory"),
            Self::Stack => msg!("backstop-stack"),
            Self::Broken(detail) => msg!("backstop-broken", detail = detail.as_str()),
        }
    }
}

/// The way to one process or worker. To drop it ends that.
pub trait Link {
    fn send(&mut self, errand: &str);
    /// Nothing only if it is not to wait, and no report has come.
    fn receive(&mut self, waits: bool) -> Option<Report>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Waiting,
    NeverWaiting,
}

thread_local! {
    /// Nothing where scripts run in this very thread, as they do for a user of the library.
    static POOL: RefCell<Option<Pool>> = const { RefCell::new(None) };
}

pub(crate) fn key_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// From now on, this thread's scripts run at the far end of such links.
pub fn run_elsewhere(manner: Manner, launch: impl Fn() -> Box<dyn Link> + 'static) {
    POOL.set(Some(Pool::new(manner, Box::new(launch))));
}

fn with_pool<T: Default>(act: impl FnOnce(&mut Pool) -> T) -> T {
    POOL.with_borrow_mut(|pool| pool.as_mut().map(act).unwrap_or_default())
}

#[cfg(not(target_family = "wasm"))]
pub fn set_manner(manner: Manner) {
    with_pool(|pool| pool.manner = manner);
}

/// Sends out what has been wished for, and takes in what has come. Returns whether there is news.
pub fn exchange() -> bool {
    with_pool(Pool::exchange)
}

pub fn is_busy() -> bool {
    with_pool(|pool| pool.is_busy())
}

/// Ends all that is running. It does not run again until [`resume`].
pub fn stop() {
    with_pool(Pool::stop);
}

pub fn is_stopped() -> bool {
    with_pool(|pool| pool.is_stopped())
}

/// What a backstop has ended gets another try too, since the machine may only have been busy.
pub fn resume() {
    with_pool(Pool::resume);
}

/// Whether a failure only says that a call has not been answered, and nothing of the code.
pub fn is_no_answer(failure: &Message) -> bool {
    [msg!("script-waiting"), msg!("script-stopped")].contains(failure)
}

/// As it is sent.
pub fn wrapped<E: Errand>(errand: &E) -> String {
    format!("{} {}", E::NAME, serde_json::to_string(errand).expect(PLAIN))
}

/// Does some work. If a call in it has no answer yet, this errand goes out in place of that one call.
pub fn as_errand<T>(errand: impl FnOnce() -> Option<String>, work: impl FnOnce() -> T) -> T {
    let before = with_pool(|pool| pool.wishes.len());
    let result = work();
    if with_pool(|pool| pool.wishes.len()) > before
        && let Some(errand) = errand()
    {
        with_pool(|pool| {
            pool.wishes[before..].iter_mut().for_each(|wish| wish.whole = Some(errand.clone()))
        });
    }
    result
}

/// The error is for a call that was stopped, or whose answer is still to come.
pub fn ask<Q: Query>(query: &Q) -> Result<Q::Answer, Message> {
    allowance::check()?;
    let is_here = POOL.with_borrow(Option::is_none);
    if is_here && !serving::is_serving() {
        let (answer, operations) = query.answer();
        return allowance::charge(Work { operations, seconds: 0.0 }).map(|()| answer);
    }
    let (script, key) = (query.script(), query.key());
    if is_here {
        serving::answer(key, query);
    } else if memory::recall(key).is_none() {
        let call = || format!("{} {}", Q::NAME, serde_json::to_string(&(key, query)).expect(PLAIN));
        with_pool(|pool| {
            Some(pool.fetch(script, || Wish { script, key, call: call(), whole: None }))
        })
        .unwrap_or(Ok(()))
        .inspect_err(|_| patience::note_wait())?;
    }
    match memory::recall(key).ok_or(msg!("script-waiting"))? {
        Ok((answer, work)) => {
            allowance::charge(work)?;
            serde_json::from_str(&answer)
                .map_err(|error| Ending::Broken(error.to_string()).message())
        }
        Err(ending) => {
            // No more of this run is worth waiting for.
            let _ = allowance::charge(Work { operations: 0, seconds: 1e9 });
            Err(ending.message())
        }
    }
}
