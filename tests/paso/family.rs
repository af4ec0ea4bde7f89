//! A*'s relatives, and small cases that other tools have got wrong.

use paso::chase::RuleName;
use paso::compare::{Comparison, LIVE_BUDGET};
use paso::edit::Easel;
use paso::search::{Event, Flaw, RecordedSearch};
use paso::setup::{Runner, Setup};
use paso::trace::Budget;
use paso::{
    Algorithm, Corners, Cost, Distance, Lang, Maze, Moves, Options, Pos, Problem, Solution, solve,
};
use strum::VariantArray;

use crate::support::*;

fn with(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn eight(algorithm: Algorithm) -> Options {
    with(|options| (options.algorithm, options.moves) = (algorithm, Moves::Eight))
}

fn solved(maze: &Maze, options: Options) -> Solution {
    solve(&Problem::new(maze).unwrap(), options).unwrap()
}

#[test]
fn manhattan_with_diagonals_finds_64_for_58_and_is_flagged() {
    let grid = maze("S.....\n..#...\n.....G\n......");
    let mut options = eight(Algorithm::AStar);
    options.blackboard = true;
    let octile = audited(grid.clone(), options);
    assert_eq!((octile.shortfall(), octile.audit.too_high.len()), (None, 0));
    assert_eq!(octile.result.unwrap().cost, Some(Cost::whole(58)));

    options.heuristic = Some(Distance::Manhattan);
    let manhattan = audited(grid, options);
    assert_eq!(manhattan.shortfall(), Some((Cost::whole(58), Flaw::Overestimates)));
    assert!(
        manhattan.audit.too_high.contains(&Pos::new(4, 1).into())
            && !manhattan.audit.too_high.contains(&Pos::new(4, 2).into())
    );
    assert_eq!(manhattan.result.unwrap().cost, Some(Cost::whole(64)));
}

#[test]
fn each_search_that_misses_the_best_path_has_its_reason() {
    for (options, flaw) in [
        (with(|options| options.algorithm = Algorithm::Bfs), Flaw::CountsMoves),
        (with(|options| options.algorithm = Algorithm::Greedy), Flaw::IgnoresG),
        (
            with(|options| {
                (options.algorithm, options.order) = (Algorithm::Dfs, "udlr".parse().unwrap())
            }),
            Flaw::Wanders,
        ),
        (with(|options| options.weight = "9".parse().unwrap()), Flaw::Weighted),
    ] {
        assert_eq!(audited(named("detour"), options).shortfall(), Some((Cost::whole(5), flaw)));
    }
}

#[test]
fn no_heuristic_guesses_past_a_tunnel_or_counts_the_mud() {
    for &distance in Distance::VARIANTS {
        let options = with(|options| options.heuristic = Some(distance));
        let costs = ["tunnel", "detour"].map(|name| solved(&named(name), options).cost);
        assert_eq!(costs, [4, 5].map(|cost| Some(Cost::whole(cost))), "{distance}");
    }
}

#[test]
fn cells_that_touch_at_a_corner_connect_only_under_the_loosest_rule() {
    for (corners, squeezes, rounds_a_corner) in
        [(Corners::BothFree, false, 3), (Corners::OneFree, false, 2), (Corners::Any, true, 2)]
    {
        let mut options = eight(Algorithm::AStar);
        options.corners = corners;
        assert_eq!(solved(&maze("S#\n#G"), options).cost.is_some(), squeezes, "{corners}");
        assert_eq!(solved(&maze("S#\n.G"), options).path.len(), rounds_a_corner, "{corners}");
    }
}

#[test]
fn every_search_ends_when_there_is_no_path() {
    for &algorithm in &Algorithm::VARIANTS[..6] {
        let mut options = eight(algorithm);
        (options.reopen, options.weight) = (true, "5".parse().unwrap());
        let run =
            RecordedSearch::new(&Problem::new(&named("island")).unwrap(), options, Budget(5_000));
        assert_eq!(run.result.unwrap().cost, None, "{algorithm}");
    }
}

#[test]
fn breadth_first_takes_the_oldest_and_depth_first_the_newest() {
    let taken = |algorithm| {
        let run = audited(maze("...\n.S.\n..G"), with(|options| options.algorithm = algorithm));
        run.events()
            .filter(|event| matches!(event, Event::Take(_)))
            .filter_map(cell_of)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        taken(Algorithm::Bfs),
        cells(&[(1, 1), (1, 0), (2, 1), (1, 2), (0, 1), (2, 0), (0, 0), (2, 2)])
    );
    assert_eq!(taken(Algorithm::Dfs), cells(&[(1, 1), (0, 1), (0, 2), (1, 2), (2, 2)]));
}

#[test]
fn reopening_mends_a_path_that_a_weight_spoiled() {
    let mut options = with(|options| options.weight = "3".parse().unwrap());
    let marsh = maze("3..#..#\n...#3.3\nS3..#.G\n...##..\n.......");
    let closed = audited(marsh.clone(), options);
    options.reopen = true;
    let reopened = audited(marsh, options);
    let reopens =
        |run: &RecordedSearch| run.events().any(|event| matches!(event, Event::Reopen { .. }));
    assert_eq!((reopens(&closed), reopens(&reopened)), (false, true));
    assert_eq!(
        [closed, reopened].map(|run| run.result.unwrap().cost),
        [12, 10].map(|cost| Some(Cost::whole(cost)))
    );
}

#[test]
fn jumping_crosses_a_field_in_two_expansions_and_refuses_what_it_cannot_do() {
    let field = solved(&named("field"), eight(Algorithm::Jps));
    assert_eq!((field.expanded, field.path.len()), (2, 7));
    let four = with(|options| options.algorithm = Algorithm::Jps);
    for (name, options, word) in [
        ("field", four, "eight"),
        ("tunnel", eight(Algorithm::Jps), "edges join"),
        ("detour", eight(Algorithm::Jps), "mud"),
    ] {
        let cause = solve(&Problem::new(&named(name)).unwrap(), options)
            .unwrap_err()
            .message()
            .text(Lang::En);
        assert!(cause.contains(word), "{cause}");
    }
}

#[test]
fn jumping_sees_a_wall_built_since_its_last_search() {
    let mut easel = Easel::new(maze("S...G").into());
    assert!(solved(easel.maze(), eight(Algorithm::Jps)).cost.is_some());
    easel.press(Pos::new(2, 0), false);
    easel.release();
    assert_eq!(solved(easel.maze(), eight(Algorithm::Jps)).cost, None);
}

#[test]
fn two_runs_part_at_the_first_cell_that_differs() {
    let parts_at = |name, runners: [Runner; 2]| {
        let mut setup = Setup::new(named(name));
        (0..2).for_each(|side| setup.sides.choose(side, runners[side]));
        Comparison::new(&setup, LIVE_BUDGET).unwrap().parts_at
    };
    assert_eq!(parts_at("wall", [Algorithm::AStar; 2].map(Runner::Search)), None);
    assert_eq!(
        parts_at("wall", [Algorithm::AStar, Algorithm::Dijkstra].map(Runner::Search)),
        Some(2)
    );
    assert_eq!(
        parts_at("pocket", [RuleName::NextStep, RuleName::NoReverse].map(Runner::Chase)),
        Some(7)
    );
    assert_eq!(
        parts_at("wall", [Runner::Search(Algorithm::AStar), Runner::Chase(RuleName::NextStep)]),
        Some(3)
    );
}
