//! Names for painted widgets, so that screen readers and tests can find them.

#![expect(clippy::disallowed_methods, reason = "this is the one safe way in")]

use egui::{Rect, Response, Role, Stroke, StrokeKind, WidgetInfo};

use crate::text::Message;
use crate::ui::Look;

/// egui asks for a widget's description while it holds its own lock, and only when a screen reader
/// is running. A description that is built then, and reads the language, hangs the window.
pub trait Describe {
    fn describe_as(&self, info: WidgetInfo);
    fn describe(&self, role: Role, name: Message);
}

impl Describe for Response {
    fn describe_as(&self, info: WidgetInfo) {
        self.widget_info(|| info.clone());
    }

    fn describe(&self, role: Role, name: Message) {
        self.describe_as(WidgetInfo::labeled(role, true, self.ctx.tr(name)));
    }
}

/// Shows that a painted widget has the keyboard.
pub fn focus_ring(response: &Response, around: Rect) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, response.ctx.palette().open.ink);
        let seen = response.interact_rect.expand(4.0);
        let painter = response.ctx.layer_painter(response.layer_id).with_clip_rect(seen);
        painter.rect_stroke(around, 6, stroke, StrokeKind::Inside);
    }
}

/// Gives a field the keyboard when it appears.
pub fn focus_when_new(field: &Response) {
    // A dialog's first frame only measures it.
    if !field.enabled() {
        return;
    }
    let now = field.ctx.cumulative_frame_nr();
    let first_seen = field.ctx.data_mut(|data| {
        let (first, last) = data.get_temp_mut_or(field.id.with("seen"), (now, now));
        (*first, *last) = (if *last + 1 < now { now } else { *first }, now);
        *first
    });
    // The click that opened the dialog takes the keyboard away again, so once is not enough.
    if now <= first_seen + 1 {
        field.request_focus();
    }
}
