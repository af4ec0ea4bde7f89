//! Bidirectional search: Dijkstra's algorithm from the start and from the goal, by turns.
//!
//! Two small circles hold far fewer nodes than one large one. But the first place where they
//! meet need not be on the cheapest path, so it goes on until no meeting could be cheaper.

use super::lists::{ClosedList, Found, Log, Meeting, PriorityQueue, Tree, Watched};
use super::space::{BothWays, TwoWay};
use crate::maze::Cost;

pub fn bidirectional(space: &Watched<BothWays<impl TwoWay>, impl Log>) -> Found {
    // Each end has a node of its own for a place. The two are twins.
    let mut open = PriorityQueue::new(space);
    let mut other_open = PriorityQueue::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);
    let mut best = Meeting::new(space);

    open.add(space.start(), Cost::ZERO);
    for goal in space.goals() {
        tree.plant(goal);
        other_open.add(goal, Cost::ZERO);
    }
    while let (Some(lowest), Some(other_lowest)) = (open.lowest(), other_open.lowest()) {
        if best.is_as_cheap_as(lowest + other_lowest) {
            break;
        }
        let Some(current) = open.take_lowest()? else { break };
        closed.add(current);
        for (next, cost) in space.neighbours(current) {
            if closed.has(next) {
                continue;
            }
            let g = tree.g(current) + cost;
            if tree.has_way_as_cheap(next, g) {
                continue;
            }
            tree.set(next, g, current);
            open.add(next, g);
            if let Some(rest) = tree.g_if_seen(space.twin(next)) {
                best.keep_if_cheaper(next, g + rest);
            }
        }
        // Now it is the other end's turn.
        std::mem::swap(&mut open, &mut other_open);
    }
    Ok(best.path(&tree))
}
