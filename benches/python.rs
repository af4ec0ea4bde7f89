//! The time that a check of A* in Python takes, and marking a class's programs, runaways included.
//!
//! Run with `cargo bench --bench python`. `docs/performance.md` has the figures.

#![allow(clippy::unwrap_used, reason = "a panic is how it fails")]

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use paso::notebook::Notebook;
use paso::question::Answer;
use serde_json::Value;

const ASTAR: &str = include_str!("../tests/programs/right/astar_heap.py");
const STUDENTS: usize = 30;
const RUNAWAYS: [&str; 6] = [
    "while True: pass",
    "while True: problem.neighbours(node)",
    "9 ** 9 ** 9",
    "sum(range(10 ** 12))",
    "kept = [bytes(10 ** 7) + b'x' for _ in range(999)]",
    "search(problem)",
];

/// The seconds that it takes, from the start of the process.
fn paso(folder: &Path, words: &str) -> (f64, Value) {
    let (started, mut command) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_paso")));
    let output = command.args(words.split(' ')).current_dir(folder).output().unwrap();
    (started.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout).unwrap())
}

fn slowest_check() -> f64 {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/right");
    let names =
        folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let check = |name: String| {
        let (seconds, found) = paso(&folder, &format!("test {name} --json"));
        assert_eq!(found["passed"], true);
        println!("{name}: {seconds:.2} s");
        seconds
    };
    names.filter(|name| name.starts_with("astar")).map(check).fold(0.0, f64::max)
}

/// Of each five students, three are right, one has a bug, and one runs away.
fn marking() -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(
        path("lab.md"),
        "# Lab\n\n```paso\nask = 'code'\nid = 'own'\nwrite = 'search'\nmaze = 'wall'\n```",
    )
    .unwrap();
    let class = String::from_iter(
        (1..=STUDENTS).map(|number| format!("Student {number},{}\n", 1000 + number)),
    );
    fs::write(path("class.csv"), format!("name,number\n{class}")).unwrap();
    let (_, set) = paso(folder.path(), "assign lab.md --roster class.csv --out set --json");
    for (place, listed) in set["students"].as_array().unwrap().iter().enumerate() {
        let code = match place % 5 {
            0 => ASTAR.replace("closed.add(node)", RUNAWAYS[place / 5]),
            1 => ASTAR.replace("+ cost", "+ 1"),
            _ => ASTAR.to_owned(),
        };
        let file = path("set").join(listed["file"].as_str().unwrap());
        let mut copy = Notebook::read_alone(&fs::read(&file).unwrap()).unwrap();
        let cell = copy.document.cell("own").unwrap().clone();
        // No two are alike, so none is spared by the memory of another.
        copy.give(&cell, Answer::Code(format!("{code}# {place}")));
        fs::write(file, copy.write_hand_in().unwrap()).unwrap();
    }
    let (seconds, marks) =
        paso(folder.path(), "mark set --original lab.md --roster class.csv --out m.csv --json");
    let total: u64 =
        marks["students"].as_array().unwrap().iter().map(|row| row["mark"].as_u64().unwrap()).sum();
    assert_eq!(total as usize, STUDENTS * 3 / 5);
    println!("{STUDENTS} hand-ins, {} of them runaways: {seconds:.1} s", RUNAWAYS.len());
    seconds
}

fn main() -> ExitCode {
    let (check, marking) = (slowest_check(), marking());
    if check < 1.0 && marking < 60.0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
