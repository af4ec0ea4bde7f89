//! What goes over a game's board.

use egui::text::LayoutJob;
use egui::{
    Align, CursorIcon, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::text::Message;
use crate::ui::Look;
use crate::ui::theme::{BODY, bold, regular};
use crate::ui::widgets::{Describe, Viewport};

/// Makes a chaser clickable where he is drawn. Returns whether he was clicked.
pub fn chaser_button(ui: &Ui, viewport: Viewport, index: usize, at: Pos2, name: Message) -> bool {
    // Larger than he is, because he may be moving.
    let reach = Vec2::splat((viewport.pixels() * 1.7).max(40.0));
    let rect = Rect::from_center_size(viewport.to_screen() * at, reach);
    let response = ui.interact(rect, ui.scope_id().with(("chaser", index)), Sense::CLICK);
    response.describe(Role::Button, name);
    if response.hovered() {
        for (width, colour) in [(5.0, ui.palette().card), (2.0, ui.palette().ink)] {
            ui.painter().circle_stroke(
                rect.center(),
                reach.x * 0.48 - width / 2.0,
                Stroke::new(width, colour),
            );
        }
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

pub fn banner(ui: &Ui, board: Rect, title: Message, detail: Message) {
    let (palette, painter) = (ui.palette(), ui.painter());
    let (title, detail) = (ui.tr(title), ui.tr(detail));
    let said = format!("{title} {detail}");
    let (width, size) =
        ((board.width() - 48.0).max(200.0), if board.width() < 480.0 { 18.0 } else { 24.0 });
    let lines = [(title, bold(size)), (detail, regular(BODY))].map(|(text, font)| {
        let job = LayoutJob::simple(text, font, palette.ink, width);
        painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    });
    let [above, below] = [0, 1].map(|line| lines[line].size());
    let rect = Rect::from_center_size(
        board.center(),
        vec2(above.x.max(below.x) + 32.0, above.y + below.y + 30.0),
    );
    painter.add(ui.visuals().popup_shadow.as_shape(rect, 12));
    painter.rect(rect, 12, palette.card, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    for (galley, y) in lines.into_iter().zip([12.0, above.y + 17.0]) {
        painter.galley(rect.center_top() + vec2(0.0, y), galley, palette.ink);
    }
    let response = ui.interact(rect, ui.scope_id().with("banner"), Sense::hover());
    response.describe_as(WidgetInfo::labeled(Role::Alert, true, &said));
}
