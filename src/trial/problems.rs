//! The problems that every search is tried on. They never change, so that one program always earns one mark.

use std::fmt::Write;

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use crate::graph::Graph;
use crate::maze::Maze;
use crate::search::Algorithm;
use crate::setup::{Mode, Setup};
use crate::world::World;

const OF_EACH_KIND: u32 = 28;
/// A search with no closed list tries every path, so it gets only problems of so many nodes.
const FOR_DEEPENING: usize = 9;
const NAMES: [char; 9] = ['S', 'A', 'B', 'C', 'D', 'E', 'F', 'H', 'K'];

const SPECIAL_MAZES: [&str; 3] = ["S.G", "S.#G\n..#.", "..S.\n.###\n.#G.\n.#.."];
const SPECIAL_GRAPHS: [&str; 2] = [
    "start: S\ngoal: S\n\nS - A: 1\nA - B: 1",
    "start: S\ngoal: G\n\nS - A: 1\nA - B: 2\nB - S: 2\nG -> B: 1",
];
/// In each, for one order of neighbours, a search to a depth first meets C by the longer way.
const FOR_IDS: [&str; 2] = [
    "start: S\ngoal: G\n\nS -> A: 1\nS -> B: 1\nA -> C: 1\nC -> X: 1\nB -> D: 1\nD -> E: 1\nE -> C: 1\nX -> G: 1",
    "start: S\ngoal: G\n\nS -> B: 1\nS -> A: 1\nB -> C: 1\nC -> X: 1\nA -> D: 1\nD -> E: 1\nE -> C: 1\nX -> G: 1",
];
/// Its H is admissible, but B is closed before the cheaper way to it is found.
const REOPENING: &str = "start: S\ngoal: G\n\nS -> A: 2\nS -> B: 5\nA -> B: 1\nB -> G: 6\n\nh(S) = 0\nh(A) = 7\nh(B) = 1\nh(G) = 0";

fn maze(number: u32) -> String {
    let dice = &mut Dice::seed_from_u64(number.into());
    let (width, height) = (3 + number * 5 / OF_EACH_KIND, 2 + number * 4 / OF_EACH_KIND);
    let tile = |_| match dice.random_range(0..10_u32) {
        0 => '#',
        1..=3 => char::from(b'0' + dice.random_range(2..=9)),
        _ => '.',
    };
    let mut tiles = Vec::from_iter((0..width * height).map(tile));
    let apart = |a: u32, b: u32| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width);
    let ends = std::iter::repeat_with(|| [(); 2].map(|()| dice.random_range(0..width * height)));
    for (place, end) in { ends }
        .find(|&[a, b]| 2 * apart(a, b) >= width + height)
        .into_iter()
        .flatten()
        .zip(['S', 'G'])
    {
        tiles[place as usize] = end;
    }
    Vec::from_iter(tiles.chunks(width as usize).map(String::from_iter)).join("\n")
}

/// Where G is far greater than H, the lowest H is told from a heavy one.
fn is_dear(number: u32) -> bool {
    number % 7 == 6
}

/// H is the true cost where each edge is two-way and cheaper, which makes it consistent.
fn graph(number: u32) -> String {
    let dice = &mut Dice::seed_from_u64(!u64::from(number));
    let nodes = 3 + (number * 7 / OF_EACH_KIND) as usize;
    let name = |node: usize| if node == nodes - 1 { 'G' } else { NAMES[node] };
    let (scale, arrow) =
        (if is_dear(number) { 100 } else { 1 }, if number % 4 == 3 { "->" } else { "-" });
    let (mut text, mut relaxed) = ("start: S\ngoal: G\n\n".to_owned(), Vec::new());
    for to in 1..nodes {
        let sure = to - 1 - dice.random_range(0..to.min(2) as u32) as usize;
        for from in 0..to {
            if from == sure || nodes == 3 || dice.random_ratio(2, 2 + (to - from) as u32) {
                let cost = dice.random_range(1..=4 * (to - from) as u32 + 2);
                let _ = writeln!(text, "{} {arrow} {}: {}", name(from), name(to), cost * scale);
                relaxed.push((from, to, dice.random_range(0..=cost)));
            }
        }
    }
    let mut h = Vec::from_iter((0..nodes).map(|node| if node == nodes - 1 { 0 } else { 1_000 }));
    for &(from, to, cost) in relaxed.iter().cycle().take(nodes * relaxed.len()) {
        (h[from], h[to]) = (h[from].min(h[to] + cost), h[to].min(h[from] + cost));
    }
    (0..nodes).fold(text, |text, node| format!("{text}\nh({}) = {}", name(node), h[node]))
}

fn size(world: &World) -> usize {
    let floor = |maze: &Maze| maze.cells().filter(|&cell| maze.is_floor(cell)).count();
    world
        .graph()
        .map_or_else(|| world.maze().map_or(0, |maze| floor(maze)), |graph| graph.nodes().len())
}

/// The smallest first. H is consistent on all, but for one that is there if the search `reopens`.
pub fn problems(algorithm: Algorithm, reopens: bool) -> Vec<Setup> {
    const OURS: &str = "it is written here";
    let reopens = reopens && algorithm == Algorithm::AStar;
    let mazes = SPECIAL_MAZES.map(str::to_owned).into_iter().chain((0..OF_EACH_KIND).map(maze));
    let special = SPECIAL_GRAPHS
        .into_iter()
        .chain(reopens.then_some(REOPENING))
        .chain(FOR_IDS.into_iter().filter(|_| algorithm == Algorithm::Ids));
    let graphs = (0..OF_EACH_KIND)
        .filter(|&number| !(is_dear(number) && algorithm.deepens()))
        .map(graph)
        .chain(special.map(str::to_owned));
    let mazes =
        mazes.map(|text| World::from(Maze::read(format!("wrap: no\n\n{text}")).expect(OURS).maze));
    let mut worlds =
        Vec::from_iter(mazes.chain(graphs.map(|text| Graph::read(text).expect(OURS).graph.into())));
    worlds.retain(|world| !algorithm.deepens() || size(world) <= FOR_DEEPENING);
    worlds.sort_by_key(size);
    let set = |world| {
        let mut setup = Setup::new(world).in_mode(Mode::Search);
        (setup.sides.search.algorithm, setup.sides.search.reopen) = (algorithm, reopens);
        setup
    };
    worlds.into_iter().map(set).collect()
}
