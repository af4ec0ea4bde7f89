//! Watching a pilot, and asking her why.

use egui::Key;

use super::Window;
use crate::support::fenced;

fn watching(pilot: &str) -> Window {
    Window::reading(&fenced(&[&format!(
        "show = 'ms-pacman'\nmaze = 'orchard'\nrules = 2010\npilot = '{pilot}'"
    )]))
}

#[test]
fn the_thesiss_pilot_explains_a_move_and_opens_it_in_the_lab() {
    let mut window = watching("thesis");
    window.keys(&[Key::ArrowRight; 3]);
    window.says("(10,23)");
    window.says("She goes left, the first preferred way");
    window.says("Rule 42: three free cells ahead; and food on the way.");
    window.keys(&[Key::ArrowLeft]);
    window.says("(11,23)");
    window.press("Why not up?");
    window.says("Why not up? No rule holds: there is a wall.");
    window.press("Open in the lab");
    window.keys(&[Key::End]);
    window.says("Left = 1, assigned");
    window.says("a solution");
    window.keys(&[Key::Escape]);
    window.says("Loop counter: 0 of 180");
}

#[test]
fn a_link_to_her_game_keeps_her_rules_and_her_counter() {
    let mut window = watching("thesis");
    for name in [
        "Her rules",
        "Special",
        "Rule 112: three empty cells, and a dot beside the last, with none nearer.",
    ] {
        window.press(name);
    }
    window.keys(&[Key::Escape]);
    while window.text().contains("Loop counter: 0 of") {
        window.keys(&[Key::ArrowRight; 5]);
    }
    let about_her = |window: &Window| {
        let text = window.text();
        let is_hers = |line: &&str| {
            ["Loop counter", "Score", "Why", "Her rules"]
                .iter()
                .any(|start| line.starts_with(start))
        };
        text.lines().filter(is_hers).map(str::to_owned).collect::<Vec<_>>()
    };
    let student = Window::following(&window.copy_link());
    student.says("Her rules (changed)");
    assert_eq!(about_her(&student), about_her(&window));
}

#[test]
fn lookahead_plays_by_herself_and_shows_her_plan() {
    let mut window = watching("lookahead");
    window.keys(&[Key::Space]);
    window.wait(1.0);
    window.keys(&[Key::Space]);
    window.says("Her route of 32 moves meets no dangerous ghost");
    window.omits("Score 0");
    window.rests();
    window.press("Who plays");
    window.press("You play");
    window.says("Press an arrow");
}

#[test]
fn the_experiment_scores_what_the_command_does() {
    let mut window = Window::reading(&fenced(&[
        "show = 'scores'\nseeds = 2\nrules = 'arcade'\npriority = 'special'",
    ]));
    window.press("Run it");
    window.until("Run it again");
    let report =
        crate::commands::json("play ms-pacman --pilot thesis --priority special --runs 2 --json");
    window.says(&format!("Games played: 2. Best: {}", report["best_score"]));
    window.says(&format!("Games played: 2. Mean: {}", report["mean_score"].as_f64().unwrap()));
    window.says("Mean: 7428");
    window.says("Place 1: 36280");
}
