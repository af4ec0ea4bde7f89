//! The constraint lab.

use egui::{Key, Modifiers};

use super::Window;
use crate::support::fenced;

fn lab(keys: &str) -> Window {
    Window::reading(&fenced(&[&format!("show = 'constraints'\npicker = true\n{keys}")]))
}

#[test]
fn a_removed_value_says_which_constraint_removed_it() {
    let mut window = lab("problem = 'queens 4'\nalgo = 'fc'");
    window.keys(&[Key::ArrowRight]);
    window.says("Try Q0 = 0. That removes 6 values from the domains.");
    window.says("Assignments: 1 · Checks: 12");
    window.press("Q2 = 2, removed");
    window.says("Q2 = 2 was removed after Q0 = 0, by “Q0 and Q2 do not attack each other”.");
    window.keys(&[Key::End]);
    window.says("a solution");
    window.press("Q0 = 0, tried");
    window.says("Q0 = 0 has been tried.");
    window.rests();
}

#[test]
fn two_searches_run_side_by_side_and_a_link_brings_them_back() {
    let mut window = lab("problem = 'queens 5'");
    for name in ["Queens, N +1", "Algorithm", "Backjumping", "Compare two"] {
        window.press(name);
    }
    window.keys(&[Key::End]);
    let mut student = Window::following(&window.copy_link());
    for words in ["Assignments: 161 · Checks: 334", "Assignments: 27 · Checks: 229", "Nodes: 161."]
    {
        window.says(words);
        student.says(words);
    }
    assert!(student.svg().contains("6 queens"));
    window.press("Work against N");
    window.until("Forward checking");
    window.says("ten times the last");
}

#[test]
fn a_typed_problem_reruns_names_its_faulty_line_and_is_kept() {
    let mut window = lab("problem = 'send-more'");
    window.press("The problem");
    window.press("Your own problem");
    window.says("different(D, E, Y");
    window.type_in("The problem's text", "A, B: 1..3\nA < B @ 2");
    window.says("Line 2: “@” is not a sign");
    window.type_in("The problem's text", "A, B: 1..3\nA < B");
    window.says("Variables: 2. Constraints: 1.");
    for name in ["The problem", "Map", "The problem", "Your own problem"] {
        window.press(name);
    }
    window.says("A < B");
    window.press("Edit the problem");
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(3);
    window.says("South America");
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let mut window = lab("problem = 'send-more'\nalgo = 'gt'");
    window.says("Cut short");
    window.keys(&[Key::End]);
    window.says("A recording may hold 500000 lines");
}

#[test]
fn a_typed_problem_outlasts_a_look_at_another_and_a_restart() {
    let mut window = lab("problem = 'send-more'");
    window.press("The problem");
    window.press("Your own problem");
    window.type_in("The problem's text", "Ana, Eva: 1..3\nAna < Eva");
    window.press("The problem");
    window.press("Map");
    window.wait(0.6);
    let mut window = window.restarted();
    for name in ["Continue as student 1 (no name)", "The problem", "Your own problem"] {
        window.press(name);
    }
    window.says("Ana < Eva");
}
