//! A long page of blocks, of which only those in view are laid out.

use std::ops::Range;

use egui::emath::GuiRounding;
use egui::{Event, Id, Key, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

const TOP_MARGIN: f32 = 12.0;
/// The share of the view that is left empty after the last block.
const TAIL: f32 = 0.35;
/// Shift and Tab move the focus a frame later, and it is scrolled to in the frame after that.
const FRAMES_OF_A_TAB: u8 = 3;

/// What the flow needs to know of a block that it has not drawn.
pub trait Blocks {
    fn guess_height(&self, index: usize) -> f32;
    /// Whether the keyboard can stop in it.
    fn has_controls(&self, index: usize) -> bool;
    /// Draws from the top of `room`, which is as tall as the view, and returns the height taken.
    /// `depth` is how far down the page it is.
    fn draw(&mut self, ui: &mut Ui, index: usize, room: Rect, depth: f32) -> f32;
}

#[derive(Default)]
pub struct Flow {
    /// As each block was when it was last drawn.
    heights: Vec<Option<f32>>,
    /// Where each block begins, and where the last ends.
    tops: Vec<f32>,
    count: usize,
    drawn: Range<usize>,
    offset: f32,
    view: f32,
    /// The block to bring to the top, and how far into it.
    target: Option<(usize, f32)>,
    /// The same for the frame after, when the form that has closed above it has been measured.
    next_target: Option<(usize, f32)>,
    focused: Option<Id>,
    /// The frames left of a Tab, and whether it goes back.
    reaching: u8,
    is_going_back: bool,
}

impl Flow {
    pub fn go_to(&mut self, index: usize) {
        self.target = Some((index, -TOP_MARGIN));
    }

    /// The same for one that is about to fill the view.
    pub fn go_to_form(&mut self, index: usize) {
        self.heights.resize(self.heights.len().max(index + 1), None);
        self.heights[index] = Some(self.view);
        self.go_to(index);
        self.next_target = self.target;
    }

    fn span(&self, index: usize) -> Option<(f32, f32)> {
        Some((*self.tops.get(index)? - self.offset, *self.tops.get(index + 1)? - self.offset))
    }

    /// The block at a depth in the view.
    fn block_at(&self, depth: f32) -> usize {
        let before = self.tops.partition_point(|&top| top <= self.offset + depth).saturating_sub(1);
        before.min(self.count.saturating_sub(1))
    }

    /// The block that is being read.
    pub fn place(&self) -> usize {
        let asked = self.target.filter(|&(_, depth)| depth <= -TOP_MARGIN);
        asked.map_or_else(|| self.block_at(self.offset.min(self.view / 4.0)), |(index, _)| index)
    }

    pub fn in_view(&self) -> Range<usize> {
        self.block_at(0.0)..self.block_at(self.view) + 1
    }

    /// How much of a block is in view, as a share of the most that could be.
    pub fn share_seen(&self, index: usize) -> f32 {
        let Some((top, bottom)) = self.span(index) else { return 0.0 };
        (bottom.min(self.view) - top.max(0.0)).max(0.0)
            / (bottom - top).clamp(1.0, self.view.max(1.0))
    }

    pub fn scroll_by(&mut self, distance: f32) {
        let index = self.block_at(distance);
        self.target = self.span(index).map(|(top, _)| (index, distance - top));
    }

    /// Brings the first block that is cut off to the top.
    pub fn page_down(&mut self) {
        // A block's last few points are only the space after it.
        let cut = self.block_at(self.view + 24.0);
        match self.span(cut) {
            Some((_, bottom)) if bottom <= self.view + 24.0 => {}
            Some((top, _)) if top > self.view / 10.0 => self.go_to(cut),
            _ => self.scroll_by(self.view * 0.85),
        }
    }

    pub fn page_up(&mut self) {
        let index = self.block_at(-self.view);
        match self.span(index + 1) {
            _ if self.offset <= 1.0 => {}
            Some((top, _)) if self.offset > self.view && top < -self.view / 10.0 => {
                self.go_to(index + 1)
            }
            _ => self.scroll_by(-self.view * if self.offset > self.view { 0.85 } else { 1.0 }),
        }
    }

    fn measure(&mut self, blocks: &impl Blocks) {
        let heights = (0..self.count)
            .map(|index| self.heights[index].unwrap_or_else(|| blocks.guess_height(index)));
        let bottoms = heights.scan(TOP_MARGIN, |y, height| {
            *y += height;
            Some(*y)
        });
        self.tops = [TOP_MARGIN].into_iter().chain(bottoms).collect();
    }

    /// Those in view and, while Tab is moving the focus, all as far as its next stop.
    fn to_draw(&self, blocks: &impl Blocks) -> Range<usize> {
        let Range { start, end } = self.in_view();
        let is_stop = |&index: &usize| blocks.has_controls(index);
        let (start, end) = match (self.reaching, self.is_going_back) {
            (0, _) => (start, end),
            (_, true) => ((0..start).rfind(is_stop).unwrap_or(start), end),
            (_, false) => (start, (end..self.count).find(is_stop).map_or(end, |last| last + 1)),
        };
        start..end.min(self.count)
    }

    pub fn show(&mut self, ui: &mut Ui, count: usize, least_width: f32, blocks: &mut impl Blocks) {
        self.heights.resize(self.heights.len().max(count), None);
        self.count = count;
        self.measure(blocks);
        self.reaching = self.reaching.saturating_sub(1);
        let tab = |event: &Event| match event {
            Event::Key { key: Key::Tab, pressed: true, modifiers, .. } => Some(modifiers.shift),
            _ => None,
        };
        if let Some(shift) = ui.input(|input| input.events.iter().find_map(tab)) {
            (self.reaching, self.is_going_back) = (FRAMES_OF_A_TAB, shift);
        }
        if self.reaching > 0 {
            ui.request_repaint();
        }

        let mut area = ScrollArea::both().auto_shrink(false);
        let target = std::mem::replace(&mut self.target, self.next_target.take());
        if self.target.is_some() {
            ui.request_repaint();
        }
        if let Some((index, depth)) = target {
            let top = self.tops[index.min(count)];

            let most = self.tops[count] - (1.0 - TAIL) * ui.available_height();
            area = area.vertical_scroll_offset((top + depth).min(most).max(0.0));
        }
        let shown = area.show_viewport(ui, |ui, viewport| {
            (self.offset, self.view) = (viewport.top(), viewport.height());
            let (origin, width) = (ui.max_rect().min, viewport.width().max(least_width));
            let to_draw = self.to_draw(blocks);
            let (mut y, mut drift) = (self.tops[to_draw.start], 0.0);
            for index in to_draw.clone() {
                let room =
                    Rect::from_min_size(pos2(origin.x, origin.y + y), vec2(width, self.view));
                let height = blocks.draw(ui, index, room.round_ui(), y);
                // A block that comes in from above must not push down what is being read.
                if let Some((top, bottom)) =
                    self.span(index).filter(|_| !self.drawn.contains(&index))
                    && top < 0.0
                    && (target.is_none() || bottom <= TOP_MARGIN)
                {
                    drift += height - (bottom - top);
                }
                self.heights[index] = Some(height);
                y += height;
            }
            self.drawn = to_draw;
            let before = std::mem::take(&mut self.tops);
            self.measure(blocks);
            ui.set_min_size(Vec2::new(width, self.tops[count] + TAIL * self.view));
            self.reveal_focus(ui);
            (drift, before != self.tops)
        });
        let (drift, has_changed) = shown.inner;
        self.offset = shown.state.clamped_offset().y + drift;
        if has_changed {
            // Where the end is cannot be known until the blocks near it have been measured.
            self.target = self.target.or(target.filter(|&(index, _)| index >= self.count));
            ui.request_repaint();
        }
        if drift != 0.0 && self.target.is_none() {
            self.scroll_by(0.0);
            ui.request_discard("a block above the view was not as tall as guessed");
        }
    }

    /// When Tab reaches a control that is out of view, its whole block is brought in.
    fn reveal_focus(&mut self, ui: &Ui) {
        let focused = ui.memory(|memory| memory.focused());
        if std::mem::replace(&mut self.focused, focused) == focused || self.reaching == 0 {
            return;
        }
        let Some(response) = focused.and_then(|id| ui.read_response(id)) else { return };
        let depth = response.rect.center().y - ui.clip_rect().top();
        let index = self.block_at(depth);
        let is_ours =
            response.layer_id == ui.layer_id() && ui.min_rect().contains(response.rect.center());
        // A bar's button may lie over the hidden part of the page, but is never cut off.
        if is_ours && response.interact_rect.height() < response.rect.height() - 1.0 {
            match self.span(index) {
                Some((top, bottom)) if bottom - top <= self.view => self.go_to(index),
                _ => self.scroll_by(depth - self.view / 2.0),
            }
        }
    }
}
