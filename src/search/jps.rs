//! Jump point search: A* that runs past the cells where nothing can change.
//!
//! On even ground, many paths are the same moves in another order. Of those
//! it follows only the one that goes diagonally first. So it needs to stop
//! only where a wall beside it ends, since a path may have to turn there.

use super::Event::*;
use super::moves::Stride;
use super::{Event, Heuristic, Lists, Node, Options};
use crate::maze::{Cost, Dir, Maze, Pos, Problem, Way};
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
    options.unfit_for(problem.maze).map_or(Ok(()), |why| Err(Stop::Failed(why)))?;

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
        for way in Way::ALL {
            if !is_worth_trying(problem.maze, parent, arrival, way) {
                continue;
            }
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
            if let Some(old_g) = known.filter(|&old_g| old_g <= g) {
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
fn is_worth_trying(maze: &Maze, cell: Pos, arrival: Option<Way>, way: Way) -> bool {
    let Some(arrival) = arrival else { return true };
    let [ahead, other] = arrival.parts();
    way.parts().into_iter().all(|dir| {
        let is_onward = dir == ahead || dir == other;
        let is_sideways = !arrival.is_diagonal() && dir != ahead.opposite();
        is_onward || (is_sideways && maze.opens_out(cell, ahead, dir))
    })
}

/// How many cells it is to the next one worth stopping at, if there is one.
fn jump(problem: &Problem, from: Pos, way: Way) -> Option<i32> {
    let (maze, sides) = (problem.maze, way.parts());
    if !way.is_diagonal() {
        return run_straight(problem, from, sides[0]);
    }
    let mut cell = from;
    for length in 1.. {
        let cuts_corner = sides.iter().any(|&side| !maze.is_floor(cell.toward(side)));
        cell = way.ahead(cell, 1);
        if cuts_corner || !maze.is_floor(cell) {
            break;
        }
        let leads_on = |&side: &Dir| run_straight(problem, cell, side).is_some();
        if problem.is_goal(cell) || sides.iter().any(leads_on) {
            return Some(length);
        }
    }
    None
}

/// As far as a goal, or a cell where a side opens out. A wall ends it with nothing.
#[inline]
fn run_straight(problem: &Problem, from: Pos, dir: Dir) -> Option<i32> {
    let (way, length) = (Way::from(dir), problem.maze.lanes().run(from, dir));
    let distance = |goal: &Pos| {
        let cells = (goal.x - from.x).abs() + (goal.y - from.y).abs();
        (1..length)
            .contains(&cells)
            .then_some(cells)
            .filter(|&cells| way.ahead(from, cells) == *goal)
    };
    let to_goal = problem.goals.iter().filter_map(distance).min();
    to_goal.or(problem.maze.is_floor(way.ahead(from, length)).then_some(length))
}
