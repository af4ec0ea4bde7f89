//! Beside the maze: the score, the timetable, and each ghost's mode and mind.

use egui::{Button, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use strum::VariantArray;

use super::timetable::timetable;
use crate::explain::{GHOST_NAMES, ghost_mode_name};
use crate::figure::pacman_sprite::{self as sprite, Look as Sheet};
use crate::game::Millis;
use crate::game::pacman::{Input, Mind, Pacman, Personality};
use crate::maze::Dir;
use crate::script::Role as Kind;
use crate::text::msg;
use crate::ui::game::{Deck, Request, clock};
use crate::ui::layout::{card, from_right, in_scroll};
use crate::ui::theme::{BODY, bold};
use crate::ui::widgets::{Describe, OwnCode, checkbox, menu, rule_menu};
use crate::ui::{Look, paint};

const LINE: f32 = 24.0;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    deck: &mut Deck<Pacman>,
    watched: &mut [bool; 4],
) -> Option<Request> {
    let (game, now) = (deck.session.game(), deck.session.now());
    let (mut minds, mut request) = (game.minds, None);
    in_scroll(ui, "panel", card(ui, rect), |ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
            (LINE, vec2(7.0, 1.0));
        ui.spacing_mut().item_spacing.y = 3.0;
        score(ui, game, now);
        timetable(ui, game, now);
        for index in 0..4 {
            ui.separator();
            request = ghost(ui, game, index, &mut minds[index], &mut watched[index]).or(request);
        }
    });
    if minds != game.minds {
        deck.amend(Input::Minds(minds));
    }
    request
}

pub fn score(ui: &mut Ui, game: &Pacman, now: Millis) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(ui.tr(msg!("pacman-score", score = game.score))).font(bold(19.0)));
        from_right(ui, |ui| {
            let (rect, response) =
                ui.allocate_exact_size(vec2(LINE * game.lives.max(1) as f32, LINE), Sense::hover());
            response.describe(Role::Image, msg!("panel-lives", lives = game.lives));
            for life in 0..game.lives {
                let place = Rect::from_min_size(
                    rect.min + vec2(LINE * life as f32, 0.0),
                    Vec2::splat(LINE),
                );
                paint::icon(ui, place, |figure| {
                    sprite::player(
                        figure.pen(figure.visible.center(), 0.82),
                        game.rules.title,
                        Dir::Right,
                        22.0,
                    )
                });
            }
        });
    });
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(ui.tr(msg!(
                "pacman-level",
                level = game.level_number,
                dots = game.dots_left
            )))
            .size(14.0),
        );
        from_right(ui, |ui| ui.label(RichText::new(clock(now)).size(14.0).weak()));
    });
}

fn ghost(
    ui: &mut Ui,
    game: &Pacman,
    index: usize,
    mind: &mut Mind,
    is_watched: &mut bool,
) -> Option<Request> {
    let (palette, name, mode) = (ui.palette(), GHOST_NAMES[index], game.mode(index));
    let mut asks = false;
    ui.horizontal(|ui| {
        let (_, portrait) = ui.allocate_space(vec2(40.0, 2.0 * LINE));
        paint::picture(ui, Rect::from_center_size(portrait.center(), Vec2::splat(40.0)), |pen| {
            sprite::ghost(pen, index, Sheet::Own, Dir::Right)
        });
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new(name).font(bold(BODY)).color(palette.ghost(index).ink));
                ui.label(
                    RichText::new(ui.tr(ghost_mode_name(mode))).color(palette.ghost_mode(mode).ink),
                );
                from_right(ui, |ui| {
                    let why = ui.tr(msg!("pacman-why", ghost = name, key = index + 1));
                    let button = ui.add_enabled(
                        game.ghosts[index].is_in_street(),
                        Button::new(ui.tr(msg!("panel-why"))),
                    );
                    asks = button.on_hover_text(&why).accessible_name(why).clicked();
                });
            });
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                personality_menu(ui, mind, name);
                rule_menu(ui, &mut mind.rule, msg!("pacman-rule-of", ghost = name));
                from_right(ui, |ui| {
                    let shows = ui.tr(msg!("pacman-show-mind", ghost = name));
                    let switch =
                        checkbox(ui, is_watched, msg!("pacman-show")).on_hover_text(&shows);
                    switch.describe_as(WidgetInfo::selected(
                        Role::CheckBox,
                        true,
                        *is_watched,
                        shows,
                    ));
                });
            });
        });
    });
    asks.then_some(Request::Explain(index))
}

fn personality_menu(ui: &mut Ui, mind: &mut Mind, ghost: &str) {
    let (own, mut aim) = (OwnCode::of(ui, Kind::Target), (mind.personality, mind.target));
    let options = Personality::VARIANTS
        .iter()
        .map(|&like| (like, None))
        .chain(own.scripts().map(|script| (mind.personality, Some(script))));
    let label = |(like, script): (Personality, _)| match script {
        Some(script) => own.name(script),
        None => msg!("pacman-aims-as", ghost = GHOST_NAMES[like as usize]),
    };
    menu(ui, &mut aim, options, label, msg!("pacman-personality-of", ghost = ghost));
    (mind.personality, mind.target) = aim;
}
