//! Selecting cells, and moving, copying and pasting them.

use super::{Easel, Gesture, Tool};
use crate::edit::Area;
use crate::maze::{End, Maze, Pos, Tile};

/// Cells that have been lifted or pasted. Wherever they are moved to next, what they covered comes
/// back, and it is all one step of undo.
#[derive(Debug)]
pub(super) struct Floating {
    clip: Maze,
    /// Where they were lifted from.
    source: Option<Area>,
    /// Whether the draft's last step is the one that laid them.
    pub is_a_step: bool,
}

impl Easel {
    pub(crate) fn selection(&self) -> Option<Area> {
        self.selection
    }

    pub fn select_all(&mut self) {
        self.settle();
        (self.tool, self.selection) = (Tool::Select, Some(Area::of(self.maze())));
    }

    pub(super) fn deselect(&mut self) {
        (self.selection, self.floating) = (None, None);
    }

    /// The selected cells, as a maze of their own.
    pub fn copy(&self) -> Option<Maze> {
        let area = self.selection?;
        let mut clip = self.maze().part(area.first, area.width(), area.height(), Tile::Bare);
        clip.set_title("");
        clip.set_wrap(false);
        Some(clip)
    }

    pub fn delete(&mut self) {
        self.release();
        if let Some(area) = self.selection {
            self.floating = None;
            self.clear(area);
            self.draft.finish();
        }
    }

    /// With its top left at a cell, and selected, so that it can be moved into place.
    pub fn paste(&mut self, clip: Maze, corner: Pos) {
        self.settle();
        self.tool = Tool::Select;
        self.floating = Some(Floating { clip, source: None, is_a_step: false });
        self.gesture = Some((Gesture::Move { grip: Pos::default() }, corner));
        self.float_to(self.inside(corner));
        self.release();
    }

    /// A press inside the selection takes hold of it, and any other begins a new one.
    pub(super) fn grasp(&mut self, cell: Pos) -> Gesture {
        let Some((area, clip)) = self.selection.filter(|area| area.contains(cell)).zip(self.copy())
        else {
            self.deselect();
            return Gesture::Select { from: self.inside(cell) };
        };
        if self
            .floating
            .get_or_insert(Floating { clip, source: Some(area), is_a_step: false })
            .is_a_step
        {
            self.draft.reopen();
        }
        let cell = self.inside(cell);
        Gesture::Move { grip: Pos::new(cell.x - area.first.x, cell.y - area.first.y) }
    }

    pub(super) fn float_to(&mut self, corner: Pos) {
        let Some(floating) = self.floating.take() else { return };
        let clip = &floating.clip;
        let area = Area::at(corner, clip.width(), clip.height());
        self.draft.abandon();
        if floating.source != Some(area) {
            floating.source.into_iter().for_each(|source| self.clear(source));
            let shifted = |cell: Pos| Pos::new(corner.x + cell.x, corner.y + cell.y);
            for cell in clip.cells() {
                self.draft.paint(shifted(cell), clip.tile(cell));
            }
            for end in End::BOTH {
                let brought = clip.marks(end).iter().map(|&mark| shifted(mark));
                self.draft
                    .mark(end, self.maze().marks(end).iter().copied().chain(brought).collect());
            }
        }
        (self.selection, self.floating) = (Some(area), Some(floating));
    }

    fn clear(&mut self, area: Area) {
        self.unmark(area);
        for cell in area.cells() {
            self.draft.paint(cell, Tile::Bare);
        }
    }
}
