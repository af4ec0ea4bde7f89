//! Changing a graph. To add, rename or remove a node may give the others new numbers.

use emath::Pos2;

use super::{Edge, Graph, LONGEST_NAME, Node, Table, tidy_name};
use crate::maze::{Cost, End};
use crate::text::{Message, msg};

impl Graph {
    pub fn set_title(&mut self, title: &str) {
        self.title = Some(tidy_name(title)).filter(|title| !title.is_empty());
    }

    /// It takes the first name that is free: A to Z, and then A2 and so on.
    pub(crate) fn add_node(&mut self) -> Node {
        let letter = |number: usize| char::from(b'A' + (number % 26) as u8);
        let mut names = (0..).map(|number| match number / 26 {
            0 => letter(number).to_string(),
            round => format!("{}{}", letter(number), round + 1),
        });
        let name = names.find(|name| self.find(name).is_none()).unwrap_or_default();
        let node = Node::at(self.names.len());
        self.names.push(name.clone());
        for guesses in self.tables.values_mut() {
            guesses.insert(node, Cost::ZERO);
        }
        self.settle(|_| true);
        self.named(&name).expect("it has just been added")
    }

    pub fn rename(&mut self, node: Node, typed: &str) -> Result<Node, Message> {
        let name = tidy_name(typed);
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(msg!("graph-bad-name", limit = LONGEST_NAME));
        }
        if self.named(&name).is_some_and(|other| other != node) {
            return Err(msg!("graph-name-taken", name = name));
        }
        self.names[node.index()].clone_from(&name);
        self.settle(|_| true);
        Ok(self.named(&name).expect("it has just been renamed"))
    }

    pub(crate) fn swap_names(&mut self, a: Node, b: Node) {
        self.names.swap(a.index(), b.index());
        self.settle(|_| true);
    }

    pub(crate) fn remove_node(&mut self, node: Node) {
        self.settle(|other| other != node);
    }

    /// Replaces whatever joins two nodes. A way with no cost is not there.
    pub fn join(&mut self, [a, b]: [Node; 2], [there, back]: [Option<Cost>; 2]) {
        let is_between = |edge: &Edge| [[a, b], [b, a]].contains(&[edge.from, edge.to]);
        let place = self.edges.iter().position(is_between).unwrap_or(self.edges.len());
        self.edges.retain(|edge| !is_between(edge));
        let is_two_way = there == back;
        let ways = [(a, b, there), (b, a, back.filter(|_| !is_two_way && a != b))];
        let edge =
            |(from, to, cost): (_, _, Option<_>)| Some(Edge { from, to, cost: cost?, is_two_way });
        self.edges.splice(place..place, ways.into_iter().filter_map(edge));
        self.settle(|_| true);
    }

    /// A new table gets a zero for every other node.
    pub(crate) fn set_h(&mut self, table: Table, node: Node, h: Cost) {
        let zeros = self.nodes().map(|node| (node, Cost::ZERO));
        self.tables.entry(table).or_insert_with(|| zeros.collect()).insert(node, h);
        self.settle(|_| true);
    }

    /// Makes a node the start, or the only goal. Returns whether that is a change.
    pub fn place(&mut self, end: End, node: Node) -> bool {
        match end {
            End::Start => self.start.replace(node) != Some(node),
            End::Goal => std::mem::replace(&mut self.goals, vec![node]) != [node],
        }
    }

    pub(crate) fn toggle_goal(&mut self, node: Node) {
        match self.goals.binary_search(&node) {
            Ok(place) => drop(self.goals.remove(place)),
            Err(place) => self.goals.insert(place, node),
        }
    }

    /// To a hundredth, which keeps the text short.
    pub fn put(&mut self, node: Node, position: Pos2) {
        self.spots.insert(
            node,
            [position.x, position.y].map(|along| (along * 100.0).round() as i64 * 10),
        );
    }

    /// Leaves it to be laid out.
    pub fn forget_spots(&mut self) {
        self.spots.clear();
    }
}
