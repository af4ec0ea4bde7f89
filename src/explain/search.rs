//! Sentences for a search.

use crate::maze::Pos;
use crate::search::{
    Algorithm, Distance, Event, Flaw, Node, Options, SearchAt, Takes, Ties, Weight,
};
use crate::text::{Message, list, msg};

/// As a heading.
pub fn search_name(options: Options) -> Message {
    match options.algorithm {
        Algorithm::AStar if options.weight != Weight::ONE => {
            msg!("algo-weighted", weight = options.weight.to_string())
        }
        algorithm => Message::new(format!("algo-{algorithm}"), Vec::new()),
    }
}

pub fn search_motto(algorithm: Algorithm) -> Message {
    Message::new(format!("algo-{algorithm}-motto"), Vec::new())
}

/// As the subject of a clause.
fn who(at: SearchAt) -> Message {
    if at.run.options.algorithm == Algorithm::AStar {
        msg!("rule-astar")
    } else {
        msg!("search-itself")
    }
}

pub fn flaw(flaw: Flaw) -> Message {
    match flaw {
        Flaw::IgnoresG => msg!("flaw-ignores-g"),
        Flaw::CountsMoves => msg!("flaw-counts-moves"),
        Flaw::Wanders => msg!("flaw-wanders"),
        Flaw::OwnGuess => msg!("flaw-own-guess"),
        Flaw::Weighted => msg!("flaw-weighted"),
        Flaw::Overestimates => msg!("flaw-overestimates"),
    }
}

pub fn line(at: SearchAt) -> Message {
    let (who, algorithm) = (who(at), at.run.options.algorithm);
    match at.event() {
        Event::Start(node) if algorithm == Algorithm::AStar => {
            msg!("search-start", cell = node.cell, h = node.h)
        }
        Event::Start(node) if algorithm.guesses() => {
            msg!("search-start-guessing", cell = node.cell, h = node.h)
        }
        Event::Start(node) => msg!("search-start-blind", cell = node.cell),
        Event::Take(node) if at.was_picked() => msg!("search-take-picked", cell = node.cell),
        Event::Take(node) => msg!("search-take", why = why_taken(at, node), who = who),
        Event::Found(node) => found(at, node),
        Event::Expand(node) if algorithm == Algorithm::Jps => {
            msg!("search-expand-jumping", cell = node.cell)
        }
        Event::Expand(node) => msg!("search-expand", cell = node.cell, who = who),
        Event::SkipWall { dir, .. } => msg!("search-skip-wall", dir = dir, who = who),
        Event::SkipClosed { cell } => msg!("search-skip-closed", cell = cell, who = who),
        Event::SkipOpen { cell } => msg!("search-skip-open", cell = cell),
        Event::NoJump { dir } => msg!("search-no-jump", dir = dir),
        Event::Add { next: Node { cell, g, h }, parent } => match algorithm.takes() {
            _ if algorithm == Algorithm::Jps => {
                msg!("search-add-jump", cell = cell, parent = parent, g = g, h = h, f = g + h)
            }
            Takes::LowestF => {
                msg!("search-add", cell = cell, parent = parent, g = g, h = h, f = g + h)
            }
            Takes::LowestH => msg!("search-add-greedy", cell = cell, parent = parent, h = h),
            Takes::LowestG => msg!("search-add-dijkstra", cell = cell, parent = parent, g = g),
            Takes::Oldest => msg!("search-add-last", cell = cell, parent = parent),
            Takes::Newest if at.run.at(at.line - 1).cell(cell).is_some() => {
                msg!("search-add-again", cell = cell, parent = parent)
            }
            Takes::Newest => msg!("search-add-first", cell = cell, parent = parent),
        },
        Event::Improve { next, parent, old_g } => {
            msg!("search-improve", cell = next.cell, parent = parent, g = next.g, old = old_g)
        }
        Event::Reopen { next, parent, old_g } => {
            msg!("search-reopen", cell = next.cell, parent = parent, g = next.g, old = old_g)
        }
        Event::Keep { cell, g, old_g } => msg!("search-keep", cell = cell, g = g, old = old_g),
        Event::NoPath => msg!("search-no-path", expanded = at.expanded()),
    }
}

fn found(at: SearchAt, goal: Node) -> Message {
    let cost = at.run.result.as_ref().ok().and_then(|solution| solution.cost).unwrap_or(goal.g);
    match at.run.shortfall() {
        _ if at.expanded() == 0 => msg!("search-found-at-once", cell = goal.cell),
        Some((best, why)) => msg!(
            "search-found-dearer",
            cost = cost,
            extra = cost - best,
            best = best,
            why = flaw(why)
        ),
        None => msg!("search-found", cell = goal.cell, cost = cost, expanded = at.expanded()),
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
            Event::Improve { next, .. } | Event::Reopen { next, .. } => improved.push(next.cell),
            _ => {}
        }
    }
    let (why, who) = (why_taken(at, current), who(at));
    match (opened.is_empty(), improved.is_empty()) {
        (true, true) => msg!("search-step-nothing", why = why, who = who),
        (false, true) => msg!("search-step-opens", why = why, who = who, opened = list(opened)),
        (true, false) => {
            msg!("search-step-improves", why = why, who = who, improved = list(improved))
        }
        (false, false) => msg!(
            "search-step-both",
            why = why,
            who = who,
            opened = list(opened),
            improved = list(improved)
        ),
    }
}

/// Names the tie rule only when it decided, by looking at the runner-up.
fn why_taken(at: SearchAt, taken: Node) -> Message {
    let (cell, options) = (taken.cell, at.run.options);
    if at.was_picked() {
        return msg!("search-why-picked", cell = cell);
    }
    let take_line = *at.run.steps.step_so_far(at.line).start();
    let Some(runner_up) = at.run.at(take_line).next().map(|entry| entry.node) else {
        return msg!("search-why-only", cell = cell);
    };
    let (letter, sum, is_lowest) = match options.algorithm.takes() {
        Takes::Oldest => return msg!("search-why-oldest", cell = cell),
        Takes::Newest => return msg!("search-why-newest", cell = cell),
        Takes::LowestH => ("H", taken.h.to_string(), runner_up.h > taken.h),
        Takes::LowestG => ("G", taken.g.to_string(), runner_up.g > taken.g),
        Takes::LowestF => {
            ("F", format!("{} + {} = {}", taken.g, taken.h, taken.f()), runner_up.f() > taken.f())
        }
    };
    let tie_break = match options.ties {
        _ if is_lowest => {
            return msg!("search-why-lowest", cell = cell, letter = letter, sum = sum);
        }
        Ties::LowH if runner_up.h > taken.h => msg!("search-tie-low-h"),
        Ties::LowH => msg!("search-tie-reading"),
        Ties::Fifo => msg!("search-tie-fifo"),
        Ties::Lifo => msg!("search-tie-lifo"),
    };
    msg!("search-why-tie", cell = cell, letter = letter, sum = sum, tie = tie_break)
}

pub fn distance_name(distance: Distance) -> Message {
    match distance {
        Distance::Manhattan => msg!("distance-manhattan"),
        Distance::Octile => msg!("distance-octile"),
        Distance::Euclidean => msg!("distance-euclidean"),
        Distance::Chebyshev => msg!("distance-chebyshev"),
        Distance::Zero => msg!("distance-zero"),
        Distance::Script(_) => msg!("own-code"),
    }
}
