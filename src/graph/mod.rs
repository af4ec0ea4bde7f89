//! Graphs as exercise sheets give them: named nodes, edges with costs, and tables of H.

mod change;
mod format;
mod layout;
mod links;
mod name;
mod node;
mod table;

pub use format::Export;
pub(crate) use format::cost_from;
pub(crate) use format::{GraphFile, State};
pub use links::Links;
pub(crate) use name::{LONGEST_NAME, tidy_name};
pub use node::Node;
pub use table::Table;

use std::collections::BTreeMap;

use crate::maze::{Cost, End, ProblemError};

pub const MOST_NODES: usize = 100_000;
pub const MOST_EDGES: usize = 1_000_000;
/// A graph of more nodes is not drawn or edited.
pub const MOST_DRAWN: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub cost: Cost,
    pub is_two_way: bool,
}

/// Where a node is drawn, in thousandths. As in a maze, y grows downward.
pub type Spot = [i64; 2];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    title: Option<String>,
    /// In alphabetical order, which is the order of the nodes.
    names: Vec<String>,
    /// As they were written.
    edges: Vec<Edge>,
    start: Option<Node>,
    goals: Vec<Node>,
    tables: BTreeMap<Table, BTreeMap<Node, Cost>>,
    spots: BTreeMap<Node, Spot>,
    /// What `edges` come to, with each node's neighbours by name and as written.
    by_name: Links,
    as_written: Links,
    /// `tables`, with a zero for each H that is missing.
    columns: BTreeMap<Table, Vec<Cost>>,
}

impl Graph {
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn nodes(
        &self,
    ) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator + Clone + use<> {
        (0..self.names.len()).map(Node::at)
    }

    pub fn name(&self, node: Node) -> &str {
        &self.names[node.index()]
    }

    /// The node of just this name.
    pub fn named(&self, name: &str) -> Option<Node> {
        let key = name::sort_key(name);
        self.names.binary_search_by(|own| name::sort_key(own).cmp(&key)).ok().map(Node::at)
    }

    /// The same for a name as it is typed. Case and accents matter only if they tell nodes apart.
    pub fn find(&self, typed: &str) -> Option<Node> {
        let typed = tidy_name(typed);
        self.named(&typed).or_else(|| {
            let plain = name::folded(&typed);
            let mut alike = self.nodes().filter(|&node| name::folded(self.name(node)) == plain);
            alike.next().filter(|_| alike.next().is_none())
        })
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn links_by_name(&self) -> &Links {
        &self.by_name
    }

    pub(crate) fn links_as_written(&self) -> &Links {
        &self.as_written
    }

    /// What it costs to go straight from one node to another, if that can be done.
    pub fn cost(&self, from: Node, to: Node) -> Option<Cost> {
        let links = self.by_name.from(from);
        links.binary_search_by_key(&to, |link| link.0).ok().map(|place| links[place].1)
    }

    pub fn start(&self) -> Option<Node> {
        self.start
    }

    pub fn goals(&self) -> &[Node] {
        &self.goals
    }

    #[inline]
    pub fn is_goal(&self, node: Node) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    /// The start, if there is a goal too.
    pub(crate) fn ready_start(&self) -> Result<Node, ProblemError> {
        let start = self.start.ok_or(ProblemError::Missing(End::Start))?;
        if self.goals.is_empty() { Err(ProblemError::Missing(End::Goal)) } else { Ok(start) }
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = Table> {
        self.tables.keys().copied()
    }

    /// `h` is always there, even if it is all zeros.
    pub(crate) fn has_table(&self, table: Table) -> bool {
        table == Table::H || self.tables.contains_key(&table)
    }

    pub fn h(&self, table: Table, node: Node) -> Cost {
        self.tables.get(&table).and_then(|guesses| guesses.get(&node)).copied().unwrap_or_default()
    }

    /// Every node's H, in order, unless the table is empty.
    pub(crate) fn column(&self, table: Table) -> &[Cost] {
        self.columns.get(&table).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn is_drawable(&self) -> bool {
        self.names.len() <= MOST_DRAWN
    }

    /// Puts the nodes in alphabetical order, without those that are not to be kept, and works out
    /// the links. Every change ends with this.
    fn settle(&mut self, is_kept: impl Fn(Node) -> bool) {
        let mut order: Vec<Node> = self.nodes().filter(|&node| is_kept(node)).collect();
        order.sort_by_cached_key(|&node| name::sort_key(self.name(node)));
        let mut renumbered = vec![None; self.names.len()];
        for (place, old) in order.iter().enumerate() {
            renumbered[old.index()] = Some(Node::at(place));
        }
        let new = |old: Node| renumbered[old.index()];
        self.names = order.iter().map(|old| std::mem::take(&mut self.names[old.index()])).collect();
        let moved = |edge: &Edge| Some(Edge { from: new(edge.from)?, to: new(edge.to)?, ..*edge });
        self.edges = self.edges.iter().filter_map(moved).collect();
        self.start = self.start.and_then(new);
        self.goals = self.goals.iter().copied().filter_map(new).collect();
        self.goals.sort();
        self.goals.dedup();
        for guesses in self.tables.values_mut() {
            *guesses = guesses.iter().filter_map(|(&node, &h)| Some((new(node)?, h))).collect();
        }
        self.tables.retain(|_, guesses| !guesses.is_empty());
        self.spots = self.spots.iter().filter_map(|(&node, &at)| Some((new(node)?, at))).collect();
        self.as_written = Links::of(self.names.len(), &self.edges);
        self.by_name = self.as_written.sorted();
        let column = |table| (table, self.nodes().map(|node| self.h(table, node)).collect());
        self.columns = self.tables().map(column).collect();
    }
}
