//! Marking what a class has handed in, against the notebook on show.

use std::path::PathBuf;
use std::rc::Rc;

use egui::{Button, Grid, Label, RichText, ScrollArea, Ui};

use super::class_list::ClassList;
use super::form::{LONGEST_PATH, confirm, labelled, last_button, title};
use super::made::SaveMade;
use super::{Outcome, Step};
use crate::files::{self, Desk, HandIns, IN_BROWSER, Source};
use crate::homework::{Homework, Mark, Marked, Marks};
use crate::script;
use crate::text::{Message, excerpt, list, msg};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::layout::from_right;
use crate::ui::theme::{BODY, GAP, HEADING, bold};
use crate::ui::widgets::{announce, is_entered, main_button};

enum Stage {
    Choosing,
    Marking(Job<Marked>, Vec<Marked>),
    Done(Marks),
}

pub struct Marking {
    homework: Rc<Homework>,
    class: ClassList,
    /// The teacher's own file, which may lie among the hand-ins.
    own: Option<PathBuf>,
    /// Each is read as it comes, since the next may take its name.
    chosen: HandIns,
    typed: String,
    stage: Stage,
    saving: Option<SaveMade>,
}

impl Marking {
    pub fn new(desk: &Desk) -> Result<Self, Message> {
        let (homework, (class, chosen, typed)) =
            (Homework::new(desk.book().notebook())?.into(), Default::default());
        let own =
            if let Source::File(path) = &desk.book().source { Some(path.clone()) } else { None };
        Ok(Self { homework, class, own, chosen, typed, stage: Stage::Choosing, saving: None })
    }

    pub fn take_files(&mut self, paths: &[PathBuf]) -> Result<(), Message> {
        (self.stage, self.saving) = (Stage::Choosing, None);
        let is_list = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"))
        };
        let (lists, hand_ins): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(is_list);
        let opened = lists.iter().try_for_each(|path| self.class.open(path));
        if !hand_ins.is_empty() {
            self.chosen = self.with(&hand_ins)?;
        }
        opened
    }

    fn with(&self, paths: &[PathBuf]) -> Result<HandIns, Message> {
        let passed_over =
            Vec::from_iter(self.own.iter().chain(&self.class.path).map(|path| &**path));
        self.chosen.joined(HandIns::gather(paths, &passed_over)?)
    }

    /// Returns whether the dialog stays. Only its Close button throws marks away.
    pub fn step_back(&mut self) -> bool {
        if matches!(self.stage, Stage::Marking(..)) {
            self.stage = Stage::Choosing;
        }
        self.saving.take().is_some()
            || matches!(self.stage, Stage::Done(_))
            || !self.chosen.files.is_empty()
    }

    fn choose(&mut self, ui: &mut Ui, desk: &Desk) -> Step {
        ui.label(ui.tr(msg!("marking-about", title = desk.book().title())));
        let row = ui.horizontal(|ui| {
            let picks = ui.button(ui.tr(msg!("marking-files"))).clicked();
            if let Some(first) = self.chosen.files.first() {
                let first = excerpt(&first.file);
                ui.colored_label(
                    ui.palette().path.ink,
                    ui.tr(msg!("marking-chosen", count = self.chosen.files.len(), first = first)),
                );
                if ui.button(ui.tr(msg!("marking-clear"))).clicked() {
                    self.chosen = HandIns::default();
                }
            }
            picks
        });
        let mut is_sent = false;
        if !IN_BROWSER {
            let browse = Some(Button::new(ui.tr(msg!("dialog-browse"))));
            let (field, browses) =
                labelled(ui, msg!("marking-path"), &mut self.typed, LONGEST_PATH, browse);
            browses
                .then(|| files::pick_folder(&self.typed))
                .flatten()
                .inspect(|folder| self.typed = folder.display().to_string());
            is_sent = is_entered(&field);
        }
        let opened = self.class.show(ui, msg!("roster-optional"));
        let (marks, cancels) = confirm(ui, msg!("marking-go"));
        opened?;
        if row.inner {
            self.take_files(&files::pick_files())?;
        }
        if marks || is_sent {
            self.class.roster()?;
            let hand_ins = match self.typed.trim() {
                "" if self.chosen.files.is_empty() => return Err(msg!("mark-nothing")),
                "" => self.chosen.files.clone(),
                typed => self.with(&[files::typed_path(typed)])?.files,
            };
            let homework = self.homework.clone();
            script::resume();
            self.stage = Stage::Marking(
                Job::new(script::patiently(hand_ins, move |file| homework.mark(file.clone()))),
                Vec::new(),
            );
            ui.request_repaint();
        }
        Ok(cancels.then_some(Outcome::Closed))
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        if SaveMade::show_within(&mut self.saving, ui, desk)? {
            return Ok(None);
        }
        title(ui, msg!("marking-title"));
        match &mut self.stage {
            Stage::Choosing => return self.choose(ui, desk),
            Stage::Marking(job, marked) => {
                ui.label(ui.tr(msg!("marking-busy")));
                job.bar(ui, ui.available_width());
                marked.extend(job.work(ui));
                if last_button(ui, msg!("dialog-cancel")) {
                    self.stage = Stage::Choosing;
                } else if job.is_done() {
                    self.stage = Stage::Done(
                        self.homework.gather(std::mem::take(marked), self.class.roster()?.as_ref()),
                    );
                }
            }
            Stage::Done(marks) => {
                results(ui, marks);
                ui.add_space(GAP);
                let buttons = |ui: &mut Ui| {
                    [
                        ui.add(main_button(ui, msg!("marking-save"))),
                        ui.button(ui.tr(msg!("dialog-close"))),
                        ui.button(ui.tr(msg!("marking-back"))),
                    ]
                };
                let [saves, closes, returns] = ui
                    .horizontal(|ui| from_right(ui, buttons))
                    .inner
                    .map(|button| button.clicked());
                let name = files::name_from(
                    &ui.tr(msg!("marking-file", name = desk.book().stem())),
                    "csv",
                );
                self.saving = saves
                    .then(|| SaveMade::new(msg!("marking-title"), &name, marks.csv(ui.lang())));
                if returns {
                    self.stage = Stage::Choosing;
                }
                return Ok(closes.then_some(Outcome::Closed));
            }
        }
        Ok(None)
    }
}

fn results(ui: &mut Ui, marks: &Marks) {
    let (palette, headline) = (ui.palette(), ui.tr(marks.headline()));
    announce(ui, &headline, HEADING);
    let heading = |ui: &mut Ui, words| {
        ui.add_space(GAP);
        ui.label(RichText::new(ui.tr(words)).font(bold(BODY)));
    };
    let height = (ui.content_rect().height() - 240.0).max(120.0);
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (words, lines) in marks.summary() {
                heading(ui, words);
                lines.into_iter().for_each(|line| drop(ui.label(ui.tr(line))));
            }
            heading(ui, msg!("marking-students"));
            Grid::new("marks").min_row_height(22.0).min_col_width(12.0).spacing([14.0, 0.0]).show(
                ui,
                |ui| {
                    for row in &marks.rows {
                        ui.add(Label::new(excerpt(&row.name)).extend());
                        ui.label(
                            RichText::new(row.earned.map_or("–".to_owned(), |total| {
                                format!("{total}/{}", marks.out_of)
                            }))
                            .font(bold(BODY)),
                        );
                        ui.horizontal(|ui| {
                            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.y) =
                                (3.0, 0.0);
                            for mark in row.marks.iter().flatten().take(20) {
                                let (sign, ink) = match mark {
                                    Mark::Right => ("✓", palette.path.ink),
                                    Mark::Wrong(_) => ("✗", palette.blocked.ink),
                                    Mark::Partly(..) => ("½", palette.current.ink),
                                    Mark::Blank => ("–", palette.muted),
                                    Mark::ToRead(_) => ("?", palette.muted),
                                };
                                ui.colored_label(ink, sign);
                            }
                        });
                        ui.add(Label::new(RichText::new(list(row.mistakes())).weak()).extend());
                        ui.end_row();
                    }
                },
            );
        });
}
