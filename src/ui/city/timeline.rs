//! The game so far: a lane for each thief's modes, and a playhead to drag.

use egui::{Rangef, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::explain::mode_name;
use crate::game::city::{City, Event, Mode};
use crate::game::{Millis, Session};
use crate::text::msg;
use crate::ui::game::{Track, clock, life_lost};
use crate::ui::theme::SMALL;
use crate::ui::widgets::Describe;
use crate::ui::{Look, paint};

const LANE: f32 = 20.0;
pub const HEIGHT: f32 = 2.0 * LANE + 14.0;
pub const LEGEND_WIDTH: f32 = 470.0;

/// Returns the time that the student has dragged to.
pub fn show(ui: &mut Ui, rect: Rect, session: &Session<City>) -> Option<Millis> {
    let lanes = Rect::from_min_max(
        rect.min + vec2(LANE + 10.0, 0.0),
        pos2(rect.right() - 12.0, rect.top() + 2.0 * LANE),
    );
    let track = Track::new(ui, lanes, session.end());
    for thief in 0..2 {
        let lane =
            Rect::from_min_size(rect.min + vec2(0.0, LANE * thief as f32), Vec2::splat(LANE));
        paint::thief(ui, lane, thief);
        for (span, mode) in session.mode_spans(thief) {
            let band = Rect::from_x_y_ranges(
                track.x_of(span.start)..=track.x_of(span.end),
                lane.y_range(),
            );
            mark(ui, band, mode);
            if mode == Mode::Vigilance {
                let said = msg!("timeline-vigilance", thief = thief + 1, time = clock(span.start));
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
        life_lost(ui, pos2(track.x_of(time), lanes.center().y));
    }
    track.playhead(ui, session.now())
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
