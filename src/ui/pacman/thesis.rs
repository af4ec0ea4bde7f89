//! The thesis's pilot on show: her window, her order, her rules and her counter.

use egui::{
    Align2, Button, ProgressBar, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, Vec2, vec2,
};

use crate::explain::pilot::{rule_in_words, standing_name, why};
use crate::figure::{rule_bounds, square};
use crate::maze::{Dir, Pos};
use crate::pilot::thesis::{Counter, Lay, Move, REACH, RULES, Rule, Standing, Window};
use crate::text::{Message, msg};
use crate::ui::layout::{Carve, column, from_right, row};
use crate::ui::theme::{GAP, SMALL, bold, regular};
use crate::ui::widgets::{Describe, Viewport, focus_ring};
use crate::ui::{Look, paint};

const WINDOW_SIDE: f32 = 161.0;
pub(super) const PICTURE: Vec2 = vec2(64.0, 76.0);

/// Returns the sentence that goes under it.
pub fn show(
    ui: &mut Ui,
    solved: &Move,
    counter: Counter,
    facing: Dir,
    asked: &mut Option<Dir>,
) -> Message {
    let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), WINDOW_SIDE));
    let seen = room.cut_left(WINDOW_SIDE);
    paint::figure(ui, seen, square(Pos::default()).expand(REACH as f32), |figure| {
        figure.window(solved, facing)
    });
    ui.interact(seen, ui.scope_id().with("window"), Sense::hover())
        .describe(Role::Image, msg!("pilot-window"));
    order(&mut column(ui, "order", room), solved, asked);
    ui.add_space(GAP / 2.0);
    loop_counter(ui, counter);
    ui.add_space(GAP / 2.0);

    let about = asked.or(solved.went);
    ScrollArea::horizontal().id_salt("rules").show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.set_min_height(PICTURE.y);
            let Some(dir) = about else { return };
            let mut shown: Vec<_> = solved
                .holding
                .iter()
                .filter(|(_, lay)| lay.dir == dir)
                .map(|&(rule, lay)| (&RULES[rule], lay))
                .collect();
            shown.sort_by_key(|(rule, _)| std::cmp::Reverse(rule.makes));
            let holds = !shown.is_empty();
            if !holds {
                shown.extend(
                    RULES
                        .iter()
                        .filter(|rule| rule.makes == Standing::Open)
                        .map(|rule| (rule, Lay { dir, is_mirrored: false })),
                );
            }
            for (rule, lay) in shown {
                picture(ui, rule, lay, Some(&solved.window), holds, Sense::hover())
                    .describe(Role::Image, rule_in_words(rule));
            }
        });
    });
    ui.add_space(GAP / 2.0);
    about.map_or(msg!("move-none"), |dir| why(solved, dir))
}

/// Each way is a button that asks why, or why not.
fn order(ui: &mut Ui, solved: &Move, asked: &mut Option<Dir>) {
    let palette = ui.palette();
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (3.0, 1.0);
    ui.label(RichText::new(ui.tr(msg!("pilot-order"))).small().weak());
    for (place, dir) in (1..).zip(solved.order) {
        let (standing, is_taken) = (solved.standing(dir), solved.went == Some(dir));
        let tone = match standing {
            Some(Standing::Preferred) => palette.path,
            Some(Standing::Open) => palette.open,
            None => palette.closed,
        };
        let font = if is_taken { bold(16.0) } else { regular(16.0) };
        let way = RichText::new(format!("{place}   {}", dir.arrow())).font(font);
        let mut button = Button::new(way).right_text(
            RichText::new(ui.tr(standing_name(standing))).font(bold(SMALL)).color(tone.ink),
        );
        if is_taken {
            button = button.fill(palette.current.fill);
        }
        if *asked == Some(dir) {
            button = button.stroke((2.0, palette.ink));
        }
        let question = ui.tr(if is_taken {
            msg!("pilot-why", dir = dir)
        } else {
            msg!("pilot-why-not", dir = dir)
        });
        let response = ui
            .push_id(dir, |ui| ui.add(button.min_size(vec2(ui.available_width() - 8.0, 32.0))))
            .inner;
        if response.on_hover_text(&question).accessible_name(question).clicked() {
            *asked = Some(dir).filter(|_| *asked != Some(dir));
        }
    }
}

fn loop_counter(ui: &mut Ui, counter: Counter) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width() - 8.0, 20.0));
    let (ui, palette) = (&mut row(ui, "counter", room), ui.palette());
    let words = ui.tr(msg!("pilot-counter", count = counter.count, limit = counter.limit()));
    ui.label(RichText::new(&words).size(14.0));
    from_right(ui, |ui| match counter.seeking {
        Some(dot) => {
            _ = ui.label(
                RichText::new(ui.tr(msg!("pilot-seeking", cell = dot)))
                    .font(bold(SMALL))
                    .color(palette.vigilance.ink),
            )
        }
        None => {
            ui.visuals_mut().extreme_bg_color = palette.control;
            let bar = ProgressBar::new(counter.count as f32 / counter.limit() as f32)
                .fill(palette.vigilance.ink);
            ui.add(bar.desired_width(130.0).desired_height(8.0)).accessible_name(words);
        }
    });
}

/// A rule's picture, over its numbers.
pub(super) fn picture(
    ui: &mut Ui,
    rule: &Rule,
    lay: Lay,
    window: Option<&Window>,
    is_lit: bool,
    sense: Sense,
) -> Response {
    let (palette, (mut rect, response)) = (ui.palette(), ui.allocate_exact_size(PICTURE, sense));
    let tone = match rule.makes {
        _ if !is_lit => palette.closed,
        Standing::Preferred => palette.path,
        Standing::Open => palette.open,
    };
    ui.painter().rect_stroke(rect, 6, (1.0, tone.ink), egui::StrokeKind::Inside);
    focus_ring(&response, rect);
    let numbers = crate::text::list(rule.numbers.iter().take(2));
    ui.painter().text(
        rect.cut_bottom(15.0).center() - vec2(0.0, 1.0),
        Align2::CENTER_CENTER,
        numbers,
        bold(12.0),
        tone.ink,
    );
    let bounds = rule_bounds(rule, lay);
    let room = Rect::from_center_size(
        rect.center() + vec2(0.0, 3.0),
        (bounds.size() * 16.0).min(rect.size() - vec2(4.0, 1.0)),
    );
    Viewport::part(bounds, room).draw(ui, |figure| figure.rule(rule, lay, window));
    response.on_hover_text(ui.tr(rule_in_words(rule)))
}
