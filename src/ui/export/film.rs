//! An animated GIF, made a frame at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{Poster, Studio, picture};

type Colour = [u8; 3];

/// The palette's last place stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;
const ANY_WRITE: &str = "memory takes any write";

/// Each item is one frame done, and the last brings the file.
pub struct Film {
    poster: Poster,
    studio: Studio,
    delays: std::iter::Enumerate<std::vec::IntoIter<u16>>,
    encoder: Option<Encoder<Vec<u8>>>,
    shown: Vec<Colour>,
}

impl Film {
    pub(super) fn new(poster: Poster, studio: Studio) -> Self {
        let delays = poster.subject.film().into_iter().enumerate();
        Self { poster, studio, delays, encoder: None, shown: Vec::new() }
    }
}

impl Iterator for Film {
    type Item = Option<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (number, delay) = self.delays.next()?;
        let pixels = picture::render(&self.poster.svg(&self.studio, Some(number)), 1.0);
        let (width, height) = (pixels.width() as u16, pixels.height() as u16);
        let now: Vec<Colour> =
            pixels.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect();
        let (palette, buffer) = indexed(&now, &self.shown);
        self.shown = now;

        let encoder = self.encoder.get_or_insert_with(|| {
            let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(ANY_WRITE);
            encoder.set_repeat(Repeat::Infinite).expect(ANY_WRITE);
            encoder
        });
        let frame = Frame::from_palette_pixels(width, height, buffer, palette, Some(UNCHANGED));
        encoder
            .write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })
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
fn indexed(now: &[Colour], before: &[Colour]) -> (Vec<u8>, Vec<u8>) {
    let changed = || (0..now.len()).filter(|&at| before.get(at) != Some(&now[at]));
    let mut counts: HashMap<Colour, usize> = HashMap::new();
    changed().for_each(|at| *counts.entry(now[at]).or_default() += 1);
    let mut colours: Vec<Colour> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));

    let mut palette = colours.clone();
    palette.resize(UNCHANGED.into(), [0; 3]);
    let apart = |a: Colour, b: Colour| {
        (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum::<u32>()
    };
    let nearest =
        |colour| (0..UNCHANGED).min_by_key(|&place| apart(palette[usize::from(place)], colour));
    let places: HashMap<Colour, u8> =
        colours.into_iter().map(|colour| (colour, nearest(colour).unwrap_or(0))).collect();

    let mut buffer = vec![UNCHANGED; now.len()];
    changed().for_each(|at| buffer[at] = places[&now[at]]);
    palette.push([0; 3]);
    (palette.concat(), buffer)
}
