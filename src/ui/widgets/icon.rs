//! The pictures on buttons.

use egui::{Color32, Rect, Ui, Vec2, pos2};

use crate::figure::Pen;
use crate::ui::paint;

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Sun,
    Moon,
    Undo,
    Redo,
    Reset,
    Fill,
    Unfill,
    Up,
    Down,
    Delete,
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Block,
    Drop,
    Select,
    Move,
    Share,
    More,
}

impl Icon {
    fn draw(self, mut pen: Pen, ink: Color32, ground: Color32) {
        match self {
            Self::First | Self::Back | Self::Forward | Self::Last => {
                let way = if matches!(self, Self::First | Self::Back) { -1 } else { 1 };
                let stop = matches!(self, Self::First | Self::Last);
                let tip = if stop { 8 } else { 16 };
                for y in [-28, 28] {
                    pen.line((way * (tip - 28), y), (way * tip, 0), 12, ink);
                }
                if stop {
                    pen.line((way * 28, -28), (way * 28, 28), 12, ink);
                }
            }
            Self::Play => pen.polygon(&[(-26, -36), (36, 0), (-26, 36)], ink),
            Self::Pause => {
                [-28, 8].into_iter().for_each(|x| pen.rect((x, -33), (x + 20, 33), 4, ink))
            }
            Self::Sun => {
                for (x, y) in [(0, 42), (42, 0), (30, 30), (30, -30)] {
                    pen.line((x, y), (-x, -y), 9, ink);
                }
                pen.circle((0, 0), 30, ground);
                pen.circle((0, 0), 20, ink);
            }
            Self::Undo | Self::Redo => {
                let way = if matches!(self, Self::Undo) { 1 } else { -1 };
                let mut stroke = |points: &[(i32, i32)]| {
                    let points: Vec<_> = points.iter().map(|&(x, y)| (way * x, y)).collect();
                    polyline(&mut pen, &points, ink);
                };
                stroke(&[(-14, -36), (-36, -14), (-14, 8)]);
                stroke(&[(-36, -14), (14, -14), (29, -7), (36, 10), (29, 27), (14, 34), (-8, 34)]);
            }
            Self::Reset => {
                let on_circle = |degrees: i32| {
                    let (y, x) = (degrees as f32).to_radians().sin_cos();
                    ((x * 36.0) as i32, (y * 36.0) as i32)
                };
                let arc: Vec<_> = (-150..=160).step_by(20).map(on_circle).collect();
                polyline(&mut pen, &arc, ink);
                polyline(&mut pen, &[(-37, -40), (-37, -12), (-9, -12)], ink);
            }
            Self::Fill | Self::Unfill => {
                let (corner, ends) = if matches!(self, Self::Fill) { (36, 14) } else { (15, 38) };
                for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                    let points = [(ends, corner), (corner, corner), (corner, ends)];
                    polyline(&mut pen, &points.map(|(a, b)| (a * x, b * y)), ink);
                }
            }
            Self::Up | Self::Down => {
                let way = if matches!(self, Self::Up) { -1 } else { 1 };
                polyline(&mut pen, &[(-26, way * 8), (0, way * 34), (26, way * 8)], ink);
                polyline(&mut pen, &[(0, -34), (0, 34)], ink);
            }
            Self::Delete => {
                polyline(&mut pen, &[(-36, -24), (36, -24)], ink);
                polyline(&mut pen, &[(-10, -38), (10, -38)], ink);
                polyline(&mut pen, &[(-26, -24), (-21, 38), (21, 38), (26, -24)], ink);
            }
            Self::Pencil => {
                pen.polygon(&[(22, -44), (44, -22), (-12, 34), (-34, 12)], ink);
                pen.polygon(&[(-38, 20), (-20, 38), (-46, 46)], ink);
            }
            Self::Eraser => {
                polyline(
                    &mut pen,
                    &[(10, -38), (42, -6), (0, 36), (-22, 36), (-42, 14), (10, -38)],
                    ink,
                );
                pen.polygon(&[(10, -38), (42, -6), (14, 22), (-18, -10)], ink);
            }
            Self::Line => pen.line((-36, 36), (36, -36), 13, ink),
            Self::Rectangle => {
                polyline(&mut pen, &[(-40, -30), (40, -30), (40, 30), (-40, 30), (-40, -30)], ink)
            }
            Self::Block => pen.rect((-45, -35), (45, 35), 6, ink),
            Self::Drop => {
                pen.circle((0, 14), 32, ink);
                pen.polygon(&[(0, -48), (27, -3), (-27, -3)], ink);
            }
            Self::Select => {
                for (along, side) in
                    [-40, -20, 0, 20, 40].into_iter().flat_map(|along| [(along, -40), (along, 40)])
                {
                    pen.circle((along, side), 6, ink);
                    pen.circle((side, along), 6, ink);
                }
            }
            Self::Move => {
                for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    pen.line((0, 0), (30 * x, 30 * y), 9, ink);
                    pen.polygon(
                        &[
                            (50 * x, 50 * y),
                            (28 * x - 17 * y, 28 * y + 17 * x),
                            (28 * x + 17 * y, 28 * y - 17 * x),
                        ],
                        ink,
                    );
                }
            }
            Self::Share => {
                polyline(&mut pen, &[(-36, 4), (-36, 38), (36, 38), (36, 4)], ink);
                polyline(&mut pen, &[(-20, -20), (0, -40), (20, -20)], ink);
                polyline(&mut pen, &[(0, -40), (0, 14)], ink);
            }
            Self::More => [-34, 0, 34].into_iter().for_each(|x| pen.circle((x, 0), 10, ink)),
            Self::Moon => {
                pen.circle((0, 0), 38, ink);
                pen.circle((18, -15), 30, ground);
            }
        }
    }

    pub fn paint(self, ui: &Ui, centre: egui::Pos2, ink: Color32, ground: Color32) {
        let rect = Rect::from_center_size(centre, Vec2::splat(18.0));
        paint::icon(ui, rect, |figure| self.draw(figure.pen(pos2(0.5, 0.5), 1.0), ink, ground));
    }
}

fn polyline(pen: &mut Pen, points: &[(i32, i32)], ink: Color32) {
    points.windows(2).for_each(|ends| pen.line(ends[0], ends[1], 10, ink));
}
