//! Writing a graph.

use std::fmt::{self, Write};

use super::own::Key;
use crate::graph::{Graph, Node, Spot};
use crate::text::{Message, csv, list, msg, not_a_formula};

/// A format that a graph can be saved in. It displays as its file's ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Export {
    Graph,
    Dot,
    Csv,
}

impl Export {
    pub fn name(self) -> Message {
        match self {
            Self::Graph => msg!("graph-format-own"),
            Self::Dot => msg!("graph-format-dot"),
            Self::Csv => msg!("graph-format-csv"),
        }
    }

    /// The file, and the parts of the graph that it cannot hold.
    pub fn write(self, graph: &Graph) -> (Vec<u8>, Vec<&'static str>) {
        match self {
            Self::Graph => (graph.to_string().into(), Vec::new()),
            Self::Dot => (dot(graph).expect("a string takes any write").into(), Vec::new()),
            Self::Csv => {
                let parts = [
                    ("title", graph.title.is_some()),
                    ("start", graph.start.is_some()),
                    ("goal", !graph.goals.is_empty()),
                    ("h", !graph.tables.is_empty()),
                    ("at", !graph.spots.is_empty()),
                ];
                (
                    edge_list(graph),
                    parts.into_iter().filter(|part| part.1).map(|part| part.0).collect(),
                )
            }
        }
    }
}

fn coordinates(spot: Spot) -> [f64; 2] {
    spot.map(|thousandths| thousandths as f64 / 1000.0)
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

impl Graph {
    fn lone_nodes(&self) -> impl Iterator<Item = Node> + use<> {
        let mut is_joined = vec![false; self.names.len()];
        for node in self.edges.iter().flat_map(|edge| [edge.from, edge.to]) {
            is_joined[node.index()] = true;
        }
        self.nodes().filter(move |node| !is_joined[node.index()])
    }

    /// In quotes, if it could be taken for anything but a name.
    fn written(&self, node: Node) -> String {
        let name = self.name(node);
        let is_plain = name.starts_with(char::is_alphanumeric)
            && name.chars().all(|c| c.is_alphanumeric() || " _.'".contains(c))
            && Key::named(name).is_none();
        if is_plain { name.to_owned() } else { quoted(name) }
    }
}

/// As a `.graph` file.
impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |key: &str, nodes: Vec<Node>| {
            let names = list(nodes.iter().map(|&node| self.written(node)));
            if nodes.is_empty() { String::new() } else { format!("{key}: {names}\n") }
        };
        let title = self.title.iter().map(|title| {
            let is_plain = !title.contains(['#', '"', '“', '”']) && !title.ends_with([',', ';']);
            format!("title: {}\n", if is_plain { title.clone() } else { quoted(title) })
        });
        let ends = [named("start", Vec::from_iter(self.start)), named("goal", self.goals.clone())];
        let edges = self.edges.iter().map(|edge| {
            let [from, to] = [edge.from, edge.to].map(|node| self.written(node));
            format!("{from} {} {to}: {:.6}\n", if edge.is_two_way { "-" } else { "->" }, edge.cost)
        });
        let mut parts: Vec<String> = vec![
            title.chain(ends).collect(),
            edges.chain([named("node", self.lone_nodes().collect())]).collect(),
        ];
        for (table, guesses) in &self.tables {
            let line = |(&node, h)| format!("{table}({}) = {h:.6}\n", self.written(node));
            parts.push(guesses.iter().map(line).collect());
        }
        let spot =
            |(&node, &spot)| format!("at({}) = {}\n", self.written(node), list(coordinates(spot)));
        parts.push(self.spots.iter().map(spot).collect());
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join("\n"))
    }
}

fn dot(graph: &Graph) -> Result<String, fmt::Error> {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let mut text = "digraph {\n".to_owned();
    graph.title().into_iter().try_for_each(|title| writeln!(text, "  label={};", quoted(title)))?;
    for node in graph.nodes() {
        let mut all = Vec::from_iter((graph.start == Some(node)).then(|| "start=true".to_owned()));
        all.extend(graph.is_goal(node).then(|| "shape=doublecircle".to_owned()));
        let guess = |(table, guesses): (_, &std::collections::BTreeMap<_, _>)| {
            Some(format!("{table}={:.6}", guesses.get(&node)?))
        };
        all.extend(graph.tables.iter().filter_map(guess));
        let spot = graph.spots.get(&node).map(|&[x, y]| coordinates([x, -y]));
        all.extend(spot.map(|[x, y]| format!("pos=\"{x},{y}!\"")));
        writeln!(text, "  {} [{}];", quoted(graph.name(node)), list(all))?;
    }
    for edge in &graph.edges {
        let [from, to] = [edge.from, edge.to].map(|node| quoted(graph.name(node)));
        let direction = if edge.is_two_way { ", dir=none" } else { "" };
        writeln!(text, "  {from} -> {to} [label={:.6}{direction}];", edge.cost)?;
    }
    Ok(text + "}\n")
}

fn edge_list(graph: &Graph) -> Vec<u8> {
    let name = |node| not_a_formula(graph.name(node));
    let edges = graph.edges.iter().map(|edge| {
        let direction = if edge.is_two_way { "undirected" } else { "directed" };
        vec![name(edge.from), name(edge.to), edge.cost.in_full(), direction.to_owned()]
    });
    let lone = graph
        .lone_nodes()
        .map(|node| vec![name(node), String::new(), String::new(), String::new()]);
    let headings = ["from", "to", "cost", "type"].map(str::to_owned).into();
    csv([headings].into_iter().chain(edges).chain(lone).collect())
}
