//! Pac-Man, the ghosts' targets, and their questions.

use egui::{Event, Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use paso::Lang;

use super::{PROJECTOR, Window};
use crate::support::{fenced, maze};

const STREETS: &str = "maze = '''\n.........\n.###.###.\n.........\n.###.###.\n..G......\n'''";

fn game() -> Window {
    let mut window = Window::new(Lang::En, PROJECTOR, None);
    window.press("Pac-Man");
    window
}

/// Left and then down, and paused.
fn played(seconds: f32) -> Window {
    let mut window = game();
    window.keys(&[Key::ArrowLeft, Key::ArrowDown]);
    window.wait(seconds);
    window.keys(&[Key::Space]);
    window
}

impl Window {
    /// A cell of `STREETS`, on a board that shows two more on each side.
    fn street(&self, (x, y): (i32, i32)) -> Pos2 {
        let rect = self.get_all_by_label_contains("Targets by").next().unwrap().rect();
        rect.min + vec2(x as f32 + 2.5, y as f32 + 2.5) * rect.width() / 13.0
    }
}

#[test]
fn the_game_waits_for_a_key_and_a_turn_waits_for_its_corner() {
    let mut window = game();
    window.rests();
    window.says("Eat every dot!");
    let mut window = played(2.0);
    window.says("the player at (7,26)");
    window.says("Score 90");
    window.rests();
}

#[test]
fn a_stalled_or_hidden_window_pauses_the_game() {
    for stalls in [true, false] {
        let mut window = game();
        window.keys(&[Key::ArrowLeft]);
        window.says("Pause (Space)");
        if stalls {
            window.input_mut().time = Some(window.ctx.input(|input| input.time) + 0.5);
        } else {
            window.event(Event::WindowFocused(false));
        }
        window.step();
        window.input_mut().time = None;
        window.wait(1.0);
        window.says("Play (Space)");
        window.says("the player at (12,23)");
    }
}

#[test]
fn turn_by_turn_each_key_is_one_move() {
    let mut window = game();
    window.press("Turn by turn");
    window.keys(&[Key::ArrowRight; 4]);
    window.says("the player at (17,23)");
}

#[test]
fn a_ghosts_decision_opens_a_line_at_a_time() {
    let mut window = played(9.0);
    window.press("Why did Pinky go that way? (key 2)");
    window.says("Pinky is at");
    window.omits("ahead is");
    window.keys(&[Key::ArrowRight]);
    window.says("The player is at (7,26), facing down; 4 cells ahead is (7,30).");
    window.keys(&[Key::End]);
    window.says("squared, is");
    window.says("A* would");
    let mut student = Window::following(&window.copy_link());
    assert_eq!(student.svg(), window.svg());
    window.keys(&[Key::Escape]);
    window.says("the player at (7,26)");
}

#[test]
fn every_rule_set_and_every_rule_can_be_explained() {
    for (keys, words) in [
        ("show = 'pacman'\nrules = 'article'", "first move of A*'s path"),
        ("show = 'pacman'\nchaser = 'next-step'", "Dx = "),
        ("show = 'pacman'\nchaser = 'closed-list'\npersonality = 'inky'", "Dx = "),
        ("show = 'ms-pacman'\nrules = 2010", "squared, is"),
    ] {
        let mut window = Window::reading(&fenced(&[keys, "maze = 'orchard'"]));
        window.keys(&[Key::ArrowLeft]);
        window.wait(1.0);
        window.keys(&[Key::Num1]);
        window.keys(&[Key::End]);
        window.says(words);
    }
}

#[test]
fn the_same_keys_are_replayed_against_other_minds() {
    let mut window = played(17.0);
    window.says("Lives: 2");
    for ghost in ["Blinky", "Pinky", "Inky", "Clyde"] {
        window.press(&format!("Rule of {ghost}"));
        window.get_all_by_label("Next step").last().unwrap().click();
        window.run_steps(3);
    }
    window.press("Personality of Inky");
    window.get_all_by_label("Like Clyde").last().unwrap().click();
    window.run_steps(3);
    window.press("Replay my keys");
    window.says("lives lost 1. Now: score 90, lives lost 0.");
    window.wait(2.0);
    window.says("the player at (7,26)");
}

#[test]
fn a_replay_is_saved_and_opens_again_and_a_damaged_one_changes_nothing() {
    let mut window = played(3.0);
    window.press("Save…");
    window.save_here();
    let text = std::fs::read_to_string(window.file("Pac-Man.replay")).unwrap();
    let mut other = Window::new(Lang::En, PROJECTOR, None);
    other.drop_file("cut.replay", &text[..400]);
    other.says("This replay is damaged");
    other.says("1. The chase");
    other.drop_file("game.replay", &text);
    other.run_steps(3);
    other.says("the player at (13,23)");
    other.omits("Play on from here");
    other.press("Watch the game");
    other.says("Pause (Space)");
    other.keys(&[Key::End]);
    other.says("Score 90");
    other.says("the player at (7,26)");
}

#[test]
fn ms_pacman_brings_her_own_maze_and_an_unplayable_one_says_what_it_lacks() {
    let mut window = game();
    window.press("Game and rules");
    window.press("Ms. Pac-Man: the rules of 2010");
    window.says("The orchard");
    window.says("Lives: 6");

    let mut window = Window::showing(maze("S__G"));
    window.press("Editor");
    window.get_all_by_label("Pac-Man").last().unwrap().click();
    window.run_steps(3);
    window.says("Pac-Man needs at least one dot");
}

#[test]
fn targets_follow_drags_and_turns() {
    let mut window = Window::reading(&fenced(&["show = 'targets'", STREETS]));
    window.says("Pinky aims at (3,4)");
    window.says("Pinky aims at (6,4)");
    window.keys(&[Key::ArrowUp]);
    window.says("Pinky aims at (−2,0)");
    window.drag(window.street((2, 4)), window.street((4, 2)));
    window.says("Blinky aims at (4,2)");
    window.press("Inky");
    window.says("2 × (2,0) − (8,0) = (−4,0)");
    assert_eq!(Window::following(&window.copy_link()).svg(), window.svg());
}

#[test]
fn a_wrong_target_is_named_and_keys_can_answer() {
    let mut window = Window::reading(&fenced(&[
        "ask = 'target'\nid = 'q'\nghost = 'pinky'\nfacing = 'up'",
        STREETS,
    ]));
    for (cell, words) in
        [((2, 0), "remember the bug"), ((2, 3), "the article's rules, but"), ((2, 4), "own cell")]
    {
        window.click_at(window.street(cell));
        window.says(words);
    }
    // The first press only shows the cursor.
    for key in [&[Key::ArrowUp], &*[Key::ArrowUp, Key::ArrowLeft].repeat(4)].concat() {
        window.key_press_modifiers(Modifiers::SHIFT, key);
    }
    window.keys(&[Key::Enter]);
    window.run_steps(2);
    window.says("✓ Right");
}

#[test]
fn pinky_swerves_only_when_the_player_is_close() {
    let question =
        "ask = 'swerve'\nid = 'q'\nfacing = 'left'\nghosts = [[0, 0], [0, 2], [0, 0], [0, 0]]";
    let mut window = Window::reading(&fenced(&[question, STREETS]));
    for (cell, words) in
        [((8, 2), "he keeps coming"), ((3, 0), "not facing him"), ((3, 2), "✓ Right")]
    {
        window.click_at(window.street(cell));
        window.says(words);
    }
}

#[test]
fn a_game_outlives_a_change_of_rules() {
    let mut window = played(3.0);
    window.press("Game and rules");
    window.press("Ms. Pac-Man: the rules of 2010");
    window.says("This is a new game");
    window.press("Back to the earlier game");
    window.wait(0.5);
    window.says("Score 90");
    window.says("The plaza");
    window.omits("the rules of 2010");
}
