//! What stands above each block while a notebook is being edited.

use crate::figure::Gloss;
use crate::graph::Table;
use std::sync::Arc;

use egui::{
    FontId, Key, Popup, PopupCloseBehavior, Rect, RichText, ScrollArea, Stroke, TextEdit, Ui,
};

use super::Request;
use super::block::Page;
use crate::notebook::{BlockForm, Content, Edit, Markup, Template, View};
use crate::text::{Message, list, msg};
use crate::ui::Look;
use crate::ui::form::{self, Filled};
use crate::ui::layout::{Carve, card, column, from_right, in_scroll};
use crate::ui::theme::{BODY, GAP, SMALL, bold};
use crate::ui::widgets::{GraphView, Icon, focus_when_new, icon_button, main_button, thumbnail};

const FORM_WIDTH: f32 = 310.0;
/// Over a cell that leaves it no room at its side.
const FORM_HEIGHT: f32 = 260.0;
const LEAST_BESIDE: f32 = 600.0;

impl Page<'_> {
    /// Its form, if that is open.
    pub fn form_of(&self, ui: &Ui, index: usize) -> Option<Arc<BlockForm>> {
        let is_open = self.typing == Some(index) && !self.shows_source;
        is_open.then(|| form::of(ui, &self.reading.notebook.document, index)).flatten()
    }

    /// A block's form, with the result beside it, or under it if that needs all the width. Returns the height taken.
    pub fn with_form(
        &mut self,
        ui: &mut Ui,
        index: usize,
        form: &BlockForm,
        mut room: Rect,
    ) -> f32 {
        let (document, block, top) =
            (&self.reading.notebook.document, &self.blocks()[index], room.top());
        let view = block.cell().and_then(|cell| cell.activity.view());
        let is_wide = block.cell().is_some_and(|cell| cell.exercise().is_some())
            || view.is_some_and(|view| !matches!(view, View::Search | View::Chase));
        let is_beside = room.width() - FORM_WIDTH
            >= if is_wide { super::LEAST_CELL_WIDTH } else { LEAST_BESIDE };
        let whole = room;
        let side = if is_beside {
            room.cut_left(FORM_WIDTH)
        } else {
            room.cut_top(FORM_HEIGHT).with_max_x(whole.left() + 2.0 * FORM_WIDTH)
        };
        let step = block.cell().and_then(|cell| self.widgets.get(&cell.id)?.1.step());
        let filled = in_scroll(ui, &format!("form {index}"), card(ui, side), |ui| {
            ui.set_max_width(ui.available_width() - 10.0);
            form::show(ui, form, document, index, step)
        });
        self.requests.extend(filled.map(|filled| match filled {
            Filled::Source(source) => Request::Edit(Edit::Rewrite(index, source)),
            Filled::Notes(text) => Request::Note(index, text),
        }));
        room.set_height(whole.height());
        let mut result = column(ui, "result", room);
        form::faults(&mut result, block);
        self.text(&mut result, block);
        if let Content::World(_, world) = &block.content {
            let below = room.with_min_y(result.min_rect().bottom() + GAP).with_max_y(side.bottom());
            if below.height() > 100.0 {
                let room = card(ui, below);
                match world.graph().filter(|graph| graph.is_drawable()) {
                    Some(graph) => GraphView::default()
                        .place(ui, room, graph, None, None)
                        .into_iter()
                        .for_each(|placed| {
                            placed.viewport.draw(ui, |figure| {
                                figure.graph(graph, &placed.chart, Gloss::Guesses(Some(Table::H)))
                            })
                        }),
                    None => thumbnail(ui, room, world),
                }
            }
        }
        room.min.y += result.min_rect().height();
        (room.top() + self.cell(ui, index, room)).max(side.bottom()) - top
    }

    pub fn editor(&mut self, ui: &mut Ui, index: usize) {
        let is_typing = self.typing == Some(index);
        let has_form = self.form_of(ui, index).is_some();
        let is_shown = |&other: &usize| !self.is_hidden(&self.blocks()[other]);
        let (above, below) =
            ((0..index).rfind(is_shown), (index + 1..self.blocks().len()).find(is_shown));
        ui.horizontal(|ui| {
            self.add_menu(ui, index, msg!("edit-add-above"));
            from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let moved = |to: Option<usize>| to.map(|to| Edit::Move { from: index, to });
                let edits = [
                    (Icon::Delete, msg!("edit-delete"), Some(Edit::Delete(index))),
                    (Icon::Down, msg!("edit-down"), moved(below)),
                    (Icon::Up, msg!("edit-up"), moved(above)),
                ];
                for (icon, name, edit) in edits {
                    if icon_button(ui, icon, name, edit.is_some()).clicked() {
                        self.requests.extend(edit.map(Request::Edit));
                    }
                }
                let button = if is_typing {
                    main_button(ui, msg!("edit-done"))
                } else {
                    egui::Button::new(ui.tr(msg!("edit-source")))
                };
                let has_source = !matches!(self.blocks()[index].content, Content::Picture(..));
                if has_source && ui.add(button).clicked() {
                    self.requests.push(Request::Type(Some(index).filter(|_| !is_typing)));
                }
                if is_typing
                    && self.blocks()[index].part.kind == Markup::Toml
                    && ui
                        .add(egui::Button::new(ui.tr(msg!("edit-as-text"))).selected(!has_form))
                        .clicked()
                {
                    self.requests.push(Request::ShowSource(has_form));
                }
                let line = ui.available_rect_before_wrap().shrink2(egui::vec2(GAP, 0.0));
                ui.painter().hline(
                    line.x_range(),
                    line.center().y,
                    Stroke::new(1.0, ui.palette().rule),
                );
            });
        });
        if is_typing && !has_form {
            self.source(ui, index);
        }
        ui.add_space(GAP / 2.0);
    }

    fn source(&mut self, ui: &mut Ui, index: usize) {
        let part = &self.blocks()[index].part;
        let mut source = part.source.clone();
        let help = match self.blocks()[index].cell() {
            _ if part.kind != Markup::Toml => msg!("edit-markdown-help"),
            None => msg!("edit-maze-help"),
            Some(cell) => {
                let more = if cell.ground.is_some() {
                    msg!("edit-maze-help")
                } else {
                    msg!("edit-worded-help")
                };
                let (keys, _) = self.reading.notebook.document.keys_of(part);
                msg!("edit-cell-help", keys = list(keys.iter().map(|key| key.name)), more = more)
            }
        };
        let field =
            TextEdit::multiline(&mut source).id_salt("source").font(FontId::monospace(BODY));
        let field = ui.add(field.desired_rows(3).desired_width(f32::INFINITY).margin(8));
        let field = field.accessible_name(ui.tr(msg!("edit-source-name")));
        ui.label(RichText::new(ui.tr(help)).small().weak());
        focus_when_new(&field);
        if field.changed() {
            self.requests.push(Request::Edit(Edit::Rewrite(index, source)));
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.requests.push(Request::Type(None));
        }
    }

    pub fn add_menu(&mut self, ui: &mut Ui, index: usize, label: Message) {
        let button = ui.button(ui.tr(label));
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(480.0);
            let id = ui.scope_id().with("shows all");
            let shows_all = ui.data(|data| data.get_temp(id)) == Some(ui.cumulative_pass_nr());
            let height = (ui.content_rect().height() - 160.0).max(200.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.columns(2, |columns| {
                    for ((ui, title), asks) in columns
                        .iter_mut()
                        .zip([msg!("edit-ask"), msg!("edit-show")])
                        .zip([true, false])
                    {
                        ui.label(RichText::new(ui.tr(title)).font(bold(SMALL)).weak());
                        let mut all = Template::all(ui.lang());
                        all.retain(|template| {
                            template.is_question() == asks && template.is_common != shows_all
                        });
                        for template in all {
                            if ui.button(ui.tr(template.name.clone())).clicked() {
                                self.requests.push(Request::Add(index, template));
                                ui.close();
                            }
                        }
                    }
                });
            });
            ui.separator();
            let label = if shows_all { msg!("edit-add-common") } else { msg!("edit-add-more") };
            // It holds only while the menu stays open.
            if shows_all != ui.button(ui.tr(label)).clicked() {
                let next = ui.cumulative_pass_nr() + 1;
                ui.data_mut(|data| data.insert_temp(id, next));
            }
        });
    }
}
