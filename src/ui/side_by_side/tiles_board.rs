//! One side's board, for sliding tiles. They have no map, so it is the search tree.

use crate::figure::tray_size;
use crate::tiles::Tiles;
use crate::ui::theme::{BODY, bold};
use crate::ui::{Look, paint};
use egui::{CursorIcon, Pos2, Rect, Role, Sense, Ui, Vec2};

use super::{Request, Shared, legend};
use crate::figure::{Card, Gloss, SearchTree, unit};
use crate::graph::Node;
use crate::search::SearchAt;
use crate::text::msg;
use crate::ui::layout::Carve;
use crate::ui::widgets::{Describe, Viewport, focus_ring};

/// Cards shrink this far to show the current one with its parent and its children, and grow this far
/// on a large board.
const SCALES: [f32; 2] = [0.72, 1.3];
const THREE_LEVELS: f32 = 300.0;

/// The tree that was last laid out, with its line and its room.
#[derive(Default)]
pub struct TilesBoard(Option<((usize, Vec2), SearchTree)>);

fn scale(room: Rect) -> f32 {
    let height = room.height();
    (height / THREE_LEVELS)
        .min((height / (1.5 * THREE_LEVELS)).max(1.0))
        .clamp(SCALES[0], SCALES[1])
}

pub fn lay_out(at: SearchAt, room: Rect) -> SearchTree {
    SearchTree::around(at, room.size() / scale(room))
}

/// It hangs from the top of its room.
pub fn viewport(tree: &SearchTree, room: Rect) -> Viewport {
    let size = tree.size * scale(room).min((room.size() / tree.size).min_elem()).max(0.01);
    let corner = (room.center_top() - size * Vec2::X / 2.0).round();
    Viewport {
        screen: Rect::from_min_size(corner, size),
        visible: Rect::from_min_size(Pos2::ZERO, tree.size),
    }
}

/// The start and the goal, for a question that the tree would answer.
pub fn ends(ui: &mut Ui, room: Rect, tiles: &Tiles) {
    let ends = [(tiles.start, msg!("slide-start")), (tiles.goal, msg!("slide-goal"))];
    for ((state, name), half) in ends.into_iter().zip(room.halves(24.0)) {
        let size = tray_size(tiles.tray);
        let rect = Rect::from_center_size(
            half.center(),
            size * ((half.size() - Vec2::new(16.0, 60.0)) / size).min_elem().min(64.0),
        );
        let words = format!("{}: {}", ui.tr(name.clone()), tiles.tray.name(state));
        ui.interact(rect, ui.scope_id().with(&words), Sense::hover())
            .describe(Role::Image, msg!("verbatim", text = words));
        ui.painter().text(
            rect.center_top() - Vec2::Y * 6.0,
            egui::Align2::CENTER_BOTTOM,
            ui.tr(name),
            bold(BODY),
            ui.palette().muted,
        );
        paint::tray(ui, rect, tiles, state, None);
    }
}

impl TilesBoard {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        at: SearchAt,
        shared: &Shared,
        requests: &mut Vec<Request>,
    ) {
        legend::strip(ui, room.cut_bottom(legend::STRIP_HEIGHT), Gloss::Search(at, false));
        let key = (at.line, room.size());
        self.0.take_if(|(known, _)| *known != key);
        let (_, tree) = self.0.get_or_insert_with(|| (key, lay_out(at, room)));
        let (viewport, cards) = (
            viewport(tree, room),
            Vec::from_iter(tree.shown(at).map(|(entry, card)| (entry.node, card))),
        );
        let response = ui.interact(room, ui.scope_id().with("board"), Sense::click());
        response.describe(Role::Canvas, msg!("tree-board", entries = at.remembered().len()));
        focus_ring(&response, room);
        let pointer = response.hover_pos().map(|point| viewport.to_screen().inverse() * point);
        // The other side may have taken the keys.
        let is_first = requests.iter().all(|request| matches!(request, Request::Point(_)));
        if let Some(&(node, _)) =
            cards.iter().find(|(_, card)| pointer.is_some_and(|point| card.rect.contains(point)))
        {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            requests.push(Request::Point(node));
            requests.extend(response.clicked().then(|| shared.on_click(node)));
        }
        if let Some(&dir) = shared.arrows.last().filter(|_| is_first) {
            requests.extend(toward(&cards, shared.selected, unit(dir)).map(Request::Select));
        }
        viewport.draw(ui, |figure| {
            figure.search_tree(tree, at);
            for (chosen, pixels) in [(shared.pointed, 1.5), (shared.selected, 2.5)] {
                let own = cards.iter().filter(|(node, _)| chosen == Some(*node));
                own.for_each(|&(_, card)| figure.brackets(card, pixels));
            }
        });
    }
}

/// The nearest card that way from the selected one, or else the first.
fn toward(cards: &[(Node, Card)], selected: Option<Node>, way: Vec2) -> Option<Node> {
    let Some((_, from)) = cards.iter().find(|(node, _)| selected == Some(*node)) else {
        return Some(cards.first()?.0);
    };
    let offsets = cards.iter().map(|(node, card)| (*node, card.rect.center() - from.rect.center()));
    let ahead = offsets
        .filter(|(_, offset)| offset.dot(way) > 1.0 && (way.x == 0.0 || offset.y.abs() < 1.0));
    let nearest =
        ahead.min_by_key(|(_, offset)| (offset.y.abs().round() as u32, offset.x.abs() as u32));
    nearest.map(|(node, _)| node)
}
