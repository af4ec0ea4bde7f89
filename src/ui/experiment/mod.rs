//! An experiment's cell: run it, watch its charts fill, and take its table away.

pub mod charts;

use std::sync::Arc;

use egui::{Button, Grid, Label, RichText, ScrollArea, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, When, WidgetFor};
use super::export::{Medium, Poster};
use super::job::Job;
use super::layout::{Carve, bar_end, card, column, row};
use super::theme::{BODY, GAP, HEADING, SMALL, bold};
use super::widgets::{Picker, checkbox, fold, main_button, segmented};
use crate::experiment::{Contender, Experiment, Measure, Sample, Table};
use crate::files::clock;
use crate::maze::{Maze, builtin};
use crate::notebook::cells::experiment::Plan;
use crate::text::{Message, msg};
use crate::ui::layout::bar;

pub struct ExperimentCell {
    /// The author's, but for the searches that have been chosen since.
    plan: Plan,
    /// The maze that the table is of. Results never outlast it.
    maze: Option<Arc<Maze>>,
    table: Result<Table, Message>,
    job: Option<Job<Result<Vec<Sample>, Message>>>,
    is_whole: bool,
    shows_table: bool,
    picker: Option<Picker>,
}

impl ExperimentCell {
    fn restart(&mut self, runs: bool) {
        let experiment = self.plan.experiment(self.maze.clone(), clock);
        (self.table, self.job) = match experiment {
            Ok(Experiment { table, trials }) => (Ok(table), runs.then(|| Job::new(trials))),
            Err(cause) => (Err(cause), None),
        };
        self.is_whole = false;
    }

    fn work(&mut self, ui: &Ui) {
        let (Some(job), Ok(table)) = (&mut self.job, &mut self.table) else { return };
        match job.work(ui).into_iter().collect::<Result<Vec<_>, _>>() {
            Ok(trials) => trials.into_iter().flatten().for_each(|sample| table.add(sample)),
            Err(cause) => (self.table, self.job) = (Err(cause), None),
        }
        self.is_whole = self.job.take_if(|job| job.is_done()).is_some();
    }

    /// Returns whether the table is to be saved.
    fn toolbar(&mut self, ui: &mut Ui, maze: &mut Option<Arc<Maze>>) -> bool {
        if let Some(job) = &self.job {
            let stops = ui.button(ui.tr(msg!("experiment-stop"))).clicked();
            job.bar(ui, 200.0);
            // Half a table would pass for a whole one.
            if stops {
                self.restart(false);
            }
        } else if ui
            .add(main_button(
                ui,
                if self.is_whole { msg!("experiment-again") } else { msg!("experiment-run") },
            ))
            .clicked()
        {
            self.restart(true);
            ui.request_repaint();
        }
        if self.plan.measure == Measure::Depth && choose_searches(ui, &mut self.plan.searches) {
            self.restart(false);
        }
        if let (Some(picker), Some(maze)) = (&mut self.picker, maze) {
            picker.offer(ui, builtin::all(), maze);
        }
        bar_end(ui, |ui| {
            let saves = ui
                .add_enabled(self.is_whole, Button::new(ui.tr(msg!("experiment-save"))))
                .clicked();
            segmented(
                ui,
                &mut self.shows_table,
                [(false, msg!("experiment-charts")), (true, msg!("experiment-table"))],
            );
            saves
        })
    }
}

/// Returns whether they changed.
fn choose_searches(ui: &mut Ui, chosen: &mut Vec<Contender>) -> bool {
    let before = chosen.clone();
    fold(ui, msg!("depth-searches"), |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.weak(ui.tr(msg!("depth-choose", most = Contender::MOST)));
        *chosen = Vec::from_iter(Contender::all().filter(|search| {
            let mut is_on = before.contains(search);
            let can_change = if is_on { before.len() > 1 } else { before.len() < Contender::MOST };
            ui.add_enabled_ui(can_change, |ui| checkbox(ui, &mut is_on, search.name()));
            is_on
        }));
    });
    // The menu has an order of its own.
    let is_same =
        Contender::all().all(|search| chosen.contains(&search) == before.contains(&search));
    if is_same {
        *chosen = before;
    }
    !is_same
}

fn numbers(ui: &mut Ui, table: &Table) {
    let width = (ui.available_width() / (table.columns.len() + 1) as f32 - 14.0).min(220.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.visuals_mut().faint_bg_color = ui.palette().control;
        Grid::new("numbers")
            .striped(true)
            .min_col_width(width)
            .max_col_width(width)
            .min_row_height(26.0)
            .show(ui, |ui| {
                let heads = (0..table.columns.len()).map(|column| table.heading(column, ui.lang()));
                for head in
                    [ui.tr(table.variable.clone())].into_iter().chain(heads).collect::<Vec<_>>()
                {
                    ui.add(Label::new(RichText::new(head).font(bold(SMALL))).wrap());
                }
                ui.end_row();
                for (row, name) in table.rows.iter().enumerate() {
                    ui.label(RichText::new(ui.tr(name.clone())).font(bold(BODY)));
                    (0..table.columns.len())
                        .for_each(|column| _ = ui.label(table.shown(row, column)));
                    ui.end_row();
                }
            });
    });
}

impl WidgetFor<Plan> for ExperimentCell {
    fn open(plan: &Plan, makings: Makings) -> Option<Self> {
        let maze = makings.maze().cloned();
        let table = plan.experiment(maze.clone(), clock).map(|experiment| experiment.table);
        let picker = maze.as_ref().filter(|_| makings.activity.picker).map(Picker::new);
        Some(Self {
            plan: plan.clone(),
            maze,
            table,
            job: None,
            is_whole: false,
            shows_table: false,
            picker,
        })
    }

    fn figure(plan: &Plan, makings: Makings, _: When) -> Result<Poster, Message> {
        let maze = makings.maze().cloned();
        let Experiment { mut table, trials } = plan.experiment(maze, clock)?;
        for trial in trials {
            trial?.into_iter().for_each(|sample| table.add(sample));
        }
        Ok(Poster::new(plan.measure.title(), plan.measure.method(plan.seeds), table))
    }
}

impl CellWidget for ExperimentCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let mut maze = stage.maze().cloned();
        if std::mem::replace(&mut self.maze, maze.clone()) != maze {
            self.restart(false);
        }
        self.work(ui);
        let rect = stage.claim(ui, 0.5, 440.0);
        let mut room = card(ui, rect);
        row(ui, "title", room.cut_top(28.0))
            .label(RichText::new(ui.tr(self.plan.measure.title())).font(bold(HEADING)));
        let method = RichText::new(ui.tr(self.plan.measure.method(self.plan.seeds))).weak();
        column(ui, "method", room.cut_top(40.0)).add(Label::new(method).wrap());
        let saves = self.toolbar(&mut bar(ui, &mut room), &mut maze);
        room.min.y += GAP;
        let body = &mut column(ui, "body", room);
        match &self.table {
            Ok(_) if saves => return Some(Change::Export(Medium::Csv)),
            Ok(table) if self.shows_table => numbers(body, table),
            Ok(table) => charts::show(body, table),
            Err(cause) => _ = body.label(ui.tr(cause.clone())),
        }
        maze.filter(|maze| stage.maze() != Some(maze)).map(|maze| Change::World(maze.into()))
    }

    fn poster(&self) -> Option<Poster> {
        let table = self.table.as_ref().ok().filter(|_| self.is_whole)?;
        Some(Poster::new(
            self.plan.measure.title(),
            self.plan.measure.method(self.plan.seeds),
            table.clone(),
        ))
    }
}
