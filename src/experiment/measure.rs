//! The experiments. Each is a table, and many short trials that fill it.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::depth::{Contender, DEPTH_BUDGET};
use super::walks::Walks;
use super::{Census, FateMap, MOST_FLOOR, QUEENS_BUDGET, Sample, Table, tournament};
use crate::chase::{Chaser, Rule, RuleName};
use crate::csp;
use crate::explain::{rule_name, search_name};
use crate::maze::generate::{Generator, Recipe};
use crate::maze::{Maze, Pos, Problem};
use crate::search::{Algorithm, Options, Workspace, search};
use crate::text::{Message, msg};
use crate::trace::Budget;

/// Seconds since any fixed moment.
pub type Clock = fn() -> f64;

type Trial = Result<Vec<Sample>, Message>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    /// Each rule's catch rate and detour, over every pair of cells of one maze.
    Rules,
    /// The catch rate against the share of walls, on seeded mazes.
    Density,
    /// Expansions and time against the size of seeded mazes.
    Size,
    /// The time of one decision on one maze, as a share of the half second between moves.
    Time,
    /// Survival and the ghosts' work in Pac-Man, for three chase rules.
    Tournament,
    /// The work of each constraint search on N queens.
    Queens,
    /// Expansions and the longest open list on the 8-puzzle, against the length of its solution.
    Depth,
}

impl Measure {
    pub(crate) fn needs_maze(self) -> bool {
        !matches!(self, Self::Density | Self::Size | Self::Queens | Self::Depth)
    }

    pub(crate) fn has_seeds(self) -> bool {
        !matches!(self, Self::Rules | Self::Queens)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Rules => msg!("measure-rules"),
            Self::Density => msg!("measure-density"),
            Self::Size => msg!("measure-size"),
            Self::Time => msg!("measure-time"),
            Self::Queens => msg!("measure-queens"),
            Self::Depth => msg!("measure-depth"),
            Self::Tournament => msg!("measure-tournament"),
        }
    }

    pub fn method(self, seeds: usize) -> Message {
        match self {
            Self::Rules => msg!("measure-rules-how"),
            Self::Queens => msg!("measure-queens-how", millions = QUEENS_BUDGET / 1_000_000),
            Self::Depth => {
                msg!("measure-depth-how", seeds = seeds, millions = DEPTH_BUDGET / 1_000_000)
            }
            Self::Density => msg!("measure-density-how", seeds = seeds),
            Self::Size => msg!("measure-size-how", seeds = seeds),
            Self::Time => msg!("measure-time-how", pairs = seeds * PAIRS_A_SEED),
            Self::Tournament => {
                msg!("measure-tournament-how", seeds = seeds, seconds = tournament::SECONDS)
            }
        }
    }
}

pub struct Experiment {
    pub table: Table,
    pub trials: Box<dyn ExactSizeIterator<Item = Trial>>,
}

impl Experiment {
    /// `Rules` has no seeds: it takes every target, in turn for each rule.
    pub fn new(
        measure: Measure,
        maze: Option<Arc<Maze>>,
        seeds: usize,
        clock: Clock,
    ) -> Result<Self, Message> {
        let floor = |maze: &Maze| -> Vec<Pos> {
            maze.cells().filter(|&cell| maze.is_floor(cell)).take(MOST_FLOOR + 1).collect()
        };
        let on_maze = maze
            .map(|maze| (floor(&maze), maze))
            .filter(|(floor, _)| (2..=MOST_FLOOR).contains(&floor.len()));
        match (measure, on_maze) {
            (Measure::Depth, _) => Ok(Self::depth(Contender::USUAL.into(), seeds)),
            (Measure::Density, _) => Ok(density(seeds)),
            (Measure::Queens, _) => {
                let every_solution =
                    |&method| csp::Options { method, all: true, ..csp::Options::default() };
                Ok(Self::queens(csp::Method::VARIANTS.iter().map(every_solution).collect()))
            }
            (Measure::Size, _) => Ok(size(seeds, clock)),
            (Measure::Rules, Some((floor, maze))) => Ok(rules(maze, floor)),
            (Measure::Time, Some((floor, maze))) => Ok(time(maze, floor, seeds, clock)),
            (Measure::Tournament, Some((_, maze))) => tournament::new(maze, seeds),
            (_, None) => Err(msg!("measure-needs-maze", limit = MOST_FLOOR)),
        }
    }

    /// Each row in turn for the first round, then for the second, so that the table fills evenly.
    pub(super) fn in_rounds(
        table: Table,
        rounds: usize,
        mut trial: impl FnMut(usize, usize) -> Result<Vec<(f64, f64)>, Message> + 'static,
    ) -> Self {
        let rows = table.rows.len();
        let trials = (0..rounds * rows).map(move |count| {
            let (round, row) = (count / rows, count % rows);
            Ok(trial(round, row)?
                .into_iter()
                .zip(0..)
                .map(|((amount, weight), column)| Sample { row, column, amount, weight })
                .collect())
        });
        Self { table, trials: Box::new(trials) }
    }

    pub(super) fn along(
        variable: Message,
        places: &[u32],
        quantities: Vec<Message>,
        series: &[Message],
    ) -> Table {
        let rows = places.iter().map(|&place| msg!("verbatim", text = place)).collect();
        let mut table = Table::new(variable, rows, quantities, series);
        table.places = Some(places.iter().map(|&place| place.into()).collect());
        table
    }
}

fn rules(maze: Arc<Maze>, floor: Vec<Pos>) -> Experiment {
    let names = RuleName::VARIANTS.iter().map(|&rule| rule_name(rule)).collect();
    let table =
        Table::new(msg!("axis-rule"), names, vec![msg!("axis-caught"), msg!("axis-detour")], &[]);
    Experiment::in_rounds(table, floor.len(), move |target, row| {
        let map = FateMap::new(&maze, RuleName::VARIANTS[row].with_defaults(), floor[target])?;
        let arrivals =
            map.starts().filter_map(|start| Some((start.walked?.to_f64(), start.best?.to_f64())));
        let (walked, best) =
            arrivals.clone().fold((0.0, 0.0), |sum, costs| (sum.0 + costs.0, sum.1 + costs.1));
        Ok(vec![
            (100.0 * arrivals.count() as f64, map.starts().count() as f64),
            (100.0 * (walked - best), best),
        ])
    })
}

fn density(seeds: usize) -> Experiment {
    const DENSITIES: [u32; 9] = [0, 5, 10, 15, 20, 25, 30, 35, 40];
    const RULES: [RuleName; 3] = [RuleName::NextStep, RuleName::NoReverse, RuleName::Arcade];
    let table = Experiment::along(
        msg!("axis-density"),
        &DENSITIES,
        vec![msg!("axis-caught")],
        &RULES.map(rule_name),
    );
    Experiment::in_rounds(table, seeds, |seed, row| {
        let recipe = Recipe {
            kind: Generator::Scattered,
            width: 15,
            height: 11,
            seed: seed as u64,
            density: DENSITIES[row],
        };
        let maze = Arc::new(recipe.make()?);
        let rate = |rule: RuleName| {
            let tally = Census::new(maze.clone(), rule.with_defaults())?.total()?;
            Ok((100.0 * tally.caught as f64, tally.pairs as f64))
        };
        RULES.into_iter().map(rate).collect()
    })
}

fn size(seeds: usize, clock: Clock) -> Experiment {
    const SIDES: [u32; 8] = [20, 40, 60, 80, 100, 120, 140, 160];
    let searches = [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Greedy]
        .map(|algorithm| Options { algorithm, ..Options::default() });
    let quantities = vec![msg!("axis-expanded"), msg!("axis-millis")];
    let (table, mut workspace) = (
        Experiment::along(msg!("axis-side"), &SIDES, quantities, &searches.map(search_name)),
        Workspace::default(),
    );
    Experiment::in_rounds(table, seeds, move |seed, row| {
        let side = SIDES[row] as i32;
        let maze = Recipe {
            width: side,
            height: side,
            seed: seed as u64,
            ..Recipe::new(Generator::Scattered)
        }
        .make()?;
        let (problem, mut expansions, mut times) = (Problem::new(&maze)?, Vec::new(), Vec::new());
        for options in searches {
            let (solution, seconds) = timed(clock, || {
                search(&problem, options, &mut workspace, &mut Budget::SILENT.clone())
            })?;
            times.push((seconds * 1e3, 1.0));
            expansions.push((solution.expanded as f64, 1.0));
        }
        Ok([expansions, times].concat())
    })
}

/// The result of some work, and the seconds that it takes. A browser's clock moves by as much as a
/// millisecond at a time, so quick work is repeated until it has taken several.
fn timed<T, E>(clock: Clock, mut work: impl FnMut() -> Result<T, E>) -> Result<(T, f64), E> {
    const ENOUGH_SECONDS: f64 = 0.004;

    let (started, mut runs) = (clock(), 0_u32);
    loop {
        let result = work()?;
        runs += 1;
        // Reading the clock takes time too, so it is read less and less often.
        if runs.is_power_of_two() {
            let seconds = clock() - started;
            if seconds >= ENOUGH_SECONDS {
                return Ok((result, seconds / f64::from(runs)));
            }
        }
    }
}

const PAIRS_A_SEED: usize = 25;

fn time(maze: Arc<Maze>, floor: Vec<Pos>, seeds: usize, clock: Clock) -> Experiment {
    /// Two thieves decide in each half second.
    const SHARE_OF_A_MOVE: f64 = 2.0 / 0.5 * 100.0;
    let dijkstra = Options { algorithm: Algorithm::Dijkstra, ..Options::default() };
    let rules = [Rule::default(), RuleName::AStar.with_defaults(), Rule::AStar(dijkstra)];
    let names =
        vec![rule_name(RuleName::NextStep), rule_name(RuleName::AStar), search_name(dijkstra)];
    let mut table = Table::new(
        msg!("axis-rule"),
        names,
        vec![msg!("axis-micros"), msg!("axis-share"), msg!("axis-share-slow")],
        &[],
    );
    table.shares = 1..3;
    let mut walks = Walks::default();
    Experiment::in_rounds(table, seeds, move |seed, row| {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let pairs: Vec<[Pos; 2]> =
            (0..PAIRS_A_SEED).filter_map(|_| floor.sample_array(&mut dice)).collect();
        let mut thief = Chaser::new(floor[0], 0);
        let mut decide = |&[start, target]: &[Pos; 2]| {
            thief.cell = start;
            walks
                .first_move(&maze, rules[row], &mut thief, target)
                .map(|dir| _ = std::hint::black_box(dir))
        };
        let ((), seconds) = timed(clock, || pairs.iter().try_for_each(&mut decide))?;
        Ok([1e6, SHARE_OF_A_MOVE, 100.0 * SHARE_OF_A_MOVE]
            .map(|scale| (seconds * scale, pairs.len() as f64))
            .into())
    })
}
