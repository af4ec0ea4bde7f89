//! A field for several lines of code, with their numbers.

use egui::{Align2, FontId, Frame, Margin, Response, ScrollArea, Stroke, TextEdit, Ui, pos2};

use crate::text::Message;
use crate::ui::Look;

const GUTTER: i8 = 34;
const SIZE: f32 = 14.0;

/// It fills its room. The faulty line, from 1, is marked.
pub fn code_editor(
    ui: &mut Ui,
    text: &mut String,
    name: Message,
    faulty: Option<usize>,
) -> Response {
    let (palette, room) = (ui.palette(), ui.available_rect_before_wrap());
    ui.painter().rect_filled(room, 7, palette.floor);
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        let frame = Frame::NONE.inner_margin(Margin { left: GUTTER, right: 8, top: 6, bottom: 6 });
        let field =
            TextEdit::multiline(text).id_salt("code").font(FontId::monospace(SIZE)).frame(frame);
        let behind = ui.painter().add(egui::Shape::Noop);
        let output =
            field.desired_width(f32::INFINITY).min_size(egui::vec2(0.0, room.height())).show(ui);
        let (mut number, mut begins_line) = (0, true);
        for row in &output.galley.rows {
            let band = row
                .rect()
                .translate(output.galley_pos.to_vec2())
                .with_min_x(room.left())
                .with_max_x(room.right());
            number += usize::from(begins_line);
            if std::mem::replace(&mut begins_line, row.ends_with_newline)
                && ui.is_rect_visible(band)
            {
                let (colour, mark) = if faulty == Some(number) {
                    (palette.blocked.ink, "!")
                } else {
                    (palette.muted, "")
                };
                if faulty == Some(number) {
                    ui.painter()
                        .set(behind, egui::Shape::rect_filled(band, 0, palette.blocked.fill));
                }
                let at = pos2(room.left() + f32::from(GUTTER) - 8.0, band.center().y);
                ui.painter().text(
                    at,
                    Align2::RIGHT_CENTER,
                    format!("{mark}{number}"),
                    FontId::monospace(11.0),
                    colour,
                );
            }
        }
        output.response.response
    });
    let edge = if shown.inner.has_focus() {
        Stroke::new(2.0, palette.open.ink)
    } else {
        Stroke::new(1.0, palette.rule)
    };
    ui.painter().rect_stroke(room, 7, edge, egui::StrokeKind::Inside);
    shown.inner.accessible_name(ui.tr(name))
}
