//! The interpreter: that it agrees with CPython, and what it says of a beginner's errors.

use std::process::Command;

use paso::script::{Given, Role, Script};
use paso::trial::Run;
use paso::{Algorithm, Lang, Pos};

use super::{ASTAR, changed, programs, searching};
use crate::support::named;

fn run(code: &str) -> Run {
    Run::of(Script::python(code), &searching(Algorithm::AStar), false)
}

#[test]
fn programs_print_what_they_do_in_cpython() {
    for (path, code) in programs("language") {
        let ours = run(&format!("{code}\ndef search(problem):\n    pass"));
        assert_eq!(ours.result.map(drop).map_err(|cause| cause.to_string()), Ok(()), "{path:?}");
        match Command::new("python3").arg("-B").arg(&path).output() {
            Ok(theirs) if theirs.status.success() => {
                assert_eq!(
                    ours.printed,
                    String::from_utf8_lossy(&theirs.stdout).replace('\r', ""),
                    "{path:?}"
                )
            }
            _ => eprintln!("{path:?} was not compared: that needs python3, 3.10 or later."),
        }
    }
}

#[test]
fn the_usual_errors_are_explained_at_their_line_in_both_languages() {
    let mut faults = Vec::new();
    for (old, new, line, english, spanish) in [
        ("while frontier:", "while frontier", 10, "colon is missing", "dos puntos"),
        (
            "def search(problem):",
            "def search(problem)  # Here: no.",
            4,
            "colon is missing",
            "dos puntos",
        ),
        ("heappop(frontier)", "heappop(frontier", 11, "never closed", "nunca se cierra"),
        ("{start: 0}", "{start: 0]", 7, "“{” here is never closed", "nunca se cierra"),
        ("closed.add(node)", "closed.add(node))", 20, "closes nothing", "no cierra nada"),
        ("            continue", "        continue", 13, "must be indented", "lleva sangría"),
        ("    closed = set()", "      closed = set()", 9, "opens no block", "ningún bloque"),
        ("        closed.add", "          closed.add", 20, "matches none", "no coincide"),
        ("        closed.add", "\tclosed.add", 20, "Tabs and spaces", "tabuladores"),
        (
            "closed = set()",
            "closed =\u{a0}set()",
            9,
            "invisible character here (U+00A0)",
            "invisible",
        ),
        ("closed = set()", "clo\u{200b}sed = set()", 9, "U+200B", "invisible"),
        ("closed = set()", "closed = “a”", 9, "word processor", "comillas rectas"),
        ("path[::-1]", "path[::–1]", 19, "minus sign", "signo menos"),
        ("closed = set()", "closed = 'a", 9, "quotation mark", "comillas de cierre"),
        ("if node in closed:", "if node = start:", 12, "Compare with ==", "=="),
        (
            "closed.add(node)",
            "closd.add(node)",
            20,
            "Did you mean “closed”",
            "¿Quisiste decir “closed”",
        ),
        (
            "problem.neighbours",
            "problem.neigbours",
            21,
            "Did you mean “neighbours”",
            "“neighbours”",
        ),
        ("heapq.heappop", "heapq.heapop", 11, "Did you mean “heappop”", "“heappop”"),
        ("import heapq", "", 11, "import heapq", "import heapq"),
        ("problem.h(other), other)", "0, {1: other})", 26, "Put a counter after F", "contador"),
        ("closed.add(node)", "closed.add([node])", 20, "Use a tuple", "una tupla"),
        ("g = {start: 0}", "g = {}", 22, "has no key (1, 2)", "clave (1, 2)"),
        (
            "problem.neighbours(node)",
            "problem.neighbours((f, node))",
            21,
            "A node here is like (1, 2)",
            "nodo",
        ),
        ("closed.add(node)", "while True: pass", 20, "never end", "no termina"),
        ("closed.add(node)", "[0 for _ in range(10 ** 9)]", 20, "never end", "no termina"),
        ("closed.add(node)", "search(problem)", 20, "400 deep", "400"),
        ("closed.add(node)", "print node", 20, "needs brackets", "paréntesis"),
        ("closed.add(node)", "f++", 20, "+= 1", "+= 1"),
        ("closed.add(node)", "min({}, {1: 2})", 20, "__lt__", "__lt__"),
        ("closed.add(node)", "a, b, c = node", 20, "not as many", "tantos nombres"),
        ("other, cost in", "x, y, cost in", 21, "is a pair", "es un par"),
        ("problem.h(other)", "problem.h(other, start)", 26, "takes one node", "un solo nodo"),
        ("closed.add(node)", "x, y = problem", 20, "problem.goal", "problem.goal"),
        ("closed.add(node)", "input()", 20, "“input” is not available", "no está disponible"),
    ] {
        let told = run(&changed(ASTAR, &[(old, new)]))
            .result
            .err()
            .map(|cause| [Lang::En, Lang::Es].map(|lang| cause.text(lang)));
        let is_apt = |[en, es]: &[String; 2]| {
            en.starts_with(&format!("Line {line}:")) && en.contains(english) && es.contains(spanish)
        };
        faults.extend((!told.as_ref().is_some_and(is_apt)).then(|| format!("{new}: {told:?}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_function_that_is_missing_or_asks_for_too_much_is_told_how_to_begin() {
    let told = |code| run(code).result.unwrap_err().to_string();
    assert!(told("x = 1").contains("def search(problem):"));
    assert!(told("def search(start, goal):\n    pass").contains("def search(problem):"));
    let given = Given::new(Role::Chaser, Pos::new(2, 2), Pos::new(5, 2));
    let told = |code| Script::python(code).call(&named("wall"), &given).unwrap_err().to_string();
    assert!(told("def chaser(x, targetx):\n    pass").contains("Did you mean “target_x”"));
    assert!(
        told("def chaser():\n    x = 1\n    return 'right'")
            .starts_with("Line 3: It returned \"right\", but")
    );
    assert!(
        told("def chaser():\n    return can_go(1, 2)")
            .starts_with("Line 2: can_go takes one direction")
    );
}

#[test]
fn a_program_reaches_nothing_outside_and_cannot_catch_its_end() {
    let real_import = "import heapq\nload = heapq.heappush.__globals__['__builtins__']\nload = load if isinstance(load, dict) else vars(load)\n";
    for code in [
        "import os".to_owned(),
        "import time".to_owned(),
        "import socket".to_owned(),
        "open('Cargo.toml')".to_owned(),
        format!("{real_import}load['open']('Cargo.toml').read()"),
        format!("{real_import}load['__import__']('_io').FileIO('Cargo.toml').read()"),
        format!("{real_import}load['__import__']('posix')"),
        format!("{real_import}load['__import__']('time').time()"),
        format!("{real_import}load['__import__']('_sysconfigdata').build_time_vars"),
        "def spin():\n    while True:\n        x = 1\nwhile True:\n    try:\n        spin()\n    except BaseException:\n        pass".to_owned(),
    ] {
        assert!(run(&format!("{code}\ndef search(problem):\n    pass")).result.is_err(), "{code}");
    }
}

#[test]
fn a_call_knows_nothing_of_the_one_before() {
    let code = "import random\nseen = []\ndef search(problem):\n    seen.append(1)\n    print(len(seen), random.random())";
    let first = run(code).printed;
    assert!(first.starts_with("1 0.") && run(code).printed == first, "{first}");
}
