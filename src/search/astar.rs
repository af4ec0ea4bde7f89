//! A*: the cheapest path from a start to a goal.
//!
//! G is the cost of the best way found so far from the start to a cell.
//! H is a guess at the cost from that cell to the goal. F = G + H.
//! With H = 0 this is Dijkstra's algorithm, and if the open list is
//! sorted by H in place of F, it is greedy search.
//! Each `log.note` tells the window what has just happened.

use super::Event::*;
use super::moves::Stride;
use super::{Event, Heuristic, Lists, Node};
use crate::maze::{Cost, Pos, Problem};
use crate::trace::{Recorder, Stop};

/// Returns the goal that it reached. The parents lead back to the start.
pub fn astar(
    problem: &Problem,
    heuristic: &impl Heuristic,
    stride: &Stride,
    reopens: bool,
    lists: &mut Lists,
    log: &mut impl Recorder<Event>,
) -> Result<Option<Pos>, Stop> {
    let maze = problem.maze;

    let h = heuristic.estimate(problem, problem.start)?;
    let first = Node::new(problem.start, Cost::ZERO, h);
    lists.open(first, None);
    log.note(Start(first))?;

    // The first on the open list is the cell with the lowest F.
    while let Some(current) = lists.take_first() {
        log.note(Take(current))?;

        if problem.is_goal(current.cell) {
            log.note(Found(current))?;
            return Ok(Some(current.cell));
        }

        lists.close(current.cell);
        log.note(Expand(current))?;

        let parent = current.cell;
        for neighbour in stride.neighbours(maze, parent) {
            let cell = neighbour.cell;
            if neighbour.is_blocked {
                log.note(SkipWall { cell, dir: neighbour.way })?;
                continue;
            }
            let was_closed = lists.is_closed(cell);
            if was_closed && !reopens {
                log.note(SkipClosed { cell })?;
                continue;
            }

            let g = current.g + stride.cost(maze, neighbour);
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
                Some(old_g) if was_closed => log.note(Reopen { next, parent, old_g })?,
                Some(old_g) => log.note(Improve { next, parent, old_g })?,
            }
        }
    }

    log.note(NoPath)?;
    Ok(None)
}
