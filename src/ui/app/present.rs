//! For the projector: one section at a time, large, moved by a clicker.

use std::ops::Range;

use egui::{Key, Modifiers, Panel, RichText, Ui, Vec2, ViewportCommand, vec2};

use super::{App, strip};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::widgets::{Icon, icon_button, take_key};

/// The room that a section is made for. On a larger screen, everything grows to fill it.
const SLIDE: Vec2 = vec2(1024.0, 720.0);

pub struct Presentation {
    pub section: usize,
    zoom_before: f32,
}

impl App {
    pub(super) fn toggle_presentation(&mut self, ui: &Ui) {
        self.stop_typing();
        let earlier = self.presentation.take();
        let (sheet, desk) = self.sheet();
        let sections = desk.book().notebook().document.sections();
        let section = match &earlier {
            Some(earlier) => earlier.section.min(sections.len() - 1),
            None => sections
                .iter()
                .rposition(|section| section.start <= sheet.flow.place())
                .unwrap_or(0),
        };
        sheet.go_to(sections[section].start);
        match earlier {
            Some(earlier) => ui.set_zoom_factor(earlier.zoom_before),
            None => {
                self.presentation = Some(Presentation { section, zoom_before: ui.zoom_factor() })
            }
        }
        ui.send_viewport_cmd(ViewportCommand::Fullscreen(self.presentation.is_some()));
    }

    /// It comes after the page, where a cell may have a use of its own for the key.
    pub(super) fn leave_presentation_on_escape(&mut self, ui: &Ui) {
        if self.presentation.is_some()
            && self.dialog.is_none()
            && take_key(ui, Modifiers::NONE, Key::Escape) > 0
        {
            self.toggle_presentation(ui);
        }
    }

    /// Returns the blocks to show, if a presentation is on.
    pub(super) fn presentation_bar(&mut self, ui: &mut Ui) -> Option<Range<usize>> {
        let sections =
            self.presentation.as_ref().map(|_| self.desk.book().notebook().document.sections())?;
        let (section, last) =
            (self.presentation.as_ref()?.section.min(sections.len() - 1), sections.len() - 1);
        let screen = ui.content_rect().size() * ui.zoom_factor();
        // In twentieths, so that rounding in the screen's size cannot make it flutter.
        let zoom = (((screen / SLIDE).min_elem() * 20.0 + 0.1).floor() / 20.0).max(1.0);
        if zoom != ui.zoom_factor() {
            ui.set_zoom_factor(zoom);
        }

        // A clicker must work even while a field has the keyboard.
        let pressed = |key| {
            self.dialog.is_none() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
        };
        let (mut back, mut on, mut leave) = (pressed(Key::PageUp), pressed(Key::PageDown), false);
        Panel::bottom("presentation").frame(strip(ui.palette().card)).show(ui, |ui| {
            ui.horizontal(|ui| {
                back |= icon_button(ui, Icon::Back, msg!("present-back"), true).clicked();
                on |= icon_button(ui, Icon::Forward, msg!("present-on"), true).clicked();
                ui.label(ui.tr(msg!("present-place", place = section + 1, last = last + 1)));
                from_right(ui, |ui| {
                    leave = ui.button(ui.tr(msg!("present-leave"))).clicked();
                    ui.add(
                        egui::Label::new(RichText::new(self.desk.book().title()).weak()).truncate(),
                    );
                });
            });
        });
        let sheet = self.sheet().0;
        let turned = match (back, on) {
            (_, true) if !sheet.flow.page_down() => (section + 1).min(last),
            (true, _) if !sheet.flow.page_up() => section.saturating_sub(1),
            _ => section,
        };
        if turned != section {
            sheet.go_to(if turned > section {
                sections[turned].start
            } else {
                sections[turned].end
            });
        }
        self.presentation.as_mut()?.section = turned;
        if leave {
            self.toggle_presentation(ui);
        }
        Some(sections[turned].clone())
    }
}
