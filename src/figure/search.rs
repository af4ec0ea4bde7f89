//! A search at one line. Nobody walks in it: A* is not a walker.

use emath::{Pos2, Rect, vec2};

use super::shape::unit;
use super::{Figure, Tone, centre, sprite, square};
use crate::maze::{Dir, Maze, Pos, Tile, Way};
use crate::search::{Algorithm, Entry, Event, Names, Row, SearchAt, Status, Takes};
use ecolor::Color32;
use rustc_hash::FxHashMap;

/// F, G and H all fit in a cell of this many pixels.
pub const NUMBERS_FROM_PIXELS: f32 = 33.0;
pub(super) const F_FROM_PIXELS: f32 = 20.0;

/// Of F, G and H: the one that a search goes by, to be set large, and the two under it.
pub fn numbers_shown(algorithm: Algorithm, [f, g, h]: [String; 3]) -> [String; 3] {
    match algorithm.takes() {
        Takes::LowestF | Takes::NewestWithinF => [f, g, h],
        Takes::LowestH => [h, g, String::new()],
        Takes::LowestG | Takes::Oldest | Takes::Newest => [g, String::new(), String::new()],
    }
}

impl Figure {
    pub fn search(&mut self, maze: &Maze, at: SearchAt, by_line: bool) {
        if let Names::Round(bags) = &at.run.names {
            return self.round(maze, bags, at);
        }
        let palette = self.palette;
        let path = &at.path_in_cells();
        self.lists(maze, at);
        if self.is_raster() {
            self.route(maze, path, self.at_least(0.5, 2.5), palette.path.ink);
            return self.ends(maze, |_| false);
        }
        // The path's cells join into one band.
        self.route(maze, path, 0.6, palette.path.ink);
        let near = self.visible.expand(1.0);
        for &cell in path.iter().filter(|&&cell| near.contains(centre(cell))) {
            self.path_tile(square(cell));
        }
        self.route(maze, path, 0.5, palette.path.fill);
        // With a limit, the way to the current cell is all that a search remembers.
        let way = at.limit().map(|_| at.way_here()).unwrap_or_default();
        if path.is_empty() {
            let cells = Vec::from_iter(way.iter().map(|entry| entry.node.cell()));
            self.route(maze, &cells, 0.6, palette.current.ink);
            cells
                .iter()
                .filter(|&&cell| near.contains(centre(cell)))
                .for_each(|&cell| self.way_tile(square(cell)));
            self.route(maze, &cells, 0.54, self.way_fill());
            at.current().inspect(|current| self.current_tile(square(current.node.cell())));
            at.meeting().inspect(|(node, _)| self.meeting_tile(square(node.cell())));
        }
        let algorithm = at.run.options.algorithm;
        let on_way =
            FxHashMap::from_iter(way.iter().map(|entry| (entry.node.cell(), entry.number)));
        let row_at = |cell| match on_way.get(&cell) {
            Some(&number) => Some(at.run.row(number)),
            None => Some(at.cell(cell)?.0),
        };
        let seen: Vec<_> = self.cells(maze).filter_map(row_at).collect();
        let cut_off = |cell: Pos| at.cut_off(cell.into()).filter(|_| at.cell(cell).is_none());
        for entry in self.cells(maze).filter_map(cut_off) {
            self.cut_off_tile(square(entry.node.cell()));
            self.numbers(entry, algorithm);
        }
        if algorithm == Algorithm::Jps {
            for (cell, parent) in seen.iter().filter_map(|row| {
                Some((centre(row.entry.node.cell()), centre(row.parent?.node.cell())))
            }) {
                let clear = (parent - cell) / (parent - cell).abs().max_elem() * 0.5;
                self.line(cell + clear, parent - clear, 0.04, palette.muted);
            }
        }
        for Row { entry, .. } in &seen {
            if let Tile::Terrain(2..) = maze.tile(entry.node.cell()) {
                self.mud_corner(centre(entry.node.cell()), 1.0);
            }
            self.numbers(*entry, algorithm);
        }
        for cell in self
            .cells(maze)
            .filter(|&cell| at.run.audit.too_high.binary_search(&cell.into()).is_ok())
        {
            self.too_high(centre(cell) + vec2(0.37, -0.35), 0.17);
        }
        self.tolls(maze, |cell| {
            at.cell(cell).is_none() && cut_off(cell).is_none() && !path.contains(&cell)
        });
        self.this_step(at, by_line);
        for Row { entry, parent } in seen {
            let (cell, parent) = (entry.node.cell(), parent.map(|parent| parent.node.cell()));
            let parent = parent.filter(|_| at.limit().is_none() || on_way.contains_key(&cell));
            // Through a tunnel, the parent is not the way that it lies.
            let beside = parent.and_then(|parent| {
                maze.direction(cell, parent).map(Way::from).or(Way::toward(cell, parent))
            });
            if let Some(way) = beside.map(unit) {
                let edge = centre(cell) + way * if way.length() > 1.0 { 0.43 } else { 0.5 };
                self.arrowhead(edge + way * 0.015, way, 0.25, palette.card);
                self.arrowhead(edge, way, 0.17, palette.ink);
            }
        }
        self.ends(maze, |cell| at.cell(cell).is_some() || cut_off(cell).is_some());
    }

    /// Shades the open and closed cells.
    pub(super) fn lists(&mut self, maze: &Maze, at: SearchAt) {
        let palette = self.palette;
        let known = |cell| {
            at.cell(cell).map(|(row, status)| (status == Status::Open, row.entry.is_backward))
        };
        if self.is_raster() {
            return self.raster(maze, |cell| {
                Some(match known(cell)? {
                    (true, false) => palette.open.ink,
                    (true, true) => palette.dy.ink,
                    (false, false) => palette.closed.fill,
                    (false, true) => palette.closed_back(),
                })
            });
        }
        for cell in self.cells(maze) {
            match known(cell) {
                Some((true, false)) => self.open_tile(square(cell)),
                Some((true, true)) => self.open_back_tile(square(cell)),
                Some((false, false)) => self.closed_tile(square(cell)),
                Some((false, true)) => {
                    self.rect(square(cell).shrink(0.04), 0.0, palette.closed_back())
                }
                None => {}
            }
        }
    }

    fn tile(&mut self, cell: Rect, radius: f32, edge: f32, tone: Tone) {
        self.rect(cell.shrink(0.04), radius, tone.fill);
        self.outline(cell.shrink(0.04), radius, self.at_least(edge, 1.0), tone.ink);
    }

    /// Round and outlined, so that it differs from a closed one without colour.
    pub(crate) fn open_tile(&mut self, cell: Rect) {
        self.tile(cell, 0.24, 0.035, self.palette.open);
    }

    /// One that is open in the search from the goal.
    pub(crate) fn open_back_tile(&mut self, cell: Rect) {
        self.tile(cell, 0.24, 0.035, self.palette.dy);
    }

    pub(crate) fn cut_off_tile(&mut self, cell: Rect) {
        self.tile(cell, 0.24, 0.02, Tone { fill: self.palette.card, ..self.palette.blocked });
    }

    pub(crate) fn meeting_tile(&mut self, cell: Rect) {
        self.outline(cell, 0.3, self.at_least(0.1, 2.0), self.palette.path.ink);
    }

    fn way_fill(&self) -> Color32 {
        self.palette.current.fill.lerp_to_gamma(self.palette.card, 0.5)
    }

    pub(crate) fn way_tile(&mut self, cell: Rect) {
        self.tile(cell, 0.08, 0.03, Tone { fill: self.way_fill(), ..self.palette.current });
    }

    pub(crate) fn closed_tile(&mut self, cell: Rect) {
        self.rect(cell.shrink(0.04), 0.0, self.palette.closed.fill);
    }

    pub(crate) fn current_tile(&mut self, cell: Rect) {
        self.tile(cell.expand(0.04), 0.08, 0.075, self.palette.current);
    }

    pub(crate) fn path_tile(&mut self, cell: Rect) {
        self.tile(cell, 0.08, 0.05, self.palette.path);
    }

    /// What still shows of mud once a search has drawn over it.
    pub(crate) fn mud_corner(&mut self, cell: Pos2, size: f32) {
        let ink = self.palette.mud.ink;
        self.pen(cell, size).polygon(&[(20, -50), (50, -50), (50, -20)], ink);
    }

    /// The mark of a cell where H guesses too high.
    pub fn too_high(&mut self, at: Pos2, size: f32) {
        self.pointer(at, Dir::Up, size * 1.4, self.palette.card);
        self.pointer(at, Dir::Up, size, self.palette.blocked.ink);
    }

    pub(super) fn numbers(&mut self, entry: Entry, algorithm: Algorithm) {
        let texts = || {
            numbers_shown(algorithm, [entry.f(), entry.g, entry.h].map(|cost| format!("{cost:.1}")))
        };
        if self.pixels >= NUMBERS_FROM_PIXELS {
            self.f_g_h(centre(entry.node.cell()), texts());
        } else if self.pixels >= F_FROM_PIXELS {
            let [large, ..] = texts();
            let size = 1.0 / large.len().max(2) as f32;
            self.text(centre(entry.node.cell()), large, size, self.palette.ink, true);
        }
    }

    /// F large, over G on the left and H on the right. Long numbers shrink to fit.
    pub(crate) fn f_g_h(&mut self, at: Pos2, [f, g, h]: [String; 3]) {
        let large = (1.15 / f.len() as f32).min(0.4);
        let small = (0.56 / g.len().max(h.len()) as f32).min(0.27);
        let rise = if g.is_empty() { 0.0 } else { 0.13 };
        self.text(at + vec2(0.0, -rise), f, large, self.palette.ink, true);
        self.text(at + vec2(-0.23, 0.23), g, small, self.palette.ink, false);
        self.text(at + vec2(0.23, 0.23), h, small, self.palette.ink, false);
    }

    /// Points out the neighbour being looked at, or those that the whole step changed.
    fn this_step(&mut self, at: SearchAt, by_line: bool) {
        let events = at.step_events();
        for &event in if by_line { &events[events.len() - 1..] } else { &events[..] } {
            let (cell, colour) = match event {
                _ if let Some(next) = event.opened() => (next.node.cell(), self.palette.open.ink),
                _ if by_line && let Some(node) = event.passed_over() => {
                    (node.cell(), self.palette.ink)
                }
                Event::SkipWall { dir, .. } | Event::NoJump { dir } if by_line => {
                    at.current().inspect(|current| self.barred(current.node.cell(), dir));
                    continue;
                }
                _ => continue,
            };
            self.outline(square(cell).shrink(0.02), 0.24, 0.075, colour);
        }
    }

    /// The start and the goals. Each shrinks to a corner badge when its cell needs the room.
    pub fn ends(&mut self, maze: &Maze, has_numbers: impl Fn(Pos) -> bool) {
        let start = maze.starts().first().map(|&cell| (cell, true));
        for (cell, is_start) in maze.goals().iter().map(|&cell| (cell, false)).chain(start) {
            let (at, size) = if has_numbers(cell) && self.pixels >= F_FROM_PIXELS {
                (self.free_corner(cell), 0.42)
            } else {
                (centre(cell), self.at_least(0.95, 18.0))
            };
            if is_start {
                sprite::start_flag(self.pen(at, size));
            } else {
                sprite::paul(self.pen(at, size), sprite::Stance::default());
            }
        }
    }
}
