//! What every cell's widget is given, and what it gives back.

use std::sync::Arc;

use egui::{Rect, Ui};
use strum::VariantArray;

use super::export::{Medium, Poster};
use super::layout::{card_frame, column};
use super::markdown::Reading;
use super::theme::MEASURE;
use crate::explain::Grain;
use crate::game::pacman::Replay;
use crate::maze::Maze;
use crate::notebook::{Activity, Cell, Controls, Position, Ticket};
use crate::notebook::{Block, Content, Prose};
use crate::question::{Answer, Attempt, Verdict};
use crate::setup::Setup;
use crate::text::Lang;
use crate::text::{Message, msg};
use crate::trace::Steps;
use crate::world::World;

/// Past this width a lesson's small boards grow no larger, so more height would be empty.
const GROWS_UNTIL: f32 = 1200.0;

/// All that a cell is drawn from. The notebook holds its maze and its answer; a widget holds only
/// what may be forgotten, such as the step on show.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub cell: &'a Cell,
    pub setup: Option<&'a Setup>,
    pub controls: Option<&'a Controls>,
    pub attempt: Option<&'a Attempt>,
    /// Its place among the notebook's questions, from 1. It is 0 where the page has its own heading.
    pub number: usize,
    pub reading: Reading<'a>,
    /// The most that it may take and still be seen whole.
    pub room: Rect,
    pub locks_maze: bool,
    pub fills: bool,
    pub is_slide: bool,
    /// Whether it is its author who has it in hand.
    pub is_editing: bool,
    /// Whether it is the first cell of its notebook.
    pub is_opening: bool,
    pub offer: Offer<'a>,
    pub shows_notes: bool,
    /// Of the cells on a page, only one has.
    pub has_keys: bool,
    /// Whether Tab has been pressed with nothing in focus, and is to begin here.
    pub starts_tab: bool,
}

/// Which of its controls a cell shows.
#[derive(Clone, Copy)]
pub enum Offer<'a> {
    All,
    /// Those that the text of its section speaks of.
    NamedIn(&'a [Block]),
}

impl Offer<'_> {
    /// The text may be in either language, whichever the window speaks.
    fn says(self, words: &Message, is_in: impl Fn(&str, &str) -> bool) -> bool {
        let Self::NamedIn(blocks) = self else { return true };
        let words = Vec::from_iter(Lang::VARIANTS.iter().map(|&lang| words.text(lang)));
        let mut spans = blocks
            .iter()
            .filter(|block| !matches!(block.content, Content::Notes(_)))
            .flat_map(Block::proses)
            .flat_map(Prose::spans);
        spans.any(|span| words.iter().any(|words| is_in(&span.text, words)))
    }

    /// Whether the control with this label is shown.
    pub fn has(self, label: Message) -> bool {
        self.says(&label, |text, label| text.contains(label))
    }

    /// The same for one that has no label, by a list of the words for it.
    pub fn speaks_of(self, terms: Message) -> bool {
        self.says(&terms, |text, terms| terms.split(", ").any(|term| text.contains(term)))
    }
}

impl<'a> Stage<'a> {
    pub fn maze(&self) -> Option<&'a Arc<Maze>> {
        self.setup?.world.maze()
    }

    /// Takes room for a cell whose height is best at `shape` times its width.
    pub fn claim(&self, ui: &mut Ui, shape: f32, least: f32) -> Rect {
        let best =
            if self.fills { f32::INFINITY } else { self.room.width().min(GROWS_UNTIL) * shape };
        let rect =
            self.room.with_max_y(self.room.top() + best.min(self.room.height()).max(least).round());
        ui.expand_to_include_rect(rect);
        rect
    }

    /// A card as tall as what it holds, for a cell with no board.
    pub fn as_wide_as_prose<R>(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        let seen = self.room.intersect(ui.clip_rect().with_min_y(f32::MIN).with_max_y(f32::MAX));
        let width = (MEASURE * self.reading.size).min(seen.width());
        let mut room = seen.shrink2(egui::vec2(((seen.width() - width) / 2.0).floor(), 0.0));
        let measured = ui.scope_id().with("height");
        if self.is_slide {
            let height = ui.data(|data| data.get_temp(measured)).unwrap_or(0.0);
            room.min.y += (0.3 * (room.height() - height)).max(0.0).floor();
        }
        let mut middle = column(ui, "alone", room);
        let shown = card_frame(ui).show(&mut middle, |ui| {
            ui.set_width(ui.available_width());
            add(ui)
        });
        let height = middle.min_rect().height();
        if self.is_slide
            && ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(measured, 0.0), height))
                != height
        {
            ui.request_repaint();
        }
        ui.expand_to_include_rect(middle.min_rect());
        shown.inner
    }
}

/// What a student did in a cell, for the notebook to keep.
pub enum Change {
    Setup(Box<Setup>),
    /// The world alone.
    World(World),
    /// With the maze, if that changes too.
    Controls(Controls, Option<World>),
    Answer(Answer),
    /// To a right answer, from what he has tried since.
    GoBack,
    /// Code, at a key.
    Typing(String),
    /// Code that is to run now, with its verdict if he has asked for one.
    Code(String, Option<Verdict>),
    /// He asks to save its figure.
    Export(Medium),
    Save(Replay),
    /// A program to save, after its file's name.
    Starter(&'static str, String),
    /// He says whose homework it is.
    Claim(Ticket),
}

pub trait CellWidget {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change>;

    /// What is on show, as a figure, if there is anything yet.
    fn poster(&self) -> Option<Poster>;

    /// Where it stands, for a link.
    fn position(&self) -> Position {
        Position::default()
    }

    /// The step on show, if it has steps.
    fn step(&self) -> Option<usize> {
        None
    }

    /// Goes to where a link stood.
    fn arrive(&mut self, _: &Position) {}
}

/// What a widget or a figure is made from.
#[derive(Clone, Copy)]
pub struct Makings<'a> {
    pub activity: &'a Activity,
    pub setup: Option<&'a Setup>,
    pub controls: Option<&'a Controls>,
}

impl<'a> Makings<'a> {
    pub fn maze(self) -> Option<&'a Arc<Maze>> {
        self.setup?.world.maze()
    }
}

/// The moment that a figure is to show.
#[derive(Clone, Copy)]
pub struct When<'a> {
    pub position: Option<&'a Position>,
    pub step: Option<usize>,
}

impl When<'_> {
    /// The line of the step, or else of the position, or else the last.
    pub fn line(self, steps: &Steps) -> Result<(usize, Grain), Message> {
        let last = steps.last_step();
        match (self.step, self.position) {
            (Some(step), _) if step > last => Err(msg!("figure-past-end", last = last)),
            (None, Some(position)) => Ok((position.line.min(steps.last_line()), position.grain())),
            _ => Ok((steps.last_line_of(self.step.unwrap_or(last)), Grain::Step)),
        }
    }
}

/// The widget for a kind of cell. `Own` is that kind's type in `notebook/cells`.
pub trait WidgetFor<Own>: CellWidget + Sized {
    /// Nothing if it lacks the maze or the controls that it needs.
    fn open(own: &Own, makings: Makings) -> Option<Self>;

    /// Why it has nothing to draw, such as what its maze lacks.
    fn obstacle(&self) -> Option<Message> {
        None
    }

    /// Its figure, with no window. A cell that has work to do first does it at one go.
    fn figure(own: &Own, makings: Makings, when: When) -> Result<Poster, Message> {
        let mut widget = Self::open(own, makings).ok_or(msg!("figure-nothing"))?;
        when.position.into_iter().for_each(|position| widget.arrive(position));
        widget.obstacle().map_or_else(|| widget.poster().ok_or(msg!("figure-nothing")), Err)
    }
}
