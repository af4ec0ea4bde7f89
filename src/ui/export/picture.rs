//! SVG as pixels, set in Paso's own typefaces so that every computer makes the same picture.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::ui::theme::{HACK, INTER};

/// Sharp on a slide and on paper.
const PNG_SCALE: f32 = 2.0;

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

pub fn render(svg: &str, scale: f32) -> Pixmap {
    let resolvers = Resolvers { font: &Typefaces, ..Resolvers::default() };
    let tree =
        Tree::from_str(svg, &Options::default(), &resolvers).expect("we write well-formed SVG");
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
