//! For the projector: the whole screen, and one quiet line under the slide.

use egui::{Event, Key, Modifiers, Panel, RichText, Ui, Vec2, ViewportCommand, vec2};

use super::{App, strip};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::from_right;
use crate::ui::widgets::{Icon, icon_button, quieten, take_key};

/// The room that a slide is made for. On a larger screen, everything grows to fill it.
const SLIDE: Vec2 = vec2(1024.0, 720.0);
/// The buttons are seen for this long after the pointer has moved.
const BUTTON_SECONDS: f32 = 2.5;

pub struct Presentation {
    zoom_before: f32,
}

impl App {
    pub(super) fn toggle_presentation(&mut self, ui: &Ui) {
        self.stop_typing();
        let earlier = self.presentation.take();
        let sheet = self.sheet().0;
        sheet.go_to(sheet.place(earlier.is_some()));
        self.sheets.values_mut().for_each(|sheet| sheet.leave_slide());
        match earlier {
            Some(earlier) => ui.set_zoom_factor(earlier.zoom_before),
            None => self.presentation = Some(Presentation { zoom_before: ui.zoom_factor() }),
        }
        // Space is for the slides, and not for the button that began them.
        ui.memory_mut(|memory| memory.stop_text_input());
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

    pub(super) fn presentation_foot(&mut self, ui: &mut Ui) {
        let screen = ui.content_rect().size() * ui.zoom_factor();
        // In twentieths, so that rounding in the screen's size cannot make it flutter.
        let zoom = (((screen / SLIDE).min_elem() * 20.0 + 0.1).floor() / 20.0).max(1.0);
        if zoom != ui.zoom_factor() {
            ui.set_zoom_factor(zoom);
        }
        let (sheet, desk) = self.sheet();
        let document = &desk.book().notebook().document;
        let sections = document.sections();
        let section =
            sections.iter().rposition(|section| section.start <= sheet.place(true)).unwrap_or(0);
        let title =
            document.blocks.get(sections[section].start).and_then(|block| block.section_title());
        let place = ui.tr(msg!("present-place", place = section + 1, last = sections.len()));
        let words = match sheet.is_about_to_reveal() {
            true => ui.tr(msg!("present-reveal")),
            false => title.unwrap_or_else(|| desk.book().title()),
        };
        let foot = strip(ui.palette().page).inner_margin(egui::Margin::symmetric(16, 2));
        let shown =
            Panel::bottom("presentation").frame(foot).show_separator_line(false).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.weak(place);
                    from_right(ui, |ui| {
                        let leaves = ui.scope(buttons).inner;
                        let words = egui::Label::new(RichText::new(words).weak()).truncate();
                        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                            ui.add(words)
                        });
                        leaves
                    })
                })
            });
        if shown.inner.inner {
            self.toggle_presentation(ui);
        }
    }
}

/// For a teacher with no clicker. Returns whether he leaves.
fn buttons(ui: &mut Ui) -> bool {
    let still_for = ui.input(|input| input.pointer.time_since_last_movement());
    if still_for < BUTTON_SECONDS {
        ui.request_repaint_after_secs(BUTTON_SECONDS - still_for);
    } else if ui.memory(|memory| memory.focused().is_none())
        && !ui.rect_contains_pointer(ui.max_rect())
    {
        ui.set_opacity(0.0);
    }
    quieten(ui);
    let leaves = ui.button(ui.tr(msg!("present-leave"))).clicked();
    for (icon, name, key) in [
        (Icon::Forward, msg!("present-on"), Key::PageDown),
        (Icon::Back, msg!("present-back"), Key::PageUp),
    ] {
        if icon_button(ui, icon, name, true).clicked() {
            let press = Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            ui.input_mut(|input| input.events.push(press));
        }
    }
    leaves
}
