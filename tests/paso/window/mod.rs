//! The window, used as a student would use it, with no display. The harness also panics on a
//! missing glyph and on a control with no accessible name.

mod city;
mod code;
mod editing;
mod editor;
mod family;
mod first_sight;
mod forms;
mod frame;
mod graphs;
mod home_made;
mod homework;
mod inspector;
mod keyboard;
mod lab;
mod layout;
mod lessons;
mod lists;
mod monkey;
mod pacman;
mod pilots;
mod puzzles;
mod python;
mod saving;
mod sharing;
mod side_by_side;
mod slides;
mod speech;
mod students;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::rc::Rc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use paso::ui::{App, Opening};
use paso::{Lang, Maze};
use tempfile::TempDir;

const SEARCH: &str = "Board of the search";
const CHASE: &str = "Board of the chase";
const FRAME_SECONDS: f32 = 0.05;
const PROJECTOR: Vec2 = vec2(1024.0, 768.0);

/// The app, and the folder where its work saves itself.
struct Window(Harness<'static, App>, Rc<TempDir>);

impl Deref for Window {
    type Target = Harness<'static, App>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Window {
    /// On a computer where nobody has worked yet.
    fn new(lang: Lang, size: Vec2, opening: Option<Opening>) -> Self {
        Self::at_home(TempDir::new().unwrap().into(), lang, size, opening)
    }

    fn at_home(home: Rc<TempDir>, lang: Lang, size: Vec2, opening: Option<Opening>) -> Self {
        let mut app = App::new(Some(home.path().join("paso")), lang);
        opening.into_iter().for_each(|opening| app.open(opening));
        let lang = app.lang();
        let builder =
            Harness::builder().with_size(size).with_step_dt(FRAME_SECONDS).with_max_steps(40);
        let builder = builder.with_context_setup(move |ctx| App::prepare(ctx, lang));
        Self(builder.build_ui_state(|ui, app: &mut App| app.show(ui), app), home)
    }

    /// Opens a lesson from a file, `lesson.md` in its folder.
    fn reading(markdown: &str) -> Self {
        let home = TempDir::new().unwrap();
        let path = home.path().join("lesson.md");
        std::fs::write(&path, markdown).unwrap();
        Self::at_home(home.into(), Lang::En, PROJECTOR, Some(Opening::Notebook(path)))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.1.path().join(name)
    }

    fn showing(maze: Maze) -> Self {
        Self::new(Lang::En, PROJECTOR, Some(Opening::World(maze.into())))
    }

    /// All that a screen reader could read, a line for each thing.
    fn text(&self) -> String {
        let nodes = self.root().children_recursive();
        let said = nodes
            .flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().value()])
            .flatten();
        said.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ")
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
    }

    #[track_caller]
    fn omits(&self, words: &str) {
        assert!(!self.text().contains(words), "{words:?} in:\n{}", self.text());
    }

    /// The middle of a cell, on a board that shows all its `columns`.
    fn cell(&self, board: &str, columns: i32, (x, y): (i32, i32)) -> Pos2 {
        let rect = self.get_by_label(board).rect();
        rect.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * rect.width() / columns as f32
    }

    /// Types over whatever is in the field of that name.
    #[track_caller]
    fn type_in(&mut self, name: &str, text: &str) {
        let is_field = |node: &egui_kittest::Node| {
            matches!(node.accesskit_node().role(), Role::TextInput | Role::MultilineTextInput)
        };
        self.get_all_by_label(name).find(is_field).unwrap().focus();
        self.run_steps(2);
        self.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(text.to_owned()));
        self.run_steps(3);
    }

    fn wait(&mut self, seconds: f32) {
        self.run_steps((seconds / FRAME_SECONDS).round() as usize);
    }

    /// Lets work that is spread over frames go on until the window says so.
    #[track_caller]
    fn until(&mut self, words: &str) {
        for _ in 0..2000 {
            if self.text().contains(words) {
                return;
            }
            self.step();
        }
        self.says(words);
    }

    /// Clicks the first control of that name, which may be one click away.
    #[track_caller]
    fn press(&mut self, name: &str) {
        for more in ["More controls", "Más controles", "More panes", "Más paneles"] {
            if self.query_all_by_label(name).next().is_none()
                && let Some(button) = self.query_all_by_label(more).next()
            {
                button.click();
            } else {
                continue;
            }
            self.run_steps(3);
        }
        assert!(self.query_all_by_label(name).next().is_some(), "no {name:?} in:\n{}", self.text());

        self.get_all_by_label(name).next().unwrap().click();
        self.run_steps(3);
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key_press(key);
        }
        self.run_steps(2);
    }

    /// All in one frame, for a test that presses thousands.
    fn taps(&mut self, keys: &[Key]) {
        let modifiers = Modifiers::NONE;
        let event = |key, pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.input_mut()
            .events
            .extend(keys.iter().flat_map(|&key| [event(key, true), event(key, false)]));
        self.step();
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.hover_at(pos);
        self.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.run_steps(2);
    }

    fn click_at(&mut self, pos: Pos2) {
        self.drag(pos, pos);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, PointerButton::Primary, true);
        self.button(to, PointerButton::Primary, false);
    }

    /// Waits for glides to end, and checks that the window then asks for no frame at all.
    #[track_caller]
    fn rests(&mut self) {
        self.remove_cursor();
        self.wait(1.5);
        let delay = self.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(delay, std::time::Duration::MAX, "{:?}", self.ctx.repaint_causes());
    }
}
