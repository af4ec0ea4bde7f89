//! A maze as its author sees it: every kind of cell, and what can and cannot be reached.

use ecolor::Color32;
use emath::vec2;

use super::sprite::{self, Stance};
use super::{Figure, Palette, Shape, centre, square};
use crate::chase::Chase;
use crate::maze::{Maze, Pos, Tile};
use crate::text::Lang;

/// A cell too small for any shape.
pub fn cell_colour(palette: &Palette, tile: Tile, is_reached: bool) -> Color32 {
    let colour = match tile {
        Tile::Wall => return palette.wall,
        Tile::House => return palette.wall.lerp_to_gamma(palette.flight.ink, 0.6),
        Tile::Door => return palette.vigilance.ink,
        Tile::Bare | Tile::Terrain(..=1) => palette.floor,
        Tile::Dot => palette.floor.lerp_to_gamma(palette.current.fill, 0.35),
        Tile::Pill => palette.current.ink,
        Tile::Terrain(cost) => {
            palette.mud.fill.lerp_to_gamma(palette.mud.ink, f32::from(cost - 2) / 20.0)
        }
    };
    if is_reached { colour } else { colour.lerp_to_gamma(palette.blocked.ink, 0.3) }
}

impl Figure {
    /// What lies on the floor, and hatching on the floor that is cut off.
    pub fn contents(&mut self, maze: &Maze, is_cut_off: impl Fn(Pos) -> bool) {
        let palette = self.palette;
        for cell in self.cells(maze) {
            let at = centre(cell);
            if is_cut_off(cell) {
                self.rect(square(cell), 0.0, palette.blocked.ink.gamma_multiply(0.14));
                let points = vec![at + vec2(-0.5, 0.5), at + vec2(0.5, -0.5)];
                self.shapes.push(Shape::Path {
                    points,
                    width: 0.04,
                    colour: palette.blocked.ink.gamma_multiply(0.45),
                });
            }
            match maze.tile(cell) {
                Tile::Dot => self.circle(at, self.at_least(0.06, 2.0), palette.current.ink),
                Tile::Pill => {
                    self.circle(at, 0.3, palette.current.ink);
                    self.circle(at, 0.22, palette.current.fill);
                }
                Tile::Terrain(1) => self.text(at, "+1", 0.34, palette.mud.ink, true),
                _ => {}
            }
        }
    }

    /// The thief's trail is broad and pale, and A*'s path thin over it, so both show where they meet.
    pub fn routes(&mut self, maze: &Maze, path: &[Pos], chase: Option<&Chase>, lang: Lang) {
        let palette = self.palette;
        if let Some(chase) = chase {
            let colour = if self.is_raster() {
                palette.thief.fill.lerp_to_gamma(palette.thief.ink, 0.4)
            } else {
                palette.thief.fill
            };
            self.route(maze, &chase.path, self.at_least(0.46, 5.0), colour);
            self.cycle(maze, &chase.cycle);
        }
        self.route(maze, path, self.at_least(0.13, 2.0), palette.path.ink);
        if let Some((at, name, tone)) = chase
            .and_then(|chase| self.name_of_cycle(&chase.cycle, &[], lang))
            .filter(|_| !self.is_raster())
        {
            self.tag(at, name, tone);
        }
    }

    /// A thief on every start, and Paul on every goal.
    pub(crate) fn cast(&mut self, maze: &Maze) {
        let size = self.at_least(0.95, 18.0);
        let near = self.visible.expand(size);
        for &goal in maze.goals().iter().filter(|&&goal| near.contains(centre(goal))) {
            sprite::paul(self.pen(centre(goal), size), Stance::default());
        }
        for (place, &start) in
            maze.starts().iter().enumerate().filter(|&(_, &start)| near.contains(centre(start)))
        {
            let aside =
                if maze.goals().contains(&start) { vec2(-0.3 * size, 0.0) } else { vec2(0.0, 0.0) };
            sprite::thief(
                self.pen(centre(start) + aside, size),
                Stance::default(),
                sprite::HATS[place.min(1)],
            );
        }
    }
}
