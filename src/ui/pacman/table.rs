//! A game of Pac-Man laid out: its board, its panel and its timeline, or else one ghost's move.

use std::sync::Arc;

use egui::{Button, Rect, RichText, Ui};

use super::flight::Flight;
use super::moment::Moment;
use super::{board, panel, timetable};
use crate::game::pacman::{Input, Pacman, maps_from};
use crate::game::{Playable, Session};
use crate::maze::Maze;
use crate::notebook::Cockpit;
use crate::notebook::cells::pacman::Cabinet;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::game::{Deck, OnScreen, Request, Swap, transport};
use crate::ui::layout::{Carve, card, column, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{announce_within, is_by_touch, main_button};

const SIDE_WIDTHS: (f32, f32) = (372.0, 520.0);
const FOOT_HEIGHT: f32 = 186.0;
const PILOTS_FOOT_HEIGHT: f32 = 100.0;
/// The panel, when it is under the board.
const PANEL_HEIGHT: f32 = 380.0;

pub struct Table {
    pub deck: Deck<Pacman>,
    pub moment: Option<Moment>,
    /// The ghosts whose minds are drawn on the board.
    pub watched: [bool; 4],
    pub flight: Option<Flight>,
}

impl Table {
    pub fn new(
        maze: &Arc<Maze>,
        Cabinet { rules, minds }: Cabinet,
        cockpit: Cockpit,
        watched: [bool; 4],
    ) -> Result<Self, Message> {
        let game = Pacman::new(rules, maps_from(maze, rules.title)?, 0);
        let deck = Deck::new(Session::with_minds(game, minds));
        let flight = cockpit.pilot.map(|planner| Flight::new(planner, cockpit.tuning));
        let mut table = Self { deck, moment: None, watched, flight };
        table.seat_pilot();
        Ok(table)
    }

    pub fn load(&mut self, session: Session<Pacman>) {
        self.deck.load(session);
        self.seat_pilot();
    }

    fn seat_pilot(&mut self) {
        self.deck.pilot = self.flight.as_ref().map(|flight| flight.pilot_for(&self.deck.session));
    }

    pub fn game(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool) -> Option<Request> {
        let mut request = if has_keys { self.deck.keys(ui) } else { None };
        self.deck.run(ui, has_keys);
        let (maze, foot_height) = (
            self.deck.session.game().maze(),
            if self.flight.is_some() { PILOTS_FOOT_HEIGHT } else { FOOT_HEIGHT },
        );
        let [panel, foot] = if rect.height() > rect.width() {
            // On a tablet held upright, the board takes the whole width.
            let [panel, foot] = rect.cut_bottom(PANEL_HEIGHT).halves(GAP);
            [panel, foot.with_max_y(foot.top() + foot_height)]
        } else {
            let spare = rect.width()
                - rect.height() * maze.width() as f32 / maze.height() as f32
                - 3.0 * GAP;
            let mut side = rect.cut_right(spare.clamp(SIDE_WIDTHS.0, SIDE_WIDTHS.1).round());
            let foot = side.cut_bottom(foot_height);
            [side, foot]
        };
        request = self.foot(ui, card(ui, foot)).or(request);
        match &mut self.flight {
            Some(flight) => flight.panel(ui, card(ui, panel), &mut self.deck),
            None => request = panel::show(ui, panel, &mut self.deck, &mut self.watched).or(request),
        }
        let thinking = self.flight.as_ref().and_then(Flight::thinking);
        board::show(ui, card(ui, rect), &self.deck, self.watched, thinking).or(request)
    }

    fn foot(&mut self, ui: &mut Ui, mut room: Rect) -> Option<Request> {
        let deck = &mut self.deck;
        let mut request =
            transport(&mut row(ui, "transport", room.cut_bottom(CONTROL_HEIGHT)), deck, |_| {});
        timetable::timeline(ui, room.cut_bottom(timetable::LANE + 20.0), &deck.session)
            .into_iter()
            .for_each(|time| deck.rewind(time));

        if deck.pilot.is_some() {
            return request;
        }
        let game = deck.session.game();
        let status = match (&deck.failure, &deck.swap) {
            (Some(cause), _) => cause.clone(),
            (None, Some(Swap { old_end, .. })) => {
                msg!(
                    "pacman-same-keys",
                    before = tally(old_end),
                    now = tally(deck.session.latest())
                )
            }
            _ if deck.session.end() == 0 && deck.shelved.is_some() => msg!("pacman-shelved"),
            (None, None) => game.status(),
        };
        let status = ui.tr(status);
        announce_within(&mut column(ui, "status", room.cut_top(40.0)), &status, BODY - 1.0);
        let hint = match (deck.is_reviewing, deck.by_turns) {
            _ if is_by_touch(ui) => msg!("pacman-hint-touch"),
            _ if deck.is_cued() => msg!("hint-cued"),
            (true, _) => msg!("pacman-hint-reviewing"),
            (false, true) => msg!("pacman-hint-turns"),
            (false, false) => msg!("pacman-hint-playing"),
        };
        if deck.session.end() == 0 || deck.is_running() || (deck.by_turns && !deck.is_reviewing) {
            column(ui, "hint", room).label(RichText::new(ui.tr(hint)).size(14.0).weak());
            return request;
        }
        let buttons = &mut row(ui, "buttons", room);
        let (label, asked) = deck.way_on();
        if deck.is_reviewing
            && buttons.add(main_button(ui, label)).on_hover_text(ui.tr(hint)).clicked()
        {
            request = Some(asked);
        }
        let replay = buttons
            .add(Button::new(ui.tr(msg!("pacman-replay-keys"))))
            .on_hover_text(ui.tr(msg!("pacman-replay-means")));
        replay.clicked().then_some(Request::Replay).or(request)
    }

    pub fn grant(&mut self, ui: &Ui, request: Request) {
        let game = self.deck.session.game();
        self.moment = None;
        match request {
            Request::Explain(ghost) => {
                self.deck.pause();
                self.moment = Moment::of(&self.deck.session, ghost);
            }
            Request::BackToGame => {}
            Request::Steer(dir) => self.deck.swipe(ui, dir),
            Request::Watch => self.deck.toggle_play(ui),
            Request::PlayOn => self.deck.play_on(),
            Request::GoBack => {
                self.deck.go_back();
                self.seat_pilot();
            }
            Request::Replay => self.deck.replay(ui, 0, Input::Minds(game.minds)),
            Request::NewGame => self.load(Session::with_minds(
                Pacman::new(game.rules, game.maps.clone(), game.seed.wrapping_add(1)),
                game.minds,
            )),
        }
        ui.request_repaint();
    }
}

fn tally(game: &Pacman) -> Message {
    msg!("pacman-tally", score = game.score, lost = game.lives_lost)
}
