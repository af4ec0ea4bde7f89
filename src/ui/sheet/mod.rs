//! One notebook on the screen.

mod block;
mod drawing;
mod editor;
mod flow;
mod footer;
mod paging;
mod request;
mod share;
mod slides;

pub use footer::Onward;
pub use request::Wish;

use std::collections::{HashMap, HashSet};

use std::sync::Arc;

use egui::{Key, Modifiers, Rect, ScrollArea, Sense, Ui, Vec2};

use super::cell::CellWidget;
use crate::world::World;

use super::markdown::{Facts, Reading};
use super::theme::{GAP, PROSE};
use super::widgets::{forget_typing, take_key};
use crate::files::Book;
use crate::notebook::{Activity, Block, Cell, Document, Edit, Position};
use block::{GUTTER, Page};
use drawing::AnyEditor;
use flow::Flow;
use request::Request;

/// A cell's parts stop fitting below this, so a smaller window scrolls.
const LEAST_CELL_WIDTH: f32 = 820.0;

/// How the window wants the notebook shown.
#[derive(Clone, Default)]
pub struct Manner {
    pub shows_notes: bool,
    /// Free play: the one cell, and nothing else.
    pub is_bare: bool,
    /// Whether that cell is shown in the maze editor.
    pub is_drawing_page: bool,
    pub is_presenting: bool,
    /// The title of the lesson that follows.
    pub next: Option<String>,
    pub has_keys: bool,
}

type Widgets = HashMap<String, (Activity, Box<dyn CellWidget>)>;

#[derive(Default)]
pub struct Sheet {
    pub flow: Flow,
    /// While it is, a change on a board is the author's, and goes into the document.
    pub is_editing: bool,
    /// What `facts` and `widgets` were made for.
    document: Option<Arc<Document>>,
    turnover: u32,
    facts: Facts,
    widgets: Widgets,
    unfolded: HashSet<String>,
    slides: slides::Slides,
    /// The block that is being changed and whether as text, the cell last used, and the one that fills the window.
    typing: Option<usize>,
    shows_source: bool,
    chosen: Option<usize>,
    filling: Option<usize>,
    had_focus: bool,
    /// The editor while it is open, and the id of its cell.
    drawing: Option<(String, AnyEditor)>,
    /// A graph that has been given to the maze editor, or a maze to the graph editor.
    of_other_kind: Option<World>,
    /// The id of the cell that a link leads to, and where it is to stand.
    arriving: Option<(String, Position)>,
}

impl Sheet {
    /// Starts every cell afresh, as after a reset.
    pub fn forget_cells(&mut self) {
        self.widgets.clear();
    }

    /// The block that is being read, or that is on the slide.
    pub fn place(&self, is_presenting: bool) -> usize {
        if is_presenting { self.slides.block() } else { self.flow.place() }
    }

    /// The block whose source is being typed.
    pub fn typing(&self) -> Option<usize> {
        self.typing.filter(|_| self.is_editing)
    }

    pub fn go_to(&mut self, index: usize) {
        self.flow.go_to(index);
        self.slides.go_to(index);
        (self.filling, self.chosen, self.drawing) = (None, Some(index), None);
    }

    pub fn stop_typing(&mut self, book: &mut Book) {
        if let Some(index) =
            self.typing.take().filter(|&index| index < book.notebook().document.blocks.len())
        {
            book.apply(Some("typing"), |notebook| notebook.edit(Edit::Finish(index)));
            book.settle();
        }
    }

    fn follow(&mut self, document: &Arc<Document>) {
        if self.document.as_ref().is_some_and(|known| Arc::ptr_eq(known, document)) {
            return;
        }
        self.widgets.retain(|id, _| document.cell(id).is_some());
        let is_cell =
            |&index: &usize| document.blocks.get(index).is_some_and(|block| block.cell().is_some());
        self.filling = self.filling.filter(is_cell);
        (self.facts, self.document) = (Facts::default(), Some(document.clone()));
        self.slides.forget_pages();
    }

    /// The fitting cell that was last used while it stays in view, or else the one most in view.
    fn cell_in_use(&self, document: &Document, fits: fn(&Cell) -> bool) -> Option<usize> {
        let fits =
            |&index: &usize| document.blocks.get(index).and_then(Block::cell).is_some_and(fits);
        let share = |index| self.flow.share_seen(index);
        let most_seen =
            self.flow.in_view().rev().filter(fits).max_by(|&a, &b| share(a).total_cmp(&share(b)));
        let chosen = self.chosen.filter(fits).filter(|&index| share(index) > 0.4);
        chosen.or(most_seen.filter(|&index| share(index) > 0.5))
    }

    /// The one in view that fits, if there is one.
    pub fn question_in_view(&self, document: &Document, fits: fn(&Cell) -> bool) -> Option<Cell> {
        let index = self
            .filling
            .or_else(|| self.cell_in_use(document, fits))
            .filter(|_| self.drawing.is_none())?;
        document.blocks.get(index)?.cell().filter(|cell| fits(cell)).cloned()
    }

    fn keys(&mut self, ui: &Ui, has_cell: bool) {
        let presses = |key| take_key(ui, Modifiers::NONE, key) as f32;
        if self.filling.is_some() {
            return;
        }
        if presses(Key::PageDown) > 0.0 {
            self.flow.page_down();
        }
        if presses(Key::PageUp) > 0.0 {
            self.flow.page_up();
        }
        let lines = if has_cell { 0.0 } else { presses(Key::ArrowDown) - presses(Key::ArrowUp) };
        if lines != 0.0 {
            self.flow.scroll_by(lines * 60.0);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, book: &mut Book, manner: &Manner) -> Vec<Wish> {
        if std::mem::replace(&mut self.turnover, book.turnover) != book.turnover {
            self.forget_cells();
            forget_typing(ui);
        }
        if let Some(wishes) = self.show_drawing(ui, book, manner) {
            return wishes;
        }
        let notebook = book.notebook();
        let document = &notebook.document;
        self.follow(document);
        if manner.is_presenting && !manner.is_bare {
            return self.present(ui, book, manner);
        }
        let only = document
            .blocks
            .iter()
            .position(|block| block.cell().is_some())
            .filter(|_| manner.is_bare);
        let alone = only.or(self.filling);
        let with_keys = alone.or_else(|| {
            self.cell_in_use(document, |cell| {
                cell.activity.view().is_some_and(|view| view.traits().uses_keyboard)
            })
        });
        let is_first_tab = manner.has_keys
            && !self.had_focus
            && ui.input(|input| input.key_pressed(Key::Tab) && !input.modifiers.shift);
        let tab_starts_at =
            self.cell_in_use(document, |_| true).filter(|_| is_first_tab && alone.is_none());
        if manner.has_keys && !manner.is_bare {
            self.keys(ui, with_keys.is_some());
        }
        let is_editing = self.is_editing && alone.is_none();
        let size = if manner.is_presenting { slides::PROSE } else { PROSE };
        let reading = Reading { notebook, facts: &self.facts, size };
        let mut page = Page {
            with_keys: with_keys.filter(|_| manner.has_keys),
            tab_starts_at,
            typing: self.typing.filter(|_| is_editing),
            shows_source: self.shows_source,
            is_editing,
            fills: alone.is_some(),
            ..Page::new(reading, manner, &mut self.widgets, &mut self.arriving, &self.unfolded)
        };
        match alone {
            Some(index) => page.fill(ui, index),
            None => self.flow.show(
                ui,
                document.blocks.len() + 1,
                LEAST_CELL_WIDTH + GUTTER + 2.0 * GAP,
                &mut page,
            ),
        }
        let Page { mut requests, used, .. } = page;
        self.chosen = used.or(self.chosen);
        self.had_focus = ui.memory(|memory| memory.focused().is_some());
        // After the cell, which may have a use of its own for the key.
        if self.filling.is_some()
            && manner.has_keys
            && take_key(ui, Modifiers::NONE, Key::Escape) > 0
        {
            requests.push(Request::Fill(None));
        }
        if !requests.is_empty()
            || used.is_some_and(|used| {
                Some(used) != with_keys && ui.input(|input| input.pointer.any_pressed())
            })
        {
            ui.request_repaint();
        }
        let wishes: Vec<_> =
            requests.into_iter().filter_map(|request| self.grant(ui, book, request)).collect();
        if !ui.input(|input| input.pointer.any_down())
            && !ui.text_edit_focused()
            && self.typing.is_none()
        {
            book.settle();
        }
        wishes
    }
}

impl Page<'_> {
    /// One cell in all the room that there is.
    fn fill(&mut self, ui: &mut Ui, index: usize) {
        let gutter = if self.manner.is_presenting { 0.0 } else { GUTTER - GAP };
        let size = ui.available_size().max(Vec2::new(LEAST_CELL_WIDTH + gutter + 2.0 * GAP, 0.0));
        ScrollArea::both().id_salt("filled").auto_shrink(false).show(ui, |ui| {
            let mut room = Rect::from_min_size(ui.cursor().min, size).shrink(GAP);
            room.max.x -= gutter;
            let height = self.cell(ui, index, room);
            ui.allocate_exact_size(Vec2::new(size.x, height + 2.0 * GAP - 1.0), Sense::hover());
        });
    }
}
