//! What a question adds to a board.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::{Figure, centre, square};
use crate::maze::Pos;

impl Figure {
    /// The cell whose numbers are asked for. If it has some already, they stay in view.
    pub fn asked(&mut self, cell: Pos, has_numbers: bool) {
        let tone = self.palette.open;
        self.outline(square(cell), 0.24, self.at_least(0.08, 2.0), tone.ink);
        let (at, size) = if has_numbers {
            (centre(cell) + vec2(0.36, -0.36), 0.19)
        } else {
            (centre(cell), 0.3)
        };
        self.question_mark(at, size);
    }

    pub(crate) fn question_mark(&mut self, at: Pos2, radius: f32) {
        self.circle(at, radius, self.palette.open.ink);
        self.text(at, "?", radius * 1.5, self.palette.card, true);
    }

    pub(super) fn corners(&mut self, rect: Rect, length: f32, width: f32, colour: Color32) {
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let corner = rect.center() + way * rect.size() / 2.0;
            for along in [vec2(way.x, 0.0), vec2(0.0, way.y)] {
                self.line(corner, corner - along * length, width, colour);
            }
        }
    }

    /// A cell that the student clicked.
    pub fn chosen(&mut self, cell: Pos, is_wrong: bool) {
        let ink = if is_wrong { self.palette.blocked.ink } else { self.palette.ink };
        // Corners only: a ring would pass for the current cell, and hide the parent's arrow.
        for (width, colour) in [(0.15, self.palette.card), (0.08, ink)] {
            self.corners(square(cell).shrink(0.05), 0.2, width, colour);
        }
        if is_wrong {
            self.no_entry(centre(cell) + vec2(0.34, -0.34), 0.16);
        }
    }
}
