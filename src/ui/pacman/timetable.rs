//! Two strips: the level's timetable, and the game so far.

use egui::{Align2, Rect, RichText, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::explain::period_name;
use crate::game::pacman::{Event, Pacman, Period};
use crate::game::{Millis, Session};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::game::{Track, life_lost};
use crate::ui::theme::{SMALL, bold};

pub const LANE: f32 = 20.0;
/// The last chase never ends, and is drawn this long.
const ENDLESS: u32 = 20;

/// Each period has its own height as well as its colour.
fn band(ui: &Ui, lane: Rect, period: Period) -> Rect {
    let tone = ui.palette().period(period);
    let (inset, fill) = match period {
        Period::Chase => (0.0, tone.fill),
        Period::Scatter => (3.0, tone.fill),
        Period::Fright => (6.0, tone.ink),
        Period::Pause => (9.0, tone.fill),
    };
    let rect = lane.shrink2(vec2(0.0, inset));
    ui.painter().rect(rect, 3, fill, Stroke::new(1.0, tone.ink), StrokeKind::Inside);
    rect
}

/// What is to come, with a mark that halts during a fright.
pub fn timetable(ui: &mut Ui, game: &Pacman, now: Millis) {
    let (palette, table, level) = (ui.palette(), &game.timetable, &game.level);
    let (period, left) = match table.fright_until {
        Some(until) => (Period::Fright, Some(until.saturating_sub(now))),
        None => (if table.is_scatter() { Period::Scatter } else { Period::Chase }, table.left(now)),
    };
    let words = left.map_or(msg!("pacman-timetable-last", period = period_name(period)), |left| {
        msg!("pacman-timetable", period = period_name(period), seconds = left.div_ceil(1000))
    });
    ui.label(RichText::new(ui.tr(words)).font(bold(14.0)).color(palette.period(period).ink));

    let (_, lane) = ui.allocate_space(vec2(ui.available_width(), LANE));
    let spans = level.timetable.iter().map(|&seconds| (seconds, seconds.to_string()));
    let spans: Vec<_> =
        spans.chain((!level.timetable_repeats).then(|| (ENDLESS, "∞".to_owned()))).collect();
    let whole: u32 = spans.iter().map(|(seconds, _)| seconds * 1000).sum();
    let x_of = |time: Millis| lane.left() + lane.width() * time.min(whole) as f32 / whole as f32;
    let mut from = 0;
    for ((seconds, label), period) in
        spans.into_iter().zip([Period::Scatter, Period::Chase].into_iter().cycle())
    {
        let rect =
            band(ui, lane.with_min_x(x_of(from)).with_max_x(x_of(from + seconds * 1000)), period);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            bold(SMALL - 1.0),
            palette.period(period).ink,
        );
        from += seconds * 1000;
    }
    let x =
        x_of(if level.timetable_repeats { table.elapsed(now) % whole } else { table.elapsed(now) });
    let colour = if period == Period::Fright { palette.flight.ink } else { palette.ink };
    ui.painter().vline(x, lane.y_range().expand(3.0), Stroke::new(3.0, colour));
    if let (Period::Fright, Some(left)) = (period, left) {
        // As much of the fright as is left hangs from the mark, to the same scale.
        let width = x_of(left).max(lane.left() + 2.0) - lane.left();
        ui.painter().rect_filled(
            Rect::from_min_size(
                pos2(x.min(lane.right() - width), lane.bottom() + 1.0),
                vec2(width, 5.0),
            ),
            2,
            colour,
        );
    }
}

/// Returns the time that the student has dragged to.
pub fn timeline(ui: &Ui, rect: Rect, session: &Session<Pacman>) -> Option<Millis> {
    let lane = Rect::from_min_size(rect.min + vec2(12.0, 4.0), vec2(rect.width() - 24.0, LANE));
    let track = Track::new(ui, lane, session.end());
    for (span, period) in session.periods().into_iter().filter(|(span, _)| !span.is_empty()) {
        band(ui, lane.with_min_x(track.x_of(span.start)).with_max_x(track.x_of(span.end)), period);
    }
    for &(time, _) in session.events().iter().filter(|(_, event)| *event == Event::LifeLost) {
        life_lost(ui, pos2(track.x_of(time), lane.center().y));
    }
    track.playhead(ui, session.now())
}
