//! An experiment's cell: run it, watch its charts fill, and take its table away.

pub mod charts;

use std::sync::Arc;

use egui::{Button, Grid, Label, RichText, ScrollArea, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, When, WidgetFor};
use super::export::{Medium, Poster};
use super::job::Job;
use super::layout::{Carve, card, column, from_right, row};
use super::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING, SMALL, bold};
use super::widgets::{Picker, main_button, segmented};
use crate::experiment::{Experiment, Measure, Sample, Table};
use crate::files::clock;
use crate::maze::{Maze, builtin};
use crate::notebook::cells::experiment::Plan;
use crate::text::{Message, msg};

pub struct ExperimentCell {
    measure: Measure,
    seeds: usize,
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
        let experiment = Experiment::new(self.measure, self.maze.clone(), self.seeds, clock);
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
        if let (Some(picker), Some(maze)) = (&mut self.picker, maze) {
            picker.offer(ui, builtin::all(), maze);
        }
        from_right(ui, |ui| {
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
    fn open(&Plan { measure, seeds }: &Plan, makings: Makings) -> Option<Self> {
        let maze = makings.maze().cloned();
        let table =
            Experiment::new(measure, maze.clone(), seeds, clock).map(|experiment| experiment.table);
        let picker = maze.as_ref().filter(|_| makings.activity.picker).map(Picker::new);
        Some(Self {
            measure,
            seeds,
            maze,
            table,
            job: None,
            is_whole: false,
            shows_table: false,
            picker,
        })
    }

    fn figure(
        &Plan { measure, seeds }: &Plan,
        makings: Makings,
        _: When,
    ) -> Result<Poster, Message> {
        let maze = makings.maze().cloned();
        let Experiment { mut table, trials } = Experiment::new(measure, maze, seeds, clock)?;
        for trial in trials {
            trial?.into_iter().for_each(|sample| table.add(sample));
        }
        Ok(Poster::new(measure.title(), measure.method(seeds), table))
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
            .label(RichText::new(ui.tr(self.measure.title())).font(bold(HEADING)));
        let method = RichText::new(ui.tr(self.measure.method(self.seeds))).weak();
        column(ui, "method", room.cut_top(40.0)).add(Label::new(method).wrap());
        let saves = self.toolbar(&mut row(ui, "toolbar", room.cut_top(CONTROL_HEIGHT)), &mut maze);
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
        Some(Poster::new(self.measure.title(), self.measure.method(self.seeds), table.clone()))
    }
}
