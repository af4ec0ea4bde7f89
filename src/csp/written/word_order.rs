//! One order for the values that are words, which keeps that of every line that lists them.

use std::collections::{BTreeSet, HashMap};

use petgraph::Direction::Incoming;
use petgraph::algo::condensation;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;

/// The words in order, in groups. A group of several is one whose lines contradict each other.
/// Where the lines leave it open, the word that appears first comes first.
pub fn ordered<'a>(lines: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    // A node holds its word's place among the words as they first appear.
    let (mut words, mut nodes, mut follows) = (Vec::new(), HashMap::new(), DiGraph::new());
    for line in lines {
        let mut listed = Vec::new();
        for &word in line {
            let node = *nodes.entry(word).or_insert_with(|| {
                words.push(word);
                follows.add_node(words.len() - 1)
            });
            if !listed.contains(&node) {
                listed.last().map(|&before| follows.update_edge(before, node, ()));
                listed.push(node);
            }
        }
    }
    // Days must stay together, whatever colours are declared between them, for `mon + 1` to work.
    let mut families = UnionFind::new(words.len());
    for edge in follows.raw_edges() {
        families.union(edge.source().index(), edge.target().index());
    }
    let mut family_begins = HashMap::new();
    let family_of = Vec::from_iter(
        (0..words.len()).map(|word| *family_begins.entry(families.find(word)).or_insert(word)),
    );

    let mut groups = condensation(follows, true);
    groups.node_weights_mut().for_each(|group| group.sort());
    let rank = |group: NodeIndex| (family_of[groups[group][0]], groups[group][0], group);
    let mut waits_for = Vec::from_iter(
        groups.node_indices().map(|group| groups.neighbors_directed(group, Incoming).count()),
    );
    let mut ready = BTreeSet::from_iter(groups.externals(Incoming).map(rank));
    let mut order = Vec::new();
    while let Some((.., group)) = ready.pop_first() {
        order.push(groups[group].iter().map(|&word| words[word]).collect());
        for later in groups.neighbors(group) {
            waits_for[later.index()] -= 1;
            ready.extend((waits_for[later.index()] == 0).then(|| rank(later)));
        }
    }
    order
}
