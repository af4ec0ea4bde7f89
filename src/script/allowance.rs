//! What all the calls of one run may take together. Work is counted, so that a verdict is the same
//! on every machine. Time is only a backstop, for work that cannot be counted.

use std::cell::Cell;

use crate::text::{Message, msg};

/// In Rhai's operations: about half a second's worth.
pub const FOR_A_RUN: u64 = 6_000_000;
const LEAST_SECONDS: f64 = 6.0;
/// No machine that can show Paso is this slow, unless single operations are huge.
const OPERATIONS_A_SECOND: f64 = 4e6;

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Work {
    pub operations: u64,
    pub seconds: f64,
}

thread_local! {
    /// Nothing outside any run.
    static LEFT: Cell<Option<Work>> = const { Cell::new(None) };
}

/// Does some work in which all calls of scripts together may take only so many operations.
pub fn limited<T>(operations: u64, work: impl FnOnce() -> T) -> T {
    let seconds = LEAST_SECONDS.max(operations as f64 / OPERATIONS_A_SECOND);
    let outer = LEFT.get();
    let own = outer.map_or(Work { operations, seconds }, |outer| Work {
        operations: operations.min(outer.operations),
        seconds: seconds.min(outer.seconds),
    });
    LEFT.set(Some(own));
    let result = work();
    LEFT.set(outer.zip(LEFT.get()).map(|(outer, left)| Work {
        operations: outer.operations - (own.operations - left.operations),
        seconds: outer.seconds - (own.seconds - left.seconds),
    }));
    result
}

/// The error is for work that there was not enough left for.
pub fn charge(Work { operations, seconds }: Work) -> Result<(), Message> {
    let Some(left) = LEFT.get() else { return Ok(()) };
    let seconds = left.seconds - seconds;
    LEFT.set(Some(Work { operations: left.operations.saturating_sub(operations), seconds }));
    if operations > left.operations {
        Err(msg!("script-slow"))
    } else if seconds <= 0.0 {
        Err(msg!("backstop-run"))
    } else {
        Ok(())
    }
}

/// Whether it is worth making another call.
pub fn check() -> Result<(), Message> {
    let is_spent = LEFT.get().is_some_and(|left| left.operations == 0);
    charge(Work { operations: is_spent.into(), seconds: 0.0 })
}
