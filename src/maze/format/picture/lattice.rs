//! Where a picture's cells are. The edges of its walls must fall on evenly spaced lines.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::colours::Colours;
use crate::maze::Pos;

/// The odds against a picture of one pixel a cell fitting so well by chance.
const SURE: f64 = 200.0;

type Area = [Range<usize>; 2];

pub struct Lattice {
    /// The pixels of each column, and of each row.
    pub bands: [Vec<Range<usize>>; 2],
    pub walls: Vec<bool>,
}

/// Evenly spaced lines along one axis. Each is a wall of some thickness, or only the edge of a cell.
#[derive(Clone, Copy)]
struct Lines {
    start: f64,
    pitch: f64,
    count: usize,
    thickness: f64,
    /// How likely it is that these edges fit by chance.
    chance: f64,
}

impl Lines {
    /// `edges` counts the changes between wall and floor before each pixel of the span.
    fn fit(
        edges: &[usize],
        span: &Range<usize>,
        count: usize,
        thickness: f64,
        is_exact: bool,
    ) -> Option<Self> {
        let pitch = (span.len() as f64 - thickness) / count as f64;
        let is_fine = pitch < if thickness > 0.0 { 8.0 } else { 4.0 };
        if pitch < (2.0 * thickness + 2.0).max(2.4 * thickness)
            || (pitch < 4.0 && pitch.fract() > 0.0)
        {
            return None;
        }
        let slack = if is_fine { 0.5 } else { (pitch / 8.0).clamp(1.0, 4.0) } + 1e-6;
        let (mut on, mut off, mut worst, mut lines) = (0, 0, 0.0_f64, BTreeSet::new());
        for (place, &edge) in edges.iter().enumerate().filter(|(_, edge)| **edge > 0) {
            let line = ((place as f64 - thickness / 2.0) / pitch).round();
            let past = place as f64 - line * pitch;
            let miss = past.abs().min((past - thickness).abs());
            if miss <= slack {
                (on, worst) = (on + edge, worst.max(miss));
                lines.insert((line as i64, thickness > 0.0 && past > thickness / 2.0));
            } else if is_exact || edge as f64 >= 0.8 * (pitch - thickness) {
                return None;
            } else {
                off += edge;
            }
        }
        let share = (2.0 * worst + 1.0) * if thickness > 0.0 { 2.0 } else { 1.0 } / pitch;
        let chance = share.min(1.0).powi(lines.len() as i32);
        (9 * off <= on).then_some(Self {
            start: span.start as f64,
            pitch,
            count,
            thickness,
            chance,
        })
    }

    /// From the first line to the last, with so many more cells before and after.
    fn bands(self, [before, after]: [usize; 2], size: usize) -> Vec<Range<usize>> {
        let cuts = (0..=before + self.count + after).flat_map(|line| {
            let place = self.start + (line as f64 - before as f64) * self.pitch;
            [place].into_iter().chain((self.thickness > 0.0).then_some(place + self.thickness))
        });
        let cuts = Vec::from_iter(cuts.map(|place| place.round().max(0.0) as usize));
        let band =
            |pair: &[usize]| pair[0].min(size - 1)..pair[1].clamp(pair[0].min(size - 1) + 1, size);
        cuts.windows(2).map(band).collect()
    }
}

fn walls_in(colours: &Colours, [columns, rows]: &Area) -> usize {
    rows.clone().map(|y| columns.clone().filter(|&x| colours.is_wall(x, y)).count()).sum()
}

fn edges_in(colours: &Colours, [columns, rows]: &Area) -> [Vec<usize>; 2] {
    let mut edges = [vec![0; columns.len()], vec![0; rows.len()]];
    for (y, x) in rows.clone().flat_map(|y| columns.clone().map(move |x| (y, x))) {
        let here = colours.is_wall(x, y);
        edges[0][x - columns.start] +=
            usize::from(x > columns.start && colours.is_wall(x - 1, y) != here);
        edges[1][y - rows.start] +=
            usize::from(y > rows.start && colours.is_wall(x, y - 1) != here);
    }
    edges
}

/// The commonest length of wall along a row.
fn usual_thickness(colours: &Colours, [columns, rows]: &Area) -> usize {
    let mut counts = BTreeMap::new();
    for y in rows.clone().step_by(rows.len() / 500 + 1) {
        let row = Vec::from_iter(columns.clone().map(|x| colours.is_wall(x, y)));
        let runs = row.split(|&is_wall| !is_wall).filter(|run| !run.is_empty());
        runs.for_each(|run| *counts.entry(run.len()).or_insert(0) += 1);
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(length, _)| length)
}

/// From the first to the last long wall, and so without a title, a caption or a plot's ticks.
fn within_long_walls(colours: &Colours, area: &Area) -> Area {
    [0, 1].map(|axis| {
        let length = |place: usize| {
            let mut line = area.clone();
            line[axis] = place..place + 1;
            walls_in(colours, &line)
        };
        let lengths = Vec::from_iter(area[axis].clone().map(length));
        let longest = lengths.iter().max().copied().unwrap_or(0);
        let is_long = |&length: &usize| 5 * length >= 3 * longest;
        let [first, last] = [lengths.iter().position(is_long), lengths.iter().rposition(is_long)]
            .map(|own| area[axis].start + own.unwrap_or(0));
        first..last + 1
    })
}

/// From the first to the last faint line that runs across the walls, if there is a grid of them.
fn ruled_around(colours: &Colours, walls: &Area) -> Option<Area> {
    let [across, down] = [0, 1].map(|axis| {
        let share = |place: usize, test: fn(&Colours, usize, usize) -> bool| {
            let along = walls[1 - axis].clone();
            let pixel = |other| {
                if axis == 0 { test(colours, place, other) } else { test(colours, other, place) }
            };
            along.clone().filter(|&other| pixel(other)).count() as f64 / along.len() as f64
        };
        let lines = Vec::from_iter(
            (0..colours.size[axis]).filter(|&own| share(own, Colours::is_inked) > 0.9),
        );
        let faint = lines.iter().filter(|&&own| share(own, Colours::is_wall) < 0.7).count();
        (faint > 2 && 2 * lines.len() < colours.size[axis])
            .then(|| lines[0]..lines[lines.len() - 1] + 1)
    });
    Some([across?, down?])
}

/// The coarsest that fit, with square cells if any do.
fn lines_in(
    edges: &[Vec<usize>; 2],
    area: &Area,
    thickness: usize,
    is_exact: bool,
) -> Option<[Lines; 2]> {
    let [across, down] = [0, 1].map(|axis| {
        let counts = if thickness > 0 { 2 } else { 1 }..=area[axis].len() / 2;
        Vec::from_iter(counts.filter_map(|count| {
            Lines::fit(&edges[axis], &area[axis], count, thickness as f64, is_exact)
        }))
    });
    let is_sure =
        |[x, y]: &[Lines; 2]| x.chance * y.chance * x.count.max(y.count) as f64 * SURE < 1.0;
    let is_square = |[x, y]: &[Lines; 2]| {
        (x.pitch - y.pitch).abs() * x.count.min(y.count) as f64 <= x.pitch.min(9.0) / 3.0
    };
    let mut pairs = across.iter().flat_map(|&x| down.iter().map(move |&y| [x, y])).filter(is_sure);
    let is_oblong = |[x, y]: &[Lines; 2]| {
        x.pitch.min(y.pitch) >= 4.0 && (0.4..2.5).contains(&(x.pitch / y.pitch))
    };
    pairs.clone().find(is_square).or(pairs.next().filter(is_oblong))
}

impl Lattice {
    pub fn of_pixels(colours: &Colours) -> Self {
        let [width, height] = colours.size;
        Self {
            bands: colours.size.map(|size| (0..size).map(|place| place..place + 1).collect()),
            walls: (0..height)
                .flat_map(|y| (0..width).map(move |x| colours.is_wall(x, y)))
                .collect(),
        }
    }

    /// A wide band is judged by its middle. A thin one may be a pixel off.
    fn sampled(
        colours: &Colours,
        bands: [Vec<Range<usize>>; 2],
        thickness: Option<[Lines; 2]>,
    ) -> Self {
        let looked_at = |axis: usize, place: usize, band: &Range<usize>| match thickness {
            Some(lines) if place.is_multiple_of(2) => {
                let slack = usize::from(lines[axis].pitch >= 8.0);
                (
                    band.start.saturating_sub(slack)..(band.end + slack).min(colours.size[axis]),
                    band.len(),
                )
            }
            _ => (
                band.start + band.len() / 4..band.end - band.len() / 4,
                band.len() - band.len() / 4 * 2,
            ),
        };
        let [columns, rows] = [0, 1].map(|axis| {
            Vec::from_iter(
                bands[axis].iter().enumerate().map(|(place, band)| looked_at(axis, place, band)),
            )
        });
        let is_wall = |(x, width): &(Range<usize>, usize), (y, height): &(Range<usize>, usize)| {
            2 * walls_in(colours, &[x.clone(), y.clone()]) >= width * height
        };
        let walls = rows
            .iter()
            .flat_map(|y| columns.iter().map(move |x| (x, y)))
            .map(|(x, y)| is_wall(x, y))
            .collect();
        Self { bands, walls }
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize, bool)> + Clone {
        let width = self.bands[0].len();
        self.walls
            .iter()
            .enumerate()
            .map(move |(place, &is_wall)| (place % width, place / width, is_wall))
    }

    fn is_enclosed(&self) -> bool {
        let (right, bottom) = (self.bands[0].len() - 1, self.bands[1].len() - 1);
        let border =
            self.places().filter(|&(x, y, _)| x == 0 || y == 0 || x == right || y == bottom);
        4 * border.clone().filter(|own| own.2).count() >= 3 * border.count()
    }

    /// Walls that stand between the cells become cells themselves, unless they are only a grid.
    fn with_thin_walls(colours: &Colours, lines: [Lines; 2]) -> Option<Self> {
        let bands = [0, 1].map(|axis| lines[axis].bands([0, 0], colours.size[axis]));
        let mut all = Self::sampled(colours, bands, Some(lines));
        let [width, height] = all.bands.each_ref().map(Vec::len);
        let mut inner = all
            .places()
            .filter(|&(x, y, _)| (x + y) % 2 == 1 && x % (width - 1) > 0 && y % (height - 1) > 0);
        if inner.all(|own| own.2) {
            drop(inner);
            let cells = all.bands.map(|own| own.into_iter().skip(1).step_by(2).collect());
            return Some(Self::sampled(colours, cells, None));
        }
        drop(inner);
        // Where lines meet, the corner may have been left out.
        for (x, y, _) in
            Vec::from_iter(all.places().filter(|&(x, y, is_wall)| is_wall && (x + y) % 2 == 1))
        {
            let step = if x % 2 == 1 { 1 } else { width };
            (all.walls[y * width + x - step], all.walls[y * width + x + step]) = (true, true);
        }
        all.is_enclosed().then_some(all)
    }

    /// `most` is how many cells may lie outside the area on each side.
    fn with_square_cells(
        colours: &Colours,
        lines: [Lines; 2],
        area: &Area,
        most: usize,
    ) -> Option<Self> {
        let with_more = |more: &dyn Fn(usize) -> [usize; 2]| {
            Self::sampled(
                colours,
                [0, 1].map(|axis| lines[axis].bands(more(axis), colours.size[axis])),
                None,
            )
        };
        let inside = with_more(&|_| [0, 0]);
        let explained = inside.walls.iter().filter(|&&is_wall| is_wall).count() as f64
            * lines[0].pitch
            * lines[1].pitch;
        if explained < 0.6 * walls_in(colours, area) as f64 {
            return None;
        }
        if inside.is_enclosed() && inside.walls.contains(&false) && inside.walls.len() >= 9 {
            return Some(inside);
        }
        // A maze with no wall round it goes on as far as its grid does, or the picture.
        let whole = ruled_around(colours, area).unwrap_or(colours.size.map(|size| 0..size));
        Some(with_more(&|axis| {
            let rooms = [
                area[axis].start.saturating_sub(whole[axis].start),
                whole[axis].end.saturating_sub(area[axis].end),
            ];
            rooms.map(|room| ((room as f64 / lines[axis].pitch + 0.2) as usize).min(most))
        }))
    }

    /// Nothing if each pixel seems to be a cell.
    pub fn find(colours: &Colours) -> Option<Self> {
        let within = |area: Area, most: usize| {
            let (edges, is_exact) = (edges_in(colours, &area), !colours.has_shades);
            let fitted = |thickness| {
                let lines = lines_in(&edges, &area, thickness, is_exact)?;
                let lattice = match thickness {
                    0 => Self::with_square_cells(colours, lines, &area, most),
                    _ => Self::with_thin_walls(colours, lines),
                };
                Some((lattice?, lines[0].chance * lines[1].chance))
            };
            fitted(usual_thickness(colours, &area)).or_else(|| fitted(0))
        };
        let (walls, floor) = (colours.reach(true)?, colours.reach(false)?);
        let block = || Some(within_long_walls(colours, &walls)).filter(|own| *own != walls);
        let usual = within(walls.clone(), usize::MAX)
            .or_else(|| within(block()?, 0).filter(|own| own.0.is_enclosed()));
        // The margin may be as dark as the walls.
        let is_framed =
            (0..2).all(|axis| floor[axis].start > 0 && floor[axis].end < colours.size[axis]);
        let is_thin = |(own, _): &(Self, f64)| {
            own.bands[0].windows(2).any(|pair| pair[1].len() > pair[0].len() + 1)
        };
        let framed =
            (is_framed && !usual.as_ref().is_some_and(is_thin)).then(|| within(floor, 1)).flatten();
        match (usual, framed) {
            (Some((_, chance)), Some((framed, other))) if other * SURE < chance => Some(framed),
            (usual, framed) => usual.or(framed).map(|(own, _)| own),
        }
    }

    pub fn cell_area(&self) -> usize {
        self.bands.iter().map(|own| own.iter().map(Range::len).max().unwrap_or(0)).product()
    }

    /// The nearest, for a pixel in the margin.
    pub fn cell_at(&self, pixel: [usize; 2]) -> Pos {
        let [x, y] = [0, 1].map(|axis| {
            let bands = &self.bands[axis];
            bands.partition_point(|band| band.end <= pixel[axis]).min(bands.len() - 1) as i32
        });
        Pos::new(x, y)
    }
}
