//! What a run's nodes are called.

use std::sync::Arc;

use serde_json::json;

use super::Bags;
use crate::graph::{Graph, LONGEST_NAME, Node};
use crate::maze::{Cost, Pos};
use crate::script::{Value, python};
use crate::text::Message;
use crate::tiles::Tiles;

#[derive(Clone, Debug)]
pub enum Names {
    /// By column and row.
    Cells,
    Graph(Arc<Graph>),
    Tiles(Tiles),
    /// By the cell, and the letters of those of these bags that are left.
    Round(Vec<Pos>),
}

impl Names {
    pub fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    pub fn are_cells(&self) -> bool {
        matches!(self, Self::Cells)
    }

    pub fn of(&self, node: Node) -> String {
        match self {
            Self::Cells => node.cell().to_string(),
            Self::Graph(graph) => graph.name(node).to_owned(),
            Self::Tiles(tiles) => tiles.tray.name(node),
            Self::Round(_) => {
                format!("{} {}", node.cell(), Bags::left_in(node)).trim_end().to_owned()
            }
        }
    }

    /// The node of a name, as it is typed.
    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        let on_grid = |text| Pos::parse(text).filter(|&cell| Node::from(cell).cell() == cell);
        match self {
            Self::Cells => on_grid(name).map(Node::from),
            Self::Graph(graph) => graph.find(name),
            Self::Tiles(tiles) => tiles.tray.state(name).ok(),
            Self::Round(_) => {
                let (cell, left) =
                    name.split_at(name.find(char::is_alphabetic).unwrap_or(name.len()));
                Some(Bags::read(left.trim())?.at(on_grid(cell)?))
            }
        }
    }

    /// A graph's costs are as they were typed, and are shown whole.
    pub fn cost(&self, cost: Cost) -> String {
        if self.graph().is_some() { cost.in_full() } else { cost.to_string() }
    }

    /// For a sentence, where a square bracket would begin or end a colour, and room is short.
    pub(crate) fn in_prose(&self, node: Node) -> String {
        const MOST_LETTERS: usize = 9;
        match (self, Bags::left_in(node)) {
            (Self::Round(_), left) if left.count() as usize > MOST_LETTERS => {
                format!("{} {:.MOST_LETTERS$}…", node.cell(), left.to_string())
            }
            _ => self.of(node).replace('[', "(").replace(']', ")"),
        }
    }

    /// As Python meets it. A graph's node that is named as a tuple of numbers is that tuple.
    pub(crate) fn value(&self, node: Node) -> Value {
        match self {
            Self::Cells => python::cell(node.cell()),
            Self::Graph(graph) => {
                let name = graph.name(node);
                let parts = name
                    .trim_matches(['(', ')'])
                    .split(", ")
                    .map(|part| part.parse().map(Value::Int));
                let tuple = parts.collect::<Result<_, _>>().ok().map(Value::Tuple);
                tuple.filter(|tuple| tuple.to_string() == name).unwrap_or_else(|| name.into())
            }
            Self::Tiles(Tiles { tray, .. }) => Value::Tuple(
                tray.places().map(|place| Value::Int(tray.tile(node, place) as i64)).collect(),
            ),
            Self::Round(_) => {
                let (Pos { x, y }, left) = (node.cell(), Bags::left_in(node).to_string());
                Value::Tuple(vec![x.into(), y.into(), Value::Text(left)])
            }
        }
    }

    /// The node that Python means by a value.
    pub(crate) fn node_of(&self, value: &Value) -> Option<Node> {
        let on_grid = |value| {
            python::cell_in(value)
                .filter(|&cell| cell.x.min(cell.y) >= 0 && Node::from(cell).cell() == cell)
        };
        match (self, value) {
            (Self::Cells, _) => on_grid(value).map(Node::from),
            (Self::Graph(graph), Value::Text(name)) => graph.named(name),
            (Self::Graph(graph), Value::Tuple(_)) => graph.named(&value.excerpt(LONGEST_NAME)),
            (Self::Tiles(Tiles { tray, .. }), Value::Tuple(parts) | Value::List(parts))
                if parts.len() == tray.places().len()
                    && parts.iter().all(|part| matches!(part, Value::Int(_))) =>
            {
                tray.state(&Vec::from_iter(parts.iter().map(Value::to_string)).join(" ")).ok()
            }
            (Self::Round(_), Value::Tuple(parts)) if let [x, y, Value::Text(left)] = &parts[..] => {
                self.find(&format!("{x},{y} {left}"))
            }
            _ => None,
        }
    }

    /// On a round it is the cell alone.
    pub fn json(&self, node: Node) -> serde_json::Value {
        match self {
            Self::Cells | Self::Round(_) => json!(node.cell()),
            Self::Graph(_) | Self::Tiles(_) => self.of(node).into(),
        }
    }

    /// A message about cells, worded for what the run has in their place.
    pub(crate) fn worded(&self, message: Message) -> Message {
        match self {
            Self::Cells => message,
            Self::Graph(_) => message.about_nodes(),
            Self::Tiles(_) | Self::Round(_) => message.about_states(),
        }
    }
}
