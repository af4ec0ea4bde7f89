//! A notebook as slides. A clicker steps a cell, reveals a question's answer, and then goes on.

use egui::{Key, Modifiers, Rect, Ui, Vec2, vec2};

use super::block::Page;
use super::paging::{self, Slide};
use super::request::Request;
use super::{Manner, Sheet, Wish};
use crate::files::Book;
use crate::notebook::{Cell, Notebook};
use crate::question::Answer;
use crate::text::Lang;
use crate::ui::Look;
use crate::ui::cell::Change;
use crate::ui::layout::{column, in_scroll};
use crate::ui::markdown::Reading;
use crate::ui::theme::{GAP, MEASURE};
use crate::ui::widgets::take_key;

pub const PROSE: f32 = 22.0;
/// Around a slide's text.
const MARGIN: Vec2 = vec2(48.0, 24.0);

#[derive(Default)]
pub struct Slides {
    /// The slide on show is the one that holds this piece of this block.
    at: (usize, usize),
    /// Those of one section, with what they were cut for.
    pages: Option<((usize, Vec2, Lang), Vec<Slide>)>,
    asked: Option<Asked>,
}

/// A question on a slide. What the class answers is nobody's work, so it goes in a copy.
struct Asked {
    id: String,
    copy: Notebook,
    is_revealed: bool,
}

impl Slides {
    pub fn go_to(&mut self, block: usize) {
        self.at = (block, 0);
    }

    pub fn block(&self) -> usize {
        self.at.0
    }

    pub fn forget_pages(&mut self) {
        self.pages = None;
    }
}

impl Asked {
    /// A graded question keeps its answer: a student can present his homework too.
    fn answer(&self, cell: &Cell) -> Option<Answer> {
        let question = cell.activity.question.as_ref().filter(|question| !question.graded)?;
        let task = question.pose(self.copy.setup(cell).as_ref(), None).task.ok()?;
        let [right, _] = task.examples().ok()??;
        Some(right)
    }
}

impl Sheet {
    /// Whether the next press of the clicker would show an answer.
    pub fn is_about_to_reveal(&self) -> bool {
        self.slides.asked.as_ref().is_some_and(|asked| !asked.is_revealed)
    }

    /// Forgets the question on the slide, with all that was done in it.
    pub fn leave_slide(&mut self) {
        if let Some(asked) = self.slides.asked.take() {
            self.widgets.remove(&asked.id);
        }
    }

    fn ask(&mut self, notebook: &Notebook, cell: Option<&Cell>) {
        if self.slides.asked.as_ref().map(|asked| &asked.id) == cell.map(|cell| &cell.id) {
            return;
        }
        self.leave_slide();
        self.slides.asked = cell.map(|cell| {
            let mut asked =
                Asked { id: cell.id.clone(), copy: notebook.clone(), is_revealed: false };
            asked.copy.work.answers.remove(&cell.id);
            asked.is_revealed = asked.answer(&notebook.plugged(cell)).is_none();
            self.widgets.remove(&cell.id);
            asked
        });
    }

    pub(super) fn present(&mut self, ui: &mut Ui, book: &mut Book, manner: &Manner) -> Vec<Wish> {
        let (notebook, screen) = (book.notebook(), ui.max_rect());
        let (document, sections) = (notebook.document.clone(), notebook.document.sections());
        let section =
            sections.iter().rposition(|section| section.start <= self.slides.at.0).unwrap_or(0);
        let text_room = (screen.size() - 2.0 * MARGIN).min(vec2(MEASURE * PROSE, f32::INFINITY));
        let key = (section, text_room, ui.lang());
        self.slides.pages.take_if(|(known, _)| *known != key);
        let reading = Reading { notebook, facts: &self.facts, size: PROSE };
        let (_, slides) = self.slides.pages.get_or_insert_with(|| {
            let page =
                Page::new(reading, manner, &mut self.widgets, &mut self.arriving, &self.unfolded);
            let shown =
                sections[section].clone().filter(|&index| !page.is_hidden(&document.blocks[index]));
            (key, paging::slides(ui, reading, shown, text_room))
        });
        let place = slides.iter().rposition(|slide| slide.start() <= self.slides.at).unwrap_or(0);
        let slide = slides.get(place).cloned();
        let next = slides
            .get(place + 1)
            .map(Slide::start)
            .or(sections.get(section + 1).map(|next| (next.start, 0)));
        let before = match place {
            0 => sections[section].start.checked_sub(1).map(|last| (last, usize::MAX)),
            _ => Some(slides[place - 1].start()),
        };
        let question = slide.as_ref().and_then(|slide| document.blocks[slide.block].question());
        self.ask(notebook, question);

        // A clicker must work even while a field has the keyboard.
        let pressed = |ui: &Ui, modifiers, key| {
            manner.has_keys && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        let [mut goes_on, mut goes_back] =
            [Key::PageDown, Key::PageUp].map(|key| pressed(ui, Modifiers::SHIFT, key));
        if let Some((asked, cell)) = self.slides.asked.as_mut().zip(question)
            && !asked.is_revealed
            && pressed(ui, Modifiers::NONE, Key::PageDown)
        {
            let answer = asked.answer(&notebook.plugged(cell));
            answer.into_iter().for_each(|answer| asked.copy.give(cell, answer));
            asked.is_revealed = true;
        }
        let shown = self.slides.asked.as_ref().map_or(notebook, |asked| &asked.copy);
        let reading = Reading { notebook: shown, facts: &self.facts, size: PROSE };
        let mut page =
            Page::new(reading, manner, &mut self.widgets, &mut self.arriving, &self.unfolded);
        match &slide {
            Some(Slide { block, text: Some(text) }) => {
                let top = (0.4 * (text_room.y - text.height)).max(0.0).round();
                let mut room = Rect::from_center_size(screen.center(), text_room);
                (room.min.y, room.max.y) = (room.top() + top, screen.bottom());
                let pieces = &paging::pieces(&document.blocks[*block])[text.pieces.clone()];
                in_scroll(ui, &format!("slide {block} {place}"), room, |ui| {
                    reading.at_size(text.size).show_pieces(ui, pieces)
                });
            }
            Some(Slide { block, text: None }) => {
                (page.fills, page.with_keys) = (true, manner.has_keys.then_some(*block));
                page.fill(&mut column(ui, "slide", screen.shrink2(vec2(GAP, 0.0))), *block);
            }
            None => {}
        }
        let requests = page.requests;
        let arrows = slide.is_some_and(|slide| slide.text.is_some());
        goes_on |= pressed(ui, Modifiers::NONE, Key::PageDown)
            || arrows
                && [Key::ArrowRight, Key::Space]
                    .iter()
                    .any(|&key| take_key(ui, Modifiers::NONE, key) > 0);
        goes_back |= pressed(ui, Modifiers::NONE, Key::PageUp)
            || arrows && pressed(ui, Modifiers::NONE, Key::ArrowLeft);
        if let Some(at) = next.filter(|_| goes_on).or(before.filter(|_| goes_back)) {
            self.slides.at = at;
            ui.request_repaint();
        }
        let wishes = requests
            .into_iter()
            .filter_map(|request| self.grant_on_slide(ui, book, request))
            .collect();
        if !ui.input(|input| input.pointer.any_down()) {
            book.settle();
        }
        wishes
    }

    fn grant_on_slide(&mut self, ui: &Ui, book: &mut Book, request: Request) -> Option<Wish> {
        ui.request_repaint();
        match (request, &mut self.slides.asked) {
            (Request::Change(index, change), Some(asked)) if change.is_work() => {
                let document = asked.copy.document.clone();
                Change::apply(*change, &mut asked.copy, document.blocks[index].cell()?, false);
                None
            }
            (request, _) => self.grant(ui, book, request),
        }
    }
}
