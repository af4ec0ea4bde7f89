//! What stands on the city's blocks: houses, shops, flats and trees, and the jail.

use ecolor::Color32;

use super::palette::rgb;
use super::{Figure, Pen, centre};
use crate::maze::Pos;

const FRONTS: [u32; 6] = [0xF3E3C3, 0xEFC9A8, 0xBFDCD0, 0xF2D98E, 0xC9D6EA, 0xEBC3BE];
const ROOFS: [u32; 3] = [0xC4694A, 0xB05A41, 0xCF805A];
const AWNINGS: [u32; 3] = [0xCF5F55, 0x4F9A86, 0x5B83BF];

/// A painter who knows the time of day. At night the walls dim and some windows are lit.
struct Builder<'a> {
    pen: Pen<'a>,
    night: bool,
    /// Bits that vary the building, the same for a cell every time.
    whim: u32,
}

impl Figure {
    fn builder(&mut self, cell: Pos) -> Builder<'_> {
        let mixed =
            (cell.x as u32).wrapping_mul(0x9E37_79B1) ^ (cell.y as u32).wrapping_mul(0x85EB_CA77);
        let whim = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 8;
        Builder { night: self.palette.is_dark, whim, pen: self.pen(centre(cell), 0.88) }
    }

    pub(super) fn building(&mut self, cell: Pos) {
        let mut builder = self.builder(cell);
        match builder.choose(10) {
            0..=3 => builder.house(),
            4 => builder.shop(),
            5 | 6 => builder.flats(),
            _ => builder.tree(),
        }
    }

    /// Bars, drawn over whoever is behind them.
    pub(super) fn bars(&mut self, cell: Pos) {
        let mut pen = self.pen(centre(cell), 1.0);
        let steel = rgb(0xC9CFDA);
        for x in [-38, -13, 13, 38] {
            pen.line((x, -44), (x, 44), 5, steel);
        }
        for y in [-44, 44] {
            pen.rect((-50, y - 4), (50, y + 4), 0, steel);
        }
    }

    pub(super) fn gate(&mut self, cell: Pos) {
        let mut pen = self.pen(centre(cell), 1.0);
        pen.rect((-50, -44), (50, 50), 6, rgb(0x1D3C8F));
        pen.rect((-24, -8), (24, 50), 4, rgb(0x30364A));
        pen.polygon(&[(-13, -38), (13, -38), (13, -23), (0, -13), (-13, -23)], rgb(0xFFCC33));
        for x in [-12, 0, 12] {
            pen.line((x, -4), (x, 46), 4, rgb(0xC9CFDA));
        }
    }
}

impl Builder<'_> {
    fn choose(&mut self, options: usize) -> usize {
        let choice = self.whim as usize % options;
        self.whim /= options as u32;
        choice
    }

    fn paint(&self, hex: u32) -> Color32 {
        if self.night { rgb(hex).lerp_to_gamma(rgb(0x232A40), 0.55) } else { rgb(hex) }
    }

    fn any(&mut self, colours: &[u32]) -> Color32 {
        let choice = self.choose(colours.len());
        self.paint(colours[choice])
    }

    fn window(&mut self, (x, y): (i32, i32), width: i32, height: i32) {
        let lit = self.night && self.choose(2) == 0;
        let glass = if lit { rgb(0xE8C675) } else { self.paint(0x6F8BA6) };
        self.pen.rect((x, y), (x + width, y + height), 1, glass);
    }

    fn front(&mut self, half_width: i32, top: i32) {
        let (front, edge) = (self.any(&FRONTS), self.paint(0x9C927C));
        self.pen.rect((-half_width - 2, top - 2), (half_width + 2, 42), 2, edge);
        self.pen.rect((-half_width, top), (half_width, 39), 1, front);
    }

    fn house(&mut self) {
        self.front(35, -6);
        let (roof, door) = (self.any(&ROOFS), self.paint(0x7D5538));
        let ridge = [0, 26][self.choose(2)];
        self.pen.polygon(&[(-ridge - 1, -38), (ridge + 1, -38), (46, -2), (-46, -2)], roof);
        let side = [-1, 1][self.choose(2)];
        self.pen.rect((side * 8, 11), (side * 25, 39), 1, door);
        self.window((-side * 14 - 9, 9), 18, 16);
    }

    fn shop(&mut self) {
        self.front(39, -30);
        self.window((-31, 6), 36, 22);
        let (awning, white, door) =
            (self.any(&AWNINGS), self.paint(0xFFFFFF), self.paint(0x7D5538));
        self.pen.rect((13, 6), (30, 39), 1, door);
        self.pen.rect((-44, -18), (44, 3), 4, awning);
        for x in [-31, -6, 19] {
            self.pen.rect((x, -18), (x + 12, 3), 0, white);
        }
    }

    fn flats(&mut self) {
        self.front(31, -38);
        let cornice = self.paint(0x8A8F9C);
        self.pen.rect((-36, -45), (36, -36), 2, cornice);
        for (x, y) in [-28, -6, 16].into_iter().flat_map(|y| [(-21, y), (5, y)]) {
            self.window((x, y), 16, 13);
        }
    }

    fn tree(&mut self) {
        let [grass, trunk, shade, leaves] =
            [0xBBD39A, 0x7D5538, 0x4E8F55, 0x6BAE66].map(|hex| self.paint(hex));
        self.pen.ellipse((0, 30), (40, 13), grass);
        self.pen.rect((-5, 4), (5, 33), 2, trunk);
        for (at, radius) in [((-16, -2), 19), ((16, -2), 19), ((0, -19), 23)] {
            self.pen.circle(at, radius, shade);
        }
        self.pen.circle((-6, -18), 16, leaves);
        if self.choose(3) == 0 {
            let blossom = self.paint(0xF3B6CB);
            for at in [(-19, 0), (12, -22), (17, 2), (-4, -8)] {
                self.pen.circle(at, 4, blossom);
            }
        }
    }
}
