//! Changing a notebook in the window.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use paso::Lang;
use paso::notebook::course;
use paso::ui::Opening;

use super::{PROJECTOR, SEARCH, Window};

impl Window {
    fn says_in_order(&self, first: &str, second: &str) {
        let [first, second] = [first, second].map(|words| self.get_by_label(words).rect().top());
        assert!(first < second);
    }
}

#[test]
fn texts_are_added_typed_moved_and_deleted_with_undo() {
    let mut window = Window::reading("First.");
    window.press("Edit");
    window.press("+ Add");
    window.press("Text");
    window.type_in("Source of this block", "Second, [open:as typed].");
    window.press("Done");
    let second = "Second, [open:as typed].";
    window.says_in_order("First.", second);
    window.press("Move down");
    window.says_in_order(second, "First.");
    window.press("Delete");
    window.omits(second);
    let undo = |window: &mut Window| {
        window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        window.run_steps(3);
    };
    undo(&mut window);
    undo(&mut window);
    window.says_in_order("First.", second);
    undo(&mut window);
    window.omits(second);
    window.press("Redo (Ctrl+Y)");
    window.says(second);
    window.press("File");
    window.press("Reset this lesson");
    window.omits(second);
    undo(&mut window);
    window.says(second);
    window.rests();
}

#[test]
fn a_board_changed_in_the_lab_is_written_into_its_cell() {
    let mut window = Window::new(Lang::En, PROJECTOR, Some(Opening::Lesson(course::LAB)));
    window.press("+ Add");
    window.press("More: mazes, games, code…");
    window.press("A*");
    window.press("Done");
    window.keys(&[Key::End]);
    window.says("Path of cost 10");
    window.click_at(window.cell(SEARCH, 9, (4, 3)));
    window.says("Path of cost 6");
    window.get_all_by_label("Change").last().unwrap().click();
    window.run_steps(3);
    window.says("....#....\n.S.....G.\n....#....");
    window.press("As text");
    window.type_in("Source of this block", "show = 'astar'\nmaze = 'S#?G'");
    window.says("Line 2, column 3");
}

#[test]
fn a_cell_typed_into_a_text_appears_when_another_block_is_added() {
    let mut window = Window::reading("First.");
    for name in ["Edit", "+ Add", "Text"] {
        window.press(name);
    }
    let question = crate::support::fenced(&["ask = 'text'", "id = 'a'", "prompt = 'Why?'"]);
    window.type_in("Source of this block", &question);
    window.press("+ Add");
    window.press("Text");
    window.says("Question 1");
}

#[test]
fn pictures_are_pasted_and_dropped_in_and_are_there_after_a_restart() {
    let mut window = Window::reading("First.");
    let pictures = |window: &Window| {
        window
            .query_all_by_role(egui::Role::Image)
            .filter(|node| node.rect().width() > 100.0)
            .count()
    };
    window.press("Edit");
    for colour in [egui::Color32::RED, egui::Color32::BLUE] {
        window.event(egui::Event::PasteImage(egui::ColorImage::filled([120, 40], colour).into()));
        window.run_steps(3);
    }
    window.drop_file(
        "plan.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"/>"#,
    );
    // While editing, each shows in the text, and again in the block that holds it.
    assert_eq!(pictures(&window), 2 * 3);
    window.drop_file("broken.png", "no picture");
    window.says("broken.png");
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.wait(6.0);
    let again = Some(Opening::Notebook(window.file("lesson.md")));
    let mut window = Window::at_home(window.1.clone(), Lang::En, PROJECTOR, again);
    window.run_steps(3);
    window.press("Continue as student 1 (no name)");
    assert_eq!(pictures(&window), 2);
}
