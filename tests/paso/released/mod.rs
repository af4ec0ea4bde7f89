//! What each release promised. A folder `release-N` in `tests/fixtures` holds what that release
//! saved and printed, and every later Paso must agree with it. `record` makes such a folder.

mod formats;
mod record;

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use paso::game::pacman::Replay;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::commands::within;
use crate::support::ROOT;
use crate::support::files_under;

/// A command, and what came of it.
#[derive(Debug, Serialize, Deserialize)]
struct Run {
    line: String,
    code: i32,
    printed: Vec<Value>,
    /// What it wrote to `lists.csv`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lists: Option<String>,
}

/// A copy of a release's files, beside today's lessons.
struct Bench(TempDir);

impl Bench {
    fn of(release: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        for from in [release, &Path::new(ROOT).join("lessons")] {
            for file in files_under(from) {
                let copy = folder.path().join(file.strip_prefix(from).unwrap());
                fs::create_dir_all(copy.parent().unwrap()).unwrap();
                fs::copy(file, copy).unwrap();
            }
        }
        Self(folder)
    }

    fn run(&self, line: &str) -> Run {
        let (ran, lists) = (within(self.0.path(), line), self.0.path().join("lists.csv"));
        let written = fs::read_to_string(&lists).ok().inspect(|_| fs::remove_file(lists).unwrap());
        let printed = ran.out.lines().filter_map(|line| serde_json::from_str(line).ok());
        let printed = printed.map(lasting).collect();
        Run { line: line.to_owned(), code: ran.code, printed, lists: written }
    }
}

/// Without the words for people, which may be improved, and the time that a scenario took.
fn lasting(mut value: Value) -> Value {
    if let Value::Object(fields) = &mut value {
        let is_timed = fields.contains_key("queries");
        fields.retain(|key, _| !["notes", "message"].contains(&&**key));
        fields.retain(|key, _| !(is_timed && key == "seconds"));
        fields.values_mut().for_each(|field| *field = lasting(field.take()));
    } else if let Value::Array(items) = &mut value {
        items.iter_mut().for_each(|item| *item = lasting(item.take()));
    }
    value
}

/// Where `now` first departs from `then`. It may have more fields.
fn departure(then: &Value, now: &Value) -> Option<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().find_map(|(key, then)| {
            let found =
                now.get(key).map_or(Some(" is gone".to_owned()), |now| departure(then, now));
            Some(format!(".{key}{}", found?))
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => (0..)
            .zip(then.iter().zip(now))
            .find_map(|(place, (then, now))| Some(format!("[{place}]{}", departure(then, now)?))),
        _ => (then != now).then(|| format!(" was {then}, and is {now}")),
    }
}

fn releases() -> Vec<PathBuf> {
    let all = (1..).map(|number| Path::new(ROOT).join(format!("tests/fixtures/release-{number}")));
    let found: Vec<_> = all.take_while(|folder| folder.is_dir()).collect();
    assert!(!found.is_empty());
    found
}

fn runs_agree(name: &str) {
    for release in releases() {
        let (bench, runs) = (Bench::of(&release), fs::read_to_string(release.join(name)).unwrap());
        let changed = runs.lines().filter_map(|line| {
            let then: Run = serde_json::from_str(line).unwrap();
            let found = departure(&json!(then), &json!(bench.run(&then.line)))?;
            Some(format!("{:.120}: {found}", then.line))
        });
        assert_eq!(changed.collect::<Vec<_>>(), [""; 0]);
        assert!(!runs.is_empty());
    }
}

fn ending_of(replay: &str) -> Value {
    let session = Replay::read(replay.as_bytes()).unwrap().play().unwrap();
    let game = session.game();
    json!({
        "time": session.end(), "score": game.score, "level": game.level_number,
        "lives_lost": game.lives_lost, "ghosts": game.ghosts.each_ref().map(|ghost| ghost.walker.cell),
    })
}

#[test]
fn commands_print_what_they_did() {
    runs_agree("commands.jsonl");
}

#[test]
fn homework_of_every_kind_earns_what_it_did() {
    runs_agree("marks.jsonl");
}

#[test]
fn the_course_as_homework_earns_what_it_did() {
    runs_agree("course-marks.jsonl");
}

#[test]
fn links_land_where_they_did() {
    runs_agree("links.jsonl");
}

#[test]
fn replays_end_as_they_did() {
    for release in releases() {
        let mut zip =
            zip::ZipArchive::new(File::open(release.join("replays.zip")).unwrap()).unwrap();
        let endings: serde_json::Map<_, _> =
            serde_json::from_slice(&fs::read(release.join("replays.json")).unwrap()).unwrap();
        assert!(!endings.is_empty());
        for (name, then) in endings {
            let replay = read_to_string(zip.by_name(&name).unwrap()).unwrap();
            assert_eq!(ending_of(&replay), then, "{name}");
        }
    }
}
