//! MAC, maintaining arc consistency. A value may stay only while each of its constraints can
//! still hold with it. So one removal can lead to another, until nothing more changes.

use std::collections::BTreeSet;

use super::Event::{self, *};
use super::{Search, Var};
use crate::trace::{Recorder, Stop};

/// Each is a variable whose values must be looked at again, and the constraint to look at them with.
type Arcs = BTreeSet<(Var, usize)>;

pub fn start(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    let all = arcs_of(search, 0..search.problem.constraints.len());
    if make_consistent(search, all, log)? {
        maintain(search, log)?;
    }
    Ok(())
}

fn maintain(search: &mut Search, log: &mut impl Recorder<Event>) -> Result<(), Stop> {
    let Some(var) = search.choose() else {
        search.count_solution();
        return log.note(Solution);
    };
    log.note(Choose { var })?;

    let before = search.domains.clone();
    for value in search.values_to_try(var, log)? {
        search.assign(var, value);
        log.note(Assign { var, value })?;
        if make_consistent(search, arcs_of(search, search.constraints_on(var)), log)? {
            maintain(search, log)?;
        }
        if search.has_enough() {
            return Ok(());
        }
        search.domains.clone_from(&before);
    }
    let to = search.go_back();
    log.note(Back { from: var, to, skipped: 0 })
}

/// AC-3. Returns whether every variable still has a value.
fn make_consistent(
    search: &mut Search,
    mut arcs: Arcs,
    log: &mut impl Recorder<Event>,
) -> Result<bool, Stop> {
    while let Some((var, constraint)) = arcs.pop_first() {
        let size = search.size(var);
        let others: Vec<Var> = search.free_in(constraint).filter(|&other| other != var).collect();
        for value in search.domain(var) {
            search.values[var] = value;
            if !has_support(search, (var, constraint), &others, log)? {
                search.remove(var, value);
                log.note(Remove { constraint, var, value })?;
            }
        }
        if search.size(var) == 0 {
            log.note(Wipeout { var })?;
            return Ok(false);
        }
        if search.size(var) < size {
            // Its neighbours' values may have leaned on what was removed.
            let shaken = search.constraints_on(var).filter(|&other| other != constraint);
            arcs.extend(arcs_of(search, shaken).into_iter().filter(|&(other, _)| other != var));
        }
    }
    Ok(true)
}

/// Whether some values of the `others` let the constraint hold.
fn has_support(
    search: &mut Search,
    (var, constraint): (Var, usize),
    others: &[Var],
    log: &mut impl Recorder<Event>,
) -> Result<bool, Stop> {
    let [other, rest @ ..] = others else {
        let (value, holds) = (search.values[var], search.holds(constraint));
        log.note(Probe { constraint, var, value, holds })?;
        return Ok(holds);
    };
    for value in search.domain(*other) {
        search.values[*other] = value;
        if has_support(search, (var, constraint), rest, log)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn arcs_of(search: &Search, constraints: impl Iterator<Item = usize>) -> Arcs {
    constraints
        .flat_map(|constraint| search.free_in(constraint).map(move |var| (var, constraint)))
        .collect()
}
