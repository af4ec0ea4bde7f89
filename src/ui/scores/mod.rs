//! The thesis's experiment: a pilot's games on many seeds, beside the published figures.

mod charts;

use egui::{Button, Label, RichText, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, When, WidgetFor};
use super::export::{Medium, Poster};
use super::job::Job;
use super::layout::{Carve, bar_end, card, column, row};
use super::pacman::tuning::tuning_menu;
use super::theme::{GAP, HEADING, bold};
use super::widgets::{complain, main_button, menu, pilot_menu};
use crate::experiment::Played;
use crate::notebook::cells::scores::Scores;

use crate::explain::rules_name;
use crate::game::pacman::{MS_2010, MS_ARCADE};
use crate::notebook::{Cockpit, Controls};
use crate::pilot::Planner;
use crate::text::{Message, msg};
use crate::ui::layout::bar;
use charts::Results;

pub struct ScoresCell {
    results: Results,
    job: Option<Job<Result<Option<Played>, Message>>>,
    /// Only a student's pilot can fail.
    failure: Option<Message>,
}

impl ScoresCell {
    fn new(cockpit: Cockpit, seeds: usize) -> Self {
        Self { results: Results { cockpit, seeds, games: Vec::new() }, job: None, failure: None }
    }

    fn is_whole(&self) -> bool {
        self.results.games.len() == self.results.seeds
    }

    /// Returns whether the table is to be saved.
    fn toolbar(&mut self, ui: &mut Ui, cockpit: &mut Cockpit) -> bool {
        if self.job.is_some() {
            self.job.take_if(|_| ui.button(ui.tr(msg!("experiment-stop"))).clicked());
        } else if ui
            .add(main_button(
                ui,
                if self.is_whole() { msg!("experiment-again") } else { msg!("experiment-run") },
            ))
            .clicked()
        {
            (self.results.games, self.failure) = (Vec::new(), None);
            self.job = cockpit.games(self.results.seeds).ok().map(Job::new);
            ui.request_repaint();
        }
        pilot_menu(ui, &mut cockpit.pilot, false);
        menu(ui, &mut cockpit.rules, [&MS_2010, &MS_ARCADE], rules_name, msg!("pacman-rules"));
        if cockpit.pilot == Some(Planner::Thesis) {
            tuning_menu(ui, &mut cockpit.tuning);
        }
        bar_end(ui, |ui| match &self.job {
            Some(job) => {
                job.bar(ui, 120.0);
                false
            }
            None => ui
                .add_enabled(self.is_whole(), Button::new(ui.tr(msg!("experiment-save"))))
                .clicked(),
        })
    }
}

impl WidgetFor<Scores> for ScoresCell {
    fn open(scores: &Scores, makings: Makings) -> Option<Self> {
        let &Controls::Scores(cockpit) = makings.controls? else { return None };
        Some(Self::new(cockpit, scores.games))
    }

    fn figure(scores: &Scores, makings: Makings, _: When) -> Result<Poster, Message> {
        let mut results = Self::open(scores, makings).ok_or(msg!("figure-nothing"))?.results;
        let games = results.cockpit.games(results.seeds)?;
        results.games = games.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        Ok(results.poster())
    }
}

impl CellWidget for ScoresCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let &Controls::Scores(mut cockpit) = stage.controls? else { return None };
        if cockpit != self.results.cockpit {
            *self = Self::new(cockpit, self.results.seeds);
        }
        for slice in self.job.iter_mut().flat_map(|job| job.work(ui)) {
            match slice {
                Ok(played) => self.results.games.extend(played),
                Err(cause) => self.failure = Some(cause),
            }
        }
        self.job.take_if(|job| job.is_done());

        let rect = stage.claim(ui, 0.62, 500.0);
        let mut room = card(ui, rect);
        row(ui, "title", room.cut_top(28.0))
            .label(RichText::new(ui.tr(self.results.title())).font(bold(HEADING)));
        column(ui, "method", room.cut_top(22.0))
            .add(Label::new(RichText::new(ui.tr(self.results.method())).weak()).truncate());
        let saves = self.toolbar(&mut bar(ui, &mut room), &mut cockpit);
        room.min.y += GAP;
        match self.failure.clone() {
            Some(cause) => complain(&mut column(ui, "failure", room), cause),
            None => self.results.show(ui, room),
        }
        let changed = (cockpit != self.results.cockpit)
            .then_some(Change::Controls(Controls::Scores(cockpit), None));
        changed.or(saves.then_some(Change::Export(Medium::Csv)))
    }

    fn poster(&self) -> Option<Poster> {
        self.is_whole().then(|| self.results.clone().poster())
    }
}
