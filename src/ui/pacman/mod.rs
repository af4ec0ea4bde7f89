//! The cell of Pac-Man and Ms. Pac-Man.

mod board;
mod moment;
mod panel;
mod scene;
mod shown;
mod table;
mod timetable;

use std::sync::Arc;

use egui::{Button, ComboBox, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Stage};
use super::export::Poster;
use super::game::{Request, poster, turn_switch};
use super::layout::{Carve, card, column, from_right, row};
use super::theme::{CONTROL_HEIGHT, GAP, HEADING};
use super::widgets::{MazePicker, announce};
use crate::compare::Setup;
use crate::explain::{Grain, rules_name};

use crate::game::pacman::{ALL_RULES, Replay};
use crate::maze::{Maze, builtin};
use crate::notebook::{Activity, Cabinet, Position};
use crate::text::{Message, msg};
use moment::Moment;
use table::Table;

const LEAST_HEIGHT: f32 = 610.0;

pub struct PacmanCell {
    maze: Arc<Maze>,
    cabinet: Cabinet,
    /// The error says what the maze lacks.
    table: Result<Table, Message>,
    picker: Option<MazePicker>,
}

impl PacmanCell {
    pub fn new(maze: &Arc<Maze>, cabinet: Cabinet, activity: &Activity) -> Self {
        let (watched, picker) =
            (activity.watched(), activity.picker.then(|| MazePicker::new(maze)));
        Self { maze: maze.clone(), cabinet, table: Table::new(maze, cabinet, watched), picker }
    }

    /// The figure of a moment of a game, with no window.
    pub fn poster_of(mut self, position: Option<&Position>) -> Result<Option<Poster>, Message> {
        position.into_iter().for_each(|position| self.arrive(position));
        let table = self.table.as_ref().map_err(Message::clone)?;
        table.deck.failure.clone().map_or(Ok(self.poster()), Err)
    }

    fn restart(&mut self) {
        let mut fresh = Table::new(&self.maze, self.cabinet, [true; 4]);
        if let (Ok(new), Ok(old)) = (&mut fresh, &self.table) {
            (new.watched, new.deck.speed, new.deck.by_turns) =
                (old.watched, old.deck.speed, old.deck.by_turns);
        }
        self.table = fresh;
    }

    /// Returns what was asked of the game, and whether to save its replay.
    fn toolbar(&mut self, ui: &mut Ui, maze: &mut Arc<Maze>) -> (Option<Request>, bool) {
        let (mut rules, name) = (self.cabinet.rules, ui.tr(msg!("pacman-rules")));
        let menu = ComboBox::from_id_salt("rules")
            .width(0.0)
            .selected_text(ui.tr(rules_name(rules)))
            .show_ui(ui, |ui| {
                ALL_RULES.into_iter().for_each(|choice| {
                    _ = ui.selectable_value(&mut rules, choice, ui.tr(rules_name(choice)))
                });
            });
        menu.response.accessible_name(name);
        if rules != self.cabinet.rules {
            // Each game has a first maze of its own.
            if self.picker.is_some() && **maze == self.cabinet.rules.title.mazes()[0].maze() {
                *maze = rules.title.mazes()[0].maze().into();
            }
            self.cabinet = rules.into();
            self.restart();
        }
        if let Some(picker) = &mut self.picker {
            picker.offer(ui, builtin::FOR_PACMAN.iter().chain(builtin::CITIES).copied(), maze);
        }
        let Ok(Table { deck, .. }) = &mut self.table else { return (None, false) };
        from_right(ui, |ui| {
            let new_game = ui.button(ui.tr(msg!("city-new-game"))).clicked();
            let save =
                ui.add_enabled(deck.session.end() > 0, Button::new(ui.tr(msg!("replay-save"))));
            turn_switch(ui, deck);
            (
                new_game.then_some(Request::NewGame),
                save.on_hover_text(ui.tr(msg!("replay-save-title"))).clicked(),
            )
        })
    }
}

impl CellWidget for PacmanCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let setup = stage.setup?;
        if std::mem::replace(&mut self.maze, setup.maze.clone()) != setup.maze {
            self.restart();
        }
        let mut rect = stage.claim(ui, 0.76, LEAST_HEIGHT);
        if let Ok(table) = &mut self.table
            && let Some(moment) = &mut table.moment
        {
            let request = moment.show(ui, rect, table.deck.session.game(), stage.has_keys);
            request.into_iter().for_each(|request| table.grant(ui, request));
            return None;
        }
        let mut maze = setup.maze.clone();
        let (asked, saves) =
            self.toolbar(&mut row(ui, "toolbar", rect.cut_top(CONTROL_HEIGHT)), &mut maze);
        rect.min.y += GAP / 2.0;
        match &mut self.table {
            Ok(table) if saves => return Some(Change::Save(Replay::of(&table.deck.session))),
            Ok(table) => table
                .game(ui, rect, stage.has_keys)
                .or(asked)
                .into_iter()
                .for_each(|request| table.grant(ui, request)),
            Err(cause) => {
                let cause = ui.tr(cause.clone());
                announce(&mut column(ui, "unplayable", card(ui, rect)), &cause, HEADING);
            }
        }
        (maze != setup.maze).then(|| Change::Setup(Setup { maze, ..setup.clone() }))
    }

    fn poster(&self) -> Option<Poster> {
        let &Table { ref deck, ref moment, watched } = self.table.as_ref().ok()?;
        let of_game = || {
            poster(deck, move |figure, game, pose, is_still, _| {
                board::draw(figure, game, pose, watched, is_still)
            })
        };
        Some(moment.as_ref().map_or_else(of_game, Moment::poster))
    }

    fn position(&self) -> Position {
        let Ok(Table { deck, moment, watched }) = &self.table else { return Position::default() };
        Position {
            replay: Some((Replay::of(&deck.session), deck.session.now())),
            watched: Some(*watched),
            thief: moment.as_ref().map(|moment| moment.ghost),
            line: moment.as_ref().map_or(0, |moment| moment.transport.line),
            by_line: moment.as_ref().is_some_and(|moment| moment.transport.grain == Grain::Line),
            ..Position::default()
        }
    }

    fn arrive(&mut self, position: &Position) {
        let (Ok(table), Some((replay, time))) = (&mut self.table, &position.replay) else { return };
        match replay.play() {
            Ok(session) => table.deck.load(session),
            Err(cause) => return table.deck.failure = Some(cause),
        }
        table.deck.rewind(*time);
        self.cabinet = table.deck.session.game().rules.into();
        table.watched = position.watched.unwrap_or(table.watched);
        table.moment = position.thief.and_then(|ghost| Moment::of(&table.deck.session, ghost));
        table.moment.iter_mut().for_each(|moment| moment.go_to(position.line, position.grain()));
    }
}
