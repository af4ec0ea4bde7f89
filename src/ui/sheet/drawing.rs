//! The maze editor, opened on one of a notebook's cells.

use egui::{Rect, ScrollArea, Sense, Ui, vec2};

use super::{LEAST_CELL_WIDTH, Manner, Request, Sheet, Wish};
use crate::compare::Setup;
use crate::files::Book;
use crate::notebook::{Cell, Notebook};
use crate::ui::cell::Change;
use crate::ui::editor::{Editor, Errand, LEAST_HEIGHT};
use crate::ui::theme::GAP;

impl Sheet {
    pub fn maze_editor(&mut self) -> Option<&mut Editor> {
        self.drawing.as_mut().map(|(_, editor)| editor)
    }

    pub(super) fn open_editor(&mut self, notebook: &Notebook, cell: &Cell) {
        let editor =
            notebook.setup(cell).map(|setup| Editor::new(setup.maze, !notebook.has_work_in(cell)));
        self.drawing = editor.map(|editor| (cell.id.clone(), editor));
    }

    /// Returns nothing if the editor is not open.
    pub(super) fn show_drawing(
        &mut self,
        ui: &mut Ui,
        book: &mut Book,
        manner: &Manner,
    ) -> Option<Vec<Wish>> {
        let document = book.notebook().document.clone();
        if manner.is_drawing_page && self.drawing.is_none() {
            self.open_editor(book.notebook(), document.cells().next()?);
        }
        let (id, mut editor) = self.drawing.take()?;
        let index = document
            .blocks
            .iter()
            .position(|block| block.cell().is_some_and(|cell| cell.id == id))?;
        let setup = book.notebook().setup(document.blocks[index].cell()?)?;
        editor.follow(&setup.maze);

        let size = ui.available_size().max(vec2(LEAST_CELL_WIDTH + 60.0, LEAST_HEIGHT));
        let shown = ScrollArea::both().id_salt("drawing").auto_shrink(false).show(ui, |ui| {
            let rect = Rect::from_min_size(ui.cursor().min, size);
            ui.allocate_exact_size(size - vec2(0.0, 1.0), Sense::hover());
            editor.show(ui, rect.shrink(GAP), manner.has_keys, !manner.is_drawing_page)
        });
        if let Some(maze) = editor.finished_change() {
            // The editor has an undo of its own, so to the notebook a whole visit is one step.
            self.grant(
                ui,
                book,
                Request::Change(index, Change::Setup(Setup { maze, ..setup }).into()),
            );
        }
        if !shown.inner.iter().any(|errand| matches!(errand, Errand::Close)) {
            self.drawing = Some((id, editor));
        } else {
            book.settle();
        }
        Some(shown.inner.into_iter().map(Wish::Errand).collect())
    }
}
