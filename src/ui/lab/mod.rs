//! The constraint lab: a problem, and one or two searches of it.

mod domains;
mod poster;
mod side;
mod toolbar;

use std::rc::Rc;

use egui::{Label, Rect, RichText, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, When, WidgetFor};
use super::experiment::charts;
use super::export::Poster;
use super::job::Job;
use super::layout::{Carve, card, column, row};
use super::theme::{CONTROL_HEIGHT, GAP};
use super::widgets::{Marked, Transport, Trim, code_editor, complain};
use crate::csp::RecordedSolve;
use crate::csp::puzzle::{Picture, Puzzle};
use crate::experiment::{Experiment, Sample, Table};
use crate::explain::Grain;
use crate::notebook::cells::constraints::Constraints;
use crate::notebook::{Activity, Controls, Lab, Position};
use crate::text::{Message, msg};
use crate::trace::Steps;
use crate::ui::layout::bar;
use side::Side;
use toolbar::Shelf;

const LEAST_HEIGHT: f32 = 500.0;

/// The searches of one problem, in step.
struct Runs {
    puzzle: Puzzle,
    solves: Vec<RecordedSolve>,
    steps: Steps,
}

impl Runs {
    fn of(lab: &Lab) -> Result<Rc<Self>, Message> {
        let puzzle = lab.puzzle()?;
        let solves: Vec<_> = lab
            .searches()
            .into_iter()
            .map(|options| RecordedSolve::new(puzzle.problem.clone(), options))
            .collect();
        let steps = solves[0].steps.abreast(&solves[solves.len() - 1].steps);
        Ok(Rc::new(Self { puzzle, solves, steps }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Search,
    /// The problem's text, beside the first search.
    Editor,
    /// The work against N.
    Growth,
}

type Growth = (Table, Job<Result<Vec<Sample>, Message>>);

pub struct LabCell {
    lab: Lab,
    runs: Result<Rc<Runs>, Message>,
    transport: Transport,
    sides: [Side; 2],
    page: Page,
    growth: Option<Growth>,
    has_picker: bool,
    /// It holds while the problem is being typed, whatever the text has become.
    kind: Shelf,
}

impl LabCell {
    pub fn new(lab: Lab, activity: &Activity) -> Self {
        let (runs, mut transport) = (Runs::of(&lab), Transport::default());
        transport.line = runs.as_ref().map_or(0, |runs| runs.steps.last_line_of(activity.step));
        Self {
            kind: Shelf::of(&lab.problem),
            lab,
            runs,
            transport,
            sides: [(); 2].map(|()| Side::new(activity.pane)),
            page: Page::Search,
            growth: None,
            has_picker: activity.picker,
        }
    }

    fn take(&mut self, lab: Lab) {
        let runs = Runs::of(&lab);
        match (&self.runs, &runs) {
            (Ok(old), Ok(new)) if lab.problem == self.lab.problem || self.page == Page::Editor => {
                self.transport.carry_over(&old.steps, &new.steps)
            }
            _ => self.transport.jump_to(0, self.transport.grain),
        }
        self.sides.iter_mut().for_each(Side::forget);
        (self.lab, self.runs, self.growth) = (lab, runs, None);
    }

    /// Returns the choices, if the student has changed them.
    pub fn show_in(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        stage: &Stage,
        first: impl FnOnce(&mut Ui),
    ) -> Option<Lab> {
        let mut lab = self.lab.clone();
        let bar = &mut bar(ui, &mut rect);
        first(bar);
        self.toolbar(bar, &mut lab, stage.offer);
        self.transport.trim = Trim::of(stage.offer);
        rect.min.y += GAP / 2.0;
        if self.page == Page::Growth {
            self.growth(ui, card(ui, rect));
        } else {
            self.searches(ui, rect, stage.has_keys, &mut lab);
        }
        (lab != self.lab).then(|| {
            self.take(lab.clone());
            ui.request_repaint();
            lab
        })
    }

    fn searches(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool, lab: &mut Lab) {
        let foot = rect.cut_bottom(CONTROL_HEIGHT);
        rect.max.y -= GAP / 2.0;
        if self.page == Page::Editor {
            let room = card(ui, rect.cut_left((rect.width() * 0.44).round()));
            self.editor(ui, room, lab);
        }
        let runs = match &self.runs {
            Ok(runs) => runs.clone(),
            Err(cause) => {
                complain(&mut column(ui, "fault", card(ui, rect)), cause.clone());
                return;
            }
        };
        if has_keys {
            self.transport.keys(ui, &runs.steps);
        }
        self.transport.show(&mut row(ui, "transport", foot), &runs.steps);
        let rects = if runs.solves.len() == 2 && self.page == Page::Search {
            rect.halves(GAP).into()
        } else {
            vec![rect]
        };
        for (index, rect) in rects.into_iter().enumerate() {
            let (solve, ui) =
                (&runs.solves[index], &mut column(ui, &format!("side {index}"), rect));
            let at = solve.at(solve.steps.own_line(&runs.steps, self.transport.line));
            let room = card(ui, rect);
            let asked = self.sides[index].show(
                ui,
                room,
                (&runs.puzzle, at, self.transport.grain),
                Some((index, &mut lab.sides[index])),
            );
            if let Some(line) = asked {
                self.transport
                    .jump_to(runs.steps.last_line_of(solve.steps.step_of(line)), Grain::Step);
                ui.request_repaint();
            }
        }
    }

    fn editor(&self, ui: &mut Ui, mut room: Rect, lab: &mut Lab) {
        column(ui, "help", room.cut_bottom(88.0))
            .add(Label::new(RichText::new(ui.tr(msg!("lab-editor-help"))).small().weak()).wrap());
        let (mut text, faulty) = (
            lab.problem.to_string(),
            self.runs.as_ref().err().and_then(|cause| cause.count("line")),
        );
        if code_editor(
            &mut column(ui, "editor", room),
            &mut text,
            msg!("lab-editor"),
            Marked { faulty, current: None },
            None,
        )
        .changed()
        {
            lab.problem = text.into();
        }
    }

    fn growth(&mut self, ui: &mut Ui, mut room: Rect) {
        let (table, job) = self.growth.get_or_insert_with(|| {
            let Experiment { table, trials } = Experiment::queens(self.lab.searches());
            (table, Job::new(trials))
        });
        job.work(ui).into_iter().flatten().flatten().for_each(|sample| table.add(sample));
        column(ui, "method", room.cut_bottom(22.0))
            .label(RichText::new(ui.tr(growth_note())).weak());
        charts::show(&mut column(ui, "growth", room), table);
    }

    fn is_queens(&self) -> bool {
        self.runs.as_ref().is_ok_and(|runs| matches!(runs.puzzle.picture, Picture::Queens(_)))
    }
}

fn growth_note() -> Message {
    msg!("lab-growth-note", budget = crate::experiment::QUEENS_BUDGET)
}

impl WidgetFor<Constraints> for LabCell {
    fn open(_: &Constraints, makings: Makings) -> Option<Self> {
        let Controls::Lab(lab) = makings.controls? else { return None };
        Some(Self::new(lab.clone(), makings.activity))
    }

    fn figure(_: &Constraints, makings: Makings, when: When) -> Result<Poster, Message> {
        let Some(Controls::Lab(lab)) = makings.controls else { return Err(msg!("figure-nothing")) };
        let runs = Runs::of(lab)?;
        let moment = when.line(&runs.steps)?;
        Ok(poster::of(runs, moment))
    }
}

impl CellWidget for LabCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let Controls::Lab(lab) = stage.controls? else { return None };
        if *lab != self.lab {
            self.kind = Shelf::of(&lab.problem);
            self.take(lab.clone());
        }
        let rect = stage.claim(ui, 0.68, LEAST_HEIGHT);
        self.show_in(ui, rect, &stage, |_| {}).map(|lab| Change::Controls(Controls::Lab(lab), None))
    }

    fn poster(&self) -> Option<Poster> {
        if self.page == Page::Growth {
            let (table, _) = self.growth.as_ref().filter(|(_, job)| job.is_done())?;
            return Some(Poster::new(msg!("measure-queens"), growth_note(), table.clone()));
        }
        Some(poster::of(self.runs.clone().ok()?, (self.transport.line, self.transport.grain)))
    }

    fn position(&self) -> Position {
        Position {
            line: self.transport.line,
            by_line: self.transport.grain == Grain::Line,
            ..Position::default()
        }
    }

    fn arrive(&mut self, position: &Position) {
        let last = self.runs.as_ref().map_or(0, |runs| runs.steps.last_line());
        self.transport.jump_to(position.line.min(last), position.grain());
    }
}
