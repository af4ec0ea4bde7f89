//! A maze, checked and measured for Pac-Man.

use std::sync::Arc;

use super::Streets;
use super::rules::USUAL_DOTS;
use crate::game::house::House;
use crate::game::{MAX_SIDE, Ways};
use crate::maze::{Maze, Pos, Tile};
use crate::text::{Message, msg};

/// Fruit uses only so many of a maze's tunnel mouths.
const MOST_FRUIT_DOORS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PacMap {
    pub streets: Streets,
    pub start: Pos,
    pub blinky_start: Pos,
    pub dens: [Den; 4],
    /// With the power pills.
    pub dots: u32,
    pub fruit_place: Pos,
    pub(super) to_fruit_place: Ways,
    /// For the first of the streets' mouths.
    pub(super) to_mouths: Vec<Ways>,
}

/// Where a ghost waits, and goes back to when he is eaten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Den {
    /// From his place in the house to the street. With no house it is only his `S`.
    pub way_out: Vec<Pos>,
    pub to_door: Ways,
}

impl PacMap {
    /// The error says what the maze lacks.
    pub fn check(maze: &Maze) -> Result<(), Message> {
        if maze.width().max(maze.height()) > MAX_SIDE {
            return Err(msg!("pacman-too-large", limit = MAX_SIDE));
        }
        let start = *maze.goals().first().ok_or(msg!("pacman-no-player"))?;
        if maze.starts().is_empty() && House::of(maze).cells.is_empty() {
            return Err(msg!("pacman-no-ghosts"));
        }
        let (ways, mut food) = (Ways::to(maze, &[start]), food(maze, start).peekable());
        food.peek().ok_or(msg!("pacman-no-dots"))?;
        let stranded = food.find(|&cell| ways.length(maze, cell).is_none());
        stranded.map_or(Ok(()), |cell| Err(msg!("pacman-dot-out-of-reach", cell = cell)))
    }

    pub fn new(maze: Arc<Maze>) -> Result<Self, Message> {
        Self::check(&maze)?;
        let (start, house) = (maze.goals()[0], House::of(&maze));
        let streets = Streets::new(maze.clone(), start);
        let middle = middle_of(&house.cells);
        let den = |way_out: Vec<Pos>| Den {
            to_door: Ways::to(&maze, &way_out[way_out.len() - 1..]),
            way_out,
        };
        let at_start = |ghost: usize| den(vec![maze.starts()[ghost % maze.starts().len()]]);
        let mut dens = [(0, 0), (1, 0), (2, -2), (3, 2)].map(|(ghost, aside)| {
            let Some(middle) = middle else { return at_start(ghost) };
            let wanted = Pos::new(middle.x + aside, middle.y);
            den(house.way_out(
                house.cells.iter().copied().min_by_key(|&cell| cell.squared_distance(wanted)),
            ))
        });
        let blinky_start = *maze.starts().first().or(dens[0].way_out.last()).unwrap_or(&start);
        if dens[0].to_door.length(&maze, blinky_start).is_none() {
            dens[0] = at_start(0);
        }
        let under_house = middle
            .zip(house.cells.iter().map(|cell| cell.y).max())
            .map(|(middle, low)| Pos::new(middle.x, low + 2));
        let fruit_place = streets
            .nearest_open(under_house.unwrap_or(Pos::new(maze.width() / 2, maze.height() / 2)));
        Ok(Self {
            to_fruit_place: Ways::to(&maze, &[fruit_place]),
            to_mouths: streets
                .mouths
                .iter()
                .take(MOST_FRUIT_DOORS)
                .map(|&mouth| Ways::to(&maze, &[mouth]))
                .collect(),
            dots: food(&maze, start).count() as u32,
            streets,
            start,
            blinky_start,
            dens,
            fruit_place,
        })
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.streets.maze
    }

    /// A count of dots that the rules give for the usual maze, for this one.
    pub fn scaled(&self, dots: u32) -> u32 {
        (dots * self.dots).div_ceil(USUAL_DOTS)
    }

    /// Whether each cell holds a dot or a power pill when a level begins.
    pub(super) fn full(&self) -> Vec<bool> {
        let mut has_food = vec![false; self.maze().area()];
        food(self.maze(), self.start).for_each(|cell| has_food[self.maze().index(cell)] = true);
        has_food
    }
}

fn food(maze: &Maze, start: Pos) -> impl Iterator<Item = Pos> {
    maze.cells()
        .filter(move |&cell| cell != start && matches!(maze.tile(cell), Tile::Dot | Tile::Pill))
}

fn middle_of(cells: &[Pos]) -> Option<Pos> {
    let mean =
        |part: fn(&Pos) -> i32| cells.iter().map(part).sum::<i32>().checked_div(cells.len() as i32);
    Some(Pos::new(mean(|cell| cell.x)?, mean(|cell| cell.y)?))
}
