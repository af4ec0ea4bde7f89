//! Marking a class: a page that takes the notebook's place, and saves itself as it is used.

mod answer;
mod answers;
mod give_back;
mod hand_ins;
mod overview;
mod scoring;

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Label, Popup, RichText, Ui};

use super::Look;
use super::class_list::ClassList;
use super::dialog::SaveMade;
use super::job::Job;
use super::layout::{Carve, column, from_right, row};
use super::theme::{BODY, CONTROL_HEIGHT, GAP, bold};
use super::widgets::{speak, tabs};
use crate::files::{self, Desk, HandIns, Marking, Source, in_file};
use crate::homework::{Homework, Marked, Marks, Scores};
use crate::notebook::Document;
use crate::script;
use crate::text::{Lang, Message, msg};
use answers::{Answers, Spot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Files,
    Students,
    Questions,
    GiveBack,
}

/// What the window must do for the page.
pub enum Wish {
    Leave,
    /// Another class, or a new one.
    Class(Option<usize>),
    Save(Box<SaveMade>),
}

pub struct MarkingPage {
    /// Its class's place on the desk.
    pub class: usize,
    source: Source,
    document: Arc<Document>,
    homework: Rc<Homework>,
    prompts: Vec<Message>,
    list: ClassList,
    news: u32,
    /// By their keys in the class.
    marked: HashMap<String, Marked>,
    job: Option<Job<(String, Marked)>>,
    marks: Marks,
    tab: Tab,
    answers: Option<Answers>,
    typed_path: String,
    is_forgetting: bool,
    feedback_lang: Lang,
}

impl MarkingPage {
    /// For that class, or a new one. The error says why the notebook on show cannot be homework.
    pub fn new(desk: &mut Desk, class: Option<usize>) -> Result<Self, Message> {
        let homework = Rc::new(Homework::new(desk.book().notebook())?);
        let class = desk.take_class(class);
        let marking = desk.class(class);
        let mut page = Self {
            class,
            source: desk.book().source.clone(),
            document: desk.book().notebook().document.clone(),
            prompts: desk.book().notebook().document.questions().map(overview::prompt_of).collect(),
            list: ClassList::of(marking.list()),
            news: marking.news,
            marked: HashMap::new(),
            job: None,
            marks: homework.gather(Vec::new(), None),
            tab: if marking.files().len() == 0 { Tab::Files } else { Tab::Students },
            answers: None,
            typed_path: String::new(),
            is_forgetting: false,
            feedback_lang: homework.lang(desk.lang()),
            homework,
        };
        page.catch_up(marking);
        Ok(page)
    }

    pub fn is_on(&self, desk: &Desk) -> bool {
        self.source == desk.book().source
    }

    /// Whether the original has been corrected since, so that all must be marked again.
    pub fn is_outdated(&self, desk: &Desk) -> bool {
        self.document != desk.book().notebook().document
    }

    /// Begins to mark the files that are new, and puts the others with their students.
    fn catch_up(&mut self, marking: &Marking) {
        let keys = || marking.files().map(|(key, _)| key);
        self.marked = keys().filter_map(|key| self.marked.remove_entry(key)).collect();
        let new = keys().filter(|&key| !self.marked.contains_key(key));
        let new = Vec::from_iter(new.filter_map(|key| Some((key.clone(), marking.hand_in(key)?))));
        let homework = self.homework.clone();
        self.job = (!new.is_empty()).then(|| {
            script::resume();
            Job::new(script::patiently(new, move |(key, file)| {
                (key.clone(), homework.mark(file.clone()))
            }))
            .hurried()
        });
        let files = keys().filter_map(|key| self.marked.get(key).cloned()).collect();
        self.marks = self.homework.gather(files, self.list.roster().map(|own| &**own));
        self.marks.score(marking.scores());
        self.answers = self.answers.take().and_then(|own| own.again(&self.marks, marking.scores()));
    }

    fn keep_list(&mut self, marking: &mut Marking) {
        marking.set_list(self.list.file().cloned());
        self.catch_up(marking);
    }

    /// Hand-ins, a class list, or the teacher's own scores, told apart by their names.
    pub fn take_files(&mut self, desk: &mut Desk, paths: &[PathBuf]) {
        let (mut notices, mut hand_ins) = (Vec::new(), Vec::new());
        let marking = desk.class_mut(self.class);
        for path in paths {
            if files::is_list(path) {
                notices.extend(self.list.open(path).err());
                (self.tab, self.answers) = (Tab::Files, None);
            } else if files::has_ending(path, &["json"]) {
                let read = files::read_text(path).and_then(|text| {
                    Scores::read(&text, &self.homework).map_err(|cause| in_file(path, cause))
                });
                let taken = read.map(|scores| {
                    msg!("scores-taken", count = marking.scores_mut().take_in(scores))
                });
                notices.push(taken.unwrap_or_else(|cause| cause));
            } else {
                hand_ins.push(path.clone());
            }
        }
        if !hand_ins.is_empty() {
            let own = if let Source::File(path) = &self.source { Some(&**path) } else { None };
            let had_some = marking.files().len() > 0;
            match HandIns::gather(&hand_ins, own.as_slice()).and_then(|new| marking.add(new)) {
                Ok(count) => {
                    notices.extend(had_some.then(|| msg!("marking-joined", count = count)))
                }
                Err(cause) => notices.push(cause),
            }
        }
        self.keep_list(marking);
        desk.notices = notices;
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, has_keys: bool) -> Option<Wish> {
        let marking = desk.class(self.class);
        if std::mem::replace(&mut self.news, marking.news) != marking.news {
            self.list = ClassList::of(marking.list());
            self.catch_up(marking);
        }
        if let Some(job) = &mut self.job {
            self.marked.extend(job.work(ui));
            if job.is_done() {
                self.catch_up(marking);
            }
        }
        let mut room = ui.max_rect().shrink2(egui::vec2(12.0, 4.0));
        let asked = self.bar(&mut row(ui, "marking bar", room.cut_top(CONTROL_HEIGHT + 4.0)), desk);
        room.min.y += GAP / 2.0;
        let (mut spot, mut wish) = (None, None);
        match (self.tab, &self.job, &mut self.answers) {
            (Tab::Files, ..) => wish = self.files(ui, room, desk),
            (_, Some(job), _) => {
                let ui = &mut column(ui, "busy", room.shrink2(room.size() / 3.0));
                ui.label(ui.tr(msg!("marking-busy")));
                job.bar(ui, ui.available_width());
            }
            (.., Some(answers)) => {
                let scores = desk.class_mut(self.class).scores_mut();
                let over =
                    answers.show(ui, room, &mut self.marks, scores, has_keys, self.feedback_lang);
                self.answers.take_if(|_| over.is_some());
                desk.notices.extend(over.flatten());
            }
            (Tab::Students, ..) => spot = overview::by_student(ui, room, &self.marks),
            (Tab::Questions, ..) => {
                spot = overview::by_question(ui, room, &self.marks, &self.prompts)
            }
            (Tab::GiveBack, ..) => wish = self.give_back(ui, room, desk),
        }
        if let Some(spot) = spot {
            self.open(spot, desk.class(self.class).scores());
            ui.request_repaint();
        }
        asked.or(wish)
    }

    fn open(&mut self, spot: Spot, scores: &Scores) {
        let is_by_question = self.tab == Tab::Questions || spot.written(&self.marks).is_some();
        self.answers = Some(Answers::at(spot, is_by_question, &self.marks, scores));
    }

    fn bar(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Wish> {
        let mut wish = ui.button(ui.tr(msg!("marking-leave"))).clicked().then_some(Wish::Leave);
        let all = [
            (Tab::Files, msg!("marking-tab-files")),
            (Tab::Students, msg!("marking-tab-students")),
            (Tab::Questions, msg!("mark-by-question")),
            (Tab::GiveBack, msg!("marking-tab-back")),
        ];
        // While an answer is on show, its own tab leads back to the whole class.
        let mut tab = Some(self.tab).filter(|_| self.answers.is_none());
        tabs(ui, &mut tab, all.map(|(own, name)| (Some(own), name)), BODY);
        if let Some(tab) = tab {
            (self.tab, self.answers) = (tab, None);
        }
        from_right(ui, |ui| {
            Popup::menu(&ui.button(ui.tr(msg!("marking-classes")))).show(|ui| {
                for place in desk.classes_by_title() {
                    if ui
                        .add(
                            egui::Button::new(ui.tr(desk.class(place).label()))
                                .selected(place == self.class),
                        )
                        .clicked()
                    {
                        wish = Some(Wish::Class(Some(place)));
                    }
                }
                if ui.button(ui.tr(msg!("marking-another"))).clicked() {
                    wish = Some(Wish::Class(None));
                }
            });
            let words = match &self.job {
                Some(_) => ui.tr(msg!("marking-busy")),
                None if self.marked.is_empty() => desk.book().title(),
                None => ui.tr(self.marks.headline()),
            };
            let label = ui.add(Label::new(RichText::new(words).font(bold(BODY))).truncate());
            if self.answers.is_none() {
                speak(&label);
            }
        });
        wish
    }
}
