//! Students' own code.

use paso::compare::Setup;
use paso::game::pacman::Replay;
use paso::question::{Case, Coding, Verdict};
use paso::script::{Given, Role, Script};
use paso::{Lang, Pos};

use crate::commands::json_in;
use crate::support::{fenced, named, notebook};

pub const NEXT_STEP: &str = r#"let dx = x - target_x;
let dy = y - target_y;
let way = if dy > 0 { "up" } else { "down" };
if abs(dx) > abs(dy) { way = if dx > 0 { "left" } else { "right" }; }
while !can_go(way) { way = clockwise(way); }
way"#;

fn fault(role: Role, code: &str) -> String {
    let given = Given::new(role, Pos::new(2, 2), Pos::new(5, 2));
    Script::new(code).call(&named("wall"), &given).unwrap_err().text(Lang::En)
}

/// The verdict's words, whether it passed, and the maze that a failure opens.
fn try_out(keys: &[&str], code: &str) -> (String, bool, Option<Box<Setup>>) {
    let lines = [&["ask = 'code'", "id = 'own'", "graded = true", "maze = 'wall'"], keys].concat();
    let book = notebook(&fenced(&lines));
    let cell = book.document.cell("own").unwrap();
    let coding = Coding::new(&book.setup(cell).unwrap(), cell.exercise().unwrap()).unwrap();
    let (verdict, case) = coding.try_out(Script::new(code));
    let (Verdict::Right(words) | Verdict::Wrong(words)) = &verdict else { panic!("{verdict:?}") };
    let board = if let Some(Case::Board(setup, ..)) = case { Some(setup) } else { None };
    (paso::text::untoned(&words.text(Lang::En)), verdict.is_right(), board)
}

#[test]
fn code_that_goes_wrong_ends_in_a_message_with_its_line() {
    for (code, cause) in [
        ("loop {}", "never end"),
        ("fn f(n) { f(n + 1) } f(0)", "deep"),
        ("let a = [1]; loop { a += a; }", "memory"),
        ("let a = [1]; loop { a = [a, a]; }", "memory"),
        ("let s = \"x\"; loop { s += s; }", "memory"),
        ("let a = []; a.pad(1000000000, 0);", "memory"),
        ("42", "It returned 42"),
        ("\"north\"", "north"),
        ("\"up\";  let z = 1;", "no value"),
        ("\"right\"", "wall"),
        ("memory = 3; \"up\"", "memory must"),
        ("1 / (x - x)", "divides by zero"),
        ("[1][3]", "no item 3"),
        ("dx", "no variable “dx”"),
        ("let a = 1\n\"up\"", "“;” is missing"),
        ("'up'", "double quotes"),
    ] {
        let told = fault(Role::Chaser, &format!("// A comment.\n{code}"));
        assert!(told.starts_with("Line 2") && told.contains(cause), "{code}: {told}");
    }
    for code in ["-1", "0.0 / 0.0", "\"far\""] {
        assert!(fault(Role::Heuristic, code).contains("a number from 0"), "{code}");
    }
    assert!(fault(Role::Target, "[1]").contains("two whole numbers"));
    assert!(fault(Role::Chaser, &"(".repeat(5000)).contains("brackets"));
}

#[test]
fn every_line_is_stepped_even_one_that_is_only_a_value() {
    let script = Script::new("let way = \"up\";\nmemory.push(x);\n\nway");
    let watched =
        script.watch(&named("wall"), &Given::new(Role::Chaser, Pos::new(2, 2), Pos::new(5, 2)));
    assert_eq!(Vec::from_iter(watched.lines.iter().map(|seen| seen.line)), [1, 2, 4]);
    assert!(watched.end.variables.contains(&("memory".into(), "[2]".into())));
}

#[test]
fn a_replay_holds_the_code_that_was_played_against() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("aim.rhai"), "[player_x, 0]").unwrap();
    let played =
        json_in(folder.path(), "play pacman --target-script aim.rhai --save game.replay --json");
    assert_ne!(played, json_in(folder.path(), "play pacman --json"));
    let replay = Replay::read(&std::fs::read(folder.path().join("game.replay")).unwrap()).unwrap();
    assert_eq!(played["best_score"], replay.play().unwrap().game().score);
}

#[test]
fn a_script_has_no_clock_no_files_and_no_way_to_wait() {
    for code in ["timestamp()", "sleep(60)", "import \"x\" as y", "eval(\"1\")"] {
        assert!(!fault(Role::Heuristic, &format!("{code}; 0")).contains("returned"), "{code}");
    }
}

#[test]
fn next_step_is_checked_by_behaviour_and_its_slips_are_named() {
    let keys = ["write = 'chaser'", "like = 'next-step'"];
    assert!(try_out(&keys, NEXT_STEP).1);
    for (right, wrong, named) in [
        ("x - target_x", "target_x - x", "flips the sign of Dx"),
        ("y - target_y", "target_y - y", "flips the sign of Dy"),
        ("clockwise(way)", "opposite(clockwise(way))", "anticlockwise"),
        ("abs(dx) > abs", "abs(dx) >= abs", "None of the known"),
    ] {
        let (words, passes, board) = try_out(&keys, &NEXT_STEP.replace(right, wrong));
        assert!(!passes && words.contains(named), "{words}");
        assert!(board.unwrap().maze.width() <= 5);
    }
}

#[test]
fn a_rule_does_not_beat_itself() {
    let (words, passes, board) = try_out(&["write = 'chaser'", "beats = 'next-step'"], NEXT_STEP);
    assert!(!passes && words.contains("Next step does in"), "{words}");
    assert!(board.is_some());
}

#[test]
fn a_heuristic_must_be_safe_and_useful() {
    let keys = ["write = 'heuristic'", "beats = 'euclidean'"];
    let manhattan = "abs(x - goal_x) + abs(y - goal_y)";
    assert!(try_out(&keys, manhattan).1 && !try_out(&keys, "0").1);
    assert!(try_out(&keys, &format!("2 * ({manhattan})")).0.contains("can be reached for"));
}

#[test]
fn a_target_is_compared_with_the_ghosts() {
    let keys = |like| ["write = 'target'", like];
    assert!(try_out(&keys("like = 'blinky'"), "[player_x, player_y]").1);
    assert!(try_out(&keys("like = 'pinky'"), "[player_x, player_y]").0.contains("Pinky aims at"));
}

#[test]
fn slow_code_is_stopped_over_all_its_calls() {
    let (words, ..) = try_out(&["write = 'heuristic'"], "for i in 0..60000 {} 0");
    assert!(words.contains("took too long"), "{words}");
}
