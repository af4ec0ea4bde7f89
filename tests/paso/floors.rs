//! The rule of `docs/architecture.md`: a module uses only those before it.

use crate::support::source_files;

const ORDER: [&str; 30] = [
    "text",
    "setting",
    "maze",
    "graph",
    "tiles",
    "world",
    "trace",
    "script",
    "search",
    "chase",
    "csp",
    "game",
    "pilot",
    "edit",
    "setup",
    "compare",
    "explain",
    "experiment",
    "mistake",
    "trial",
    "keys",
    "question",
    "figure",
    "notebook",
    "homework",
    "files",
    "runner",
    "ui",
    "cli",
    "browser",
];

#[test]
fn no_test_is_in_the_source_where_it_would_never_run() {
    for (path, source) in source_files() {
        assert!(!source.contains("#[test]"), "move the tests of {} to tests/paso", path.display());
    }
}

#[test]
fn modules_look_only_downward_and_only_the_top_floor_touches_the_world() {
    let place = |name: &str| {
        ORDER
            .iter()
            .position(|&module| module == name)
            .unwrap_or_else(|| panic!("no floor for {name:?}"))
    };
    let manual = include_str!("../../docs/architecture.md").split("```rust").nth(1).unwrap();
    let example = ("chase/lefty.rs".into(), manual.split("```").next().unwrap().to_owned());
    for (path, source) in source_files().into_iter().chain([example]) {
        let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        for rest in source.split("crate::").skip(1) {
            let used = rest.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(!used.is_empty(), "{} needs a `use` for each module", path.display());
            assert!(place(used) <= place(module), "{} uses {used}", path.display());
        }
        if place(module) < place("files") {
            // These work in memory.
            let source = source.replace("std::io::Cursor", "");
            let source = source.replace("std::io::{Cursor, Read, Write}", "");
            for outside in ["egui::", "eframe::", "std::fs", "std::time", "std::io", "std::env"] {
                assert!(!source.contains(outside), "{} uses {outside}", path.display());
            }
        }
    }
}
