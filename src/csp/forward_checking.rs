//! Forward checking: after each value, cross out what it rules out for the variables still to come.
//! What is left in a domain fits all that went before, so nothing is ever checked backward.

use super::Event::{self, *};
use super::Search;
use crate::trace::{Recorder, Stop};

pub fn start(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    // A constraint on one variable has nothing to wait for.
    if prune(search, 0..search.problem.constraints.len(), log)? {
        check_forward(search, log)?;
    }
    Ok(())
}

fn check_forward(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    let Some(var) = search.choose() else {
        search.count_solution();
        return log.note(Solution);
    };
    log.note(Choose { var })?;

    let before = search.domains.clone();
    for value in search.values_to_try(var, log)? {
        search.assign(var, value);
        log.note(Assign { var, value })?;
        if prune(search, search.constraints_on(var), log)? {
            check_forward(search, log)?;
        }
        if search.has_enough() {
            return Ok(());
        }
        search.domains.clone_from(&before);
    }
    let to = search.go_back();
    log.note(Back { from: var, to, skipped: 0 })
}

/// Returns whether every variable still has a value.
fn prune(
    search: &mut Search,
    constraints: impl Iterator<Item = usize>,
    log: &mut impl Recorder<Event>,
) -> Result<bool, Stop> {
    for (var, constraint) in search.with_one_left(constraints) {
        for value in search.domain(var) {
            let holds = search.would_hold(constraint, var, value);
            log.note(Probe { constraint, var, value, holds })?;
            if !holds {
                search.remove(var, value);
                log.note(Remove { constraint, var, value })?;
            }
        }
        if search.size(var) == 0 {
            log.note(Wipeout { var })?;
            return Ok(false);
        }
    }
    Ok(true)
}
