//! Mazes and settings that several tests share.

use std::fs;
use std::path::{Path, PathBuf};

use paso::graph::{Graph, Node};
use paso::homework::{ListFile, Roster, Row};
use paso::maze::builtin;
use paso::notebook::Notebook;
use paso::question::Answer;
use paso::search::{Event, RecordedSearch};
use paso::setup::Setup;
use paso::text::Message;
use paso::tiles::{Tiles, Tray};
use paso::trace::Budget;
use paso::world::World;
use paso::{Algorithm, Corners, Distance, GoalTest, Maze, Moves, Options, Pos, Ties};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, RngSeed};
use strum::VariantArray;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub fn maze(text: &str) -> Maze {
    Maze::read(text).unwrap().maze
}

pub fn named(name: &str) -> Maze {
    builtin::named(name).unwrap().maze()
}

pub fn notebook(markdown: &str) -> Notebook {
    Notebook::read_alone(markdown.as_bytes()).unwrap()
}

/// A live cell as Markdown, from its lines of TOML.
pub fn fenced(lines: &[&str]) -> String {
    format!("```paso\n{}\n```\n\n", lines.join("\n"))
}

/// A right answer and a wrong one, on the maze that the question shows now.
pub fn examples(notebook: &Notebook, id: &str) -> [Answer; 2] {
    let cell = notebook.document.cell(id).unwrap();
    let task = cell.activity.question.as_ref().unwrap().ask.set(notebook.setup(cell).as_ref());
    task.unwrap().examples().unwrap().unwrap()
}

pub fn give(notebook: &mut Notebook, id: &str, answer: Answer) {
    notebook.give(notebook.document.clone().cell(id).unwrap(), answer);
}

pub fn give_right(notebook: &mut Notebook, id: &str) {
    let [right, _] = examples(notebook, id);
    give(notebook, id, right);
}

/// Changes a cell's maze, as on its board.
pub fn draw(notebook: &mut Notebook, id: &str, drawing: &str) {
    let cell = notebook.document.cell(id).unwrap().clone();
    let mut setup = notebook.setup(&cell).unwrap();
    setup.world = maze(drawing).into();
    notebook.change(&cell, &setup);
}

pub fn cells(pairs: &[(i32, i32)]) -> Vec<Pos> {
    pairs.iter().map(|&(x, y)| Pos::new(x, y)).collect()
}

/// The same cases on every run and every machine.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        // The usual one is slow when it is not optimised.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Up to 12 × 10, with walls, mud, sometimes wrap, a start, and one or two goals.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    let symbol = prop_oneof![12 => Just(b'.'), 5 => Just(b'#'), 2 => b'1'..=b'9', 1 => Just(b'H')];
    let grid = (2..=12_usize, 1..=10_usize).prop_flat_map(move |(width, height)| {
        (Just(width), prop::collection::vec(symbol.clone(), width * height))
    });
    (grid, any::<[prop::sample::Index; 3]>(), any::<[bool; 2]>()).prop_map(
        |((width, mut grid), places, [wrap, two_goals])| {
            let area = grid.len();
            let start = places[0].index(area);
            grid[start] = b'S';
            for place in &places[1..if two_goals { 3 } else { 2 }] {
                grid[(start + 1 + place.index(area - 1)) % area] = b'G';
            }
            let rows: Vec<_> = grid.chunks(width).map(String::from_utf8_lossy).collect();
            maze(&format!("wrap: {wrap}\n{}", rows.join("\n")))
        },
    )
}

pub fn any_options() -> impl Strategy<Value = Options> {
    let ties = select(Ties::VARIANTS);
    (ties, Just(vec!['u', 'r', 'd', 'l']).prop_shuffle(), 0..4).prop_map(|(ties, letters, test)| {
        let mut options = Options::default();
        options.ties = ties;
        options.goal_test = if test == 0 { GoalTest::Add } else { GoalTest::Take };
        options.order = String::from_iter(letters).parse().unwrap();
        options
    })
}

/// Any search with any settings, on a maze that it fits.
pub fn any_search() -> impl Strategy<Value = (Maze, Options)> {
    let kind = (
        select(&Algorithm::VARIANTS[..6]),
        prop::option::of(select(Distance::VARIANTS)),
        select(&["1", "1", "0.5", "1.5", "4"][..]),
    );
    let moves = (select(Moves::VARIANTS), select(Corners::VARIANTS), any::<[bool; 2]>());
    (any_maze(), any_options(), kind, moves).prop_map(
        |(
            mut maze,
            mut options,
            (algorithm, heuristic, weight),
            (moves, corners, [blackboard, reopen]),
        )| {
            (options.algorithm, options.heuristic, options.weight) =
                (algorithm, heuristic, weight.parse().unwrap());
            (options.moves, options.corners, options.blackboard, options.reopen) =
                (moves, corners, blackboard, reopen);
            if algorithm == Algorithm::Jps {
                (maze, options.moves, options.corners) =
                    (levelled(&maze), Moves::Eight, Corners::BothFree);
            }
            (maze, options)
        },
    )
}

/// With no mud and no wrap.
pub fn levelled(rough: &Maze) -> Maze {
    maze(
        &rough
            .to_string()
            .replace("wrap: yes", "")
            .replace(|symbol: char| symbol.is_ascii_digit(), "."),
    )
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Every Rust file under `src`, by its path from there.
pub fn source_files() -> Vec<(PathBuf, String)> {
    let root = Path::new(ROOT).join("src");
    let sources = files_under(&root)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"));
    sources
        .map(|path| {
            (path.strip_prefix(&root).unwrap().to_owned(), fs::read_to_string(&path).unwrap())
        })
        .collect()
}

pub fn read_maze(path: &Path) -> Result<Maze, paso::Message> {
    Ok(Maze::clone(paso::files::read_world(path)?.world.only_maze()?))
}

/// A search on its own, with how far it falls short of the best.
pub fn audited(world: impl Into<World>, options: Options) -> RecordedSearch {
    let mut setup = Setup::new(world);
    setup.sides.search = options;
    setup.record_audited(0, Budget::SILENT).unwrap()
}

pub fn cell_of(event: Event) -> Option<Pos> {
    event.node().map(Node::cell)
}

pub fn graph(text: &str) -> Graph {
    Graph::read(text).unwrap().graph
}

/// Up to nine nodes, with one-way edges, loops, free edges, two goals, and any H at all.
pub fn any_graph() -> impl Strategy<Value = Graph> {
    const NAMES: [&str; 9] = ["S", "a", "B", "Ávila", "n10", "n2", "Far Town", "Cluj-Napoca", "G"];
    let edge = (0..9_usize, 0..9_usize, 0..20_u32, any::<bool>());
    (prop::collection::vec(edge, 0..22), any::<[u8; 9]>(), 0..9_usize).prop_map(
        |(edges, guesses, other_goal)| {
            let (mut text, mut joined) = (
                format!(
                    "node: {}\nstart: S\ngoal: G, {}\n",
                    NAMES.join(", "),
                    NAMES[other_goal.max(6)]
                ),
                Vec::new(),
            );
            for (from, to, halves, is_two_way) in edges {
                if !joined.contains(&[from, to]) {
                    joined.extend([[from, to], [to, from]]);
                    let sign = if is_two_way { "-" } else { "->" };
                    text += &format!(
                        "{} {sign} {}: {}\n",
                        NAMES[from],
                        NAMES[to],
                        f64::from(halves) / 2.0
                    );
                }
            }
            let guesses =
                NAMES.iter().zip(guesses).map(|(name, h)| format!("h({name}) = {}\n", h % 8));
            graph(&(text + String::from_iter(guesses).as_str()))
        },
    )
}

/// Any search by any conventions, on a graph.
pub fn any_graph_search() -> impl Strategy<Value = (Graph, Options)> {
    let choices = (
        select(&Algorithm::VARIANTS[..5]),
        select(Ties::VARIANTS),
        select(&["name", "written"][..]),
        select(GoalTest::VARIANTS),
    );
    (any_graph(), choices, 0..3).prop_map(
        |(graph, (algorithm, ties, order, goal_test), repeats)| {
            let mut options = Options::default();
            (options.algorithm, options.ties, options.order, options.goal_test) =
                (algorithm, ties, order.parse().unwrap(), goal_test);
            (options.reopen, options.tree) = (repeats == 1, repeats == 2);
            (graph, options)
        },
    )
}

/// The searches that keep no single open list.
pub const NEWER: [Algorithm; 3] = [Algorithm::Ids, Algorithm::Ida, Algorithm::Bidirectional];

pub fn running(algorithm: Algorithm, world: &World) -> Options {
    let mut options = Options::usual_on(world);
    options.algorithm = algorithm;
    options
}

/// On a tray of any size, shuffled from any goal.
pub fn any_tiles(most_moves: usize) -> impl Strategy<Value = Tiles> {
    (2..=4_usize, 2..=4_usize, 0..=most_moves, any::<[u64; 2]>()).prop_map(
        |(columns, rows, moves, seeds)| {
            let mut tiles = Tiles::solved(Tray::new(columns, rows).unwrap());
            tiles.goal = tiles.shuffled(31, seeds[0]).start;
            tiles.shuffled(moves, seeds[1])
        },
    )
}

/// Up to 5 × 4, with walls, mud, sometimes wrap, and a few bags that may be out of reach.
pub fn any_round() -> impl Strategy<Value = Maze> {
    let symbol = prop_oneof![8 => Just('_'), 3 => Just('#'), 3 => Just('.'), 1 => Just('4')];
    (
        2..=5_usize,
        1..=4_usize,
        prop::collection::vec(symbol, 20),
        any::<prop::sample::Index>(),
        any::<bool>(),
    )
        .prop_map(|(width, height, mut grid, start, wrap)| {
            grid[start.index(width * height)] = 'G';
            let rows = Vec::from_iter(grid.chunks(width).take(height).map(String::from_iter));
            maze(&format!("wrap: {wrap}\n{}", rows.join("\n")))
        })
}

pub fn any_puzzle_search() -> impl Strategy<Value = (World, Options)> {
    use Algorithm::*;
    let tiles = (any_tiles(6), select(&[AStar, Dijkstra, Bfs, Ids, Ida, Bidirectional][..]));
    let rounds = (any_round(), select(&[AStar, Dijkstra, Greedy, Bfs, Dfs, Nearest][..]));
    prop_oneof![
        tiles.prop_map(|(tiles, algorithm)| (World::from(tiles), algorithm)),
        rounds.prop_map(|(maze, algorithm)| (World::from(maze), algorithm)),
    ]
    .prop_map(|(world, algorithm)| {
        let mut options = running(algorithm, &world);
        options.collect = world.is_maze();
        (world, options)
    })
}

pub fn roster_in(file: &ListFile) -> Result<Roster, Message> {
    Roster::of(file.table()?, &file.choices)
}

pub fn roster_of(text: &str) -> Result<Roster, Message> {
    roster_in(&ListFile { bytes: text.as_bytes().into(), ..ListFile::default() })
}

pub fn total(row: &Row) -> Option<f64> {
    row.earned.map(|earned| earned.to_f64())
}
