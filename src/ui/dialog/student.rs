//! Who is at this computer.

use egui::{Button, Label, ScrollArea, Ui, vec2};

use super::form::{labelled, title};
use super::{Outcome, Step};
use crate::files::{Desk, Student};
use crate::notebook::LONGEST_NAME;
use crate::text::{Lang, is_same_name, msg};
use crate::ui::Look;
use crate::ui::layout::{from_right, row};
use crate::ui::theme::GAP;
use crate::ui::widgets::{focus_when_new, is_entered, main_button, segmented};

pub struct Who {
    /// Whether nobody is at the desk yet.
    pub is_welcome: bool,
    others: Vec<Student>,
    own_name: String,
    new_name: String,
    /// A name is changed only on purpose: the next student would type his own over it.
    is_naming: bool,
}

impl Who {
    pub fn new(desk: &Desk) -> Self {
        let mut others = desk.students();
        others.retain(|other| !other.is(desk.student()));
        let own_name = desk.student().name().to_owned();
        Self {
            is_welcome: false,
            others,
            is_naming: own_name.is_empty(),
            own_name,
            new_name: String::new(),
        }
    }

    pub fn welcome(desk: &Desk) -> Option<Self> {
        Some(Self { is_welcome: true, ..Self::new(desk) }).filter(|who| !who.others.is_empty())
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        ui.horizontal(|ui| {
            title(ui, msg!("student-title"));
            // The bar is behind the dialog, and the last student's language may not be this one's.
            from_right(ui, |ui| {
                let mut lang = ui.lang();
                if self.is_welcome
                    && segmented(
                        ui,
                        &mut lang,
                        [(Lang::En, msg!("bar-english")), (Lang::Es, msg!("bar-spanish"))],
                    )
                {
                    ui.set_lang(lang);
                }
            });
        });
        ui.add_space(GAP / 2.0);
        if !self.is_welcome {
            if self.own(ui) {
                // With nothing of his own here yet, he has only come back.
                let is_new = !desk.student().has_folder() && !desk.has_unsaved_work();
                if let Some(student) = self.named(&self.own_name).filter(|_| is_new) {
                    return desk.hand_over(student.clone()).map(|()| Some(Outcome::HandedOver));
                }
                desk.rename(&self.own_name);
                return Ok(Some(Outcome::Closed));
            }
            ui.add_space(GAP);
            ui.separator();
        }
        let mut chosen = self.earlier_students(ui);
        ui.add_space(GAP);
        let is_known = self.named(&self.new_name).is_some()
            || is_same_name(&self.new_name, desk.student().name());
        let new =
            Button::new(ui.tr(if is_known { msg!("student-go-on") } else { msg!("student-new") }));
        let (field, is_pressed) =
            labelled(ui, msg!("student-new-name"), &mut self.new_name, LONGEST_NAME, Some(new));
        ui.weak(ui.tr(if is_known {
            msg!("student-is-known")
        } else {
            msg!("student-nothing-lost")
        }));
        if field.changed() {
            ui.request_repaint();
        }
        if is_pressed || is_entered(&field) {
            if is_same_name(&self.new_name, desk.student().name()) {
                return Ok(Some(Outcome::Closed));
            }
            chosen = self.named(&self.new_name).cloned().or(Some(Student::new(&self.new_name)));
        }
        chosen.map(|student| desk.hand_over(student).map(|()| Outcome::HandedOver)).transpose()
    }

    fn named(&self, typed: &str) -> Option<&Student> {
        self.others.iter().find(|other| is_same_name(other.name(), typed))
    }

    /// Returns whether he has given his name.
    fn own(&mut self, ui: &mut Ui) -> bool {
        if !self.is_naming {
            ui.horizontal(|ui| {
                from_right(ui, |ui| {
                    self.is_naming = ui.button(ui.tr(msg!("student-rename"))).clicked();
                    let words = ui.tr(msg!("student-working-as", name = self.own_name.as_str()));
                    row(ui, "own", ui.available_rect_before_wrap())
                        .add(Label::new(words).truncate());
                });
            });
            return false;
        }
        let done = Some(main_button(ui, msg!("edit-done")));
        let (field, is_done) =
            labelled(ui, msg!("student-own-name"), &mut self.own_name, LONGEST_NAME, done);
        focus_when_new(&field);
        is_done || is_entered(&field)
    }

    fn earlier_students(&self, ui: &mut Ui) -> Option<Student> {
        let mut chosen = None;
        let area =
            ScrollArea::vertical().max_height((ui.content_rect().height() - 380.0).max(80.0));
        area.show(ui, |ui| {
            for (place, student) in self.others.iter().enumerate() {
                let mut name = ui.tr(student.label());
                let namesakes =
                    self.others.iter().filter(|other| other.name() == student.name()).count();
                if let Some(number) =
                    student.number().filter(|_| namesakes > 1 && !student.name().is_empty())
                {
                    name = format!("{name} ({number})");
                }
                let label = msg!("student-continue", name = name);
                let button = if place == 0 && self.is_welcome {
                    main_button(ui, label)
                } else {
                    Button::new(ui.tr(label))
                };
                if ui.add_sized(vec2(ui.available_width(), 36.0), button.truncate()).clicked() {
                    chosen = Some(student.clone());
                }
            }
        });
        chosen
    }
}
