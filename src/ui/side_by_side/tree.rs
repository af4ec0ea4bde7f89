//! The search tree, as it grows.

use egui::{Pos2, Rect, RichText, Role, ScrollArea, Sense, Ui, Vec2};

use super::{Request, Shared};
use crate::figure::{MOST_IN_TREE, SearchTree};
use crate::search::SearchAt;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::widgets::{Describe, Viewport};

/// A tree that would have to be smaller than this scrolls.
const LEAST_SCALE: f32 = 0.72;
const MOST_SCALE: f32 = 1.25;

/// The tree that was last laid out, and its line.
#[derive(Default)]
pub struct Tree(Option<(usize, SearchTree)>);

pub fn say_if_cut_short(ui: &mut Ui, at: SearchAt) {
    if at.remembered().len() > MOST_IN_TREE {
        ui.label(RichText::new(ui.tr(msg!("tree-cut-short", limit = MOST_IN_TREE))).small().weak());
    }
}

impl Tree {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        at: SearchAt,
        shared: &Shared,
        requests: &mut Vec<Request>,
    ) {
        let has_moved = self.0.take_if(|(line, _)| *line != at.line).is_some() || self.0.is_none();
        let (_, tree) = self.0.get_or_insert_with(|| (at.line, SearchTree::new(at)));
        say_if_cut_short(ui, at);
        let room = ui.available_size() - Vec2::splat(2.0);
        let scale = (room / tree.size).min_elem().clamp(LEAST_SCALE, MOST_SCALE);
        let size = tree.size * scale;

        let mut area =
            ScrollArea::both().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0);
        if has_moved {
            let in_hand =
                at.current().and_then(|current| tree.card(current.number)).unwrap_or(tree.cards[0]);
            let offset = in_hand.rect.center().to_vec2() * scale - room * egui::vec2(0.5, 0.4);
            area = area.scroll_offset(offset.min(size - room).max(Vec2::ZERO));
        }
        area.show(ui, |ui| {
            let (all, response) = ui.allocate_exact_size(size.max(room), Sense::CLICK);
            response.describe(Role::Canvas, msg!("tree-board", entries = at.remembered().len()));
            let corner = all.min + egui::vec2((all.width() - size.x) / 2.0, 0.0).round();
            let on_tree = |point: Pos2| ((point - corner) / scale).to_pos2();
            let screen = all.intersect(ui.clip_rect());
            let viewport = Viewport {
                screen,
                visible: Rect::from_min_max(on_tree(screen.min), on_tree(screen.max)),
            };
            let shown = || tree.shown(at).map(|(entry, card)| (entry.node, card));
            let pointer = response.hover_pos().map(on_tree);
            if let Some((node, _)) =
                shown().find(|(_, card)| pointer.is_some_and(|point| card.rect.contains(point)))
            {
                requests.push(Request::Point(node));
            }
            viewport.draw(ui, |figure| {
                figure.search_tree(tree, at);
                shown()
                    .filter(|(node, _)| shared.pointed == Some(*node))
                    .for_each(|(_, card)| figure.brackets(card, 1.5));
            });
        });
    }
}
