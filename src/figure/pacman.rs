//! Pac-Man at one instant.

use emath::{Rect, Vec2, vec2};

use super::grid::bounds;
use super::pacman_sprite::{self as sprite, Look};
use super::shape::unit;
use super::{Figure, Palette, Pose, Tone, centre, square};
use crate::game::pacman::{Mode, Pacman, Period, Phase, Tableau, Title};
use crate::game::{Millis, Playable};
use crate::maze::{Dir, Maze, Pos, Tile};

/// Frightened ghosts flash for this long before they recover.
const WARNING: Millis = 1_500;
const PRIZE_SHOWN: Millis = 1_000;

impl Palette {
    pub fn period(&self, period: Period) -> Tone {
        match period {
            Period::Scatter => self.path,
            Period::Chase => self.thief,
            Period::Fright => self.flight,
            Period::Pause => self.closed,
        }
    }

    pub(crate) fn ghost_mode(&self, mode: Mode) -> Tone {
        self.period(match mode {
            Mode::Scatter => Period::Scatter,
            Mode::Chase => Period::Chase,
            Mode::Frightened => Period::Fright,
            Mode::Home | Mode::Eaten => Period::Pause,
        })
    }
}

impl Figure {
    /// Actors are larger than a cell, which the thin walls leave room for.
    pub(crate) fn actor_size(&self) -> f32 {
        self.at_least(if self.pixels > 32.0 { 1.15 } else { 1.5 }, 18.0)
    }

    /// A maze with thin, rounded walls.
    pub(crate) fn hedges(&mut self, maze: &Maze) {
        let palette = self.palette;
        if self.is_raster() {
            return self.maze(maze);
        }
        self.rect(bounds(maze), 0.4, palette.floor);
        let is_wall = |cell: Pos| maze.contains(cell) && maze.tile(cell) == Tile::Wall;
        // A wall cell is a small square, stretched along each run of walls, in rows of one and two.
        for (dir, deep) in [(Dir::Right, 0), (Dir::Right, 1), (Dir::Down, 0)] {
            let is_solid = |cell: Pos| is_wall(cell) && is_wall(Pos::new(cell.x, cell.y + deep));
            for first in maze
                .cells()
                .filter(|&cell| is_solid(cell) && !is_solid(cell.toward(dir.opposite())))
            {
                let run = std::iter::successors(Some(first), |cell| Some(cell.toward(dir)));
                let last = run.take_while(|&cell| is_solid(cell)).last().unwrap_or(first);
                let spine =
                    Rect::from_two_pos(centre(first), centre(last) + vec2(0.0, deep as f32));
                if (last != first || (dir, deep) == (Dir::Right, 0))
                    && self.visible.intersects(spine.expand(0.3))
                {
                    self.rect(spine.expand(0.24), 0.24, palette.wall);
                }
            }
        }
        for door in self.cells(maze).filter(|&cell| maze.tile(cell) == Tile::Door) {
            let is_upright = [Dir::Up, Dir::Down].iter().any(|&dir| is_wall(door.toward(dir)));
            let size = if is_upright { vec2(0.16, 1.5) } else { vec2(1.5, 0.16) };
            self.rect(Rect::from_center_size(centre(door), size), 0.0, palette.muted);
        }
    }

    /// `minds` draws what lies over the dots, and under everyone.
    pub fn pacman(&mut self, game: &Pacman, pose: Pose, minds: impl FnOnce(&mut Self)) {
        let (maze, palette, now, size) = (game.maze(), self.palette, pose.now(), self.actor_size());
        self.hedges(maze);
        // A dot stays until the player is seen to reach it.
        let reaching =
            (game.just_ate && pose.glide(&game.player) < 0.6).then_some(game.player.cell);
        for cell in self.cells(maze).filter(|&cell| game.has_food(cell) || Some(cell) == reaching) {
            if maze.tile(cell) == Tile::Pill {
                self.circle(centre(cell), self.at_least(0.4, 4.0), palette.current.ink);
                self.circle(centre(cell), self.at_least(0.3, 2.5), palette.current.fill);
            } else {
                self.rect(square(cell).shrink(0.39), 0.11, palette.current.ink);
            }
        }
        minds(self);
        game.fruit
            .iter()
            .for_each(|fruit| sprite::fruit(self.pen(pose.spot(maze, &fruit.walker), size)));

        let at = pose.spot(maze, &game.player);
        if matches!(game.phase, Phase::Caught { .. } | Phase::Lost) {
            self.outline(
                Rect::from_center_size(at, Vec2::splat(size * 1.7)),
                size,
                0.16,
                palette.blocked.ink,
            );
        }
        let gape = 2.0 + 30.0 * (pose.glide(&game.player) * std::f32::consts::PI).cos().abs();
        sprite::player(self.pen(at, size), game.rules.title, game.player.facing, gape);
        if game.wish != game.player.facing && game.phase == Phase::Playing {
            self.pointer(at + unit(game.wish) * size * 0.68, game.wish, size * 0.34, palette.card);
            self.pointer(at + unit(game.wish) * size * 0.68, game.wish, size * 0.22, palette.ink);
        }
        let left = game.timetable.fright_until.map(|until| until.saturating_sub(now));
        for (index, ghost) in game.ghosts.iter().enumerate().rev() {
            let look = match left {
                _ if ghost.is_eaten() => Look::Eyes,
                Some(left @ ..WARNING) if ghost.is_frightened && left % 500 >= 250 => Look::Pale,
                _ if ghost.is_frightened => Look::Frightened,
                _ => Look::Own,
            };
            // One who waits in the street is harmless, and drawn small.
            let is_asleep = game.mode(index) == Mode::Home && maze.is_floor(ghost.walker.cell);
            let pen =
                self.pen(pose.spot(maze, &ghost.walker), if is_asleep { size * 0.6 } else { size });
            sprite::ghost(pen, index, look, ghost.walker.facing);
        }
        if let Some((_, cell, points)) = game.prize.filter(|&(time, ..)| now < time + PRIZE_SHOWN) {
            self.tag(centre(cell) - vec2(0.0, size), points.to_string(), palette.flight);
        }
    }

    /// The player, and those ghosts who are `present`, standing still.
    pub(crate) fn tableau(&mut self, tableau: Tableau, present: [bool; 4], title: Title) {
        let size = self.actor_size();
        sprite::player(self.pen(centre(tableau.player), size), title, tableau.facing, 26.0);
        for index in (0..4).rev().filter(|&index| present[index]) {
            sprite::ghost(
                self.pen(centre(tableau.ghosts[index]), size),
                index,
                Look::Own,
                Dir::Down,
            );
        }
    }
}
