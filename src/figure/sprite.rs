//! The characters and their things. They keep their colours in both themes.

use ecolor::Color32;

use super::Pen;
use super::palette::rgb;
use crate::maze::Dir;

pub(super) const OUTLINE: Color32 = rgb(0x161A24);
pub(super) const WHITE: Color32 = rgb(0xFFFFFF);
const GOLD: Color32 = rgb(0xFFCC33);
const UNIFORM: Color32 = rgb(0x3F86F0);
const NAVY: Color32 = rgb(0x1D3C8F);
const SHADOW: Color32 = Color32::from_black_alpha(60);

/// The hats of the two thieves.
pub const HATS: [Color32; 2] = [rgb(0xF5821F), rgb(0x9B6BF2)];
/// The hat of the thief who runs A* in a race.
pub const PLANNER_HAT: Color32 = rgb(0x18A874);

#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub facing: Dir,
    /// From −1 to 1: which foot is lifted, and how far.
    pub stride: f32,
}

impl Default for Stance {
    fn default() -> Self {
        Self { facing: Dir::Down, stride: 0.0 }
    }
}

impl Stance {
    /// How far the eyes move to look that way.
    fn glance(self) -> (i32, i32) {
        let (x, y) = self.facing.offset();
        (x * 4, y.min(0) * 3)
    }
}

/// Shadow, legs, arms, shirt and head, with a dark edge that shows on any ground.
fn body(pen: &mut Pen, stance: Stance, shirt: Color32, trousers: Color32, skin: Color32) {
    pen.ellipse((0, 44), (27, 6), SHADOW);
    for side in [-1, 1] {
        let lift = ((stance.stride * side as f32).max(0.0) * 9.0) as i32;
        pen.rect((side * 2, 26), (side * 17, 47 - lift), 5, OUTLINE);
        pen.rect((side * 5, 26), (side * 14, 41 - lift), 2, trousers);
        pen.line((side * 18, 12), (side * 25, 24 + lift / 2), 15, OUTLINE);
        pen.line((side * 18, 12), (side * 25, 24 + lift / 2), 9, shirt);
        pen.circle((side * 25, 25 + lift / 2), 5, skin);
    }
    pen.rect((-21, 3), (21, 35), 10, OUTLINE);
    pen.rect((-18, 6), (18, 32), 7, shirt);
    pen.circle((0, -13), 25, OUTLINE);
    pen.circle((0, -13), 22, skin);
}

pub fn paul(mut pen: Pen, stance: Stance) {
    body(&mut pen, stance, UNIFORM, NAVY, rgb(0xD99B68));
    pen.rect((-18, 26), (18, 31), 0, OUTLINE);
    pen.circle((9, 18), 4, GOLD);
    let (x, y) = stance.glance();
    for side in [-1, 1] {
        pen.ellipse((x + side * 9, y - 10), (3, 4), OUTLINE);
    }
    pen.line((x - 6, 0), (x + 6, 0), 4, rgb(0x4A2A16));
    pen.ellipse((0, -36), (30, 14), OUTLINE);
    pen.ellipse((0, -36), (27, 11), UNIFORM);
    pen.rect((-23, -31), (23, -23), 2, NAVY);
    pen.line((x * 2 - 19, -21), (x * 2 + 19, -21), 7, OUTLINE);
    pen.circle((x, -35), 6, GOLD);
}

pub fn thief(mut pen: Pen, stance: Stance, hat: Color32) {
    body(&mut pen, stance, WHITE, rgb(0x454B5A), rgb(0xEDBE98));
    for y in [14, 24] {
        pen.rect((-19, y), (19, y + 5), 0, OUTLINE);
    }
    let (x, y) = stance.glance();
    pen.rect((-24, -21), (24, -5), 7, OUTLINE);
    for side in [-1, 1] {
        pen.ellipse((x / 2 + side * 10, -13), (6, 5), WHITE);
        pen.circle((x + side * 10, y - 13), 3, OUTLINE);
    }
    pen.line((x - 4, 2), (x + 6, 0), 3, OUTLINE);
    pen.circle((0, -45), 7, OUTLINE);
    pen.ellipse((0, -31), (25, 13), OUTLINE);
    pen.rect((-27, -33), (27, -20), 5, OUTLINE);
    pen.circle((0, -45), 4, hat);
    pen.ellipse((0, -31), (22, 10), hat);
    pen.rect((-24, -30), (24, -23), 3, hat);
}

/// Seen from above, facing right. With `flash` its lamps glow, and they swap as it changes.
pub fn patrol_car(mut pen: Pen, flash: Option<bool>) {
    let (red, blue, glass) = (rgb(0xFF3B30), rgb(0x2F8CFF), rgb(0x9FD4F5));
    let lamps = if flash == Some(true) { [red, blue] } else { [blue, red] };
    for (side, lamp) in [-1, 1].into_iter().zip(lamps) {
        if flash.is_some() {
            pen.circle((-4, side * 18), 34, lamp.gamma_multiply(0.3));
        }
        for x in [-36, 18] {
            pen.rect((x, side * 20), (x + 18, side * 31), 3, OUTLINE);
        }
    }
    pen.rect((-50, -27), (50, 27), 16, OUTLINE);
    pen.rect((-47, -24), (47, 24), 13, NAVY);
    pen.rect((-28, -24), (26, 24), 0, WHITE);
    pen.polygon(&[(10, -16), (25, -20), (25, 20), (10, 16)], glass);
    pen.polygon(&[(-28, -19), (-19, -16), (-19, 16), (-28, 19)], glass);
    pen.circle((36, 0), 5, GOLD);
    for (side, lamp) in [-1, 1].into_iter().zip(lamps) {
        pen.rect((-10, 0), (1, side * 19), 2, lamp);
        pen.ellipse((44, side * 15), (3, 5), rgb(0xFFF3B0));
    }
}

pub fn bag(pen: Pen) {
    marked_bag(pen, '$');
}

pub fn marked_bag(mut pen: Pen, mark: char) {
    let (cloth, dark) = (rgb(0xF7D060), rgb(0x5C4008));
    pen.polygon(&[(-25, -46), (25, -46), (8, -14), (-8, -14)], dark);
    pen.ellipse((0, 12), (39, 36), dark);
    pen.polygon(&[(-18, -42), (18, -42), (4, -16), (-4, -16)], cloth);
    pen.ellipse((0, 12), (35, 32), cloth);
    pen.line((-11, -22), (11, -22), 7, rgb(0xB5471F));
    pen.text((0, 12), mark, 54, dark);
}

pub fn chest(mut pen: Pen) {
    pen.rect((-44, -32), (44, 36), 12, OUTLINE);
    pen.rect((-40, -28), (40, 32), 9, rgb(0xB06A2C));
    for x in [-29, 20] {
        pen.rect((x, -28), (x + 9, 32), 0, GOLD);
    }
    pen.rect((-40, -6), (40, -1), 0, OUTLINE);
    pen.rect((-9, -12), (9, 11), 3, GOLD);
}

/// Marks where a search or a chase began.
pub fn start_flag(mut pen: Pen) {
    pen.line((-22, -36), (-22, 38), 15, WHITE);
    pen.polygon(&[(-24, -46), (48, -17), (-24, 12)], WHITE);
    pen.polygon(&[(-22, -39), (36, -17), (-22, 5)], HATS[0]);
    pen.line((-22, -36), (-22, 38), 8, OUTLINE);
}
