//! What a screen reader says unasked.

use egui::Key;
use egui::accesskit::Live;
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;

use super::{PROJECTOR, Window};
use crate::support::{fenced, named};

impl Window {
    #[track_caller]
    fn spoken(&self) -> String {
        let only = self.get_by(|node| node.live() != Live::Off);
        only.accesskit_node().value().unwrap_or_default().replace('\u{a0}', " ")
    }
}

#[test]
fn both_sides_of_a_step_are_spoken_as_one() {
    let mut window = Window::showing(named("wall"));
    window.keys(&[Key::ArrowRight]);
    let spoken = window.spoken();
    let [search, chase] = spoken.lines().collect::<Vec<_>>()[..] else { panic!("{spoken}") };
    assert!(search.starts_with("(1,2) is the only open cell"), "{search}");
    assert_eq!(chase, "|Dx| = 4 > |Dy| = 0, so he goes right.");
}

#[test]
fn moving_through_a_lesson_speaks_no_other_cell() {
    let mut window = Window::new(Lang::En, PROJECTOR, None);
    for key in [[Key::Tab; 30], [Key::PageDown; 30]].concat() {
        window.keys(&[key]);
        assert_eq!(window.spoken(), "");
    }
}

#[test]
fn a_verdict_is_spoken_with_its_authors_reason() {
    let mut window = Window::reading(&fenced(&[
        "ask = 'choice'\nid = 'q'\nprompt = 'Which?'\nchoices = ['This', 'That']",
        "answer = 2\nreasons = ['Too near.', 'Far enough.']",
    ]));
    window.press("This");
    assert_eq!(window.spoken().trim(), "✗ Not yet\nToo near.");
    window.press("That");
    assert_eq!(window.spoken().trim(), "✓ Right\nFar enough.");
}
