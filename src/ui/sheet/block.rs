//! One block of a notebook, laid out on the page.

use std::collections::HashSet;

use egui::{Frame, Margin, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::flow::Blocks;
use super::{Manner, Request, Widgets, share};
use crate::figure::Tone;
use crate::notebook::{Block, Content, Markup, Position};
use crate::notebook::{Cell, Ticket};
use crate::script;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::cell::Offer;
use crate::ui::cell::Stage;
use crate::ui::layout::{card_frame, column};
use crate::ui::markdown::Reading;
use crate::ui::markdown::picture;
use crate::ui::registry::widget;
use crate::ui::theme::{BODY, GAP, MEASURE, SMALL, bold};
use crate::ui::widgets::quieten;
use crate::ui::widgets::{Icon, icon_button, quiet_at_first, restart_tab, thumbnail};
use crate::world::World;

/// At a cell's right, for its own buttons.
pub const GUTTER: f32 = 52.0;
const WIDEST_CELL: f32 = 1620.0;

const LEAST_OPENING: f32 = 380.0;

/// A notebook for the length of one frame.
pub struct Page<'a> {
    pub reading: Reading<'a>,
    pub manner: &'a Manner,
    pub widgets: &'a mut Widgets,
    pub arriving: &'a mut Option<(String, Position)>,
    /// The ids of the cells that show all their controls.
    pub unfolded: &'a HashSet<String>,
    pub with_keys: Option<usize>,
    pub tab_starts_at: Option<usize>,
    pub typing: Option<usize>,
    /// Whether that block is shown as its text, and not as its form.
    pub shows_source: bool,
    pub is_editing: bool,
    pub fills: bool,
    /// The file for everyone has no questions to show until it is somebody's.
    pub awaits_number: bool,
    /// The cell that was clicked, or that holds the focus.
    pub used: Option<usize>,
    pub requests: Vec<Request>,
}

impl<'a> Page<'a> {
    pub fn new(
        reading: Reading<'a>,
        manner: &'a Manner,
        widgets: &'a mut Widgets,
        arriving: &'a mut Option<(String, Position)>,
        unfolded: &'a HashSet<String>,
    ) -> Self {
        let awaits_number = reading.notebook.document.ticket().is_some_and(Ticket::is_blank);
        Self {
            reading,
            manner,
            widgets,
            arriving,
            unfolded,
            with_keys: None,
            tab_starts_at: None,
            typing: None,
            shows_source: false,
            is_editing: false,
            fills: false,
            awaits_number,
            used: None,
            requests: Vec::new(),
        }
    }

    fn is_opening(&self, index: usize) -> bool {
        self.blocks().iter().position(|block| block.cell().is_some()) == Some(index)
    }

    fn offer(&self, index: usize, cell: &Cell) -> Offer<'a> {
        let (blocks, starts_section) =
            (self.blocks(), |block: &Block| block.section_title().is_some());
        let is_free = self.manner.is_bare || self.fills;
        if !self.manner.is_presenting
            && (self.is_editing || is_free || self.unfolded.contains(&cell.id))
        {
            return Offer::All;
        }
        let start = blocks[..index].iter().rposition(starts_section).unwrap_or(0);
        let length =
            blocks[index..].iter().position(starts_section).unwrap_or(blocks.len() - index);
        Offer::NamedIn(&blocks[start..index + length])
    }

    pub fn blocks(&self) -> &'a [Block] {
        &self.reading.notebook.document.blocks
    }

    pub fn is_hidden(&self, block: &Block) -> bool {
        match block.content {
            _ if matches!(block.part.kind, Markup::Notes { .. }) => {
                !self.manner.shows_notes && !self.is_editing
            }
            Content::World(..) | Content::Picture(..) => !self.is_editing,
            Content::Cell(ref cell) if cell.activity.question.is_some() => self.awaits_number,
            _ => false,
        }
    }

    /// Returns the height taken.
    pub fn cell(&mut self, ui: &mut Ui, index: usize, room: Rect) -> f32 {
        let notebook = self.reading.notebook;
        let Some(cell) = self.blocks()[index].cell() else { return 0.0 };
        let cell = &*notebook.plugged(cell);
        let (setup, controls) = (notebook.setup(cell), notebook.controls(cell));
        let stage = Stage {
            cell,
            setup: setup.as_ref(),
            controls: controls.as_ref(),
            attempt: notebook.attempt(cell),
            number: self.blocks()[..=index].iter().filter_map(Block::question).count(),
            reading: self.reading,
            room,
            locks_maze: !self.is_editing && notebook.locks_maze(cell),
            fills: self.fills,
            is_slide: self.manner.is_presenting,
            is_editing: self.is_editing,
            is_opening: self.is_opening(index) && !self.fills,
            offer: self.offer(index, cell),
            shows_notes: self.manner.shows_notes,
            has_keys: self.with_keys == Some(index),
            starts_tab: self.tab_starts_at == Some(index),
        };
        if stage.starts_tab {
            restart_tab(ui);
        }
        // It begins again when its author changes it, or when a game's code is changed.
        if self.widgets.get(&cell.id).is_some_and(|(activity, _)| *activity != cell.activity) {
            self.widgets.remove(&cell.id);
        }
        let (_, shown) = self
            .widgets
            .entry(cell.id.clone())
            .or_insert_with(|| (cell.activity.clone(), widget(cell)));
        let mut inside = column(ui, &format!("cell {}", cell.id), room);
        let events = ui.input(|input| input.events.len());
        let change = quiet_at_first(&mut inside, |ui| shown.show(ui, stage));
        self.requests.extend(change.map(|change| Request::Change(index, change.into())));
        let arrives = |(id, position): &mut (String, Position)| {
            *id == cell.id && !script::is_busy() && !script::waited_in(|| shown.arrive(position)).1
        };
        if self.arriving.take_if(arrives).is_some() {
            ui.request_repaint();
        }
        let mut rect = inside.min_rect();

        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        let is_pressed =
            ui.input(|input| input.pointer.any_pressed()) && ui.rect_contains_pointer(rect);
        if is_pressed
            || focused.is_some_and(|focused| {
                focused.gained_focus() && rect.contains(focused.rect.center())
            })
        {
            self.used = Some(index);
        }
        if stage.has_keys && !self.fills {
            // It took a key, so it is being used, and should be seen whole.
            if ui.input(|input| input.events.len()) < events {
                self.used = Some(index);
                ui.scroll_to_rect(rect.with_max_x(rect.left()), None);
            }
            let bar = Rect::from_x_y_ranges(room.left() - 7.0..=room.left() - 4.0, rect.y_range());
            ui.painter().rect_filled(bar, 2, ui.palette().open.ink);
        }
        rect.max.x = rect.max.x.min(room.right());
        if !stage.is_slide {
            let beside =
                Rect::from_min_size(rect.right_top() + vec2(GAP, 0.0), vec2(GUTTER, 180.0));
            self.gutter(&mut column(&mut inside, "gutter", beside), index, stage);
        }
        rect.height()
    }

    /// The buttons beside a cell.
    fn gutter(&mut self, ui: &mut Ui, index: usize, stage: Stage) {
        let Stage { cell, setup, offer, .. } = stage;
        let is_folded = !matches!(offer, Offer::All);
        quieten(ui);
        let mut button = |is_offered: bool, icon, name, request| {
            if is_offered && icon_button(ui, icon, name, true).clicked() {
                self.requests.push(request);
            }
        };
        let name = if is_folded { msg!("cell-more") } else { msg!("cell-fewer") };
        button(
            cell.ticket().is_none() && !self.fills && !self.is_editing,
            Icon::More,
            name,
            Request::Unfold(index),
        );
        let is_pictured =
            setup.is_some() || cell.activity.exhibit.is_some() && cell.ticket().is_none();
        let (icon, name) = if self.fills {
            (Icon::Unfill, msg!("cell-unfill"))
        } else {
            (Icon::Fill, msg!("cell-fill"))
        };
        button(
            is_pictured && !self.manner.is_bare && !is_folded,
            icon,
            name,
            Request::Fill(Some(index).filter(|_| !self.fills)),
        );
        if let Some(setup) =
            setup.filter(|setup| !stage.locks_maze && setup.world.tiles().is_none())
        {
            button(
                offer.speaks_of(msg!("terms-pencil")),
                Icon::Pencil,
                setup.world.worded(msg!("cell-draw")),
                Request::Draw(index),
            );
        }
        if let Some((_, shown)) =
            self.widgets.get(&cell.id).filter(|_| cell.ticket().is_none() && !is_folded)
        {
            self.requests.extend(share::menu(ui, index, &**shown));
        }
        if self.reading.notebook.has_work_in(cell)
            && icon_button(ui, Icon::Reset, msg!("cell-reset"), true).clicked()
        {
            self.requests.push(Request::Reset(index));
        }
    }

    pub fn text(&self, ui: &mut Ui, block: &Block) {
        let palette = ui.palette();
        match (&block.content, &block.part.kind) {
            (Content::Prose(prose), _) => self.reading.show(ui, prose),
            (Content::Notes(_), _) if !self.manner.shows_notes => {
                tinted(ui, palette.flight, |ui| {
                    drop(ui.colored_label(palette.flight.ink, ui.tr(msg!("edit-hidden-notes"))))
                })
            }
            (Content::Notes(prose), Markup::Notes { summary }) => {
                tinted(ui, palette.flight, |ui| {
                    let title = if summary.is_empty() {
                        ui.tr(msg!("notes-title"))
                    } else {
                        summary.clone()
                    };
                    ui.label(RichText::new(title).font(bold(BODY)).color(palette.flight.ink));
                    self.reading.at_size(self.reading.size - 2.0).show(ui, prose);
                })
            }
            (Content::World(name, world), _) => shared_world(ui, name, world),
            (Content::Picture(name, shown), _) => {
                ui.horizontal(|ui| {
                    picture::show(ui, shown, vec2(140.0, 100.0), name);
                    ui.label(ui.tr(msg!("edit-kept-picture", name = name.as_str())));
                });
            }
            _ => {}
        }
    }
}

impl Blocks for Page<'_> {
    fn guess_height(&self, index: usize) -> f32 {
        match self.blocks().get(index) {
            Some(block) if self.is_hidden(block) => 0.0,
            Some(block) if block.cell().is_some() => 480.0,
            _ => 150.0,
        }
    }

    fn has_controls(&self, index: usize) -> bool {
        self.blocks().get(index).is_none_or(|block| {
            block.cell().is_some() || (self.is_editing && !self.is_hidden(block))
        })
    }

    fn draw(&mut self, ui: &mut Ui, index: usize, room: Rect, depth: f32) -> f32 {
        let block = self.blocks().get(index);
        if block.is_some_and(|block| self.is_hidden(block)) {
            return 0.0;
        }
        let size = self.reading.size;
        let mut wide = room.with_min_x(room.left() + 2.0 * GAP).with_max_x(room.right() - GUTTER);
        wide = wide.shrink2(vec2(((wide.width() - WIDEST_CELL).max(0.0) / 2.0).floor(), 0.0));
        // Prose stays within the window even when a cell has to scroll sideways.
        let seen =
            wide.with_max_x(wide.right().min(room.left() + ui.clip_rect().width() - 2.0 * GAP));
        let narrow =
            seen.shrink2(vec2(((seen.width() - MEASURE * size).max(0.0) / 2.0).floor(), 0.0));

        let mut text = column(ui, &format!("block {index}"), narrow);
        let Some(block) = block else {
            self.footer(&mut text);
            return text.min_rect().height();
        };
        if let Some(form) = self.form_of(ui, index) {
            let mut bar = column(ui, "bar", seen);
            self.editor(&mut bar, index);
            let above = bar.min_rect().height();
            let below = seen.with_min_y(room.top() + above).with_max_y(room.bottom() - 22.0);
            return (above + self.with_form(ui, index, &form, below) + GAP + size).round();
        }
        if self.is_editing {
            self.editor(&mut text, index);
        } else if block.section_title().is_some() && index > 0 {
            text.allocate_space(vec2(0.0, size));
        }
        self.text(&mut text, block);
        faults(&mut text, block);
        let mut height = text.min_rect().height();
        if block.cell().is_some() {
            height += if height > 0.0 { GAP } else { 0.0 };
            // The first cell is seen whole with the words above it, if that leaves it enough.
            let left = room.height() - depth - 12.0;
            let most = if self.is_opening(index) && left >= LEAST_OPENING {
                left
            } else {
                room.height() - 22.0
            };
            let below = wide.translate(vec2(0.0, height)).with_max_y(room.top() + height + most);
            height += self.cell(ui, index, below) + GAP;
        }
        (height + size).round()
    }
}

fn tinted(ui: &mut Ui, tone: Tone, add: impl FnOnce(&mut Ui)) {
    let fill = tone.fill.lerp_to_gamma(ui.palette().card, 0.5);
    Frame::new().fill(fill).corner_radius(10).inner_margin(Margin::symmetric(16, 12)).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            add(ui);
        },
    );
}

/// Each with the line at fault, but no more of a cell's source, which may hold its answer.
fn faults(ui: &mut Ui, block: &Block) {
    const MOST_SHOWN: usize = 5;
    for fault in block.faults.iter().take(MOST_SHOWN) {
        tinted(ui, ui.palette().blocked, |ui| {
            ui.label(ui.tr(fault.message.clone()));
            let line = fault
                .line
                .checked_sub(block.part.lines_before + 1)
                .and_then(|line| block.part.source.lines().nth(line));
            if let Some(line) = line.filter(|line| !line.trim().is_empty()) {
                let line: String = line.chars().take(200).collect();
                ui.label(
                    RichText::new(line)
                        .monospace()
                        .size(BODY - 1.0)
                        .color(ui.palette().blocked.ink),
                );
            }
        });
    }
}

fn shared_world(ui: &mut Ui, name: &str, world: &World) {
    card_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::new(140.0, 100.0), Sense::hover());
            thumbnail(ui, rect, world);
            ui.add(
                egui::Label::new(
                    RichText::new(ui.tr(world.worded(msg!("edit-shared-maze", name = name))))
                        .size(SMALL + 1.0),
                )
                .wrap(),
            );
        });
    });
}
