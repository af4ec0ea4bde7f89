//! Breadth-first search: spread out in rings from the start.
//!
//! The open list is a queue, so the node that has waited longest goes first.
//! That finds the path with the fewest moves, which may not be the cheapest.

use super::lists::{ClosedList, Found, Log, Queue, Tree, Watched};
use super::{GoalTest, Options, Space};

pub fn bfs(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    let mut open = Queue::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);

    let start = space.start();
    open.push_back(start);
    while let Some(current) = open.pop_front()? {
        if space.is_goal(current) {
            return Ok(Some(tree.path_to(current)));
        }
        closed.add(current);
        for (next, cost) in space.neighbours(current) {
            if closed.has(next) || open.has(next) {
                continue;
            }
            tree.set(next, tree.g(current) + cost, current);
            open.push_back(next);
            // Some courses stop as soon as they see the goal.
            if options.goal_test == GoalTest::Add && space.is_goal(next) {
                return Ok(Some(tree.path_to(next)));
            }
        }
    }
    Ok(None)
}
