//! egui's shapes, written as SVG. Words stay words, to be searched and edited.

use egui::epaint::{ClippedShape, ColorMode, Mesh, RectShape, TextShape};
use egui::{Color32, FontFamily, Pos2, Rect, Shape, Stroke, StrokeKind, TextFormat, Vec2};

use crate::text::xml_escaped;
use crate::ui::theme::{BOLD_WEIGHT, REGULAR_WEIGHT};

/// `words` are the title and the note.
pub fn write(
    size: Vec2,
    ground: Option<Color32>,
    words: &[Option<String>; 2],
    shapes: &[ClippedShape],
) -> String {
    let (Vec2 { x: width, y: height }, mut svg) = (size, Svg::default());
    svg.element(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, 'Inter Variable', 'Segoe UI', Helvetica, Arial, sans-serif" font-weight="{REGULAR_WEIGHT}" style="font-optical-sizing:none" xml:space="preserve">"#
    ));
    for (tag, text) in ["title", "desc"].into_iter().zip(words) {
        text.iter().for_each(|text| svg.element(format!("<{tag}>{}</{tag}>", xml_escaped(text))));
    }
    let whole = Rect::from_min_size(Pos2::ZERO, size);
    ground.into_iter().for_each(|ground| svg.area(rectangle(whole, [0.0; 4]), ground));
    for (number, group) in shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect).enumerate() {
        let clip = Some(group[0].clip_rect).filter(|clip| {
            !clip.contains_rect(whole)
                && group
                    .iter()
                    .any(|it| !clip.expand(1.0).contains_rect(it.shape.visual_bounding_rect()))
        });
        if let Some(clip) = clip {
            let outline = rectangle(clip, [0.0; 4]);
            svg.element(format!(
                r#"<clipPath id="c{number}"><path d="{outline}"/></clipPath><g clip-path="url(#c{number})">"#
            ));
        }
        group.iter().for_each(|clipped| svg.shape(&clipped.shape));
        clip.into_iter().for_each(|_| svg.element("</g>".to_owned()));
    }
    svg.element("</svg>".to_owned());
    svg.text
}

#[derive(Default)]
struct Svg {
    text: String,
    /// Areas of one colour that are still to be written. As one path, they show no seams.
    pending: Option<(String, Color32)>,
}

impl Svg {
    fn element(&mut self, element: String) {
        self.flush();
        self.text += &element;
        self.text.push('\n');
    }

    fn flush(&mut self) {
        if let Some((outline, fill)) = self.pending.take() {
            self.text += &format!("<path d=\"{outline}\"{}/>\n", paint("fill", fill));
        }
    }

    fn area(&mut self, outline: String, fill: Color32) {
        match &mut self.pending {
            _ if fill == Color32::TRANSPARENT => {}
            Some((earlier, same)) if *same == fill && fill.is_opaque() => *earlier += &outline,
            _ => {
                self.flush();
                self.pending = Some((outline, fill));
            }
        }
    }

    /// `opening` is an element without its colours and its end.
    fn painted(&mut self, opening: String, fill: Color32, stroke: Stroke) {
        let edge = match stroke.is_empty() {
            true => String::new(),
            false => format!(
                r#"{} stroke-width="{}""#,
                paint("stroke", stroke.color),
                short(stroke.width)
            ),
        };
        self.element(format!("{opening}{}{edge}/>", paint("fill", fill)));
    }

    fn shape(&mut self, shape: &Shape) {
        let ellipse = |centre: Pos2, radii: Vec2| {
            let [x, y, rx, ry] = [centre.x, centre.y, radii.x, radii.y].map(short);
            format!(r#"<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}""#)
        };
        match shape {
            Shape::Noop => {}
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.shape(shape)),
            Shape::Rect(rect) => self.rect(rect),
            Shape::Circle(it) => {
                self.painted(ellipse(it.center, Vec2::splat(it.radius)), it.fill, it.stroke)
            }
            Shape::Ellipse(it) => self.painted(ellipse(it.center, it.radius), it.fill, it.stroke),
            Shape::LineSegment { points, stroke } => {
                self.painted(through("polyline", points), Color32::TRANSPARENT, *stroke)
            }
            Shape::Path(path) => {
                let colour = if let ColorMode::Solid(colour) = path.stroke.color {
                    colour
                } else {
                    path.fill
                };
                let opening =
                    through(if path.closed { "polygon" } else { "polyline" }, &path.points);
                self.painted(opening, path.fill, Stroke::new(path.stroke.width, colour));
            }
            Shape::Mesh(mesh) => self.blocks(mesh),
            Shape::Text(text) => self.words(text),
            other => crate::text::our_slip(&format!("no figure has drawn {other:?} before")),
        }
    }

    fn rect(&mut self, shape: &RectShape) {
        let corners = shape.corner_radius;
        let radii = [corners.nw, corners.ne, corners.se, corners.sw].map(f32::from);
        self.area(rectangle(shape.rect, radii), shape.fill);
        if !shape.stroke.is_empty() {
            let outward = shape.stroke.width
                * match shape.stroke_kind {
                    StrokeKind::Inside => -0.5,
                    StrokeKind::Middle => 0.0,
                    StrokeKind::Outside => 0.5,
                };
            let middle =
                rectangle(shape.rect.expand(outward), radii.map(|radius| radius + outward));
            self.painted(format!(r#"<path d="{middle}""#), Color32::TRANSPARENT, shape.stroke);
        }
    }

    /// A large board's cells. No two overlap, so each colour's can go together.
    fn blocks(&mut self, mesh: &Mesh) {
        let mut blocks: Vec<_> = mesh.vertices.chunks_exact(4).collect();
        blocks.sort_by_key(|corners| corners[0].color.to_array());
        for corners in blocks {
            let rect = Rect::from_two_pos(corners[0].pos, corners[3].pos);
            self.area(rectangle(rect, [0.0; 4]), corners[0].color);
        }
    }

    fn words(&mut self, shape: &TextShape) {
        let job = &shape.galley.job;
        let mut formats = job.sections.iter().flat_map(|section| {
            let letters = job.text[section.byte_range.start.0..section.byte_range.end.0].chars();
            letters.filter(|&c| c != '\n').map(|_| &section.format)
        });
        for row in shape.galley.rows.iter().filter(|row| !row.glyphs.is_empty()) {
            let letters: Vec<(char, &TextFormat)> =
                row.glyphs.iter().map(|glyph| glyph.chr).zip(&mut formats).collect();
            let span = |run: &[(char, &TextFormat)]| {
                let TextFormat { font_id, color, .. } = run[0].1;
                let own = Some(*color).filter(|&colour| colour != Color32::PLACEHOLDER);
                let colour = shape.override_text_color.or(own).unwrap_or(shape.fallback_color);
                let weight = match font_id.family {
                    FontFamily::Name(_) => format!(r#" font-weight="{BOLD_WEIGHT}""#),
                    _ => String::new(),
                };
                let text = xml_escaped(&run.iter().map(|&(letter, _)| letter).collect::<String>());
                format!(
                    r#"<tspan font-size="{}"{weight}{}>{text}</tspan>"#,
                    font_id.size,
                    paint("fill", colour)
                )
            };
            let spans: String = letters.chunk_by(|a, b| a.1 == b.1).map(span).collect();
            // A label holds its middle and a paragraph its start, should the reader lack the typeface.
            let is_label = job.wrap.max_width.is_infinite();
            let (along, anchor) =
                if is_label { (row.size.x / 2.0, r#" text-anchor="middle""#) } else { (0.0, "") };
            let at = shape.pos + row.pos.to_vec2() + Vec2::new(along, row.glyphs[0].pos.y);
            self.element(format!(
                r#"<text x="{}" y="{}"{anchor}>{spans}</text>"#,
                short(at.x),
                short(at.y)
            ));
        }
    }
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0 + 0.0
}

fn paint(name: &str, colour: Color32) -> String {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let solid = format!(" {name}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match alpha {
        0 => format!(r#" {name}="none""#),
        255 => solid,
        _ => format!(r#"{solid} {name}-opacity="{}""#, short(f32::from(alpha) / 255.0)),
    }
}

fn through(tag: &str, points: &[Pos2]) -> String {
    let points: Vec<_> =
        points.iter().map(|at| format!("{},{}", short(at.x), short(at.y))).collect();
    format!(r#"<{tag} stroke-linejoin="round" points="{}""#, points.join(" "))
}

/// A path's outline. Both it and the radii go clockwise from the top left.
fn rectangle(rect: Rect, radii: [f32; 4]) -> String {
    let [nw, ne, se, sw] = radii.map(|radius| radius.min(rect.size().min_elem() / 2.0).max(0.0));
    let turn = |radius: f32, x: f32, y: f32| match short(radius) {
        0.0 => String::new(),
        radius => format!("a{radius} {radius} 0 0 1 {} {}", x * radius, y * radius),
    };
    let Rect { min, max } = rect;
    [
        format!("M{} {}", short(min.x + nw), short(min.y)),
        format!("H{}{}", short(max.x - ne), turn(ne, 1.0, 1.0)),
        format!("V{}{}", short(max.y - se), turn(se, -1.0, 1.0)),
        format!("H{}{}", short(min.x + sw), turn(sw, -1.0, -1.0)),
        format!("V{}{}z", short(min.y + nw), turn(nw, 1.0, -1.0)),
    ]
    .concat()
}
