//! The maze itself: floor, mud and walls, and lines along its cells.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::shape::unit;
use super::{Figure, Shape, centre, square};
use crate::maze::{Dir, Maze, Pos, Tile, Way};

/// With fewer pixels to a cell than this, a board is a raster of plain colours.
const SHAPES_FROM_PIXELS: f32 = 9.0;

pub fn bounds(maze: &Maze) -> Rect {
    Rect::from_min_size(pos2(0.0, 0.0), vec2(maze.width() as f32, maze.height() as f32))
}

impl Figure {
    pub(super) fn is_raster(&self) -> bool {
        self.pixels < SHAPES_FROM_PIXELS
    }

    /// Colours cells, sampling them so that the cost depends on the pixels and not on the maze.
    pub(super) fn raster(&mut self, maze: &Maze, colour_of: impl Fn(Pos) -> Option<Color32>) {
        let stride = (2.0 / self.pixels).ceil() as usize;
        let mut runs: Vec<(Rect, Color32)> = Vec::new();
        for y in (0..maze.height()).step_by(stride) {
            for x in (0..maze.width()).step_by(stride) {
                let Some(colour) = colour_of(Pos::new(x, y)) else { continue };
                let block =
                    Rect::from_min_size(pos2(x as f32, y as f32), Vec2::splat(stride as f32));
                match runs.last_mut() {
                    Some((run, same)) if *same == colour && run.right_top() == block.min => {
                        run.max = block.max
                    }
                    _ => runs.push((block, colour)),
                }
            }
        }
        self.shapes.push(Shape::Raster(runs));
    }

    pub fn maze(&mut self, maze: &Maze) {
        self.ground(maze);
        self.tolls(maze, |_| true);
    }

    /// What each cell of mud adds, in its middle.
    pub(crate) fn tolls(&mut self, maze: &Maze, is_free: impl Fn(Pos) -> bool) {
        for (cell, words) in self.toll_words(maze).into_iter().filter(|&(cell, _)| is_free(cell)) {
            self.text(centre(cell), words, 0.34, self.palette.mud.ink, true);
        }
    }

    /// The same in its corner and over all else, where lines and figures cross the middle.
    pub(super) fn corner_tolls(&mut self, maze: &Maze) {
        for (cell, words) in self.toll_words(maze) {
            let plate = Rect::from_min_max(
                centre(cell) + vec2(0.06, -0.48),
                centre(cell) + vec2(0.49, -0.17),
            );
            self.rect(plate, 0.08, self.palette.mud.fill);
            self.text(plate.center(), words, 0.3, self.palette.mud.ink, true);
        }
    }

    fn toll_words(&self, maze: &Maze) -> Vec<(Pos, String)> {
        let words = |cell| match maze.tile(cell) {
            Tile::Terrain(cost @ 2..) => Some((cell, format!("+{cost}"))),
            _ => None,
        };
        if self.is_raster() { Vec::new() } else { self.cells(maze).filter_map(words).collect() }
    }

    /// The maze without its numbers, for a run to be drawn on.
    pub fn ground(&mut self, maze: &Maze) {
        let palette = self.palette;
        self.rect(bounds(maze), 0.0, palette.floor);
        if self.is_raster() {
            return self.raster(maze, |cell| match maze.tile(cell) {
                Tile::Terrain(2..) => Some(palette.mud.fill),
                tile => (!tile.is_floor()).then_some(palette.wall),
            });
        }
        let hair = 1.0 / self.pixels;
        for cell in self.cells(maze) {
            if let Tile::Terrain(2..) = maze.tile(cell) {
                self.rect(square(cell), 0.0, palette.mud.fill);
            }
        }
        let Rect { min, max } = self.visible.intersect(bounds(maze));
        for x in (min.x.ceil() as i32..max.x.ceil() as i32).map(|x| x as f32) {
            self.rect(Rect::from_x_y_ranges(x..=x + hair, min.y..=max.y), 0.0, palette.rule);
        }
        for y in (min.y.ceil() as i32..max.y.ceil() as i32).map(|y| y as f32) {
            self.rect(Rect::from_x_y_ranges(min.x..=max.x, y..=y + hair), 0.0, palette.rule);
        }
        self.outline(bounds(maze), 0.0, hair, palette.rule);
        self.blocks(maze, |cell| !maze.is_floor(cell), 0.0, 0.22, palette.wall);
        for cell in self.cells(maze) {
            match maze.tile(cell) {
                Tile::House => self.outline(square(cell).shrink(0.3), 0.05, 0.05, palette.floor),
                Tile::Door => {
                    self.rect(square(cell).shrink2(vec2(0.1, 0.38)), 0.06, palette.vigilance.fill)
                }
                _ => {}
            }
        }
    }

    /// Joins the solid cells into shapes, `inset` from the open ones and with round outer corners.
    pub(super) fn blocks(
        &mut self,
        maze: &Maze,
        solid: impl Fn(Pos) -> bool,
        inset: f32,
        radius: f32,
        fill: Color32,
    ) {
        for cell in self.cells(maze).filter(|&cell| solid(cell)) {
            let [up, right, down, left] = Dir::ALL.map(|dir| !solid(cell.toward(dir)));
            let gap = |open: bool| if open { inset } else { 0.0 };
            let Rect { min, max } = square(cell);
            let rect = Rect::from_min_max(
                min + vec2(gap(left), gap(up)),
                max - vec2(gap(right), gap(down)),
            );
            let radii = [left && up, up && right, right && down, down && left]
                .map(|round| if round { radius } else { 0.0 });
            self.shapes.push(Shape::Rect { rect, radii, fill });
        }
    }

    /// A line through neighbouring cells. Through a tunnel it runs off one edge and in at the other.
    pub(super) fn route(&mut self, maze: &Maze, cells: &[Pos], width: f32, colour: Color32) {
        if self.is_raster() {
            return self.far_route(maze, cells, width, colour);
        }
        let near = self.visible.expand(1.0 + width);
        for pair in
            cells.windows(2).filter(|pair| pair.iter().any(|&cell| near.contains(centre(cell))))
        {
            let Some(way) =
                maze.direction(pair[0], pair[1]).map(Way::from).or(Way::toward(pair[0], pair[1]))
            else {
                continue;
            };
            let (from, to) = (centre(pair[0]), centre(pair[1]));
            if way.ahead(pair[0], 1) == pair[1] {
                self.line(from, to, width, colour);
            } else {
                self.line(from, from + unit(way) / 2.0, width, colour);
                self.line(to - unit(way) / 2.0, to, width, colour);
            }
        }
    }

    /// From far off, a thousand or so of the cells in view draw any route.
    fn far_route(&mut self, maze: &Maze, cells: &[Pos], width: f32, colour: Color32) {
        let share_in_view = (self.visible.area() / bounds(maze).area()).min(1.0);
        let stride = (cells.len() as f32 * share_in_view / 1500.0).max(1.0 / self.pixels).ceil();
        let near = self.visible.expand(stride);
        let sampled =
            cells.iter().step_by(stride as usize).chain(cells.last()).map(|&cell| centre(cell));
        let mut points: Vec<Pos2> = sampled.filter(|&point| near.contains(point)).collect();
        points.dedup();
        // A jump is a tunnel, or a stretch that is out of view.
        for run in
            points.chunk_by(|a, b| (*a - *b).abs().max_elem() <= stride).filter(|run| run.len() > 1)
        {
            self.shapes.push(Shape::Path { points: run.to_vec(), width, colour });
        }
    }

    /// The mark for a way that is blocked, on the edge between the two cells.
    pub(super) fn barred(&mut self, from: Pos, dir: impl Into<Way>) {
        let size = self.at_least(0.19, 7.0);
        let at = (bounds_margin(self.visible, size)).clamp(centre(from) + unit(dir) * 0.56);
        self.no_entry(at, size);
    }

    pub(crate) fn no_entry(&mut self, at: Pos2, radius: f32) {
        self.circle(at, radius, self.palette.blocked.ink);
        self.cross(at, radius * 0.8, radius * 0.3, self.palette.card);
    }
}

/// Where a mark of some size is wholly in view.
fn bounds_margin(visible: Rect, size: f32) -> Rect {
    visible.shrink(size.min(visible.size().min_elem() / 2.0))
}
