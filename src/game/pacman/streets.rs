//! What a ghost needs to know of a maze's shape: its corners, tunnels and corridors.

use std::sync::Arc;

use super::Rules;
use crate::game::{MAX_SIDE, Ways};
use crate::maze::{Dir, Maze, Pos};
use crate::text::{Message, msg};

/// Of the cells nearest a corner, so many are tried for a loop.
const TRIED_FOR_A_LOOP: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Streets {
    pub maze: Arc<Maze>,
    /// A scatter loop for each ghost's corner. Where there is none, it is one cell.
    pub loops: [Vec<Pos>; 4],
    /// The cells where tunnels leave the maze.
    pub mouths: Vec<Pos>,
    /// The floor that the player can reach, in reading order.
    open: Vec<Pos>,
    in_tunnel: Vec<bool>,
    /// The cells between two junctions share a number.
    corridors: Vec<Option<u16>>,
}

/// The ways out of a cell.
pub fn exits(maze: &Maze, cell: Pos) -> impl Iterator<Item = Dir> + Clone {
    // The arcade's order for ties.
    [Dir::Up, Dir::Left, Dir::Down, Dir::Right]
        .into_iter()
        .filter(move |&dir| !maze.is_blocked(cell, dir))
}

pub fn is_junction(maze: &Maze, cell: Pos) -> bool {
    exits(maze, cell).count() > 2
}

/// Top right, top left, bottom right and bottom left, a little outside the maze.
fn beyond_corner(maze: &Maze, corner: usize) -> Pos {
    let (right, below) = (maze.width() - 1, maze.height() + 1);
    [Pos::new(right - 2, -3), Pos::new(2, -3), Pos::new(right, below), Pos::new(0, below)][corner]
}

impl Streets {
    pub fn new(maze: Arc<Maze>, player: Pos) -> Self {
        let ways = Ways::to(&maze, &[player]);
        let open: Vec<Pos> =
            maze.cells().filter(|&cell| ways.length(&maze, cell).is_some()).collect();
        let (mut mouths, mut in_tunnel) = (Vec::new(), vec![false; maze.area()]);
        for (&mouth, out) in
            open.iter().flat_map(|cell| exits(&maze, *cell).map(move |dir| (cell, dir)))
        {
            if !maze.contains(mouth.toward(out)) {
                let inward =
                    std::iter::successors(Some(mouth), |cell| Some(cell.toward(out.opposite())));
                let is_straight = |&cell: &Pos| {
                    maze.is_floor(cell)
                        && exits(&maze, cell).all(|dir| dir == out || dir == out.opposite())
                };
                inward.take_while(is_straight).for_each(|cell| in_tunnel[maze.index(cell)] = true);
                mouths.extend(in_tunnel[maze.index(mouth)].then_some(mouth));
            }
        }
        let loops =
            [0, 1, 2, 3].map(|corner| loop_near(&maze, &open, beyond_corner(&maze, corner)));
        Self { corridors: corridors(&maze, &open), maze, loops, mouths, open, in_tunnel }
    }

    /// With the player on the maze's `G`.
    pub fn for_tableau(maze: &Arc<Maze>) -> Result<Self, Message> {
        let player = maze.goals().first().filter(|_| maze.width().max(maze.height()) <= MAX_SIDE);
        Ok(Self::new(maze.clone(), *player.ok_or(msg!("targets-needs-maze", limit = MAX_SIDE))?))
    }

    pub(crate) fn is_open(&self, cell: Pos) -> bool {
        self.open.binary_search(&cell).is_ok()
    }

    pub(crate) fn is_tunnel(&self, cell: Pos) -> bool {
        self.in_tunnel[self.maze.index(cell)]
    }

    pub(crate) fn share_a_corridor(&self, a: Pos, b: Pos) -> bool {
        let [a, b] = [a, b].map(|cell| self.corridors[self.maze.index(cell)]);
        a.is_some() && a == b
    }

    /// The nearest floor that the player can reach. A tie goes to the first in reading order.
    pub(crate) fn nearest_open(&self, place: Pos) -> Pos {
        if self.is_open(place) {
            return place;
        }
        self.open.iter().copied().min_by_key(|&cell| cell.squared_distance(place)).unwrap_or(place)
    }

    /// Where a ghost in this cell aims in scatter.
    pub fn scatter_target(&self, rules: &Rules, corner: usize, ghost: Pos) -> Pos {
        if !rules.scatters_in_loops {
            return beyond_corner(&self.maze, corner);
        }
        let round = &self.loops[corner];
        round[round
            .iter()
            .position(|&cell| cell == ghost)
            .map_or(0, |place| (place + 1) % round.len())]
    }
}

/// The shortest loop through the nearest cell that is on one. It takes no tunnel.
fn loop_near(maze: &Maze, open: &[Pos], place: Pos) -> Vec<Pos> {
    let mut nearest = open.to_vec();
    nearest.sort_by_key(|&cell| cell.squared_distance(place));
    let through = |&cell: &Pos| {
        let leaving = |out: Dir| {
            let first = Some(cell.toward(out)).filter(|&first| maze.is_floor(first))?;
            let allows = |from: Pos, dir| {
                maze.contains(from.toward(dir)) && (from, dir) != (first, out.opposite())
            };
            let mut round = Some(Ways::only_by(maze, &[cell], allows).route(maze, first))
                .filter(|round| round.len() > 1)?;
            round.rotate_right(1);
            Some(round)
        };
        Dir::ALL.into_iter().filter_map(leaving).min_by_key(Vec::len)
    };
    nearest.iter().take(TRIED_FOR_A_LOOP).find_map(through).unwrap_or_else(|| vec![nearest[0]])
}

fn corridors(maze: &Maze, open: &[Pos]) -> Vec<Option<u16>> {
    let mut corridors = vec![None; maze.area()];
    for (&first, number) in open.iter().zip(0..) {
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            if corridors[maze.index(cell)].is_none() && !is_junction(maze, cell) {
                corridors[maze.index(cell)] = Some(number);
                waiting.extend(exits(maze, cell).map(|dir| maze.neighbour(cell, dir)));
            }
        }
    }
    corridors
}
