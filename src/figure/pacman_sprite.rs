//! The player, the ghosts and the fruit. They keep their colours in both themes.

use ecolor::Color32;

use super::Pen;
use super::palette::rgb;
use super::sprite::{OUTLINE, WHITE};
use crate::game::pacman::Title;
use crate::maze::Dir;

const YOLK: Color32 = rgb(0xFFC93C);
const SHEETS: [Color32; 4] = [rgb(0xF2554A), rgb(0xFA9BD0), rgb(0x4FD0E0), rgb(0xFFA63D)];
/// Each wears his initial, so that no ghost is known by colour alone.
const INITIALS: [&str; 4] = ["B", "P", "I", "C"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Own,
    Frightened,
    /// The fright is about to end.
    Pale,
    Eyes,
}

/// A chick with its beak open by so many degrees. Hers has a comb.
pub fn player(pen: Pen, title: Title, facing: Dir, gape: f32) {
    let mut pen = pen.facing(facing);
    // Turned to face left, he would be upside down.
    let up = if facing == Dir::Left { 1 } else { -1 };
    if title == Title::MsPacman {
        for (radius, colour) in [(15, OUTLINE), (11, rgb(0xE0409A))] {
            [(-34, 28), (-20, 40), (-3, 44)]
                .into_iter()
                .for_each(|(x, y)| pen.circle((x, up * y), radius, colour));
        }
    }
    for (radius, hinge, colour) in [(46.0, -6, OUTLINE), (41.0, -14, YOLK)] {
        for side in [-1.0_f32, 1.0] {
            let on_rim = |share: i32| {
                let (y, x) = (gape + (186.0 - gape) * share as f32 / 9.0).to_radians().sin_cos();
                ((x * radius).round() as i32, (y * radius * side).round() as i32)
            };
            let jaw: Vec<_> = [(hinge, 0)].into_iter().chain((0..=9).map(on_rim)).collect();
            pen.polygon(&jaw, colour);
        }
    }
    pen.circle((-4, up * 23), 11, WHITE);
    pen.circle((-1, up * 23), 6, OUTLINE);
}

/// A sheet with little arms, and a tail that trails behind him.
pub fn ghost(mut pen: Pen, index: usize, look: Look, facing: Dir) {
    let (dx, dy) = facing.offset();
    let (sheet, ink) = match look {
        Look::Own => (SHEETS[index], OUTLINE),
        Look::Frightened => (rgb(0x3B55D9), WHITE),
        Look::Pale | Look::Eyes => (rgb(0xE9ECFA), OUTLINE),
    };
    let trail = if dx > 0 { -1 } else { 1 };
    if look != Look::Eyes {
        for (edge, colour) in [(5, OUTLINE), (0, sheet)] {
            pen.ellipse((0, -2), (33 + edge, 41 + edge), colour);
            pen.line((-39, 10), (39, 10), 14 + 2 * edge, colour);
            pen.line((trail * 8, 30), (trail * 33, 39), 15 + 2 * edge, colour);
        }
        pen.text((0, 19), INITIALS[index], 38, ink);
    }
    for x in [-14, 14] {
        if look == Look::Eyes {
            pen.circle((x, -16), 16, OUTLINE);
        }
        pen.circle((x, -16), 12, WHITE);
        let (glance, pupil) = if matches!(look, Look::Own | Look::Eyes) { (5, 7) } else { (0, 4) };
        pen.circle((x + dx * glance, -16 + dy * glance), pupil, OUTLINE);
    }
}

/// A pear.
pub fn fruit(mut pen: Pen) {
    for (edge, colour) in [(5, OUTLINE), (0, rgb(0x9BCB3C))] {
        pen.circle((0, 16), 27 + edge, colour);
        pen.circle((0, -14), 16 + edge, colour);
    }
    pen.line((0, -30), (6, -44), 7, OUTLINE);
    pen.ellipse((20, -38), (13, 7), rgb(0x2E8B57));
}
