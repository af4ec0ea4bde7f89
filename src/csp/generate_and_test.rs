//! Generate and test: give every variable a value, and only then look at the constraints.

use super::Event::{self, *};
use super::Search;
use crate::trace::{Recorder, Stop};

pub fn generate(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    let Some(var) = search.choose() else {
        return test(search, log);
    };
    log.note(Choose { var })?;

    for value in search.values_to_try(var, log)? {
        log.note(search.assign(var, value))?;
        generate(search, log)?;
        if search.has_enough() {
            return Ok(());
        }
    }
    log.note(search.go_back())
}

fn test(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    for constraint in 0..search.problem.constraints.len() {
        let holds = search.holds(constraint);
        log.note(Check { constraint, holds })?;
        if !holds {
            return Ok(());
        }
    }
    log.note(search.solved())
}
