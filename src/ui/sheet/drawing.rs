//! The maze editor or the graph editor, opened on one of a notebook's cells.

use egui::{Rect, ScrollArea, Sense, Ui, vec2};

use super::{LEAST_CELL_WIDTH, Manner, Request, Sheet, Wish};
use crate::files::Book;
use crate::notebook::{Cell, Notebook};
use crate::setup::Setup;
use crate::ui::cell::Change;
use crate::ui::editor::{Editor, Errand, LEAST_HEIGHT};
use crate::ui::graph_editor::GraphEditor;
use crate::ui::theme::GAP;
use crate::world::World;

pub enum AnyEditor {
    Maze(Box<Editor>),
    Graph(Box<GraphEditor>),
}

impl AnyEditor {
    /// Tiles are set where they are slid, and have none.
    fn new(Setup { world, sides }: Setup, is_pristine: bool) -> Option<Self> {
        Some(match world {
            World::Maze(maze) => Self::Maze(Editor::new(maze, is_pristine).into()),
            World::Graph(graph) => Self::Graph(GraphEditor::new(graph, sides, is_pristine).into()),
            World::Tiles(_) => return None,
        })
    }

    pub fn world(&self) -> World {
        match self {
            Self::Maze(editor) => World::Maze(editor.maze().clone()),
            Self::Graph(editor) => World::Graph(editor.graph().clone()),
        }
    }

    pub fn save(&mut self) {
        match self {
            Self::Maze(editor) => editor.save(),
            Self::Graph(editor) => editor.save(),
        }
    }

    fn unsaved(&self) -> Option<World> {
        match self {
            Self::Maze(editor) => editor.unsaved(),
            Self::Graph(editor) => editor.unsaved(),
        }
    }

    /// Returns what it asks of the window, and any change for the notebook to keep.
    fn show(&mut self, ui: &mut Ui, rect: Rect, manner: &Manner) -> (Vec<Errand>, Option<World>) {
        let (has_keys, can_close) = (manner.has_keys, !manner.is_drawing_page);
        match self {
            Self::Maze(editor) => (
                editor.show(ui, rect, has_keys, can_close),
                editor.finished_change().map(World::Maze),
            ),
            Self::Graph(editor) => (
                editor.show(ui, rect, has_keys, can_close),
                editor.finished_change().map(World::Graph),
            ),
        }
    }
}

impl Sheet {
    pub fn editor(&mut self) -> Option<&mut AnyEditor> {
        self.drawing.as_mut().map(|(_, editor)| editor)
    }

    /// Gives the open editor something in place of what it has.
    pub fn give_editor(&mut self, world: World) {
        match (self.editor(), world) {
            (Some(AnyEditor::Maze(editor)), World::Maze(maze)) => editor.take(maze),
            (Some(AnyEditor::Graph(editor)), World::Graph(graph)) => editor.take(graph),
            (_, world) => self.of_other_kind = Some(world),
        }
    }

    pub(super) fn open_editor(&mut self, notebook: &Notebook, cell: &Cell) {
        let editor = notebook
            .setup(cell)
            .and_then(|setup| AnyEditor::new(setup, !notebook.has_work_in(cell)));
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
        let (cell, mut wishes) = (document.blocks[index].cell()?, Vec::new());
        match self.of_other_kind.take() {
            Some(world) if cell.can_run_on(&world) => {
                _ = self.grant(ui, book, Request::Change(index, Change::World(world).into()))
            }
            Some(world) => wishes.push(Wish::Tell(world.not_here())),
            None => {}
        }
        let setup = book.notebook().setup(book.notebook().document.cell(&id)?)?;
        match (&mut editor, &setup.world) {
            (AnyEditor::Maze(editor), World::Maze(maze)) => editor.follow(maze),
            (AnyEditor::Graph(editor), World::Graph(graph)) => editor.follow(graph),
            _ => {
                // Its undo goes with it, so what was drawn is kept in the gallery.
                wishes.extend(editor.unsaved().map(Errand::Keep).map(Wish::Errand));
                editor = AnyEditor::new(setup, true)?;
            }
        }

        let size = ui.available_size().max(vec2(
            LEAST_CELL_WIDTH + 60.0,
            if editor.world().is_graph() { 400.0 } else { LEAST_HEIGHT },
        ));
        let shown = ScrollArea::both().id_salt("drawing").auto_shrink(false).show(ui, |ui| {
            let rect = Rect::from_min_size(ui.cursor().min, size);
            ui.allocate_exact_size(size - vec2(0.0, 1.0), Sense::hover());
            editor.show(ui, rect.shrink(GAP), manner)
        });
        let (errands, change) = shown.inner;
        if let Some(world) = change {
            // The editor has an undo of its own, so to the notebook a whole visit is one step.
            self.grant(ui, book, Request::Change(index, Change::World(world).into()));
        }
        if errands.iter().any(|errand| matches!(errand, Errand::Close)) {
            book.settle();
        } else {
            self.drawing = Some((id, editor));
        }
        wishes.extend(errands.into_iter().map(Wish::Errand));
        Some(wishes)
    }
}
