//! A picture's pixels sorted into a few colours, and what each colour means.

use image::RgbaImage;

use crate::maze::End;
use crate::maze::format::Warning;
use crate::maze::format::legend::{Legend, Meaning, Symbol};
use crate::maze::format::rows::{Cell, FLOOR, GOAL, START, WALL};

/// Each hue has a dark kind and then a light one.
const NAMES: [&str; 11] = [
    "black",
    "grey",
    "red",
    "light-red",
    "green",
    "light-green",
    "blue",
    "light-blue",
    "brown",
    "yellow",
    "white",
];
const BLACK: usize = 0;
const RED: usize = 2;
const GREEN: usize = 4;
const BLUE: usize = 6;
const BROWN: usize = 8;
const WHITE: usize = 10;

#[derive(Clone, Copy, Default)]
struct Colour {
    count: usize,
    sum: [u64; 3],
    /// The first and the last column and row that have it.
    reach: Option<[[usize; 2]; 2]>,
    /// On each axis, the sums of its pixels' places and of their squares.
    places: [[f64; 2]; 2],
    is_doubtful: bool,
}

pub struct Colours {
    pub size: [usize; 2],
    /// Each pixel's place in `NAMES`.
    kinds: Vec<u8>,
    colours: [Colour; NAMES.len()],
    meanings: [Cell; NAMES.len()],
    /// Whether some colour is not flat, as in a photograph or at a smoothed edge.
    pub has_shades: bool,
}

fn brightness([red, green, blue]: [u32; 3]) -> u32 {
    (299 * red + 587 * green + 114 * blue) / 1000
}

fn kind_of(pixel @ [red, green, blue]: [u32; 3]) -> usize {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (chroma, light) = (most - least, brightness(pixel));
    let hue = match () {
        () if chroma < 70 && light > 228 => return WHITE,
        () if chroma < 70 => BLACK,
        () if most == red && 3 * (green - least) < chroma && 2 * (blue - least) < chroma => RED,
        () if most == green
            && 4 * (red - least) < 3 * chroma
            && 4 * (blue - least) < 3 * chroma =>
        {
            GREEN
        }
        () if least == blue => BROWN,
        () => BLUE,
    };
    hue + usize::from(light >= 128)
}

fn joined(a: Option<[[usize; 2]; 2]>, b: [[usize; 2]; 2]) -> Option<[[usize; 2]; 2]> {
    let a = a.unwrap_or(b);
    Some([0, 1].map(|axis| [a[axis][0].min(b[axis][0]), a[axis][1].max(b[axis][1])]))
}

impl Colours {
    pub fn of(picture: &RgbaImage) -> Self {
        let (mut colours, mut firsts, mut has_shades) =
            ([Colour::default(); NAMES.len()], [None; NAMES.len()], false);
        let sort = |(x, y, pixel): (u32, u32, &image::Rgba<u8>)| {
            // As it would look on white paper.
            let seen = [0, 1, 2]
                .map(|own| 255 - (255 - u32::from(pixel[own])) * u32::from(pixel[3]) / 255);
            let kind = kind_of(seen);
            let own = &mut colours[kind];
            has_shades |= *firsts[kind].get_or_insert(seen) != seen;
            (own.count, own.sum) =
                (own.count + 1, [0, 1, 2].map(|at| own.sum[at] + u64::from(seen[at])));
            own.reach = joined(own.reach, [[x as usize; 2], [y as usize; 2]]);
            for (sums, place) in own.places.iter_mut().zip([x, y].map(f64::from)) {
                *sums = [sums[0] + place, sums[1] + place * place];
            }
            kind as u8
        };
        let kinds = picture.enumerate_pixels().map(sort).collect();
        let size = [picture.width() as usize, picture.height() as usize];
        Self { size, kinds, colours, meanings: [FLOOR; NAMES.len()], has_shades }
    }

    /// Dark is wall. A spot of red is the start, and one of green is the goal.
    pub fn settle(&mut self, legend: &Legend) {
        let is_dark = |kind: usize| kind.is_multiple_of(2) && kind != WHITE;
        self.meanings = std::array::from_fn(|kind| if is_dark(kind) { WALL } else { FLOOR });
        for (hue, end) in [(RED, START), (GREEN, GOAL)] {
            let own = &self.colours[hue..hue + 2];
            let count = own[0].count + own[1].count;
            // By how far they spread, since a JPEG has stray pixels of any colour.
            let is_spot = (0..2).all(|axis| {
                let [mean, square] = [0, 1].map(|power| {
                    (own[0].places[axis][power] + own[1].places[axis][power]) / count as f64
                });
                (square - mean * mean).max(0.0).sqrt() < self.size[axis] as f64 / 7.0
            });
            let is_alone = self.colours.iter().filter(|own| own.count > 0).count() <= 2;
            if count > 0 && is_spot && !is_alone {
                self.meanings[hue..hue + 2].fill(end);
            } else if count < self.colours[BLACK].count {
                // A path, most likely, drawn on a maze that has been solved.
                self.meanings[hue] = FLOOR;
            }
        }
        for wanted in [WALL, FLOOR] {
            let mut alike =
                Vec::from_iter((0..NAMES.len()).filter(|&kind| self.meanings[kind] == wanted));
            alike.sort_by_key(|&kind| std::cmp::Reverse(self.colours[kind].count));
            alike.iter().skip(1).for_each(|&kind| self.colours[kind].is_doubtful = true);
        }
        for (kind, name) in NAMES.into_iter().enumerate() {
            let usual = Meaning(self.meanings[kind]);
            let told = legend.told(name).flatten();
            self.meanings[kind] =
                told.unwrap_or(if legend.hints.invert { usual.swapped() } else { usual }.0);
            self.colours[kind].is_doubtful &= told.is_none();
        }
    }

    fn mean(&self, kind: usize) -> [u32; 3] {
        self.colours[kind].sum.map(|sum| (sum / self.colours[kind].count.max(1) as u64) as u32)
    }

    /// For when nothing is dark enough. Returns whether there was another colour than the floor's.
    pub fn wall_off_the_darkest(&mut self) -> bool {
        let is_floor = |&kind: &usize| {
            self.meanings[kind] == FLOOR && 100 * self.colours[kind].count > self.kinds.len()
        };
        let floors = Vec::from_iter((0..NAMES.len()).filter(is_floor));
        let darkest = floors.iter().min_by_key(|&&kind| brightness(self.mean(kind)));
        darkest.filter(|_| floors.len() > 1).inspect(|&&kind| self.meanings[kind] = WALL).is_some()
    }

    pub fn is_mostly_wall(&self) -> bool {
        let walls = (0..NAMES.len()).filter(|&kind| self.meanings[kind] == WALL);
        3 * walls.map(|kind| self.colours[kind].count).sum::<usize>() > 2 * self.kinds.len()
    }

    pub fn swap(&mut self) {
        self.meanings = self.meanings.map(|own| Meaning(own).swapped().0);
    }

    pub fn has_walls(&self) -> bool {
        (0..NAMES.len()).any(|kind| self.meanings[kind] == WALL && self.colours[kind].count > 0)
    }

    pub fn meaning_at(&self, x: usize, y: usize) -> Cell {
        self.meanings[usize::from(self.kinds[y * self.size[0] + x])]
    }

    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.meaning_at(x, y) == WALL
    }

    /// The columns and the rows that hold all the walls, or all else.
    pub fn reach(&self, of_walls: bool) -> Option<[std::ops::Range<usize>; 2]> {
        self.reach_of(|kind| (self.meanings[kind] == WALL) == of_walls)
    }

    /// Whether anything is drawn there, however faintly.
    pub fn is_inked(&self, x: usize, y: usize) -> bool {
        usize::from(self.kinds[y * self.size[0] + x]) != WHITE
    }

    fn reach_of(&self, test: impl Fn(usize) -> bool) -> Option<[std::ops::Range<usize>; 2]> {
        let all =
            (0..NAMES.len()).filter(|&kind| test(kind)).filter_map(|kind| self.colours[kind].reach);
        all.fold(None, joined).map(|own| own.map(|[first, last]| first..last + 1))
    }

    pub fn pixels_of(&self, end: End) -> impl Iterator<Item = [usize; 2]> {
        let is_end = move |kind: usize| self.meanings[kind].1 == Some(end);
        let [columns, rows] = self.reach_of(is_end).unwrap_or_default();
        let all = rows.flat_map(move |y| columns.clone().map(move |x| [x, y]));
        all.filter(move |&[x, y]| self.meaning_at(x, y).1 == Some(end))
    }

    /// Lists the colours that are more than specks, and returns the doubts about them.
    pub fn tell(&self, legend: &mut Legend, speck: usize) -> Vec<Warning> {
        let mut doubts = Vec::new();
        for (kind, name) in NAMES.into_iter().enumerate() {
            let (own, meaning) = (self.colours[kind], self.meanings[kind]);
            if own.count > if meaning.1.is_some() { 0 } else { speck } {
                let colour = Some(self.mean(kind).map(|own| own as u8));
                let symbol = Symbol {
                    name: name.to_owned(),
                    count: own.count,
                    meaning: Some(Meaning(meaning)),
                    colour,
                };
                // Grey is mostly lines and smoothed edges.
                let is_faint = kind == BLACK + 1 && 5 * own.count < self.kinds.len();
                doubts.extend(symbol.doubt().filter(|_| own.is_doubtful && !is_faint));
                legend.symbols.push(symbol);
            }
        }
        doubts
    }
}
