//! The city game's cell.

mod board;
mod deck;
mod moment;
mod panel;
mod timeline;

use std::sync::Arc;

use egui::{Button, Rect, Ui};

use super::Look;
use super::cell::CellWidget;
use super::layout::{Carve, card, from_right, row};
use super::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING};
use super::widgets::{Icon, MazePicker, announce, icon_button, play_button, segmented, speed_menu};
use crate::chase::RuleName;
use crate::explain::{city_status, rule_name};
use crate::game::Millis;
use crate::game::city::CityMap;
use crate::maze::builtin;
use crate::text::msg;
use deck::Deck;
use moment::Moment;

const SPEEDS: [f32; 5] = [0.5, 0.75, 1.0, 1.5, 2.0];

/// What a student asks for, anywhere in the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    /// Open a thief's latest move side by side.
    Explain(usize),
    BackToGame,
    PlayOn,
    /// Give the thieves the other rule, and replay the same keys.
    Replay,
    NewGame,
}

pub struct CityCell {
    deck: Deck,
    picker: MazePicker,
    moment: Option<Moment>,
}

impl CityCell {
    pub fn new(map: CityMap) -> Self {
        Self { picker: MazePicker::new(&map.maze), deck: Deck::new(Arc::new(map)), moment: None }
    }

    fn toolbar(&mut self, ui: &mut Ui) -> Option<Request> {
        if self.picker.show(ui, builtin::CITIES.iter().copied())
            && let Ok(map) = CityMap::new(self.picker.maze())
        {
            self.deck.restart(Arc::new(map));
        }
        ui.add_space(GAP);
        ui.label(ui.tr(msg!("city-thieves-use")));
        let mut rule = self.deck.rule();
        if segmented(
            ui,
            &mut rule,
            [RuleName::NextStep, RuleName::AStar].map(|name| (name, rule_name(name))),
        ) {
            self.deck.set_rule(rule);
        }
        from_right(ui, |ui| {
            let new_game = ui.button(ui.tr(msg!("city-new-game"))).clicked();
            if ui
                .add(Button::new(ui.tr(msg!("city-turn-based"))).selected(self.deck.by_turns))
                .clicked()
            {
                self.deck.toggle_turns();
            }
            new_game.then_some(Request::NewGame)
        })
    }

    fn transport(&mut self, ui: &mut Ui) {
        let deck = &mut self.deck;
        let (now, end) = (deck.session.now(), deck.session.end());
        ui.spacing_mut().item_spacing.x = 4.0;
        if icon_button(ui, Icon::First, msg!("transport-first"), now > 0).clicked() {
            deck.rewind(0);
        }
        if icon_button(ui, Icon::Back, msg!("transport-back"), now > 0).clicked() {
            deck.step(-1);
        }
        if play_button(ui, deck.is_running()).clicked() {
            deck.toggle_play(ui);
        }
        if icon_button(ui, Icon::Forward, msg!("transport-forward"), now < end).clicked() {
            deck.step(1);
        }
        if icon_button(ui, Icon::Last, msg!("transport-last"), now < end).clicked() {
            deck.rewind(end);
        }
        ui.add_space(GAP);
        ui.label(format!("{} / {}", clock(now), clock(end)));
        from_right(ui, |ui| {
            speed_menu(ui, &mut deck.speed, &SPEEDS);
            ui.add_space(GAP);
            timeline::legend(ui);
        });
    }

    fn game(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool) -> Option<Request> {
        let mut request = if has_keys { self.deck.keys(ui) } else { None };
        self.deck.run(ui, has_keys);
        request = self.toolbar(&mut row(ui, "toolbar", rect.cut_top(CONTROL_HEIGHT))).or(request);
        rect.min.y += GAP / 2.0;

        let mut strip = card(ui, rect.cut_bottom(timeline::HEIGHT + CONTROL_HEIGHT + 2.5 * GAP));
        rect.max.y -= GAP / 2.0;
        self.transport(&mut row(ui, "transport", strip.cut_bottom(CONTROL_HEIGHT)));
        if let Some(time) = timeline::show(ui, strip, &self.deck.session) {
            self.deck.rewind(time);
        }

        let side = rect.cut_right((rect.width() * 0.2).clamp(250.0, 330.0));
        let mut room = card(ui, rect);
        let size = if room.width() > 1000.0 { HEADING + 1.0 } else { BODY };
        let status = ui.tr(self
            .deck
            .failure
            .clone()
            .unwrap_or_else(|| city_status(self.deck.session.game())));
        announce(&mut row(ui, "status", room.cut_bottom(40.0)), &status, size);
        request = board::show(ui, room, &self.deck).or(request);
        panel::show(ui, side, &self.deck).or(request)
    }
}

/// Minutes, seconds and tenths.
fn clock(time: Millis) -> String {
    format!("{}:{:02}.{}", time / 60_000, time / 1000 % 60, time / 100 % 10)
}

impl CellWidget for CityCell {
    fn show(&mut self, ui: &mut Ui, rect: Rect, has_keys: bool) {
        let request = match &mut self.moment {
            Some(moment) => moment.show(ui, rect, &self.deck, has_keys),
            None => self.game(ui, rect, has_keys),
        };
        let Some(request) = request else { return };
        self.moment = None;
        match request {
            Request::Explain(thief) => {
                self.deck.pause();
                self.moment = Moment::of(&self.deck.session, thief);
            }
            Request::BackToGame => {}
            Request::PlayOn => self.deck.play_on(),
            Request::Replay => self.deck.replay_with_other_rule(ui),
            Request::NewGame => self.deck.restart(self.deck.session.game().map.clone()),
        }
        ui.request_repaint();
    }
}
