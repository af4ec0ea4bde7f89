//! The far side: doing an errand, and reporting each call in it.

use std::cell::Cell;

use super::{Errand, PLAIN, Query, Report, memory};
use crate::script::allowance::Work;
use crate::script::{Language, python};

/// The errand that only starts Python. It has no report.
pub const PREPARE: &str = "prepare";

#[derive(Clone, Copy)]
struct Server {
    report: fn(&Report),
    /// In seconds.
    clock: fn() -> f64,
}

thread_local! {
    static SERVER: Cell<Option<Server>> = const { Cell::new(None) };
}

/// A kind of errand: its name, and what does one from its JSON.
pub struct Runs(&'static str, fn(&str));

impl Runs {
    pub const fn errand<E: Errand>() -> Self {
        Self(E::NAME, |json| serde_json::from_str::<E>(json).into_iter().for_each(E::run))
    }

    pub const fn query<Q: Query>() -> Self {
        Self(Q::NAME, |json| {
            let (key, query): (u64, Q) = serde_json::from_str(json).expect(PLAIN);
            run(key, &query);
        })
    }
}

pub fn is_serving() -> bool {
    SERVER.get().is_some()
}

pub fn serve(errand: &str, kinds: &[Runs], report: fn(&Report), clock: fn() -> f64) {
    SERVER.set(Some(Server { report, clock }));
    if errand == PREPARE {
        return python::prepare();
    }
    let (name, json) = errand.split_once(' ').unwrap_or_default();
    kinds.iter().filter(|kind| kind.0 == name).for_each(|kind| kind.1(json));
    report(&Report::Idle);
}

/// Puts the answer in memory. One that is there has been reported already.
pub fn answer(key: u64, query: &impl Query) {
    if memory::recall(key).is_none() {
        run(key, query);
    }
}

fn run(key: u64, query: &impl Query) {
    let Some(Server { report, clock }) = SERVER.get() else { return };
    if query.script().language() == Language::Python {
        python::prepare();
    }
    report(&Report::Began(key));
    let began = clock();
    let (answer, operations) = query.answer();
    let (json, work) = (
        serde_json::to_string(&answer).expect(PLAIN),
        Work { operations, seconds: clock() - began },
    );
    memory::keep(key, Ok((json.as_str().into(), work)));
    report(&Report::Answered(key, json, work));
}
