//! Go to the nearest bag, then to the nearest from there, and so on.
//!
//! It is Dijkstra's algorithm, but on reaching a bag it forgets every other way. Like next
//! step, it never looks ahead: that is quick, and can leave one bag a long walk behind.

use super::lists::{ClosedList, Found, Log, PriorityQueue, Tree, Watched};
use super::{Bags, Space};
use crate::maze::Cost;

pub fn nearest(space: &Watched<impl Space, impl Log>) -> Found {
    let mut open = PriorityQueue::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);
    let bags_left = |node| Bags::left_in(space.space.place(node));

    let start = space.start();
    let mut left = bags_left(start);
    open.add(start, Cost::ZERO);
    while let Some(current) = open.take_lowest()? {
        if space.is_goal(current) {
            return Ok(Some(tree.path_to(current)));
        }
        closed.add(current);
        if bags_left(current) != left {
            left = bags_left(current);
            open.clear();
        }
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
        }
    }
    Ok(None)
}
