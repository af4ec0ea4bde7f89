//! A maze being drawn, with all of its history. A stroke keeps only the cells that it changed.

use std::sync::Arc;

use super::Touched;
use crate::maze::{End, Maze, Pos, Tile};

/// What some cells and the marks were. Applying one gives the patch that undoes it.
#[derive(Debug)]
struct Patch {
    /// Column, row and tile, kept small because a fill can change millions.
    cells: Vec<(u16, u16, Tile)>,
    marks: [Vec<Pos>; 2],
}

#[derive(Debug)]
enum Step {
    Stroke(Patch),
    Whole(Arc<Maze>),
}

#[derive(Debug)]
pub struct Draft {
    maze: Arc<Maze>,
    past: Vec<Step>,
    future: Vec<Step>,
    /// How to take back the stroke that is being made.
    stroke: Option<Patch>,
    version: u64,
    pub touched: Touched,
}

impl Draft {
    pub fn new(maze: Arc<Maze>) -> Self {
        Self {
            maze,
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
            version: 0,
            touched: Touched::default(),
        }
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// It goes up with every change.
    pub fn version(&self) -> u64 {
        self.version
    }

    fn blank_patch(&self) -> Patch {
        Patch { cells: Vec::new(), marks: End::BOTH.map(|end| self.maze.marks(end).to_vec()) }
    }

    fn stroke(&mut self) -> &mut Patch {
        let patch = self.stroke.take().unwrap_or_else(|| self.blank_patch());
        self.stroke.insert(patch)
    }

    /// Part of a stroke. Returns whether the cell changed.
    pub(super) fn paint(&mut self, cell: Pos, tile: Tile) -> bool {
        let Some(old) = Arc::make_mut(&mut self.maze).set_tile(cell, tile) else { return false };
        self.stroke().cells.push((cell.x as u16, cell.y as u16, old));
        self.touched.add(cell);
        self.version += 1;
        true
    }

    /// Part of a stroke.
    pub(super) fn mark(&mut self, end: End, cells: Vec<Pos>) {
        if cells != self.maze.marks(end) {
            self.stroke();
            Arc::make_mut(&mut self.maze).set_marks(end, cells);
            self.version += 1;
        }
    }

    /// Ends the stroke, and returns whether it made a step.
    pub(super) fn finish(&mut self) -> bool {
        let marks = self.blank_patch().marks;
        let stroke =
            self.stroke.take().filter(|patch| !patch.cells.is_empty() || patch.marks != marks);
        stroke.map(|patch| self.record(Step::Stroke(patch))).is_some()
    }

    /// Takes back the stroke so far, as if it had never been begun.
    pub(super) fn abandon(&mut self) {
        if let Some(patch) = self.stroke.take() {
            self.apply(Step::Stroke(patch));
        }
    }

    /// Goes on with the last stroke.
    pub(super) fn reopen(&mut self) {
        if let Some(Step::Stroke(patch)) = self.past.pop_if(|step| matches!(step, Step::Stroke(_)))
        {
            self.stroke = Some(patch);
        }
    }

    pub(super) fn replace(&mut self, maze: Arc<Maze>) {
        if maze != self.maze {
            let step = self.apply(Step::Whole(maze));
            self.record(step);
        }
    }

    /// A title that is typed a letter at a time is one step.
    pub(super) fn retitle(&mut self, title: &str, goes_on: bool) -> bool {
        let (mut maze, steps) = (Maze::clone(&self.maze), self.past.len());
        maze.set_title(title);
        self.replace(maze.into());
        let has_changed = self.past.len() > steps;
        self.past.truncate(if goes_on { steps } else { usize::MAX });
        has_changed
    }

    fn record(&mut self, step: Step) {
        self.past.push(step);
        self.future.clear();
    }

    fn apply(&mut self, step: Step) -> Step {
        self.version += 1;
        let patch = match step {
            Step::Stroke(patch) => patch,
            Step::Whole(maze) => {
                self.touched.is_everything = true;
                return Step::Whole(std::mem::replace(&mut self.maze, maze));
            }
        };
        let mut inverse = self.blank_patch();
        let maze = Arc::make_mut(&mut self.maze);
        // The marks step aside, since a cell that has one now may have been a wall then.
        End::BOTH.into_iter().for_each(|end| maze.set_marks(end, []));
        for (x, y, tile) in patch.cells.into_iter().rev() {
            let cell = Pos::new(x.into(), y.into());
            inverse.cells.extend(maze.set_tile(cell, tile).map(|old| (x, y, old)));
            self.touched.add(cell);
        }
        End::BOTH.into_iter().zip(patch.marks).for_each(|(end, cells)| maze.set_marks(end, cells));
        Step::Stroke(inverse)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        let undone = self.past.pop().map(|step| self.apply(step));
        self.future.extend(undone);
    }

    pub(super) fn redo(&mut self) {
        let redone = self.future.pop().map(|step| self.apply(step));
        self.past.extend(redone);
    }
}
