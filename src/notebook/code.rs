//! Students' code in a notebook: the cells where it is written, and those that run it.

use std::borrow::Cow;

use super::{Cell, Controls, Document, Notebook};

use crate::pilot::Planner;
use crate::question::{Answer, Ask, Exercise};
use crate::script::{Role, Script};
use crate::text::{Message, excerpt, msg};

/// What a student has written in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub id: String,
    pub role: Role,
    pub script: Script,
}

impl Cell {
    pub fn exercise(&self) -> Option<Exercise> {
        if let Ask::Code(exercise) = self.activity.question.as_ref()?.ask {
            Some(exercise)
        } else {
            None
        }
    }
}

impl Document {
    /// What is wrong with a cell's `code`, if anything.
    pub(super) fn unfit_code(&self, cell: &Cell) -> Option<Message> {
        let (id, view) = cell.code.as_ref().zip(cell.activity.view())?;
        match self.cell(id).and_then(Cell::exercise).map(|exercise| exercise.standard.role()) {
            None => Some(msg!("fault-no-such-code", id = excerpt(id))),
            Some(_)
                if let Some(Err(cause)) =
                    cell.ground.as_ref().map(|ground| ground.setup.on_maze()) =>
            {
                Some(cause)
            }
            Some(role) => (!view.traits().runs.contains(&role)).then(|| {
                msg!("fault-code-unfit", role = role.to_string(), view = view.to_string())
            }),
        }
    }
}

impl Notebook {
    /// What is in a code cell's editor.
    pub fn code_in<'a>(&'a self, cell: &Cell) -> Option<&'a str> {
        match (cell.exercise()?, self.answer(cell)) {
            (_, Some(Answer::Code(text))) => Some(text),
            (exercise, _) => Some(exercise.starter.text()),
        }
    }

    fn written_in(&self, cell: &Cell) -> Option<Written> {
        Some(Written {
            id: cell.id.clone(),
            role: cell.exercise()?.standard.role(),
            script: Script::new(self.code_in(cell)?),
        })
    }

    pub fn written(&self) -> impl Iterator<Item = Written> {
        self.document
            .cells()
            .filter(|cell| self.work.answers.contains_key(&cell.id))
            .filter_map(|cell| self.written_in(cell))
    }

    /// A cell as its author wrote it, with the code that it names put in.
    pub(crate) fn plugged<'a>(&self, cell: &'a Cell) -> Cow<'a, Cell> {
        let written = cell.code.as_ref().and_then(|id| self.written_in(self.document.cell(id)?));
        let Some(Written { role, script, .. }) = written else { return Cow::Borrowed(cell) };
        let mut cell = cell.clone();
        let has_settings = cell.activity.view().is_some_and(|view| view.traits().mode.is_some());
        if let Some(ground) = cell.ground.as_mut().filter(|_| has_settings) {
            ground.setup.sides.plug(script, role);
        }
        if let (Role::Pilot, Some(Controls::Game(cockpit) | Controls::Scores(cockpit))) =
            (role, &mut cell.controls)
        {
            cockpit.pilot = Some(Planner::Script(script));
        }
        cell.activity.exhibit.iter_mut().for_each(|shown| shown.plug(role, script));
        Cow::Owned(cell)
    }
}
