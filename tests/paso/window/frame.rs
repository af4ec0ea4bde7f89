use egui::{Key, Role, Theme, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use paso::Lang;
use paso::maze::builtin;
use paso::ui::Opening;

use super::Window;
use crate::support::named;

#[test]
fn it_opens_on_the_first_lesson_and_at_rest() {
    let mut window = Window::new(Lang::Es, vec2(1280.0, 860.0), None);
    window.says("1. La persecución");
    window.says("Eres Paul");
    window.omits("Nueva partida");
    window.rests();
    window.press("Lado a lado");
    window.says("Los dos van directo al callejón.");
    window.rests();
}

#[test]
fn switching_language_and_theme_keeps_the_place() {
    let mut window = Window::showing(named("wall"));
    window.keys(&[Key::ArrowRight; 2]);
    window.press("Español");
    window.says("(2,2) tiene el menor F (1 + 3 = 4)");
    window.press("Tema claro");
    assert_eq!(window.ctx.theme(), Theme::Light);
    window.says("Paso 2 de 13");
}

#[test]
fn picking_a_maze_starts_it_afresh() {
    let mut window = Window::showing(named("wall"));
    window.keys(&[Key::End]);
    window.press("Maze");
    window.press("Boxed in");
    window.says("Step 0 of 2");
    window.keys(&[Key::End]);
    window.says("he is boxed in, and stays where he is");
}

#[test]
fn space_presses_the_button_that_has_focus() {
    let mut window = Window::showing(named("wall"));
    window.get_by_label("Race").focus();
    window.run_steps(2);
    window.keys(&[Key::Space]);
    window.says("Step 0 of 8");
}

impl Window {
    /// Opens each tab of each pane in turn, and checks that no button is off the screen.
    fn visit_every_tab(&mut self) {
        let tabs = self.get_all_by_role(Role::Tab).count();
        // The first five are the pages.
        for tab in 5..tabs {
            self.get_all_by_role(Role::Tab).nth(tab).unwrap().click();
            self.run_steps(2);
        }
        self.check_buttons_are_on_screen();
    }

    fn check_buttons_are_on_screen(&self) {
        for button in self.get_all_by_role(Role::Button) {
            assert!(
                self.ctx.content_rect().contains_rect(button.rect()),
                "{:?}",
                button.accesskit_node().label()
            );
        }
    }
}

#[test]
fn every_maze_and_pane_draws_in_one_language_and_size_or_the_other() {
    let settings = [
        (Lang::Es, vec2(1024.0, 768.0), "Carrera", "La ciudad"),
        (Lang::En, vec2(1920.0, 1080.0), "Race", "The city game"),
    ];
    for (first, (lang, size, race, game)) in settings.into_iter().enumerate() {
        for builtin in builtin::all().skip(first).step_by(2) {
            let mut window = Window::new(lang, size, Some(Opening::World(builtin.maze().into())));
            window.keys(&[Key::ArrowRight; 5]);
            window.visit_every_tab();
            window.press(race);
            window.keys(&[Key::End]);
            window.visit_every_tab();
            window.press(game);
            window.keys(&[Key::ArrowLeft, Key::Space, Key::Num2]);
            window.visit_every_tab();
            window.press("Pac-Man");
            window.keys(&[Key::ArrowLeft, Key::Space]);
            window.check_buttons_are_on_screen();
            window.keys(&[Key::Num1]);
            window.keys(&[Key::End]);
            window.check_buttons_are_on_screen();
        }
    }
}

#[test]
fn f1_lists_the_keys_and_turns_motion_off_for_that_student() {
    let mut window = Window::showing(named("wall"));
    window.keys(&[Key::F1]);
    window.run_steps(2);
    window.says("Undo and redo");
    window.press("Games");
    window.says("Go back one move");
    for name in ["Turn motion off", "Close", "Your name"] {
        window.press(name);
    }
    window.type_in("The name on this work", "Ana");
    window.keys(&[Key::Enter]);
    window.wait(0.6);

    let mut window = window.restarted();
    for name in ["Continue as Ana", "The city game"] {
        window.press(name);
    }
    window.keys(&[Key::ArrowRight]);
    window.wait(3.0);
    window.says("Paul at (6,2)");
    window.rests();
}

#[test]
fn a_student_is_not_left_with_the_settings_of_the_last() {
    let mut window = Window::showing(named("wall"));
    for name in ["Light theme", "Your name"] {
        window.press(name);
    }
    window.type_in("The name on this work", "Ana");
    window.keys(&[Key::Enter]);
    window.ctx.set_zoom_factor(1.2);
    window.wait(0.6);
    let mut window = window.restarted();
    window.press("Continue as Ana");
    assert_eq!((window.ctx.theme(), window.ctx.zoom_factor()), (Theme::Light, 1.2));
    window.ctx.set_zoom_factor(1.0);
    window.run_steps(3);
    window.press("Ana");
    window.type_in("Someone else? Type your name", "Luis");
    window.ctx.set_zoom_factor(1.2);
    window.keys(&[Key::Enter]);
    window.run_steps(3);
    assert_eq!((window.ctx.theme(), window.ctx.zoom_factor()), (Theme::Dark, 1.0));
}
