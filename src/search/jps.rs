//! Jump point search: A* that runs past the cells where nothing can change.
//!
//! On even ground, many paths are the same moves in another order. Of those
//! it follows only the one that goes diagonally first. So it needs to stop
//! only where a wall beside it ends, since a path may have to turn there.

use super::lists::{ClosedList, Found, Log, PriorityQueue, Tree, Watched};
use super::{Event, GoalTest, Grid, Options};
use crate::graph::Node;
use crate::maze::{Dir, Dirs, Maze, Pos, Problem, Way};

pub fn jps(space: &Watched<Grid, impl Log>, options: Options) -> Found {
    let Grid { problem, stride, .. } = &space.space;
    let mut open = PriorityQueue::new(space);
    let mut closed = ClosedList::new(space);
    let mut tree = Tree::new(space);

    let start = space.start();
    open.add(start, space.h(start)?);
    while let Some(current) = open.take_lowest()? {
        if space.is_goal(current) {
            return Ok(Some(with_cells_between(&tree.path_to(current))));
        }
        closed.add(current);
        let cell = current.cell();
        let arrival = tree.parent(current).and_then(|from| Way::toward(from.cell(), cell));
        for way in ways_worth_trying(problem.maze, cell, arrival) {
            let Some(length) = jump(problem, cell, way) else {
                space.note(Event::NoJump { dir: way });
                continue;
            };
            let next = Node::from(way.ahead(cell, length));
            if closed.has(next) {
                continue;
            }
            let g = tree.g(current) + stride.length(way).times(length as u32);
            if tree.has_way_as_cheap(next, g) {
                continue;
            }
            let f = g + space.h(next)?;
            tree.set(next, g, current);
            open.add(next, f);
            if options.goal_test == GoalTest::Add && space.is_goal(next) {
                return Ok(Some(with_cells_between(&tree.path_to(next))));
            }
        }
    }
    Ok(None)
}

/// Any other way is as cheap from the parent, without coming through here.
#[inline(always)]
fn ways_worth_trying(maze: &Maze, cell: Pos, arrival: Option<Way>) -> impl Iterator<Item = Way> {
    let dirs = match arrival.map(Way::parts) {
        // From the start, every way.
        None => Dirs::ALL,
        // After a diagonal run, that way and the two that it is made of.
        Some([one, other]) if one != other => Dirs::of(one).and(other),
        // After a straight run, ahead, and any side where a wall has just ended.
        Some([ahead, _]) => {
            let (right, left) = (ahead.clockwise(), ahead.clockwise().opposite());
            Dirs::of(ahead)
                .and_if(right, maze.opens_out(cell, ahead, right))
                .and_if(left, maze.opens_out(cell, ahead, left))
        }
    };
    dirs.with_diagonals()
}

/// How many cells it is to the next one worth stopping at, if there is one.
#[inline(always)]
fn jump(problem: &Problem, from: Pos, way: Way) -> Option<i32> {
    let (maze, sides) = (problem.maze, way.parts());
    if !way.is_diagonal() {
        return run_straight(problem, from, sides[0]);
    }
    let mut cell = from;
    for length in 1.. {
        let next = way.ahead(cell, 1);
        let corners = [Pos::new(next.x, cell.y), Pos::new(cell.x, next.y)];
        if !(maze.is_floor(next) && maze.is_floor(corners[0]) && maze.is_floor(corners[1])) {
            break;
        }
        cell = next;
        if problem.is_goal(cell)
            || run_straight(problem, cell, sides[0]).is_some()
            || run_straight(problem, cell, sides[1]).is_some()
        {
            return Some(length);
        }
    }
    None
}

/// As far as a goal, or a cell where a side opens out. A wall ends it with nothing.
#[inline(always)]
fn run_straight(problem: &Problem, from: Pos, dir: Dir) -> Option<i32> {
    let (length, opens_out) = problem.maze.lanes().run(from, dir);
    let goal = problem.goal_ahead(from, dir, length);
    goal.or(opens_out.then_some(length))
}

fn with_cells_between(jumps: &[Node]) -> Vec<Node> {
    let mut path = Vec::from_iter(jumps.first().copied());
    for pair in jumps.windows(2) {
        let (from, to) = (pair[0].cell(), pair[1].cell());
        let length = (to.x - from.x).abs().max((to.y - from.y).abs());
        if let Some(way) = Way::toward(from, to) {
            path.extend((1..length + 1).map(|done| Node::from(way.ahead(from, done))));
        }
    }
    path
}
