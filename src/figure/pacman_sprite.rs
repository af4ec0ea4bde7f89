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

/// A chick with its beak open by so many degrees. Her crest is pink.
pub fn player(pen: Pen, title: Title, facing: Dir, gape: f32) {
    let mut pen = pen.facing(facing);
    // Turned to face left, he would be upside down.
    let up = if facing == Dir::Left { 1 } else { -1 };
    let crest = if title == Title::MsPacman { rgb(0xE0409A) } else { YOLK };
    for (width, colour) in [(19, OUTLINE), (11, crest)] {
        [(-42, 34), (-28, 46), (-10, 50)]
            .into_iter()
            .for_each(|(x, y)| pen.line((-14, up * 26), (x, up * y), width, colour));
    }
    for (radius, hinge, colour) in [(44.0, 4, OUTLINE), (39.0, 0, YOLK)] {
        for side in [-1.0_f32, 1.0] {
            let on_rim = |share: i32| {
                let (y, x) = (gape + (186.0 - gape) * share as f32 / 9.0).to_radians().sin_cos();
                ((x * radius).round() as i32, (y * radius * side).round() as i32)
            };
            let jaw: Vec<_> = [(hinge, 0)].into_iter().chain((0..=9).map(on_rim)).collect();
            pen.polygon(&jaw, colour);
        }
    }
    for (width, colour) in [(19, OUTLINE), (11, rgb(0xF2701D))] {
        for side in [-1.0, 1.0] {
            let (y, x) = (gape + 6.0).to_radians().sin_cos();
            pen.line(
                (10, (4.0 * side) as i32),
                ((x * 50.0) as i32, (y * 46.0 * side) as i32),
                width,
                colour,
            );
        }
    }
    pen.circle((-9, up * 17), 12, WHITE);
    pen.circle((-6, up * 17), 7, OUTLINE);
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

/// Any ghost, to one who cannot tell them apart.
pub fn plain_ghost(mut pen: Pen) {
    pen.ellipse((0, -2), (34, 42), SHEETS[0]);
    pen.line((-36, 12), (36, 12), 16, SHEETS[0]);
    pen.line((8, 30), (33, 39), 16, SHEETS[0]);
    for x in [-14, 14] {
        pen.circle((x, -14), 13, WHITE);
        pen.circle((x, -14), 7, OUTLINE);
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
