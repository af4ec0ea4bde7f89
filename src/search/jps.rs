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
#[inline(always)]
fn ways_worth_trying(maze: &Maze, cell: Pos, arrival: Option<Way>) -> impl Iterator<Item = Way> {
    let mut is_worth = [arrival.is_none(); 4];
    if let Some([ahead, other]) = arrival.map(Way::parts) {
        (is_worth[ahead as usize], is_worth[other as usize]) = (true, true);
        // After a straight run, so is a side where a wall has just ended.
        if ahead == other {
            for side in [ahead.clockwise(), ahead.clockwise().opposite()] {
                is_worth[side as usize] = maze.opens_out(cell, ahead, side);
            }
        }
    }
    Way::made_of(is_worth)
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
    let stop = opens_out.then_some(length);
    if !problem.has_goal_in_line(from) {
        return stop;
    }
    let distance = |&goal: &Pos| {
        let cells = (goal.x - from.x).abs() + (goal.y - from.y).abs();
        ((1..length).contains(&cells) && Way::from(dir).ahead(from, cells) == goal).then_some(cells)
    };
    problem.goals.iter().filter_map(distance).min().or(stop)
}
