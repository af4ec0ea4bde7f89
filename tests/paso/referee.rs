//! Searches on random mazes, against the `pathfinding` crate and rules written out a second time.

use paso::search::{Event, Flaw, RecordedSearch, Workspace, costs_to, search};
use paso::trace::Budget;
use paso::{Algorithm, Corners, Cost, Maze, Moves, Options, Pos, Problem, Tile, solve};
use proptest::prelude::*;

use crate::support::*;

/// The moves from a cell and their costs in millionths, without Paso's own notion of a neighbour.
pub fn moves(maze: &Maze, from: Pos, options: Options) -> Vec<(Pos, u64)> {
    let toll = |cell| match maze.tile(cell) {
        Tile::Wall | Tile::House => None,
        Tile::Terrain(cost) => Some(u64::from(cost)),
        _ => Some(1),
    };
    let (straight, diagonal) =
        if options.blackboard { (10_000_000, 14_000_000) } else { (1_000_000, 1_414_214) };
    let step = |(dx, dy)| {
        let mut to = Pos::new(from.x + dx, from.y + dy);
        if dx == 0 || dy == 0 {
            if maze.wraps() {
                to = Pos::new(to.x.rem_euclid(maze.width()), to.y.rem_euclid(maze.height()));
            }
            return Some((to, toll(to)? * straight));
        }
        let free =
            [Pos::new(to.x, from.y), Pos::new(from.x, to.y)].into_iter().filter_map(toll).count();
        let needed = match options.corners {
            Corners::BothFree => 2,
            Corners::OneFree => 1,
            Corners::Any => 0,
        };
        (options.moves == Moves::Eight && free >= needed).then_some((to, toll(to)? * diagonal))
    };
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
        .into_iter()
        .filter_map(step)
        .collect()
}

pub fn referee(maze: &Maze, from: Pos, goals: &[Pos], options: Options) -> Option<u64> {
    let found = pathfinding::prelude::astar(
        &from,
        |&cell| moves(maze, cell, options),
        |_| 0,
        |cell| goals.contains(cell),
    );
    found.map(|(_, cost)| cost)
}

pub fn millionths(cost: Cost) -> u64 {
    (cost.to_f64() * 1e6).round() as u64
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_path_is_real_and_is_the_cheapest_unless_it_is_flagged((maze, options) in any_search()) {
        let run = audited(maze.clone(), options);
        let (found, best) = (run.result.clone().unwrap().in_cells(), referee(&maze, maze.starts()[0], maze.goals(), options));
        prop_assert_eq!(run.shortfall().map(|(best, _)| best).or(found.cost).map(millionths), best);
        if let Some(cost) = found.cost {
            let price = |pair: &[Pos]| moves(&maze, pair[0], options).into_iter().find(|step| step.0 == pair[1]).unwrap().1;
            prop_assert_eq!(found.path.windows(2).map(price).sum::<u64>(), millionths(cost));
            prop_assert_eq!(found.path[0], maze.starts()[0]);
            prop_assert!(maze.goals().contains(found.path.last().unwrap()));
        }
    }

    #[test]
    fn every_h_that_is_too_high_is_shown_and_no_other((maze, options) in any_search()) {
        let run = audited(maze.clone(), options);
        for event in run.events() {
            if let Event::Start(entry) | Event::Add { next: entry, .. } = event {
                let is_too_high = referee(&maze, entry.node.cell(), maze.goals(), options).is_some_and(|cost| millionths(entry.h) > cost);
                prop_assert_eq!(run.audit.too_high.contains(&entry.node), is_too_high);
                prop_assert!(!is_too_high || Flaw::of(options).is_some());
            }
        }
    }

    #[test]
    fn jumping_finds_the_cheapest_path(maze in any_maze(), mut options in any_options()) {
        let maze = levelled(&maze);
        (options.algorithm, options.moves, options.goal_test) = (Algorithm::Jps, Moves::Eight, Default::default());
        let found = solve(&Problem::new(&maze).unwrap(), options).unwrap();
        prop_assert_eq!(found.cost.map(millionths), referee(&maze, maze.starts()[0], maze.goals(), options));
    }

    #[test]
    fn the_true_distance_equals_the_pathfinding_crates(maze in any_maze()) {
        let (start, goal) = (maze.starts()[0], maze.goals()[0]);
        let cost = costs_to(&maze, goal, &[start], Budget::SILENT)[0];
        prop_assert_eq!(cost.map(millionths), referee(&maze, start, &[goal], Options::default()));
    }

    #[test]
    fn a_used_workspace_gives_the_same_answer(first in any_search(), second in any_search()) {
        let mut workspace = Workspace::default();
        for (maze, options) in [&first, &second, &second] {
            let problem = Problem::new(maze).unwrap();
            let again = search(&problem, *options, &mut workspace, &mut Budget::SILENT.clone());
            prop_assert_eq!(again, RecordedSearch::new(&problem, *options, Budget::SILENT).result.map(|found| found.in_cells()));
        }
    }
}

#[test]
fn a_workspace_outlasts_its_count_of_searches() {
    let (mazes, mut workspace) = ([named("pocket"), named("detour")], Workspace::default());
    // The large maze comes rarely, so that its cells keep what a much earlier search wrote.
    for count in 0..2100 {
        let problem = Problem::new(&mazes[usize::from(count % 1023 != 0)]).unwrap();
        let found =
            search(&problem, Options::default(), &mut workspace, &mut Budget::SILENT.clone());
        assert_eq!(found, solve(&problem, Options::default()), "search {count}");
    }
}
