//! The buttons that move through a game.

use egui::{Button, Key, Modifiers, Ui};

use super::{Deck, OnScreen, Request, clock};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::cell::Offer;
use crate::ui::layout::from_right;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Icon, icon_button, main_button, play_button, speed_menu, take_key};

const SPEEDS: [f32; 6] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0];
const FOR_A_PILOT: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// `legend` goes in what room is left, from the right.
pub fn transport<G: OnScreen>(
    ui: &mut Ui,
    deck: &mut Deck<G>,
    legend: impl FnOnce(&mut Ui),
) -> Option<Request> {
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
    let goes_on = now < end || (deck.pilot.is_some() && !deck.session.game().is_over());
    if icon_button(ui, Icon::Forward, msg!("transport-forward"), goes_on).clicked() {
        deck.step(1);
    }
    if icon_button(ui, Icon::Last, msg!("transport-last"), now < end).clicked() {
        deck.rewind(end);
    }
    let goes_back = deck.shelved.is_some()
        && icon_button(ui, Icon::Undo, msg!("transport-earlier-game"), true).clicked();
    ui.add_space(GAP);

    if ui.available_width() > 200.0 {
        ui.label(format!("{} / {}", clock(now), clock(end)));
    }
    from_right(ui, |ui| {
        speed_menu(ui, &mut deck.speed, if deck.pilot.is_some() { &FOR_A_PILOT } else { &SPEEDS });
        ui.add_space(GAP);
        legend(ui);
    });
    goes_back.then_some(Request::GoBack)
}

pub fn turn_switch<G: OnScreen>(ui: &mut Ui, deck: &mut Deck<G>, offer: Offer) {
    let label = msg!("city-turn-based");
    if (deck.by_turns || offer.has(label.clone()))
        && ui.add(Button::new(ui.tr(label)).selected(deck.by_turns)).clicked()
    {
        deck.toggle_turns();
    }
}

/// The ways back to the game, from a move that is open step by step.
pub fn moment_bar(ui: &mut Ui, is_over: bool, has_keys: bool) -> Option<Request> {
    let escapes = has_keys && take_key(ui, Modifiers::NONE, Key::Escape) > 0;
    let goes_back = ui.button(ui.tr(msg!("moment-back"))).clicked() || escapes;
    let plays_on = !is_over && ui.add(main_button(ui, msg!("panel-play-on"))).clicked();
    plays_on.then_some(Request::PlayOn).or(goes_back.then_some(Request::BackToGame))
}
