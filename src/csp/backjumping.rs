//! Gaschnig's backjumping: when no value fits, go back to the latest variable that is to
//! blame. To change one that came after it would only lead to the same dead end.

use super::Event::{self, *};
use super::Search;
use super::backtracking::{constraints_due, first_broken};
use crate::trace::{Recorder, Stop};

/// Returns the depth of the variable that is to take its next value.
pub fn backjump(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<usize, Stop> {
    let depth_above = search.depth();
    let Some(var) = search.choose() else {
        search.count_solution();
        log.note(Solution)?;
        return Ok(depth_above);
    };
    log.note(Choose { var })?;

    let due = constraints_due(search, var);
    let mut blamed = 0;
    for value in search.values_to_try(var, log)? {
        search.assign(var, value);
        log.note(Assign { var, value })?;
        if let Some(broken) = first_broken(search, &due, log)? {
            blamed = blamed.max(search.deepest_other(broken, var));
        } else {
            // A value fitted, so from here it is safe to go back only one.
            blamed = depth_above;
            let back_to = backjump(search, log)?;
            // If the blame lies above this variable, its other values are of no use.
            if back_to <= depth_above || search.has_enough() {
                return Ok(back_to);
            }
        }
    }
    let to = search.go_back_to(blamed);
    log.note(Back { from: var, to, skipped: depth_above - blamed })?;
    Ok(blamed)
}
