//! A maze with a start and a goal that are known to be on its floor.

use super::{Dir, Maze, Pos, Way};
use crate::text::{Message, error_with_message, msg};

/// One end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Goal];
}

/// What a search or a chase is asked: to get from a start to a goal in a maze.
#[derive(Clone, Debug)]
pub struct Problem<'maze> {
    pub(crate) maze: &'maze Maze,
    pub(crate) start: Pos,
    /// A search takes the nearest; a chase takes the first.
    pub(crate) goals: Vec<Pos>,
}

impl<'maze> Problem<'maze> {
    /// From the maze's first `S` to its `G` cells.
    pub fn new(maze: &'maze Maze) -> Result<Self, ProblemError> {
        Self::between(maze, None, None)
    }

    /// Between the given cells. The maze's own marks stand in for one that is `None`.
    pub fn between(
        maze: &'maze Maze,
        from: Option<Pos>,
        to: Option<Pos>,
    ) -> Result<Self, ProblemError> {
        let first = |end, given: Option<Pos>| match given {
            None => maze.marks(end).first().copied().ok_or(ProblemError::Missing(end)),
            Some(pos) if !maze.contains(pos) => Err(ProblemError::Outside {
                end,
                pos,
                last: Pos::new(maze.width - 1, maze.height - 1),
            }),
            Some(pos) if !maze.is_floor(pos) => Err(ProblemError::OnWall { end, pos }),
            Some(pos) => Ok(pos),
        };
        let (start, goal) = (first(End::Start, from)?, first(End::Goal, to)?);
        Ok(Self { maze, start, goals: if to.is_some() { vec![goal] } else { maze.goals.clone() } })
    }

    /// The same problem with only the goal that a chase takes.
    pub(crate) fn toward_target(&self) -> Self {
        Self { goals: vec![self.target()], ..self.clone() }
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, pos: Pos) -> bool {
        match *self.goals {
            [only] => only == pos,
            _ => self.goals.contains(&pos),
        }
    }

    /// How far it is to the nearest goal straight ahead, if that is less than `within` cells.
    #[inline(always)]
    pub(crate) fn goal_ahead(&self, from: Pos, dir: Dir, within: i32) -> Option<i32> {
        let is_in_line = |goal: &Pos| goal.x == from.x || goal.y == from.y;
        let is_any_in_line = match &self.goals[..] {
            [only] => is_in_line(only),
            goals => goals.iter().any(is_in_line),
        };
        if !is_any_in_line {
            return None;
        }
        let distance = |&goal: &Pos| {
            let cells = (goal.x - from.x).abs() + (goal.y - from.y).abs();
            ((1..within).contains(&cells) && Way::from(dir).ahead(from, cells) == goal)
                .then_some(cells)
        };
        self.goals.iter().filter_map(distance).min()
    }

    pub(crate) fn target(&self) -> Pos {
        self.goals[0]
    }
}

/// Why a start or goal cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemError {
    /// The maze has no such mark, and no cell was given.
    Missing(End),
    /// The cell is off the grid, whose bottom right cell is `last`.
    Outside { end: End, pos: Pos, last: Pos },
    /// The cell is a wall, or part of the house.
    OnWall { end: End, pos: Pos },
}

impl ProblemError {
    /// The cause, for the user.
    pub fn message(&self) -> Message {
        let name = |end| match end {
            End::Start => msg!("end-start"),
            End::Goal => msg!("end-goal"),
        };
        match *self {
            Self::Missing(End::Start) => msg!("problem-no-start"),
            Self::Missing(End::Goal) => msg!("problem-no-goal"),
            Self::Outside { end, pos, last } => {
                msg!("problem-outside", end = name(end), cell = pos, last = last)
            }
            Self::OnWall { end, pos } => msg!("problem-on-wall", end = name(end), cell = pos),
        }
    }
}
error_with_message!(ProblemError);
