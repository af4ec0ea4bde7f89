//! The built program, run as a teacher's script would run it.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::program::program;
use crate::scripts::NEXT_STEP;
use crate::support::ROOT;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

fn command(words: &str) -> Command {
    let mut command = Command::new(program());
    command.args(words.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    if !words.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    command
}

/// Runs in a folder that holds only `file.maze`, with the given text.
fn with_file(text: &str, words: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file.maze"), text).unwrap();
    within(folder.path(), words)
}

pub fn within(folder: &Path, words: &str) -> Ran {
    let output = command(words).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn paso(words: &str) -> Ran {
    with_file("", words)
}

fn json_of(ran: Ran) -> Value {
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    serde_json::from_str(&ran.out).unwrap()
}

pub fn json(words: &str) -> Value {
    json_of(paso(words))
}

pub fn json_in(folder: &Path, words: &str) -> Value {
    json_of(within(folder, words))
}

#[test]
fn diff_passes_our_own_trace_and_names_another_search() {
    let same =
        json_of(with_file(&paso("trace trap --ties lifo").out, "diff trap file.maze --json"));
    assert_eq!(
        (&same["same"], &same["step"], &same["mistake"]),
        (&json!(true), &Value::Null, &Value::Null)
    );
    let ran = with_file(&paso("trace wall --algo dijkstra").out, "diff wall file.maze --json");
    let found: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.code, &found["step"], &found["mistake"]), (1, &json!(2), &json!("lowest-g")));
    let ran = with_file("1,2\noops", "diff wall file.maze");
    assert!(ran.code == 2 && ran.err.contains("Line 2"), "{}", ran.err);
}

#[test]
fn a_script_runs_wherever_a_built_in_one_does() {
    let same =
        |script, own: &str, ours: &str| assert_eq!(json_of(with_file(script, own)), json(ours));
    same(NEXT_STEP, "chase pocket --script file.maze --json", "chase pocket --json");
    same(NEXT_STEP, "census trap --script file.maze --json", "census trap --json");
    same(NEXT_STEP, "play city --chaser-script file.maze --json", "play city --json");
    same("0", "solve trap --script file.maze --json", "solve trap --heuristic zero --json");
    let ran = with_file("let n = 0;\nloop { n += 1; }", "play pacman --pilot-script file.maze");
    assert!(ran.code == 2 && ran.err.contains("Line 2"), "{}", ran.err);
}

#[test]
fn csp_solves_named_problems_and_files() {
    assert_eq!(
        json("csp queens 4 --all --algo fc --json"),
        json!({ "solutions": 2, "first": [1, 3, 0, 2], "variables": ["Q0", "Q1", "Q2", "Q3"], "assignments": 16, "checks": 76 })
    );
    assert_eq!(json("csp queens 3 --json")["first"], Value::Null);
    assert_eq!(json("csp send-more --all --leading-zeros --algo fc --json")["solutions"], 25);
    assert!(paso("csp send-more --algo mac").out.contains("9567 + 1085 = 10652"));
    assert_eq!(
        json_of(with_file("\u{feff}A, B: red, blue\r\nA != B", "csp file.maze --json"))["first"],
        json!(["red", "blue"])
    );
    for (ran, cause) in [
        (with_file("A: 1..2\nA = B", "csp file.maze"), "file.maze: Line 2: No variable"),
        (paso("csp queens 8 --budget 100 --json"), "budget of 100 operations"),
        (paso("csp missing.txt"), "No file is called “missing.txt”"),
        (paso("csp queens 0"), "from 1 to 30"),
        (paso("play city --pilot thesis"), "plays only pacman"),
        (paso("play ms-pacman --off 30"), "only for --pilot thesis"),
    ] {
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn solve_prints_the_agreed_object() {
    let path = [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0], [3, 0]];
    assert_eq!(
        json_of(paso("solve detour --json")),
        json!({ "found": true, "cost": 5, "best_cost": 5, "expanded": 5, "path": path, "most_open": 3 })
    );
    let none = json!({ "found": false, "cost": null, "best_cost": null, "expanded": 1, "path": [], "most_open": 1 });
    assert_eq!(json_of(with_file("S#G", "solve file.maze --json")), none);
    let one_cell = json!({ "found": true, "cost": 0, "best_cost": 0, "expanded": 0, "path": [[0, 0]], "most_open": 1 });
    assert_eq!(json_of(with_file(".", "solve file.maze --from 0,0 --to (0,0) --json")), one_cell);
    assert_eq!(json_of(paso("solve wall --ties fifo --json"))["expanded"], 24);
    assert_eq!(json_of(paso("solve wall --algo dijkstra --json"))["expanded"], 29);
}

#[test]
fn solve_says_how_far_from_the_best_a_path_is_and_why() {
    let (grid, words) = (
        "S.....\n..#...\n.....G\n......",
        "solve file.maze --moves 8 --blackboard --heuristic manhattan",
    );
    let found = json_of(with_file(grid, &format!("{words} --json")));
    assert_eq!([&found["cost"], &found["best_cost"]], [64, 58]);
    let said = with_file(grid, words).out;
    assert!(said.contains("6 more") && said.contains("diagonal"), "{said}");
    assert_eq!(json_of(paso("solve field --algo jps --json"))["cost"], 7.656856);
}

#[test]
fn census_counts_every_pair_or_one_targets() {
    let all =
        json!({ "pairs": 2652, "caught": 2180, "vigilance": 472, "boxed_in": 0, "no_path": 0 });
    assert_eq!(json_of(paso("census pocket --rule arcade --json")), all);
    let one = json!({ "pairs": 3, "caught": 1, "vigilance": 0, "boxed_in": 0, "no_path": 2 });
    assert_eq!(
        json_of(with_file("..#..", "census file.maze --rule closed-list --to 0,0 --json")),
        one
    );
}

#[test]
fn scen_counts_the_wrong_rows_and_then_exits_1() {
    let rows =
        "version 1\n0 a.map 9 7 0 0 2 1 2.41421356\n0 a.map 9 7 0 0 3 0 4\n0 a.map 9 7 0 0 0 5 5";
    let ran = with_file(rows, "scen file.maze --map field --algo jps");
    assert!(ran.code == 1 && ran.out.starts_with("Line 3:"), "{}", ran.out);
    let even = json_of(with_file(rows, "scen file.maze --map field --every 2 --json"));
    assert_eq!([&even["queries"], &even["wrong"]], [2, 0]);
    assert!(with_file(rows, "scen file.maze").err.contains("a.map"));
    assert!(with_file(rows, "scen file.maze --map wall").err.contains("Line 2"));
}

#[test]
fn trace_prints_an_event_a_line() {
    let out = paso("trace wall").out;
    let expansions: Vec<&str> = out
        .lines()
        .filter(|line| serde_json::from_str::<Value>(line).unwrap()["event"] == "expand")
        .collect();
    assert_eq!(
        (expansions.len(), expansions[0]),
        (12, r#"{"event":"expand","cell":[1,2],"g":0,"h":4,"f":4}"#)
    );
    assert_eq!(out.lines().last(), Some(r#"{"event":"found","cell":[5,2],"g":8,"h":0,"f":8}"#));
    assert_eq!(paso("trace boxed-in").out.lines().last(), Some(r#"{"event":"no-path"}"#));
    assert!(
        paso("trace wall --order lurd")
            .out
            .lines()
            .nth(3)
            .unwrap()
            .contains(r#""add","cell":[0,2]"#)
    );
}

#[test]
fn a_reader_who_stops_early_changes_no_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    let big = format!("S{}\n", ".".repeat(99)).repeat(100) + "G";
    for (name, text) in [("big", &*big), ("bad", "..G"), ("printed", "1,2\n1,1")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    // Enough to overflow any buffer, so that it is not only the last write that fails.
    let many = "bad ".repeat(400);
    for (line, code) in [
        ("trace big --algo dijkstra", 0),
        (&format!("check {many}"), 1),
        (&format!("check {many} --json"), 1),
        ("diff wall printed", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(line).current_dir(&folder).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), vec![]), "{line:.20}");
    }
}

#[test]
fn chase_prints_the_agreed_object() {
    let path = [[1, 4], [2, 4], [3, 4], [4, 4], [5, 4], [5, 5]];
    let pocket =
        json!({ "outcome": "vigilance", "steps": 5, "cycle": [[5, 5], [4, 5]], "path": path });
    assert_eq!(json_of(paso("chase pocket --rule next-step --json")), pocket);
    for (words, outcome) in [
        ("pocket --rule astar", "caught"),
        ("boxed-in", "boxed-in"),
        ("island --rule astar", "no-path"),
        ("field --reading listing", "vigilance"),
        ("field --flee", "vigilance"),
    ] {
        assert_eq!(json_of(paso(&format!("chase {words} --json")))["outcome"], outcome, "{words}");
    }
}

#[test]
fn play_reports_each_seed() {
    let report = json_of(paso("play city --pilot random --seed 7 --runs 3 --json"));
    let runs = report["runs"].as_array().unwrap();
    let column =
        |name: &str| runs.iter().map(|run| run[name].as_u64().unwrap()).collect::<Vec<_>>();
    assert_eq!((column("seed"), column("level")), (vec![7, 8, 9], vec![1; 3]));
    // Pinned, so that an upgrade of the random generator cannot change what a seed means.
    assert_eq!(
        (column("score"), column("lives_lost"), column("vigilance_episodes")),
        (vec![2800, 3600, 3600], vec![3; 3], vec![2, 4, 3])
    );
    assert_eq!(report["best_score"], column("score").into_iter().max().unwrap());
    assert_eq!(report["mean_score"], column("score").iter().sum::<u64>() as f64 / 3.0);
    assert_eq!(json_of(paso("play city --seed 8 --json"))["runs"][0], runs[1]);
}

#[test]
fn a_still_paul_is_safe_from_next_step_but_not_from_astar() {
    let run = |chaser| {
        json_of(paso(&format!("play city --pilot still --seconds 90 --chaser {chaser} --json")))["runs"][0].clone()
    };
    let (greedy, planned) = (run("next-step"), run("astar"));
    assert_eq!(
        [&greedy["outcome"], &greedy["seconds"], &greedy["vigilance_episodes"]],
        [&json!("time-up"), &json!(90.0), &json!(2)]
    );
    assert_eq!(
        [&planned["outcome"], &planned["lives_lost"], &planned["vigilance_episodes"]],
        [&json!("lost"), &json!(3), &json!(0)]
    );
}

#[test]
fn answers_for_people_come_in_both_languages() {
    assert!(paso("chase pocket").out.starts_with("Vigilance after 5 steps. Cycle: (5,5) (4,5)\n"));
    assert!(paso("--lang es chase pocket").out.starts_with("Vigilancia después de 5 pasos."));
    assert!(paso("solve island --lang=es").out.starts_with("No hay camino."));
    for words in ["", "solve", "trace", "chase", "play", "census", "scen"] {
        let help = paso(&format!("--lang es {words} --help"));
        assert!(
            help.code == 0 && help.out.contains("Uso: paso") && !help.out.contains("Options:"),
            "{}",
            help.out
        );
    }
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    for (text, words, cause) in [
        ("", "solve file.maze", "file.maze: There is no grid"),
        ("S.G\n.?.", "trace file.maze", "file.maze: Line 2, column 2: '?'"),
        ("S.G\n.?.", "solve file.maze --lang es", "file.maze: Línea 2, columna 2"),
        ("S", "chase file.maze", "no goal (G). Add it, or use --from"),
        ("S_G", "play city --maze file.maze", "at least one money bag"),
        ("", "solve wall --from 3,2", "The start (3,2) is on a wall"),
        ("", "chase wall --to -1,0", "The goal (−1,0) is outside the maze"),
        ("", "solve nowhere", "Those built in are: trap, field"),
        ("", "solve wall --to 3", "“3” is not a value for --to <X,Y>. Give a column and a row"),
        ("", "solve wall --order uudl", "Use the letters u, r, d and l"),
        ("", "solve wall --ties best --lang es", "Elige entre: low-h, fifo, lifo, name."),
        ("", "solve wall --weight -1", "from 0 to 100"),
        ("", "solve wall --algo jps --moves 4", "eight"),
        ("", "trace tunnel --algo jps", "edges join"),
        ("", "census wall --to 3,2", "The goal (3,2) is on a wall"),
        ("", "census wall --on-tie random", "no one fate"),
        ("", "play city --runs 0", "from 1 to 100000"),
        ("", "play chess", "Choose from: city, pacman, ms-pacman."),
        ("", "solve", "<MAZE> is missing"),
        ("", "solve wall --fast", "“--fast” was not expected"),
        ("", "solve wall --json --json", "--json is given more than once"),
    ] {
        let ran = with_file(text, words);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{words}: {} {}",
            ran.code,
            ran.err
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_an_endless_file_and_no_display_each_get_a_message() {
    for (words, cause) in [
        ("solve .", "a folder"),
        ("solve /dev/zero", "limit of 64 MB"),
        ("trap", "Open paso.html in a browser"),
    ] {
        let ran = paso(words);
        assert!(ran.code == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn a_warning_goes_to_standard_error_and_the_answer_stands() {
    let ran = with_file("colour: red\nS.G", "solve file.maze --json");
    assert!(ran.code == 0 && ran.out.starts_with(r#"{"found":true,"cost":2"#));
    assert!(ran.err.contains("Line 1: “colour” was ignored"));
}

#[test]
fn check_proves_the_whole_course() {
    let report = json_of(paso("check --json"));
    let files = report["files"].as_array().unwrap();
    let on_disk = ["en", "es"]
        .map(|lang| std::fs::read_dir(format!("{ROOT}/lessons/{lang}")).unwrap().count());
    assert_eq!((files.len(), &report["ok"]), (on_disk.iter().sum(), &json!(true)));
    assert_eq!(files[0]["questions"], 8);
}

#[test]
fn check_exits_1_for_a_fault_and_2_for_a_file_that_it_cannot_read() {
    let folder = tempfile::tempdir().unwrap();
    for (lang, maze) in [("en", "wall"), ("es", "trap")] {
        std::fs::create_dir(folder.path().join(lang)).unwrap();
        let lesson = format!("# A\n\n```paso\nshow = 'astar'\nid = 'a'\nmaze = '{maze}'\n```");
        std::fs::write(folder.path().join(lang).join("a.md"), lesson).unwrap();
    }
    let check = |words| command(words).current_dir(&folder).output().unwrap();
    let twins = check("check en/a.md wall");
    let said = String::from_utf8(twins.stdout).unwrap();
    assert_eq!(twins.status.code(), Some(1));
    assert!(
        said.contains("a.md: Line 4: This cell is not the same") && said.contains("wall: OK"),
        "{said}"
    );
    assert_eq!(check("check wall lost.md").status.code(), Some(2));
    assert_eq!(with_file("S..", "check file.maze").code, 1);
    let replay = include_str!("../fixtures/replay-format-1.replay");
    std::fs::write(folder.path().join("whole.replay"), replay).unwrap();
    std::fs::write(folder.path().join("cut.replay"), &replay[..replay.len() / 2]).unwrap();
    assert!(
        String::from_utf8(check("check whole.replay").stdout)
            .unwrap()
            .contains("It plays to its end")
    );
    assert!(
        String::from_utf8(check("check cut.replay").stderr).unwrap().contains("replay is damaged")
    );
    assert!(paso("lost.md").err.contains("lost.md"));
    assert!(paso("--lesson 99").err.contains("from 1 to"));
}

#[test]
fn convert_writes_by_the_ending_and_says_what_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words| command(words).current_dir(&folder).output().unwrap();
    let said: Value = serde_json::from_slice(&run("convert detour a.CSV --json").stdout).unwrap();
    assert_eq!(said, json!({ "format": "csv", "lost": ["title", "terrain", "dots"] }));
    run("convert a.CSV b.maze --invert");
    let inverted = std::fs::read_to_string(folder.path().join("b.maze")).unwrap();
    assert_eq!(inverted, "wrap: no\n\nS##G\n####\n");
    assert!(paso("convert detour a.xlsx").err.contains(".maze, .map, .lay, .csv, .png"));
}

#[test]
fn generate_prints_a_maze_that_solve_can_read() {
    let [first, second] =
        [1, 2].map(|seed| paso(&format!("generate braided --size 12x9 --seed {seed}")).out);
    assert_ne!(
        first.lines().skip(1).collect::<Vec<_>>(),
        second.lines().skip(1).collect::<Vec<_>>()
    );
    assert_eq!(json_of(with_file(&first, "solve file.maze --json"))["found"], true);
    assert!(paso("generate rooms --size 12").err.contains("as in 21x15"));
}

#[test]
fn play_runs_every_game_under_each_of_its_rules() {
    for game in
        ["pacman", "pacman --rules article", "ms-pacman --rules arcade", "ms-pacman --rules 2010"]
    {
        let play =
            |more| json_of(paso(&format!("play {game} --runs 2 --json {more}")))["runs"].clone();
        let runs = play("--seed 4");
        assert_eq!(
            (&runs[1], &runs[0]["outcome"]),
            (&play("--seed 5")[0], &json!("lost")),
            "{game}"
        );
        assert_ne!(runs, play("--seed 4 --chaser next-step"), "{game}");
    }
    for (words, cause) in
        [("pacman --rules 2010", "arcade, article"), ("city --rules arcade", "are for pacman")]
    {
        let ran = paso(&format!("play {words}"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn no_command_writes_over_what_it_reads_or_has_just_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("work.md"), crate::student::HOMEWORK).unwrap();
    std::fs::write(folder.path().join("class.csv"), "name\nAna\n").unwrap();
    assert_eq!(within(folder.path(), "convert wall wall.png").code, 0);
    for (words, cause) in [
        ("render wall.png --out ./wall.png", "will not write over it"),
        (
            "assign work.md --roster class.csv --out class --worksheet a.html --key a.html",
            "two things",
        ),
    ] {
        let Ran { code, err, .. } = within(folder.path(), words);
        assert!(code == 2 && err.contains(cause), "{words}: {code} {err}");
    }
    assert!(!folder.path().join("class").exists());
}

#[test]
fn a_replay_that_would_not_open_again_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let heavy = format!("let sum = 0; for i in 0..20000 {{ sum += i; }}\n{NEXT_STEP}");
    std::fs::write(folder.path().join("heavy"), heavy).unwrap();
    let ran = within(
        folder.path(),
        "play pacman --pilot still --seconds 35 --chaser-script heavy --save a",
    );
    assert!(ran.code == 2 && ran.err.contains("would not open again"), "{}", ran.err);
    assert!(!folder.path().join("a.replay").exists());
}

#[test]
fn a_question_that_cannot_be_got_wrong_is_only_a_warning_in_a_users_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.md"),
        "```paso\nask = 'search'\nid = 'q'\nmaze = 'S.G'\n```",
    )
    .unwrap();
    let ran = within(folder.path(), "check a.md --json");
    assert!(ran.code == 0 && ran.err.contains("a.md: Line 2: This question cannot"), "{}", ran.err);
    assert!(ran.out.contains(r#""ok":true"#) && ran.out.contains("cannot be got wrong"));
}
