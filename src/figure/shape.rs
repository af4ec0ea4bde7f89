//! The few shapes that every board is made of.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Palette, Tone};
use crate::maze::{Dir, Maze, Pos, Way};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Corner radii go clockwise from the top left.
    Rect {
        rect: Rect,
        radii: [f32; 4],
        fill: Color32,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        colour: Color32,
    },
    Ellipse {
        centre: Pos2,
        radii: Vec2,
        fill: Color32,
    },
    /// It must be convex.
    Polygon {
        points: Vec<Pos2>,
        fill: Color32,
    },
    /// With round ends.
    Line {
        ends: [Pos2; 2],
        width: f32,
        colour: Color32,
    },
    /// A thin line through many points.
    Path {
        points: Vec<Pos2>,
        width: f32,
        colour: Color32,
    },
    Text {
        centre: Pos2,
        text: String,
        size: f32,
        colour: Color32,
        bold: bool,
    },
    /// Bold text on a pill that fits it, kept inside the figure.
    Tag {
        centre: Pos2,
        text: String,
        size: f32,
        tone: Tone,
    },
    /// Squares too small to be worth smooth edges.
    Raster(Vec<(Rect, Color32)>),
}

/// A label that is kept to be drawn last, over the actors.
pub type Tag = (Pos2, String, Tone);

/// A drawing of the part of a board that one viewport shows.
pub struct Figure {
    pub shapes: Vec<Shape>,
    pub visible: Rect,
    /// Pixels to a cell, which decides how much detail is worth drawing.
    pub pixels: f32,
    pub palette: &'static Palette,
}

pub fn centre(cell: Pos) -> Pos2 {
    pos2(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

pub fn square(cell: Pos) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::splat(1.0))
}

/// Where a badge goes, to leave the middle of a cell free. It stays on the board.
pub fn corner_of(cell: Pos) -> Pos2 {
    (centre(cell) - vec2(0.34, 0.36)).max(pos2(0.2, 0.26))
}

pub fn unit(way: impl Into<Way>) -> Vec2 {
    let (x, y) = way.into().offset();
    vec2(x as f32, y as f32)
}

impl Figure {
    pub fn new(visible: Rect, pixels: f32, palette: &'static Palette) -> Self {
        Self { shapes: Vec::new(), visible, pixels, palette }
    }

    /// The maze's cells that are at least partly in view.
    pub(super) fn cells(&self, maze: &Maze) -> impl Iterator<Item = Pos> + use<> {
        let span = |min: f32, max: f32, size: i32| {
            (min.floor() as i32).max(0)..(max.ceil() as i32).min(size)
        };
        let columns = span(self.visible.min.x, self.visible.max.x, maze.width());
        let rows = span(self.visible.min.y, self.visible.max.y, maze.height());
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }

    /// A length in cells, but never under so many pixels.
    pub(super) fn at_least(&self, cells: f32, pixels: f32) -> f32 {
        cells.max(pixels / self.pixels)
    }

    /// The size of a tag's text: readable on a small board, and not shouting on a large one.
    pub(super) fn tag_size(&self) -> f32 {
        (0.3 * self.pixels).clamp(13.0, 20.0) / self.pixels
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, fill: Color32) {
        self.shapes.push(Shape::Rect { rect, radii: [radius; 4], fill });
    }

    /// The line is drawn inside the rectangle.
    pub(crate) fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.shapes.push(Shape::Outline { rect, radius, width, colour });
    }

    pub(crate) fn circle(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        self.shapes.push(Shape::Ellipse { centre, radii: Vec2::splat(radius), fill });
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        if self.visible.expand(width).intersects(Rect::from_two_pos(from, to)) {
            self.shapes.push(Shape::Line { ends: [from, to], width, colour });
        }
    }

    pub fn text(
        &mut self,
        centre: Pos2,
        text: impl ToString,
        size: f32,
        colour: Color32,
        bold: bool,
    ) {
        self.shapes.push(Shape::Text { centre, text: text.to_string(), size, colour, bold });
    }

    pub fn tag(&mut self, centre: Pos2, text: String, tone: Tone) {
        self.shapes.push(Shape::Tag { centre, text, size: self.tag_size(), tone });
    }

    /// Puts the tags over whatever has been drawn since.
    pub fn lift_tags(&mut self) {
        self.shapes.sort_by_key(|shape| matches!(shape, Shape::Tag { .. }));
    }

    /// Moves a cell's large number aside, and returns the corner that is then free for a badge.
    pub(super) fn free_corner(&mut self, cell: Pos) -> Pos2 {
        let is_in = |at: &Pos2| square(cell).contains(*at);
        let has_small = self.shapes.iter().any(|shape| matches!(shape, Shape::Text { centre, text, bold: false, .. } if is_in(centre) && !text.is_empty()));
        for shape in &mut self.shapes {
            if let Shape::Text { centre: at, text, size, bold: true, .. } = shape
                && is_in(at)
            {
                *at = centre(cell) + vec2(0.13, if has_small { -0.06 } else { 0.18 });
                *size = size.min(0.66 / text.len().max(2) as f32);
            }
        }
        centre(cell) - vec2(0.3, 0.28)
    }

    /// One that would cover a number or an earlier one moves up or down to the nearest free place.
    pub fn tags(&mut self, tags: Vec<Tag>) {
        self.tags_around(tags, Vec::new());
    }

    /// The same, keeping clear of other marks too.
    pub(super) fn tags_around(&mut self, tags: Vec<Tag>, mut taken: Vec<Rect>) {
        let numbers = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { centre, text, size, .. } => {
                Some(Rect::from_center_size(*centre, vec2(0.6 * text.len() as f32, 0.8) * *size))
            }
            _ => None,
        });
        taken.extend(numbers);
        for (at, text, tone) in tags {
            let size = vec2(0.9 + 0.6 * text.chars().count() as f32, 1.45) * self.tag_size();
            let shifts = (0..48).flat_map(|quarters| [quarters, -quarters]);
            let within = |place: Pos2| {
                place.min(self.visible.max - size / 2.0).max(self.visible.min + size / 2.0)
            };
            let mut places =
                shifts.map(|quarters| within(at + vec2(0.0, quarters as f32 * size.y / 4.0)));
            let room = |place| Rect::from_center_size(place, size * 0.98);
            let is_free = |&place: &Pos2| !taken.iter().any(|other| other.intersects(room(place)));
            let place = places.find(is_free).unwrap_or(at);
            taken.push(room(place));
            self.tag(place, text, tone);
        }
    }

    /// An arrowhead whose middle is `at`.
    pub fn pointer(&mut self, at: Pos2, dir: Dir, size: f32, fill: Color32) {
        self.arrowhead(at, unit(dir), size, fill);
    }

    pub(super) fn arrowhead(&mut self, at: Pos2, toward: Vec2, size: f32, fill: Color32) {
        let ahead = toward.normalized() * size / 2.0;
        let side = ahead.rot90() * 1.15;
        self.shapes.push(Shape::Polygon {
            points: vec![at + ahead, at - ahead - side, at - ahead + side],
            fill,
        });
    }

    pub(crate) fn cross(&mut self, at: Pos2, size: f32, width: f32, colour: Color32) {
        for arm in [vec2(size, size) / 2.0, vec2(size, -size) / 2.0] {
            self.line(at - arm, at + arm, width, colour);
        }
    }

    /// A pen for a drawing `size` cells wide, centred on `at`.
    pub(crate) fn pen(&mut self, at: Pos2, size: f32) -> Pen<'_> {
        Pen { figure: self, at, scale: size / 100.0, facing: Dir::Right }
    }
}

/// Draws a small picture in its own coordinates, from −50 to 50 each way.
pub struct Pen<'a> {
    figure: &'a mut Figure,
    at: Pos2,
    scale: f32,
    facing: Dir,
}

impl Pen<'_> {
    /// Turns a picture that was drawn facing right.
    pub fn facing(self, facing: Dir) -> Self {
        Self { facing, ..self }
    }

    fn point(&self, (x, y): (i32, i32)) -> Pos2 {
        self.at
            + (unit(self.facing) * x as f32 + unit(self.facing.clockwise()) * y as f32) * self.scale
    }

    pub fn rect(&mut self, from: (i32, i32), to: (i32, i32), radius: i32, fill: Color32) {
        let rect = Rect::from_two_pos(self.point(from), self.point(to));
        self.figure.rect(rect, radius as f32 * self.scale, fill);
    }

    pub(crate) fn circle(&mut self, at: (i32, i32), radius: i32, fill: Color32) {
        self.ellipse(at, (radius, radius), fill);
    }

    pub(crate) fn ellipse(&mut self, at: (i32, i32), radii: (i32, i32), fill: Color32) {
        let radii = (self.point(radii) - self.at).abs();
        self.figure.shapes.push(Shape::Ellipse { centre: self.point(at), radii, fill });
    }

    pub(crate) fn polygon(&mut self, points: &[(i32, i32)], fill: Color32) {
        let points = points.iter().map(|&point| self.point(point)).collect();
        self.figure.shapes.push(Shape::Polygon { points, fill });
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), width: i32, colour: Color32) {
        self.figure.line(self.point(from), self.point(to), width as f32 * self.scale, colour);
    }

    pub fn text(&mut self, at: (i32, i32), text: impl ToString, size: i32, colour: Color32) {
        self.figure.text(self.point(at), text, size as f32 * self.scale, colour, true);
    }
}
