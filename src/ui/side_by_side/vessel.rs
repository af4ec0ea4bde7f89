//! What holds the entries that wait: a queue, a stack or a priority queue. Each has its own shape.

use egui::{Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::figure::Tone;
use crate::search::Takes;
use crate::text::{Message, msg};

/// The room that it takes at the rows' left.
pub const WIDTH: f32 = 13.0;

#[derive(Clone, Copy)]
pub enum Vessel {
    /// A tube, which is open at both ends.
    Queue,
    /// A well, which is open only at the top.
    Stack,
    /// A wedge, which is thinnest where the number of this letter is lowest.
    Priority(&'static str),
}

impl Vessel {
    pub fn of(takes: Takes) -> Self {
        match takes {
            Takes::Oldest => Self::Queue,
            Takes::Newest | Takes::NewestWithinF => Self::Stack,
            Takes::LowestF | Takes::LowestG | Takes::LowestH => Self::Priority(takes.letter()),
        }
    }

    pub fn caption(self) -> Message {
        match self {
            Self::Queue => msg!("vessel-queue"),
            Self::Stack => msg!("vessel-stack"),
            Self::Priority(letter) => msg!("vessel-priority", letter = letter),
        }
    }

    /// `rect` is the rows' room and its own.
    pub fn paint(self, ui: &Ui, rect: Rect, tone: Tone) {
        let (painter, stroke) = (ui.painter(), Stroke::new(2.0, tone.ink));
        let arrow = |tip: Pos2, way: f32| {
            let corners = vec![tip, tip - vec2(4.0, 7.0) * way, tip - vec2(-4.0, 7.0) * way];
            painter.add(Shape::convex_polygon(corners, tone.ink, Stroke::NONE));
            painter.vline(tip.x, egui::Rangef::point(tip.y - 9.0 * way).expand(4.0), stroke);
        };
        let (x, walls) =
            (rect.left() + 4.5, rect.with_min_x(rect.left() + WIDTH - 2.0).shrink(1.0));
        arrow(pos2(x, rect.top() + 2.0), -1.0);
        match self {
            Self::Queue => {
                for wall in [walls.left(), walls.right()] {
                    painter.vline(wall, walls.y_range(), stroke);
                }
                arrow(pos2(x, rect.bottom() - 15.0), -1.0);
            }
            Self::Stack => {
                let well = [
                    walls.left_top(),
                    walls.left_bottom(),
                    walls.right_bottom(),
                    walls.right_top(),
                ];
                painter.line(well.into(), stroke);
                painter.hline(walls.x_range(), rect.bottom(), Stroke::new(3.0, tone.ink));
                arrow(pos2(x, rect.top() + 33.0), 1.0);
            }
            Self::Priority(_) => {
                let foot = |side: f32| pos2(x + 4.5 * side, rect.bottom() - 1.0);
                let wedge = vec![pos2(x, rect.top() + 12.0), foot(1.0), foot(-1.0)];
                painter.add(Shape::convex_polygon(wedge, tone.ink, Stroke::NONE));
            }
        }
    }
}
