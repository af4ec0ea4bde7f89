//! Students' own code.

use paso::game::pacman::Replay;
use paso::question::{Case, Coding, Verdict};
use paso::script::{Given, Role, Script};
use paso::setup::OnMaze;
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
    Script::rhai(code).call(&named("wall"), &given).unwrap_err().text(Lang::En)
}

/// The verdict's words, whether it passed, and the maze that a failure opens.
fn try_out(keys: &[&str], code: &str) -> (String, bool, Option<Box<OnMaze>>) {
    let lines = [&["ask = 'code'", "id = 'own'", "graded = true", "maze = 'wall'"], keys].concat();
    let book = notebook(&fenced(&lines));
    let cell = book.document.cell("own").unwrap();
    let coding = Coding::new(&book.setup(cell).unwrap(), cell.exercise().unwrap().clone()).unwrap();
    let (verdict, case) = coding.try_out(Script::rhai(code));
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
        ("let s = \"a\"; s.pad(5, \"\"); s", "It returned \"a\""),
        ("let s = \"a\"; s.pad(5000, \"xy\"); s", "memory"),
        ("[2, 1].sort(|a, b| { loop {} }); \"up\"", "never end"),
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
    let script = Script::rhai("let way = \"up\";\nmemory.push(x);\n\nway");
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
        assert!(board.unwrap().world.width() <= 5);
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
    let clyde = |near| {
        let far = "(x - player_x) ** 2 + (y - player_y) ** 2 >= 64";
        try_out(
            &keys("like = 'clyde'"),
            &format!("if {far} {{ [player_x, player_y] }} else {{ {near} }}"),
        )
        .1
    };
    assert_eq!(
        ["[0, height - 1]", "[0, height]", "[x, y]", "[0, 0]"].map(clyde),
        [true, true, false, false]
    );
}

#[test]
fn slow_code_is_stopped_over_all_its_calls() {
    let (words, ..) = try_out(&["write = 'heuristic'"], "for i in 0..60000 {} 0");
    assert!(words.contains("took too long"), "{words}");
}

#[test]
fn sorting_ends_well_whatever_the_comparison_says() {
    let after = |code: &str| {
        let code = format!("let a = []; for i in 0..60 {{ a.push(i * 37 % 7); }}\n{code}\n\"up\"");
        let given = Given::new(Role::Chaser, Pos::new(2, 2), Pos::new(5, 2));
        let watched = Script::rhai(&code).watch(&named("wall"), &given);
        assert!(watched.result.is_ok(), "{code}: {:?}", watched.result);
        watched.end.variables.into_iter().find(|(name, _)| name == "seen").unwrap().1
    };
    let ends = "let seen = [a.len(), a[0], a[30], a[59]];";
    for sort in [
        "a.sort()",
        "a.sort(|a, b| a - b)",
        "a.sort(|a, b| a < b)",
        "a = a.order_by(|a, b| a <= b)",
    ] {
        assert_eq!(after(&format!("{sort}; {ends}")), "[60, 0, 3, 6]", "{sort}");
    }
    assert_eq!(after(&format!("a.sort_desc(); {ends}")), "[60, 6, 3, 0]");
    assert_eq!(after("a.sort(|a, b| (a + b) % 3 - 1); let seen = a.len();"), "60");
    assert_eq!(after("a = a.map(|n| n * 1.0 / n); a.sort(); let seen = a.len();"), "60");
}

#[test]
fn a_long_script_is_refused_whatever_its_line_ends() {
    for end in ["\n", "\r\n", "   \n"] {
        let script = Script::rhai(&format!("\"up\";{end}").repeat(2_000));
        for script in [script, Script::rhai(script.text())] {
            assert!(script.fault(Role::Chaser).unwrap().to_string().contains("characters"));
        }
    }
}

#[test]
fn a_guess_that_is_only_a_little_too_high_is_too_high() {
    let manhattan = "(abs(x - goal_x) + abs(y - goal_y))";
    assert!(try_out(&["write = 'heuristic'"], manhattan).1);
    assert!(!try_out(&["write = 'heuristic'"], &format!("{manhattan} * 1.0005")).1);
}

#[test]
fn a_game_that_goes_on_after_a_script_has_failed_can_be_replayed() {
    use paso::chase::RuleName;
    use paso::game::Session;
    use paso::game::pacman::{Input, Mind, PACMAN_ARCADE, Pacman, maps_from};

    let rules = &PACMAN_ARCADE;
    let maps = maps_from(&named("plaza").into(), rules.title).unwrap();
    let mut session = Session::new(Pacman::new(rules, maps, 0));
    let rule = RuleName::Script(Script::rhai("42"));
    session.seek(1_000).unwrap();
    session.input(Input::Minds(rules.minds().map(|mind| Mind { rule, ..mind })));
    assert!(session.seek(5_000).is_err());
    session.input(Input::Minds(rules.minds()));
    session.seek(5_000).unwrap();
    let cells = |game: &Pacman| Vec::from_iter(game.ghosts.iter().map(|ghost| ghost.walker.cell));
    assert_eq!(cells(Replay::of(&session).play().unwrap().game()), cells(session.game()));
}
