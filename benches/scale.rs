//! How recordings, the lists and vigilance maps hold up on large mazes.
//!
//! Run with `cargo bench --bench scale`, on Linux. `docs/performance.md` has the figures.

mod frames;

use std::error::Error;
use std::hint::black_box;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use egui::{Event, Key, Modifiers};
use frames::{MOST_MILLIS, Screen, median, wheel};
use paso::chase::RuleName;
use paso::compare::FULL_BUDGET;
use paso::experiment::{Census, FateMap};
use paso::maze::builtin;
use paso::maze::generate::{Generator, Recipe};
use paso::search::RecordedSearch;
use paso::ui::Opening;
use paso::{Algorithm, Maze, Moves, Options, Pos, Problem};

type Passes = Result<bool, Box<dyn Error>>;

fn millis<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    (black_box(work()), started.elapsed().as_secs_f64() * 1e3)
}

fn best_millis<T>(work: impl Fn() -> T) -> f64 {
    (0..3).map(|_| millis(&work).1).fold(f64::INFINITY, f64::min)
}

/// With no wall, and from one corner to the other.
fn field(side: usize) -> String {
    let row = "_".repeat(side - 1);
    format!("S{row}\n{}{row}G\n", format!("_{row}\n").repeat(side - 2))
}

fn flood(moves: Moves) -> Passes {
    let maze = Maze::read(field(1024))?.maze;
    let (problem, mut options) = (Problem::new(&maze)?, Options::default());
    (options.algorithm, options.moves) = (Algorithm::Dijkstra, moves);
    let (run, recording) = millis(|| RecordedSearch::new(&problem, options, FULL_BUDGET));
    assert_eq!(run.result.clone()?.expanded, 1024 * 1024 - 1);
    // All that a frame asks: the sentence, both lists, and a close-up of the board.
    let seek = |line| {
        let at = run.at(line);
        let near = at.current().map_or(Pos::default(), |current| current.node.cell());
        let cells =
            (0..40 * 40).map(|index| Pos::new(near.x + index % 40 - 20, near.y + index / 40 - 20));
        (at.step_events(), at.open(), at.expanded(), cells.filter_map(|cell| at.cell(cell)).count())
    };
    let lines = (0..=200).map(|turn| run.steps.last_line() * (turn * 77 % 201) / 200);
    let slowest = lines.map(|line| millis(|| seek(line)).1).fold(0.0, f64::max);
    let peak = frames::peak_megabytes()?;
    println!(
        "Flooding 1024 x 1024 with {moves} moves: {recording:.0} ms, {peak:.0} MB at the peak, and {slowest:.2} ms for the slowest seek."
    );
    Ok(peak < 200.0 && slowest <= recording / 20.0)
}

/// In a winding lane two cells wide, depth-first search leaves many cells open behind it.
fn long_lists() -> Passes {
    let folder = tempfile::tempdir()?;
    let (floor, wall) = ("_".repeat(1024), "#".repeat(1023));
    let there_and_back = format!("{floor}\n{floor}\n{wall}_\n{floor}\n{floor}\n_{wall}\n");
    let (path, maze) =
        (folder.path().join("long.md"), format!("S{wall}\n{}G{wall}\n", there_and_back.repeat(50)));
    std::fs::write(
        &path,
        format!("```paso\nshow = 'astar'\nalgo = 'dfs'\nmaze = '''\n{maze}'''\n```\n"),
    )?;
    let mut screen = Screen::new(folder.path().join("home"), [Opening::Notebook(path)]);
    let key = |key| {
        vec![Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]
    };
    screen.click("Run it all");
    screen.click("Position in the run");
    screen.frame(key(Key::End));
    let [(open, table), (closed, _)] = ["Open · ", "Closed · "].map(|name| screen.find(name));
    let rows =
        |title: &str| title.split([' ', ':']).nth(2).and_then(|rows| rows.parse::<usize>().ok());
    assert!(rows(&open).min(rows(&closed)) >= Some(100_000), "{open}, {closed}");
    let over = table.center() + egui::vec2(0.0, 60.0);
    let mut time = |events: &dyn Fn() -> Vec<Event>| {
        median(&mut (0..200).map(|_| screen.frame(events())).collect::<Vec<_>>())
    };
    let (scrolling, stepping) = (time(&|| wheel(over, -200.0)), time(&|| key(Key::ArrowLeft)));
    println!(
        "{open} and {closed}: {scrolling:.2} ms a frame scrolling, and {stepping:.2} stepping."
    );
    Ok(scrolling < MOST_MILLIS && stepping < 2.0 * MOST_MILLIS)
}

fn maps(rule: RuleName) -> Passes {
    let time = |side| {
        let maze = Recipe { width: side, height: side, ..Recipe::new(Generator::Scattered) }
            .make()
            .expect("a size in range");
        best_millis(|| {
            FateMap::new(&maze, rule.with_defaults(), maze.goals()[0]).expect("it has a map")
        })
    };
    let (small, large) = (time(128), time(512));
    let city = builtin::named("city").ok_or("no city")?.maze();
    let census =
        Census::new(city.into(), rule.with_defaults()).map_err(|cause| cause.to_string())?;
    let (tally, counting) = millis(|| census.total());
    println!(
        "{rule}: a map of 128 x 128 in {small:.1} ms, and of 16 times the cells in {:.0} times that; the city's {} pairs in {counting:.0} ms.",
        large / small,
        tally?.pairs
    );
    Ok(large / small < 2.0 * 16.0 && counting < 1000.0)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    // The floods come first, so that the peak of memory is theirs.
    let mut passes = flood(Moves::Four)? & flood(Moves::Eight)? & long_lists()?;
    for rule in [RuleName::NextStep, RuleName::NoReverse, RuleName::Arcade] {
        passes &= maps(rule)?;
    }
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
