//! Gaschnig's backjumping: when no value fits, go back to the latest variable that is to
//! blame. To change one that came after it would only lead to the same dead end.

use super::Event::{self, *};
use super::Search;
use super::backtracking::{constraints_due, first_broken};
use crate::trace::{Recorder, Stop};

/// Returns the depth of the variable that is to take its next value.
pub fn backjump(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<usize, Stop> {
    let previous = search.depth();
    let Some(var) = search.choose() else {
        log.note(search.solved())?;
        return Ok(previous);
    };
    log.note(Choose { var })?;

    let due = constraints_due(search, var);
    let mut blamed = 0;
    for value in search.values_to_try(var, log)? {
        log.note(search.assign(var, value))?;
        if let Some(broken) = first_broken(search, &due, log)? {
            blamed = blamed.max(search.deepest_other(broken, var));
        } else {
            // A value fitted, so from here it is safe to go back only one.
            blamed = previous;
            let back_to = backjump(search, log)?;
            if back_to <= previous || search.has_enough() {
                return Ok(back_to);
            }
        }
    }
    log.note(search.go_back_to(blamed))?;
    Ok(blamed)
}
