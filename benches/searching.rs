//! Paso's searches beside the `pathfinding` crate's A*, with eight moves on large maps.
//!
//! Run with `cargo bench --bench searching`. With `PASO_CORPUS` it takes four of Moving AI's maps
//! from that folder, and without it generates some. `docs/performance.md` has the figures.

mod rival;

use std::path::Path;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use paso::maze::Scenario;
use paso::maze::generate::{Generator, Recipe};
use paso::search::{RecordedSearch, Workspace, search};
use paso::trace::Budget;
use paso::{Algorithm, Cost, Maze, Moves, Options, Pos, Problem};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rival::Rival;

const QUERIES: usize = 60;
const ROUNDS: usize = 9;
/// The farthest that a short query's goal is, in columns and in rows.
const SHORT: i32 = 8;

struct Map {
    name: String,
    maze: Maze,
    queries: Vec<[Pos; 2]>,
}

fn from_corpus(folder: &Path, name: &str) -> Map {
    let path = folder.join(format!("movingai/{name}.map.scen"));
    let all = Scenario::read(&std::fs::read(&path).expect("the corpus has it"))
        .expect("it is a scenario")
        .queries;
    let queries =
        all.iter().step_by(all.len() / QUERIES).map(|query| [query.start, query.goal]).collect();
    Map {
        name: name.to_owned(),
        maze: Maze::read(std::fs::read(path.with_extension("")).expect("its map is beside it"))
            .expect("it is a map")
            .maze,
        queries,
    }
}

fn generated(kind: Generator, side: i32) -> Map {
    let maze =
        Recipe { width: side, height: side, ..Recipe::new(kind) }.make().expect("a size in range");
    let floor: Vec<Pos> = maze.cells().filter(|&cell| maze.is_floor(cell)).collect();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let queries = (0..QUERIES).filter_map(|_| floor.sample_array(&mut dice)).collect();
    Map { name: format!("{kind} {side}"), maze, queries }
}

/// Pairs that are near each other, with a short path between them.
fn short_queries(maze: &Maze, rival: &Rival) -> Vec<[Pos; 2]> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let pairs = std::iter::repeat_with(|| {
        let from =
            Pos::new(dice.random_range(0..maze.width()), dice.random_range(0..maze.height()));
        [
            from,
            Pos::new(
                from.x + dice.random_range(-SHORT..=SHORT),
                from.y + dice.random_range(-SHORT..=SHORT),
            ),
        ]
    });
    let is_short =
        |&pair: &[Pos; 2]| rival.cost(pair).is_some_and(|cost| cost <= 2.0 * f64::from(SHORT));
    pairs
        .filter(|pair| pair.iter().all(|&cell| maze.is_floor(cell)))
        .filter(is_short)
        .take(2_000)
        .collect()
}

/// Seconds, from the best round of each tenth of the queries: the crate, A*, A* while recording, and jump points.
/// They take turns within a round, and must all agree on every cost.
fn race(maze: &Maze, rival: &Rival, queries: &[[Pos; 2]]) -> [f64; 4] {
    let mut workspace = Workspace::default();
    let mut cost = |runner: usize, [from, to]: [Pos; 2]| {
        if runner == 0 {
            return rival.cost([from, to]);
        }
        let problem = Problem::between(maze, Some(from), Some(to)).expect("both are floor");
        let mut options = Options::default();
        (options.algorithm, options.moves) =
            (if runner == 3 { Algorithm::Jps } else { Algorithm::AStar }, Moves::Eight);
        let cost = match runner {
            2 => RecordedSearch::in_workspace(
                &(&problem).into(),
                options,
                &mut workspace,
                Budget::SILENT,
            )
            .cost(),
            _ => {
                search(&problem, options, &mut workspace, &mut Budget::SILENT.clone())
                    .expect("the budget is ample")
                    .cost
            }
        };
        cost.map(Cost::to_f64)
    };
    let (mut best, mut agreed) = ([[f64::INFINITY; 10]; 4], None);
    for runner in (0..4).cycle().take(4 * ROUNDS) {
        let mut costs = Vec::with_capacity(queries.len());
        for (tenth, best) in best[runner].iter_mut().enumerate() {
            let started = ThreadTime::now();
            costs.extend(queries.iter().skip(tenth).step_by(10).map(|&pair| cost(runner, pair)));
            *best = best.min(started.elapsed().as_secs_f64());
        }
        assert_eq!(*agreed.get_or_insert_with(|| costs.clone()), costs);
    }
    best.map(|tenths| tenths.iter().sum())
}

fn main() -> ExitCode {
    let corpus = std::env::var_os("PASO_CORPUS");
    let maps = match &corpus {
        Some(folder) => ["Berlin_0_1024", "brc202d", "maze512-32-0", "random512-10-0"]
            .map(|name| from_corpus(folder.as_ref(), name))
            .into(),
        None => vec![
            generated(Generator::Scattered, 1024),
            generated(Generator::Rooms, 512),
            generated(Generator::Braided, 511),
        ],
    };
    let mut passes = true;
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for Map { name, maze, queries } in maps.into_iter().filter(|map| map.name.contains(&wanted)) {
        let rival = Rival::new(&maze);
        let [theirs, ours @ ..] = race(&maze, &rival, &queries);
        let [astar, recording, jps] = ours.map(|seconds| theirs / seconds);
        let [theirs_short, ours_short, ..] = race(&maze, &rival, &short_queries(&maze, &rival));
        let (millis, short) = (theirs * 1e3 / queries.len() as f64, theirs_short / ours_short);
        println!(
            "{name}: the crate takes {millis:.2} ms a query. Times as fast: A* {astar:.2}, recording {recording:.2}, jps {jps:.1}, short queries {short:.2}."
        );
        passes &= astar >= 2.0 && recording >= 1.2 && short >= 1.0;
        passes &= name != "brc202d" || jps >= 25.0;
    }
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
