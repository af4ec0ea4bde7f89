//! Notebooks: a document of prose and live cells, and the work that a student has done in it.

mod answers;
mod ask;
mod cell;
pub(crate) mod cells;
mod check;
mod code;
mod controls;
pub mod course;
mod document;
mod edit;

mod fact;
mod fields;
mod file;
mod form;
mod formula;

mod history;
mod likeness;
mod link;
mod merge;
mod part;
mod picture;
mod prose;

mod student_copy;
mod template;
mod twins;
mod work;

pub(crate) use crate::keys::Fault;
pub(crate) use cell::{Activity, Ground, Wording};
pub use cell::{Cell, Pane};
pub(crate) use cells::Exhibit;
pub use cells::View;
pub(crate) use check::Report;
pub use check::check;
pub(crate) use code::Written;
pub(crate) use controls::Cockpit;
pub use controls::{Controls, Lab};
pub use document::{Block, Content, Document};
pub use edit::Edit;
pub(crate) use edit::draw_in;
pub(crate) use fact::{Fact, Grounds};
pub use file::MAX_BYTES;
pub(crate) use file::{decoded, ends_inside_a_cell};
pub use twins::compare_twins;

pub(crate) use cells::homework::LONGEST_NAME;
pub use cells::homework::{Docket, Ticket};
pub(crate) use form::{Amendment, BlockForm, Choices};
pub(crate) use history::History;
pub(crate) use likeness::Differences;
pub(crate) use link::LONGEST_CODE;
pub use link::{Link, Origin, Position};
pub use part::{Markup, Part};
pub use picture::Picture;
pub use prose::Prose;
pub(crate) use prose::with_facts_blanked;
pub(crate) use prose::{Body, Level, Piece, Reference, Span};
pub(crate) use template::Form;
pub use template::Template;
pub use work::Work;

use std::sync::Arc;

use crate::question::Answer;
use crate::setup::Setup;
use crate::world::World;

/// Cheap to clone, which is how undo remembers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    pub document: Arc<Document>,
    pub work: Work,
}

impl Notebook {
    /// A cell's world and settings as they are now. A question keeps the maze that it was answered
    /// on, and a graded one its author's.
    pub fn setup(&self, cell: &Cell) -> Option<Setup> {
        let cell = self.plugged(cell);
        let authors = &cell.ground.as_ref()?.setup;
        let shared = self.shared_world(&cell).filter(|_| !cell.is_graded());
        let mut setup = authors
            .moved_to(self.answered_maze(&cell).or(shared).unwrap_or(&authors.world).clone());
        // A question is marked by its author's settings.
        if let Some(words) =
            self.work.settings.get(&cell.id).filter(|_| cell.activity.question.is_none())
        {
            setup.sides.take(words);
            setup.sides.fit(&setup.world);
        }
        Some(setup)
    }

    /// What a student has made of the world that a cell names, unless it is a graph and the cell
    /// cannot run on one.
    fn shared_world(&self, cell: &Cell) -> Option<&World> {
        self.work
            .worlds
            .get(&cell.ground.as_ref()?.world_name)
            .filter(|world| cell.can_run_on(world))
    }

    /// Takes a change made on a cell's board. Every cell that shares its world follows.
    pub fn change(&mut self, cell: &Cell, setup: &Setup) {
        let cell = self.plugged(cell);
        let is_free = !self.locks_maze(&cell) && cell.can_run_on(&setup.world);
        let Some(ground) = cell.ground.as_ref().filter(|_| is_free) else { return };
        if self.ask_again_on(&cell, &setup.world) {
            return;
        }
        // A graph that this cell could not show is still another's.
        if setup.world != ground.setup.world {
            self.work.worlds.insert(ground.world_name.clone(), setup.world.clone());
        } else if self.shared_world(&cell).is_some() {
            self.work.worlds.remove(&ground.world_name);
        }
        if cell.controls.is_none() {
            let authors = ground.setup.moved_to(setup.world.clone());
            self.work.keep_settings(&cell.id, setup.sides.differences(&authors.sides));
        }
    }

    /// A cell's other choices as they are now. One that it no longer takes does nothing.
    pub fn controls(&self, cell: &Cell) -> Option<Controls> {
        let mut controls = self.plugged(cell).controls.clone()?;
        self.work.settings.get(&cell.id).map(|words| controls.take(words));
        Some(controls)
    }

    pub(crate) fn adjust(&mut self, cell: &Cell, controls: &Controls) {
        if let Some(authors) = &self.plugged(cell).controls {
            self.work.keep_settings(&cell.id, controls.differences(authors));
        }
    }

    /// Whether resetting the cell would do anything.
    pub(crate) fn has_work_in(&self, cell: &Cell) -> bool {
        let cell = &*self.plugged(cell);
        self.attempt(cell).is_some()
            || self.controls(cell) != cell.controls
            || self.setup(cell).as_ref() != cell.ground.as_ref().map(|ground| &ground.setup)
    }

    /// A question whose shared maze has changed since it was answered moves on to that maze.
    pub fn reset(&mut self, cell: &Cell) {
        let moves_on = self.is_left_behind(cell);
        self.work.answers.remove(&cell.id);
        self.work.settings.remove(&cell.id);
        if let Some(ground) = self.plugged(cell).ground.as_ref().filter(|_| !moves_on) {
            self.change(cell, &ground.setup);
        }
    }

    /// The same work, in a new version of the document. Where the author has changed a maze or a
    /// setting, his change shows; answers are all kept, to be marked afresh.
    pub fn rebased(&self, document: Arc<Document>) -> Self {
        let mut work = self.work.clone();
        for old in self.document.cells() {
            let Some(new) = document.cell(&old.id) else { continue };
            // A choice is stored by its place, so it must follow its words when they are reordered.
            let given = work.answers.get_mut(&old.id).into_iter();
            for answer in given.flat_map(|own| [&mut own.answer].into_iter().chain(&mut own.trying))
            {
                let Answer::Choice(number) = answer else { continue };
                let words = |cell: &Cell, number: usize| {
                    cell.wording.choices.get(number.wrapping_sub(1)).map(Prose::words)
                };
                let chosen = words(old, *number);
                let mut places = [*number].into_iter().chain(1..=new.wording.choices.len());
                *number = places.find(|&place| words(new, place) == chosen).unwrap_or(*number);
            }
            // A problem that a student has typed is his own work, and stays.
            if let Some((old_controls, new_controls)) =
                old.controls.as_ref().zip(new.controls.as_ref())
                && let Some(words) = work.settings.get_mut(&old.id)
            {
                let changed = new_controls.differences(old_controls);
                words.retain(|key, _| key.ends_with("problem") || !changed.contains_key(key));
            }
            let Some((old_ground, new_ground)) = old.ground.as_ref().zip(new.ground.as_ref())
            else {
                continue;
            };
            if old_ground.setup.world != new_ground.setup.world {
                work.worlds.remove(&new_ground.world_name);
            }
            if !new_ground.setup.sides.differences(&old_ground.setup.sides).is_empty() {
                work.settings.remove(&old.id);
            }
        }
        let mut rebased = Self { document: document.clone(), work };
        for cell in document.questions().filter(|cell| !self.document.asks_the_same_as(cell)) {
            rebased.mark_again(cell);
        }
        rebased
    }
}
