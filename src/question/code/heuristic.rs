//! Trying a student's heuristic.

use super::{Case, Coding, Failure, TRIALS, trials};
use crate::explain::distance_name;
use crate::maze::{Cost, Maze, Pos, Problem};
use crate::script::Script;
use crate::search::{Distance, Distances, Guess, Options, solve};
use crate::text::{Message, msg};
use crate::trace::Budget;

/// Each maze has every cell tried, so fewer are needed.
const EVERY: usize = 4;

/// A student's √2 has fewer digits than ours, or more. A whole number has no such excuse.
fn exceeds(own: Cost, other: Cost) -> bool {
    let allowance = if other.to_f64().fract() == 0.0 { 1.0 } else { 1.001 };
    own.to_f64() > other.to_f64() * allowance
}

impl Coding {
    /// The cells that A* expands with it, and with its rival.
    fn guesses_on(
        &self,
        maze: &Maze,
        script: Script,
        like: Option<Distance>,
        beats: Option<Distance>,
    ) -> Result<[usize; 2], (Message, Option<Pos>)> {
        let with = |distance| Options { heuristic: Some(distance), ..self.setup.sides.search };
        let problem = Problem::new(maze).map_err(|error| (error.message(), None))?;
        let guess = |distance, cell| {
            let guess = Guess::new(&problem, with(distance));
            guess.estimate(&problem, cell).map_err(|stop| (stop.message(), Some(cell)))
        };
        let mut costs = Distances::default();
        costs.measure(maze, maze.goals(), self.setup.sides.search.exact(), Budget::SILENT);
        for (cell, cost) in maze.cells().filter_map(|cell| Some((cell, costs.at(cell)?))) {
            let h = guess(Distance::Script(script), cell)?;
            let why = match like {
                None => exceeds(h, cost)
                    .then(|| msg!("wrong-code-too-high", cell = cell, h = h, cost = cost)),
                Some(like) => {
                    let other = guess(like, cell)?;
                    (exceeds(h, other) || exceeds(other, h)).then(|| {
                        msg!(
                            "wrong-code-guess",
                            cell = cell,
                            h = h,
                            name = distance_name(like),
                            other = other
                        )
                    })
                }
            };
            why.map_or(Ok(()), |why| Err((why, Some(cell))))?;
        }
        let run = |distance| solve(&problem, with(distance)).map_err(|stop| (stop.message(), None));
        let own = run(Distance::Script(script))?;
        match own.cost.zip(costs.at(problem.start)) {
            Some((cost, best)) if like.is_none() && exceeds(cost, best) => {
                Err((msg!("wrong-code-dearer", cost = cost, best = best), None))
            }
            _ => Ok([own.expanded, run(beats.unwrap_or(Distance::Zero))?.expanded]),
        }
    }

    pub(super) fn guesses(
        &self,
        script: Script,
        like: Option<Distance>,
        beats: Option<Distance>,
    ) -> Result<Message, Failure> {
        let (mut own, mut rivals, mut wasteful) = (0, 0, None);
        for maze in trials().step_by(EVERY) {
            let case = |cell| Some(Case::Board(self.on(maze.clone()).into(), usize::MAX, cell));
            let expanded = self
                .guesses_on(&maze, script, like, beats)
                .map_err(|(why, cell)| (why, case(cell)))?;
            (own, rivals) = (own + expanded[0], rivals + expanded[1]);
            wasteful =
                wasteful.or_else(|| case(None).filter(|_| expanded[0] >= expanded[1].max(8)));
        }
        let (name, trials) =
            (distance_name(like.or(beats).unwrap_or(Distance::Zero)), TRIALS / EVERY);
        if like.is_some() {
            return Ok(msg!("right-code-guess-like", name = name, trials = trials));
        }
        let account = msg!("code-expands", trials = trials, own = own, name = name, other = rivals);
        if beats.is_none() || own < rivals { Ok(account) } else { Err((account, wasteful)) }
    }
}
