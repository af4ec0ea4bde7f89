//! Iterative deepening: depth-first search, again and again, one move deeper each time.
//!
//! Like breadth-first search, it finds the path with the fewest moves. But it has no closed
//! list, and remembers only the path that it is on. It pays for that by repeating its work.

use super::Space;
use super::lists::{CutOff, Found, Log, Path, Visit, VisitStack, Watched};
use crate::maze::Cost;

pub fn ids(space: &Watched<impl Space, impl Log>) -> Found {
    let mut path = Path::new(space);

    let start = Visit::first(space.start(), Cost::ZERO);
    let mut limit = 0;
    loop {
        let mut open = VisitStack::new(space, start, Cost::whole(limit));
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
                let visit = current.then(next, cost, Cost::ZERO);
                if visit.moves > limit {
                    cut_off.add(visit);
                } else {
                    open.push(visit);
                }
            }
        }
        if cut_off.is_empty() {
            return Ok(None);
        }
        limit += 1;
    }
}
