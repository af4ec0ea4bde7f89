//! The city on the screen, with its clickable thieves and the banner at the start and the end.

use egui::{Align2, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::Request;
use super::deck::Deck;
use crate::figure::spot_of_thief;
use crate::game::city::Phase;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::map::Overlay;
use crate::ui::theme::{BODY, bold, regular};
use crate::ui::widgets::{Describe, Viewport, is_by_touch, swipe};

pub fn show(ui: &mut Ui, room: Rect, deck: &Deck, overlay: &Overlay) -> Option<Request> {
    let (city, pose) = (deck.session.game(), deck.pose(ui));
    let viewport = Viewport::whole(
        &city.map.maze,
        room.with_min_x(room.left() + 14.0).with_min_y(room.top() + 12.0),
    );
    viewport.axes(ui);
    viewport.draw(ui, |figure| {
        figure.city(city, pose, ui.lang(), |figure| overlay.draw(figure, &city.map.maze))
    });
    let board = ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::DRAG);
    board.describe(Role::Canvas, msg!("city-board", cell = city.paul.cell));

    let mut request = swipe(&board).map(Request::Steer);
    for (index, thief) in
        city.thieves.iter().enumerate().filter(|(_, thief)| thief.sentence.is_none())
    {
        // Larger than he is, because he may be moving.
        let reach = Vec2::splat((viewport.pixels() * 1.7).max(36.0));
        let rect =
            Rect::from_center_size(viewport.to_screen() * spot_of_thief(city, pose, index), reach);
        let response = ui.interact(rect, ui.scope_id().with(("thief", index)), Sense::CLICK);
        let name = msg!("city-thief-at", thief = index + 1, cell = thief.walker.cell);
        response.describe(Role::Button, name);
        if response.hovered() {
            ui.painter().circle_stroke(
                rect.center(),
                reach.x * 0.42,
                Stroke::new(2.5, egui::Color32::WHITE),
            );
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            request = Some(Request::Explain(index));
        }
    }

    let words = match city.phase {
        Phase::Won => Some((msg!("banner-won"), msg!("banner-score", score = city.score))),
        Phase::Lost => Some((msg!("banner-lost"), msg!("banner-score", score = city.score))),
        _ if deck.session.end() == 0 && !deck.is_running() => {
            let how =
                if is_by_touch(ui) { msg!("banner-start-touch") } else { msg!("banner-start-how") };
            Some((msg!("banner-start"), how))
        }
        _ => None,
    };
    if let Some((title, detail)) = words {
        banner(ui, viewport.screen, title, detail);
    }
    request
}

fn banner(ui: &Ui, board: Rect, title: Message, detail: Message) {
    let (palette, painter) = (ui.palette(), ui.painter());
    let (title, detail) = (ui.tr(title), ui.tr(detail));
    let said = format!("{title} {detail}");
    let lines = [(title, bold(24.0)), (detail, regular(BODY))]
        .map(|(text, font)| painter.layout_no_wrap(text, font, palette.ink));
    let rect = Rect::from_center_size(
        board.center(),
        vec2(lines[0].size().x.max(lines[1].size().x) + 48.0, 84.0),
    );
    painter.add(ui.visuals().popup_shadow.as_shape(rect, 12));
    painter.rect(rect, 12, palette.card, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    for (galley, y) in lines.into_iter().zip([-13.0, 18.0]) {
        let corner =
            Align2::CENTER_CENTER.anchor_size(rect.center() + vec2(0.0, y), galley.size()).min;
        painter.galley(corner, galley, palette.ink);
    }
    let response = ui.interact(rect, ui.scope_id().with("banner"), Sense::hover());
    response.describe_as(WidgetInfo::labeled(Role::Alert, true, &said));
}
