//! One notebook on the screen.

mod block;
mod drawing;
mod editor;
mod flow;
mod footer;
mod share;

pub use footer::Onward;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use egui::{Key, Modifiers, Rect, ScrollArea, Sense, Ui, Vec2};

use super::Look;
use super::cell::{CellWidget, Change};
use super::editor::{Editor, Errand};
use super::export::{Kind, Poster};
use super::markdown::{Facts, Reading};
use super::theme::{GAP, PROSE};
use super::widgets::take_key;
use crate::compare::Setup;
use crate::files::Book;
use crate::game::pacman::Replay;
use crate::homework::Homework;
use crate::notebook::{
    Activity, Block, Cell, Document, Edit, Notebook, Position, Template, Ticket, View,
};
use crate::question::Ask;
use crate::text::Message;
use block::{GUTTER, Page};
use flow::Flow;

/// A cell's parts stop fitting below this, so a smaller window scrolls.
const LEAST_CELL_WIDTH: f32 = 820.0;
const PRESENTED_PROSE: f32 = 22.0;

/// How the window wants the notebook shown.
#[derive(Clone, Default)]
pub struct Manner {
    pub shows_notes: bool,
    /// Free play: the one cell, and nothing else.
    pub is_bare: bool,
    /// Whether that cell is shown in the maze editor.
    pub is_drawing_page: bool,
    /// In a presentation, the blocks of the section on show.
    pub section: Option<Range<usize>>,
    /// The title of the lesson that follows.
    pub next: Option<String>,
    pub has_keys: bool,
}

/// What a student asks of the notebook while it is being drawn.
enum Request {
    Change(usize, Box<Change>),
    Reset(usize),
    CopyLink(usize),
    Fill(Option<usize>),
    /// Opens the maze editor on a cell.
    Draw(usize),
    Add(usize, Template),
    Edit(Edit),
    /// Opens a block's source, or closes the one that is open.
    Type(Option<usize>),
    Onward(Onward),
}

/// What the window must do for the sheet.
pub enum Wish {
    Onward(Onward),
    ShowNotes,
    Tell(Message),
    Errand(Errand),
    Export(Poster, Kind),
    Save(Replay),
    Starter(&'static str, String),
}

type Widgets = HashMap<String, (Activity, Box<dyn CellWidget>)>;

#[derive(Default)]
pub struct Sheet {
    pub flow: Flow,
    /// While it is, a change on a board is the author's, and goes into the document.
    pub is_editing: bool,
    /// What `facts` and `widgets` were made for.
    document: Option<Arc<Document>>,
    facts: Facts,
    widgets: Widgets,
    /// The block whose source is open, the cell last used, and the one that fills the window.
    typing: Option<usize>,
    chosen: Option<usize>,
    filling: Option<usize>,
    had_focus: bool,
    /// The maze editor while it is open, and the id of its cell.
    drawing: Option<(String, Editor)>,
    /// The id of the cell that a link leads to, and where it is to stand.
    arriving: Option<(String, Position)>,
}

impl Sheet {
    /// Starts every cell afresh, as after a reset.
    pub fn forget_cells(&mut self) {
        self.widgets.clear();
    }

    pub fn go_to(&mut self, index: usize) {
        self.flow.go_to(index);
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

    /// The question in view that takes a trace, if there is one.
    pub fn trace_question(&self, document: &Document) -> Option<Cell> {
        let takes_trace = |cell: &Cell| {
            cell.activity.question.as_ref().is_some_and(|question| question.ask == Ask::Trace)
        };
        let index = self
            .filling
            .or_else(|| self.cell_in_use(document, takes_trace))
            .filter(|_| self.drawing.is_none())?;
        document.blocks.get(index)?.cell().filter(|cell| takes_trace(cell)).cloned()
    }

    fn keys(&mut self, ui: &Ui, manner: &Manner, has_cell: bool) {
        let presses = |key| take_key(ui, Modifiers::NONE, key) as f32;
        if self.filling.is_some() {
            return;
        }
        if manner.section.is_none() && presses(Key::PageDown) > 0.0 {
            self.flow.page_down();
        }
        if manner.section.is_none() && presses(Key::PageUp) > 0.0 {
            self.flow.page_up();
        }
        let lines = if has_cell { 0.0 } else { presses(Key::ArrowDown) - presses(Key::ArrowUp) };
        if lines != 0.0 {
            self.flow.scroll_by(lines * 60.0);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, book: &mut Book, manner: &Manner) -> Vec<Wish> {
        if let Some(wishes) = self.show_drawing(ui, book, manner) {
            return wishes;
        }
        let notebook = book.notebook();
        let document = &notebook.document;
        self.follow(document);
        let only = document
            .blocks
            .iter()
            .position(|block| block.cell().is_some())
            .filter(|_| manner.is_bare);
        let alone = only.or(self.filling);
        let with_keys = alone.or_else(|| {
            self.cell_in_use(document, |cell| {
                cell.activity.view.is_some_and(|view| {
                    !matches!(view, View::Experiment | View::Scores | View::Homework)
                })
            })
        });
        let is_first_tab = manner.has_keys
            && !self.had_focus
            && ui.input(|input| input.key_pressed(Key::Tab) && !input.modifiers.shift);
        let tab_starts_at =
            self.cell_in_use(document, |_| true).filter(|_| is_first_tab && alone.is_none());
        if manner.has_keys && !manner.is_bare {
            self.keys(ui, manner, with_keys.is_some());
        }
        let size = if manner.section.is_some() { PRESENTED_PROSE } else { PROSE };
        let is_editing = self.is_editing && manner.section.is_none() && alone.is_none();
        let mut page = Page {
            reading: Reading { notebook, facts: &self.facts, size },
            manner,
            widgets: &mut self.widgets,
            arriving: &mut self.arriving,
            with_keys: with_keys.filter(|_| manner.has_keys),
            tab_starts_at,
            typing: self.typing.filter(|_| is_editing),
            is_editing,
            fills: alone.is_some(),
            awaits_number: document.ticket().is_some_and(Ticket::is_blank),
            used: None,
            requests: Vec::new(),
        };
        match alone {
            Some(index) => page.fill(ui, index),
            None => {
                let whole = 0..document.blocks.len() + 1;
                let (range, tail) =
                    manner.section.clone().map_or((whole, 0.35), |section| (section, 0.0));
                self.flow.show(ui, range, LEAST_CELL_WIDTH + GUTTER + 2.0 * GAP, tail, &mut page);
            }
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

    fn take(&self, book: &mut Book, cell: &Cell, change: Change) -> Option<Wish> {
        let before = book.notebook().clone();
        let mut apply = |change: &dyn Fn(&mut Notebook)| book.apply(Some(&cell.id), change);
        let set_up = |notebook: &mut Notebook, setup: &Setup| {
            if self.is_editing {
                notebook.rewrite(cell, setup)
            } else {
                notebook.change(cell, setup)
            }
        };
        match change {
            Change::Export(kind) => {
                return Some(Wish::Export(self.widgets.get(&cell.id)?.1.poster()?, kind));
            }
            Change::Save(replay) => return Some(Wish::Save(replay)),
            Change::Starter(name, text) => return Some(Wish::Starter(name, text)),
            Change::Claim(ticket) => match Homework::claim(&before, &ticket) {
                Ok(own) => apply(&|notebook| *notebook = own.clone()),
                Err(cause) => return Some(Wish::Tell(cause)),
            },
            Change::Setup(setup) => apply(&|notebook| set_up(notebook, &setup)),
            Change::Controls(controls, setup) => apply(&|notebook| {
                setup.iter().for_each(|setup| set_up(notebook, setup));
                if self.is_editing {
                    notebook.rewrite_controls(cell, &controls)
                } else {
                    notebook.adjust(cell, &controls)
                }
            }),
            Change::Attempt(attempt) => apply(&|notebook| {
                drop(notebook.work.answers.insert(cell.id.clone(), attempt.clone()))
            }),
        }
        None
    }

    fn grant(&mut self, ui: &Ui, book: &mut Book, request: Request) -> Option<Wish> {
        let document = book.notebook().document.clone();
        let cell = |index: usize| document.blocks.get(index)?.cell();
        match request {
            Request::CopyLink(index) => return self.copy_link(ui, book, cell(index)?),
            Request::Change(index, change) => return self.take(book, cell(index)?, *change),
            Request::Reset(index) => {
                let cell = cell(index)?;
                book.apply(None, |notebook| notebook.reset(cell));
                self.widgets.remove(&cell.id);
            }
            Request::Fill(index) => self.filling = index,
            Request::Draw(index) => self.open_editor(book.notebook(), cell(index)?),
            Request::Edit(edit @ Edit::Rewrite(..)) => {
                book.apply(Some("typing"), |notebook| notebook.edit(edit))
            }
            Request::Edit(edit) => {
                self.typing = None;
                book.apply(None, |notebook| notebook.edit(edit));
            }
            Request::Type(index) => {
                // Finishing can split a text, which moves all that follows it.
                let earlier = self.typing;
                self.stop_typing(book);
                let gained =
                    book.notebook().document.blocks.len() as isize - document.blocks.len() as isize;
                self.typing = index.map(|index| {
                    index.saturating_add_signed(if earlier < Some(index) { gained } else { 0 })
                });
            }
            Request::Add(index, template) => {
                if let Some(cause) = document.refuses_more() {
                    return Some(Wish::Tell(cause));
                }
                let part =
                    template.part(&document, |id| book.notebook().work.mentions(id), ui.lang());
                book.settle();
                book.apply(Some("typing"), |notebook| notebook.edit(Edit::Insert(index, part)));
                self.typing = Some(index).filter(|_| template.needs_words());
                self.flow.go_to(index.saturating_sub(usize::from(template == Template::Text)));
                return (template == Template::Notes).then_some(Wish::ShowNotes);
            }
            Request::Onward(onward) => return Some(Wish::Onward(onward)),
        }
        None
    }
}

impl Page<'_> {
    /// One cell in all the room that there is.
    fn fill(&mut self, ui: &mut Ui, index: usize) {
        let gutter = GUTTER - GAP;
        let size = ui.available_size().max(Vec2::new(LEAST_CELL_WIDTH + gutter + 2.0 * GAP, 0.0));
        ScrollArea::both().id_salt("filled").auto_shrink(false).show(ui, |ui| {
            let mut room = Rect::from_min_size(ui.cursor().min, size).shrink(GAP);
            room.max.x -= gutter;
            let height = self.cell(ui, index, room);
            ui.allocate_exact_size(Vec2::new(size.x, height + 2.0 * GAP - 1.0), Sense::hover());
        });
    }
}
