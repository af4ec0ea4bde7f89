//! Doing what a student asks of a notebook, once it has been drawn.

use super::{Onward, Sheet};
use crate::files::Book;
use crate::game::pacman::Replay;
use crate::homework::Homework;
use crate::notebook::{Cell, Edit, Form, Markup, Notebook, Part, Template};
use crate::question::Answer;
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::Change;
use crate::ui::editor::Errand;
use crate::ui::export::{Medium, Poster};
use crate::ui::widgets::forget_typing;
use crate::world::World;
use egui::Ui;

/// What a student asks of the notebook while it is being drawn.
pub enum Request {
    Change(usize, Box<Change>),
    Reset(usize),
    CopyLink(usize),
    Fill(Option<usize>),
    /// Shows all of a cell's controls, or folds them away again.
    Unfold(usize),
    /// Opens the maze editor on a cell.
    Draw(usize),
    Add(usize, Template),
    ShowSource(bool),
    /// Writes the teacher's notes that follow a block.
    Note(usize, String),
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
    Export(Poster, Medium),
    Save(Replay),
    Starter(&'static str, String),
}

impl Change {
    /// Whether it is to be kept in the notebook, and asks nothing of the window.
    pub(super) fn is_work(&self) -> bool {
        !matches!(self, Self::Export(_) | Self::Save(_) | Self::Starter(..) | Self::Claim(_))
    }

    /// An author's change goes into the document, and a student's into his work.
    pub(in crate::ui) fn apply(self, notebook: &mut Notebook, cell: &Cell, is_authors: bool) {
        let set_up = |notebook: &mut Notebook, setup: &Setup| {
            if is_authors { notebook.rewrite(cell, setup) } else { notebook.change(cell, setup) }
        };
        let move_to = |notebook: &mut Notebook, world: World| {
            if let Some(setup) = notebook.setup(cell) {
                set_up(notebook, &setup.moved_to(world));
            }
        };
        match self {
            Self::Setup(setup) => set_up(notebook, &setup),
            Self::World(world) => move_to(notebook, world),
            Self::Controls(controls, world) => {
                world.into_iter().for_each(|world| move_to(notebook, world));
                if is_authors {
                    notebook.rewrite_controls(cell, &controls)
                } else {
                    notebook.adjust(cell, &controls)
                }
            }
            Self::Answer(answer) => notebook.give(cell, answer),
            Self::GoBack => notebook.go_back(cell),
            Self::Typing(text) => {
                notebook.begin_typing(cell);
                notebook.record(cell, Answer::Code(text), None);
            }
            Self::Code(text, verdict) => {
                notebook.pause_typing();
                notebook.record(cell, Answer::Code(text), verdict);
            }
            Self::Export(_) | Self::Save(_) | Self::Starter(..) | Self::Claim(_) => {}
        }
    }
}

impl Sheet {
    pub(super) fn take(&self, book: &mut Book, cell: &Cell, change: Change) -> Option<Wish> {
        match change {
            Change::Export(kind) => {
                return Some(Wish::Export(self.widgets.get(&cell.id)?.1.poster()?, kind));
            }
            Change::Save(replay) => return Some(Wish::Save(replay)),
            Change::Starter(name, text) => return Some(Wish::Starter(name, text)),
            Change::Claim(ticket) => match Homework::claim(book.notebook(), &ticket) {
                Ok(own) => book.apply(Some(&cell.id), |notebook| *notebook = own),
                Err(cause) => return Some(Wish::Tell(cause)),
            },
            work => {
                book.apply(Some(&cell.id), |notebook| work.apply(notebook, cell, self.is_editing))
            }
        }
        None
    }

    /// Finishing can split a text, which moves all that follows it. Returns where `index` is then.
    fn stop_typing_for(&mut self, book: &mut Book, index: usize) -> usize {
        let blocks = |book: &Book| book.notebook().document.blocks.len();
        let (follows, before) = (self.typing.is_some_and(|typed| typed < index), blocks(book));
        self.stop_typing(book);
        if follows { index + blocks(book) - before } else { index }
    }

    pub(super) fn grant(&mut self, ui: &Ui, book: &mut Book, request: Request) -> Option<Wish> {
        let document = book.notebook().document.clone();
        let cell = |index: usize| document.blocks.get(index)?.cell();
        // The field for a block's source is known by its place, which another block may have had.
        if matches!(
            request,
            Request::Type(_)
                | Request::Add(..)
                | Request::Edit(Edit::Move { .. } | Edit::Delete(_))
        ) {
            forget_typing(ui);
        }
        match request {
            Request::CopyLink(index) => return self.copy_link(ui, book, cell(index)?),
            Request::Change(index, change) => return self.take(book, cell(index)?, *change),
            Request::Reset(index) => {
                let cell = cell(index)?;
                book.apply(None, |notebook| notebook.reset(cell));
                self.widgets.remove(&cell.id);
            }
            Request::Fill(index) => self.filling = index,
            Request::Unfold(index) => {
                let id = &cell(index)?.id;
                if !self.unfolded.remove(id) {
                    self.unfolded.insert(id.clone());
                }
            }
            Request::Draw(index) => self.open_editor(book.notebook(), cell(index)?),
            Request::Edit(edit @ Edit::Rewrite(index, _)) => {
                book.apply(Some("typing"), |notebook| {
                    cell(index).into_iter().for_each(|cell| notebook.begin_typing(cell));
                    notebook.edit(edit)
                })
            }
            Request::Edit(edit) => {
                self.typing = self.typing.and_then(|index| edit.new_place_of(index));
                book.apply(None, |notebook| notebook.edit(edit));
                self.stop_typing(book);
            }
            Request::ShowSource(shows) => self.shows_source = shows,
            Request::Note(index, text) => {
                let has_notes = document
                    .blocks
                    .get(index + 1)
                    .is_some_and(|block| matches!(block.part.kind, Markup::Notes { .. }));
                let edit = match has_notes {
                    true if text.is_empty() => Edit::Delete(index + 1),
                    true => Edit::Rewrite(index + 1, text),
                    false if let Some(cause) = document.refuses_more() => {
                        return Some(Wish::Tell(cause));
                    }
                    false => Edit::Insert(
                        index + 1,
                        Part::new(Markup::Notes { summary: ui.tr(msg!("notes-title")) }, text),
                    ),
                };
                book.apply(Some("typing"), |notebook| notebook.edit(edit));
            }
            Request::Type(None) => self.stop_typing(book),
            Request::Type(Some(index)) => {
                let index = self.stop_typing_for(book, index);
                (self.typing, self.shows_source) = (Some(index), false);
                if book.notebook().document.blocks[index].part.kind == Markup::Toml {
                    self.flow.go_to_form(index);
                }
            }
            Request::Add(index, template) => {
                if let Some(cause) = document.refuses_more() {
                    return Some(Wish::Tell(cause));
                }
                let index = self.stop_typing_for(book, index);
                let document = book.notebook().document.clone();
                let part =
                    template.part(&document, |id| book.notebook().work.mentions(id), ui.lang());
                book.settle();
                book.apply(Some("typing"), |notebook| notebook.edit(Edit::Insert(index, part)));
                (self.typing, self.shows_source) = (Some(index), false);
                match template.form {
                    Form::Text => self.flow.go_to(index.saturating_sub(1)),
                    Form::Notes => self.flow.go_to(index),
                    _ => self.flow.go_to_form(index),
                }
                return (template.form == Form::Notes).then_some(Wish::ShowNotes);
            }
            Request::Onward(onward) => return Some(Wish::Onward(onward)),
        }
        None
    }
}
