//! Jump point search: A* that runs past the cells where nothing can change.
//!
//! On even ground, many paths are the same moves in another order. Of those
//! it follows only the one that goes diagonally first. So it needs to stop
//! only where a wall beside it ends, since a path may have to turn there.

use super::Event::*;
use super::moves::Stride;
use super::{Event, Heuristic, Lists, Node, Options};
use crate::maze::{Cost, Dir, Dirs, Maze, Pos, Problem, Way};
use crate::trace::{Recorder, Stop};

pub fn jps(
    problem: &Problem,
    heuristic: &impl Heuristic,
    options: Options,
    lists: &mut Lists,
    log: &mut impl Recorder<Event>,
) -> Result<Option<Pos>, Stop> {
    let h = heuristic.estimate(problem, problem.start)?;
    let first = Node::new(problem.start, Cost::ZERO, h);
    lists.open(first, None);
    log.note(Start(first))?;
    // After the start is noted, so that the window has a board to show.
    if let Some(why) = options.unfit_for(problem.maze) {
        return Err(Stop::Failed(why));
    }

    let stride = Stride::new(options);
    while let Some(current) = lists.take_first() {
        log.note(Take(current))?;

        if problem.is_goal(current.cell) {
            log.note(Found(current))?;
            return Ok(Some(current.cell));
        }

        lists.close(current.cell);
        log.note(Expand(current))?;

        let parent = current.cell;
        let arrival = lists.parent(parent).and_then(|from| Way::toward(from, parent));
        for way in ways_worth_trying(problem.maze, parent, arrival) {
            let Some(length) = jump(problem, parent, way) else {
                log.note(NoJump { dir: way })?;
                continue;
            };
            let cell = way.ahead(parent, length);
            if lists.is_closed(cell) {
                log.note(SkipClosed { cell })?;
                continue;
            }

            let g = current.g + stride.length(way).times(length as u32);
            let known = lists.g(cell);
            if let Some(old_g) = known
                && old_g <= g
            {
                log.note(Keep { cell, g, old_g })?;
                continue;
            }

            let next = Node::new(cell, g, heuristic.estimate(problem, cell)?);
            lists.open(next, Some(parent));
            match known {
                None => log.note(Add { next, parent })?,
                Some(old_g) => log.note(Improve { next, parent, old_g })?,
            }
        }
    }

    log.note(NoPath)?;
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
