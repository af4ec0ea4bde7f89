//! How graphs are laid out, and the random ones.

use egui::{Rect, vec2};
use paso::Options;
use paso::edit::{GraphRecipe, Guessing};
use paso::figure::{Chart, SearchTree, room_for_numbers};
use paso::graph::Graph;
use paso::search::Review;
use paso::world::{Sample, World};
use strum::VariantArray;

use crate::support::*;

fn chart(graph: &Graph, width: f32, height: f32) -> Chart {
    let run = audited(graph.clone(), Options::default());
    let chart = Chart::fit(graph, &room_for_numbers(graph, Some(&run)), vec2(width, height));
    let page = Rect::from_min_size(Default::default(), chart.framing.size);
    for (place, card) in chart.cards.iter().enumerate() {
        assert!(
            page.contains_rect(card.rect)
                && chart.cards[..place].iter().all(|&other| card.gap_to(other) > 0.0),
            "{graph}"
        );
    }
    for (place, road) in chart.roads.iter().enumerate() {
        assert!(
            chart
                .cards
                .iter()
                .all(|card| card.distance(road.label.center()) > road.label.size().min_elem() / 2.0),
            "{graph}"
        );
        assert!(
            chart.roads[..place].iter().all(|other| !other.label.intersects(road.label)),
            "{graph}"
        );
    }
    assert_eq!(chart.clashes, 0, "{graph}");
    chart
}

#[test]
fn the_built_in_graphs_fit_a_projector_in_letters_that_can_be_read() {
    for (sample, least) in Sample::GRAPHS.into_iter().zip([18.0, 20.0, 14.0]) {
        let framing = chart(sample.world().graph().unwrap(), 610.0, 480.0).framing;
        assert!(
            framing.size == vec2(610.0, 480.0) && framing.font >= least,
            "{}: {framing:?}",
            sample.name()
        );
    }
}

#[test]
fn awkward_graphs_are_drawn_with_nothing_colliding() {
    let mut romania = Graph::clone(Sample::GRAPHS[2].world().graph().unwrap());
    romania.forget_spots();
    chart(&romania, 900.0, 520.0);
    for edges in [
        "S - A: 1\nA - G: 1\nS - G: 5\nat(S) = 0, 0\nat(A) = 1, 0\nat(G) = 2, 0",
        "S -> G: 1\nG -> S: 2\nS - S: 3",
        "S - G: 1000000.123456\nat(S) = 1, 1\nat(G) = 1, 1",
        "node: S, G, alone, also alone",
        "S - A\nS - B\nS - C\nS - G\nA - B\nA - C\nA - G\nB - C\nB - G\nC - G",
        "S - A\nA - B\nB - G\nat(S) = 0, 0\nat(G) = 300, 0",
    ] {
        chart(&graph(&format!("start: S\ngoal: G\n{edges}")), 610.0, 480.0);
    }
}

#[test]
fn a_layout_is_the_same_however_the_edges_are_listed_and_reads_from_left_to_right() {
    let towns = Sample::GRAPHS[0].world().to_string();
    let unplaced = || towns.lines().filter(|line| !line.starts_with("at("));
    let [own, backward] =
        [Vec::from_iter(unplaced()).join("\n"), Vec::from_iter(unplaced().rev()).join("\n")]
            .map(|text| graph(&text));
    let positions = own.positions();
    assert_eq!(positions, backward.positions());
    assert!(positions[own.start().unwrap().index()].x + 1.0 < positions[own.goals()[0].index()].x);
}

#[test]
fn a_random_graph_has_the_h_that_was_asked_for() {
    for (&guessing, nodes, seed) in Guessing::VARIANTS.iter().flat_map(|guessing| {
        [5, 8, 13, 26]
            .into_iter()
            .flat_map(move |nodes| (0..4).map(move |seed| (guessing, nodes, seed)))
    }) {
        let recipe = GraphRecipe { nodes, guessing, seed };
        let (graph, options) = (recipe.make(), Options::usual_on(&World::from(Graph::default())));
        let (review, is_dearer) =
            (Review::new(&graph, options), audited(graph.clone(), options).shortfall().is_some());
        let found = match (review.too_high.is_empty(), review.inconsistent.is_empty()) {
            (true, true) if !is_dearer => Some(Guessing::Consistent),
            (true, false) => Some(Guessing::Admissible),
            _ => is_dearer.then_some(Guessing::Misleading),
        };
        assert_eq!((found, graph.nodes().len(), &graph), (Some(guessing), nodes, &recipe.make()));
        chart(&graph, 700.0, 480.0);
    }
}

#[test]
fn no_two_cards_of_a_search_tree_touch_and_each_is_under_its_parent() {
    for sample in ["romania", "towns", "pocket"].map(|name| Sample::named(name).unwrap()) {
        let mut options = Options::default();
        (options.tree, options.algorithm) = (sample.world().is_graph(), paso::Algorithm::Dijkstra);
        let run = audited(sample.world(), options);
        let cards = SearchTree::new(run.at(usize::MAX)).cards;
        assert_eq!(cards.len(), run.at(usize::MAX).entries());
        for (number, card) in cards.iter().enumerate() {
            assert!(cards[..number].iter().all(|other| !other.rect.intersects(card.rect)));
            let parent = run.row(number as u32).parent.map(|parent| cards[parent.number as usize]);
            assert!(parent.is_none_or(|parent| parent.rect.bottom() < card.rect.top()));
        }
    }
}
