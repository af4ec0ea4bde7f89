//! Greedy search: always take the open node with the lowest H, which seems nearest the goal.
//!
//! It keeps G only to give each node its best parent, so its path may not be the cheapest.

use super::lists::{ClosedList, Found, Log, PriorityQueue, Tree, Watched};
use super::{GoalTest, Options, Space};

pub fn greedy(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    let mut open = PriorityQueue::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);

    let start = space.start();
    open.add(start, space.h(start)?);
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
            let h = space.h(next)?;
            tree.set(next, g, current);
            open.add(next, h);
            // Some courses stop as soon as they see the goal.
            if options.goal_test == GoalTest::Add && space.is_goal(next) {
                return Ok(Some(tree.path_to(next)));
            }
        }
    }
    Ok(None)
}
