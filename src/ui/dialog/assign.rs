//! Setting the notebook on show as homework.

use std::rc::Rc;

use egui::{Button, Ui, vec2};

use super::class_list::ClassList;
use super::form::{last_button, title};
use super::made::{FileJob, SaveMade};
use super::{Outcome, Step};
use crate::files::{self, Desk};
use crate::homework::{Homework, Paper, Roster, Side};
use crate::notebook::Ticket;
use crate::text::{Lang, Message, msg};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::theme::GAP;
use crate::ui::widgets::main_button;

pub struct Assign {
    homework: Rc<Homework>,
    remarks: Vec<Message>,
    stem: String,
    pub class: ClassList,
    pub saving: Option<SaveMade>,
}

/// A student's part at a time, and at last the file.
fn making(
    roster: Roster,
    part: impl Fn(&Ticket) -> String + 'static,
    whole: impl Fn(Vec<String>) -> Vec<u8> + 'static,
) -> FileJob {
    let (count, mut parts) = (roster.students.len(), Vec::new());
    Job::new(roster.students.into_iter().map(move |ticket| {
        parts.push(part(&ticket));
        (parts.len() == count).then(|| whole(std::mem::take(&mut parts)))
    }))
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
            class: ClassList::default(),
            saving: None,
        })
    }

    fn zip(&self, roster: Roster) -> SaveMade {
        let (homework, names) = (self.homework.clone(), files::hand_out_names(&roster, &self.stem));
        let zip = move |copies: Vec<String>| {
            files::zipped(&names.iter().cloned().zip(copies).collect::<Vec<_>>())
        };
        let job = making(roster, move |ticket| homework.copy_for(ticket).unwrap_or_default(), zip);
        SaveMade::new(msg!("assign-title"), &files::name_from(&self.stem, "zip"), [])
            .made_by(job, msg!("assign-making"))
    }

    fn paper(&self, roster: Roster, side: Side, lang: Lang) -> SaveMade {
        let (paper, [one, other]) = (Paper { side, lang }, [(); 2].map(|()| self.homework.clone()));
        let job = making(
            roster,
            move |ticket| paper.sheet(&one, ticket),
            move |sheets| paper.page(&other, &sheets).into_bytes(),
        );
        let name = match side {
            Side::Questions => msg!("assign-file-worksheets", name = self.stem.as_str()),
            Side::Answers => msg!("assign-file-key", name = self.stem.as_str()),
        };
        SaveMade::new(msg!("assign-title"), &files::name_from(&name.text(lang), "html"), [])
            .made_by(job, msg!("assign-making"))
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        // Each file leads back here, since a teacher often wants more than one.
        if SaveMade::show_within(&mut self.saving, ui, desk)? {
            return Ok(None);
        }
        title(ui, msg!("assign-title"));
        ui.label(ui.tr(msg!("assign-about")));
        self.remarks.iter().take(4).for_each(|remark| {
            drop(ui.colored_label(ui.palette().thief.ink, ui.tr(remark.clone())))
        });
        let opened = self.class.show(ui, msg!("roster-field"));
        let roster = self.class.roster().ok().flatten();
        ui.add_space(GAP);
        let size = vec2((ui.available_width() - GAP) / 2.0, 34.0);
        let pair = |ui: &mut Ui, buttons: [(Button, bool); 2]| {
            ui.horizontal(|ui| {
                buttons.map(|(button, is_ready)| ui.add_enabled(is_ready, button.min_size(size)))
            })
            .inner
        };
        let (plain, has_list) = (|ui: &Ui, label| Button::new(ui.tr(label)), roster.is_some());
        let [zip, one] = pair(
            ui,
            [
                (main_button(ui, msg!("assign-zip")), has_list),
                (plain(ui, msg!("assign-one")), true),
            ],
        );
        let [sheets, key] = pair(
            ui,
            [
                (plain(ui, msg!("assign-worksheets")), has_list),
                (plain(ui, msg!("assign-key")), has_list),
            ],
        );
        self.saving = match roster {
            Some(roster) if zip.clicked() => Some(self.zip(roster)),
            Some(roster) if sheets.clicked() => {
                Some(self.paper(roster, Side::Questions, ui.lang()))
            }
            Some(roster) if key.clicked() => Some(self.paper(roster, Side::Answers, ui.lang())),
            _ if one.on_hover_text(ui.tr(msg!("assign-one-means"))).clicked() => {
                let name = files::name_from(
                    &ui.tr(msg!("homework-file-for-all", name = self.stem.as_str())),
                    "md",
                );
                Some(SaveMade::new(
                    msg!("assign-title"),
                    &name,
                    self.homework.copy_for(&Ticket::default())?,
                ))
            }
            _ => None,
        };
        ui.add_space(GAP);
        let closes = last_button(ui, msg!("dialog-close"));
        opened.map(|()| closes.then_some(Outcome::Closed))
    }
}
