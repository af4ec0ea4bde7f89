//! A puzzle's picture at one line of its search: a chessboard, a sum or a map.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Figure, Tone, centre, square};
use crate::csp::puzzle::{Atlas, Picture, WordSum};
use crate::csp::{Event, Judgement, SolveAt, Value, Var};
use crate::maze::{Dir, Pos};

/// Of a word in a sum. Its letters are over its digits.
const WORD_HEIGHT: f32 = 1.45;
const CARRIES_HEIGHT: f32 = 0.7;

/// A teacher's own problem has no picture.
pub fn picture_bounds(picture: &Picture) -> Option<Rect> {
    let size = match picture {
        Picture::Queens(size) => Vec2::splat(*size as f32),
        Picture::Sum(sum) => vec2(
            sum.width() as f32 + 0.8,
            CARRIES_HEIGHT + sum.words.len() as f32 * WORD_HEIGHT + 0.1,
        ),
        Picture::Map { atlas, .. } => vec2(atlas.rows[0].len() as f32, atlas.rows.len() as f32),
        Picture::Written => return None,
    };
    Some(Rect::from_min_size(Pos2::ZERO, size))
}

impl Figure {
    /// `blamed` is a constraint to pick out. Without one, that which has just been broken is.
    pub fn puzzle(&mut self, picture: &Picture, at: SolveAt, blamed: Option<usize>) {
        let scope = blamed
            .or(at.broken())
            .map_or(&[][..], |place| &at.run.problem.constraints[place].scope);
        match picture {
            Picture::Queens(size) => self.queens(*size as i32, at, scope),
            Picture::Sum(sum) => self.sum(sum, at, scope),
            Picture::Map { atlas, .. } => self.atlas(atlas, at, scope),
            Picture::Written => {}
        }
    }

    /// That of a variable which has a value.
    fn variable_tone(&self, at: SolveAt, var: Var) -> Option<Tone> {
        match at.event() {
            Event::Solution => Some(self.palette.path),
            _ if at.node == 0 || at.run.nodes[at.node].var != var => None,
            _ if at.fate(at.node).is_some_and(|fate| fate != Judgement::Solution) => {
                Some(self.palette.blocked)
            }
            _ => Some(self.palette.current),
        }
    }

    fn queens(&mut self, size: i32, at: SolveAt, blamed: &[Var]) {
        let (palette, values) = (self.palette, at.values());
        let cell = |var: Var, value: Value| Pos::new(var as i32, value);
        self.rect(self.visible, 0.0, palette.floor);
        for place in (0..size * size)
            .map(|place| Pos::new(place % size, place / size))
            .filter(|place| (place.x + place.y) % 2 == 1)
        {
            self.rect(square(place), 0.0, palette.rule);
        }
        for node in at.given_up().map(|node| &at.run.nodes[node]) {
            self.circle(centre(cell(node.var, node.value)), 0.09, palette.closed.ink);
        }
        for removal in at.fresh_removals() {
            self.rect(
                square(cell(removal.var, removal.value)).shrink(0.06),
                0.12,
                palette.blocked.fill,
            );
        }
        for removal in at.removals() {
            self.cross(
                centre(cell(removal.var, removal.value)),
                0.3,
                self.at_least(0.05, 1.2),
                palette.blocked.ink,
            );
        }
        if let Event::Probe { var, value, .. } = at.event() {
            self.outline(
                square(cell(var, value)),
                0.12,
                self.at_least(0.06, 2.0),
                palette.open.ink,
            );
        }
        let queens =
            || values.iter().enumerate().filter_map(|(var, &value)| Some((var, cell(var, value?))));
        for (var, place) in queens() {
            let tone =
                self.variable_tone(at, var).or(blamed.contains(&var).then_some(palette.blocked));
            tone.into_iter()
                .for_each(|tone| self.rect(square(place).shrink(0.04), 0.12, tone.fill));
        }
        if let [left, right] =
            queens().filter(|(var, _)| blamed.contains(var)).collect::<Vec<_>>()[..]
        {
            self.line(
                centre(left.1),
                centre(right.1),
                self.at_least(0.08, 2.0),
                palette.blocked.ink,
            );
        }
        queens().for_each(|(_, place)| self.crown(centre(place), palette.ink));
        self.outline(self.visible, 0.0, self.at_least(0.0, 1.0), palette.muted);
    }

    fn crown(&mut self, at: Pos2, colour: Color32) {
        let mut pen = self.pen(at, 0.76);
        for (tip, left, right) in [((-40, -18), -28, 2), ((0, -34), -20, 20), ((40, -18), -2, 28)] {
            pen.polygon(&[tip, (right, 24), (left, 24)], colour);
            pen.circle(tip, 8, colour);
        }
        pen.rect((-30, 29), (30, 40), 4, colour);
    }

    fn sum(&mut self, sum: &WordSum, at: SolveAt, blamed: &[Var]) {
        let (palette, values, right) = (self.palette, at.values(), self.visible.right());
        let slot = |figure: &mut Self, name: &str, rect: Rect| {
            let Some(var) = at.run.problem.named(name) else { return };
            let plain = Tone { ink: palette.ink, fill: palette.control };
            let tone = if blamed.contains(&var) {
                palette.blocked
            } else {
                figure.variable_tone(at, var).unwrap_or(plain)
            };
            figure.rect(rect, 0.12, tone.fill);
            if blamed.contains(&var) {
                figure.outline(rect, 0.12, figure.at_least(0.04, 1.5), tone.ink);
            }
            values[var].into_iter().for_each(|digit| {
                figure.text(rect.center(), digit, rect.height() * 0.72, tone.ink, true)
            });
        };
        for column in 1..sum.width() {
            let middle = pos2(right - column as f32 - 0.5, CARRIES_HEIGHT / 2.0);
            self.text(middle - vec2(0.24, 0.0), WordSum::carry(column), 0.3, palette.muted, false);
            slot(
                self,
                &WordSum::carry(column),
                Rect::from_center_size(middle + vec2(0.2, 0.0), vec2(0.42, 0.5)),
            );
        }
        for (row, word) in sum.words.iter().enumerate() {
            let is_total = row + 1 == sum.words.len();
            let top = CARRIES_HEIGHT + row as f32 * WORD_HEIGHT + if is_total { 0.1 } else { 0.0 };
            for (column, letter) in word.iter().rev().enumerate() {
                let x = right - column as f32 - 0.5;
                self.text(pos2(x, top + 0.25), letter, 0.42, palette.muted, true);
                slot(
                    self,
                    &letter.to_string(),
                    Rect::from_center_size(pos2(x, top + 0.92), Vec2::splat(0.86)),
                );
            }
            if is_total {
                self.line(
                    pos2(0.1, top - 0.06),
                    pos2(right - 0.05, top - 0.06),
                    self.at_least(0.05, 1.5),
                    palette.ink,
                );
                self.text(pos2(0.4, top - 0.65), "+", 0.7, palette.ink, true);
            }
        }
    }

    /// A map's colours are numbered from 1, and the number is always shown with the colour.
    pub(crate) fn map_colour(&self, value: Value) -> Tone {
        let palette = self.palette;
        [palette.thief, palette.open, palette.path, palette.vigilance, palette.current]
            [(value - 1) as usize]
    }

    fn atlas(&mut self, atlas: &Atlas, at: SolveAt, blamed: &[Var]) {
        let (palette, values) = (self.palette, at.values());
        let fill = |region: Var| {
            values[region].map_or(palette.control, |value| self.map_colour(value).fill)
        };
        self.shapes.push(super::Shape::Raster(
            atlas.land().map(|(tile, region)| (square(tile), fill(region))).collect(),
        ));
        let current =
            (at.node > 0 && at.event() != Event::Solution).then(|| at.run.nodes[at.node].var);
        let mut borders = Vec::new();
        for ((tile, region), dir) in atlas.land().flat_map(|land| Dir::ALL.map(|dir| (land, dir))) {
            let (pixels, colour) = match atlas.region_at(tile.toward(dir)) {
                Some(other) if other == region => continue,
                Some(other) if blamed.contains(&region) && blamed.contains(&other) => {
                    (5, palette.blocked.ink)
                }
                _ if current == Some(region) => (3, palette.ink),
                _ => (1, palette.muted),
            };
            let out = super::shape::unit(dir) / 2.0;
            borders.push((pixels, colour, centre(tile) + out, out.rot90()));
        }
        borders.sort_by_key(|border| border.0);
        for (pixels, colour, middle, half) in borders {
            let width = self.at_least(0.0, pixels as f32);
            self.rect(
                Rect::from_two_pos(middle - half, middle + half).expand(width / 2.0),
                0.0,
                colour,
            );
        }
        for (region, (_, name)) in atlas.regions.iter().enumerate() {
            let tiles = || {
                atlas.land().filter(|land| land.1 == region).map(|(tile, _)| centre(tile).to_vec2())
            };
            let middle = (tiles().fold(Vec2::ZERO, |sum, tile| sum + tile)
                / tiles().count() as f32)
                .to_pos2();
            let size = (self.pixels * 0.62).clamp(10.0, 16.0) / self.pixels;
            let rise = vec2(0.0, if values[region].is_some() { size * 0.5 } else { 0.0 });
            self.text(middle - rise, name, size, palette.ink, false);
            values[region]
                .into_iter()
                .for_each(|value| self.text(middle + rise, value, size, palette.ink, true));
        }
    }
}
