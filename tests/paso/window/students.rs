//! One window, and one student after another.

use egui::{Event, Key, Modifiers, PointerButton, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::files::Student;
use paso::notebook::course::COURSE;
use paso::ui::Opening;

use super::{PROJECTOR, SEARCH, Window};
use crate::support::fenced;

const WHY: [&str; 3] = ["ask = 'text'", "id = 'q'", "prompt = 'Why?'"];

impl Window {
    fn take_name(&mut self, name: &str) {
        self.press("Your name");
        self.type_in("The name on this work", name);
        self.keys(&[Key::Enter]);
        self.wait(0.6);
    }

    fn come_as(&mut self, name: &str) {
        self.type_in("Someone else? Type your name", name);
        self.keys(&[Key::Enter]);
        self.wait(0.6);
    }

    fn students(&self) -> usize {
        Student::all(&self.file("paso")).len()
    }

    fn undo_in(&mut self, name: &str) {
        let is_field = |node: &egui_kittest::Node| {
            matches!(node.accesskit_node().role(), Role::TextInput | Role::MultilineTextInput)
        };
        self.get_all_by_label(name).find(is_field).unwrap().click();
        self.wait(0.2);
        self.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        self.wait(0.2);
    }
}

#[test]
fn undo_in_a_field_brings_back_nothing_of_the_last_student() {
    for (keys, field) in [
        (WHY, "Your answer"),
        (
            ["ask = 'code'\nwrite = 'chaser'", "id = 'q'", "maze = 'wall'"],
            "Your code, in Rhai. Escape leaves the editor.",
        ),
        (["ask = 'costs'", "id = 'q'", "maze = 'wall'"], "G"),
    ] {
        let mut window = Window::reading(&fenced(&keys));
        window.type_in(field, "31416");
        window.wait(2.0);
        window.take_name("Ana");
        window.press("Ana");
        window.come_as("Luis");
        let lesson = window.file("lesson.md");
        window.state_mut().open(Opening::Notebook(lesson));
        window.run_steps(3);
        window.undo_in(field);
        window.omits("31416");
    }
}

#[test]
fn typing_a_name_that_has_work_goes_on_with_that_work() {
    let mut window = Window::reading(&fenced(&WHY));
    window.type_in("Your answer", "Mine");
    window.take_name("Ana Núñez");
    let mut window = window.restarted();
    window.type_in("Someone else? Type your name", " nunez, ana");
    window.says("There is already work here under this name");
    window.keys(&[Key::Enter]);
    window.says("Mine");
    window.press("Ana Núñez");
    window.come_as("Ana Núñez");
    window.says("Mine");

    window.press("Ana Núñez");
    window.press("New student");
    window.take_name("ana núñez");
    window.says("Mine");
    assert_eq!(window.students(), 1);
}

#[test]
fn a_chosen_language_is_remembered_here_and_for_each_student() {
    let mut window = Window::new(Lang::En, PROJECTOR, None);
    window.press("Español");
    let mut window = window.restarted();
    window.press("English");
    window.take_name("Ann");
    window.press("Ann");
    window.come_as("Luis");
    window.press("Español");
    window.wait(0.6);

    let mut window = window.restarted();
    window.press("Continuar como Ann");
    window.says("1. The chase");
    let mut window = window.restarted();
    window.get_all_by_label("Español").last().unwrap().click();
    window.run_steps(3);
    window.press("Continuar como Ann");
    window.says("Lecciones");
}

#[test]
fn a_version_that_another_window_covered_is_a_click_from_its_notice() {
    let mut first = Window::reading(&fenced(&WHY));
    first.type_in("Your answer", "Start");
    first.take_name("Ana");
    let mut second = Window::at_home(first.1.clone(), Lang::En, PROJECTOR, None);
    second.press("Continue as Ana");
    for (window, words) in [(&mut first, "From the first"), (&mut second, "From the second")] {
        window.type_in("Your answer", words);
        window.wait(0.6);
    }
    second.press("Kept versions…");
    second.says("Question 1 is answered differently");
    second.press("Bring back");
    second.says("From the first");

    second.type_in("Your answer", "Later");
    second.wait(0.6);
    first.event(Event::WindowFocused(true));
    first.run_steps(2);
    first.says("Later");
}

#[test]
fn a_right_click_does_not_clear_a_search_by_hand() {
    let mut window = Window::reading(&fenced(&["ask = 'search'", "id = 'q'", "maze = 'wall'"]));
    [(1, 2), (2, 2)].into_iter().for_each(|cell| window.click_at(window.cell(SEARCH, 7, cell)));
    let (before, floor) = (window.text(), window.cell(SEARCH, 7, (2, 2)));
    [true, false]
        .into_iter()
        .for_each(|is_down| window.button(floor, PointerButton::Secondary, is_down));
    window.says("Take back");
    assert_eq!(window.text(), before);
}

#[test]
fn a_right_answer_is_said_to_be_kept_and_can_be_gone_back_to() {
    let keys =
        ["ask = 'choice'", "id = 'q'", "prompt = '?'", "choices = ['Yes', 'No']", "answer = 1"];
    let mut window = Window::reading(&fenced(&keys));
    ["Yes", "No"].iter().for_each(|name| window.press(name));
    window.says("Your right answer is kept");
    window.press("Go back to it");
    window.says("✓ Right");
    window.omits("Your right answer is kept");
}

#[test]
fn every_maze_that_went_to_the_gallery_can_be_reached() {
    let mut window = Window::new(Lang::En, PROJECTOR, Some(Opening::Lesson(COURSE[0])));
    (1..=17)
        .for_each(|n| window.drop_file(&format!("own {n}.maze"), &format!("S{}G", ".".repeat(n))));
    ["Editor", "Gallery"].iter().for_each(|name| window.press(name));
    window.get_by_label("Older ones").click_accesskit();
    window.run_steps(3);
    (1..=17).for_each(|n| window.says(&format!("own {n},")));
}
