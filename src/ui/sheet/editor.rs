//! What stands above each block while a notebook is being edited.

use egui::{FontId, Key, Popup, RichText, Stroke, TextEdit, Ui};

use super::Request;
use super::block::Page;
use crate::notebook::Content;
use crate::notebook::{Edit, Markup, Template};
use crate::text::{Message, list, msg};
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::theme::{BODY, GAP, SMALL, bold};
use crate::ui::widgets::{Icon, focus_when_new, icon_button, main_button};

impl Page<'_> {
    pub fn editor(&mut self, ui: &mut Ui, index: usize) {
        let is_typing = self.typing == Some(index);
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
                let line = ui.available_rect_before_wrap().shrink2(egui::vec2(GAP, 0.0));
                ui.painter().hline(
                    line.x_range(),
                    line.center().y,
                    Stroke::new(1.0, ui.palette().rule),
                );
            });
        });
        if is_typing {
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
                msg!("edit-cell-help", keys = list(&cell.keys), more = more)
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
        Popup::menu(&button).show(|ui| {
            ui.set_width(440.0);
            ui.columns(2, |columns| {
                for ((ui, title), asks) in
                    columns.iter_mut().zip([msg!("edit-show"), msg!("edit-ask")]).zip([false, true])
                {
                    ui.label(RichText::new(ui.tr(title)).font(bold(SMALL)).weak());
                    for template in Template::all(ui.lang())
                        .into_iter()
                        .filter(|template| template.is_question() == asks)
                    {
                        if ui.button(ui.tr(template.name.clone())).clicked() {
                            self.requests.push(Request::Add(index, template));
                        }
                    }
                }
            });
        });
    }
}
