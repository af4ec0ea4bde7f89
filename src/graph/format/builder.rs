//! What every format's reader fills in, and the checks that they share.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{Fault, GraphFile};
use crate::graph::name::folded;
use crate::graph::{
    Edge, Graph, LONGEST_NAME, Links, MOST_EDGES, MOST_NODES, Node, Spot, Table, tidy_name,
};
use crate::maze::Cost;
use crate::text::{Message, excerpt, list, msg};

const MOST_WARNINGS: usize = 10;
const MOST_TABLES: usize = 10;

/// What a file says of a node, perhaps before any edge has named it.
pub enum Remark {
    Start,
    Goal,
    Guess(Table, Cost),
    At(Spot),
}

#[derive(Default)]
pub struct Builder {
    graph: Graph,
    nodes: HashMap<String, Node>,
    /// The cost of each way so far, and its line.
    ways: HashMap<[Node; 2], (Cost, u32)>,
    remarks: Vec<(usize, String, Remark)>,
    warnings: Vec<Message>,
    pub is_surely_a_graph: bool,
}

impl Builder {
    pub fn title(&mut self, title: &str) {
        self.graph.set_title(title);
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        self.warnings.extend((self.warnings.len() < MOST_WARNINGS).then_some(warning));
    }

    pub fn knows(&self, name: &str) -> bool {
        self.nodes.contains_key(&tidy_name(name))
    }

    pub fn node(&mut self, typed: &str) -> Result<Node, Message> {
        if let Some(&node) = self.nodes.get(typed.trim()) {
            return Ok(node);
        }
        let name = tidy_name(&typed[..typed.floor_char_boundary(100 * LONGEST_NAME)]);
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(msg!("graph-bad-name", limit = LONGEST_NAME));
        }
        match self.nodes.entry(name) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(_) if self.graph.names.len() == MOST_NODES => {
                Err(msg!("graph-too-many-nodes", limit = MOST_NODES))
            }
            Entry::Vacant(new) => {
                self.graph.names.push(new.key().clone());
                Ok(*new.insert(Node::at(self.graph.names.len() - 1)))
            }
        }
    }

    /// One that only repeats an earlier one is left out.
    pub fn edge(
        &mut self,
        line: usize,
        [from, to]: [&str; 2],
        cost: Cost,
        is_two_way: bool,
    ) -> Result<(), Message> {
        let edge = Edge { from: self.node(from)?, to: self.node(to)?, cost, is_two_way };
        let mut new = Vec::new();
        for (from, to, _) in edge.ways() {
            match self.ways.insert([from, to], (cost, line as u32)) {
                None => new.push(Edge { from, to, cost, is_two_way: false }),
                Some((known, _)) if known == cost => {}
                Some((known, earlier)) => {
                    let [from, to] = [from, to].map(|node| self.graph.name(node));
                    let [cost, known] = [cost, known].map(Cost::in_full);
                    return Err(msg!(
                        "graph-two-costs",
                        from = from,
                        to = to,
                        cost = cost,
                        known = known,
                        earlier = earlier
                    ));
                }
            }
        }
        // A file that lists each edge from both its ends still has only half as many.
        if self.ways.len() > 2 * MOST_EDGES {
            return Err(msg!("graph-too-many-edges", limit = MOST_EDGES));
        }
        self.graph.edges.extend(if new.len() == 2 { Some(edge) } else { new.pop() });
        Ok(())
    }

    pub(crate) fn remark(&mut self, line: usize, name: &str, remark: Remark) {
        self.is_surely_a_graph = true;
        self.remarks.push((line, tidy_name(name), remark));
    }

    /// For a format that lists each edge from both its ends. The two become one, unless that would
    /// change the order in which some node's neighbours were written.
    pub(crate) fn pair_up(&mut self) {
        let mut paired = Vec::new();
        let mut seen = std::collections::HashSet::new();
        for &edge in &self.graph.edges {
            let back = self.ways.get(&[edge.to, edge.from]).filter(|back| back.0 == edge.cost);
            if back.is_none() || !seen.contains(&[edge.to, edge.from]) {
                paired.push(Edge { is_two_way: back.is_some() && edge.from != edge.to, ..edge });
            }
            seen.insert([edge.from, edge.to]);
        }
        let nodes = self.graph.names.len();
        if Links::of(nodes, &paired) == Links::of(nodes, &self.graph.edges) {
            self.graph.edges = paired;
        }
    }

    fn take(graph: &mut Graph, node: Node, remark: &Remark) -> Result<(), Message> {
        let is_second = match *remark {
            Remark::Start => graph.start.replace(node).is_some_and(|old| old != node),
            Remark::Goal => {
                graph.goals.push(node);
                false
            }
            Remark::Guess(table, h) => {
                graph.tables.entry(table).or_default().insert(node, h).is_some_and(|old| old != h)
            }
            Remark::At(spot) => graph.spots.insert(node, spot).is_some_and(|old| old != spot),
        };
        match remark {
            _ if graph.tables.len() > MOST_TABLES => {
                Err(msg!("graph-too-many-tables", limit = MOST_TABLES))
            }
            Remark::Start if is_second => Err(msg!("graph-two-starts")),
            _ if is_second => Err(msg!("graph-said-twice", name = graph.name(node))),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<GraphFile, Fault> {
        // Nothing for a name that several nodes share.
        let mut alike = HashMap::<String, Option<Node>>::new();
        for node in self.graph.nodes() {
            let name = self.graph.name(node).to_owned();
            let known = alike.entry(folded(&name)).or_insert(Some(node));
            if let Some(first) = known.take_if(|first| *first != node) {
                self.warn(msg!("graph-alike", one = self.graph.name(first), other = name));
            }
        }
        for (line, name, remark) in &self.remarks {
            let node = self.nodes.get(name).copied().or_else(|| *alike.get(&folded(name))?);
            let node =
                node.ok_or_else(|| (*line, msg!("graph-unknown-node", name = excerpt(name))))?;
            Self::take(&mut self.graph, node, remark).map_err(|cause| (*line, cause))?;
        }
        self.graph.settle(|_| true);
        let graph = std::mem::take(&mut self.graph);
        for (table, guesses) in &graph.tables {
            // A goal's goes without saying.
            let mut missing =
                graph.nodes().filter(|&node| !guesses.contains_key(&node) && !graph.is_goal(node));
            let mut names = Vec::from_iter(missing.by_ref().take(8).map(|node| graph.name(node)));
            names.extend(missing.next().map(|_| "…"));
            if !names.is_empty() {
                self.warn(msg!("graph-missing-h", table = table.to_string(), names = list(names)));
            }
        }
        if graph.tables().next().is_some_and(|first| first != Table::H) {
            self.warn(msg!("graph-no-h", tables = list(graph.tables())));
        }
        Ok(GraphFile { graph, warnings: self.warnings, is_surely_a_graph: self.is_surely_a_graph })
    }
}
