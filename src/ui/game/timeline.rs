//! The game so far, as a track with a playhead to drag.

use egui::{Align2, CursorIcon, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2};

use crate::game::Millis;
use crate::text::msg;
use crate::ui::theme::regular;
use crate::ui::widgets::Describe;
use crate::ui::{Look, paint};

/// The axis grows by this much at a time, so that the marks on it hold still.
const PAGE: Millis = 30_000;

pub struct Track {
    rect: Rect,
    length: Millis,
}

impl Track {
    /// Draws the track, and the times under it.
    pub fn new(ui: &Ui, rect: Rect, end: Millis) -> Self {
        let (palette, painter) = (ui.palette(), ui.painter());
        let track = Self { rect, length: end.max(1).next_multiple_of(PAGE) };
        painter.rect_filled(rect, 4, palette.floor);
        for time in (0..=track.length).step_by(track.length as usize / 6) {
            painter.vline(track.x_of(time), rect.y_range(), Stroke::new(1.0, palette.rule));
            let (at, label) = (
                pos2(track.x_of(time), rect.bottom() + 1.0),
                format!("{}:{:02}", time / 60_000, time / 1000 % 60),
            );
            painter.text(at, Align2::CENTER_TOP, label, regular(11.0), palette.muted);
        }
        track
    }

    pub fn x_of(&self, time: Millis) -> f32 {
        self.rect.left() + self.rect.width() * time as f32 / self.length as f32
    }

    /// Draws the playhead, over all else. Returns the time that the student has dragged to.
    pub fn playhead(&self, ui: &Ui, now: Millis) -> Option<Millis> {
        let (rect, accent) = (self.rect, ui.palette().accent);
        ui.painter().vline(self.x_of(now), rect.y_range().expand(2.0), Stroke::new(2.5, accent));
        ui.painter().circle_filled(pos2(self.x_of(now), rect.top() - 1.0), 5.0, accent);
        let response = ui.interact(
            rect.expand(6.0),
            ui.scope_id().with("timeline"),
            Sense::CLICK | Sense::DRAG,
        );
        response.describe_as(WidgetInfo::slider(
            true,
            f64::from(now) / 1000.0,
            ui.tr(msg!("timeline")),
        ));
        let point =
            response.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos()?;
        Some(egui::remap_clamp(point.x, rect.x_range(), 0.0..=self.length as f32) as Millis)
    }
}

pub fn life_lost(ui: &Ui, at: Pos2) {
    paint::icon(ui, Rect::from_center_size(at, Vec2::splat(18.0)), |figure| {
        figure.no_entry(pos2(0.5, 0.5), 0.46)
    });
}
