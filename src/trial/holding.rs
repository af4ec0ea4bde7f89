//! The nodes that a variable holds: a heap, a set, a table of G or of parents, or a path.

use std::collections::BTreeMap;

use super::run::node_in;
use crate::graph::Node;
use crate::script::Value;
use crate::search::Quest;

#[derive(Clone, Default)]
pub struct Held {
    /// What it is ranked by, or what a table gives for it.
    pub number: Option<f64>,
    /// The node that a table gives for it.
    pub link: Option<Node>,
    /// Its place in the variable, if that is a list.
    pub place: Option<usize>,
}

#[derive(Default)]
pub struct Holding(pub BTreeMap<Node, Held>);

fn parts(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(_, fields) => fields.iter().map(|(_, value)| value).collect(),
        _ => value.items().unwrap_or_default().iter().collect(),
    }
}

/// The node that an entry is for: itself, one of its parts, or the end of a path.
fn subject(quest: &Quest, entry: &Value) -> Option<Node> {
    let end = |value: &Value| match value {
        Value::List(path) => node_in(quest, path.first()?).and(node_in(quest, path.last()?)),
        _ => None,
    };
    let within = |find: &dyn Fn(&Value) -> Option<Node>| {
        find(entry).or_else(|| parts(entry).into_iter().find_map(find))
    };
    let last = |value: &Value| {
        parts(value)
            .into_iter()
            .find_map(|part| node_in(quest, part))
            .filter(|_| matches!(value, Value::Object(..)))
    };
    end(entry)
        .or_else(|| within(&|value| node_in(quest, value)))
        .or_else(|| within(&end))
        .or_else(|| within(&last))
}

/// An object's field `f`, or else an entry's first number.
fn rank(entry: &Value) -> Option<f64> {
    let f = match entry {
        Value::Object(_, fields) => fields.iter().find(|(name, _)| name == "f"),
        _ => None,
    };
    f.map(|(_, f)| f).into_iter().chain([entry]).chain(parts(entry)).find_map(Value::number)
}

impl Holding {
    pub fn of(quest: &Quest, value: &Value) -> Self {
        let mut all = BTreeMap::<Node, Held>::new();
        let mut take = |entry: &Value, place| {
            let Some(node) = subject(quest, entry) else { return };
            let number = rank(entry).filter(|_| node_in(quest, entry).is_none());
            // Of old and new entries for one node, the lowest is the one that counts.
            if all.get(&node).is_none_or(|old| number < old.number) {
                all.insert(node, Held { number, link: None, place });
            }
        };
        match value {
            Value::Dict(pairs) => all.extend(pairs.iter().filter_map(|(key, value)| {
                let number = rank(value).filter(|_| node_in(quest, value).is_none());
                let node = node_in(quest, key)?;
                Some((
                    node,
                    Held {
                        number,
                        link: subject(quest, value).filter(|&link| link != node),
                        place: None,
                    },
                ))
            })),
            Value::Tuple(_) | Value::Text(_) | Value::Object(..) => take(value, None),
            _ => (0..)
                .zip(value.items().unwrap_or_default())
                .for_each(|(place, entry)| take(entry, Some(place))),
        }
        Self(all)
    }
}
