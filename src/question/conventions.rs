//! A search's conventions in words. Courses differ in them, so every question states its own.

use crate::explain::{distance_name, search_name};
use crate::search::{Algorithm, Corners, Distance, GoalTest, Moves, Options, Ties};
use crate::setup::Setup;
use crate::text::{Message, list, msg};

/// A prompt, with the conventions on a line of their own.
pub fn under(prompt: Message, setup: &Setup, holds_ties: bool) -> Message {
    msg!("ask-under", prompt = prompt, conventions = in_words(setup, holds_ties))
}

pub fn tie_rule(ties: Ties) -> Message {
    match ties {
        Ties::LowH => msg!("tie-rule-low-h"),
        Ties::Name => msg!("tie-rule-reading"),
        Ties::Fifo => msg!("tie-rule-fifo"),
        Ties::Lifo => msg!("tie-rule-lifo"),
    }
}

pub fn heuristic(setup: &Setup, options: Options) -> Option<Message> {
    match options.distance() {
        _ if !options.algorithm.guesses() => None,
        Distance::Zero => Some(msg!("convention-no-h")),
        // The board shows the table.
        _ if setup.world.is_graph() => None,
        distance => Some(msg!("convention-h", name = distance_name(distance))),
    }
}

fn moves(options: Options) -> Option<Message> {
    let corners = match options.corners {
        Corners::BothFree => msg!("convention-both-free"),
        Corners::OneFree => msg!("convention-one-free"),
        Corners::Any => msg!("convention-any-corner"),
    };
    let costs =
        if options.blackboard { msg!("settings-blackboard") } else { msg!("settings-exact-costs") };
    match options.moves {
        Moves::Eight => Some(msg!("convention-eight", corners = corners, costs = costs)),
        Moves::Four => options.blackboard.then(|| msg!("convention-ten")),
    }
}

fn neighbours(setup: &Setup, options: Options) -> Message {
    let order = match setup.world.graph() {
        Some(graph) if options.order.is_as_written() => {
            let edges = graph
                .edges()
                .iter()
                .map(|edge| format!("{}–{}", graph.name(edge.from), graph.name(edge.to)));
            msg!("convention-written", edges = list(edges))
        }
        Some(_) => return msg!("convention-alphabetical"),
        None => {
            let arrows =
                Vec::from_iter(options.order.dirs().map(|dir| dir.arrow().to_string())).join(" ");
            match (setup.world.is_maze(), options.moves) {
                (false, _) => msg!("convention-gap", arrows = arrows),
                (true, Moves::Four) => msg!("convention-arrows", arrows = arrows),
                (true, Moves::Eight) => msg!("convention-diagonals-last", arrows = arrows),
            }
        }
    };
    if options.algorithm == Algorithm::Dfs {
        order.then(msg!("convention-last-first"))
    } else {
        order
    }
}

fn repeats(options: Options) -> Message {
    match options.algorithm {
        Algorithm::Ids => msg!("convention-ids"),
        Algorithm::Ida => msg!("convention-ida"),
        Algorithm::Bidirectional => msg!("convention-bidirectional"),
        _ if options.tree => msg!("convention-tree"),
        Algorithm::Bfs => msg!("convention-once"),
        Algorithm::Dfs => msg!("convention-to-top"),
        own if options.reopen && own.can_reopen() => msg!("convention-reopen"),
        _ => msg!("convention-closed"),
    }
}

/// All that an answer depends on.
fn in_words(setup: &Setup, holds_ties: bool) -> Message {
    let (options, algorithm) = (setup.sides.search, setup.sides.search.algorithm);
    let ties = if holds_ties { tie_rule(options.ties) } else { msg!("tie-rule-any") };
    let goes_by_age =
        !algorithm.ranks() || holds_ties && matches!(options.ties, Ties::Fifo | Ties::Lifo);
    let goal = match options.goal_test {
        GoalTest::Add => msg!("convention-goal-add"),
        GoalTest::Take => msg!("convention-goal-take"),
    };
    let all = [
        heuristic(setup, options),
        moves(options),
        algorithm.ranks().then_some(ties),
        goes_by_age.then(|| neighbours(setup, options)),
        Some(repeats(options)),
        (algorithm != Algorithm::Bidirectional).then_some(goal),
    ];
    all.into_iter()
        .flatten()
        .fold(msg!("convention-search", name = search_name(options)), Message::then)
}
