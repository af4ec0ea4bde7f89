//! Breadth-first search: spread out in rings from the start.
//!
//! It finds the path with the fewest moves. It keeps G only to report it,
//! so where moves differ in cost, that path may not be the cheapest.

use super::Event::*;
use super::moves::Stride;
use super::{Event, Lists, Node};
use crate::maze::{Cost, Pos, Problem};
use crate::trace::{Recorder, Stop};

pub fn bfs(
    problem: &Problem,
    stride: &Stride,
    lists: &mut Lists,
    log: &mut impl Recorder<Event>,
) -> Result<Option<Pos>, Stop> {
    let first = Node::without_h(problem.start, Cost::ZERO);
    lists.open(first, None);
    log.note(Start(first))?;

    // The open list is a queue: the first on it is the oldest.
    while let Some(current) = lists.take_first() {
        log.note(Take(current))?;

        if problem.is_goal(current.cell) {
            log.note(Found(current))?;
            return Ok(Some(current.cell));
        }

        lists.close(current.cell);
        log.note(Expand(current))?;

        let parent = current.cell;
        for neighbour in stride.neighbours(problem.maze, parent) {
            let cell = neighbour.cell;
            if neighbour.is_blocked {
                log.note(SkipWall { cell, dir: neighbour.way })?;
            } else if lists.is_closed(cell) {
                log.note(SkipClosed { cell })?;
            } else if lists.has_seen(cell) {
                log.note(SkipOpen { cell })?;
            } else {
                let g = current.g + stride.cost(problem.maze, neighbour);
                let next = Node::without_h(cell, g);
                lists.open(next, Some(parent));
                log.note(Add { next, parent })?;
            }
        }
    }

    log.note(NoPath)?;
    Ok(None)
}
