//! The city game's cell.

mod board;

mod moment;
mod on_screen;
mod panel;
mod table;
mod timeline;

use std::sync::Arc;

use egui::{Rect, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, WidgetFor};
use super::export::Poster;
use super::game::{Deck, poster};
use super::layout::{card, column};
use super::map::Overlay;
use super::theme::{GAP, HEADING};
use super::widgets::{Picker, announce};

use crate::notebook::cells::city::City;

use crate::game::city::{CityMap, MapError};
use crate::maze::Maze;
use crate::maze::builtin::CITIES;
use crate::notebook::Position;
use crate::question::Answer;
use crate::text::Message;

use moment::Moment;
use table::Table;

pub const LEAST_HEIGHT: f32 = 480.0;
const LEAST_PLAIN_HEIGHT: f32 = 380.0;

pub struct CityCell {
    maze: Arc<Maze>,
    /// A maze that is shared with another cell can be changed into one that cannot be played.
    game: Result<Table, MapError>,
    picker: Option<Picker>,
}

impl CityCell {
    pub fn new(maze: &Arc<Maze>, has_picker: bool) -> Self {
        let game = CityMap::new(Maze::clone(maze)).map(|map| Table {
            deck: Deck::new(on_screen::fresh(map.into())),
            moment: None,
            overlay: Overlay::default(),
        });
        Self { maze: maze.clone(), game, picker: has_picker.then(|| Picker::new(maze)) }
    }

    fn follow(&mut self, maze: &Arc<Maze>) {
        if std::mem::replace(&mut self.maze, maze.clone()) == *maze {
            return;
        }
        self.picker.iter_mut().for_each(|picker| picker.follow(maze));
        match (&mut self.game, CityMap::new(Maze::clone(maze))) {
            (Ok(table), Ok(map)) => {
                table.deck.restart(map.into());
                table.moment = None;
            }
            _ => self.game = Self::new(maze, false).game,
        }
    }

    pub fn is_explaining(&self) -> bool {
        self.game.as_ref().is_ok_and(|table| table.moment.is_some())
    }

    /// Pauses, and gives the moment on show as an answer.
    pub fn moment(&mut self) -> Option<Answer> {
        let deck = &mut self.game.as_mut().ok()?.deck;
        deck.pause();
        Some(Answer::moment_of(&deck.session))
    }

    /// Opens a stored answer's game, at its moment.
    pub fn review(&mut self, answer: &Answer) {
        if let Ok(Table { deck, .. }) = &mut self.game
            && let Ok(session) = answer.game_on(deck.session.game().map.clone())
        {
            deck.load(session);
            deck.rewind(deck.session.now());
        }
    }

    /// Returns the maze that is wanted, which the picker may have changed.
    pub fn play(&mut self, ui: &mut Ui, rect: Rect, stage: Stage) -> Arc<Maze> {
        let mut maze = self.maze.clone();
        let picker = |ui: &mut Ui| {
            self.picker
                .iter_mut()
                .for_each(|picker| picker.offer(ui, CITIES.iter().copied(), &mut maze))
        };
        match &mut self.game {
            Ok(table) => {
                table.show(ui, rect, picker, stage);
                // The earlier game brings its own maze back.
                let own = &table.deck.session.game().map.maze;
                if *own != self.maze {
                    maze = own.clone();
                    self.maze = maze.clone();
                    self.picker.iter_mut().for_each(|picker| picker.follow(&maze));
                }
            }
            Err(error) => {
                let cause = ui.tr(error.message());
                announce(&mut column(ui, "unplayable", card(ui, rect)), &cause, HEADING);
            }
        }
        maze
    }
}

impl WidgetFor<City> for CityCell {
    fn open(city: &City, makings: Makings) -> Option<Self> {
        let mut cell = Self::new(makings.maze()?, makings.activity.picker);
        if let (Ok(table), Some(rule)) = (&mut cell.game, city.chaser) {
            table.deck.set_rules([rule; 2]);
        }
        Some(cell)
    }

    fn obstacle(&self) -> Option<Message> {
        self.game.as_ref().err().map(MapError::message)
    }
}

impl CellWidget for CityCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let given = stage.maze()?;
        self.follow(given);
        let least = if Table::is_plain(stage) { LEAST_PLAIN_HEIGHT } else { LEAST_HEIGHT };
        let explains = |cell: &Self| cell.game.as_ref().is_ok_and(|table| table.moment.is_some());
        // Two mazes and their sentences need all of a laptop's view.
        let (was_open, tall) = (explains(self), (ui.clip_rect().height() - 2.0 * GAP).min(560.0));
        let rect =
            stage.claim(ui, 0.68, if was_open && !stage.fills { least.max(tall) } else { least });
        let maze = self.play(ui, rect, stage);
        if explains(self) && !was_open && !stage.fills {
            ui.scroll_to_rect(rect.with_max_y(rect.top() + tall), None);
        }
        (maze != *given).then(|| Change::World(maze.into()))
    }

    fn poster(&self) -> Option<Poster> {
        let Table { deck, moment, overlay } = self.game.as_ref().ok()?;
        if let Some(moment) = moment {
            return moment.cell.poster();
        }
        let overlay = overlay.finished().unwrap_or_default();
        Some(poster(deck, move |figure, city, pose, is_still, lang| {
            // A map is of where Paul stands now, and would be wrong earlier in a film.
            let map = is_still.then_some(&overlay);
            figure.city(city, pose, lang, |figure| {
                map.iter().for_each(|map| map.draw(figure, &city.map.maze))
            })
        }))
    }

    fn position(&self) -> Position {
        let Ok(Table { deck, moment, .. }) = &self.game else { return Position::default() };
        Position {
            game: Some(Answer::moment_of(&deck.session)),
            thief: moment.as_ref().map(|moment| moment.thief),
            ..moment.as_ref().map(|moment| moment.cell.position()).unwrap_or_default()
        }
    }

    fn arrive(&mut self, position: &Position) {
        position.game.iter().for_each(|game| self.review(game));
        let Ok(Table { deck, moment, .. }) = &mut self.game else { return };
        *moment = position.thief.and_then(|thief| Moment::of(&deck.session, thief));
        moment.iter_mut().for_each(|moment| moment.cell.arrive(position));
    }
}
