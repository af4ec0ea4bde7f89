//! The game so far: a lane for each thief's modes, and a playhead to drag.

use egui::{
    Align2, CursorIcon, Rangef, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use crate::explain::mode_name;
use crate::game::city::{City, Event, Mode};
use crate::game::{Millis, Session};
use crate::text::msg;
use crate::ui::theme::{SMALL, regular};
use crate::ui::widgets::Describe;
use crate::ui::{Look, paint};

const LANE: f32 = 20.0;
pub const HEIGHT: f32 = 2.0 * LANE + 14.0;
pub const LEGEND_WIDTH: f32 = 470.0;
/// The axis grows by this much at a time, so that the marks on it hold still.
const PAGE: Millis = 30_000;

/// Returns the time that the student has dragged to.
pub fn show(ui: &mut Ui, rect: Rect, session: &Session<City>) -> Option<Millis> {
    let (palette, painter) = (ui.palette(), ui.painter());
    let track = Rect::from_min_max(
        rect.min + vec2(LANE + 10.0, 0.0),
        pos2(rect.right() - 12.0, rect.top() + 2.0 * LANE),
    );
    let length = session.end().max(1).next_multiple_of(PAGE);
    let x_of = |time: Millis| track.left() + track.width() * time as f32 / length as f32;

    painter.rect_filled(track, 4, palette.floor);
    for time in (0..=length).step_by(length as usize / 6) {
        painter.vline(x_of(time), track.y_range(), Stroke::new(1.0, palette.rule));
        let label = format!("{}:{:02}", time / 60_000, time / 1000 % 60);
        painter.text(
            pos2(x_of(time), track.bottom() + 1.0),
            Align2::CENTER_TOP,
            label,
            regular(11.0),
            palette.muted,
        );
    }
    for thief in 0..2 {
        let lane =
            Rect::from_min_size(rect.min + vec2(0.0, LANE * thief as f32), Vec2::splat(LANE));
        paint::thief(ui, lane, thief);
        for (span, mode) in session.mode_spans(thief) {
            let band = Rect::from_x_y_ranges(x_of(span.start)..=x_of(span.end), lane.y_range());
            mark(ui, band, mode);
            if mode == Mode::Vigilance {
                let said =
                    msg!("timeline-vigilance", thief = thief + 1, time = super::clock(span.start));
                let response = ui.interact(
                    band,
                    ui.scope_id().with(("episode", thief, span.start)),
                    Sense::hover(),
                );
                response.describe(Role::Mark, said);
            }
        }
    }
    for &(time, _) in session.events().iter().filter(|(_, event)| *event == Event::LifeLost) {
        life_lost(ui, pos2(x_of(time), track.center().y));
    }
    let playhead = x_of(session.now());
    painter.vline(playhead, track.y_range().expand(2.0), Stroke::new(2.5, palette.accent));
    painter.circle_filled(pos2(playhead, track.top() - 1.0), 5.0, palette.accent);

    let response =
        ui.interact(track.expand(6.0), ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG);
    response.describe_as(WidgetInfo::slider(
        true,
        f64::from(session.now()) / 1000.0,
        ui.tr(msg!("timeline")),
    ));
    let point = response.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos()?;
    Some(egui::remap_clamp(point.x, track.x_range(), 0.0..=length as f32) as Millis)
}

/// Each mode has its own shape as well as its colour. Vigilance zigzags, as the thief does.
fn mark(ui: &Ui, lane: Rect, mode: Mode) {
    let (tone, painter) = (ui.palette().mode(mode), ui.painter());
    let band = |height: f32| {
        Rect::from_x_y_ranges(lane.x_range(), Rangef::point(lane.center().y).expand(height / 2.0))
    };
    match mode {
        Mode::Normal => drop(painter.rect_filled(band(2.0), 0, tone.ink)),
        Mode::Flight => drop(painter.rect_filled(band(7.0), 3, tone.ink)),
        Mode::Jailed => drop(painter.rect(
            band(11.0),
            0,
            tone.fill,
            Stroke::new(1.0, tone.ink),
            StrokeKind::Inside,
        )),
        Mode::Vigilance => {
            painter.rect(band(17.0), 3, tone.fill, Stroke::new(1.0, tone.ink), StrokeKind::Inside);
            let teeth = (1..(lane.width() / 4.0) as usize)
                .map(|tooth| lane.left_center() + vec2(tooth as f32 * 4.0, [-3.5, 3.5][tooth % 2]));
            painter.line(teeth.collect(), Stroke::new(1.3, tone.ink));
        }
    }
}

fn life_lost(ui: &Ui, at: egui::Pos2) {
    paint::icon(ui, Rect::from_center_size(at, Vec2::splat(18.0)), |figure| {
        figure.no_entry(pos2(0.5, 0.5), 0.46)
    });
}

/// The key to the marks, for a row laid out from the right.
pub fn legend(ui: &mut Ui) {
    let swatch = |ui: &mut Ui, name, width| {
        ui.add_space(6.0);
        ui.label(egui::RichText::new(ui.tr(name)).size(SMALL).weak());
        ui.allocate_exact_size(vec2(width, LANE), Sense::hover()).0
    };
    let rect = swatch(ui, msg!("timeline-life-lost"), 18.0);
    life_lost(ui, rect.center());
    for mode in [Mode::Jailed, Mode::Flight, Mode::Vigilance, Mode::Normal] {
        let rect = swatch(ui, mode_name(mode), 24.0);
        mark(ui, rect, mode);
    }
}
