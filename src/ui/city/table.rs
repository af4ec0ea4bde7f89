//! A game laid out: its toolbar, board, panel and timeline, or else one of its moves.

use egui::{Rect, Ui, Vec2};

use super::moment::Moment;
use super::{board, panel, timeline};
use crate::explain::city_status;
use crate::game::city::City;
use crate::text::msg;
use crate::ui::cell::{Offer, Stage};
use crate::ui::game::{Deck, Request, transport, turn_switch};
use crate::ui::layout::{Carve, bar, bar_end, card, row};
use crate::ui::map::Overlay;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING};
use crate::ui::widgets::{announce_within, fold, invitation, rule_menu};
use crate::ui::{Look, paint};

pub struct Table {
    pub deck: Deck<City>,
    pub moment: Option<Moment>,
    /// Of the first thief's rule, with Paul for its target.
    pub overlay: Overlay,
}

impl Table {
    fn toolbar(
        &mut self,
        ui: &mut Ui,
        picker: impl FnOnce(&mut Ui),
        offer: Offer,
    ) -> Option<Request> {
        picker(ui);
        let mut rules = self.deck.rules();
        for (thief, rule) in rules.iter_mut().enumerate() {
            let (_, portrait) = ui.allocate_space(Vec2::splat(CONTROL_HEIGHT - 4.0));
            paint::thief(ui, portrait, thief);
            ui.add_space(-GAP / 2.0);
            rule_menu(ui, rule, msg!("city-rule-of", thief = thief + 1));
        }
        if rules != self.deck.rules() {
            self.deck.set_rules(rules);
        }
        bar_end(ui, |ui| {
            let new_game = ui.button(ui.tr(msg!("city-new-game"))).clicked();
            turn_switch(ui, &mut self.deck, offer);
            if offer.has(msg!("map-short")) {
                fold(ui, msg!("map-short"), |ui| {
                    ui.set_width(280.0);
                    self.overlay.choices(ui);
                    ui.weak(ui.tr(msg!("map-of-first-thief")));
                    self.overlay.legend(ui);
                });
            }
            new_game.then_some(Request::NewGame)
        })
    }

    /// A game that opens a lesson, and asks nothing, is there to be played and not yet studied.
    pub fn is_plain(stage: Stage) -> bool {
        stage.is_opening
            && stage.cell.activity.question.is_none()
            && !matches!(stage.offer, Offer::All)
    }

    fn plain_controls(&mut self, ui: &mut Ui, rect: &mut Rect) -> Option<Request> {
        let ui = &mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT));
        if self.deck.session.end() == 0 && !self.deck.is_running() {
            return invitation(ui, msg!("city-invite")).clicked().then_some(Request::Watch);
        }
        transport(ui, &mut self.deck, |_| ())
    }

    /// The timeline, with the controls that move along it.
    fn history(&mut self, ui: &mut Ui, rect: &mut Rect) -> Option<Request> {
        let mut strip = card(ui, rect.cut_bottom(timeline::HEIGHT + CONTROL_HEIGHT + 2.5 * GAP));
        rect.max.y -= GAP / 2.0;
        let controls = &mut row(ui, "transport", strip.cut_bottom(CONTROL_HEIGHT));
        let request = transport(controls, &mut self.deck, |ui| {
            if ui.available_width() >= timeline::LEGEND_WIDTH {
                timeline::legend(ui);
            }
        });
        if let Some(time) = timeline::show(ui, strip, &self.deck.session) {
            self.deck.rewind(time);
        }
        request
    }

    fn game(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        picker: impl FnOnce(&mut Ui),
        stage: Stage,
    ) -> Option<Request> {
        let has_keys = stage.has_keys;
        let mut request = if has_keys { self.deck.keys(ui) } else { None };
        self.deck.run(ui, has_keys);
        if Self::is_plain(stage) {
            request = self.plain_controls(ui, &mut rect).or(request);
        } else {
            if !stage.is_slide {
                request = self.toolbar(&mut bar(ui, &mut rect), picker, stage.offer).or(request);
                rect.min.y += GAP / 2.0;
            }
            request = self.history(ui, &mut rect).or(request);
        }

        // On a tablet held upright, the board takes the whole width.
        let side = if rect.height() > rect.width() {
            rect.cut_bottom(200.0)
        } else {
            rect.cut_right((rect.width() * 0.2).clamp(250.0, 330.0))
        };
        let mut room = card(ui, rect);
        let size = if room.width() > 1000.0 { HEADING + 1.0 } else { BODY };
        let status = ui.tr(self
            .deck
            .failure
            .clone()
            .unwrap_or_else(|| city_status(self.deck.session.game())));
        announce_within(&mut row(ui, "status", room.cut_bottom(40.0)), &status, size);
        let city = self.deck.session.game();
        self.overlay.update(ui, &city.map.maze, city.rules[0], Some(city.paul.cell));
        request = board::show(ui, room, &self.deck, &self.overlay).or(request);
        panel::show(ui, side, &self.deck).or(request)
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, picker: impl FnOnce(&mut Ui), stage: Stage) {
        let request = match &mut self.moment {
            Some(moment) => moment.show(ui, rect, &self.deck, stage.has_keys),
            None => self.game(ui, rect, picker, stage),
        };
        let Some(request) = request else { return };
        self.moment = None;
        match request {
            Request::Explain(thief) => {
                self.deck.pause();
                self.moment = Moment::of(&self.deck.session, thief);
            }
            Request::BackToGame => {}
            Request::Steer(dir) => self.deck.swipe(ui, dir),
            Request::Watch => self.deck.toggle_play(ui),
            Request::PlayOn => self.deck.play_on(),
            Request::GoBack => self.deck.go_back(),
            Request::Replay => self.deck.replay_with_other_rule(ui),
            Request::NewGame => self.deck.restart(self.deck.session.game().map.clone()),
        }
        ui.request_repaint();
    }
}
