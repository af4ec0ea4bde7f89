//! The course and the open files, with how far the student has got in each.

use egui::style::ScrollAnimation;
use egui::text::LayoutJob;
use egui::{Align, Align2, Label, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use strum::VariantArray;

use super::{App, is_free_play};
use crate::files::Source;
use crate::notebook::course::{LAB, Unit};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::theme::{BODY, SMALL, bold, regular};
use crate::ui::widgets::{Describe, focus_ring};

pub const WIDTH: f32 = 232.0;

#[derive(Clone, Copy)]
struct Entry {
    is_section: bool,
    is_current: bool,
}

impl App {
    pub(super) fn contents(&mut self, ui: &mut Ui) {
        let place = self.sheet().0.flow.place();
        let (mut turn_to, mut go_to) = (None, None);
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for book in self.desk.books().iter().filter(|book| !is_free_play(&book.source)) {
                let (notebook, is_current) =
                    (book.notebook(), book.source == self.desk.book().source);
                let blocks = &notebook.document.blocks;
                let top = ui.cursor().top();
                heading(ui, &book.source);
                if (Entry { is_section: false, is_current })
                    .show(ui, || (book.title(), notebook.progress(blocks)))
                {
                    turn_to = Some(book.source.clone());
                    go_to = is_current.then_some(0);
                }
                let sections = if is_current { notebook.document.sections() } else { Vec::new() };
                for section in sections.into_iter().skip(1) {
                    let entry = Entry {
                        is_section: true,
                        is_current: section.contains(&place.min(blocks.len() - 1)),
                    };
                    let blocks = &blocks[section.clone()];
                    if entry.show(ui, || {
                        (blocks[0].section_title().unwrap_or_default(), notebook.progress(blocks))
                    }) {
                        go_to = Some(section.start);
                    }
                }
                if is_current {
                    bring_into_view(ui, &book.source, top);
                }
            }
        });
        turn_to.iter().for_each(|source| self.turn_to(source));
        go_to.into_iter().for_each(|index| self.sheet().0.go_to(index));
    }
}

/// What stands above the first notebook of a group.
fn heading(ui: &mut Ui, source: &Source) {
    let begins = |unit: &&Unit| unit.lessons().next().map(Source::Builtin).as_ref() == Some(source);
    if let Some(&unit) = Unit::VARIANTS.iter().find(begins) {
        ui.add_space(if unit == Unit::Chase { 2.0 } else { 16.0 });
        let title = RichText::new(ui.tr(unit.title()).to_uppercase()).font(bold(SMALL));
        ui.horizontal(|ui| {
            ui.add_space(8.0);
            ui.add(Label::new(title.color(ui.palette().muted)).selectable(false))
                .on_hover_text(ui.tr(unit.about()));
        });
    } else if *source == Source::Builtin(LAB) {
        ui.add_space(16.0);
    }
}

/// Scrolls to the rows from `top` to here, once for each notebook and height of window.
fn bring_into_view(ui: &Ui, source: &Source, top: f32) {
    let (shown, key) =
        (ui.scope_id().with("in view"), (source.key(), ui.clip_rect().height() as u32));
    if ui.data(|data| data.get_temp(shown)).as_ref() != Some(&key) {
        ui.data_mut(|data| data.insert_temp(shown, key));
        let rows = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.cursor().top());
        if !ui.clip_rect().y_range().contains(rows.bottom()) || rows.top() < ui.clip_rect().top() {
            ui.scroll_to_rect_animation(rows, Some(Align::Center), ScrollAnimation::none());
        }
    }
}

impl Entry {
    /// Returns whether it was clicked. `about` gives its title and progress, if it is in view.
    fn show(self, ui: &mut Ui, about: impl FnOnce() -> (String, (usize, usize))) -> bool {
        let size = vec2(ui.available_width(), if self.is_section { 27.0 } else { 36.0 });
        let measured = ui.next_auto_id().with("height");
        if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand(2.0 * size.y)) {
            let height = ui.data(|data| data.get_temp(measured));
            ui.allocate_space(vec2(size.x, height.unwrap_or(size.y)));
            return false;
        }
        let (palette, (title, (done, all))) = (ui.palette(), about());
        let font = match (self.is_section, self.is_current) {
            (true, _) => regular(BODY - 1.0),
            (false, true) => bold(BODY),
            (false, false) => regular(BODY),
        };
        let colour = if self.is_section && !self.is_current { palette.muted } else { palette.ink };
        let indent = if self.is_section { 22.0 } else { 8.0 };
        let width = size.x - indent - if all > 0 { 38.0 } else { 8.0 };
        let mut job = LayoutJob::simple(title.clone(), font, colour, width);
        job.wrap.max_rows = 3;
        let galley = ui.painter().layout_job(job);
        let size = size.max(galley.size() + vec2(0.0, if self.is_section { 8.0 } else { 14.0 }));
        ui.data_mut(|data| data.insert_temp(measured, size.y));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let name = match all {
            0 => title.clone(),
            _ => format!("{title}: {}", ui.tr(msg!("progress", done = done, all = all))),
        };
        response.describe_as(WidgetInfo::selected(Role::Link, true, self.is_current, &name));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.hovered() || (self.is_current && self.is_section) {
            ui.painter().rect_filled(rect, 7, palette.control);
        }
        focus_ring(&response, rect);

        if all > 0 {
            let (words, font, colour) = match done == all {
                true => ("✓".to_owned(), bold(BODY), palette.path.ink),
                false => (format!("{done}/{all}"), regular(SMALL - 1.0), palette.muted),
            };
            ui.painter().text(
                rect.right_center() - vec2(8.0, 0.0),
                Align2::RIGHT_CENTER,
                words,
                font,
                colour,
            );
        }
        if all > 0 && !self.is_section {
            let bar = Rect::from_min_size(
                rect.left_bottom() + vec2(8.0, -4.0),
                vec2(rect.width() - 16.0, 3.0),
            );
            ui.painter().rect_filled(bar, 1, palette.control);
            if done > 0 {
                let filled = bar.with_max_x(bar.left() + bar.width() * done as f32 / all as f32);
                ui.painter().rect_filled(filled, 1, palette.path.ink);
            }
        }
        let response = if galley.elided { response.on_hover_text(name) } else { response };
        ui.painter().galley(
            rect.left_center() + vec2(indent, -galley.size().y / 2.0),
            galley,
            colour,
        );
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}
