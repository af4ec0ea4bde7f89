//! The time that `paso mark` takes for a class, and for ten. It should grow as the class does.
//!
//! Run with `cargo bench --bench marking`. `docs/performance.md` has the figures.

#![allow(clippy::unwrap_used, reason = "a panic is how it fails")]

#[path = "../tests/paso/student.rs"]
#[expect(dead_code, reason = "only the tests break ties in other ways")]
mod student;

use std::fs;
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;

/// The seconds to assign, and the least of three to mark.
fn seconds(students: usize) -> (f64, f64) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let paso = |words: &str| {
        let (started, mut command) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_paso")));
        let output = command.args(words.split(' ')).current_dir(&folder).output().unwrap();
        (started.elapsed().as_secs_f64(), serde_json::from_slice::<Value>(&output.stdout).unwrap())
    };
    fs::write(path("work.md"), student::HOMEWORK).unwrap();
    fs::write(path("class.csv"), student::class_list(students)).unwrap();
    let (to_assign, set) = paso("assign work.md --roster class.csv --out set --json");
    for (place, listed) in set["students"].as_array().unwrap().iter().enumerate() {
        let file = path("set").join(listed["file"].as_str().unwrap());
        let copy = fs::read_to_string(&file).unwrap();
        fs::write(file, student::answer(&copy, student::slip_of(place))).unwrap();
    }
    let mark = |_| {
        let (seconds, marks) =
            paso("mark set --original work.md --roster class.csv --out m.csv --json");
        let rows = marks["students"].as_array().unwrap().iter();
        let total: u64 = rows.map(|row| row["mark"].as_u64().unwrap()).sum();
        // Eight in ten lose one mark of five.
        assert_eq!(total as usize, students * 42 / 10);
        seconds
    };
    (to_assign, (0..3).map(mark).fold(f64::INFINITY, f64::min))
}

fn main() -> ExitCode {
    let [one, ten] = [30, 300].map(|students| {
        let (to_assign, to_mark) = seconds(students);
        println!("{students} students: {to_assign:.2} s to assign, {to_mark:.2} s to mark");
        to_mark
    });
    println!("{:.1} times as long", ten / one);
    if one < 10.0 && ten <= 12.0 * one { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
