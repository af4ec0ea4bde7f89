//! The bar along the top: the pages, who is working, and how the window looks.

use egui::{Button, RichText, Sense, Theme, Ui, Vec2};

use super::App;
use crate::files::Source;
use crate::notebook::course::{self, Lesson};
use crate::text::{Lang, msg};
use crate::ui::dialog::Dialog;
use crate::ui::layout::from_right;
use crate::ui::widgets::{Icon, icon_button, quieten, tabs};
use crate::ui::{Look, paint, theme};

const ZOOMS: [f32; 6] = [0.8, 1.0, 1.15, 1.3, 1.5, 2.0];

impl App {
    pub(super) fn bar(&mut self, ui: &mut Ui) {
        let is_roomy = ui.available_width() >= 980.0;
        quieten(ui);
        let (logo, _) = ui.allocate_exact_size(Vec2::splat(theme::CONTROL_HEIGHT), Sense::hover());
        paint::thief(ui, logo, 0);
        if is_roomy {
            ui.label(RichText::new("Paso").font(theme::bold(21.0)));
            ui.add_space(12.0);
        }
        let is_shown = |&page: &Lesson| self.desk.book().source == Source::Builtin(page);
        let shown = course::FREE_PLAY.into_iter().find(is_shown);
        let mut page = shown;
        let pages = [
            (None, msg!("page-notebook")),
            (Some(course::SIDE_BY_SIDE), msg!("page-side-by-side")),
            (Some(course::CITY), msg!("tab-city")),
            (Some(course::PACMAN), msg!("page-pacman")),
            (Some(course::EDITOR), msg!("page-editor")),
        ];
        tabs(ui, &mut page, pages, theme::BODY);
        if page != shown {
            self.turn_to(&page.map_or(self.last_read.clone(), Source::Builtin));
        }
        from_right(ui, |ui| {
            let (name, help) = (
                ui.tr(msg!("help")),
                Button::new("?").min_size(Vec2::splat(theme::CONTROL_HEIGHT)),
            );
            if ui.add(help).on_hover_text(format!("{name} (F1)")).accessible_name(name).clicked() {
                self.dialog = Some(Dialog::help());
            }
            look(ui, is_roomy);
            self.student_button(ui);
        });
    }

    fn student_button(&mut self, ui: &mut Ui) {
        let student = self.desk.student();
        let mut button = match student.name() {
            "" => Button::new(ui.tr(msg!("student-add-name"))),
            name => Button::new(name),
        };
        // Work with no name is hard to find again on a shared computer.
        if student.name().is_empty() && student.has_folder() {
            button = button.fill(ui.palette().current.fill);
        }
        let room = Vec2::new(ui.available_width().min(220.0), theme::CONTROL_HEIGHT);
        if ui
            .allocate_ui(room, |ui| ui.add(button.truncate()))
            .inner
            .on_hover_text(ui.tr(msg!("student-change")))
            .clicked()
        {
            self.stop_typing();
            self.dialog = Some(Dialog::student(&self.desk));
        }
    }
}

fn look(ui: &mut Ui, is_roomy: bool) {
    let zoom = ui.zoom_factor();
    let steps = [
        ("A+", msg!("bar-larger"), ZOOMS.into_iter().find(|&larger| larger > zoom + 0.01)),
        ("A−", msg!("bar-smaller"), ZOOMS.into_iter().rfind(|&smaller| smaller < zoom - 0.01)),
    ];
    for (sign, name, next) in steps {
        let name = ui.tr(name);
        let button = ui.add_enabled(next.is_some(), Button::new(sign));
        if button.on_hover_text(&name).accessible_name(name).clicked() {
            ui.set_zoom_factor(next.unwrap_or(zoom));
        }
    }
    let (icon, name, other) = match ui.theme() {
        Theme::Light => (Icon::Moon, msg!("bar-dark"), Theme::Dark),
        Theme::Dark => (Icon::Sun, msg!("bar-light"), Theme::Light),
    };
    if icon_button(ui, icon, name, true).clicked() {
        ui.set_theme(other);
    }
    let (other, name, code) = match ui.lang() {
        Lang::En => (Lang::Es, msg!("bar-spanish"), "ES"),
        Lang::Es => (Lang::En, msg!("bar-english"), "EN"),
    };
    let name = ui.tr(name);
    if ui.button(if is_roomy { &name } else { code }).accessible_name(&name).clicked() {
        ui.set_lang(other);
    }
}
