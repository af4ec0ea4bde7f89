//! Depth-first search: always go on from the newest cell.
//!
//! It finds a path if there is one, but promises nothing of its length.

use super::Event::*;
use super::moves::Stride;
use super::{Event, Lists, Node};
use crate::maze::{Cost, Pos, Problem};
use crate::trace::{Recorder, Stop};

pub fn dfs(
    problem: &Problem,
    stride: &Stride,
    lists: &mut Lists,
    log: &mut impl Recorder<Event>,
) -> Result<Option<Pos>, Stop> {
    let first = Node::without_h(problem.start, Cost::ZERO);
    lists.open(first, None);
    log.note(Start(first))?;

    // The open list is a stack: the first on it is the newest.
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
            } else {
                // One that is open goes on top again. By the time that its
                // older copy comes up, it is closed, and so is dropped.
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
