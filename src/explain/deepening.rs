//! Sentences for a search with a limit.

use super::search::{named, sum};
use crate::maze::Cost;
use crate::search::{Entry, Event, SearchAt};
use crate::text::{Message, msg};

/// The limit is on F if the search has an H, and otherwise on moves.
fn is_on_f(at: SearchAt) -> bool {
    at.run.options.algorithm.guesses()
}

fn moves(limit: Cost) -> usize {
    limit.to_f64() as usize
}

/// The limit in force, in a few words.
pub fn limit(at: SearchAt) -> Option<Message> {
    let limit = at.limit()?;
    Some(match is_on_f(at) {
        true => msg!("limit-on-f", limit = at.run.names.cost(limit)),
        false => msg!("limit-on-moves", limit = moves(limit)),
    })
}

pub fn pass(at: SearchAt, cell: String, limit: Cost) -> Message {
    let (pass, f) = (at.pass().map_or(1, |(number, _)| number), at.run.names.cost(limit));
    match (pass, is_on_f(at)) {
        (1, false) => msg!("search-first-pass", cell = cell),
        (1, true) => msg!("search-first-pass-f", cell = cell, limit = f),
        (_, false) => msg!("search-next-pass", pass = pass, limit = moves(limit)),
        (_, true) => msg!("search-next-pass-f", pass = pass, limit = f),
    }
}

/// What is held against the limit.
fn measure(at: SearchAt, entry: Entry) -> Message {
    match is_on_f(at) {
        true => msg!("search-has-f", sum = sum(at, entry)),
        false => msg!("search-is-moves-away", moves = at.run.ancestry(entry).count() - 1),
    }
}

pub fn pushed(at: SearchAt, next: Entry) -> Message {
    msg!("search-push", cell = at.run.label(next.node), measure = measure(at, next))
}

pub fn cut_off(at: SearchAt, next: Entry) -> Message {
    let limit = at.run.names.cost(at.limit().unwrap_or_default());
    msg!(
        "search-cut-off",
        cell = at.run.label(next.node),
        measure = measure(at, next),
        limit = limit
    )
}

/// The neighbours are named in the order in which they will be tried.
pub fn step(at: SearchAt, current: Entry, events: &[Event]) -> Message {
    let cut =
        |event: &Event| if let Event::CutOff { next, .. } = *event { Some(next) } else { None };
    let pushed = named(at, events.iter().rev().filter_map(|event| event.opened()));
    let (cut, cell) = (named(at, events.iter().rev().filter_map(cut)), at.run.label(current.node));
    let why = msg!("search-on-top-with", cell = cell, measure = measure(at, current));
    let limit = at.run.names.cost(at.limit().unwrap_or_default());
    match (pushed.is_empty(), cut.is_empty()) {
        (true, true) => msg!("search-step-backs-up", why = why),
        (false, true) => msg!("search-step-pushes", why = why, pushed = pushed),
        (true, false) => msg!("search-step-cuts", why = why, cut = cut, limit = limit),
        (false, false) => msg!(
            "search-step-pushes-and-cuts",
            why = why,
            pushed = pushed,
            cut = cut,
            limit = limit
        ),
    }
}
