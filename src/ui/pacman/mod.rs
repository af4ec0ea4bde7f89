//! The cell of Pac-Man and Ms. Pac-Man.

mod board;
mod flight;
mod moment;
mod on_screen;
mod panel;
mod pondering;
mod table;
mod thesis;
mod timetable;
pub mod tuning;

use std::sync::Arc;

use egui::{Button, Key, Modifiers, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, WidgetFor};
use super::export::Poster;
use super::game::{Request, poster, turn_switch};
use super::layout::{bar, bar_end, card, column};
use super::theme::{GAP, HEADING};
use super::widgets::{Picker, announce, menu, pilot_menu, take_key};
use crate::notebook::cells::pacman::{Arcade, Cabinet};
use crate::ui::cell::Offer;

use crate::explain::{Grain, rules_name};

use crate::game::Session;
use crate::game::pacman::{ALL_RULES, Pacman, Replay};
use crate::maze::{Maze, builtin};
use crate::notebook::{Cockpit, Controls, Position};
use crate::text::{Message, msg};
use moment::Moment;
use table::Table;

const LEAST_HEIGHT: f32 = 500.0;

pub struct PacmanCell {
    maze: Arc<Maze>,
    /// How its author set the ghosts, and which of them he wants watched.
    authors: (Cabinet, [bool; 4]),
    cockpit: Cockpit,
    /// The error says what the maze lacks.
    table: Result<Table, Message>,
    /// The earlier game, while there is no table to hold it.
    shelved: Option<Session<Pacman>>,
    picker: Option<Picker>,
}

impl PacmanCell {
    fn table(
        maze: &Arc<Maze>,
        (cabinet, watched): (Cabinet, [bool; 4]),
        cockpit: Cockpit,
    ) -> Result<Table, Message> {
        let cabinet = if cockpit.rules == cabinet.rules { cabinet } else { cockpit.rules.into() };
        // A pilot's own mind is enough for one board.
        Table::new(
            maze,
            cabinet,
            cockpit,
            if cockpit.pilot.is_some() { [false; 4] } else { watched },
        )
    }

    fn restart(&mut self, maze: Arc<Maze>, cockpit: Cockpit) {
        let mut fresh = Self::table(&maze, self.authors, cockpit);
        if let (Ok(new), Ok(old)) = (&mut fresh, &mut self.table)
            && cockpit.pilot == self.cockpit.pilot
        {
            (new.watched, new.deck.speed, new.deck.by_turns) =
                (old.watched, old.deck.speed, old.deck.by_turns);
            if let (Some(new), Some(old)) = (&mut new.flight, &mut old.flight)
                && (&maze, cockpit.rules) == (&self.maze, self.cockpit.rules)
            {
                new.means[0] = old.means[0].take();
            }
        }
        self.picker.iter_mut().for_each(|picker| picker.follow(&maze));
        (self.maze, self.cockpit) = (maze, cockpit);
        let old = std::mem::replace(&mut self.table, fresh);
        self.shelved = old.map_or(self.shelved.take(), |old| old.deck.into_shelved());
        self.table.iter_mut().for_each(|new| new.deck.shelved = self.shelved.take());
    }

    /// The earlier game brings its own maze and rules back.
    fn follow_game(&mut self, maze: &mut Arc<Maze>, cockpit: &mut Cockpit) {
        let Ok(Table { deck, .. }) = &self.table else { return };
        (*maze, cockpit.rules) =
            (deck.session.game().maps[0].maze().clone(), deck.session.game().rules);
        (self.maze, self.cockpit.rules) = (maze.clone(), cockpit.rules);
        self.picker.iter_mut().for_each(|picker| picker.follow(maze));
    }

    /// Returns what was asked of the game, and whether to save its replay.
    fn toolbar(
        &mut self,
        ui: &mut Ui,
        maze: &mut Arc<Maze>,
        cockpit: &mut Cockpit,
        offer: Offer,
    ) -> (Option<Request>, bool) {
        // Those of an old link's game may not be the cell's.
        let shown =
            self.table.as_ref().map_or(cockpit.rules, |table| table.deck.session.game().rules);
        let mut rules = shown;
        menu(ui, &mut rules, ALL_RULES, rules_name, msg!("pacman-rules"));
        if rules != shown {
            // Each game has a first maze of its own.
            if self.picker.is_some() && **maze == shown.title.mazes()[0].maze() {
                *maze = rules.title.mazes()[0].maze().into();
            }
            cockpit.rules = rules;
            self.restart(maze.clone(), *cockpit);
        }
        pilot_menu(ui, &mut cockpit.pilot, true);
        if let Some(picker) = &mut self.picker {
            picker.offer(ui, builtin::FOR_PACMAN.iter().chain(builtin::CITIES).copied(), maze);
        }
        let Ok(Table { deck, .. }) = &mut self.table else { return (None, false) };
        bar_end(ui, |ui| {
            let new_game = ui.button(ui.tr(msg!("city-new-game"))).clicked();
            let saves = offer.has(msg!("replay-save")) && {
                let save =
                    ui.add_enabled(deck.session.end() > 0, Button::new(ui.tr(msg!("replay-save"))));
                save.on_hover_text(ui.tr(msg!("replay-save-title"))).clicked()
            };
            if deck.pilot.is_none() {
                turn_switch(ui, deck, offer);
            }
            (new_game.then_some(Request::NewGame), saves)
        })
    }
}

impl<const IS_HERS: bool> WidgetFor<Arcade<IS_HERS>> for PacmanCell {
    fn open(arcade: &Arcade<IS_HERS>, makings: Makings) -> Option<Self> {
        let (maze, authors) = (makings.maze()?, (arcade.cabinet, arcade.watched));
        let cockpit = match makings.controls {
            Some(&Controls::Game(cockpit)) => cockpit,
            _ => arcade.cabinet.rules.into(),
        };
        Some(Self {
            maze: maze.clone(),
            authors,
            cockpit,
            table: Self::table(maze, authors, cockpit),
            shelved: None,
            picker: makings.activity.picker.then(|| Picker::new(maze)),
        })
    }

    fn obstacle(&self) -> Option<Message> {
        self.table
            .as_ref()
            .map_or_else(|cause| Some(cause.clone()), |table| table.deck.failure.clone())
    }
}

impl CellWidget for PacmanCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let (given, &Controls::Game(mut cockpit)) = stage.maze().zip(stage.controls)? else {
            return None;
        };
        if (&self.maze, self.cockpit) != (given, cockpit) {
            self.restart(given.clone(), cockpit);
        }
        let (mut rect, before) = (stage.claim(ui, 0.76, LEAST_HEIGHT), cockpit);
        if let Ok(Table { flight: Some(flight), .. }) = &mut self.table
            && let Some(lab) = &mut flight.lab
        {
            let mut leaves = stage.has_keys && take_key(ui, Modifiers::NONE, Key::Escape) > 0;
            lab.show_in(ui, rect, &Stage { offer: Offer::All, ..stage }, |ui| {
                leaves |= ui.button(ui.tr(msg!("moment-back"))).clicked()
            });
            flight.lab.take_if(|_| leaves);
            return None;
        }
        if let Ok(table) = &mut self.table
            && let Some(moment) = &mut table.moment
        {
            let request = moment.show(ui, rect, table.deck.session.game(), stage.has_keys);
            request.into_iter().for_each(|request| table.grant(ui, request));
            return None;
        }
        let mut maze = given.clone();
        let (mut asked, mut saves) = (None, false);
        if !stage.is_slide {
            (asked, saves) =
                self.toolbar(&mut bar(ui, &mut rect), &mut maze, &mut cockpit, stage.offer);
            rect.min.y += GAP / 2.0;
        }
        match &mut self.table {
            Ok(table) if saves => return Some(Change::Save(Replay::of(&table.deck.session))),
            Ok(table) => {
                let request = table.game(ui, rect, stage.has_keys).or(asked);
                request.into_iter().for_each(|request| table.grant(ui, request));
                if request == Some(Request::GoBack) {
                    self.follow_game(&mut maze, &mut cockpit);
                }
            }
            Err(cause) => {
                let cause = ui.tr(cause.clone());
                announce(&mut column(ui, "unplayable", card(ui, rect)), &cause, HEADING);
            }
        }
        if let Ok(Table { flight: Some(flight), .. }) = &self.table {
            cockpit.tuning = flight.tuning;
        }
        let world = (maze != *given).then(|| maze.into());
        (world.is_some() || cockpit != before)
            .then_some(Change::Controls(Controls::Game(cockpit), world))
    }

    fn poster(&self) -> Option<Poster> {
        let &Table { ref deck, ref moment, watched, ref flight } = self.table.as_ref().ok()?;
        if let Some(lab) = flight.as_ref().and_then(|flight| flight.lab.as_ref()) {
            return lab.poster();
        }
        let of_game = || {
            let pilot = flight.as_ref().map(|flight| flight.pilot_for(&deck.session));
            poster(deck, move |figure, game, pose, is_still, _| {
                let thinking = pilot.as_ref().and_then(|pilot| pilot.thinking(game));
                board::draw(figure, game, pose, watched, thinking.as_ref(), is_still)
            })
        };
        Some(moment.as_ref().map_or_else(of_game, Moment::poster))
    }

    fn position(&self) -> Position {
        let Ok(Table { deck, moment, watched, .. }) = &self.table else {
            return Position::default();
        };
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
            Ok(session) => table.load(session),
            Err(cause) => return table.deck.failure = Some(cause),
        }
        table.deck.rewind(*time);

        table.watched = position.watched.unwrap_or(table.watched);
        table.moment = position.thief.and_then(|ghost| Moment::of(&table.deck.session, ghost));
        table.moment.iter_mut().for_each(|moment| moment.go_to(position.line, position.grain()));
    }
}
