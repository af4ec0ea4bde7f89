//! Python in the window, which never waits for it: here it runs in another process, as it really does.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::game::pacman::Replay;
use paso::question::Answer;
use paso::script::{self, Manner, Script};

use super::{PROJECTOR, Window};
use crate::commands::json_in;
use crate::program::program;
use crate::python::{ASTAR, changed};
use crate::support::fenced;

const EDITOR: &str = "Your code, in Python. Escape leaves the editor.";
const NEXT_STEP: &str = include_str!("../../../src/chase/next_step.py");

fn opening(markdown: &str) -> Window {
    script::run_elsewhere(Manner::NeverWaiting, || paso::runner::launch(Ok(program())));
    let mut window = Window::reading(markdown);
    window.lets_code_run();
    window
}

fn lab(keys: &[&str]) -> Window {
    opening(&fenced(&[&["ask = 'code'", "id = 'own'", "write = 'search'"], keys].concat()))
}

impl Window {
    /// Until a few frames have gone by with nothing running.
    fn lets_code_run(&mut self) {
        let (began, mut idle) = (Instant::now(), 0);
        while idle < 16 {
            self.step();
            idle = if script::is_busy() { 0 } else { idle + 1 };
            std::thread::sleep(Duration::from_millis(if idle == 0 { 10 } else { 0 }));
            assert!(began.elapsed().as_secs() < 90, "it never ends:\n{}", self.text());
        }
    }

    fn writes(&mut self, code: &str) {
        self.type_in(EDITOR, code);
        self.lets_code_run();
    }

    fn has(&mut self, button: &str) {
        self.press(button);
        self.lets_code_run();
    }

    fn code(&self) -> String {
        self.get_by_label(EDITOR).accesskit_node().value().unwrap()
    }

    fn begun_again(mut self) -> Self {
        self.state_mut().save();
        script::run_elsewhere(Manner::NeverWaiting, || paso::runner::launch(Ok(program())));
        let mut window = Self::at_home(self.1.clone(), Lang::En, PROJECTOR, None);
        window.press("Continue as student 1 (no name)");
        let lesson = window.file("lesson.md");
        window.state_mut().open_files(vec![lesson]);
        window.lets_code_run();
        window
    }
}

#[test]
fn a_search_is_stepped_by_expansion_and_by_line_with_its_variables() {
    let mut window = lab(&["maze = 'wall'"]);
    window.writes(ASTAR);
    window.has("Run");
    window.says("Nothing is expanded yet");
    window.keys(&[Key::ArrowRight, Key::ArrowRight]);
    window.says("Expansion 2: (2,2)");
    window.says("= {(1, 2), (2, 2)}");
    window.press("Draw g on the board");
    window.keys(&[Key::ArrowDown, Key::ArrowDown]);
    window.says("Line ");
    window.keys(&[Key::End]);
    window.says("A path of 9 nodes");
    window.has("Check");
    window.says("It is right on all 61 problems.");
    assert!(window.get_by_label("First difference").accesskit_node().is_disabled());
    window.begun_again().says("1 of 1 question done");
}

#[test]
fn a_check_opens_the_smallest_failure_at_its_first_wrong_step() {
    let mut window = lab(&["graph = 'romania'"]);
    window.writes(&changed(ASTAR, &[("new_g + problem.h(other)", "problem.h(other)")]));
    window.has("First difference");
    window.says("takes Fagaras");
    window.has("Check");
    window.says("Your program takes the lowest H.");
    window.says("In your frontier they are");
    window.has("Back");
    window.says("Nothing is expanded yet");
}

#[test]
fn a_graded_search_gives_nothing_away() {
    let mut window = lab(&["puzzle = 'five-moves'", "graded = true"]);
    window.writes(&changed(ASTAR, &[("[::-1]", "")]));
    window.has("Run");
    window.keys(&[Key::End]);
    window.says("A path of 6 nodes");
    ["First difference", "Board of our search", "from the goal to the start"]
        .into_iter()
        .for_each(|words| window.omits(words));
}

#[test]
fn stop_ends_a_runaway_while_frames_keep_coming_and_the_text_stays() {
    let mut window = lab(&["maze = 'wall'"]);
    let code = "def search(problem):\n    return sum(range(10 ** 12))";
    window.type_in(EDITOR, code);
    window.until("Stop");
    window.press("Stop");
    assert!(!script::is_busy());
    window.says("The code was stopped.");
    window.has("Run it again");
    window.says("ended by the time limit");
    assert_eq!(window.code(), code);
}

#[test]
fn the_editor_indents_and_dedents_and_keeps_no_script_for_each_key() {
    let mut window = lab(&["maze = 'wall'"]);
    window.type_in(EDITOR, "def unkept():  # Here.");
    let types = |window: &mut Window, key, text: &str| {
        window.keys(&[key]);
        text.chars().for_each(|letter| window.event(Event::Text(letter.into())));
        window.step();
    };
    types(&mut window, Key::Enter, "if x:");
    types(&mut window, Key::Enter, "return 1");
    types(&mut window, Key::Enter, "a");
    window.keys(&[Key::Enter]);
    types(&mut window, Key::Backspace, "b");
    assert_eq!(window.code(), "def unkept():  # Here.\n    if x:\n        return 1\n    a\nb");
    window.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.keys(&[Key::Tab]);
    assert!(window.code().ends_with("\n        a\n    b"), "{}", window.code());
    for _ in 0..2 {
        window.key_press_modifiers(Modifiers::SHIFT, Key::Tab);
        window.run_steps(2);
    }
    assert_eq!(window.code(), "def unkept():  # Here.\nif x:\n    return 1\na\nb");
    // On a slow machine, all these come in one frame.
    let enter = Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let [a, b, c] = ["def unkept():", "while x:", "y"].map(|text| Event::Text(text.into()));
    window.input_mut().events.extend([a, enter.clone(), b, enter, c]);
    window.run_steps(4);
    assert_eq!(window.code(), "def unkept():\n    while x:\n        y");
    assert_eq!(Script::kept_with("def unkept"), 0);
    window.lets_code_run();
    assert_eq!(Script::kept_with("def unkept"), 1);
}

#[test]
fn a_dropped_file_is_run_again_when_it_is_saved() {
    let mut window = lab(&["maze = 'wall'"]);
    let (path, starter) = (window.file("own.py"), window.code());
    std::fs::write(&path, "def search(problem)\r\n").unwrap();
    window.state_mut().open_files(vec![path.clone()]);
    window.lets_code_run();
    window.says("Line 1: A colon is missing");
    std::fs::write(&path, ASTAR).unwrap();
    let began = Instant::now();
    while window.code() != ASTAR && began.elapsed().as_secs() < 30 {
        window.step();
    }
    window.lets_code_run();
    window.omits("colon");
    for _ in 0..2 {
        window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        window.run_steps(2);
    }
    assert_eq!(window.code(), starter);
}

#[test]
fn a_chaser_is_checked_mapped_stepped_and_played_against() {
    let asking = fenced(&[
        "ask = 'code'",
        "id = 'own'",
        "write = 'chaser'",
        "language = 'python'",
        "like = 'next-step'",
        "maze = 'wall'",
        "solution = 'def chaser(): pass'",
    ]);
    let mut window = opening(&asking);
    window.writes(&changed(NEXT_STEP, &[("x - target_x", "target_x - x")]));
    window.has("Check");
    window.says("flips the sign of Dx");
    window.writes(NEXT_STEP);
    window.has("Check");
    window.says("on all 200 mazes");

    let starter = format!("starter = '''\n{NEXT_STEP}'''");
    let own =
        fenced(&["ask = 'code'", "id = 'own'", "write = 'chaser'", "maze = 'wall'", &starter]);
    for (view, keys) in [("map", &[][..]), ("next-step", &[Key::End]), ("city", &[Key::ArrowLeft])]
    {
        let text = |code: &str| {
            let (show, maze) = (
                format!("show = '{view}'"),
                if view == "city" { "maze = 'barrio'" } else { "maze = 'trap'" },
            );
            let mut window = opening(&format!("{}\n{own}", fenced(&[&show, maze, code])));
            window.keys(keys);
            window.lets_code_run();
            (0..40).for_each(|_| window.lets_code_run());
            window.text()
        };
        let (theirs, ours) = (text("code = 'own'"), text(""));
        let telling = |text: &str| {
            Vec::from_iter(
                text.lines()
                    .filter(|line| line.contains("igilance") || line.contains("Paul at"))
                    .map(str::to_owned),
            )
        };
        assert!(!telling(&ours).is_empty() && !theirs.contains("is running"), "{theirs}");
        assert_eq!(telling(&theirs).first(), telling(&ours).first(), "{view}");
    }
}

#[test]
fn a_lesson_opens_with_its_puzzle_and_hides_the_python_that_it_asks_for() {
    let mut window = opening(&fenced(&["show = 'astar'", "maze = 'wall'", "step = 2"]));
    window.press("Python");
    window.says("heappop(open_list)");
    std::fs::write(window.file("jugs.py"), include_str!("../../../docs/examples/jugs.py")).unwrap();
    let lesson = fenced(&["show = 'astar'", "graph = 'jugs.py'", "step = 1"])
        + include_str!("../../../docs/examples/python-lab.md");
    std::fs::write(window.file("lab.md"), lesson).unwrap();
    let path = window.file("lab.md");
    window.state_mut().open_files(vec![path]);
    window.lets_code_run();
    window.says("(4, 0)");
    window.press("Rust");
    assert!(window.query_by_label("Python").is_none());
}

#[test]
fn a_pilot_and_ghosts_in_python_play_the_game_that_a_command_does() {
    let pilot = "def pilot(x, y, last, memory):\n    memory[:] = [x]\n    return last if can_go(last) and (x + y) % 7 else clockwise(last)";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pilot.py"), pilot).unwrap();
    std::fs::write(folder.path().join("aim.py"), "def target(player_x):\n    return player_x, 0")
        .unwrap();
    let played =
        json_in(folder.path(), "play ms-pacman --rules 2010 --pilot-script pilot.py --json");
    json_in(
        folder.path(),
        "play pacman --seconds 25 --target-script aim.py --save game.replay --json",
    );
    let replay = Replay::read(&std::fs::read(folder.path().join("game.replay")).unwrap()).unwrap();
    let ending = replay.play().unwrap().game().score;

    let starter = format!("starter = '''\n{pilot}'''");
    let own =
        fenced(&["ask = 'code'", "id = 'own'", "write = 'pilot'", "maze = 'orchard'", &starter]);
    let mut window = opening(
        &(fenced(&["show = 'scores'", "seeds = 1", "rules = '2010'", "code = 'own'"])
            + own.as_str()),
    );
    window.has("Run it");
    window.says("Run it again");
    window.says(&played["best_score"].to_string());

    window.state_mut().open_files(vec![folder.path().join("game.replay")]);
    window.lets_code_run();
    window.keys(&[Key::End]);
    window.lets_code_run();
    window.says(&ending.to_string());
    window.omits("is running");
}

#[test]
fn the_window_marks_programs_and_a_runaway_holds_up_nobody() {
    let mut window = lab(&["maze = 'wall'"]);
    let mut paths = Vec::new();
    let runaway = "def search(problem):\n    while True: pass";
    for (name, code) in
        [("Ana", runaway), ("Luis", ASTAR), ("Sol", &changed(ASTAR, &[("+ cost", "+ 1")]))]
    {
        let mut copy = paso::files::read_notebook(&window.file("lesson.md")).unwrap().notebook;
        let cell = copy.document.cell("own").unwrap().clone();
        copy.record(&cell, Answer::Code(code.to_owned()), None);
        copy.work.student = Some(name.to_owned());
        paths.push(window.file(&format!("{name}.md")));
        std::fs::write(&paths[paths.len() - 1], copy.write_hand_in().unwrap()).unwrap();
    }
    window.press("File");
    window.press("Mark homework…");
    window.state_mut().open_files(paths);
    window.run_steps(2);
    window.has("By student");
    for words in ["Ana, Question 1: 0", "Luis, Question 1: 1", "Sol, Question 1: 0"] {
        window.says(words);
    }
    window.has("Sol, Question 1: 0");
    window.says("search(problem)");
}
