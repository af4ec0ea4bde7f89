//! An animated GIF, made a frame at a time.

use std::cmp::Reverse;

use egui::epaint::ClippedShape;
use egui::{Pos2, Rect, Vec2};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::{Poster, Studio, changes, picture, svg};
use crate::ui::Look;

type Colour = [u8; 3];
/// Pixels, each with its place in a frame.
type Changed = Vec<(usize, Colour)>;

/// The palette's last place stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;
const ANY_WRITE: &str = "memory takes any write";

/// Each item is one frame done, and the last brings the file.
pub struct Film {
    poster: Poster,
    studio: Studio,
    delays: std::iter::Enumerate<std::vec::IntoIter<u16>>,
    encoder: Option<Encoder<Vec<u8>>>,
    /// The last frame, as shapes and as pixels.
    shapes: Vec<ClippedShape>,
    shown: Vec<Option<Colour>>,
}

impl Film {
    pub(super) fn new(poster: Poster, studio: Studio) -> Self {
        let delays = poster.subject.film().into_iter().enumerate();
        Self { poster, studio, delays, encoder: None, shapes: Vec::new(), shown: Vec::new() }
    }

    /// Draws what differs from the last frame. Returns that part, and those of its pixels that changed.
    fn redraw(&mut self, size: Vec2, shapes: Vec<ClippedShape>) -> (Rect, Changed) {
        let whole = Rect::from_min_size(Pos2::ZERO, size);
        let patches = if self.shown.is_empty() {
            vec![whole]
        } else {
            changes::patches(&self.shapes, &shapes)
        };
        let patches = Vec::from_iter(
            patches.into_iter().map(|patch| patch.intersect(whole)).filter(Rect::is_positive),
        );
        self.shapes = shapes;
        let Some(part) = patches.iter().copied().reduce(Rect::union) else {
            return (Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)), Vec::new());
        };
        let is_touched = |shape: &&ClippedShape| {
            let reach = changes::reach(shape);
            patches.iter().any(|patch| patch.intersects(reach))
        };
        let touched = Vec::from_iter(self.shapes.iter().filter(is_touched).cloned());
        let drawn = picture::render_part(
            &svg::write(size, Some(self.studio.0.palette().card), &[None, None], &touched),
            part,
        );
        self.shown.resize(size.x as usize * size.y as usize, None);
        let (mut changed, pixels) = (Vec::new(), drawn.pixels());
        for patch in patches {
            for y in patch.top() as usize..patch.bottom() as usize {
                for x in patch.left() as usize..patch.right() as usize {
                    let at = (y - part.top() as usize) * drawn.width() as usize + x
                        - part.left() as usize;
                    let pixel = pixels[at];
                    let colour = [pixel.red(), pixel.green(), pixel.blue()];
                    if self.shown[y * size.x as usize + x].replace(colour) != Some(colour) {
                        changed.push((at, colour));
                    }
                }
            }
        }
        (part, changed)
    }
}

impl Iterator for Film {
    type Item = Option<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (number, delay) = self.delays.next()?;
        let (size, shapes) = self.poster.shapes(&self.studio, Some(number));
        let (part, changed) = self.redraw(size, shapes);
        let ((palette, buffer), (width, height)) = (
            indexed(&changed, part.width() as usize * part.height() as usize),
            (size.x as u16, size.y as u16),
        );
        let encoder = self.encoder.get_or_insert_with(|| {
            let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(ANY_WRITE);
            encoder.set_repeat(Repeat::Infinite).expect(ANY_WRITE);
            encoder
        });
        let frame = Frame::from_palette_pixels(
            part.width() as u16,
            part.height() as u16,
            buffer,
            palette,
            Some(UNCHANGED),
        );
        encoder
            .write_frame(&Frame {
                delay,
                left: part.left() as u16,
                top: part.top() as u16,
                dispose: DisposalMethod::Keep,
                ..frame
            })
            .expect(ANY_WRITE);
        let finished = self.encoder.take_if(|_| self.delays.len() == 0);
        Some(finished.map(|encoder| encoder.into_inner().expect(ANY_WRITE)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.delays.size_hint()
    }
}

impl ExactSizeIterator for Film {}

/// A palette of the commonest colours among the pixels that changed, and each pixel's place in it.
/// A general quantiser shifts flat colours a little, and a thief would leave a stain where he passed.
fn indexed(changed: &Changed, pixels: usize) -> (Vec<u8>, Vec<u8>) {
    let mut counts: FxHashMap<Colour, usize> = FxHashMap::default();
    changed.iter().for_each(|&(_, colour)| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<Colour> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));

    let mut palette = colours.clone();
    palette.resize(UNCHANGED.into(), [0; 3]);
    let apart = |a: Colour, b: Colour| {
        (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum::<u32>()
    };
    let nearest =
        |colour| (0..UNCHANGED).min_by_key(|&place| apart(palette[usize::from(place)], colour));
    let place = |(rank, colour)| {
        (
            colour,
            u8::try_from(rank)
                .ok()
                .filter(|&rank| rank < UNCHANGED)
                .or_else(|| nearest(colour))
                .unwrap_or(0),
        )
    };
    let places: FxHashMap<Colour, u8> = colours.into_iter().enumerate().map(place).collect();
    let mut buffer = vec![UNCHANGED; pixels];
    changed.iter().for_each(|(at, colour)| buffer[*at] = places[colour]);
    palette.push([0; 3]);
    (palette.concat(), buffer)
}
