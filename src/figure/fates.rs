//! The vigilance map, and the map of hiding places.

use emath::{Rect, vec2};

use super::{Figure, Shape, centre, square};
use crate::chase::Chase;
use crate::experiment::{FateMap, Prospect};
use crate::maze::{Dir, Maze};

impl Figure {
    /// Each fate has a shape of its own too: plain, ringed, hatched or crossed.
    pub(crate) fn fate_tile(&mut self, cell: Rect, fate: Prospect) {
        let palette = self.palette;
        let (tile, pale) =
            (cell.shrink(0.05), palette.vigilance.fill.lerp_to_gamma(palette.floor, 0.35));
        match fate {
            Prospect::Shortest => self.rect(tile, 0.1, palette.path.fill),
            Prospect::Late => self.rect(tile, 0.45, palette.current.fill),
            Prospect::Trapped => {
                self.rect(tile, 0.0, pale);
                for corner in [tile.left_top(), tile.right_bottom()] {
                    let inward = (tile.center() - corner) * 0.8;
                    let points = vec![corner + vec2(inward.x, 0.0), corner + vec2(0.0, inward.y)];
                    self.shapes.push(Shape::Path {
                        points,
                        width: 0.05,
                        colour: palette.vigilance.ink.gamma_multiply(0.6),
                    });
                }
            }
            Prospect::CutOff => {
                self.rect(tile, 0.0, palette.closed.fill);
                self.cross(cell.center(), 0.3, 0.06, palette.closed.ink);
            }
        }
    }

    pub fn fates(&mut self, maze: &Maze, map: &FateMap) {
        let palette = self.palette;
        if self.is_raster() {
            let tones = [palette.path, palette.current, palette.vigilance, palette.closed];
            return self
                .raster(maze, |cell| Some(tones[map.start(maze, cell)?.fate() as usize].fill));
        }
        let starts: Vec<_> =
            self.cells(maze).filter_map(|cell| Some((cell, map.start(maze, cell)?))).collect();
        starts.iter().for_each(|&(cell, start)| self.fate_tile(square(cell), start.fate()));
        map.cycles.iter().for_each(|cycle| self.cycle(maze, cycle));
        for (cell, start) in
            starts.into_iter().filter(|(_, start)| start.fate() != Prospect::CutOff)
        {
            start
                .first_move
                .into_iter()
                .for_each(|dir: Dir| self.pointer(centre(cell), dir, 0.3, palette.ink));
        }
    }

    /// One start's whole chase, picked out.
    pub(crate) fn walk_over_map(&mut self, maze: &Maze, chase: &Chase) {
        let cells = [
            &chase.path[..],
            chase.cycle.get(1..).unwrap_or(&[]),
            chase.cycle.get(..1).unwrap_or(&[]),
        ]
        .concat();
        self.route(maze, &cells, self.at_least(0.2, 4.0), self.palette.card);
        self.route(maze, &cells, self.at_least(0.11, 2.0), self.palette.thief.ink);
    }

    /// `share` is how many of the starts never reach this cell, from 0 to 1.
    pub(crate) fn hiding_tile(&mut self, cell: Rect, share: f32, has_number: bool) {
        let palette = self.palette;
        let fill = palette.floor.lerp_to_gamma(palette.vigilance.ink, share);
        self.rect(cell.shrink(0.05), 0.1, fill);
        if has_number && share > 0.0 {
            let ink = super::ink_on(fill);
            self.text(cell.center(), format!("{:.0}", (share * 100.0).max(1.0)), 0.42, ink, true);
        }
    }

    /// `shares` has an entry for each cell, once it is known.
    pub(crate) fn hiding_places(&mut self, maze: &Maze, shares: &[Option<f32>]) {
        let palette = self.palette;
        if self.is_raster() {
            return self.raster(maze, |cell| {
                Some(palette.floor.lerp_to_gamma(palette.vigilance.ink, shares[maze.index(cell)]?))
            });
        }
        for (cell, share) in
            self.cells(maze).filter_map(|cell| Some((cell, shares[maze.index(cell)]?)))
        {
            self.hiding_tile(square(cell), share, self.pixels >= 22.0);
        }
    }
}
