//! A*: the cheapest path from a start to a goal.
//!
//! G is the cost of the best way found so far from the start to a cell.
//! H is a guess at the cost from that cell to the goal. F = G + H.
//! Each `log.note` tells the window what has just happened.

use super::Event::*;
use super::{Event, Heuristic, Lists, Node, Order};
use crate::maze::{Cost, Pos, Problem};
use crate::trace::{Recorder, Stop};

/// Returns the goal that it reached. The parents lead back to the start.
pub fn astar(
    problem: &Problem,
    heuristic: &impl Heuristic,
    order: Order,
    lists: &mut Lists,
    log: &mut impl Recorder<Event>,
) -> Result<Option<Pos>, Stop> {
    let maze = problem.maze;

    let h = heuristic.estimate(problem, problem.start)?;
    let first = Node::new(problem.start, Cost::ZERO, h);
    lists.open(first, None);
    log.note(Start(first))?;

    while let Some(current) = lists.take_lowest_f() {
        log.note(Take(current))?;

        if problem.is_goal(current.cell) {
            log.note(Found(current))?;
            return Ok(Some(current.cell));
        }

        lists.close(current.cell);
        log.note(Expand(current))?;

        for dir in order.dirs() {
            let cell = maze.neighbour(current.cell, dir);
            if !maze.is_floor(cell) {
                log.note(SkipWall { cell, dir })?;
                continue;
            }
            if lists.is_closed(cell) {
                log.note(SkipClosed { cell })?;
                continue;
            }

            let g = current.g + maze.cost_to_enter(cell);
            let h = heuristic.estimate(problem, cell)?;
            let next = Node::new(cell, g, h);
            let parent = current.cell;

            match lists.g(cell) {
                None => {
                    lists.open(next, Some(parent));
                    log.note(Add { next, parent })?;
                }
                Some(old_g) if g < old_g => {
                    lists.open(next, Some(parent));
                    log.note(Improve { next, parent, old_g })?;
                }
                Some(old_g) => log.note(Keep { next, old_g })?,
            }
        }
    }

    log.note(NoPath)?;
    Ok(None)
}
