//! The answers of recent calls, on either side.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Ending;
use crate::script::allowance::Work;

/// More than any one run can answer. Up to twice as much is kept.
const MOST_BYTES: usize = 64_000_000;
const BYTES_AN_ENTRY: usize = 80;

/// As JSON, with what it took.
pub type Answer = Result<(Rc<str>, Work), Ending>;

#[derive(Default)]
struct Memory {
    newer: FxHashMap<u64, Answer>,
    bytes: usize,
    older: FxHashMap<u64, Answer>,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

pub fn keep(key: u64, answer: Answer) {
    MEMORY.with_borrow_mut(|memory| {
        if memory.bytes > MOST_BYTES {
            *memory = Memory { older: std::mem::take(&mut memory.newer), ..Memory::default() };
        }
        memory.bytes += BYTES_AN_ENTRY + answer.as_ref().map_or(0, |(json, _)| json.len());
        memory.newer.insert(key, answer);
    });
}

pub fn recall(key: u64) -> Option<Answer> {
    MEMORY.with_borrow(|memory| memory.newer.get(&key).cloned()).or_else(|| {
        let answer = MEMORY.with_borrow_mut(|memory| memory.older.remove(&key))?;
        keep(key, answer.clone());
        Some(answer)
    })
}

pub fn forget_endings() {
    MEMORY.with_borrow_mut(|Memory { newer, older, .. }| {
        [newer, older].into_iter().for_each(|answers| answers.retain(|_, answer| answer.is_ok()));
    });
}
