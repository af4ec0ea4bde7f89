//! Students' Python.

mod language;
mod limits;
mod listings;
mod searches;

use std::path::{Path, PathBuf};

use paso::script::Script;
use paso::setup::{Mode, Setup};
use paso::text::untoned;
use paso::trial::{Findings, Trial};
use paso::{Algorithm, Lang};

use crate::support::ROOT;
use crate::support::named;

pub const ASTAR: &str = include_str!("../../programs/right/astar_heap.py");

/// Each one's name and text.
fn programs(folder: &str) -> Vec<(PathBuf, String)> {
    let files = Path::new(ROOT).join("tests/programs").join(folder).read_dir().unwrap();
    let all = files.map(|file| file.unwrap().path()).filter(|path| path.is_file());
    let all =
        Vec::from_iter(all.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())));
    assert!(!all.is_empty());
    all
}

fn searching(algorithm: Algorithm) -> Setup {
    let mut setup = Setup::new(named("wall")).in_mode(Mode::Search);
    setup.sides.search.algorithm = algorithm;
    setup
}

fn check(algorithm: Algorithm, code: &str) -> Findings {
    Trial { script: Script::python(code), setup: searching(algorithm), is_on_own_world: false }
        .findings()
}

fn words(findings: &Findings) -> String {
    untoned(&findings.message.text(Lang::En))
}

/// With each of some pieces replaced, all of which it must have.
#[track_caller]
pub fn changed(code: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(code.to_owned(), |code, (old, new)| {
        assert!(code.contains(old), "no {old}");
        code.replace(old, new)
    })
}
