//! On a laptop, what a beginner's click brings is in view, and nothing else goes away.

use egui::{Key, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::notebook::course::{COURSE, Unit};
use paso::ui::Opening;

use super::layout::LAPTOP;
use super::{CHASE, Window};
use crate::support::fenced;

fn at(lesson: usize, cell: &str) -> Window {
    let mut window = Window::new(Lang::En, LAPTOP, None);
    window.visit(COURSE[lesson - 1], cell);
    window
}

#[test]
fn the_first_why_shows_mazes_that_can_be_read() {
    let mut window = Window::new(Lang::En, LAPTOP, Some(Opening::Lesson(COURSE[0])));
    window.run_steps(3);
    window
        .get_all_by_role(Role::Button)
        .find(|own| own.accesskit_node().label().is_some_and(|name| name.starts_with("Why")))
        .unwrap()
        .click();
    window.wait(1.5);
    for board in window.get_all_by_label(CHASE) {
        let rect = board.rect();
        assert!(rect.width() > 250.0 && window.ctx.content_rect().contains_rect(rect), "{rect}");
    }
}

#[test]
fn a_click_on_a_cell_leaves_the_race_its_chart() {
    let mut window = at(3, "race");
    let board = window.get_all_by_label(CHASE).next().unwrap().rect();
    window.click_at(board.min + vec2(8.0, 8.0));
    window.says("Cell (0,0)");
    window.says("Distance left");
}

#[test]
fn the_pilot_says_why_not_where_it_can_be_seen() {
    let mut window = at(11, "thesis");
    window.keys(&[Key::ArrowRight]);
    window.press("Why not down?");
    window.wait(1.5);
    assert_eq!(window.paints("Why not down? "), 1, "{}", window.text());
}

#[test]
fn a_verdict_at_the_foot_of_the_page_comes_into_view() {
    let question = [
        "ask = 'choice'",
        "id = 'q'",
        "prompt = 'Which?'",
        "choices = ['This', 'That']",
        "answer = 1",
    ];
    let mut window = Window::reading(&["Words.\n\n".repeat(12), fenced(&question)].concat());
    let bottom = window.get_all_by_label("That").next().unwrap().rect().bottom();
    window.set_size(vec2(1024.0, bottom + 4.0));
    window.run_steps(3);
    window.press("That");
    window.wait(1.5);
    assert_eq!(window.paints("Not yet"), 1);
}

#[test]
fn a_numbers_verdict_at_the_foot_of_the_page_comes_into_view() {
    let question = ["ask = 'number'", "id = 'q'", "prompt = 'How many?'", "answer = 8"];
    let mut window = Window::reading(&["Words.\n\n".repeat(12), fenced(&question)].concat());
    let bottom = window.get_by_label("Check").rect().bottom();
    window.set_size(vec2(1024.0, bottom + 4.0));
    window.run_steps(3);
    window.get_by_role(Role::TextInput).focus();
    window.run_steps(2);
    window.event(egui::Event::Text("7".to_owned()));
    window.run_steps(2);
    window.press("Check");
    window.wait(1.5);
    assert_eq!(window.paints("Not yet"), 1);
}

#[test]
fn a_wrong_number_is_corrected_without_the_mouse() {
    let question = ["ask = 'number'", "id = 'q'", "prompt = 'How many?'", "answer = 8"];
    let mut window = Window::reading(&fenced(&question));
    window.get_by_role(Role::TextInput).focus();
    window.run_steps(2);
    for (typed, verdict) in [("7", "Not yet"), ("8", "Right")] {
        window.keys(&[Key::Backspace]);
        window.event(egui::Event::Text(typed.to_owned()));
        window.run_steps(2);
        window.keys(&[Key::Enter]);
        window.says(verdict);
    }
}

#[test]
fn the_weight_is_lowered_with_its_board_in_view() {
    let mut window = at(7, "trust");
    window.keys(&[Key::End]);
    window.says("Cost 22; best 14");
    let slider = window.get_by_role_and_label(Role::Slider, "Weight of H").rect();
    window.click_at(slider.lerp_inside(vec2(0.3, 0.5)));
    window.wait(1.0);
    window.omits("Cost 22; best 14");
    assert_eq!(window.paints("A*, weight 1.4"), 1, "{}", window.text());
}

#[test]
fn a_reopening_is_called_that() {
    let window = Window::reading(&fenced(&[
        "show = 'astar'",
        "graph = 'shortcut'",
        "reopen = true",
        "step = 5",
    ]));
    window.says("closes it and reopens C, by a cheaper way.");
    window.omits("Closed ·");
}

#[test]
fn a_unit_leads_on_to_its_homework() {
    let last = Unit::Ghosts.lessons().last().unwrap();
    let mut window = Window::new(Lang::En, LAPTOP, Some(Opening::Lesson(last)));
    for _ in 0..30 {
        window.keys(&[Key::PageDown]);
    }
    window.says("Next: Homework");
}
