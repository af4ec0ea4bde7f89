//! The outcome for every ordered pair of different floor cells, a target at a time.

use std::ops::AddAssign;
use std::sync::Arc;

use super::following::toward;
use super::walks::{self, End, Walks};
use crate::chase::{Outcome, Rule, chase};
use crate::maze::{Maze, Pos, Problem};
use crate::script::waited_in;
use crate::search::{Distances, Options};
use crate::text::{Message, msg};
use crate::trace::{Budget, Stop};

/// The work grows as its square.
pub const MOST_FLOOR: usize = 128 * 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub pairs: usize,
    pub caught: usize,
    pub vigilance: usize,
    pub boxed_in: usize,
    pub no_path: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.pairs += other.pairs;
        self.caught += other.caught;
        self.vigilance += other.vigilance;
        self.boxed_in += other.boxed_in;
        self.no_path += other.no_path;
    }
}

/// It yields each target, with the tally of all the starts that chase it.
pub struct Census {
    maze: Arc<Maze>,
    rule: Rule,
    targets: std::vec::IntoIter<Pos>,
    walks: Walks,
    distances: Distances,
}

impl Census {
    pub fn new(maze: Arc<Maze>, rule: Rule) -> Result<Self, Message> {
        let floor: Vec<Pos> =
            maze.cells().filter(|&cell| maze.is_floor(cell)).take(MOST_FLOOR + 1).collect();
        if floor.len() > MOST_FLOOR {
            return Err(msg!("map-too-large", limit = MOST_FLOOR));
        }
        Self::of_targets(maze, rule, floor)
    }

    pub fn of_targets(maze: Arc<Maze>, rule: Rule, targets: Vec<Pos>) -> Result<Self, Message> {
        walks::check(rule)?;
        Ok(Self {
            maze,
            rule,
            targets: targets.into_iter(),
            walks: Walks::default(),
            distances: Distances::default(),
        })
    }

    pub fn total(mut self) -> Result<Tally, Stop> {
        self.try_fold(Tally::default(), |mut sum, counted| {
            sum += counted?.1;
            Ok(sum)
        })
    }

    fn count(&mut self, target: Pos) -> Result<Tally, Stop> {
        let (maze, is_forgetful) = (&*self.maze, walks::is_forgetful(self.rule));
        if is_forgetful {
            self.walks.follow_all(maze, self.rule, target)?;
        } else {
            self.distances.measure(maze, &[target], Options::default(), Budget::SILENT);
        }
        let mut tally = Tally::default();
        for start in maze.cells().filter(|&cell| maze.is_floor(cell) && cell != target) {
            tally.pairs += 1;
            *match is_forgetful.then(|| self.walks.end(maze, start)) {
                Some(End::Caught(_)) => &mut tally.caught,
                Some(End::BoxedIn) => &mut tally.boxed_in,
                Some(_) => &mut tally.vigilance,
                None if matches!(self.rule, Rule::Script(_)) => {
                    match chase(&Problem { maze, start, goals: vec![target] }, self.rule, 0)?
                        .outcome
                    {
                        Outcome::Caught => &mut tally.caught,
                        Outcome::BoxedIn => &mut tally.boxed_in,
                        _ => &mut tally.vigilance,
                    }
                }
                None if self.distances.at(start).is_some() => &mut tally.caught,
                None => &mut tally.no_path,
            } += 1;
        }
        Ok(tally)
    }
}

impl Iterator for Census {
    type Item = Result<(Pos, Tally), Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let (target, maze) = (*self.targets.as_slice().first()?, self.maze.clone());
        let (counted, has_waited) =
            waited_in(|| toward(&maze, self.rule, target, || self.count(target)));
        if !has_waited {
            self.targets.next();
        }
        Some(counted.map(|tally| (target, tally)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.targets.size_hint()
    }
}

impl ExactSizeIterator for Census {}
