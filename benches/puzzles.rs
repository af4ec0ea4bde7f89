//! Sliding tiles beside the `pathfinding` crate, and Paul's round. Memory is that of a whole process,
//! so each case that measures it runs in one of its own.
//!
//! Run with `cargo bench --bench puzzles`. `docs/performance.md` has the figures.

mod frames;

use std::error::Error;
use std::process::{Command, ExitCode};

use cpu_time::ThreadTime;
use paso::search::{Quest, Workspace};
use paso::tiles::{Tiles, Tray};
use paso::trace::Budget;
use paso::world::{Sample, World};
use paso::{Algorithm, Maze, Options};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::SliceRandom;

const LEAST_RATIO: f64 = 1.5;
const FIFTEENS: usize = 12;
const ROUNDS: u64 = 12;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    (work(), started.elapsed().as_secs_f64())
}

/// The cost and the expansions, with a fresh workspace, as the crate has.
fn ours(world: &World, algorithm: Algorithm, collect: bool) -> (Option<u32>, usize) {
    let mut options = Options::default();
    (options.algorithm, options.collect) = (algorithm, collect);
    let quest = Quest::new(world, options).expect("it has a start");
    let found = quest
        .search(options, &mut Workspace::default(), &mut Budget(usize::MAX / 2))
        .expect("it fits");
    (found.cost.map(|cost| cost.to_f64() as u32), found.expanded)
}

/// The crate gets packed states, moves that allocate nothing, and a table for Manhattan distance.
fn theirs<const SIDE: usize>(tiles: &Tiles, algorithm: Algorithm) -> Option<u32> {
    let pack = |state| {
        (0..SIDE * SIDE)
            .fold(0, |bits, place| bits | (tiles.tray.tile(state, place) as u64) << (4 * place))
    };
    let (start, goal) = (pack(tiles.start), pack(tiles.goal));
    let tile = |state: u64, place: usize| (state >> (4 * place) & 15) as usize;
    let mut steps = [[0_u8; 16]; 16];
    for (place, row) in steps.iter_mut().enumerate().take(SIDE * SIDE) {
        for home in (0..SIDE * SIDE).filter(|&home| tile(goal, home) != 0) {
            row[tile(goal, home)] =
                ((place % SIDE).abs_diff(home % SIDE) + (place / SIDE).abs_diff(home / SIDE)) as u8;
        }
    }
    let h = |&state: &u64| {
        (0..SIDE * SIDE).map(|place| u32::from(steps[place][tile(state, place)])).sum::<u32>()
    };
    let onward = |&state: &u64| {
        let gap = (!(state | state >> 1 | state >> 2 | state >> 3) & 0x1111_1111_1111_1111)
            .trailing_zeros() as usize
            / 4;
        let (x, y) = (gap % SIDE, gap / SIDE);
        let beside = [
            (y > 0, gap.wrapping_sub(SIDE)),
            (x + 1 < SIDE, gap + 1),
            (y + 1 < SIDE, gap + SIDE),
            (x > 0, gap.wrapping_sub(1)),
        ];
        beside.into_iter().filter(|&(is_there, _)| is_there).map(move |(_, place)| {
            let moved = tile(state, place) as u64;
            (state ^ moved << (4 * place) ^ moved << (4 * gap), 1)
        })
    };
    let found = match algorithm {
        Algorithm::Ida => pathfinding::prelude::idastar(&start, onward, h, |&state| state == goal),
        _ => pathfinding::prelude::astar(&start, onward, h, |&state| state == goal),
    };
    found.map(|(_, cost)| cost)
}

/// The crate's seconds and ours, each the best of some tries, over all the puzzles.
fn race<const SIDE: usize>(puzzles: &[Tiles], algorithm: Algorithm, tries: usize) -> [f64; 2] {
    puzzles.iter().fold([0.0; 2], |sum, tiles| {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..tries {
            let (their_cost, their_time) = timed(|| theirs::<SIDE>(tiles, algorithm));
            let ((cost, _), time) = timed(|| ours(&tiles.clone().into(), algorithm, false));
            assert_eq!(their_cost, cost);
            best = [best[0].min(their_time), best[1].min(time)];
        }
        [sum[0] + best[0], sum[1] + best[1]]
    })
}

/// The first seeds whose shuffle of 60 moves has a shortest solution of 40 to 45.
fn fifteens() -> Vec<Tiles> {
    let solved = Tiles::solved(Tray::new(4, 4).expect("that is a size"));
    let shuffles = (0..).map(|seed| solved.shuffled(60, seed));
    let is_wanted = |tiles: &Tiles| {
        matches!(ours(&tiles.clone().into(), Algorithm::Ida, false).0, Some(40..=45))
    };
    shuffles.filter(is_wanted).take(FIFTEENS).collect()
}

/// 20 × 10, with walls on up to a third of it, and 15 bags that Paul can reach.
fn round(seed: u64) -> World {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut tries = std::iter::repeat_with(|| {
        let mut symbols = ['_'; 200];
        let mut places = Vec::from_iter(0..200);
        places.shuffle(dice);
        for (count, place) in places.into_iter().take(16 + seed as usize % 4 * 22).enumerate() {
            symbols[place] = ['G', '.', '#'][usize::from(count > 0) + usize::from(count > 15)];
        }
        let rows = Vec::from_iter(symbols.chunks(20).map(String::from_iter));
        World::from(Maze::read(rows.join("\n")).expect("it is well formed").maze)
    });
    let mut options = Options::default();
    options.collect = true;
    tries
        .find(|world| Quest::new(world, options).is_ok_and(|quest| quest.hopeless().is_none()))
        .expect("it tries for ever")
}

/// Returns whether it meets its targets.
fn alone(case: &str) -> Result<bool, Box<dyn Error>> {
    Ok(match case {
        "ida" => {
            let (count, peak) = (fifteens().len(), frames::peak_megabytes()?);
            println!("IDA* on those {count}, and the seeds passed over: {peak:.1} MB at the peak.");
            peak < 20.0
        }
        "states" => {
            let (before, world) =
                (frames::peak_megabytes()?, Sample::named("hardest").ok_or("no sample")?.world());
            let (_, expanded) = ours(&world, Algorithm::Dijkstra, false);
            let bytes = (frames::peak_megabytes()? - before) * 1e6 / expanded as f64;
            println!("Dijkstra's algorithm keeps {expanded} states in {bytes:.0} bytes each.");
            true
        }
        _ => {
            let time = |world: World| {
                timed(|| ours(&world, Algorithm::AStar, true).0.expect("it is possible")).1
            };
            let (slowest, peak) =
                ((0..ROUNDS).map(round).map(time).fold(0.0, f64::max), frames::peak_megabytes()?);
            println!(
                "The slowest of {ROUNDS} rounds of 15 bags: {slowest:.3} s, and {peak:.0} MB at the peak."
            );
            slowest < 2.0 && peak < 200.0
        }
    })
}

fn together() -> Result<bool, Box<dyn Error>> {
    let hardest = Tiles::read("start: 8 6 7 / 2 5 4 / 3 _ 1")?;
    let races = [
        ("A* on the 31-move puzzle", race::<3>(&[hardest], Algorithm::AStar, 50)),
        ("IDA* on 15-puzzles of 40 to 45 moves", race::<4>(&fifteens(), Algorithm::Ida, 3)),
    ];
    let mut passes = true;
    for (name, [theirs, ours]) in races {
        println!(
            "{name}: {:.2} ms, or {:.2} times as fast as the crate.",
            ours * 1e3,
            theirs / ours
        );
        passes &= theirs / ours >= LEAST_RATIO;
    }
    for case in ["ida", "round", "states"] {
        passes &= Command::new(std::env::current_exe()?).args(["alone", case]).status()?.success();
    }
    Ok(passes)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let case = std::env::args().skip_while(|word| word != "alone").nth(1);
    let passes = case.map_or_else(together, |case| alone(&case))?;
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
