//! A* on a graph of 100,000 nodes beside the `pathfinding` crate's, and reading the largest graph.
//!
//! Run with `cargo bench --bench graphs`. `docs/performance.md` has the figures.

use std::fmt::Write;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use paso::graph::{Graph, Node};
use paso::search::{Quest, Workspace};
use paso::trace::Budget;
use paso::world::World;
use paso::{Cost, End, Options};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

const COLUMNS: usize = 400;
const NODES: usize = 100_000;
const QUERIES: usize = 40;
const ROUNDS: usize = 7;

/// Towns on a shaken grid, each with roads to `reach` of those near it. A road is up to half as
/// long again as the straight line, and H is the straight line to the last town.
fn road_map(reach: usize, dice: &mut Dice) -> String {
    let mut shaken = |place: usize| (place as f64 + dice.random_range(-0.4..0.4)) * 100.0;
    let towns =
        Vec::from_iter((0..NODES).map(|town| (shaken(town % COLUMNS), shaken(town / COLUMNS))));
    let line = |a: usize, b: usize| (towns[a].0 - towns[b].0).hypot(towns[a].1 - towns[b].1);
    let near = [
        1,
        COLUMNS,
        COLUMNS + 1,
        COLUMNS - 1,
        2,
        2 * COLUMNS,
        COLUMNS + 2,
        COLUMNS - 2,
        2 * COLUMNS + 1,
        2 * COLUMNS - 1,
    ];
    let mut text = format!("start: n0\ngoal: n{}\n", NODES - 1);
    for town in 0..NODES {
        let others = near[..reach].iter().map(|step| town + step).filter(|&other| other < NODES);
        for other in others.filter(|&other| line(town, other) < 400.0) {
            let length = (line(town, other) * dice.random_range(1.0..1.5)).ceil();
            writeln!(text, "n{town} - n{other}: {length}").expect("a string takes it");
        }
        writeln!(text, "h(n{town}) = {}", line(town, NODES - 1).floor())
            .expect("a string takes it");
    }
    text
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    (work(), started.elapsed().as_secs_f64())
}

/// How many times as fast as the crate, which has integer nodes and flat lists of its own.
fn race(graph: &Graph, dice: &mut Dice) -> f64 {
    let (nodes, whole) = (Vec::from_iter(graph.nodes()), |cost: Cost| cost.to_f64() as u64);
    let link = |&(to, cost): &(Node, Cost)| (to.index() as u32, whole(cost));
    let links = Vec::from_iter(
        graph.nodes().map(|node| Vec::from_iter(graph.links_by_name().from(node).iter().map(link))),
    );
    let h = Vec::from_iter(graph.nodes().map(|node| whole(graph.h(Default::default(), node))));
    let goal = graph.goals()[0].index() as u32;

    let (mut world, mut workspace, mut seconds) =
        (World::from(graph.clone()), Workspace::default(), [0.0; 2]);
    for _ in 0..QUERIES {
        let start = nodes[dice.random_range(0..NODES)];
        world.place(End::Start, start);
        let options = Options::usual_on(&world);
        let quest = Quest::new(&world, options).expect("it has both ends");
        let mut best = [f64::INFINITY; 2];
        for _ in 0..ROUNDS {
            let (theirs, their_time) = timed(|| {
                let next = |&node: &u32| links[node as usize].iter().copied();
                pathfinding::prelude::astar(
                    &(start.index() as u32),
                    next,
                    |&node| h[node as usize],
                    |&node| node == goal,
                )
            });
            let (ours, our_time) =
                timed(|| quest.search(options, &mut workspace, &mut Budget::SILENT.clone()));
            assert_eq!(
                theirs.map(|(_, cost)| cost),
                ours.expect("the budget is ample").cost.map(whole)
            );
            best = [best[0].min(their_time), best[1].min(our_time)];
        }
        seconds = [seconds[0] + best[0], seconds[1] + best[1]];
    }
    seconds[0] / seconds[1]
}

fn main() -> ExitCode {
    let (dice, mut passes) = (&mut Dice::seed_from_u64(1), true);
    for reach in [3, 10] {
        let text = road_map(reach, dice);
        let (graph, reading) = timed(|| Graph::read(&text).expect("it is well formed").graph);
        let (edges, ratio) = (graph.edges().len(), race(&graph, dice));
        println!(
            "{NODES} nodes, {edges} edges: read in {reading:.2} s. A* is {ratio:.2} times as fast as the crate."
        );
        passes &= ratio >= 1.5;
    }
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
