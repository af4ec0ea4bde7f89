//! The time to read a maze in each format, at two sizes. It should grow as the cells do.
//!
//! Run with `cargo bench --bench reading`. `docs/performance.md` has the figures.

use std::process::ExitCode;

use cpu_time::ThreadTime;
use paso::maze::Export;
use paso::maze::generate::{Generator, Recipe};
use paso::{Maze, Pos};
use strum::VariantArray;

/// The larger has 16 times the cells.
const SIDES: [i32; 2] = [1023, 4095];

fn micromouse(maze: &Maze) -> String {
    let part = |cell: Pos| match (cell.x % 2, cell.y % 2, maze.is_floor(cell)) {
        (0, 0, _) => "o",
        (0, _, false) => "|",
        (0, _, true) => " ",
        (_, 0, false) => "---",
        _ => "   ",
    };
    maze.cells()
        .flat_map(|cell| [part(cell), if cell.x + 1 == maze.width() { "\n" } else { "" }])
        .collect()
}

fn files(side: i32) -> Vec<(String, Vec<u8>)> {
    let maze = Recipe { width: side, height: side, ..Recipe::new(Generator::Perfect) }
        .make()
        .expect("a size in range");
    let mut files: Vec<_> =
        Export::VARIANTS.iter().map(|export| (export.to_string(), export.write(&maze).0)).collect();
    let text = |index: usize| String::from_utf8_lossy(&files[index].1).into_owned();
    let cs50 = text(2).replace('%', "#").replace('.', " ").replace('G', "A").replace('P', "B");
    let code = format!("[[{}]]", text(3).trim_end().replace('\n', "],\n["));
    files.extend(
        [("cs50", cs50), ("code", code), ("micromouse", micromouse(&maze))]
            .map(|(name, text)| (name.to_owned(), text.into())),
    );
    files
}

fn millis(bytes: &[u8], side: i32) -> f64 {
    let once = |_| {
        let started = ThreadTime::now();
        assert_eq!(Maze::read(bytes).map(|file| file.maze.height()), Ok(side));
        started.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

fn main() -> ExitCode {
    let [small, large] = SIDES.map(|side| {
        files(side)
            .into_iter()
            .map(|(name, bytes)| (name, millis(&bytes, side)))
            .collect::<Vec<_>>()
    });
    let mut passes = true;
    for ((name, small), (_, large)) in small.into_iter().zip(large) {
        println!(
            "{name}: {small:.0} ms, and {large:.0} ms for 16 times the cells: {:.1} times as long.",
            large / small
        );
        passes &= large / small < 24.0;
    }
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
