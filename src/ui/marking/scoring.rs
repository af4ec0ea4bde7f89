//! The teacher's own mark and comment for one answer, all by the keyboard.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Button, Id, Key, Modifiers, Popup, RichText, TextEdit, Ui, vec2};

use super::answers::Spot;
use crate::homework::{Marks, Scores};
use crate::maze::Cost;
use crate::text::{Message, decimal, list, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::forget_typing;

const LONGEST_COMMENT: usize = 2_000;

pub(super) struct Scoring {
    points: String,
    comment: String,
    /// The comments on others' answers to the question, the commonest first, each with its mark.
    earlier: Vec<(String, Option<f64>)>,
    /// The one that the arrows have reached, and whether the mark came with it.
    recalled: Option<(usize, bool)>,
    is_new: bool,
}

fn written(points: Option<f64>) -> String {
    list(points.map(Cost::near))
}

fn field(text: &mut String, id: Id, hint: String) -> TextEdit<'_> {
    let edit = TextEdit::singleline(text).id(id).hint_text(hint).return_key(None);
    edit.align(Align2::LEFT_CENTER).margin(vec2(8.0, 2.0))
}

/// So that what is typed next takes its place.
fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(ui, id);
}

impl Scoring {
    pub fn at(spot: Spot, marks: &Marks, scores: &Scores) -> Self {
        let score = |row: usize| scores.get(&marks.rows[row], spot.id(marks));
        let mut earlier = indexmap::IndexMap::<&str, (usize, Option<f64>)>::new();
        for own in
            (0..marks.rows.len()).filter_map(score).filter(|own| !own.comment.trim().is_empty())
        {
            earlier.entry(own.comment.trim()).or_insert((0, own.points)).0 += 1;
        }
        earlier.sort_by(|_, a, _, b| b.0.cmp(&a.0));
        // A total is one student's own, whatever is said of it.
        let is_whole = spot.id(marks) == Scores::WHOLE;
        let reused = |(words, (_, points)): (&str, (_, Option<f64>))| {
            (words.to_owned(), points.filter(|_| !is_whole))
        };
        let own = score(spot.row).cloned().unwrap_or_default();
        let earlier = earlier.into_iter().map(reused).collect();
        Self {
            points: written(own.points),
            comment: own.comment,
            earlier,
            recalled: None,
            is_new: true,
        }
    }

    fn recall(&mut self, place: usize) {
        let Some((words, points)) = self.earlier.get(place) else { return };
        let brings_mark =
            self.points.trim().is_empty() || self.recalled.is_some_and(|(_, own)| own);
        if brings_mark {
            self.points = written(*points);
        }
        (self.comment, self.recalled) = (words.clone(), Some((place, brings_mark)));
    }

    /// Nothing if the field is empty, which leaves it to Paso.
    fn points(&self, most: Cost) -> Result<Option<f64>, Message> {
        match decimal(&self.points).filter(|&own| own <= most.to_f64()) {
            None if !self.points.trim().is_empty() => Err(msg!("marking-bad-mark", most = most)),
            points => Ok(points),
        }
    }

    fn menu(&mut self, ui: &mut Ui) {
        let button =
            ui.add_enabled(!self.earlier.is_empty(), Button::new(ui.tr(msg!("marking-reuse"))));
        Popup::menu(&button.on_hover_text("↑ ↓")).show(|ui| {
            ui.set_max_width(560.0);
            for place in 0..self.earlier.len().min(12) {
                let (words, points) = &self.earlier[place];
                if ui.add(Button::new(words).shortcut_text(written(*points)).truncate()).clicked() {
                    self.recall(place);
                    self.is_new = true;
                }
            }
        });
    }

    /// It keeps each change at once. Returns whether the teacher asks to go on.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        spot: Spot,
        marks: &mut Marks,
        scores: &mut Scores,
        has_keys: bool,
    ) -> bool {
        let (ids, before) = (
            ["mark", "comment"].map(|own| ui.scope_id().with(own)),
            (self.points.clone(), self.comment.clone()),
        );
        if has_keys && std::mem::take(&mut self.is_new) {
            forget_typing(ui);
            ui.memory_mut(|memory| memory.request_focus(ids[0]));
            select_all(ui, ids[0], &self.points);
        }
        let is_focused = ui.memory(|memory| memory.focused()).is_some_and(|id| ids.contains(&id));
        let pressed =
            |key| is_focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (goes_on, count) = (pressed(Key::Enter), self.earlier.len().max(1));
        for (key, step) in [(Key::ArrowDown, 1), (Key::ArrowUp, count - 1)] {
            if pressed(key) {
                self.recall(self.recalled.map_or(0, |(place, _)| (place + step) % count));
                select_all(ui, ids[0], &self.points);
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
        }

        let row = &marks.rows[spot.row];
        let most = marks.points.get(spot.question).copied().unwrap_or(marks.out_of);
        let (name, pasos) =
            (ui.tr(msg!("marking-mark")), row.points.get(spot.question).unwrap_or(&row.earned));
        ui.label(&name);
        let edit = field(&mut self.points, ids[0], list(pasos)).char_limit(8);
        if ui.add_sized(vec2(64.0, CONTROL_HEIGHT), edit).accessible_name(name).changed() {
            self.recalled = self.recalled.map(|(place, _)| (place, false));
        }
        match self.points(most) {
            Ok(_) => ui.label(ui.tr(msg!("marking-out-of", most = most))),
            Err(cause) => ui.label(RichText::new(ui.tr(cause)).color(ui.palette().blocked.ink)),
        };
        let (name, width) = (ui.tr(msg!("marking-comment")), ui.available_width() - 190.0);
        let edit = field(&mut self.comment, ids[1], name.clone()).char_limit(LONGEST_COMMENT);
        ui.add_sized(vec2(width, CONTROL_HEIGHT), edit).accessible_name(name);
        from_right(ui, |ui| self.menu(ui));

        let points = self.points(most);
        let kept = scores.get(row, spot.id(marks));
        // Enter on a mark of his own also says that he has seen the answer as it now is.
        let confirms = goes_on && kept.is_some_and(|own| own.points.is_some());
        if confirms || before != (self.points.clone(), self.comment.clone()) {
            scores.set(row, spot.id(marks), points.clone().unwrap_or(None), &self.comment);
            marks.score(scores);
            ui.request_repaint();
        }
        goes_on && points.is_ok()
    }
}
