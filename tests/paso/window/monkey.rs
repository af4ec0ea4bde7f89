//! Random clicks, keys and resizes. Whatever they do, nothing panics and the work opens again.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Role, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;
use paso::Lang;
use paso::files::{Desk, Student};
use paso::notebook::{Template, course};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Window;

const ACTS_A_CELL: usize = 50;
const KEYS: &str = "Left Right Right Right Up Down Space Space Enter Escape Tab Tab Home End PageUp PageDown Backspace Delete Plus Minus W A S D G L F M Z Y 1 2 F1 F5";
const TEXTS: [&str; 8] = ["7", "-1", "99999999999", "ñ", "\"", "loop {}", "1,2\n2,2", "```"];
/// A dialog with one of these leads out of the window: to the system's file chooser, or to the tester's own folders.
const OUTSIDE: [&str; 2] = ["Browse…", "Examinar…"];

impl Window {
    /// Mostly on a control or a board, since most of the screen is neither.
    fn any_point(&self, dice: &mut Dice) -> Pos2 {
        let screen = self.ctx.content_rect();
        let controls = self.root().children_recursive().filter(|node| {
            let node = node.accesskit_node();
            let is_control =
                !matches!(node.role(), Role::Label | Role::TextRun | Role::GenericContainer);
            is_control && node.raw_bounds().is_some()
        });
        let places: Vec<_> = controls
            .map(|node| node.rect().intersect(screen))
            .filter(|rect| rect.is_positive() && rect.top() > 80.0)
            .collect();
        let rect = places.choose(dice).filter(|_| dice.random_ratio(15, 16)).unwrap_or(&screen);
        rect.lerp_inside([dice.random(), dice.random()])
    }

    fn act(&mut self, dice: &mut Dice) {
        let (pos, modifiers) = (self.any_point(dice), Modifiers::NONE);
        let press = |pos, button, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let events = match dice.random_range(0..20) {
            kind @ 0..10 => {
                let button =
                    if kind == 0 { PointerButton::Secondary } else { PointerButton::Primary };
                let end = if kind < 8 { pos } else { self.any_point(dice) };
                vec![
                    Event::PointerMoved(pos),
                    press(pos, button, true),
                    Event::PointerMoved(end),
                    press(end, button, false),
                ]
            }
            10..16 => {
                let key =
                    Key::from_name(Vec::from_iter(KEYS.split(' ')).choose(dice).unwrap()).unwrap();
                let held = [modifiers, modifiers, modifiers, Modifiers::SHIFT, Modifiers::COMMAND];
                self.key_press_modifiers(*held.choose(dice).unwrap(), key);
                Vec::new()
            }
            16 => vec![Event::Text(TEXTS.choose(dice).unwrap().to_string())],
            17 => vec![Event::Paste(TEXTS.choose(dice).unwrap().to_string())],
            18 => {
                let delta = vec2(0.0, dice.random_range(-300.0..300.0));
                vec![Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    modifiers,
                    phase: TouchPhase::Move,
                    source: egui::MouseWheelSource::Wheel,
                }]
            }
            _ => {
                self.set_size(vec2(
                    dice.random_range(320.0..1900.0),
                    dice.random_range(240.0..1100.0),
                ));
                Vec::new()
            }
        };
        events.into_iter().for_each(|event| self.event(event));
        self.run_steps(2);
        let leads_out = |window: &Self| {
            let text = window.text();
            OUTSIDE.iter().any(|name| text.lines().any(|line| line == *name))
        };
        while leads_out(self) {
            self.keys(&[Key::Escape]);
        }
    }
}

/// `PASO_SEED` tries other runs.
#[test]
fn random_input_in_every_kind_of_cell_breaks_nothing() {
    let first: u64 = std::env::var("PASO_SEED").map_or(0, |seed| seed.parse().unwrap());
    let lab = course::LAB.notebook(Lang::En).document;
    let cells = Template::all(Lang::En)
        .into_iter()
        .map(|template| template.part(&lab, |_| false, Lang::En).markdown());
    for (seed, cell) in (first * 100..).zip(cells) {
        println!("Seed {seed}: {cell}");
        let (mut window, dice) = (Window::reading(&cell), &mut Dice::seed_from_u64(seed));
        // One in three is tried as its author has it, and with the maze editor.
        match seed % 3 {
            0 => window.press("Edit"),
            1 if window.text().contains("Edit this maze") && dice.random() => {
                window.press("Edit this maze")
            }
            _ => {}
        }
        (0..ACTS_A_CELL).for_each(|_| window.act(dice));
        assert!(window.state_mut().save());
        let home = window.file("paso");
        for student in Student::all(&home) {
            let notices = Desk::new(Some(home.clone()), student, Lang::En).notices;
            assert!(notices.is_empty(), "{notices:?}");
        }
    }
}
