//! Writing code in a cell, and pasting a trace into one.

use egui::{Event, Key};

use super::Window;
use crate::scripts::NEXT_STEP;
use crate::support::fenced;
use egui_kittest::kittest::Queryable;

const EDITOR: &str = "Your code, in Rhai. Escape leaves the editor.";

fn exercise(then: &str) -> Window {
    let solution = format!("solution = '''\n{NEXT_STEP}'''");
    let keys = [
        "ask = 'code'",
        "id = 'own'",
        "write = 'chaser'",
        "like = 'next-step'",
        "maze = 'pocket'",
        &solution,
    ];
    Window::reading(&[&fenced(&keys), then].concat())
}

#[test]
fn code_is_checked_and_stepped_with_its_variables() {
    let mut window = exercise("");
    window.type_in(EDITOR, &NEXT_STEP.replace("x - target_x", "target_x - x"));
    window.press("Check");
    window.says("flips the sign of Dx");
    window.says("Here it goes wrong");
    window.type_in(EDITOR, NEXT_STEP);
    window.press("Check");
    window.says("the same moves as Next step on all 200 mazes");
    window.keys(&[Key::Escape]);
    window.keys(&[Key::Home, Key::ArrowDown, Key::ArrowDown]);
    window.says("Line 2 is about to run");
    window.rests();
}

#[test]
fn an_endless_loop_is_told_and_the_code_is_kept() {
    let mut window = exercise("");
    window.type_in(EDITOR, "let n = 0;\nloop { n += 1; }");
    window.wait(1.0);
    window.says("Line 2: It was stopped");
    let mut window = window.restarted();
    window.press("Continue as student 1 (no name)");
    window.says("loop { n += 1; }");
}

#[test]
fn a_pasted_trace_stops_at_its_first_difference() {
    let mut window = Window::reading(&fenced(&["ask = 'trace'", "id = 'own'", "maze = 'wall'"]));
    window.event(Event::Paste("1,2\n1,1\n".to_owned()));
    window.run_steps(3);
    window.says("Expansion 2: (1,1) has F = 6, but (2,2) is open with F = 4.");
    window.drop_file("out.txt", "2,1\n2,2\n");
    window.says("swaps row and column");
}

#[test]
fn a_map_follows_the_code_that_it_names() {
    let mut window = exercise(&fenced(&["show = 'map'", "code = 'own'", "maze = 'trap'"]));
    window.omits("Model answer");
    for name in ["File", "Show the teacher's notes", "Model answer"] {
        window.press(name);
    }
    window.keys(&[Key::PageDown]);
    // As many as next step's own map has.
    window.until("Is trapped: 24");
    window.says("Cycles: 2");
}

#[test]
fn enter_keeps_the_indent_and_deepens_it_after_a_brace() {
    let mut window = exercise("");
    window.type_in(EDITOR, "if true {");
    for line in ["let a = 1;", "a"] {
        window.keys(&[Key::Enter]);
        window.event(Event::Text(line.to_owned()));
        window.run_steps(2);
    }
    window.says("if true {\n    let a = 1;\n    a");
}

#[test]
fn a_trace_that_is_being_typed_earns_no_hint() {
    let mut window = Window::reading(&fenced(&["ask = 'trace'", "id = 'own'", "maze = 'wall'"]));
    window.get_by_role(egui::Role::MultilineTextInput).focus();
    for key in "1,2\n2,2\n0,0".chars() {
        window.run_steps(2);
        match key {
            '\n' => window.key_press(Key::Enter),
            key => window.event(Event::Text(key.to_string())),
        }
    }
    window.run_steps(3);
    window.says("Not yet");
    window.omits("Hint");
}
