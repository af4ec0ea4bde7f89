use paso::search::{Event, RecordedSearch};
use paso::trace::Budget;
use paso::{
    Algorithm, Cost, End, Maze, Options, Pos, Problem, ProblemError, Solution, Ties, solve,
};

use crate::support::*;

fn solved(maze: &Maze) -> Solution {
    solve(&Problem::new(maze).unwrap(), Options::default()).unwrap()
}

fn events(maze: &Maze, options: Options) -> Vec<Event> {
    RecordedSearch::new(&Problem::new(maze).unwrap(), options, Budget::SILENT).events().collect()
}

#[test]
fn the_reference_costs_and_expansions_come_out() {
    let settings = [
        (Algorithm::AStar, Ties::LowH),
        (Algorithm::AStar, Ties::Fifo),
        (Algorithm::AStar, Ties::Lifo),
        (Algorithm::Dijkstra, Ties::LowH),
    ];
    let figures = [
        ("wall", 8, [12, 24, 16, 29]),
        ("pocket", 13, [28, 44, 28, 49]),
        ("detour", 5, [5, 6, 5, 6]),
        ("city", 24, [64, 70, 70, 277]),
    ];
    for (name, cost, counts) in figures {
        for ((algorithm, ties), expanded) in settings.into_iter().zip(counts) {
            let mut options = Options::default();
            (options.algorithm, options.ties) = (algorithm, ties);
            let found = solve(&Problem::new(&named(name)).unwrap(), options).unwrap();
            assert_eq!(
                (found.cost, found.expanded),
                (Some(Cost::whole(cost)), expanded),
                "{name} {options:?}"
            );
        }
    }
}

#[test]
fn one_wall_is_expanded_in_the_reference_order() {
    let expansions = events(&named("wall"), Options::default())
        .into_iter()
        .filter(|event| matches!(event, Event::Expand(_)));
    let order = [
        (1, 2),
        (2, 2),
        (2, 1),
        (2, 3),
        (1, 1),
        (0, 2),
        (1, 3),
        (2, 0),
        (3, 0),
        (4, 0),
        (5, 0),
        (5, 1),
    ];
    assert_eq!(expansions.filter_map(cell_of).collect::<Vec<_>>(), cells(&order));
}

#[test]
fn only_the_maze_made_for_it_gives_a_better_parent() {
    let improved = |name| {
        let events = events(&named(name), Options::default()).into_iter();
        events
            .filter(|event| matches!(event, Event::Improve { .. }))
            .filter_map(cell_of)
            .collect::<Vec<_>>()
    };
    assert_eq!(improved("better-parent"), cells(&[(3, 2)]));
    assert!(solved(&named("better-parent")).path.contains(&Pos::new(3, 2)));
    for name in ["wall", "pocket", "detour"] {
        assert_eq!(improved(name), [], "{name}");
    }
}

#[test]
fn neighbours_are_looked_at_in_the_order_given() {
    let mut options = Options::default();
    options.order = "LDUR".parse().unwrap();
    let added: Vec<_> =
        events(&maze("...\n.S.\n..G"), options)[3..7].iter().copied().filter_map(cell_of).collect();
    assert_eq!(added, cells(&[(0, 1), (1, 2), (1, 0), (2, 1)]));
    assert_eq!(options.order.to_string(), "ldur");
    for bad in ["", "urd", "uurd", "urdlu", "urdx", "úrd"] {
        assert!(bad.parse::<paso::Order>().is_err(), "{bad}");
    }
}

#[test]
fn a_start_on_the_goal_costs_nothing_even_in_one_cell() {
    let here = Some(Pos::new(0, 0));
    for text in ["S", "wrap: yes\n9"] {
        let found =
            solve(&Problem::between(&maze(text), here, here).unwrap(), Options::default()).unwrap();
        assert_eq!(
            (found.cost, found.expanded, found.path),
            (Some(Cost::ZERO), 0, cells(&[(0, 0)]))
        );
    }
}

#[test]
fn no_path_is_an_answer() {
    for (name, reachable) in [("island", 54), ("boxed-in", 1)] {
        let found = solved(&named(name));
        assert_eq!((found.cost, found.expanded, found.path), (None, reachable, vec![]));
    }
    assert_eq!(solved(&maze("SH-G")).cost, None, "the house and its door are wall");
}

#[test]
fn the_nearest_goal_and_the_tunnel_count() {
    assert_eq!(solved(&maze("G...S.G")).path, cells(&[(4, 0), (5, 0), (6, 0)]));
    assert_eq!(solved(&named("tunnel")).path, cells(&[(2, 3), (1, 3), (0, 3), (8, 3), (7, 3)]));
}

#[test]
fn bad_ends_are_named() {
    let room = maze("S#.");
    let problem = |from, to| Problem::between(&room, from, to).unwrap_err();
    let (wall, far) = (Pos::new(1, 0), Pos::new(i32::MAX, -1));
    assert_eq!(problem(None, None), ProblemError::Missing(End::Goal));
    assert_eq!(problem(Some(wall), None), ProblemError::OnWall { end: End::Start, pos: wall });
    assert_eq!(
        problem(None, Some(far)),
        ProblemError::Outside { end: End::Goal, pos: far, last: Pos::new(2, 0) }
    );
}
