//! Sentences for a search.

use super::deepening;
use crate::graph::{Graph, Node};
use crate::maze::Cost;
use crate::search::{
    Algorithm, Distance, Entry, Event, Flaw, GoalTest, Options, Review, SearchAt, Takes, Ties,
    Weight,
};
use crate::search::{Bags, Status};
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
        Flaw::Hasty => msg!("flaw-hasty"),
        Flaw::Wanders => msg!("flaw-wanders"),
        Flaw::OwnGuess => msg!("flaw-own-guess"),
        Flaw::StopsEarly => msg!("flaw-stops-early"),
        Flaw::TooHigh => msg!("flaw-too-high"),
        Flaw::Inconsistent => msg!("flaw-inconsistent"),
        Flaw::Weighted => msg!("flaw-weighted"),
        Flaw::Overestimates => msg!("flaw-overestimates"),
    }
}

pub fn line(at: SearchAt) -> Message {
    let (who, Options { algorithm, tree, .. }, names) = (who(at), at.run.options, &at.run.names);
    let (name, cost) = (|node| at.run.label(node), |cost| names.cost(cost));
    let cell = at.event().node().map(name).unwrap_or_default();
    names.worded(match at.event() {
        Event::Start(goal) if goal.is_backward => msg!("search-start-goal", cell = cell),
        Event::Pass { limit, .. } => deepening::pass(at, cell, limit),
        Event::CutOff { next, .. } => deepening::cut_off(at, next),
        Event::Add { next, .. } if algorithm.deepens() => deepening::pushed(at, next),
        Event::Expand(_) if algorithm.deepens() => msg!("search-expand-path", cell = cell),
        Event::NoPath if let Some(why) = &at.run.remark => why.clone(),
        Event::NoPath if algorithm.deepens() => msg!("search-none-cut-off"),
        Event::Forget => msg!("search-forget"),
        Event::Meet { cost: paid, .. } => msg!("search-meet", cell = cell, cost = cost(paid)),
        Event::Enough => enough(at),
        Event::Start(start) if algorithm == Algorithm::AStar => {
            msg!("search-start", cell = cell, h = cost(start.h))
        }
        Event::Start(start) if algorithm.guesses() => {
            msg!("search-start-guessing", cell = cell, h = cost(start.h))
        }
        Event::Start(_) => msg!("search-start-blind", cell = cell),
        Event::Take(_) if at.was_picked() => msg!("search-take-picked", cell = cell),
        Event::Take(taken) => msg!("search-take", why = why_taken(at, taken), who = who),
        Event::Found(goal) => found(at, goal),
        Event::Expand(_) if algorithm == Algorithm::Jps => {
            msg!("search-expand-jumping", cell = cell)
        }
        Event::Expand(_) if tree => msg!("search-expand-tree", cell = cell, who = who),
        Event::Expand(_) => msg!("search-expand", cell = cell, who = who),
        Event::SkipWall { dir, .. } => msg!("search-skip-wall", dir = dir, who = who),
        Event::SkipClosed(_) => msg!("search-skip-closed", cell = cell, who = who),
        Event::SkipOpen(_) => msg!("search-skip-open", cell = cell),
        Event::SkipOnPath(_) => msg!("search-skip-on-path", cell = cell, who = who),
        Event::NoJump { dir } => msg!("search-no-jump", dir = dir),
        Event::Add { next, parent } => added(at, next, name(parent)),
        Event::Again { parent, .. } => msg!("search-add-again", cell = cell, parent = name(parent)),
        Event::Improve { next, parent, old_g } => {
            msg!(
                "search-improve",
                cell = cell,
                parent = name(parent),
                g = cost(next.g),
                old = cost(old_g)
            )
        }
        Event::Reopen { next, parent, old_g } => {
            msg!(
                "search-reopen",
                cell = cell,
                parent = name(parent),
                g = cost(next.g),
                old = cost(old_g)
            )
        }
        Event::Keep { g, old_g, .. } => {
            msg!("search-keep", cell = cell, g = cost(g), old = cost(old_g))
        }
        Event::NoPath => msg!("search-no-path", expanded = at.expanded()),
    })
}

fn added(at: SearchAt, next: Entry, parent: String) -> Message {
    let (Options { algorithm, tree, .. }, names) = (at.run.options, &at.run.names);
    let (cell, [g, h, f]) =
        (at.run.label(next.node), [next.g, next.h, next.f()].map(|cost| names.cost(cost)));
    match algorithm.takes() {
        _ if algorithm == Algorithm::Jps => {
            msg!("search-add-jump", cell = cell, parent = parent, g = g, h = h, f = f)
        }
        takes if tree => msg!(
            "search-add-path",
            cell = cell,
            parent = parent,
            letter = takes.letter(),
            sum = sum(at, next)
        ),
        Takes::LowestF => msg!("search-add", cell = cell, parent = parent, g = g, h = h, f = f),
        Takes::LowestH => msg!("search-add-greedy", cell = cell, parent = parent, h = h),
        Takes::LowestG => msg!("search-add-dijkstra", cell = cell, parent = parent, g = g),
        Takes::Oldest => msg!("search-add-last", cell = cell, parent = parent),
        Takes::Newest | Takes::NewestWithinF => {
            msg!("search-add-first", cell = cell, parent = parent)
        }
    }
}

/// The number that the search goes by, with its working.
pub(super) fn sum(at: SearchAt, entry: Entry) -> String {
    let (takes, cost) = (at.run.options.algorithm.takes(), |cost| at.run.names.cost(cost));
    match takes {
        Takes::LowestF | Takes::NewestWithinF => {
            format!("{} + {} = {}", cost(entry.g), cost(entry.h), cost(entry.f()))
        }
        _ => cost(takes.key(entry.g, entry.h)),
    }
}

/// Why a search from both ends may stop.
fn enough(at: SearchAt) -> Message {
    let (cost, best) =
        (|cost| at.run.names.cost(cost), at.meeting().map_or(Cost::ZERO, |(_, cost)| cost));
    match at.next_from(false).zip(at.next_from(true)) {
        Some((Entry { g: one, .. }, Entry { g: other, .. })) => {
            let sum = format!("{} + {} = {}", cost(one), cost(other), cost(one + other));
            msg!("search-enough", sum = sum, best = cost(best))
        }
        None => msg!("search-one-end-empty"),
    }
}

fn found(at: SearchAt, goal: Entry) -> Message {
    let (paid, names) = (at.run.cost().unwrap_or(goal.g), &at.run.names);
    let (cell, cost, expanded) = (at.run.label(goal.node), names.cost(paid), at.expanded());
    match at.run.shortfall() {
        _ if expanded == 0 => msg!("search-found-at-once", cell = cell),
        Some((best, why)) => {
            let [extra, best] = [paid - best, best].map(|cost| names.cost(cost));
            msg!("search-found-dearer", cost = cost, extra = extra, best = best, why = flaw(why))
        }
        None if at.meeting().is_some() => {
            msg!("search-found-meeting", cell = cell, cost = cost, expanded = expanded)
        }
        None if at.run.options.algorithm.deepens() => {
            msg!("search-found-on-path", cell = cell, cost = cost, expanded = expanded)
        }
        None if at.run.options.goal_test == GoalTest::Add => {
            msg!("search-found-on-adding", cell = cell, cost = cost)
        }
        None => msg!("search-found", cell = cell, cost = cost, expanded = expanded),
    }
}

/// Nothing for none. A node of a graph may have thousands of neighbours.
pub(super) fn named(at: SearchAt, mut entries: impl Iterator<Item = Entry>) -> String {
    const MOST_NAMED: usize = 8;
    let named =
        Vec::from_iter(entries.by_ref().take(MOST_NAMED).map(|next| at.run.label(next.node)));
    list(named.into_iter().chain(entries.next().map(|_| "…".to_owned())))
}

pub fn step(at: SearchAt) -> Message {
    let (names, events) = (&at.run.names, at.step_events());
    let current = match (at.current(), &events[..]) {
        (_, [Event::Enough, _]) => return names.worded(enough(at).then(line(at))),
        (None, _) | (_, [.., Event::Found(_)]) => return line(at),
        (Some(current), _) if at.run.options.algorithm.deepens() => {
            return names.worded(deepening::step(at, current, &events));
        }
        (Some(current), _) => current,
    };
    let listed = |is_wanted: fn(&Event) -> bool| {
        named(at, events.iter().filter(|event| is_wanted(event)).filter_map(|event| event.opened()))
    };
    let opened = listed(|event| matches!(event, Event::Add { .. } | Event::Again { .. }));
    let improved = listed(|event| matches!(event, Event::Improve { .. }));
    let reopened = listed(|event| matches!(event, Event::Reopen { .. }));
    let (why, who, tree) = (why_taken(at, current), who(at), at.run.options.tree);
    let mut said = match (opened.is_empty(), improved.is_empty()) {
        (true, _) if tree => msg!("search-step-dead-end", why = why),
        (false, _) if tree => msg!("search-step-extends", why = why, who = who, opened = opened),
        _ if !reopened.is_empty() => msg!(
            "search-step-reopens",
            why = why,
            who = who,
            others = usize::from(!opened.is_empty() || !improved.is_empty()),
            reached = listed(|event| !matches!(event, Event::Reopen { .. })),
            reopened = reopened
        ),
        (true, true) => msg!("search-step-nothing", why = why, who = who),
        (false, true) => msg!("search-step-opens", why = why, who = who, opened = opened),
        (true, false) => msg!("search-step-improves", why = why, who = who, improved = improved),
        (false, false) => {
            msg!("search-step-both", why = why, who = who, opened = opened, improved = improved)
        }
    };
    if current.is_backward {
        said = msg!("search-from-goal", step = said);
    }
    let news = events.iter().rposition(|event| matches!(event, Event::Meet { .. } | Event::Forget));
    let first = at.run.steps.first_line_of(at.step());
    names.worded(
        news.into_iter().fold(said, |said, place| said.then(line(at.run.at(first + place)))),
    )
}

/// Names the tie rule only when it decided, by looking at the runner-up.
fn why_taken(at: SearchAt, taken: Entry) -> Message {
    let (cell, options) = (at.run.label(taken.node), at.run.options);
    if at.was_picked() {
        return msg!("search-why-picked", cell = cell);
    }
    if options.algorithm.deepens() {
        return msg!("search-why-on-top", cell = cell);
    }
    let Some(runner_up) =
        at.run.at(at.run.steps.first_line_of(at.step())).next_from(taken.is_backward)
    else {
        return msg!("search-why-only", cell = cell);
    };
    let takes = match options.algorithm.takes() {
        Takes::Oldest => return msg!("search-why-oldest", cell = cell),
        Takes::Newest => return msg!("search-why-newest", cell = cell),
        takes => takes,
    };
    let (letter, sum) = (takes.letter(), sum(at, taken));
    let tie_break = match options.ties {
        _ if takes.key(runner_up.g, runner_up.h) > takes.key(taken.g, taken.h) => {
            return msg!("search-why-lowest", cell = cell, letter = letter, sum = sum);
        }
        Ties::LowH if runner_up.h > taken.h => msg!("search-tie-low-h"),
        Ties::LowH | Ties::Name if runner_up.node != taken.node => msg!("search-tie-reading"),
        Ties::LowH | Ties::Name | Ties::Fifo => msg!("search-tie-fifo"),
        Ties::Lifo => msg!("search-tie-lifo"),
    };
    msg!("search-why-tie", cell = cell, letter = letter, sum = sum, tie = tie_break)
}

/// One of the nodes in a cell of a round, as it now stands.
pub fn node_of_round(at: SearchAt, first: Entry) -> Message {
    let (entry, status) =
        at.node(first.node).map_or((first, None), |(row, status)| (row.entry, Some(status)));
    let (bags, letter) = (Bags::left_in(entry.node), at.run.options.algorithm.takes().letter());
    let left = if bags.count() == 0 {
        msg!("round-none-left")
    } else {
        msg!("round-left", bags = bags.to_string())
    };
    let numbers = format!("{letter} = {}", sum(at, entry));
    match status {
        Some(Status::Open) => msg!("round-node-open", left = left, numbers = numbers),
        Some(_) => msg!("round-node-closed", left = left, numbers = numbers),
        None => msg!("round-node-dropped", left = left, numbers = numbers),
    }
}

/// The longest that the open list has been.
pub fn most_open(at: SearchAt) -> Message {
    match at.limit() {
        Some(_) => msg!("lists-most-stacked", most = at.most_open()),
        None => msg!("lists-most-open", most = at.most_open()),
    }
}

pub fn distance_name(distance: Distance) -> Message {
    match distance {
        Distance::Manhattan => msg!("distance-manhattan"),
        Distance::Octile => msg!("distance-octile"),
        Distance::Euclidean => msg!("distance-euclidean"),
        Distance::Chebyshev => msg!("distance-chebyshev"),
        Distance::Misplaced => msg!("distance-misplaced"),
        Distance::SpanningTree => msg!("distance-spanning-tree"),
        Distance::Farthest => msg!("distance-farthest"),
        Distance::Count => msg!("distance-count"),
        Distance::Zero => msg!("distance-zero"),
        Distance::Script(_) => msg!("own-code"),
        Distance::Table(table) => msg!("verbatim", text = table.to_string()),
    }
}

pub fn verdict_on_h(review: &Review) -> Message {
    match (review.too_high.len(), review.inconsistent.len()) {
        (0, 0) => msg!("review-consistent"),
        (0, edges) => msg!("review-admissible", edges = edges),
        (nodes, _) => msg!("review-too-high", nodes = nodes),
    }
}

/// A sentence for each place where H is too high or falls too fast, with the node that it is about.
pub fn faults_of_h(graph: &Graph, review: &Review) -> impl Iterator<Item = (Node, Message)> {
    let too_high = review.too_high.iter().map(|&node| {
        let (h, cost) = review.costs[node.index()];
        let [h, cost] = [h, cost.unwrap_or_default()].map(Cost::in_full);
        (node, msg!("review-node", node = graph.name(node), h = h, cost = cost))
    });
    let inconsistent = review.inconsistent.iter().map(|&(from, to, cost)| {
        let [before, after, cost] = [review.h(from), review.h(to), cost].map(Cost::in_full);
        let (start, end) = (graph.name(from), graph.name(to));
        (
            from,
            msg!(
                "review-edge",
                from = start,
                to = end,
                before = before,
                after = after,
                cost = cost
            ),
        )
    });
    too_high.chain(inconsistent)
}
