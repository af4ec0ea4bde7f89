//! Beside the city: how Paul is doing, what each thief is doing, and what can be done next.

use egui::{Button, ProgressBar, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::chase::Rule;
use crate::explain::{mode_name, rule_name};
use crate::figure::Pen;
use crate::figure::sprite::{self, Stance};
use crate::game::Millis;
use crate::game::Playable;
use crate::game::city::{City, LIVES, PATROL_TIME};
use crate::text::{Message, msg};
use crate::ui::game::{Deck, Request, Swap, clock};
use crate::ui::layout::{card, column, from_right};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, bold};
use crate::ui::widgets::{Describe, is_by_touch, main_button, prose};
use crate::ui::{Look, paint};

pub fn show(ui: &mut Ui, rect: Rect, deck: &Deck<City>) -> Option<Request> {
    let room = card(ui, rect);
    let city = deck.session.game();
    let thieves = |ui: &mut Ui| {
        let [first, second] = [0, 1].map(|index| thief(ui, city, index));
        first.or(second)
    };
    let contents = |ui: &mut Ui| {
        if room.width() > 2.0 * room.height() {
            let [left, middle, right] = [0.0, 1.0, 2.0].map(|third| {
                let size = vec2(room.width() / 3.0, room.height());
                Rect::from_min_size(room.min + vec2(third * size.x, 0.0), size)
                    .shrink2(vec2(12.0, 0.0))
            });
            paul(&mut column(ui, "paul", left), city, deck.session.now(), true);
            return thieves(&mut column(ui, "thieves", middle))
                .or(next(&mut column(ui, "next", right), deck));
        }
        // What a replay came to matters more than Paul's purse, and needs its room.
        ui.spacing_mut().item_spacing.y = if room.height() < 480.0 { 2.0 } else { 4.0 };
        paul(ui, city, deck.session.now(), deck.swap.is_none() || room.height() >= 480.0);
        ui.separator();
        let explain = thieves(ui);
        ui.separator();
        next(ui, deck).or(explain)
    };
    ScrollArea::vertical().auto_shrink(false).show(&mut column(ui, "panel", room), contents).inner
}

fn picture(ui: &mut Ui, size: f32, draw: impl FnOnce(Pen)) {
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    paint::picture(ui, rect, draw);
}

fn paul(ui: &mut Ui, city: &City, now: Millis, shows_purse: bool) {
    let palette = ui.palette();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let lives = ui.scope(|ui| {
            for life in 0..LIVES {
                ui.set_opacity(if life < city.lives { 1.0 } else { 0.15 });
                picture(ui, CONTROL_HEIGHT, |pen| sprite::paul(pen, Stance::default()));
            }
        });

        let response =
            ui.interact(lives.response.rect, ui.scope_id().with("lives"), Sense::hover());
        response.describe(egui::Role::Image, msg!("panel-lives", lives = city.lives));
        from_right(ui, |ui| {
            ui.label(RichText::new(ui.tr(msg!("panel-score", score = city.score))).font(bold(18.0)))
        });
    });
    if !shows_purse {
        return;
    }
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal(|ui| {
        picture(ui, 22.0, sprite::bag);
        ui.label(ui.tr(msg!("panel-bags", bags = city.bags_left)));
    });
    let (label, share, colour) = match city.patrol_until {
        Some(until) => {
            let left = until.saturating_sub(now);
            (
                msg!("panel-patrol", seconds = left.div_ceil(1000)),
                left as f32 / PATROL_TIME as f32,
                palette.flight.ink,
            )
        }
        None => {
            let price = city.map.patrol_price;
            (
                msg!("panel-budget", budget = city.budget, price = price),
                city.budget as f32 / price as f32,
                palette.path.ink,
            )
        }
    };
    let label = ui.tr(label);
    ui.label(RichText::new(&label).size(14.0));
    ui.horizontal(|ui| {
        ui.visuals_mut().extreme_bg_color = palette.control;
        let colour = if share > 0.0 { colour } else { palette.control };
        let bar = ProgressBar::new(share)
            .fill(colour)
            .desired_height(12.0)
            .desired_width(ui.available_width() - 40.0);
        ui.add(bar).accessible_name(label);
        picture(ui, 24.0, |pen| sprite::patrol_car(pen, None));
    });
    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
}

fn thief(ui: &mut Ui, city: &City, index: usize) -> Option<Request> {
    let thief = &city.thieves[index];
    let asked = ui.horizontal(|ui| {
        picture(ui, 34.0, |pen| sprite::thief(pen, Stance::default(), sprite::HATS[index]));
        let (name, mode) = (msg!("panel-thief", thief = index + 1), mode_name(thief.mode));
        let mut job = egui::text::LayoutJob::default();
        let format = egui::TextFormat::simple;
        job.append(
            &format!("{}\n", ui.tr(name)),
            0.0,
            format(crate::ui::theme::regular(13.0), ui.palette().muted),
        );
        job.append(&ui.tr(mode), 0.0, format(bold(BODY), ui.palette().mode(thief.mode).ink));
        ui.label(job);
        from_right(ui, |ui| {
            let button =
                ui.add_enabled(thief.sentence.is_none(), Button::new(ui.tr(msg!("panel-why"))));
            let name = ui.tr(msg!("panel-why-thief", thief = index + 1));
            button.on_hover_text(&name).accessible_name(name).clicked()
        })
    });
    asked.inner.then_some(Request::Explain(index))
}

/// The label of the button that swaps the rule and replays.
pub fn replay_label(deck: &Deck<City>) -> Message {
    msg!("panel-replay", rule = rule_name(deck.other_rule()))
}

fn next(ui: &mut Ui, deck: &Deck<City>) -> Option<Request> {
    let is_over = deck.session.game().is_over();
    let hint = match (deck.is_reviewing, deck.is_running()) {
        (true, _) if is_by_touch(ui) => msg!("hint-touch-reviewing"),
        (false, _) if is_by_touch(ui) => msg!("hint-touch"),
        _ if is_over => msg!("hint-over"),
        _ if deck.is_cued() => msg!("hint-cued"),
        (true, true) => msg!("hint-replaying"),
        (true, false) => msg!("hint-reviewing"),
        (false, _) if deck.by_turns => msg!("hint-turns"),
        (false, true) => msg!("hint-playing"),
        (false, false) if deck.session.end() == 0 => msg!("hint-playing"),
        (false, false) => msg!("hint-paused"),
    };
    let wide = vec2(ui.available_width(), CONTROL_HEIGHT);
    let mut request = None;
    if deck.is_reviewing {
        let (label, asked) = deck.way_on();
        request = ui.add_sized(wide, main_button(ui, label)).clicked().then_some(asked);
    }
    if deck.session.end() > 0 && (deck.is_reviewing || !deck.is_running()) {
        let replay = ui.add_sized(wide, Button::new(ui.tr(replay_label(deck))).wrap());
        request = replay.clicked().then_some(Request::Replay).or(request);
    }
    if let Some(Swap { time, old, new, old_end }) = &deck.swap {
        let heading = msg!("panel-same-keys", time = clock(*time));
        ui.label(RichText::new(ui.tr(heading)).font(bold(14.0)));
        for (from, end) in [(old, old_end), (new, deck.session.latest())] {
            let rule = match end.rules.map(Rule::name) {
                _ if from.rules != end.rules => msg!("panel-mixed-rules"),
                [first, second] if first == second => rule_name(first),
                [first, second] => {
                    msg!("panel-two-rules", first = rule_name(first), second = rule_name(second))
                }
            };
            let (episodes, lost) = end.tally_since(from);
            let tally = msg!("panel-tally", rule = rule, episodes = episodes, lost = lost);
            ui.label(prose(ui, &ui.tr(tally), 14.0));
        }
    }
    ui.label(RichText::new(ui.tr(hint)).size(14.0).weak());
    request
}
