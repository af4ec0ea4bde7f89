//! Going through answers one after another: a student's, or the whole class's to one question.

use egui::{Button, Key, Label, Modifiers, Rect, RichText, ScrollArea, Ui, vec2};

use super::answer::AnswerView;
use super::overview::chip;
use super::scoring::Scoring;
use crate::homework::{Mark, Marks, Scores};
use crate::text::{Lang, Message, msg};
use crate::ui::Look;
use crate::ui::layout::{Carve, card, column, from_right, in_scroll, row};
use crate::ui::theme::{CONTROL_HEIGHT, GAP, HEADING, bold};
use crate::ui::widgets::{quieten, segmented, speak};

/// A narrower page has no room for the list beside a cell.
const LIST_FROM: f32 = 1120.0;
const LIST_WIDTH: f32 = 260.0;
const ROW: f32 = 28.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub row: usize,
    /// One past the last is the student's whole work.
    pub question: usize,
}

impl Spot {
    pub fn id(self, marks: &Marks) -> &str {
        marks.ids.get(self.question).map_or(Scores::WHOLE, String::as_str)
    }

    pub fn heading(self, marks: &Marks) -> Message {
        match self.question < marks.ids.len() {
            true => msg!("question-number", number = self.question + 1),
            false => msg!("marking-whole"),
        }
    }

    /// His words, if only the teacher can mark them.
    pub fn written(self, marks: &Marks) -> Option<&str> {
        let mark = marks.rows[self.row].marks.as_ref()?.get(self.question)?;
        if let Mark::ToRead(words) = mark { Some(words) } else { None }
    }
}

pub(super) struct Answers {
    spot: Spot,
    /// Whose it is, since late work can move the rows.
    student: (String, String),
    is_by_question: bool,
    view: Option<AnswerView>,
    scoring: Scoring,
    is_new: bool,
}

impl Answers {
    pub fn at(spot: Spot, is_by_question: bool, marks: &Marks, scores: &Scores) -> Self {
        let row = &marks.rows[spot.row];
        Self {
            spot,
            student: (row.name.clone(), row.number.clone()),
            is_by_question,
            view: row.counting().and_then(|file| file.review(spot.question)).map(AnswerView::new),
            scoring: Scoring::at(spot, marks, scores),
            is_new: true,
        }
    }

    /// The same student's, after the class has changed.
    pub fn again(self, marks: &Marks, scores: &Scores) -> Option<Self> {
        let (name, number) = &self.student;
        let row = marks.rows.iter().position(|own| own.name == *name && own.number == *number)?;
        Some(Self::at(Spot { row, ..self.spot }, self.is_by_question, marks, scores))
    }

    /// Those that are gone through, in order.
    fn walk(&self, marks: &Marks) -> Vec<Spot> {
        match self.is_by_question {
            true => (0..marks.rows.len()).map(|row| Spot { row, ..self.spot }).collect(),
            false => (0..=marks.ids.len()).map(|question| Spot { question, ..self.spot }).collect(),
        }
    }

    /// After a student's last answer comes the next student's first.
    fn beside(&self, marks: &Marks, step: isize) -> Option<Spot> {
        let (Spot { row, question }, width) = (self.spot, marks.ids.len() + 1);
        let stride = if self.is_by_question { width as isize } else { 1 };
        let place = (row * width + question).checked_add_signed(step * stride)?;
        Some(Spot { row: place / width, question: place % width })
            .filter(|own| own.row < marks.rows.len())
    }

    /// Gives the same score to the same words, and finds the next that needs one.
    fn after_scoring(
        &self,
        marks: &mut Marks,
        scores: &mut Scores,
    ) -> Result<Spot, Option<Message>> {
        let (spot, question) = (self.spot, self.spot.question);
        let Some(words) = spot.written(marks) else { return self.beside(marks, 1).ok_or(None) };
        let plain = |words: &str| {
            words.to_lowercase().split_whitespace().map(str::to_owned).collect::<Vec<_>>()
        };
        let given = scores
            .get(&marks.rows[spot.row], spot.id(marks))
            .filter(|own| own.points.is_some())
            .cloned();
        let is_same = |&row: &usize| {
            let is_bare = marks.rows[row].comments[question].is_empty();
            is_bare && Spot { row, question }.written(marks).map(plain) == Some(plain(words))
        };
        if let Some(given) = given {
            for row in marks.unscored(question).filter(is_same) {
                scores.set(&marks.rows[row], spot.id(marks), given.points, &given.comment);
            }
            marks.score(scores);
        }
        if !self.is_by_question {
            return self.beside(marks, 1).ok_or(None);
        }
        let later = marks.unscored(question).find(|&row| row > spot.row);
        let next = later.or(marks.unscored(question).next());
        next.map(|row| Spot { row, question })
            .ok_or(Some(msg!("marking-all-scored", number = question + 1)))
    }

    /// Returns something when the teacher is through, with anything to tell him.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        marks: &mut Marks,
        scores: &mut Scores,
        has_keys: bool,
        lang: Lang,
    ) -> Option<Option<Message>> {
        let pressed =
            |key| has_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let is_over = !egui::Popup::is_any_open(ui) && pressed(Key::Escape);
        let step = isize::from(pressed(Key::PageDown)) - isize::from(pressed(Key::PageUp));
        let mut next = self.beside(marks, step).filter(|_| step != 0);
        if room.width() >= LIST_FROM {
            next = self.list(ui, room.cut_left(LIST_WIDTH), marks).or(next);
        }
        next = self.heading(&mut row(ui, "whose", room.cut_top(CONTROL_HEIGHT)), marks).or(next);
        let foot = room.cut_bottom(CONTROL_HEIGHT);
        if self.scoring.show(&mut row(ui, "scoring", foot), self.spot, marks, scores, has_keys) {
            match self.after_scoring(marks, scores) {
                Ok(spot) => next = Some(spot),
                Err(notice) => return Some(notice),
            }
        }
        let is_chosen = match &mut self.view {
            Some(view) => {
                view.show(ui, room, has_keys, self.spot.written(marks).is_some());
                false
            }
            None => in_scroll(ui, "whole", card(ui, room), |ui| {
                whole_work(ui, self.spot, marks, scores, lang)
            }),
        };
        self.is_new = false;
        if let Some(spot) = next.or(is_chosen.then_some(self.spot)) {
            *self = Self::at(spot, self.is_by_question, marks, scores);
            ui.request_repaint();
        }
        is_over.then_some(None)
    }

    fn heading(&mut self, ui: &mut Ui, marks: &Marks) -> Option<Spot> {
        from_right(ui, |ui| {
            let steps = [(1, msg!("marking-next"), "PgDn"), (-1, msg!("marking-previous"), "PgUp")];
            let [next, previous] = steps.map(|(step, label, key)| {
                let spot = self.beside(marks, step);
                let button = ui.add_enabled(spot.is_some(), Button::new(ui.tr(label)));
                spot.filter(|_| button.on_hover_text(key).clicked())
            });
            let ways =
                [(false, msg!("marking-same-student")), (true, msg!("marking-same-question"))];
            self.is_new |= segmented(ui, &mut self.is_by_question, ways);
            let words = format!("{} · {}", self.student.0, ui.tr(self.spot.heading(marks)));
            let label = Label::new(RichText::new(words).font(bold(HEADING))).truncate();
            speak(&row(ui, "name", ui.available_rect_before_wrap()).add(label));
            next.or(previous)
        })
    }

    fn list(&self, ui: &mut Ui, rect: Rect, marks: &Marks) -> Option<Spot> {
        let (walk, mut chosen, room) =
            (self.walk(marks), None, card(ui, rect).expand2(vec2(6.0, 0.0)));
        ScrollArea::vertical().auto_shrink(false).show(&mut column(ui, "walk", room), |ui| {
            let (_, whole) = ui.allocate_space(vec2(ui.available_width(), ROW * walk.len() as f32));
            for (place, &spot) in walk.iter().enumerate() {
                let mut line = Rect::from_min_size(
                    whole.min + vec2(0.0, ROW * place as f32),
                    vec2(whole.width(), ROW),
                );
                if spot == self.spot {
                    ui.painter().rect_filled(line, 7, ui.palette().control);
                    if self.is_new {
                        ui.scroll_to_rect(line.expand2(vec2(0.0, 2.0 * ROW)), None);
                    }
                }
                if !ui.is_rect_visible(line) {
                    continue;
                }
                let width = if spot.question < marks.ids.len() { 48.0 } else { 76.0 };
                let is_clicked = chip(ui, line.cut_right(width).shrink(2.0), marks, spot);
                let words = if self.is_by_question {
                    marks.rows[spot.row].name.clone()
                } else {
                    ui.tr(spot.heading(marks))
                };
                let inside = &mut row(ui, &format!("entry {place}"), line);
                quieten(inside);
                (inside.spacing_mut().interact_size.y, inside.spacing_mut().button_padding.y) =
                    (0.0, 2.0);
                if inside.add(Button::new(words).truncate()).clicked() || is_clicked {
                    chosen = Some(spot);
                }
            }
        });
        chosen
    }
}

/// His files, and all that there is to know of them. Returns whether another is now to count.
fn whole_work(ui: &mut Ui, spot: Spot, marks: &mut Marks, scores: &mut Scores, lang: Lang) -> bool {
    let (own, mut chosen) = (&marks.rows[spot.row], None);
    if own.earned.is_some() {
        ui.weak(ui.tr(msg!("marking-will-read")));
        ui.label(marks.comment_on(own, lang));
        ui.add_space(GAP);
    }
    for (place, file) in own.hand_ins.iter().enumerate() {
        let counts = own.counting().is_some_and(|counting| std::ptr::eq(counting, file));
        let button = egui::RadioButton::new(counts, &file.file);
        if ui.add_enabled(file.marks.is_ok(), button).clicked() {
            chosen = Some(place);
        }
    }
    own.notes
        .iter()
        .for_each(|note| drop(ui.colored_label(ui.palette().thief.ink, ui.tr(note.clone()))));
    if let Some(file) = chosen {
        scores.choose(own, file);
        marks.score(scores);
    }
    chosen.is_some()
}
