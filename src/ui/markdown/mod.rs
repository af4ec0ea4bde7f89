//! Setting an author's Markdown as a textbook would.

mod facts;
pub mod picture;
mod spans;

pub use facts::Facts;

use egui::{FontId, Frame, Rect, RichText, Role, Stroke, Ui, UiBuilder, pos2, vec2};

use super::Look;

use crate::notebook::{Body, Notebook, Piece, Prose, Span};
use spans::Words;

const DEEPEST_INDENT: usize = 6;

/// What prose is set from, besides its own words.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub notebook: &'a Notebook,
    pub facts: &'a Facts,
    pub size: f32,
}

impl Reading<'_> {
    pub fn at_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn show(self, ui: &mut Ui, prose: &Prose) {
        self.show_pieces(ui, &prose.pieces);
    }

    pub fn show_pieces(self, ui: &mut Ui, pieces: &[Piece]) {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut before: Option<&Piece> = None;
            for piece in pieces {
                let space = match (before, &piece.body) {
                    (None, _) => 0.0,
                    (_, Body::Heading(..)) => 1.2,
                    (Some(before), _) if before.depth > 0 && piece.marker.is_some() => 0.25,
                    _ => 0.7,
                };
                ui.add_space((space * self.size).round());
                self.piece(ui, piece);
                before = Some(piece);
            }
        });
    }

    fn piece(self, ui: &mut Ui, piece: &Piece) {
        let palette = ui.palette();
        let whole = ui.available_rect_before_wrap();
        let indent =
            (piece.depth.min(DEEPEST_INDENT) as f32 * 1.6 + f32::from(piece.is_quoted)) * self.size;
        let room = whole.with_min_x(whole.left() + indent.round());
        let used =
            ui.scope_builder(UiBuilder::new().max_rect(room), |ui| self.body(ui, &piece.body));
        if let Some(marker) = &piece.marker {
            // Set like the line beside it, so that the two share a baseline.
            let span = Span { text: marker.clone(), ..Span::default() };
            let galley = ui.painter().layout_job(Words::new(ui, &[span], self, false).job);
            let at = room.min - vec2(0.45 * self.size + galley.size().x, 0.0);
            ui.painter().galley_with_override_text_color(at.round(), galley, palette.muted);
        }
        if piece.is_quoted {
            ui.painter().vline(
                whole.left() + 2.0,
                used.response.rect.y_range(),
                Stroke::new(3.0, palette.rule),
            );
        }
    }

    fn body(self, ui: &mut Ui, body: &Body) {
        match body {
            Body::Heading(level, spans) => {
                let scale = [1.85, 1.35, 1.12].get(level - 1).unwrap_or(&1.0);
                Words::new(ui, spans, self.at_size((self.size * scale).round()), true)
                    .show(ui, Role::Heading);
            }
            Body::Paragraph(spans) => Words::new(ui, spans, self, false).show(ui, Role::Label),
            Body::Code(code) => {
                let palette = ui.palette();
                let frame = Frame::new().fill(palette.floor).stroke(Stroke::new(1.0, palette.rule));
                frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    let font = FontId::monospace((self.size * 0.88).round());
                    ui.label(
                        RichText::new(code).font(font).line_height(Some((self.size * 1.3).round())),
                    );
                });
            }
            Body::Table(rows) => self.table(ui, rows),
            Body::Rule => drop(ui.separator()),
            Body::Picture { name, caption } => self.picture(ui, name, caption),
        }
    }

    fn table(self, ui: &mut Ui, rows: &[Vec<Vec<Span>>]) {
        let (palette, pad) = (ui.palette(), (self.size * 0.35).round());
        let reading = self.at_size(self.size - 1.0);
        let set = |(index, row): (usize, &Vec<Vec<Span>>)| -> Vec<Words> {
            row.iter().map(|spans| Words::new(ui, spans, reading, index == 0)).collect()
        };
        let rows: Vec<_> = rows.iter().enumerate().map(set).collect();
        let mut widths = vec![0.0_f32; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (column, words) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            let wanted = ui.painter().layout_job(words.job.clone()).size().x + 4.0 * pad + 1.0;
            widths[column] = widths[column].max(wanted);
        }
        let widest = widest_that_fits(&widths, ui.available_width());
        for (index, row) in rows.into_iter().enumerate() {
            let corner = ui.cursor().min;
            let (mut left, mut bottom) = (corner.x, corner.y);
            for (words, width) in row.into_iter().zip(&widths) {
                let width = width.min(widest);
                let room = Rect::from_min_size(
                    pos2(left, corner.y + pad),
                    vec2((width - 4.0 * pad).max(1.0), 0.0),
                );
                let mut cell = ui.new_child(UiBuilder::new().max_rect(room));
                words.show(&mut cell, Role::Label);
                (left, bottom) = (left + width, bottom.max(cell.min_rect().bottom() + pad));
            }
            let stroke = Stroke::new(1.0, if index == 0 { palette.muted } else { palette.rule });
            ui.painter().hline(corner.x..=left - 2.0 * pad, bottom, stroke);
            ui.allocate_space(vec2(left, bottom) - corner.to_vec2());
        }
    }
}

/// Narrow columns keep their width, and the wide ones share what is left.
fn widest_that_fits(widths: &[f32], mut room: f32) -> f32 {
    let mut sorted = widths.to_vec();
    sorted.sort_by(f32::total_cmp);
    for (done, width) in sorted.into_iter().enumerate() {
        let share = room / (widths.len() - done) as f32;
        if width > share {
            return share;
        }
        room -= width;
    }
    f32::INFINITY
}
