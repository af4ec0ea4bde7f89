//! Each variable's domain, as a row of values that can be asked about.

use std::collections::HashMap;

use egui::{
    Align2, Color32, CursorIcon, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use crate::csp::{Event, SolveAt, Value, Var};
use crate::figure::Tone;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::theme::{BODY, bold, regular};
use crate::ui::widgets::{Describe, focus_ring};

const MARGIN: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Assigned,
    GivenUp,
    Removed { is_fresh: bool },
}

fn states(at: SolveAt) -> HashMap<(Var, Value), State> {
    let of = |node: usize| (at.run.nodes[node].var, at.run.nodes[node].value);
    let mut states = HashMap::new();
    states.extend(at.given_up().map(|node| (of(node), State::GivenUp)));
    states.extend(
        at.removals().map(|out| ((out.var, out.value), State::Removed { is_fresh: false })),
    );
    states.extend(
        at.fresh_removals().map(|out| ((out.var, out.value), State::Removed { is_fresh: true })),
    );
    states.extend(
        at.run.ancestry(at.node).filter(|&node| node > 0).map(|node| (of(node), State::Assigned)),
    );
    states
}

/// Returns the value that was clicked. With `has_moved` it scrolls to the variable in hand.
pub fn show(
    ui: &mut Ui,
    at: SolveAt,
    asked: Option<(Var, Value)>,
    has_moved: bool,
) -> Option<(Var, Value)> {
    let (problem, states, room) = (&*at.run.problem, states(at), ui.available_size());
    let height = (room.y / problem.variables.len() as f32).floor().clamp(16.0, 44.0);
    // In units of the text's size.
    let widest = |words: &mut dyn Iterator<Item = String>| {
        let width = |word| ui.painter().layout_no_wrap(word, bold(BODY), Color32::PLACEHOLDER);
        words.map(|word| width(word).size().x / BODY).fold(0.0, f32::max)
    };
    let ends = |var: Var| {
        problem.variables[var]
            .domain
            .iter()
            .step_by((problem.variables[var].domain.len() - 1).max(1))
            .map(move |&value| problem.spell(var, value))
    };
    let name = widest(&mut problem.variables.iter().map(|variable| variable.name.clone()));
    let value = widest(
        &mut (0..problem.variables.len()).flat_map(ends).chain(problem.words.iter().cloned()),
    );
    let most_values =
        problem.variables.iter().map(|variable| variable.domain.len()).max().unwrap_or(1) as f32;
    let fitting = (room.x - 2.0 * MARGIN - most_values * MARGIN) / (name + most_values * value);
    let size = (height * 0.55).round().min(fitting.floor()).clamp(12.0, 17.0);
    let (name_width, least) = (name * size + MARGIN, value * size + MARGIN);
    let width = ((room.x - name_width - MARGIN) / most_values)
        .floor()
        .min(height.max(least) + 14.0)
        .max(least);
    let in_hand = match at.event() {
        Event::Choose { var }
        | Event::Probe { var, .. }
        | Event::Remove { var, .. }
        | Event::Wipeout { var } => Some(var),
        _ => (at.node > 0).then(|| at.run.nodes[at.node].var),
    };

    let mut clicked = None;
    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (var, variable) in problem.variables.iter().enumerate() {
            let (_, line) =
                ui.allocate_space(vec2(name_width + width * variable.domain.len() as f32, height));
            if has_moved && in_hand == Some(var) && !ui.clip_rect().contains(line.left_center()) {
                ui.scroll_to_rect(line.with_max_x(line.left()), Some(egui::Align::Center));
            }
            let colour = if at.event() == (Event::Wipeout { var }) {
                ui.palette().blocked.ink
            } else {
                ui.palette().ink
            };
            ui.painter().text(
                line.left_center(),
                Align2::LEFT_CENTER,
                &variable.name,
                bold(size),
                colour,
            );
            for (place, &value) in variable.domain.iter().enumerate() {
                let rect = Rect::from_min_size(
                    line.min + vec2(name_width + width * place as f32, 0.0),
                    vec2(width, height),
                )
                .shrink(1.0 + height / 30.0);
                if ui.is_rect_visible(rect)
                    && chip(
                        ui,
                        at,
                        (var, value),
                        states.get(&(var, value)).copied(),
                        (rect, size),
                        asked == Some((var, value)),
                    )
                {
                    clicked = Some((var, value));
                }
            }
        }
    });
    clicked
}

fn chip(
    ui: &Ui,
    at: SolveAt,
    (var, value): (Var, Value),
    state: Option<State>,
    (rect, size): (Rect, f32),
    is_asked: bool,
) -> bool {
    let (palette, painter, problem) = (ui.palette(), ui.painter(), &at.run.problem);
    let pair = problem.spell_all([(var, value)]);
    let (tone, name) = match state {
        None => (palette.open, msg!("value-possible", pair = pair)),
        Some(State::Assigned) => (palette.current, msg!("value-assigned", pair = pair)),
        Some(State::GivenUp) => (palette.closed, msg!("value-tried", pair = pair)),
        Some(State::Removed { is_fresh }) => {
            let fill = if is_fresh { palette.blocked.fill } else { palette.card };
            (Tone { fill, ..palette.blocked }, msg!("value-removed", pair = pair))
        }
    };
    let is_out = state.is_some_and(|state| state != State::Assigned);
    let response = ui.interact(
        rect,
        ui.scope_id().with((var, value)),
        if is_out { Sense::click() } else { Sense::hover() },
    );
    response.describe_as(WidgetInfo::labeled(
        if is_out { Role::Button } else { Role::Label },
        true,
        ui.tr(name),
    ));
    let is_probed = matches!(at.event(), Event::Probe { var: own, value: tried, .. } if (own, tried) == (var, value));
    let edge = match state {
        _ if is_asked || (is_out && response.hovered()) => Stroke::new(2.0, palette.ink),
        _ if is_probed => Stroke::new(2.0, tone.ink),
        Some(State::Assigned) => Stroke::new(1.5, tone.ink),
        _ => Stroke::NONE,
    };
    painter.rect(rect, 5, tone.fill, edge, StrokeKind::Inside);
    let font = if state == Some(State::Assigned) { bold(size) } else { regular(size) };
    let words = painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        problem.spell(var, value),
        font,
        tone.ink,
    );
    let words = Rect::from_center_size(words.center(), vec2(words.width() + 6.0, size * 0.8));
    match state {
        Some(State::Removed { .. }) => {
            _ = painter
                .line(vec![words.left_bottom(), words.right_top()], Stroke::new(1.3, tone.ink))
        }
        Some(State::GivenUp) => {
            _ = painter
                .line(vec![words.left_center(), words.right_center()], Stroke::new(1.0, tone.ink))
        }
        _ => {}
    }
    focus_ring(&response, rect.expand(2.0));
    is_out && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
