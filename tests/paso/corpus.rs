//! Other people's maze files, which may not be shipped. `PASO_CORPUS` names their folder, whose
//! `expected.tsv` gives the costs. Run with `cargo test -- --ignored`.

use std::fs;
use std::path::PathBuf;

use crate::support::read_maze;
use paso::maze::{Export, Loss, Scenario};
use paso::{Algorithm, Maze, Moves, Options, Problem, Solution, Ties};
use strum::VariantArray;

use crate::support::files_under;

fn corpus() -> PathBuf {
    std::env::var_os("PASO_CORPUS").expect("PASO_CORPUS names the folder").into()
}

fn open(name: &str) -> Maze {
    read_maze(&corpus().join(name)).unwrap()
}

fn solve(maze: &Maze, options: Options) -> Solution {
    paso::solve(&Problem::new(maze).unwrap(), options).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn each_maze_has_its_expected_cost() {
    let expected = fs::read_to_string(corpus().join("expected.tsv")).unwrap();
    let rows: Vec<_> = expected.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert!(!rows.is_empty());
    for (name, cost) in rows {
        let found = solve(&open(name), Options::default()).cost;
        assert_eq!(found.map_or("none".to_owned(), |cost| cost.to_string()), cost, "{name}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_file_opens_and_exports_but_a_map_of_another_type() {
    let folders = ["berkeley", "cs50", "csv", "micromouse", "movingai", "png"];
    for path in folders.into_iter().flat_map(|folder| files_under(&corpus().join(folder))) {
        if path.ends_with("adrenaline.map") {
            assert!(read_maze(&path).err().unwrap().to_string().contains("“octile-corner”"));
            continue;
        }
        let maze = read_maze(&path).map_err(|cause| cause.to_string()).unwrap();
        for export in Export::VARIANTS.iter().filter(|_| maze.width() < 300) {
            assert!(!export.write(&maze).1.contains(&Loss::Everything), "{path:?} as {export}");
        }
        if path.extension().unwrap() == "scen" {
            let bytes = fs::read(&path).unwrap();
            let queries = Scenario::read(&bytes).unwrap().queries;
            assert_eq!(
                queries.len() + 1,
                String::from_utf8_lossy(&bytes).trim_end().lines().count()
            );
            assert!(
                queries.iter().all(|query| maze.is_floor(query.start) && maze.is_floor(query.goal)),
                "{path:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn berkeleys_published_counts_come_out() {
    let mut options = Options::default();
    (options.ties, options.order) = (Ties::Fifo, "udrl".parse().unwrap());
    for (algorithm, cost, expanded) in [
        (Algorithm::AStar, 68, 221),
        (Algorithm::Dijkstra, 68, 269),
        (Algorithm::Bfs, 68, 269),
        (Algorithm::Dfs, 130, 146),
    ] {
        options.algorithm = algorithm;
        let solution = solve(&open("berkeley/mediumMaze.lay"), options);
        assert_eq!((solution.path.len() - 1, solution.expanded), (cost, expanded));
    }
}

/// A sample of the rows, as the tests are not optimised. `paso scen` takes them all.
#[test]
#[ignore = "needs the corpus"]
fn each_scenario_gets_its_own_answers() {
    let is_scenario = |path: &PathBuf| path.extension().unwrap() == "scen";
    for path in files_under(&corpus().join("movingai")).into_iter().filter(is_scenario) {
        let (maze, queries) =
            (read_maze(&path).unwrap(), Scenario::read(&fs::read(&path).unwrap()).unwrap().queries);
        for (algorithm, sample) in [(Algorithm::AStar, 6), (Algorithm::Jps, 40)] {
            let mut options = Options::default();
            (options.algorithm, options.moves) = (algorithm, Moves::Eight);
            for query in queries.iter().step_by(queries.len() / sample) {
                let found = paso::solve(&query.on(&maze).unwrap(), options).unwrap();
                assert!(
                    query.is_answered_by(found.cost),
                    "{algorithm} on line {} of {path:?}",
                    query.line
                );
            }
        }
    }
}
