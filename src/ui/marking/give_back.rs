//! What leaves marking: the gradebook, each student's feedback, and the marks themselves.

use egui::{Rect, RichText, Ui};

use super::{MarkingPage, Wish};
use crate::files::{self, Desk};
use crate::homework::list::{Gradebook, Use};
use crate::text::{Lang, Message, list, msg};
use crate::ui::Look;
use crate::ui::dialog::SaveMade;
use crate::ui::layout::{card_frame, in_scroll};
use crate::ui::theme::{CONTROL_HEIGHT, GAP, HEADING, bold};
use crate::ui::widgets::{complain, main_button, menu, segmented};

const WIDTH: f32 = 900.0;

fn part<R>(ui: &mut Ui, heading: Message, about: Message, add: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = card_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(RichText::new(ui.tr(heading)).font(bold(HEADING)));
        ui.label(ui.tr(about));
        add(ui)
    });
    shown.inner
}

impl MarkingPage {
    pub(super) fn give_back(&mut self, ui: &mut Ui, room: Rect, desk: &mut Desk) -> Option<Wish> {
        let room = room.shrink2(egui::vec2(((room.width() - WIDTH) / 2.0).max(0.0).floor(), 0.0));
        let stem = desk.book().stem();
        let saving = in_scroll(ui, "give back", room, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            for lack in self.marks.lacks() {
                ui.colored_label(ui.palette().thief.ink, ui.tr(lack));
            }
            let is_moodles = self.list.roster().is_some_and(|own| own.is_moodles());
            let about = match self.list.roster() {
                Some(_) if is_moodles => msg!("gradebook-about-moodle"),
                Some(_) => msg!("gradebook-about"),
                None => msg!("gradebook-needs-list"),
            };
            let gradebook = part(ui, msg!("gradebook-title"), about, |ui| self.gradebook(ui, desk));
            let about =
                if is_moodles { msg!("feedback-about-moodle") } else { msg!("feedback-about") };
            let feedback = part(ui, msg!("feedback-title"), about, |ui| self.feedback(ui, &stem));
            let own = part(ui, msg!("marking-own-title"), msg!("marking-own-about"), |ui| {
                let buttons = [msg!("marking-save"), msg!("scores-save")];
                let [marks, scores] =
                    ui.horizontal(|ui| buttons.map(|own| ui.button(ui.tr(own)).clicked())).inner;
                let name = |name: Message, ending| files::name_from(&ui.tr(name), ending);
                let marks = marks.then(|| {
                    let name = name(msg!("marking-file", name = &*stem), "csv");
                    SaveMade::table(msg!("marking-own-title"), &name, self.marks.csv(ui.lang()))
                });
                marks.or(scores.then(|| {
                    let name = name(msg!("scores-file", name = &*stem), "json");
                    SaveMade::new(
                        msg!("marking-own-title"),
                        &name,
                        desk.class(self.class).scores().write(&self.homework),
                    )
                }))
            });
            gradebook.or(feedback).or(own)
        });
        saving.map(Box::new).map(Wish::Save)
    }

    fn gradebook(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<SaveMade> {
        let (roster, file) = (self.list.roster()?.clone(), self.list.file()?.clone());
        let (mut choices, width) = (file.choices.clone(), roster.table.width);
        let gradebook = Gradebook::of(&roster, &choices, &self.homework.title());
        let rows = [
            (Use::Mark, gradebook.mark, msg!("gradebook-marks-in"), msg!("gradebook-choose")),
            (
                Use::Comment,
                gradebook.comment,
                msg!("gradebook-comments-in"),
                msg!("roster-no-column"),
            ),
        ];
        ui.horizontal_wrapped(|ui| {
            for (purpose, now, name, none) in rows {
                let now = now.map(|own| own.min(width));
                let mut column = now;
                let label = |own: Option<usize>| match own {
                    None => none.clone(),
                    Some(own) if own == width => msg!("gradebook-new-column"),
                    Some(own) => msg!("verbatim", text = roster.column_name(own)),
                };
                ui.label(ui.tr(name.clone()));
                menu(ui, &mut column, (0..=width).map(Some).chain([None]), label, name);
                if column != now {
                    choices.columns.insert(purpose, Vec::from_iter(column));
                }
            }
        });
        ui.horizontal(|ui| {
            let (name, mut typed) = (ui.tr(msg!("gradebook-out-of")), list(choices.out_of));
            ui.label(&name);
            let field = egui::TextEdit::singleline(&mut typed)
                .char_limit(5)
                .align(egui::Align2::LEFT_CENTER);
            if ui.add_sized([64.0, CONTROL_HEIGHT], field).accessible_name(name).changed() {
                choices.out_of = typed.trim().parse().ok().filter(|&own| own > 0);
            }
        });
        if choices != file.choices {
            self.list.choose(choices);
            self.keep_list(desk.class_mut(self.class));
        }
        gradebook
            .covers(&self.marks)
            .into_iter()
            .for_each(|own| drop(ui.colored_label(ui.palette().thief.ink, ui.tr(own))));
        let account = gradebook.account();
        match account.clone() {
            Ok(account) => drop(ui.weak(ui.tr(account))),
            Err(question) => complain(ui, question),
        }
        ui.add_enabled(account.is_ok(), main_button(ui, msg!("gradebook-save")))
            .clicked()
            .then_some(())?;
        let ending = roster.table.ending();
        let bytes = gradebook.write(&self.marks, self.feedback_lang, ending);
        let bytes = bytes.map_err(|cause| desk.notices = vec![cause]).ok()?;
        let stem =
            file.name.rsplit_once('.').map_or(desk.book().stem(), |(stem, _)| stem.to_owned());
        let name = files::name_from(&ui.tr(msg!("gradebook-file", name = stem)), ending);
        Some(SaveMade::new(msg!("gradebook-title"), &name, bytes))
    }

    fn feedback(&mut self, ui: &mut Ui, stem: &str) -> Option<SaveMade> {
        let has_marks = self.marks.rows.iter().any(|row| row.final_mark().is_some());
        let bar = ui.horizontal(|ui| {
            let saves = ui.add_enabled(has_marks, main_button(ui, msg!("feedback-save"))).clicked();
            ui.label(ui.tr(msg!("feedback-written-in")));
            segmented(
                ui,
                &mut self.feedback_lang,
                [(Lang::En, msg!("bar-english")), (Lang::Es, msg!("bar-spanish"))],
            );
            saves
        });
        bar.inner.then_some(())?;
        let (homework, marks, lang) =
            (self.homework.clone(), self.marks.clone(), self.feedback_lang);
        let stem = msg!("feedback-file", name = stem).text(lang);
        let names = files::feedback_names(&marks, self.list.roster().map(|own| &**own), &stem);
        let page = move |(row, name): &(usize, String)| {
            Some((name.clone(), homework.feedback(&marks, &marks.rows[*row], lang)?))
        };
        let zip =
            |pages: Vec<Option<_>>| files::zipped(&Vec::from_iter(pages.into_iter().flatten()));
        let saving = SaveMade::new(msg!("feedback-title"), &files::name_from(&stem, "zip"), []);
        Some(saving.made_of(
            names.into_iter().enumerate().collect(),
            page,
            zip,
            msg!("feedback-making"),
        ))
    }
}
