//! The vigilance map: for one target, what becomes of a chaser who starts in each cell.

use super::following::toward;
use super::walks::{self, End, Walks};
use crate::chase::{Chaser, Rule, chase};
use crate::maze::{Cost, Dir, Maze, Pos, Problem};
use crate::search::{Distances, Options};
use crate::text::{Message, msg};
use crate::trace::Budget;

/// A chaser with a closed list shares nothing between starts, so each is walked on its own.
const MOST_FLOOR_FOR_CLOSED_LIST: usize = 1_200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Prospect {
    Shortest,
    Late,
    /// There is a path, and he is in vigilance.
    Trapped,
    /// No rule could do better.
    CutOff,
}

impl Prospect {
    pub fn name(self) -> Message {
        match self {
            Self::Shortest => msg!("map-shortest"),
            Self::Late => msg!("map-late"),
            Self::Trapped => msg!("map-trapped"),
            Self::CutOff => msg!("map-cut-off"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub first_move: Option<Dir>,
    /// What his walk costs if he arrives, and what the best does if there is one.
    pub walked: Option<Cost>,
    pub best: Option<Cost>,
}

impl Start {
    pub fn fate(self) -> Prospect {
        match (self.walked, self.best) {
            (_, None) => Prospect::CutOff,
            (None, _) => Prospect::Trapped,
            (walked, best) if walked == best => Prospect::Shortest,
            _ => Prospect::Late,
        }
    }
}

#[derive(Clone, Debug)]
pub struct FateMap {
    pub target: Pos,
    pub cycles: Vec<Vec<Pos>>,
    /// For each cell. A wall and the target have none.
    starts: Vec<Option<Start>>,
}

impl FateMap {
    pub fn new(maze: &Maze, rule: Rule, target: Pos) -> Result<Self, Message> {
        toward(maze, rule, target, || Self::follow(maze, rule, target))
    }

    fn follow(maze: &Maze, rule: Rule, target: Pos) -> Result<Self, Message> {
        walks::check(rule)?;
        let floor = || maze.cells().filter(|&cell| maze.is_floor(cell));
        if matches!(rule, Rule::ClosedList(_)) && floor().count() > MOST_FLOOR_FOR_CLOSED_LIST {
            return Err(msg!("map-too-large", limit = MOST_FLOOR_FOR_CLOSED_LIST));
        }
        let (mut distances, mut walks) = (Distances::default(), Walks::default());
        distances.measure(maze, &[target], Options::default(), Budget::SILENT);
        if walks::is_forgetful(rule) {
            walks.follow_all(maze, rule, target)?;
        }
        let mut starts = vec![None; maze.area()];
        for cell in floor().filter(|&cell| cell != target) {
            let best = distances.at(cell);
            let (first_move, walked) = match rule {
                // He always takes a cheapest path, so one search from the target serves for all.
                Rule::AStar(_) => {
                    let via = |next: Pos| {
                        Some(
                            distances.at(Some(next).filter(|&next| maze.is_floor(next))?)?
                                + maze.cost_to_enter(next),
                        )
                    };
                    (
                        Dir::ALL
                            .into_iter()
                            .find(|&dir| best.is_some() && via(maze.neighbour(cell, dir)) == best),
                        best,
                    )
                }
                _ => (
                    walks.first_move(maze, rule, &mut Chaser::new(cell, 0), target)?,
                    walk(maze, rule, &walks, cell, target)?,
                ),
            };
            starts[maze.index(cell)] = Some(Start { first_move, walked, best });
        }
        Ok(Self { target, cycles: walks.cycles, starts })
    }

    pub fn start(&self, maze: &Maze, cell: Pos) -> Option<Start> {
        maze.contains(cell).then(|| self.starts[maze.index(cell)])?
    }

    pub fn starts(&self) -> impl Iterator<Item = Start> + Clone {
        self.starts.iter().flatten().copied()
    }

    pub fn count(&self, fate: Prospect) -> usize {
        self.starts().filter(|start| start.fate() == fate).count()
    }
}

fn walk(
    maze: &Maze,
    rule: Rule,
    walks: &Walks,
    start: Pos,
    target: Pos,
) -> Result<Option<Cost>, Message> {
    if walks::is_forgetful(rule) {
        return Ok(if let End::Caught(cost) = walks.end(maze, start) {
            Some(Cost::whole(cost))
        } else {
            None
        });
    }
    let walked = chase(&Problem::between(maze, Some(start), Some(target))?, rule, 0)?;
    Ok(walked.cost(maze))
}
