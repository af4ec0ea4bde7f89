//! What a student has done in a notebook. It is saved as the file's last block.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table, Value};

use super::cell::own_world_name;
use super::{Markup, Part};
use crate::question::Attempt;
use crate::script::Script;
use crate::world::World;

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
    #[serde(rename = "mazes")]
    pub worlds: BTreeMap<String, World>,
    #[serde(skip)]
    pub(crate) passing: Passing,
}

/// What holds only for a moment. It is not saved, and makes no two works differ.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passing {
    /// The cell whose code is being typed, and the script that stands for it until there is a pause.
    pub typing: Option<(String, Script)>,
    /// The questions that could not be marked again, since their code had yet to run.
    pub unmarked: BTreeSet<String>,
}

impl PartialEq for Passing {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Passing {}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    work: Work,
}

impl Work {
    pub fn is_empty(&self) -> bool {
        !self.edited
            && self.answers.is_empty()
            && self.settings.is_empty()
            && self.worlds.is_empty()
    }

    /// Roughly the bytes in its mazes and graphs, which are what make it large.
    pub fn cells(&self) -> usize {
        self.worlds.values().map(World::bulk).sum()
    }

    /// Whether anything is stored under a cell's id or a maze's name, even one since deleted.
    pub(crate) fn mentions(&self, name: &str) -> bool {
        let has_maze =
            [name, &own_world_name(name)].iter().any(|name| self.worlds.contains_key(*name));
        has_maze || self.answers.contains_key(name) || self.settings.contains_key(name)
    }

    pub(super) fn keep_settings(&mut self, id: &str, changed: BTreeMap<String, String>) {
        self.settings.remove(id);
        if !changed.is_empty() {
            self.settings.insert(id.to_owned(), changed);
        }
    }

    pub(super) fn is_in(part: &Part) -> bool {
        part.kind == Markup::Toml && part.source.trim_start().starts_with("[work")
    }

    /// The error is the line at fault, and the parser's own account.
    pub(super) fn read(part: &Part) -> Result<Self, (usize, String)> {
        let stored = toml_edit::de::from_str::<Stored>(&part.source);
        let stored = stored.map_err(|error| {
            (
                part.lines_before + crate::keys::line_at(&part.source, error.span()),
                error.message().to_owned(),
            )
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
        Part::new(Markup::Toml, stored.to_string().trim())
    }
}
