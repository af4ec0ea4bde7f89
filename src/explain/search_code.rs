//! The pseudocode of each search.

use super::Listing;
use crate::search::Event::*;
use crate::search::{Algorithm, GoalTest, Options, SearchAt, Takes};
use crate::text::msg;

pub fn listing(at: SearchAt) -> Listing {
    let Listing { lines, lit } = match at.run.options.algorithm {
        Algorithm::Ids | Algorithm::Ida => with_a_limit(at),
        Algorithm::Bidirectional => from_both_ends(at),
        _ => with_lists(at),
    };
    Listing {
        lit,
        lines: lines.into_iter().map(|(depth, line)| (depth, at.run.names.worded(line))).collect(),
    }
}

/// The family shares one outline, so that what differs between two stands out.
fn with_lists(at: SearchAt) -> Listing {
    let Options { algorithm, reopen, tree, goal_test, .. } = at.run.options;
    let take = match algorithm.takes() {
        Takes::LowestF => msg!("code-astar-take"),
        Takes::LowestG => msg!("code-dijkstra-take"),
        Takes::LowestH => msg!("code-greedy-take"),
        Takes::Oldest => msg!("code-bfs-take"),
        Takes::Newest | Takes::NewestWithinF => msg!("code-dfs-take"),
    };
    let (improve, keep) = (msg!("code-astar-improve"), msg!("code-astar-keep"));
    let (each, body) = match algorithm.takes() {
        _ if tree => (msg!("code-astar-for"), vec![msg!("code-tree-skip"), msg!("code-tree-add")]),
        Takes::Oldest => {
            (msg!("code-astar-for"), vec![msg!("code-bfs-skip"), msg!("code-bfs-add")])
        }
        Takes::Newest => {
            (msg!("code-astar-for"), vec![msg!("code-astar-skip"), msg!("code-dfs-add")])
        }
        _ if algorithm == Algorithm::Jps => (
            msg!("code-jps-for"),
            vec![msg!("code-jps-skip"), msg!("code-astar-add"), improve, keep],
        ),
        takes => {
            let add = if takes == Takes::LowestG {
                msg!("code-dijkstra-add")
            } else {
                msg!("code-astar-add")
            };
            let (skip, improve) = if reopen {
                (msg!("code-reopen-skip"), msg!("code-reopen-improve"))
            } else {
                (msg!("code-astar-skip"), improve)
            };
            (msg!("code-astar-for"), vec![skip, add, improve, keep])
        }
    };
    let take = if tree && algorithm == Algorithm::Dfs { msg!("code-tree-take") } else { take };
    let mut lines = vec![(0, msg!("code-astar-start")), (0, msg!("code-astar-while")), (1, take)];
    lines.extend((goal_test == GoalTest::Take).then(|| (1, msg!("code-astar-goal"))));
    let close = lines.len();
    lines.extend((!tree).then(|| (1, msg!("code-astar-close"))));
    lines.extend((algorithm == Algorithm::Nearest).then(|| (1, msg!("code-nearest-forget"))));
    lines.push((1, each));
    let skip = lines.len();
    lines.extend(body.into_iter().map(|line| (2, line)));
    let goal = if goal_test == GoalTest::Take { 3 } else { lines.len() };
    lines.extend((goal_test == GoalTest::Add).then(|| (2, msg!("code-goal-on-adding"))));
    lines.push((0, msg!("code-astar-no-path")));

    let lit = at.step_events().into_iter().map(|event| match event {
        Start(_) => 0,
        Take(_) => 2,
        Found(_) => goal,
        Expand(_) => close,
        SkipWall { .. } | SkipClosed(_) | SkipOpen(_) | SkipOnPath(_) | NoJump { .. } => skip,
        Add { .. } | Again { .. } => skip + 1,
        Improve { .. } | Reopen { .. } => skip + 2,
        Keep { .. } => skip + 3,
        Forget => close + 1,
        _ => lines.len() - 1,
    });
    Listing { lit: lit.collect(), lines }
}

fn with_a_limit(at: SearchAt) -> Listing {
    let [first, over, raise] = match at.run.options.algorithm.guesses() {
        true => [msg!("code-ida-first"), msg!("code-ida-over"), msg!("code-ida-raise")],
        false => [msg!("code-ids-first"), msg!("code-ids-over"), msg!("code-ids-raise")],
    };
    let lines = vec![
        (0, first),
        (1, msg!("code-limit-begin")),
        (1, msg!("code-limit-while")),
        (2, msg!("code-limit-goal")),
        (2, msg!("code-astar-for")),
        (3, msg!("code-tree-skip")),
        (3, over),
        (3, msg!("code-limit-push")),
        (1, msg!("code-limit-no-path")),
        (1, raise),
    ];
    let lit = at.step_events().into_iter().flat_map(|event| match event {
        Pass { start, .. } => vec![if start.number == 0 { 0 } else { 9 }, 1],
        Take(_) | Found(_) => vec![3],
        Expand(_) => vec![4],
        SkipWall { .. } | SkipOnPath(_) => vec![5],
        CutOff { .. } => vec![6],
        Add { .. } => vec![7],
        NoPath => vec![8],
        _ => vec![0],
    });
    Listing { lines, lit: lit.collect() }
}

fn from_both_ends(at: SearchAt) -> Listing {
    let lines = vec![
        (0, msg!("code-both-start")),
        (0, msg!("code-both-while")),
        (1, msg!("code-both-take")),
        (1, msg!("code-astar-close")),
        (1, msg!("code-astar-for")),
        (2, msg!("code-astar-skip")),
        (2, msg!("code-both-add")),
        (3, msg!("code-both-meet")),
        (0, msg!("code-both-end")),
    ];
    let lit = at.step_events().into_iter().map(|event| match event {
        Start(_) => 0,
        Enough => 1,
        Take(_) => 2,
        Expand(_) => 3,
        SkipWall { .. } | SkipClosed(_) => 5,
        Meet { .. } => 7,
        Found(_) | NoPath => 8,
        _ => 6,
    });
    Listing { lines, lit: lit.collect() }
}
