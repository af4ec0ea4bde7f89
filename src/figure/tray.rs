//! A tray of sliding tiles.

use emath::{Rect, Vec2, vec2};

use super::{Figure, Tone};
use crate::graph::Node;
use crate::tiles::{Tiles, Tray};

/// The rim, in tiles.
const RIM: f32 = 0.06;

/// In tiles.
pub fn tray_size(tray: Tray) -> Vec2 {
    vec2(tray.columns as f32, tray.rows as f32) + Vec2::splat(2.0 * RIM)
}

/// Where a place is, on a tray that is as large as fits in `room`.
pub fn tile_rect(tray: Tray, room: Rect, place: usize) -> Rect {
    let (side, cell) = ((room.size() / tray_size(tray)).min_elem(), tray.cell(place));
    let corner = room.center() - tray_size(tray) * side / 2.0;
    Rect::from_min_size(
        corner + vec2(cell.x as f32 + RIM, cell.y as f32 + RIM) * side,
        Vec2::splat(side),
    )
}

impl Figure {
    /// Tiles that are where the goal has them are green. `slid` is the state before, and how far the
    /// tile that moved has come.
    pub(crate) fn tray(
        &mut self,
        room: Rect,
        tiles: &Tiles,
        state: Node,
        slid: Option<(Node, f32)>,
    ) {
        let (palette, tray) = (self.palette, tiles.tray);
        let side = tile_rect(tray, room, 0).width();
        let frame = if palette.is_dark { palette.page } else { palette.wall };
        self.rect(
            Rect::from_center_size(room.center(), tray_size(tray) * side),
            0.16 * side,
            frame,
        );
        for place in tray.places() {
            let (tile, mut rect) = (tray.tile(state, place), tile_rect(tray, room, place));
            let is_home = tray.tile(tiles.goal, place) == tile;
            let plain = Tone {
                ink: palette.ink,
                fill: if palette.is_dark { palette.rule } else { palette.card },
            };
            let tone = if is_home { palette.path } else { plain };
            let moved = slid.filter(|&(before, _)| tray.gap(before) == place);
            if let Some((_, done)) = moved {
                rect = tile_rect(tray, room, tray.gap(state)).lerp_towards(&rect, done);
            }
            if tile != 0 {
                let rect = rect.shrink(0.04 * side);
                self.rect(rect, 0.11 * side, tone.fill);
                if moved.is_some() {
                    self.outline(
                        rect,
                        0.11 * side,
                        self.at_least(0.06 * side, 2.0),
                        super::sprite::HATS[0],
                    );
                }
                let share = if side * self.pixels < 30.0 { 0.72 } else { 0.5 };
                self.text(
                    rect.center(),
                    tile,
                    side * share * if tile > 9 { 0.88 } else { 1.0 },
                    palette.ink,
                    true,
                );
            }
        }
    }
}
