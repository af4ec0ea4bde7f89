//! A maze, checked and measured for the city game.

use std::sync::Arc;

use super::{BAG_VALUE, CHEST_VALUE, PRICE_PERCENT};
use crate::game::MAX_SIDE;
use crate::game::house::House;
use crate::maze::{Maze, Pos, Tile};
use crate::search::costs_to;
use crate::text::{Message, error_with_message, msg};
use crate::trace::Budget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CityMap {
    pub maze: Arc<Maze>,
    /// Where Paul starts.
    pub station: Pos,
    /// Where each thief starts.
    pub dens: [Pos; 2],
    pub bags: usize,
    pub patrol_price: u32,
    /// Each thief's walk from his place in jail to the street. Empty if no jail has a way out.
    pub(super) ways_out: [Vec<Pos>; 2],
}

/// What a maze lacks for the city game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapError {
    TooLarge,
    NoPaul,
    NoThief,
    NoBags,
    BagOutOfReach(Pos),
}

impl MapError {
    pub fn message(&self) -> Message {
        match *self {
            Self::TooLarge => msg!("city-too-large", limit = MAX_SIDE),
            Self::NoPaul => msg!("city-no-paul"),
            Self::NoThief => msg!("city-no-thief"),
            Self::NoBags => msg!("city-no-bags"),
            Self::BagOutOfReach(cell) => msg!("city-bag-out-of-reach", cell = cell),
        }
    }
}
error_with_message!(MapError);

impl CityMap {
    /// Whether a maze could be played. One that is too large is not even copied.
    pub fn check(maze: &Maze) -> Result<(), MapError> {
        check_size(maze).and_then(|()| Self::new(maze.clone())).map(drop)
    }

    pub fn new(maze: Maze) -> Result<Self, MapError> {
        check_size(&maze)?;
        let station = *maze.goals().first().ok_or(MapError::NoPaul)?;
        let first = *maze.starts().first().ok_or(MapError::NoThief)?;
        let dens = [first, maze.starts().get(1).copied().unwrap_or(first)];
        let ways_out = ways_out(&maze);
        let mut map = Self { maze: maze.into(), station, dens, bags: 0, patrol_price: 0, ways_out };

        let bags: Vec<Pos> =
            map.maze.cells().filter(|&cell| map.money_at(cell).is_some()).collect();
        if bags.is_empty() {
            return Err(MapError::NoBags);
        }
        let costs = costs_to(&map.maze, station, &bags, Budget::SILENT);
        if let Some(stranded) = costs.iter().position(Option::is_none) {
            return Err(MapError::BagOutOfReach(bags[stranded]));
        }
        let money: u32 = bags.iter().filter_map(|&cell| map.money_at(cell)).sum();
        map.bags = bags.len();
        map.patrol_price = (money * PRICE_PERCENT / 100).next_multiple_of(BAG_VALUE);
        Ok(map)
    }

    /// The money in a cell at the start of a game.
    pub fn money_at(&self, cell: Pos) -> Option<u32> {
        match self.maze.tile(cell) {
            _ if cell == self.station => None,
            Tile::Dot => Some(BAG_VALUE),
            Tile::Pill => Some(CHEST_VALUE),
            _ => None,
        }
    }
}

fn check_size(maze: &Maze) -> Result<(), MapError> {
    if maze.width().max(maze.height()) > MAX_SIDE { Err(MapError::TooLarge) } else { Ok(()) }
}

/// Each thief has one of the jail's deepest cells.
fn ways_out(maze: &Maze) -> [Vec<Pos>; 2] {
    let jail = House::of(maze);
    [0, 1].map(|thief| jail.way_out(jail.cells.iter().rev().cycle().nth(thief).copied()))
}
