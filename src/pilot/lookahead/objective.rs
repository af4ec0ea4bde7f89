//! What a route is worth, in points: what it wins, and how it leaves her placed.
//!
//! The weights come from watching how she lost her lives and her time.

use crate::game::pacman::Pacman;
use crate::game::{Millis, Playable, Ways};
use crate::maze::{Pos, Tile};

const FOR_A_LEVEL: f32 = 100.0;
/// A power pill is saved until it is likely to win this much for each second of fright.
const PILL_PRICE: f32 = 150.0;
const LEAST_USEFUL_FRIGHT: Millis = 2_000;
/// With fewer, she would pace for minutes before the dots that lie behind a pill.
const DOTS_TO_SAVE_PILLS: usize = 25;

/// A ghost this near the end of a route costs nothing, and one beside her costs the most. Without
/// this she let Blinky follow her closely, until his haste made every route end in his arms.
const ELBOW_ROOM: f32 = 10.0;
const CROWDING: f32 = 30.0;
const CROWDING_IN_HASTE: f32 = 200.0;
/// Her caution is gone after so long with nothing to eat, or she might never finish the level.
const PATIENCE: f32 = 20_000.0;

/// How far she can close on a frightened ghost in a second, in cells.
const CLOSING_SPEED: f32 = 6.0;
const FARTHEST_FRUIT: f32 = 60.0;

pub struct Objective {
    to_food: Ways,
    to_fruit: Option<Ways>,
    pill_price: f32,
    caution: f32,
}

impl Objective {
    pub fn new(game: &Pacman) -> Self {
        let maze = game.maze();
        let food: Vec<Pos> = maze.cells().filter(|&cell| game.has_food(cell)).collect();
        let dots: Vec<Pos> =
            food.iter().copied().filter(|&cell| maze.tile(cell) == Tile::Dot).collect();
        let saves_pills =
            dots.len() > DOTS_TO_SAVE_PILLS && game.level.fright >= LEAST_USEFUL_FRIGHT;
        let hunger = game.player_next_turn().saturating_sub(game.last_meal);
        Self {
            to_food: Ways::to(maze, if saves_pills { &dots } else { &food }),
            to_fruit: game.fruit.map(|fruit| Ways::to(maze, &[fruit.walker.cell])),
            pill_price: if saves_pills {
                PILL_PRICE * game.level.fright as f32 / 1000.0
            } else {
                0.0
            },
            caution: fading(hunger as f32, PATIENCE),
        }
    }

    /// What the move that was just made has won.
    pub(crate) fn gain(&self, game: &Pacman, score_before: u32) -> f32 {
        let ate_pill = game.just_ate && game.maze().tile(game.player()) == Tile::Pill;
        let price = if ate_pill { self.pill_price } else { 0.0 };
        (game.score - score_before) as f32 - price
            + if game.dots_left == 0 { FOR_A_LEVEL } else { 0.0 }
    }

    /// It leads her to food that is beyond any route.
    pub(crate) fn moves_from_food(&self, game: &Pacman) -> f32 {
        self.to_food.length(game.maze(), game.player()).map_or(0.0, f32::from)
    }

    /// A share of the fruit and the frightened ghosts that she might still catch.
    pub(crate) fn promise(&self, game: &Pacman) -> f32 {
        let to_fruit =
            self.to_fruit.as_ref().and_then(|ways| ways.length(game.maze(), game.player()));
        let mut promise = game.fruit.zip(to_fruit).map_or(0.0, |(fruit, moves)| {
            0.5 * fruit.points as f32 * fading(moves.into(), FARTHEST_FRUIT)
        });

        let left = game
            .timetable
            .fright_until
            .map_or(0, |until| until.saturating_sub(game.player_next_turn()));
        let (reach, mut points) =
            (left as f32 / 1000.0 * CLOSING_SPEED, game.next_ghost_points as f32);
        for ghost in game.ghosts.iter().filter(|ghost| ghost.is_frightened && ghost.is_in_street())
        {
            let chance = fading(apart(game, ghost.walker.cell), reach);
            promise += 0.7 * chance * points;
            points *= 1.0 + chance;
        }
        promise
    }

    /// The cost of having dangerous ghosts close by.
    pub(crate) fn crowding(&self, game: &Pacman) -> f32 {
        let mut cost = 0.0;
        for (index, ghost) in game.ghosts.iter().enumerate() {
            if ghost.is_in_street() && !ghost.is_frightened && game.dots_left > 0 {
                let nearness = fading(apart(game, ghost.walker.cell), ELBOW_ROOM);
                cost += nearness
                    * nearness
                    * if index == 0 && game.haste() > 0 { CROWDING_IN_HASTE } else { CROWDING };
            }
        }
        cost * self.caution
    }
}

/// From 1 at no distance, evenly down to 0 at the limit.
fn fading(distance: f32, limit: f32) -> f32 {
    if distance < limit { 1.0 - distance / limit } else { 0.0 }
}

fn apart(game: &Pacman, cell: Pos) -> f32 {
    let (columns, rows) = game.maze().span(game.player(), cell);
    (columns + rows) as f32
}
