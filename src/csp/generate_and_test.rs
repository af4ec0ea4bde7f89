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
        search.assign(var, value);
        log.note(Assign { var, value })?;
        generate(search, log)?;
        if search.has_enough() {
            return Ok(());
        }
    }
    let to = search.go_back();
    log.note(Back { from: var, to, skipped: 0 })
}

fn test(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    for constraint in 0..search.problem.constraints.len() {
        let holds = search.holds(constraint);
        log.note(Check { constraint, holds })?;
        if !holds {
            return Ok(());
        }
    }
    search.count_solution();
    log.note(Solution)
}
