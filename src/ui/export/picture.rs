//! SVG as pixels, set in Paso's own typefaces so that every computer makes the same picture.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::ui::theme::{HACK, INTER};

/// Sharp on a slide and on paper.
const PNG_SCALE: f32 = 2.0;
const WELL_FORMED: &str = "we write well-formed SVG";

/// Inter, and Hack for what it lacks, as in the window.
struct Typefaces;

impl FontResolver for Typefaces {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        Some(FontKey(1))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key == FontKey(0) { INTER } else { HACK }, 0))
    }
}

fn parse(svg: &str) -> Option<Tree> {
    Tree::from_str(
        svg,
        &Options::default(),
        &Resolvers { font: &Typefaces, ..Resolvers::default() },
    )
    .ok()
}

/// A user's drawing on white, with so many pixels on its longer side.
pub fn drawing(svg: &str, longer: f32) -> Option<Pixmap> {
    let tree = parse(svg)?;
    let scale = longer / tree.size().width().max(tree.size().height());
    let [width, height] = [tree.size().width(), tree.size().height()]
        .map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixels = Pixmap::new(width, height)?;
    pixels.fill(resvg::tiny_skia::Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Some(pixels)
}

/// A part of a figure, in whole pixels.
pub fn render_part(svg: &str, part: egui::Rect) -> Pixmap {
    let mut pixels =
        Pixmap::new(part.width() as u32, part.height() as u32).expect("a part is not empty");
    resvg::render(
        &parse(svg).expect(WELL_FORMED),
        Transform::from_translate(-part.left(), -part.top()),
        &mut pixels.as_mut(),
    );
    pixels
}

pub fn render(svg: &str, scale: f32) -> Pixmap {
    let tree = parse(svg).expect(WELL_FORMED);
    let size = tree.size().to_int_size().scale_by(scale).expect("a figure has margins");
    let mut pixels = Pixmap::new(size.width(), size.height()).expect("a figure's size is bounded");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels
}

/// The title and the note are also stored as text, for programs that list or speak pictures.
pub fn png(svg: &str, words: [Option<String>; 2]) -> Vec<u8> {
    let (pixels, mut bytes) = (render(svg, PNG_SCALE), Vec::new());
    let encode = || {
        let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
        encoder.set_color(png::ColorType::Rgba);
        for (key, text) in ["Title", "Description"].into_iter().zip(words) {
            text.into_iter().try_for_each(|text| encoder.add_itxt_chunk(key.to_owned(), text))?;
        }
        encoder.write_header()?.write_image_data(pixels.data())
    };
    encode().expect("memory takes any write");
    bytes
}
