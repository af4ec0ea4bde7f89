//! Sentences for a search.

use crate::maze::Pos;
use crate::search::{Event, Node, SearchAt, Ties};
use crate::text::{Message, list, msg};

pub fn line(at: SearchAt) -> Message {
    match at.event() {
        Event::Start(node) => msg!("search-start", cell = node.cell, h = node.h),
        Event::Take(node) if at.was_picked() => msg!("search-take-picked", cell = node.cell),
        Event::Take(node) => msg!("search-take", why = why_taken(at, node)),
        Event::Found(node) if at.expanded() == 0 => msg!("search-found-at-once", cell = node.cell),
        Event::Found(node) => {
            msg!("search-found", cell = node.cell, cost = node.g, expanded = at.expanded())
        }
        Event::Expand(node) => msg!("search-expand", cell = node.cell),
        Event::SkipWall { dir, .. } => msg!("search-skip-wall", dir = dir),
        Event::SkipClosed { cell } => msg!("search-skip-closed", cell = cell),
        Event::Add { next, parent } => {
            msg!(
                "search-add",
                cell = next.cell,
                parent = parent,
                g = next.g,
                h = next.h,
                f = next.f()
            )
        }
        Event::Improve { next, parent, old_g } => {
            msg!("search-improve", cell = next.cell, parent = parent, g = next.g, old = old_g)
        }
        Event::Keep { next, old_g } => {
            msg!("search-keep", cell = next.cell, g = next.g, old = old_g)
        }
        Event::NoPath => msg!("search-no-path", expanded = at.expanded()),
    }
}

pub fn step(at: SearchAt) -> Message {
    let (Some(current), false) = (at.current(), matches!(at.event(), Event::Found(_))) else {
        return line(at);
    };
    let (mut opened, mut improved): (Vec<Pos>, Vec<Pos>) = Default::default();
    for event in at.step_events() {
        match event {
            Event::Add { next, .. } => opened.push(next.cell),
            Event::Improve { next, .. } => improved.push(next.cell),
            _ => {}
        }
    }
    let why = why_taken(at, current);
    match (opened.is_empty(), improved.is_empty()) {
        (true, true) => msg!("search-step-nothing", why = why),
        (false, true) => msg!("search-step-opens", why = why, opened = list(opened)),
        (true, false) => msg!("search-step-improves", why = why, improved = list(improved)),
        (false, false) => {
            msg!("search-step-both", why = why, opened = list(opened), improved = list(improved))
        }
    }
}

/// Names the tie rule only when it decided, by looking at the runner-up.
fn why_taken(at: SearchAt, taken: Node) -> Message {
    if at.was_picked() {
        return msg!("search-why-picked", cell = taken.cell);
    }
    let take_line = *at.run.steps.step_so_far(at.line).start();
    let sum = format!("{} + {} = {}", taken.g, taken.h, taken.f());
    let Some(runner_up) = at.run.at(take_line).open().first().map(|entry| entry.node) else {
        return msg!("search-why-only", cell = taken.cell);
    };
    let tie_break = match at.run.ties {
        _ if runner_up.f() > taken.f() => {
            return msg!("search-why-lowest", cell = taken.cell, sum = sum);
        }
        Ties::LowH if runner_up.h > taken.h => msg!("search-tie-low-h"),
        Ties::LowH => msg!("search-tie-reading"),
        Ties::Fifo => msg!("search-tie-fifo"),
        Ties::Lifo => msg!("search-tie-lifo"),
    };
    msg!("search-why-tie", cell = taken.cell, sum = sum, tie = tie_break)
}
