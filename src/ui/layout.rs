//! Carving a cell into fixed parts, so that nothing jumps about as its text changes.

use egui::{Align, Frame, Layout, Margin, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder};

use super::Look;
use super::theme::{CONTROL_HEIGHT, GAP};

/// Each method cuts a strip and a gap off one side, and returns the strip.
pub trait Carve {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn halves(self, gap: f32) -> [Rect; 2];
}

impl Carve for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.set_top(strip.bottom() + GAP / 2.0);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.set_bottom(strip.top() - GAP / 2.0);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.set_left(strip.right() + GAP);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.set_right(strip.left() - GAP);
        strip
    }

    fn halves(self, gap: f32) -> [Rect; 2] {
        let middle = self.center().x.round();
        [self.with_max_x(middle - gap / 2.0), self.with_min_x(middle + gap / 2.0)]
    }
}

fn child(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    // An id of its own, so that its widgets keep focus when others come and go.
    ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect).layout(layout))
}

/// Widgets from the top down, in a given rectangle.
pub fn column(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::top_down(Align::Min))
}

/// Widgets from left to right, in a given rectangle.
pub fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::left_to_right(Align::Center))
}

/// Lays out the rest of a row from its right end.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), add).inner
}

/// Cuts a toolbar off the top of `rect`: one row, or two if [`bar_end`] found one too narrow.
pub fn bar(ui: &mut Ui, rect: &mut Rect) -> Ui {
    let bar = row(ui, "toolbar", rect.cut_top(CONTROL_HEIGHT));
    if is_wrapped(&bar) {
        rect.cut_top(CONTROL_HEIGHT);
    }
    bar
}

fn is_wrapped(bar: &Ui) -> bool {
    bar.data(|data| data.get_temp(bar.scope_id().with("is wrapped"))).unwrap_or(false)
}

/// The rest of a toolbar, from its right end.
pub fn bar_end<R>(bar: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (whole, was_wrapped) = (bar.max_rect(), is_wrapped(bar));
    let free = whole.with_min_x(bar.cursor().left().min(whole.right()));
    let below = whole.translate(egui::vec2(0.0, CONTROL_HEIGHT + GAP / 2.0));
    let mut end = child(
        bar,
        "end",
        if was_wrapped { below } else { free },
        Layout::right_to_left(Align::Center),
    );
    let shown = add(&mut end);
    if (end.min_rect().width() > free.width() + 0.5) != was_wrapped {
        let id = bar.scope_id().with("is wrapped");
        bar.data_mut(|data| data.insert_temp(id, !was_wrapped));
        bar.request_repaint();
    }
    shown
}

pub const CARD_MARGIN: egui::Vec2 = egui::vec2(12.0, GAP);

/// Paints a card, and returns the room inside it.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    let palette = ui.palette();
    ui.painter().rect(rect, 10, palette.card, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    rect.shrink2(CARD_MARGIN)
}

/// A card as tall as what it holds.
pub fn card_frame(ui: &Ui) -> Frame {
    let palette = ui.palette();
    let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.rule));
    frame.corner_radius(10).inner_margin(Margin::symmetric(16, 12))
}

/// Widgets from the top down, which scroll if the rectangle is too short for them.
pub fn in_scroll<R>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical().auto_shrink(false).show(&mut column(ui, name, rect), add).inner
}
