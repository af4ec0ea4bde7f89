//! Putting a figure on the screen.

use egui::emath::RectTransform;
use egui::{Align2, CornerRadius, Mesh, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Look;
use super::theme::{bold, regular};
use crate::figure::sprite::{self, Stance};
use crate::figure::{Figure, Pen, Shape};
use crate::graph::Node;
use crate::tiles::Tiles;

/// Draws a figure of the cells in `visible`, to fill `screen`.
pub fn figure(ui: &Ui, screen: Rect, visible: Rect, draw: impl FnOnce(&mut Figure)) {
    if !screen.is_positive() || !ui.is_rect_visible(screen) {
        return;
    }
    let mut figure = Figure::new(visible, screen.width() / visible.width(), ui.palette());
    draw(&mut figure);
    let (painter, to_screen) = (ui.painter_at(screen), RectTransform::from_to(visible, screen));
    for shape in figure.shapes {
        paint(&painter, to_screen, shape);
    }
}

/// Draws a picture one cell in size, from (0, 0) to (1, 1).
pub fn icon(ui: &Ui, screen: Rect, draw: impl FnOnce(&mut Figure)) {
    figure(ui, screen, Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(1.0)), draw);
}

/// Draws one sprite, with a little room for its outline.
pub fn picture(ui: &Ui, screen: Rect, draw: impl FnOnce(Pen)) {
    icon(ui, screen, |figure| draw(figure.pen(egui::pos2(0.5, 0.51), 0.95)));
}

/// As large as fits. See [`Figure::tray`].
pub fn tray(ui: &Ui, screen: Rect, tiles: &Tiles, state: Node, slid: Option<(Node, f32)>) {
    figure(ui, screen, screen, |figure| figure.tray(screen, tiles, state, slid));
}

pub fn thief(ui: &Ui, screen: Rect, index: usize) {
    picture(ui, screen, |pen| sprite::thief(pen, Stance::default(), sprite::HATS[index]));
}

fn paint(painter: &Painter, to_screen: RectTransform, shape: Shape) {
    let scale = to_screen.scale().x;
    let radius = |cells: f32| (cells * scale).round() as u8;
    // Whole sizes only: each size is another set of glyphs in the font atlas.
    let points = |cells: f32| (cells * scale).round().max(1.0);
    match shape {
        Shape::Rect { rect, radii, fill } => {
            let [nw, ne, se, sw] = radii.map(radius);
            painter.rect_filled(
                to_screen.transform_rect(rect),
                CornerRadius { nw, ne, se, sw },
                fill,
            );
        }
        Shape::Outline { rect, radius: corner, width, colour } => {
            let stroke = Stroke::new(width * scale, colour);
            painter.rect_stroke(
                to_screen.transform_rect(rect),
                radius(corner),
                stroke,
                StrokeKind::Inside,
            );
        }
        Shape::Ellipse { centre, radii, fill } if radii.x == radii.y => {
            painter.circle_filled(to_screen * centre, radii.x * scale, fill);
        }
        Shape::Ellipse { centre, radii, fill } => {
            painter.add(egui::Shape::ellipse_filled(to_screen * centre, radii * scale, fill));
        }
        Shape::Polygon { points, fill } => {
            let points = points.into_iter().map(|point| to_screen * point).collect();
            painter.add(egui::Shape::convex_polygon(points, fill, Stroke::NONE));
        }
        Shape::Line { ends, width, colour } => {
            let ends = ends.map(|end| to_screen * end);
            // A path, because egui would snap a plain segment to the pixels and away from its ends.
            painter.line(ends.to_vec(), Stroke::new(width * scale, colour));
            for end in ends {
                painter.circle_filled(end, width * scale / 2.0, colour);
            }
        }
        Shape::Path { points, width, colour } => {
            let points = points.into_iter().map(|point| to_screen * point).collect();
            painter.line(points, Stroke::new(width * scale, colour));
        }
        Shape::Text { centre, text, size, colour, bold: is_bold } => {
            let font = if is_bold { bold(points(size)) } else { regular(points(size)) };
            painter.text(to_screen * centre, Align2::CENTER_CENTER, text, font, colour);
        }
        Shape::Tag { centre, text, size, tone } => {
            let galley = painter.layout_no_wrap(text, bold(points(size)), tone.ink);
            let size = galley.size() + vec2(0.9, 0.2) * points(size);
            let centre = (to_screen * centre)
                .min(to_screen.to().max - size / 2.0)
                .max(to_screen.to().min + size / 2.0);
            let pill = Rect::from_center_size(centre, size);
            painter.rect(
                pill,
                size.y / 2.0,
                tone.fill,
                Stroke::new(1.0, tone.ink),
                StrokeKind::Inside,
            );
            painter.galley(centre - galley.size() / 2.0, galley, tone.ink);
        }
        Shape::Raster(blocks) => {
            let mut mesh = Mesh::default();
            for (rect, colour) in blocks {
                mesh.add_colored_rect(to_screen.transform_rect(rect), colour);
            }
            painter.add(mesh);
        }
    }
}
