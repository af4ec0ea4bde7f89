//! Small changes to a graph, and what they must leave as it was.

use rand::RngExt;

use super::Dice;
use crate::graph::{Graph, Node};
use crate::maze::Cost;
use crate::search::{Distance, Options, Review};

/// For each table of H: whether it is admissible, and whether it is consistent.
pub fn character(graph: &Graph) -> Vec<[bool; 2]> {
    let of = |table| {
        let options = Options { heuristic: Some(Distance::Table(table)), ..Options::default() };
        let review = Review::new(graph, options);
        [review.too_high.is_empty(), review.inconsistent.is_empty()]
    };
    graph.tables().map(of).collect()
}

/// The same on a machine of any word size.
fn any<T: Copy>(all: &[T], dice: &mut Dice) -> Option<T> {
    all.get(dice.random_range(0..all.len().max(1) as u32) as usize).copied()
}

/// By whole numbers, so that the sums are no harder.
fn nudged(number: Cost, least: Cost, dice: &mut Dice) -> Cost {
    let step = Cost::whole(dice.random_range(1..=2 + number.to_f64() as u32 / 8));
    if dice.random() && number >= step + least { number - step } else { number + step }
}

/// A cost, an H, or the letters of two nodes. Towns keep their names.
pub fn change(graph: &mut Graph, dice: &mut Dice) {
    let inner = Vec::from_iter(graph.nodes().filter(|&node| !graph.is_goal(node)));
    let lettered = Vec::<Node>::from_iter(
        inner
            .iter()
            .copied()
            .filter(|&node| graph.start() != Some(node) && graph.name(node).chars().count() < 3),
    );
    match dice.random_range(0..5_u32) {
        0 if let Some((a, b)) = any(&lettered, dice).zip(any(&lettered, dice)) => {
            graph.swap_names(a, b)
        }
        1 | 2
            if let Some((table, node)) =
                any(&Vec::from_iter(graph.tables()), dice).zip(any(&inner, dice)) =>
        {
            graph.set_h(table, node, nudged(graph.h(table, node), Cost::ZERO, dice));
        }
        _ => {
            // Where every edge costs the same, that is the point of the graph.
            let is_weighted = graph.edges().windows(2).any(|pair| pair[0].cost != pair[1].cost);
            let Some(edge) = any(graph.edges(), dice).filter(|_| is_weighted) else { return };
            let cost = Some(nudged(edge.cost, Cost::whole(1), dice));
            graph.join(
                [edge.from, edge.to],
                [cost, if edge.is_two_way { cost } else { graph.cost(edge.to, edge.from) }],
            );
        }
    }
}
