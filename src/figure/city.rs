//! The city game at one instant.

use emath::{Pos2, Rect, Vec2, vec2};

use super::grid::bounds;
use super::palette::rgb;
use super::shape::unit;
use super::sprite::{self, Stance};
use super::{Figure, Palette, Pose, Tone, centre, square};
use crate::explain::mode_name;
use crate::game::Millis;
use crate::game::city::{CHEST_VALUE, City, Mode, Phase};
use crate::maze::{Dir, Maze, Tile};
use crate::text::Lang;

/// Smaller buildings are only noise.
const BUILDINGS_FROM_PIXELS: f32 = 22.0;
/// The patrol car blinks for this long before it goes.
const WARNING: Millis = 2_500;

/// Where a thief is drawn. He stands a little apart from anyone in the same place.
pub fn spot_of_thief(city: &City, pose: Pose, index: usize) -> Pos2 {
    let spots = [0, 1].map(|thief| pose.spot(&city.map.maze, &city.thieves[thief].walker));
    let overlap = |other: Pos2| (1.0 - spots[index].distance(other)).max(0.0);
    let paul = pose.spot(&city.map.maze, &city.paul);
    let apart = (0.2 * overlap(spots[1 - index])).max(0.45 * overlap(paul));
    spots[index] + vec2([-apart, apart][index], 0.0)
}

impl Palette {
    pub fn mode(&self, mode: Mode) -> Tone {
        match mode {
            Mode::Normal => self.thief,
            Mode::Vigilance => self.vigilance,
            Mode::Flight => self.flight,
            Mode::Jailed => self.closed,
        }
    }
}

impl Figure {
    /// `on_streets` draws what lies on the road, under everyone.
    pub fn city(
        &mut self,
        city: &City,
        pose: Pose,
        lang: Lang,
        on_streets: impl FnOnce(&mut Self),
    ) {
        let maze = &city.map.maze;
        self.streets(maze);
        on_streets(self);
        for thief in &city.thieves {
            self.cycle(maze, thief.cycle());
        }
        self.money(city, pose);
        let size = self.at_least(1.05, 26.0);
        let mut tags: Vec<(Pos2, Mode)> = Vec::new();
        for (index, thief) in city.thieves.iter().enumerate() {
            let at = spot_of_thief(city, pose, index);
            let is_away = thief.mode == Mode::Jailed && maze.is_floor(thief.walker.cell);
            if !is_away {
                let size = if maze.is_floor(thief.walker.cell) { size } else { size * 0.8 };
                sprite::thief(self.pen(at, size), pose.stance(&thief.walker), sprite::HATS[index]);
                // Over the whole cycle, so that the name holds still and hides none of it.
                let cycle = thief
                    .cycle()
                    .iter()
                    .map(|&cell| square(cell))
                    .reduce(Rect::union)
                    .filter(|area| area.area() <= 2.0);
                tags.push((
                    cycle.map_or(at, |area| area.center_top() + vec2(0.0, 0.5)),
                    thief.mode,
                ));
            }
        }
        for cell in self.cells(maze).filter(|&cell| maze.tile(cell) == Tile::House) {
            self.bars(cell);
        }
        self.paul(city, pose, size);
        self.modes(&tags, size, lang);
    }

    pub(super) fn streets(&mut self, maze: &Maze) {
        let palette = self.palette;
        self.rect(bounds(maze), 0.0, palette.road);
        if self.is_raster() {
            return self.raster(maze, |cell| (!maze.is_floor(cell)).then_some(palette.pavement));
        }
        let is_junction =
            |cell| Dir::ALL.iter().filter(|&&dir| !maze.is_blocked(cell, dir)).count() > 2;
        for cell in self.cells(maze).filter(|&cell| maze.is_floor(cell)) {
            for dir in
                [Dir::Right, Dir::Down].into_iter().filter(|&dir| !maze.is_blocked(cell, dir))
            {
                let mut pen = self.pen(centre(cell) + unit(dir) / 2.0, 1.0).facing(dir);
                match (is_junction(cell), is_junction(maze.neighbour(cell, dir))) {
                    (false, false) => pen.rect((-15, -2), (15, 2), 0, palette.road_paint),
                    (true, true) => {}
                    _ => [-30, -10, 10, 30]
                        .into_iter()
                        .for_each(|y| pen.rect((-9, y - 5), (9, y + 5), 0, palette.road_paint)),
                }
            }
        }
        let is_block = |cell| !maze.is_floor(cell);
        self.blocks(maze, is_block, 0.0, 0.24, palette.kerb);
        self.blocks(maze, is_block, 0.05, 0.19, palette.pavement);
        for cell in self.cells(maze) {
            match maze.tile(cell) {
                Tile::Wall if self.pixels >= BUILDINGS_FROM_PIXELS => self.building(cell),
                Tile::House => self.rect(square(cell), 0.0, rgb(0x30364A)),
                Tile::Door => self.gate(cell),
                _ => {}
            }
        }
    }

    fn money(&mut self, city: &City, pose: Pose) {
        // A bag stays on the street until Paul is seen to reach it.
        let reaching = city.just_took.filter(|_| pose.glide(&city.paul) < 0.6);
        for cell in self.cells(&city.map.maze) {
            match city.money_at(cell).or(reaching.filter(|_| cell == city.paul.cell)) {
                Some(_) if self.is_raster() => {
                    self.rect(square(cell).shrink(0.25), 0.0, rgb(0xF7D060))
                }
                Some(CHEST_VALUE) => sprite::chest(self.pen(centre(cell), 0.75)),
                Some(_) => sprite::bag(self.pen(centre(cell), 0.56)),
                None => {}
            }
        }
    }

    fn paul(&mut self, city: &City, pose: Pose, size: f32) {
        let (at, now) = (pose.spot(&city.map.maze, &city.paul), pose.now());
        let is_caught = matches!(city.phase, Phase::Caught { .. } | Phase::Lost);
        if is_caught {
            let ring = Rect::from_center_size(at, Vec2::splat(size * 1.6));
            self.outline(ring, size, 0.12, rgb(0xFF5145));
        }
        let blinks_off = |until: Millis| until - now < WARNING && (until - now) % 500 >= 300;
        if city.patrol_until.is_some_and(|until| until > now && !blinks_off(until)) {
            sprite::patrol_car(
                self.pen(at, size * 1.1).facing(city.paul.facing),
                Some(now % 600 < 300),
            );
        } else {
            sprite::paul(
                self.pen(at, size),
                Stance { facing: city.flag, ..pose.stance(&city.paul) },
            );
        }
        if city.phase == Phase::Playing {
            let tip = at + unit(city.flag) * size * 0.68;
            self.pointer(tip, city.flag, size * 0.3, rgb(0x161A24));
            self.pointer(tip, city.flag, size * 0.2, rgb(0xFFFFFF));
        }
    }

    /// Names each thief's mode over his head, or under his feet if the other's name is there.
    fn modes(&mut self, tags: &[(Pos2, Mode)], size: f32, lang: Lang) {
        let text = self.tag_size();
        let lift = vec2(0.0, size / 2.0 + text * 0.8);
        for (index, &(at, mode)) in tags.iter().enumerate() {
            let crowded = index == 1
                && (at - tags[0].0).abs().x < text * 6.0
                && (at - tags[0].0).abs().y < text * 1.6;
            let spot = if crowded { at + lift } else { at - lift };
            self.tag(spot, mode_name(mode).text(lang), self.palette.mode(mode));
        }
    }
}
