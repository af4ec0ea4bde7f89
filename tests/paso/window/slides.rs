use egui::{Key, Modifiers};

use super::Window;
use crate::support::{fenced, named};

fn presenting(markdown: &str) -> Window {
    let mut window = Window::reading(markdown);
    window.keys(&[Key::F5]);
    window.run_steps(3);
    window
}

impl Window {
    fn click(&mut self, key: Key, times: usize) {
        (0..times).for_each(|_| self.keys(&[key]));
    }
}

#[test]
fn a_clicker_steps_a_cell_and_then_goes_on() {
    let cell = fenced(&["show = 'astar'", "maze = 'wall'"]);
    let mut window =
        presenting(&format!("# One\n\nFirst.\n\n## Two\n\n{cell}Tail.\n\n## Three\n\nLast."));
    window.says("Part 1 of 3");
    for hidden in ["Two", "Contents", "Edit"] {
        window.omits(hidden);
    }
    window.click(Key::PageDown, 2);
    window.says("Step 0 of 13");
    window.omits("Tail.");
    window.click(Key::PageDown, 13);
    window.says("Step 13 of 13");
    window.click(Key::PageDown, 1);
    window.says("Tail.");
    window.click(Key::PageUp, 2);
    window.says("Step 12 of 13");
    for _ in 0..2 {
        window.key_press_modifiers(Modifiers::SHIFT, Key::PageDown);
        window.run_steps(3);
    }
    window.says("Last.");
    window.keys(&[Key::Escape]);
    window.says("Contents");
    window.wait(3.0);
    window.rests();
}

#[test]
fn a_long_text_is_cut_between_paragraphs() {
    let text =
        String::from_iter((1..=30).map(|number| format!("Paragraph {number} ends here.\n\n")));
    let (mut window, mut seen) = (presenting(&text), Vec::new());
    for _ in 0..4 {
        seen.push(window.text().matches("ends here.").count());
        window.click(Key::PageDown, 1);
    }
    window.says("Paragraph 30 ends here.");
    window.omits("Paragraph 1 ends here.");
    assert!(seen[0] > 5, "{seen:?}");
}

fn choice(more: &str) -> String {
    fenced(&[
        "ask = 'choice'",
        "id = 'q'",
        "prompt = 'Far?'",
        "choices = ['yes', 'no']",
        "answer = 1",
        more,
    ])
}

#[test]
fn the_teacher_reveals_an_answer_which_is_not_kept_as_his_own() {
    let mut window = presenting(&format!("{}The end.", choice("")));
    window.omits("✓");
    window.click(Key::PageDown, 1);
    window.says("✓");
    window.click(Key::PageDown, 1);
    window.says("The end.");
    window.keys(&[Key::Escape]);
    window.run_steps(3);
    window.says("Far?");
    window.omits("✓");
}

#[test]
fn presenting_homework_gives_no_answer_away() {
    let mut window = presenting(&format!("{}The end.", choice("graded = true")));
    window.says("Far?");
    window.click(Key::PageDown, 1);
    window.says("The end.");
}

#[test]
fn one_key_waits_for_a_guess_before_each_step() {
    let mut window = Window::showing(named("wall"));

    window.keys(&[Key::N]);
    for step in 0..3 {
        window.says(&format!("Step {step} of 13"));
        window.says("What happens next?");
        window.click(Key::ArrowRight, 1);
        window.says(&format!("Step {} of 13", step + 1));
        window.click(Key::ArrowRight, 1);
    }
    window.keys(&[Key::N]);
    window.click(Key::ArrowRight, 2);
    window.says("Step 5 of 13");
}
