//! The real program, whose students' code runs in a process that can be ended.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::{ASTAR, changed};
use crate::program::program;

/// Its exit code, and what it printed on each stream.
fn paso(folder: &Path, words: &str) -> (i32, String, String) {
    let mut command = Command::new(program());
    let output =
        command.args(words.split(' ')).args(["--lang", "en"]).current_dir(folder).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn with_file(name: &str, text: impl AsRef<[u8]>, words: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    paso(folder.path(), words)
}

fn tested(code: &str, flags: &str) -> (i32, Value) {
    let (code, out, errors) = with_file("own.py", code, &format!("test own.py --json{flags}"));
    (code, serde_json::from_str(&out).expect(&errors))
}

#[test]
fn test_gives_its_verdict_as_json_whatever_the_program_prints() {
    let noisy = changed(ASTAR, &[("closed.add(node)", "closed.add(node); print(node)")]);
    let (code, found) = tested(&format!("\u{feff}{}", noisy.replace('\n', "\r\n")), "");
    let expected = json!({ "passed": true, "problems": 61, "failed": 0, "mistakes": [], "message": "It is right on all 61 problems.", "smallest": null });
    assert_eq!((code, found), (0, expected));
    assert_eq!(tested(&noisy, " --on eight").1["passed"], true);
    let (code, found) = tested(&changed(ASTAR, &[("[::-1]", "")]), " --algo astar");
    assert_eq!((code, &found["mistakes"]), (1, &json!(["path-backwards"])));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("smallest.txt"), found["smallest"].as_str().unwrap())
        .unwrap();
    assert_eq!(paso(folder.path(), "solve smallest.txt").0, 0);
    assert_eq!(paso(folder.path(), "test none.py").0, 2);
    assert_eq!(tested("def search(", "").0, 1);
}

#[test]
fn what_no_count_can_stop_is_ended_by_a_backstop_that_says_so() {
    for (line, cause) in [
        ("sum(range(10 ** 12))", "time limit"),
        ("all = [bytes(10 ** 7) + b'x' for _ in range(200)]", "memory limit"),
    ] {
        let (code, found) = tested(&format!("def search(problem):\n    {line}"), "");
        assert!(code == 1 && found["message"].as_str().unwrap().contains(cause), "{line}: {found}");
    }
}

#[test]
fn runaway_rhai_is_ended_too_and_a_large_grid_runs() {
    let chased = |code: &str| with_file("own.rhai", code, "chase wall --script own.rhai");
    let maps = "let row = []; row.pad(4000, 0); let all = #{}; for i in 0..30000 { all[`${i}`] = row; } \"up\"";
    let nests = "let a = []; for i in 0..4000 { a = [a]; } print(a); \"up\"";
    for (code, cause) in [(maps, "memory"), (nests, "")] {
        let (exit, _, errors) = chased(code);
        assert!(exit == 2 && errors.contains(cause), "{code}: {errors}");
    }
    let grid = "let row = []; row.pad(256, 0); let seen = []; seen.pad(256, row); if can_go(\"up\") { \"up\" } else { \"down\" }";
    assert_eq!(chased(grid).0, 0);
}

#[test]
fn the_licences_name_what_is_embedded() {
    let licences = paso(Path::new("."), "licences").1;
    for words in [
        "rustpython-vm",
        "malachite-nz",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "PYTHON SOFTWARE FOUNDATION",
        "rhai",
        "Open Font License",
    ] {
        assert!(licences.contains(words), "{words}");
    }
}
