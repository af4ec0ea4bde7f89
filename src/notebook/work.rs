//! What a student has done in a notebook. It is saved as the file's last block.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table, Value};

use super::cell::own_maze_name;
use super::{Kind, Part};
use crate::maze::Maze;
use crate::question::Attempt;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Work {
    pub student: Option<String>,
    /// The built-in lesson that the notebook began as, whose twin translates it.
    pub lesson: Option<String>,
    /// Whether the document itself has been changed here.
    pub edited: bool,
    /// By question id.
    pub answers: BTreeMap<String, Attempt>,
    /// Those that differ from the author's, by cell id.
    pub settings: BTreeMap<String, BTreeMap<String, String>>,
    /// Those that differ from the author's, by name.
    #[serde(with = "drawings")]
    pub mazes: BTreeMap<String, Arc<Maze>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    work: Work,
}

impl Work {
    pub fn is_empty(&self) -> bool {
        !self.edited && self.answers.is_empty() && self.settings.is_empty() && self.mazes.is_empty()
    }

    /// The cells of all its mazes, which is what makes it large.
    pub fn cells(&self) -> usize {
        self.mazes.values().map(|maze| maze.area()).sum()
    }

    /// Whether anything is stored under a cell's id or a maze's name, even one since deleted.
    pub(crate) fn mentions(&self, name: &str) -> bool {
        let has_maze =
            [name, &own_maze_name(name)].iter().any(|name| self.mazes.contains_key(*name));
        has_maze || self.answers.contains_key(name) || self.settings.contains_key(name)
    }

    /// With what another window has done since both held `base`. Nothing if the two disagree.
    pub(crate) fn merged(&self, theirs: &Self, base: &Self) -> Option<Self> {
        Some(Self {
            answers: merge([&self.answers, &theirs.answers, &base.answers])?,
            settings: merge([&self.settings, &theirs.settings, &base.settings])?,
            mazes: merge([&self.mazes, &theirs.mazes, &base.mazes])?,
            ..self.clone()
        })
        .filter(|_| !self.edited && !theirs.edited)
    }

    pub(super) fn keep_settings(&mut self, id: &str, changed: BTreeMap<String, String>) {
        self.settings.remove(id);
        if !changed.is_empty() {
            self.settings.insert(id.to_owned(), changed);
        }
    }

    pub(super) fn is_in(part: &Part) -> bool {
        part.kind == Kind::Toml && part.source.trim_start().starts_with("[work")
    }

    /// The error is the line at fault, and the parser's own account.
    pub(super) fn read(part: &Part) -> Result<Self, (usize, String)> {
        let stored = toml_edit::de::from_str::<Stored>(&part.source);
        let stored = stored.map_err(|error| {
            (super::fields::line_at(part, error.span()), error.message().to_owned())
        });
        Ok(stored?.work)
    }

    /// One line for each answer, so that a teacher can read the file as it is.
    pub(super) fn part(&self) -> Part {
        let flat = toml_edit::ser::to_document(self)
            .expect("work is all tables, strings and small numbers");
        let mut work = Table::new();
        for (key, item) in flat.into_table() {
            match item {
                Item::Value(Value::InlineTable(table)) if table.is_empty() => {}
                Item::Value(Value::InlineTable(table)) => work[&key] = table.into_table().into(),
                item => work[&key] = item,
            }
        }
        let mut stored = DocumentMut::new();
        stored["work"] = work.into();
        Part::new(Kind::Toml, stored.to_string().trim())
    }
}

fn merge<T: Clone + PartialEq>(
    [ours, theirs, base]: [&BTreeMap<String, T>; 3],
) -> Option<BTreeMap<String, T>> {
    let mut merged = BTreeMap::new();
    for key in ours.keys().chain(theirs.keys()) {
        let newer = match (ours.get(key), theirs.get(key), base.get(key)) {
            (our, their, old) if our == old => their,
            (our, their, old) if their == old || their == our => our,
            _ => return None,
        };
        merged.extend(newer.map(|value| (key.clone(), value.clone())));
    }
    Some(merged)
}

mod drawings {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    type Mazes = BTreeMap<String, Arc<Maze>>;

    pub(crate) fn serialize<S: Serializer>(
        mazes: &Mazes,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(mazes.iter().map(|(name, maze)| (name, maze.to_string())))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Mazes, D::Error> {
        let read = |(name, text): (String, String)| {
            Ok((name, Maze::read(text).map_err(D::Error::custom)?.maze.into()))
        };
        BTreeMap::<String, String>::deserialize(deserializer)?.into_iter().map(read).collect()
    }
}
