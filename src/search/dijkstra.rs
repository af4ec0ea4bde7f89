//! Dijkstra's algorithm: the cheapest path, with no guess at where the goal is.
//!
//! G is the cost of the best way found so far from the start to a node.
//! It always takes the open node with the lowest G.

use super::lists::{ClosedList, Found, Log, PriorityQueue, Tree, Watched};
use super::{GoalTest, Options, Space};
use crate::maze::Cost;

pub fn dijkstra(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    let mut open = PriorityQueue::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);

    let start = space.start();
    open.add(start, Cost::ZERO);
    while let Some(current) = open.take_lowest()? {
        if space.is_goal(current) {
            return Ok(Some(tree.path_to(current)));
        }
        closed.add(current);
        for (next, cost) in space.neighbours(current) {
            if !options.reopen && closed.has(next) {
                continue;
            }
            let g = tree.g(current) + cost;
            if tree.has_way_as_cheap(next, g) {
                continue;
            }
            tree.set(next, g, current);
            open.add(next, g);
            // Some courses stop as soon as they see the goal.
            if options.goal_test == GoalTest::Add && space.is_goal(next) {
                return Ok(Some(tree.path_to(next)));
            }
        }
    }
    Ok(None)
}
