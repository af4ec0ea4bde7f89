//! Seeded graphs to practise on, with an H that is good or bad in a chosen way.

use std::ops::RangeInclusive;

use emath::{Pos2, pos2};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

use crate::graph::{Graph, Table};
use crate::maze::Cost;
use crate::search::{Options, Quest, Review, Workspace};
use crate::trace::Budget;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Guessing {
    Consistent,
    /// Never too high, but not consistent.
    Admissible,
    /// Too high somewhere, so that A* finds a dearer path than the best.
    Misleading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphRecipe {
    pub nodes: usize,
    pub guessing: Guessing,
    pub seed: u64,
}

impl GraphRecipe {
    /// As many as there are letters.
    pub const NODES: RangeInclusive<usize> = 5..=26;

    pub fn make(self) -> Graph {
        let dice = &mut Dice::seed_from_u64(self.seed);
        let nodes = self.nodes.clamp(*Self::NODES.start(), *Self::NODES.end());
        let mut tries = std::iter::repeat_with(|| self.with_guesses(roads(nodes, dice), dice));
        tries.find(|graph| self.is_met_by(graph)).expect("the tries never end")
    }

    fn with_guesses(self, mut graph: Graph, dice: &mut Dice) -> Graph {
        let review = Review::new(&graph, Options::default());
        let usual = dice.random_range(60..=85);
        for node in graph.nodes() {
            let percent = match self.guessing {
                Guessing::Consistent => usual,
                Guessing::Admissible => dice.random_range(30..=100),
                Guessing::Misleading => dice.random_range(50..=180),
            };
            let truth = review.costs[node.index()].1.unwrap_or_default().to_f64() as u32;
            graph.set_h(Table::H, node, Cost::whole(truth * percent / 100));
        }
        graph
    }

    fn is_met_by(self, graph: &Graph) -> bool {
        let world = World::from(graph.clone());
        let (options, quest) = (
            Options::usual_on(&world),
            Quest::new(&world, Options::default()).expect("it has both ends"),
        );
        let review = Review::new(graph, options);
        let Ok(found) =
            quest.search(options, &mut Workspace::default(), &mut Budget::SILENT.clone())
        else {
            return false;
        };
        let best = graph.start().and_then(|start| review.costs[start.index()].1);
        let is_as_asked = match self.guessing {
            Guessing::Consistent => review.inconsistent.is_empty(),
            Guessing::Admissible => !review.inconsistent.is_empty(),
            Guessing::Misleading => found.cost > best,
        };
        is_as_asked && found.path.len() > 2 && review.costs.iter().all(|(_, truth)| truth.is_some())
    }
}

/// Nodes in shaken columns, from S to G. Near ones are joined, unless that would cross an edge or
/// brush past a node.
fn roads(nodes: usize, dice: &mut Dice) -> Graph {
    let rows = [2, 3, 4][usize::from(nodes > 8) + usize::from(nodes > 17)];
    let (between, middle) = (nodes - 2, (rows - 1) as f32 / 2.0);
    let mut shaken = |along: f32| (along * 10.0 + dice.random_range(-1..=1) as f32).round() / 10.0;
    let mut places = vec![pos2(0.0, middle)];
    for place in 0..between {
        let in_column = rows.min(between - place / rows * rows);
        let y = (place % rows) as f32 + (rows - in_column) as f32 / 2.0;
        places.push(pos2(shaken((place / rows + 1) as f32), shaken(y)));
    }
    places.push(pos2((between.div_ceil(rows) + 1) as f32, middle));

    let letters = ('A'..='Z').filter(|letter| !"SG".contains(*letter)).take(between);
    let names = Vec::from_iter(['S'].into_iter().chain(letters).chain(['G']));
    let mut text = "start: S\ngoal: G\n".to_owned();
    let mut joined: Vec<[Pos2; 2]> = Vec::new();
    for (a, b) in (0..nodes).flat_map(|a| (a + 1..nodes).map(move |b| (a, b))) {
        let (ends, length) = ([places[a], places[b]], (places[a] - places[b]).length_sq().sqrt());
        let brushes = |&other: &Pos2| {
            !ends.contains(&other) && (other - ends[0]).dot(other - ends[1]) < -0.15
        };
        let is_clear =
            !places.iter().any(brushes) && !joined.iter().any(|&other| crosses(ends, other));
        if length < 1.85 && is_clear && dice.random_ratio(if length < 1.25 { 9 } else { 6 }, 10) {
            joined.push(ends);
            text += &format!(
                "{} - {}: {}\n",
                names[a],
                names[b],
                (length * 2.0) as u32 + dice.random_range(0..6)
            );
        }
    }
    for (name, place) in names.iter().zip(places) {
        text += &format!("node: {name}\nat({name}) = {}, {}\n", place.x, place.y);
    }
    Graph::read(text).expect("it is well formed").graph
}

fn crosses(one: [Pos2; 2], other: [Pos2; 2]) -> bool {
    let side = |[from, to]: [Pos2; 2], point: Pos2| (to - from).rot90().dot(point - from);
    let parts = |line, [a, b]: [Pos2; 2]| side(line, a) * side(line, b) < -1e-6;
    parts(one, other) && parts(other, one)
}
