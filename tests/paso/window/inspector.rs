//! Reading a frame as an eye would: from what was painted, and in what order.

use egui::epaint::{ClippedShape, ColorMode, TextShape};
use egui::{Color32, Pos2, Rect, Shape};
use paso::figure::contrast;

/// One line of text, as far as its ink goes.
pub struct Words {
    pub text: String,
    pub ink: Rect,
    pub clip: Rect,
    pub colour: Color32,
    pub size: f32,
    is_elided: bool,
    /// How many shapes were painted before it.
    order: usize,
}

impl Words {
    pub fn seen(&self) -> Rect {
        self.ink.intersect(self.clip)
    }
}

pub struct Painting {
    shapes: Vec<(Rect, Shape)>,
    pub words: Vec<Words>,
}

fn flatten(clip: Rect, shape: &Shape, all: &mut Vec<(Rect, Shape)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| flatten(clip, shape, all)),
        _ => all.push((clip, shape.clone())),
    }
}

fn lines(shape: &TextShape, clip: Rect, order: usize) -> impl Iterator<Item = Words> {
    let rows = shape.galley.rows.iter().filter(move |_| shape.angle == 0.0);
    rows.filter_map(move |row| {
        let glyphs = &row.visuals.mesh.vertices[row.visuals.glyph_vertex_range.clone()];
        let own = Some(glyphs.first()?.color).filter(|&own| own != Color32::PLACEHOLDER);
        let colour = shape.override_text_color.or(own).unwrap_or(shape.fallback_color);
        let corners = Vec::from_iter(glyphs.iter().map(|vertex| vertex.pos));
        Some(Words {
            text: row.text(),
            // A glyph's texture has a blank edge.
            ink: Rect::from_points(&corners)
                .translate(shape.pos.to_vec2() + row.pos.to_vec2())
                .shrink(0.75),
            clip,
            colour: colour.gamma_multiply(shape.opacity_factor),
            size: shape.galley.job.sections[0].format.font_id.size,
            is_elided: shape.galley.elided,
            order,
        })
    })
}

fn is_near(point: Pos2, [from, to]: [Pos2; 2], width: f32) -> bool {
    let along = ((point - from).dot(to - from) / from.distance_sq(to).max(1e-6)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along)) < width / 2.0
}

fn is_inside(point: Pos2, corners: &[Pos2]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses = |(from, to): &(&Pos2, &Pos2)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
    };
    edges.filter(crosses).count() % 2 == 1
}

/// The colour that a shape leaves at a point.
fn paint_at(shape: &Shape, point: Pos2) -> Option<Color32> {
    match shape {
        Shape::Rect(shape) => shape.rect.contains(point).then_some(shape.fill),
        Shape::Circle(circle) => match circle.center.distance(point) - circle.radius {
            ..0.0 => Some(circle.fill),
            beyond => (beyond < circle.stroke.width).then_some(circle.stroke.color),
        },
        Shape::Ellipse(oval) => {
            (((point - oval.center) / oval.radius).length() < 1.0).then_some(oval.fill)
        }
        Shape::LineSegment { points, stroke } => {
            is_near(point, *points, stroke.width).then_some(stroke.color)
        }
        Shape::Path(path) => match path.stroke.color {
            ColorMode::Solid(colour)
                if path
                    .points
                    .windows(2)
                    .any(|ends| is_near(point, [ends[0], ends[1]], path.stroke.width)) =>
            {
                Some(colour)
            }
            _ => is_inside(point, &path.points).then_some(path.fill),
        },
        Shape::Mesh(mesh) if mesh.texture_id == Default::default() => {
            let mut triangles = mesh
                .indices
                .chunks(3)
                .map(|own| [0, 1, 2].map(|corner| mesh.vertices[own[corner] as usize]));
            triangles
                .rfind(|corners| is_inside(point, &corners.map(|corner| corner.pos)))
                .map(|corners| corners[0].color)
        }
        _ => None,
    }
}

impl Painting {
    pub fn of(painted: &[ClippedShape]) -> Self {
        let mut shapes = Vec::new();
        painted.iter().for_each(|own| flatten(own.clip_rect, &own.shape, &mut shapes));
        let mut words = Vec::new();
        for (order, (clip, shape)) in shapes.iter().enumerate() {
            if let Shape::Text(text) = shape {
                words.extend(lines(text, *clip, order).filter(|line| line.colour.a() > 0));
            }
        }
        Self { shapes, words }
    }

    fn layers(&self, orders: std::ops::Range<usize>, point: Pos2) -> impl Iterator<Item = Color32> {
        let shapes = self.shapes[orders].iter().filter(move |(clip, _)| clip.contains(point));
        shapes.filter_map(move |(_, shape)| paint_at(shape, point))
    }

    /// Of all but text.
    pub fn colour_at(&self, point: Pos2) -> Color32 {
        self.layers(0..self.shapes.len(), point).fold(Color32::BLACK, Color32::blend)
    }

    /// A line of its own colour only strikes it out.
    fn is_covered(&self, words: &Words) -> bool {
        let ink = words.seen().shrink(1.0);
        let over = Vec::from_iter(
            self.shapes[words.order + 1..]
                .iter()
                .filter(|(_, shape)| shape.visual_bounding_rect().intersects(ink)),
        );
        let mut points = (0..15).map(|place| {
            ink.lerp_inside(egui::vec2((place % 5) as f32 / 4.0, (place / 5) as f32 / 2.0))
        });
        let is_under = |point: Pos2| {
            let mut paints = over
                .iter()
                .filter(|(clip, _)| clip.contains(point))
                .filter_map(|(_, shape)| paint_at(shape, point));
            paints.any(|paint| paint.a() > 100 && paint != words.colour)
        };
        points.any(is_under)
    }

    /// Whether it runs over the edge of the card or the button that it begins in.
    fn overflows(&self, words: &Words) -> bool {
        let start = words.seen().left_top() + egui::vec2(1.0, 1.0);
        let mut boxes = self.shapes[..words.order].iter().filter_map(|(clip, shape)| match shape {
            Shape::Rect(own) if own.corner_radius.nw >= 6 && own.fill.is_opaque() => {
                Some(own.rect.intersect(*clip))
            }
            _ => None,
        });
        boxes.any(|rect| rect.contains(start) && !rect.expand(1.0).contains_rect(words.seen()))
    }

    /// Against the worst of the grounds across its middle.
    pub fn contrast(&self, words: &Words) -> f32 {
        let ratios = [0.25, 0.5, 0.75].map(|share| {
            let point = words.seen().lerp_inside(egui::vec2(share, 0.5));
            let ground = self.layers(0..words.order, point).fold(Color32::BLACK, Color32::blend);
            contrast(ground.blend(words.colour), ground)
        });
        ratios.into_iter().fold(f32::INFINITY, f32::min)
    }

    /// What is wrong with the text in an area. Only a board, or a view with a scroll bar, may cut it.
    pub fn faults(&self, area: Rect, boards: &[Rect], bars: &[Rect]) -> Vec<String> {
        let is_on_board = |words: &Words| {
            boards.iter().any(|board| board.expand(20.0).contains_rect(words.seen()))
        };
        let scrolls = |words: &Words| {
            let (ink, clip) = (words.ink, words.clip.expand(0.5));
            let is_across = ink.left() < clip.left() || ink.right() > clip.right();
            let is_beside = |bar: &Rect| {
                bar.intersects(clip) || !is_across && (bar.bottom() - clip.bottom()).abs() < 3.0
            };
            bars.iter().any(|bar| is_beside(bar) && (bar.width() > bar.height()) == is_across)
        };
        // The sign on a bag and a ghost's initial belong to pictures, which pass over each other.
        let is_emblem = |words: &Words| {
            is_on_board(words) && ["$", "B", "P", "I", "C"].contains(&words.text.as_str())
        };
        let shown = Vec::from_iter(self.words.iter().filter(|words| {
            words.seen().is_positive() && area.intersects(words.seen()) && !is_emblem(words)
        }));
        let mut faults = Vec::new();
        for (place, words) in shown.iter().enumerate() {
            let mut report = |fault: &str| {
                faults.push(format!("{:?} at {:.0?} {fault}", words.text, words.ink.min))
            };
            let is_whole = words.clip.expand(0.5).contains_rect(words.ink);
            if words.is_elided || !(is_whole || is_on_board(words) || scrolls(words)) {
                report("is cut");
            } else if !is_on_board(words) && self.overflows(words) {
                report("overflows");
            } else if self.is_covered(words) {
                report("is covered");
            } else if is_whole && is_on_board(words) && self.contrast(words) < 4.5 {
                report(&format!("has a contrast of {:.1}", self.contrast(words)));
            }
            let meets = |other: &&&Words| {
                other.order != words.order
                    && other.seen().intersect(words.seen()).size().min_elem() > 0.5
            };
            if let Some(other) = shown[..place].iter().find(meets) {
                report(&format!("overlaps {:?}", other.text));
            }
        }
        faults
    }
}
