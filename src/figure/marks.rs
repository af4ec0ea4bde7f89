//! What a question adds to a board.

use emath::vec2;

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
        self.circle(at, size, tone.ink);
        self.text(at, "?", size * 1.5, self.palette.card, true);
    }

    /// A cell that the student clicked.
    pub fn chosen(&mut self, cell: Pos, is_wrong: bool) {
        let ink = if is_wrong { self.palette.blocked.ink } else { self.palette.ink };
        // Corners only: a ring would pass for the current cell, and hide the parent's arrow.
        for (width, colour) in [(0.15, self.palette.card), (0.08, ink)] {
            for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
                let corner = centre(cell) + way * 0.45;
                for along in [vec2(way.x, 0.0), vec2(0.0, way.y)] {
                    self.line(corner, corner - along * 0.2, width, colour);
                }
            }
        }
        if is_wrong {
            self.no_entry(centre(cell) + vec2(0.34, -0.34), 0.16);
        }
    }
}
