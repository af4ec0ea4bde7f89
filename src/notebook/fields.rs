//! What only a notebook knows about its blocks' keys.

use strum::VariantArray;

use super::{Part, Prose, View};
use crate::keys::{Fault, Fields};
use crate::question::Ask;
use crate::setup::{Mode, settings};

/// Every key that any block takes.
pub(super) fn all_keys() -> Vec<&'static str> {
    let of_cells = [
        "show", "ask", "define", "picture", "id", "maze", "graph", "puzzle", "step", "pane",
        "picker", "code",
    ];
    let of_views = View::VARIANTS.iter().flat_map(|view| view.traits().keys);
    let of_sides = [Mode::Think, Mode::Search, Mode::Chase].into_iter().flat_map(settings::of);
    let listed =
        of_cells.iter().chain(of_views).copied().chain(of_sides.map(|setting| &*setting.key));
    let mut keys = Vec::new();
    for key in listed.chain(super::ask::KEYS).chain(Ask::keys()).chain(super::controls::all_keys())
    {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

impl<'a> Fields<'a> {
    pub(super) fn parse(part: &'a Part) -> Result<Self, Fault> {
        Self::new(&part.source, part.lines_before)
    }

    pub(super) fn prose(&mut self, key: &'static str) -> Result<Option<Prose>, Fault> {
        Ok(self.written(key)?.map(|(text, lines_before)| Prose::read(&text, lines_before)))
    }

    pub(super) fn proses(&mut self, key: &'static str) -> Result<Vec<Prose>, Fault> {
        Ok(self
            .all_written(key)?
            .iter()
            .map(|(text, lines_before)| Prose::read(text, *lines_before))
            .collect())
    }
}
