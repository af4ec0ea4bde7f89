//! A game laid out: its toolbar, board, panel and timeline, or else one of its moves.

use egui::{Button, Rect, Ui};

use super::deck::Deck;
use super::moment::Moment;
use super::{Request, board, clock, panel, timeline};
use crate::chase::RuleName;
use crate::explain::{city_status, rule_name};
use crate::maze::builtin;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::{Carve, card, from_right, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADING};
use crate::ui::widgets::{
    Icon, MazePicker, announce, icon_button, play_button, segmented, speed_menu,
};

const SPEEDS: [f32; 5] = [0.5, 0.75, 1.0, 1.5, 2.0];

pub struct Table {
    pub deck: Deck,
    pub moment: Option<Moment>,
}

impl Table {
    fn toolbar(&mut self, ui: &mut Ui, picker: Option<&mut MazePicker>) -> Option<Request> {
        if let Some(picker) = picker {
            picker.show(ui, builtin::CITIES.iter().copied());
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

    fn game(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        picker: Option<&mut MazePicker>,
        has_keys: bool,
    ) -> Option<Request> {
        let mut request = if has_keys { self.deck.keys(ui) } else { None };
        self.deck.run(ui, has_keys);
        request =
            self.toolbar(&mut row(ui, "toolbar", rect.cut_top(CONTROL_HEIGHT)), picker).or(request);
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

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        picker: Option<&mut MazePicker>,
        has_keys: bool,
    ) {
        let request = match &mut self.moment {
            Some(moment) => moment.show(ui, rect, &self.deck, has_keys),
            None => self.game(ui, rect, picker, has_keys),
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
