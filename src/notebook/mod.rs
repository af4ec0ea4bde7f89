//! Notebooks: a document of prose and live cells, and the work that a student has done in it.

mod ask;
mod cell;
pub(crate) mod cells;
mod check;
mod code;
mod controls;
pub mod course;
mod document;
mod edit;
mod exercise;
mod fact;
mod fields;
mod file;
mod ghosts;
mod history;
mod link;
mod part;
mod prose;
mod settings;
mod student_copy;
mod template;
mod twins;

mod work;

pub use cell::{Activity, Cell, Ground, Pane, Wording};
pub use cells::{Shown, View};
pub use check::{Report, check};
pub use code::Written;
pub use controls::{Cockpit, Controls, Lab};
pub use document::{Block, Content, Document};
pub use edit::Edit;
pub(crate) use edit::drawing;
pub use fact::{Fact, Grounds};
pub use fields::Fault;
pub(crate) use file::FORMAT;
pub use file::MAX_BYTES;
pub use twins::compare_twins;

pub(crate) use cells::homework::LONGEST_NAME;
pub use cells::homework::Ticket;
pub use history::History;
pub(crate) use link::LONGEST_CODE;
pub use link::{Link, Origin, Position};
pub use part::{Kind, Part};
pub(crate) use prose::with_facts_blanked;
pub use prose::{Body, Piece, Prose, Reference, Span};
pub(crate) use template::Form;
pub use template::Template;
pub use work::Work;

use std::sync::Arc;

use crate::compare::Setup;
use crate::question::{Answer, Attempt};

/// Cheap to clone, which is how undo remembers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    pub document: Arc<Document>,
    pub work: Work,
}

impl Notebook {
    /// A cell's maze and settings as they are now. A graded question keeps its author's.
    pub fn setup(&self, cell: &Cell) -> Option<Setup> {
        let cell = self.plugged(cell);
        let ground = cell.ground.as_ref()?;
        let mut setup = ground.setup.clone();
        if !cell.is_graded() {
            if let Some(maze) = self.work.mazes.get(&ground.maze_name) {
                setup.maze = maze.clone();
            }
            for (key, value) in self.work.settings.get(&cell.id).into_iter().flatten() {
                // One that the cell no longer takes stays in the file, and does nothing.
                let _ = settings::set(&mut setup, key, value);
            }
        }
        Some(setup)
    }

    /// Takes a change made on a cell's board. Every cell that shares its maze follows.
    pub fn change(&mut self, cell: &Cell, setup: &Setup) {
        let cell = self.plugged(cell);
        let Some(ground) = cell.ground.as_ref().filter(|_| !cell.is_graded()) else { return };
        self.work.mazes.remove(&ground.maze_name);
        if setup.maze != ground.setup.maze {
            self.work.mazes.insert(ground.maze_name.clone(), setup.maze.clone());
        }
        if cell.controls.is_none() {
            self.work.keep_settings(&cell.id, settings::differences(&ground.setup, setup));
        }
    }

    /// A cell's other choices as they are now. One that it no longer takes does nothing.
    pub fn controls(&self, cell: &Cell) -> Option<Controls> {
        let mut controls = self.plugged(cell).controls.clone()?;
        self.work.settings.get(&cell.id).map(|words| controls.take(words));
        Some(controls)
    }

    pub fn adjust(&mut self, cell: &Cell, controls: &Controls) {
        if let Some(authors) = &self.plugged(cell).controls {
            self.work.keep_settings(&cell.id, controls.differences(authors));
        }
    }

    pub fn attempt(&self, cell: &Cell) -> Option<&Attempt> {
        self.work.answers.get(&cell.id)
    }

    /// Answers a question on the maze that it shows now.
    pub fn give(&mut self, cell: &Cell, answer: Answer) {
        let Some(Ok(task)) = cell
            .activity
            .question
            .as_ref()
            .map(|question| question.ask.set(self.setup(cell).as_ref()))
        else {
            return;
        };
        let attempt = Attempt::after(
            self.attempt(cell),
            answer,
            self.fingerprint(cell),
            &*task,
            cell.is_graded(),
        );
        self.work.answers.insert(cell.id.clone(), attempt);
    }

    /// Whether resetting the cell would do anything.
    pub(crate) fn has_work_in(&self, cell: &Cell) -> bool {
        let cell = &*self.plugged(cell);
        self.attempt(cell).is_some()
            || self.controls(cell) != cell.controls
            || self.setup(cell).as_ref() != cell.ground.as_ref().map(|ground| &ground.setup)
    }

    pub fn reset(&mut self, cell: &Cell) {
        self.work.answers.remove(&cell.id);
        self.work.settings.remove(&cell.id);
        if let Some(ground) = &self.plugged(cell).ground {
            self.change(cell, &ground.setup);
        }
    }

    pub fn is_done(&self, cell: &Cell) -> bool {
        self.attempt(cell).is_some_and(|attempt| attempt.done)
    }

    /// How many of the questions among these blocks are done, and how many there are.
    pub fn progress(&self, blocks: &[Block]) -> (usize, usize) {
        let questions = blocks.iter().filter_map(Block::question);
        (questions.clone().filter(|cell| self.is_done(cell)).count(), questions.count())
    }

    /// The answer given on the maze that the cell shows now. One given on another is no answer.
    pub fn answer(&self, cell: &Cell) -> Option<&Answer> {
        let attempt = self.attempt(cell)?;
        (attempt.maze == self.fingerprint(cell)).then_some(&attempt.answer)
    }

    /// That of the maze which a question is marked on, if it is marked on one.
    pub(crate) fn fingerprint(&self, cell: &Cell) -> Option<u32> {
        cell.activity.question.as_ref().filter(|question| question.ask.is_about_maze())?;
        Some(self.setup(cell)?.maze.fingerprint())
    }

    /// The number and the block of each question that has no whole answer, right or wrong.
    pub(crate) fn unanswered(&self) -> Vec<(usize, usize)> {
        let blocks = self.document.blocks.iter().enumerate();
        let questions = blocks.filter_map(|(index, block)| Some((index, block.question()?)));
        let is_answered = |cell: &Cell| {
            let task = || cell.activity.question.as_ref()?.ask.set(self.setup(cell).as_ref()).ok();
            self.is_done(cell)
                || self
                    .answer(cell)
                    .is_some_and(|answer| task().is_some_and(|task| task.is_complete(answer)))
        };
        (1..)
            .zip(questions)
            .filter(|(_, (_, cell))| !is_answered(cell))
            .map(|(number, (index, _))| (number, index))
            .collect()
    }

    /// The same work, in a new version of the document. Where the author has changed a maze or a
    /// setting, his change shows; answers are all kept, to be marked afresh.
    pub fn rebased(&self, document: Arc<Document>) -> Self {
        let mut work = self.work.clone();
        for old in self.document.cells() {
            let Some(new) = document.cell(&old.id) else { continue };
            // A choice is stored by its place, so it must follow its words when they are reordered.
            if let Some(Attempt { answer: Answer::Choice(number), .. }) =
                work.answers.get_mut(&old.id)
            {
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
            if old_ground.setup.maze != new_ground.setup.maze {
                work.mazes.remove(&new_ground.maze_name);
                work.answers.entry(old.id.clone()).and_modify(|attempt| attempt.done = false);
            }
            if !settings::differences(&old_ground.setup, &new_ground.setup).is_empty() {
                work.settings.remove(&old.id);
            }
        }
        Self { document, work }
    }
}
