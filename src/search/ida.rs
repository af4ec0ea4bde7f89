//! IDA*: iterative deepening, with a limit on F = G + H in place of one on moves.
//!
//! Like A*, it finds the cheapest path if H never guesses too high. But it has no closed
//! list, and remembers only the path that it is on, so it never runs out of memory.

use super::Space;
use super::lists::{CutOff, Found, Log, Path, Visit, VisitStack, Watched};

pub fn ida(space: &Watched<impl Space, impl Log>) -> Found {
    let mut path = Path::new(space);

    let start = Visit::first(space.start(), space.h(space.start())?);
    let mut limit = start.h;
    loop {
        let mut open = VisitStack::new(space, start, limit);
        let mut cut_off = CutOff::new(space);
        while let Some(current) = open.pop()? {
            if space.is_goal(current.node) {
                return Ok(Some(path.ending_in(current)));
            }
            path.go_to(current);
            // They come last first, so that the first ends on top.
            for (next, cost) in space.neighbours(current.node) {
                if path.has(next) {
                    continue;
                }
                let visit = current.then(next, cost, space.h(next)?);
                if visit.f() > limit {
                    cut_off.add(visit);
                } else {
                    open.push(visit);
                }
            }
        }
        match cut_off.least_f() {
            Some(f) => limit = f,
            None => return Ok(None),
        }
    }
}
