//! The time and the memory that searches take on the 8-puzzle, as its solution gets longer.

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Experiment, Sample};
use crate::explain::{distance_name, search_name};
use crate::graph::Node;
use crate::maze::Dir;
use crate::search::{Algorithm, Distance, Options, Quest, Workspace};
use crate::text::{Message, list, msg, plain_words};
use crate::tiles::{Tiles, Tray};
use crate::trace::Budget;

const DEPTHS: [u32; 12] = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24];
/// A search that needs more than this for any puzzle of a depth gets no point there, or beyond.
pub const DEPTH_BUDGET: usize = 2_000_000;
const TRAY: Tray = Tray { columns: 3, rows: 3 };

/// A search, and its H if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender(Algorithm, Option<Distance>);

impl Contender {
    /// A chart has no more kinds of line.
    pub const MOST: usize = 5;

    pub const USUAL: [Self; 5] = [
        Self(Algorithm::Bfs, None),
        Self(Algorithm::Ids, None),
        Self(Algorithm::AStar, Some(Distance::Misplaced)),
        Self(Algorithm::AStar, Some(Distance::Manhattan)),
        Self(Algorithm::Ida, Some(Distance::Manhattan)),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        use Algorithm::*;
        let blind = [Bfs, Dijkstra, Ids, Bidirectional].map(|algorithm| Self(algorithm, None));
        let with_each = |algorithm| {
            [Distance::Misplaced, Distance::Manhattan].map(|h| Self(algorithm, Some(h)))
        };
        blind.into_iter().chain([AStar, Ida, Greedy].into_iter().flat_map(with_each))
    }

    /// Each as it is displayed. One that leaves out its H has Manhattan.
    pub fn read_all(names: &[String]) -> Result<Vec<Self>, Message> {
        let read = |name: &String| {
            let name = plain_words(name).join(" ");
            Self::all()
                .find(|own| [name.clone(), format!("{name} manhattan")].contains(&own.to_string()))
        };
        let all: Option<Vec<Self>> = names.iter().map(read).collect();
        all.filter(|all| (1..=Self::MOST).contains(&all.len()))
            .ok_or_else(|| msg!("wanted-searches", most = Self::MOST, names = list(Self::all())))
    }

    fn options(self) -> Options {
        Options { algorithm: self.0, heuristic: self.1, ..Options::default() }
    }

    pub fn name(self) -> Message {
        let name = search_name(self.options());
        self.1.map_or(name.clone(), |h| msg!("depth-with-h", name = name, h = distance_name(h)))
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        self.1.iter().try_for_each(|h| write!(f, " {h}"))
    }
}

/// The states at each distance from the goal. A shuffle of so many moves may have a shorter solution.
static RINGS: LazyLock<Vec<Vec<Node>>> = LazyLock::new(|| {
    let mut seen = HashSet::<_, rustc_hash::FxBuildHasher>::from_iter([TRAY.in_order()]);
    let rings = std::iter::successors(Some(vec![TRAY.in_order()]), |ring| {
        let beside = ring.iter().flat_map(|&state| Dir::ALL.map(|dir| TRAY.slide(state, dir)));
        Some(beside.flatten().filter(|&state| seen.insert(state)).collect())
    });
    rings.take(DEPTHS[DEPTHS.len() - 1] as usize + 1).collect()
});

/// The b for which b + b² + … + b^depth is so many nodes.
pub fn effective_branching(nodes: usize, depth: u32) -> f64 {
    let (mut low, mut high) = (0.0, nodes as f64);
    for _ in 0..60 {
        let middle = f64::midpoint(low, high);
        let tree = (0..depth).fold(0.0, |below, _| middle * (1.0 + below));
        *(if tree < nodes as f64 { &mut low } else { &mut high }) = middle;
    }
    high
}

impl Experiment {
    pub fn depth(searches: Vec<Contender>, seeds: usize) -> Self {
        let quantities = vec![
            msg!("axis-expanded").about_states(),
            msg!("axis-most-open"),
            msg!("axis-branching"),
        ];
        let (names, each) =
            (Vec::from_iter(searches.iter().map(|search| search.name())), searches.len());
        let mut table = Self::along(msg!("axis-depth"), &DEPTHS, quantities, &names);
        table.logarithmic = 0..2 * each;

        let (mut workspace, mut first_failed) = (Workspace::default(), vec![usize::MAX; each]);
        let trials = (0..seeds * DEPTHS.len() * each).map(move |count| {
            let (seed, row, search) =
                (count / each / DEPTHS.len(), count / each % DEPTHS.len(), count % each);
            let (depth, dice) = (DEPTHS[row], &mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
            let start = *RINGS[depth as usize].choose(dice).expect("some are that far");
            let (tiles, options) =
                (Tiles { start, ..Tiles::solved(TRAY) }, searches[search].options());
            let solved = (row < first_failed[search]).then(|| {
                Quest::Tiles(&tiles).search(options, &mut workspace, &mut Budget(DEPTH_BUDGET)).ok()
            });
            // A mean of only the puzzles that it solved would flatter it.
            let amounts = solved.flatten().map_or([f64::NAN; 3], |own| {
                [
                    own.expanded as f64,
                    own.most_open as f64,
                    effective_branching(own.expanded, depth),
                ]
            });
            if amounts[0].is_nan() {
                first_failed[search] = first_failed[search].min(row);
            }
            let sample = |(amount, chart): (f64, usize)| Sample {
                row,
                column: chart * each + search,
                amount,
                weight: 1.0,
            };
            Ok(amounts.into_iter().zip(0..).map(sample).collect())
        });
        Self { table, trials: Box::new(trials) }
    }
}
