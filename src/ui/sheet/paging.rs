//! Cutting a section into slides: a cell to each, and as many whole paragraphs as fit.

use std::ops::Range;

use egui::{Rect, Ui, UiBuilder, Vec2};

use crate::notebook::{Block, Body, Content, Piece};
use crate::ui::markdown::Reading;

/// A paragraph or a table that is too tall for a slide is set smaller, down to this.
const SMALLEST: f32 = 13.0;

#[derive(Clone)]
pub struct Slide {
    pub block: usize,
    /// None if it shows a cell.
    pub text: Option<Text>,
}

#[derive(Clone)]
pub struct Text {
    pub pieces: Range<usize>,
    pub size: f32,
    pub height: f32,
}

impl Slide {
    /// Its block, and its first piece.
    pub fn start(&self) -> (usize, usize) {
        (self.block, self.text.as_ref().map_or(0, |text| text.pieces.start))
    }
}

pub fn pieces(block: &Block) -> &[Piece] {
    if let Content::Prose(prose) = &block.content { &prose.pieces } else { &[] }
}

fn height(ui: &mut Ui, reading: Reading, pieces: &[Piece], width: f32) -> f32 {
    let room = Rect::from_min_size(ui.max_rect().min, Vec2::new(width, f32::INFINITY));
    let mut unseen = ui.new_child(UiBuilder::new().max_rect(room).invisible());
    reading.show_pieces(&mut unseen, pieces);
    unseen.min_rect().height()
}

/// Whether a piece leads into the next one, and should not end a slide.
fn leads_on(piece: &Piece) -> bool {
    match &piece.body {
        Body::Heading(..) => true,
        Body::Paragraph(spans) => {
            spans.last().is_some_and(|span| span.text.trim_end().ends_with(':'))
        }
        _ => false,
    }
}

/// `room` is that of the text.
pub fn slides(
    ui: &mut Ui,
    reading: Reading,
    blocks: impl Iterator<Item = usize>,
    room: Vec2,
) -> Vec<Slide> {
    let mut slides = Vec::new();
    for index in blocks {
        let block = &reading.notebook.document.blocks[index];
        slides.extend(block.cell().map(|_| Slide { block: index, text: None }));
        let (all, mut start) = (pieces(block), 0);
        while start < all.len() {
            let mut measure =
                |end: usize, size| height(ui, reading.at_size(size), &all[start..end], room.x);
            let fitting = (start + 1..=all.len())
                .take_while(|&end| measure(end, reading.size) <= room.y)
                .last();
            let is_good_end = |&end: &usize| end == all.len() || !leads_on(&all[end - 1]);
            let end = (start + 1..=fitting.unwrap_or(start)).rfind(is_good_end);
            let end = end
                .or_else(|| (start + 1..=all.len()).take(3).find(is_good_end))
                .unwrap_or(start + 1);
            let mut size = reading.size;
            while size > SMALLEST && measure(end, size) > room.y {
                size -= 1.0;
            }
            let text = Text { pieces: start..end, size, height: measure(end, size) };
            slides.push(Slide { block: index, text: Some(text) });
            start = end;
        }
    }
    slides
}
