//! Setting the notebook on show as homework.

use std::path::Path;
use std::rc::Rc;

use egui::{Button, Ui, vec2};

use super::form::title;
use super::made::SaveMade;
use super::{Outcome, Step};
use crate::files::{self, Desk};
use crate::homework::{Homework, Paper, Roster, Side};
use crate::notebook::Ticket;
use crate::text::{Lang, Message, msg};
use crate::ui::Look;
use crate::ui::class_list::ClassList;
use crate::ui::layout::from_right;
use crate::ui::theme::GAP;
use crate::ui::widgets::main_button;

pub const WIDTH: f32 = 900.0;

pub struct Assign {
    homework: Rc<Homework>,
    remarks: Vec<Message>,
    stem: String,
    class: ClassList,
    pub saving: Option<SaveMade>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Zip,
    MoodleZip,
    Paper(Side),
    OneFile,
    OnePage,
}

impl Assign {
    pub fn new(desk: &Desk) -> Result<Self, Message> {
        let homework = Homework::new(desk.book().notebook())?;
        // If that one can be written, so can each student's.
        homework.copy_for(&Ticket::default())?;
        Ok(Self {
            remarks: homework.remarks(),
            homework: homework.into(),
            stem: desk.book().stem(),
            class: ClassList::of(desk.classes().last().and_then(|&own| desk.class(own).list())),
            saving: None,
        })
    }

    pub fn take_file(&mut self, path: &Path) -> Result<(), Message> {
        match &mut self.saving {
            Some(saving) => saving.take_page(path),
            None => self.class.open(path),
        }
    }

    fn zip(&self, roster: &Roster, for_moodle: bool) -> SaveMade {
        let (homework, names) =
            (self.homework.clone(), files::hand_out_names(roster, &self.stem, for_moodle));
        let copy = move |ticket: &Ticket| homework.copy_for(ticket).unwrap_or_default();
        let zip = move |copies: Vec<String>| {
            files::zipped(&Vec::from_iter(names.iter().cloned().zip(copies)))
        };
        SaveMade::new(msg!("assign-title"), &files::name_from(&self.stem, "zip"), []).made_of(
            roster.students.clone(),
            copy,
            zip,
            msg!("assign-making"),
        )
    }

    fn paper(&self, roster: &Roster, side: Side, lang: Lang) -> SaveMade {
        let (paper, [one, other]) = (Paper { side, lang }, [(); 2].map(|()| self.homework.clone()));
        let name = match side {
            Side::Questions => msg!("assign-file-worksheets", name = self.stem.as_str()),
            Side::Answers => msg!("assign-file-key", name = self.stem.as_str()),
        };
        SaveMade::new(msg!("assign-title"), &files::name_from(&name.text(lang), "html"), [])
            .made_of(
                roster.students.clone(),
                move |ticket| paper.sheet(&one, ticket),
                move |sheets| paper.page(&other, &sheets).into_bytes(),
                msg!("assign-making"),
            )
    }

    fn make(&self, form: Form, lang: Lang) -> Result<SaveMade, Message> {
        let name = msg!("homework-file-for-all", name = self.stem.as_str()).text(lang);
        let for_all = || self.homework.copy_for(&Ticket::default());
        Ok(match (form, self.class.roster()) {
            (Form::Zip | Form::MoodleZip, Some(roster)) => {
                self.zip(roster, form == Form::MoodleZip)
            }
            (Form::Paper(side), Some(roster)) => self.paper(roster, side, lang),
            (Form::OnePage, _) => SaveMade::page(&name, for_all()?),
            _ => SaveMade::new(msg!("assign-title"), &files::name_from(&name, "md"), for_all()?),
        })
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Form> {
        let has_list = self.class.roster().is_some();
        let is_moodles = self.class.roster().is_some_and(|own| own.is_moodles());
        let (main, mut chosen) = (if is_moodles { Form::MoodleZip } else { Form::Zip }, None);
        let all = [
            (Form::Zip, msg!("assign-zip"), has_list, msg!("assign-needs-list")),
            (Form::OneFile, msg!("assign-one"), true, msg!("assign-one-means")),
            (
                Form::Paper(Side::Questions),
                msg!("assign-worksheets"),
                has_list,
                msg!("assign-needs-list"),
            ),
            (Form::MoodleZip, msg!("assign-moodle"), is_moodles, msg!("assign-moodle-means")),
            (Form::OnePage, msg!("assign-page"), true, msg!("assign-page-means")),
            (Form::Paper(Side::Answers), msg!("assign-key"), has_list, msg!("assign-needs-list")),
        ];
        let size = vec2((ui.available_width() - 2.0 * GAP) / 3.0, 34.0);
        for row in all.chunks(3) {
            ui.horizontal(|ui| {
                for (form, label, is_ready, about) in row.iter().cloned() {
                    let button = if form == main {
                        main_button(ui, label)
                    } else {
                        Button::new(ui.tr(label))
                    };
                    let mut button = ui.add_enabled(is_ready, button.min_size(size));
                    if !matches!(form, Form::Zip | Form::Paper(_)) {
                        button = button.on_hover_text(ui.tr(about.clone()));
                    }
                    chosen = button
                        .on_disabled_hover_text(ui.tr(about))
                        .clicked()
                        .then_some(form)
                        .or(chosen);
                }
            });
        }
        chosen
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        // Each file leads back here, since a teacher often wants more than one.
        if SaveMade::show_within(&mut self.saving, ui, desk)? {
            return Ok(None);
        }
        let top = ui.cursor().top();
        let closes = ui.horizontal(|ui| {
            title(ui, msg!("assign-title"));
            from_right(ui, |ui| ui.button(ui.tr(msg!("dialog-close"))).clicked())
        });
        ui.label(ui.tr(msg!("assign-about")));
        for remark in self.remarks.iter().take(4) {
            ui.colored_label(ui.palette().thief.ink, ui.tr(remark.clone()));
        }
        let room = ui.content_rect().height() - (ui.cursor().top() - top) - 190.0;
        let opened = self.class.show(ui, room.min(420.0));
        ui.add_space(GAP / 2.0);
        if let Some(form) = self.buttons(ui) {
            self.saving = Some(self.make(form, ui.lang())?);
            self.class.file().cloned().into_iter().for_each(|list| desk.note_assigned(list));
        }
        opened.map(|()| closes.inner.then_some(Outcome::Closed))
    }
}
