//! Depth-first search: always go on from the newest node.
//!
//! The open list is a stack, so the last neighbour to be pushed is tried first.
//! It finds a path if there is one, but promises nothing of its cost.

use super::lists::{ClosedList, Found, Log, Stack, Tree, Watched};
use super::{GoalTest, Options, Space};

pub fn dfs(space: &Watched<impl Space, impl Log>, options: Options) -> Found {
    let mut open = Stack::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);

    let start = space.start();
    open.push(start);
    while let Some(current) = open.pop()? {
        if space.is_goal(current) {
            return Ok(Some(tree.path_to(current)));
        }
        closed.add(current);
        for (next, cost) in space.neighbours(current) {
            if closed.has(next) {
                continue;
            }
            // One that is already open moves to the top.
            tree.set(next, tree.g(current) + cost, current);
            open.push(next);
            // Some courses stop as soon as they see the goal.
            if options.goal_test == GoalTest::Add && space.is_goal(next) {
                return Ok(Some(tree.path_to(next)));
            }
        }
    }
    Ok(None)
}
