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
    pub fn exercise(&self) -> Option<&Exercise> {
        if let Ask::Code(exercise) = &self.activity.question.as_ref()?.ask {
            Some(exercise)
        } else {
            None
        }
    }
}

impl Document {
    /// Whether it asks for a search in Python, which a Python tab would give away.
    pub(crate) fn asks_for_a_search(&self) -> bool {
        self.cells()
            .filter_map(Cell::exercise)
            .any(|exercise| exercise.standard.role() == Role::Search)
    }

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
    pub fn code_in<'a>(&'a self, cell: &'a Cell) -> Option<&'a str> {
        match (cell.exercise()?, self.answer(cell)) {
            (_, Some(Answer::Code(text))) => Some(text),
            (exercise, _) => Some(&exercise.starter),
        }
    }

    /// What runs for a code cell. While it is being typed in, that is its code at the last pause.
    pub(crate) fn script_in(&self, cell: &Cell) -> Option<Script> {
        match &self.work.passing.typing {
            Some((id, script)) if *id == cell.id => Some(*script),
            _ => Some(Script::new(cell.exercise()?.language, self.code_in(cell)?)),
        }
    }

    /// Before a key changes a cell's code, whether its student's or its author's.
    pub(crate) fn begin_typing(&mut self, cell: &Cell) {
        self.work.passing.typing = self.script_in(cell).map(|script| (cell.id.clone(), script));
    }

    pub(crate) fn is_typing_code(&self) -> bool {
        self.work.passing.typing.is_some()
    }

    /// Lets what has been typed run.
    pub(crate) fn pause_typing(&mut self) {
        self.work.passing.typing = None;
    }

    fn written_in(&self, cell: &Cell) -> Option<Written> {
        let (role, script) = (cell.exercise()?.standard.role(), self.script_in(cell)?);
        Some(Written { id: cell.id.clone(), role, script })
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
