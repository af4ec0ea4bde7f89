//! Backtracking: check each value as soon as it is given, and build only on those that pass.

use super::Event::{self, *};
use super::{Search, Var};
use crate::trace::{Recorder, Stop};

pub fn backtrack(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    let Some(var) = search.choose() else {
        search.count_solution();
        return log.note(Solution);
    };
    log.note(Choose { var })?;

    let due = constraints_due(search, var);
    for value in search.values_to_try(var, log)? {
        search.assign(var, value);
        log.note(Assign { var, value })?;
        if first_broken(search, &due, log)?.is_none() {
            backtrack(search, log)?;
        }
        if search.has_enough() {
            return Ok(());
        }
    }
    let to = search.go_back();
    log.note(Back { from: var, to, skipped: 0 })
}

/// Those that were waiting only for this variable. The oldest partners come first.
pub fn constraints_due(search: &Search, var: Var) -> Vec<usize> {
    let is_due = |&constraint: &usize| search.free_in(constraint).next().is_none();
    let mut due: Vec<usize> = search.constraints_on(var).filter(is_due).collect();
    due.sort_by_key(|&constraint| search.deepest_other(constraint, var));
    due
}

pub fn first_broken(
    search: &mut Search,
    due: &[usize],
    log: &mut impl Recorder<Event>,
) -> Result<Option<usize>, Stop> {
    for &constraint in due {
        let holds = search.holds(constraint);
        log.note(Check { constraint, holds })?;
        if !holds {
            return Ok(Some(constraint));
        }
    }
    Ok(None)
}
