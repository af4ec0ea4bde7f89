//! Making a link from a desk's notebook, and following one.

use super::{Book, Desk, Source, name_from, page_address, receive};
use crate::notebook::{Cell, Link, Notebook, Origin, Position, course};
use crate::text::{Message, msg};

impl Book {
    /// The address of a cell, and what to tell whoever copies it.
    pub fn link(&self, cell: &Cell, position: Position) -> Result<(String, Message), Message> {
        let builtin = match &self.source {
            Source::Builtin(lesson) if !self.notebook().work.edited => Some(lesson.name),
            _ => None,
        };
        let (code, left_out) = Link::code_for(self.notebook(), builtin, cell, position)?;
        let notice =
            left_out.map_or(msg!("link-copied"), |cause| msg!("link-copied-alone", cause = cause));
        Ok((format!("{}#{code}", page_address()), notice))
    }
}

impl Desk {
    /// Turns to a link's cell, gives it the link's maze and settings, and returns its id.
    /// A maze that the student had drawn there goes to the gallery.
    pub(crate) fn follow(&mut self, link: &Link) -> Result<String, Message> {
        let cell = self.turn_to_cell_of(link)?;
        if let Some(controls) = &link.controls {
            let old = self.book().notebook().controls(&cell);
            if old != link.controls && old != cell.controls {
                self.notices.push(msg!("link-covers"));
            }
            self.book_mut().apply(None, |notebook| notebook.adjust(&cell, controls));
        }
        let notebook = self.book().notebook();
        let Some((old, new)) =
            notebook.setup(&cell).zip(link.setup.as_ref()).filter(|_| !notebook.locks_maze(&cell))
        else {
            return Ok(cell.id);
        };
        let authors = cell.ground.as_ref().map(|ground| &ground.setup);
        if old != *new && authors != Some(&old) {
            self.notices.push(msg!("link-covers"));
            if old.world != new.world && authors.is_some_and(|authors| authors.world != old.world) {
                self.remember(&old.world);
            }
        }
        self.book_mut().apply(None, |notebook| notebook.change(&cell, new));
        Ok(cell.id)
    }

    fn turn_to_cell_of(&mut self, link: &Link) -> Result<Cell, Message> {
        match &link.origin {
            Origin::Lesson(name) => {
                let source = course::all().find(|lesson| lesson.name == name).map(Source::Builtin);
                let book = self.books().iter().find(|book| Some(&book.source) == source.as_ref());
                if let Some((cell, source)) =
                    book.and_then(|book| link.cell_in(book.notebook())).cloned().zip(source)
                {
                    self.turn_to(&source);
                    return Ok(cell);
                }
            }
            Origin::Text(text) => {
                self.open_text(text)?;
                if let Some(cell) = link.cell_in(self.book().notebook()) {
                    return Ok(cell.clone());
                }
            }
            Origin::None => {}
        }
        self.open_text(&link.alone()?)?;
        self.book().notebook().document.cells().next().cloned().ok_or(msg!("link-no-lesson"))
    }

    /// It is named by its contents too, so that it never takes another lesson's place.
    fn open_text(&mut self, text: &str) -> Result<(), Message> {
        let title = Notebook::read_alone(text.as_bytes())?.document.title().unwrap_or_default();
        let title: String = title.chars().take(40).collect();
        let name =
            name_from(&format!("link {:08x} {title}", crc32fast::hash(text.as_bytes())), "md");
        let path = receive(&name, text.as_bytes(), self.home.as_deref())?;
        self.open(&path)
    }
}
