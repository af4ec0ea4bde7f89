//! Changing the document itself.

use toml_edit::{DocumentMut, value};

use super::cell::own_world_name;
use super::part::split;
use super::{Cell, Controls, Document, Markup, Notebook, Part};
use crate::search::Moves;
use crate::setup::settings;
use crate::setup::{Mode, Setup};
use crate::world::World;

/// Each number is a block's place in the document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(usize, Part),
    /// Gives a block a new source, as it is typed.
    Rewrite(usize, String),
    /// Ends the typing: a heading or a fence in the text begins a block of its own.
    Finish(usize),
    Move {
        from: usize,
        to: usize,
    },
    Delete(usize),
}

impl Edit {
    /// Where a block will be afterwards, unless it is deleted.
    pub(crate) fn new_place_of(&self, place: usize) -> Option<usize> {
        let without = |gone| place - usize::from(gone < place);
        match *self {
            Self::Insert(at, _) => Some(place + usize::from(at <= place)),
            Self::Move { from, to } if from == place => Some(to),
            Self::Move { from, to } => Some(without(from) + usize::from(to <= without(from))),
            Self::Delete(at) => (at != place).then(|| without(at)),
            Self::Rewrite(..) | Self::Finish(_) => Some(place),
        }
    }
}

/// Writes a world out in a block, in place of any other.
pub(crate) fn draw_in(toml: &mut DocumentMut, world: &World) {
    toml.retain(|key, _| key == world.key() || !World::KEYS.contains(&key));
    let text = world.as_typed();
    // With no line in it, it would be taken for a name.
    toml[world.key()] = value(if text.is_empty() { "\n" } else { &text });
}

pub(super) fn definition(name: &str, world: &World) -> Part {
    let mut toml = DocumentMut::new();
    toml["define"] = value(name);
    draw_in(&mut toml, world);
    Part::new(Markup::Toml, toml.to_string().trim_end())
}

impl Part {
    /// Changes some keys of a block, and leaves the rest as its author typed it.
    pub(crate) fn amend(&mut self, change: impl FnOnce(&mut DocumentMut)) {
        if let Ok(mut toml) = self.source.parse() {
            change(&mut toml);
            *self = Self::new(Markup::Toml, toml.to_string().trim_end());
        }
    }
}

impl Notebook {
    pub fn edit(&mut self, edit: Edit) {
        let mut parts = self.document.parts();
        match edit {
            Edit::Insert(at, part) => parts.insert(at, part),
            Edit::Rewrite(at, source) => {
                let typed = source.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "");
                parts[at] = Part::new(parts[at].kind.clone(), typed);
            }
            Edit::Finish(at) if parts[at].lines_before > 0 => return,
            Edit::Finish(at) => {
                let pieces = split(&parts[at].markdown()).into_iter();
                parts.splice(at..=at, pieces.map(|piece| Part::new(piece.kind, piece.source)));
            }
            Edit::Move { from, to } => {
                let part = parts.remove(from);
                parts.insert(to, part);
            }
            Edit::Delete(at) => drop(parts.remove(at)),
        }
        self.replace_parts(parts);
    }

    fn replace_parts(&mut self, parts: Vec<Part>) {
        if parts != self.document.parts() {
            *self = self.rebased(Document::new(parts, self.document.unread.clone()).into());
            self.work.edited = true;
        }
    }

    fn place_of(&self, cell: &Cell) -> Option<usize> {
        self.document
            .blocks
            .iter()
            .position(|block| block.cell().is_some_and(|other| other.id == cell.id))
    }

    /// The same as [`Self::rewrite`], for a cell's other choices.
    pub(crate) fn rewrite_controls(&mut self, cell: &Cell, controls: &Controls) {
        let cell = &*self.plugged(cell);
        let Some((place, authors)) = self.place_of(cell).zip(cell.controls.as_ref()) else {
            return;
        };
        // In the document, a problem that is half typed would make its cell unreadable.
        if matches!(controls, Controls::Lab(lab) if lab.puzzle().is_err()) {
            return self.adjust(cell, controls);
        }
        let mut parts = self.document.parts();
        parts[place].amend(|toml| {
            toml.entry("id").or_insert(value(&cell.id));
            for (key, word) in controls.differences(authors) {
                toml[&key] = word.parse::<bool>().map_or(value(word), value);
            }
        });
        self.work.settings.remove(&cell.id);
        self.replace_parts(parts);
        // Reading it back tidies a problem's last line, which must not happen under the cursor.
        if let Some(cell) = self.document.clone().cell(&cell.id) {
            self.adjust(cell, controls);
        }
    }

    /// Takes a change that the author made on a cell's board, and writes it into the document.
    pub(crate) fn rewrite(&mut self, cell: &Cell, setup: &Setup) {
        let cell = &*self.plugged(cell);
        let Some((place, ground)) =
            self.place_of(cell).zip(cell.ground.as_ref().filter(|_| cell.can_run_on(&setup.world)))
        else {
            return;
        };
        let (name, is_new_maze) = (&ground.world_name, setup.world != ground.setup.world);
        // The other cells that share a maze may not be able to run on another kind of world.
        let changes_kind = setup.world.key() != ground.setup.world.key();
        let is_own = *name == own_world_name(&cell.id) || changes_kind;
        let mut parts = self.document.parts();
        parts[place].amend(|toml| {
            // Its spare id came from its words, which are about to change.
            toml.entry("id").or_insert(value(&cell.id));
            let mut written = ground.setup.sides.clone();
            if changes_kind {
                toml.retain(|key, _| {
                    settings::of(written.mode).iter().all(|setting| setting.key != key)
                });
                let mode = if written.mode.is_alone() { written.mode } else { Mode::default() };
                written = Setup::new(setup.world.clone()).in_mode(mode).sides;
            }
            for (key, setting) in setup.sides.differences(&written) {
                toml[&key] = value(setting);
            }
            // They may have been only implied, by a search that has just been replaced.
            if setup.sides.search.moves != Moves::default() {
                toml.entry("moves").or_insert(value(setup.sides.search.moves.to_string()));
            }
            if is_new_maze && is_own {
                draw_in(toml, &setup.world);
            }
        });
        if is_new_maze && !is_own {
            match self.document.place_of_world(name) {
                Some(defined) => parts[defined] = definition(name, &setup.world),
                // At the end, so that nothing moves under the pointer.
                None => parts.push(definition(name, &setup.world)),
            }
        }
        self.work.worlds.remove(name);
        self.work
            .answers
            .entry(cell.id.clone())
            .and_modify(|attempt| (attempt.drawing, attempt.trying_on) = (None, None));
        self.work.settings.remove(&cell.id);
        self.replace_parts(parts);
    }
}
