//! The whole course, with no pointer.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use paso::notebook::course::COURSE;
use paso::question::{Answer, Input};
use paso::ui::Opening;
use paso::{Lang, Pos};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use super::{PROJECTOR, Window};

impl Window {
    /// Presses Tab until the control with the focus is the one wanted.
    #[track_caller]
    fn tab_until(&mut self, is_wanted: impl Fn(&Self, &Node) -> bool) {
        for _ in 0..400 {
            let focused = self.query_all_by(|node| node.is_focused()).next_back();
            if focused.is_some_and(|node| is_wanted(self, &node)) {
                return;
            }
            self.taps(&[Key::Tab]);
            self.step();
        }
        panic!("Tab never arrives:\n{}", self.text());
    }

    #[track_caller]
    fn tab_to(&mut self, name: &str) {
        self.tab_until(|_, node| {
            node.accesskit_node().label().is_some_and(|label| label.starts_with(name))
        });
    }

    fn type_here(&mut self, text: impl ToString) {
        self.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(text.to_string()));
        self.run_steps(2);
    }

    /// Goes by what a screen reader says of the cursor.
    fn pick_by_keys(&mut self, cell: Pos) {
        for _ in 0..100 {
            let board =
                self.query_all_by(|node| node.is_focused()).next_back().map(|node| node.rect());
            let said = self
                .query_all_by_label_contains("Cursor on (")
                .find(|node| Some(node.rect().min) == board.map(|rect| rect.min));
            let at = said.and_then(|node| node.accesskit_node().value()).map(|words| {
                let mut numbers =
                    words.split(['(', ',', ')']).filter_map(paso::question::whole_number);
                Pos::new(numbers.next().unwrap(), numbers.next().unwrap())
            });
            let arrow = match at {
                Some(at) if at == cell => return self.keys(&[Key::Enter]),
                Some(at) if at.x < cell.x => Key::ArrowRight,
                Some(at) if at.x > cell.x => Key::ArrowLeft,
                Some(at) if at.y < cell.y => Key::ArrowDown,
                _ => Key::ArrowUp,
            };
            self.key_press_modifiers(Modifiers::SHIFT, arrow);
            self.run_steps(2);
        }
        panic!("the cursor never reaches {cell}:\n{}", self.text());
    }

    /// Wanders over a graph, choosing each node, until the page says `done`.
    fn try_nodes(&mut self, done: &str) {
        let arrows = [Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft];
        let mut dice = Dice::seed_from_u64(1);
        for _ in 0..100 {
            if self.text().contains(done) {
                return;
            }
            self.key_press_modifiers(Modifiers::SHIFT, arrows[dice.random_range(0..4)]);
            self.run_steps(2);
            self.keys(&[Key::Enter]);
        }
    }

    fn fill_by_keys(&mut self, input: Input, typed: &[String], is_graded: bool) {
        let fields = if let Input::Fields(fields) = input { fields } else { Vec::new() };
        for (place, text) in typed.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let field = fields.iter().find(|field| field.place == place);
            let option = field.and_then(|own| own.options.iter().find(|(word, _)| word == text));
            if let Some((field, (_, name))) = field.zip(option) {
                self.tab_to(&format!("{} {name}", field.label));
                self.keys(&[Key::Space]);
            } else {
                self.tab_until(|_, node| {
                    let node = node.accesskit_node();
                    node.role() == Role::TextInput && node.value().is_none_or(|own| own.is_empty())
                });
                self.type_here(text);
            }
        }
        if !is_graded {
            self.tab_to("Check");
            self.keys(&[Key::Space]);
        }
    }

    fn answer_by_keys(&mut self, answer: Answer, is_graded: bool) {
        let has_role = |role| move |_: &Self, node: &Node| node.accesskit_node().role() == role;
        match answer {
            Answer::Cell(cell) => self.pick_by_keys(cell),
            Answer::Node(_) | Answer::Nodes(_) | Answer::Typed { .. } => {
                unreachable!("it is not on a maze")
            }
            Answer::Search(cells) | Answer::Changes(cells) => {
                cells.into_iter().for_each(|cell| self.pick_by_keys(cell))
            }
            Answer::Costs { g, h, f } => {
                for (name, number) in [("G", g), ("H", h), ("F", f)] {
                    self.tab_to(name);
                    self.type_here(number);
                }
                self.keys(&[Key::Enter]);
            }
            Answer::Move { dx, dy, dir } => {
                for (name, number) in [("Dx", dx), ("Dy", dy)] {
                    self.tab_to(name);
                    self.type_here(number);
                }
                self.tab_to(["↑ up", "→ right", "↓ down", "← left"][dir as usize]);
                self.keys(&[Key::Space]);
                if !is_graded {
                    self.tab_to("Check");
                    self.keys(&[Key::Space]);
                }
            }
            Answer::Outcome(fate) => {
                self.answer_by_keys(Answer::Choice(fate as usize + 1), is_graded)
            }
            Answer::Choice(number) => {
                self.tab_until(has_role(Role::RadioButton));
                (1..number).for_each(|_| self.keys(&[Key::Tab]));
                self.keys(&[Key::Space]);
            }
            Answer::Moment { .. } => {
                self.keys(&[Key::ArrowDown]);
                self.wait(4.0);
                self.tab_to("Choose this moment");
                self.keys(&[Key::Space]);
            }
            Answer::Text(text) | Answer::Trace(text) => {
                self.tab_until(has_role(Role::MultilineTextInput));
                self.type_here(text);
            }
            Answer::Code(code) => {
                self.tab_until(has_role(Role::MultilineTextInput));
                self.type_here(code);
                self.key_press_modifiers(Modifiers::COMMAND, Key::Enter);
                self.run_steps(2);
                self.keys(&[Key::Escape]);
            }
        }
        self.run_steps(2);
    }
}

#[test]
fn every_lesson_can_be_finished_by_keyboard_alone() {
    for &lesson in COURSE {
        let mut window = Window::new(Lang::En, PROJECTOR, Some(Opening::Lesson(lesson)));
        let notebook = lesson.notebook(Lang::En);
        let all = notebook.document.questions().count();
        for (number, cell) in (1..).zip(notebook.document.questions()) {
            window.tab_until(|window, focused| {
                let heading = format!("Question {number} · ");
                let heading = window.query_all_by_label_contains(&heading).next();
                // A board's own controls begin a little above it.
                heading
                    .is_some_and(|heading| focused.rect().bottom() > heading.rect().top().max(90.0))
            });
            let task =
                cell.activity.question.as_ref().unwrap().ask.set(notebook.setup(cell).as_ref());
            let (task, done) = (task.unwrap(), format!("{number} of {all} question"));
            match task.examples().unwrap().map_or(Answer::Text("Because".into()), |[own, _]| own) {
                Answer::Node(_) => window.try_nodes(&done),
                Answer::Typed { fields, .. } => {
                    window.fill_by_keys(task.input(&fields), &fields, cell.is_graded())
                }
                right => window.answer_by_keys(right, cell.is_graded()),
            }
            if cell.exercise().is_some() {
                window.until(&done);
            }
            window.says(&done);
        }
        window.tab_to("Hand in");
    }
}

#[test]
fn a_map_is_read_and_built_on_by_keys() {
    let mut window = Window::reading(&crate::support::fenced(&["show = 'map'", "maze = 'wall'"]));
    for _ in 0..3 {
        window.key_press_modifiers(Modifiers::SHIFT, Key::ArrowLeft);
    }
    window.run_steps(2);
    window.says("Cursor on (3,2), a wall");
    window.keys(&[Key::W]);
    window.until("From (3,2)");
}
