//! The window's frame: the bar along the top, and the page under it.

use egui::{
    CentralPanel, Context, Frame, Margin, Panel, RichText, ScrollArea, Sense, Theme, Ui, Vec2, vec2,
};

use super::cell::{CellWidget, widget};
use super::layout::from_right;
use super::widgets::{Icon, icon_button, segmented, tabs};
use super::{Look, paint, theme};
use crate::compare::Setup;
use crate::files;
use crate::game::city::CityMap;
use crate::maze::{Maze, builtin};
use crate::notebook::Cell;
use crate::text::{Lang, Message, msg};

/// A cell's parts stop fitting below this, so a smaller window scrolls.
const SMALLEST_CELL: Vec2 = vec2(870.0, 570.0);
const ZOOMS: [f32; 6] = [0.8, 1.0, 1.15, 1.3, 1.5, 2.0];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    SideBySide,
    City,
}

pub struct App {
    page: Page,
    side_by_side: Box<dyn CellWidget>,
    city: Box<dyn CellWidget>,
    /// What was wrong or odd about the last file opened.
    notices: Vec<Message>,
}

impl Default for App {
    fn default() -> Self {
        let city = CityMap::new(builtin::CITIES[0].maze()).expect("the default city can be played");
        Self {
            page: Page::SideBySide,
            side_by_side: widget(Cell::SideBySide(Setup::new(builtin::FOR_STUDY[0].maze()))),
            city: widget(Cell::City(city)),
            notices: Vec::new(),
        }
    }
}

impl App {
    /// Sets up fonts, colours and language. It must come before the first frame.
    pub fn prepare(ctx: &Context, lang: Lang) {
        theme::install(ctx);
        ctx.set_lang(lang);
    }

    /// Shows a maze side by side, and makes it the game's city if it can be played.
    pub fn open(&mut self, maze: Maze, warnings: Vec<Message>) {
        if let Ok(map) = CityMap::new(maze.clone()) {
            self.city = widget(Cell::City(map));
        }
        self.side_by_side = widget(Cell::SideBySide(Setup::new(maze)));
        self.page = Page::SideBySide;
        self.notices = warnings;
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(dropped) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            match files::read_maze(&dropped) {
                Ok((maze, warnings)) => self.open(maze, warnings),
                Err(cause) => self.notices = vec![cause],
            }
        }
        let palette = ui.palette();
        let bar = |fill| Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 5));
        Panel::top("bar").frame(bar(palette.card)).show(ui, |ui| ui.horizontal(|ui| self.bar(ui)));
        if !self.notices.is_empty() {
            Panel::top("notices").frame(bar(palette.current.fill)).show(ui, |ui| self.notices(ui));
        }
        CentralPanel::default().frame(Frame::new().fill(palette.page).inner_margin(8)).show(
            ui,
            |ui| {
                let size = ui.available_size().max(SMALLEST_CELL);
                ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                    let (name, cell) = match self.page {
                        Page::SideBySide => ("side by side", &mut self.side_by_side),
                        Page::City => ("city", &mut self.city),
                    };
                    cell.show(&mut super::layout::column(ui, name, rect), rect, true);
                });
            },
        );
    }

    fn bar(&mut self, ui: &mut Ui) {
        let (logo, _) = ui.allocate_exact_size(Vec2::splat(theme::CONTROL_HEIGHT), Sense::hover());
        paint::thief(ui, logo, 0);
        ui.label(RichText::new("Paso").font(theme::bold(21.0)));
        ui.add_space(20.0);
        tabs(
            ui,
            &mut self.page,
            [(Page::SideBySide, msg!("page-side-by-side")), (Page::City, msg!("page-city"))],
            theme::BODY,
        );
        from_right(ui, |ui| {
            let zoom = ui.zoom_factor();
            let steps = [
                ("A+", msg!("bar-larger"), ZOOMS.into_iter().find(|&larger| larger > zoom + 0.01)),
                (
                    "A−",
                    msg!("bar-smaller"),
                    ZOOMS.into_iter().rfind(|&smaller| smaller < zoom - 0.01),
                ),
            ];
            for (sign, name, next) in steps {
                let name = ui.tr(name);
                let button = ui.add_enabled(next.is_some(), egui::Button::new(sign));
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
            let mut lang = ui.lang();
            if segmented(
                ui,
                &mut lang,
                [(Lang::En, msg!("bar-english")), (Lang::Es, msg!("bar-spanish"))],
            ) {
                ui.set_lang(lang);
            }
        });
    }

    fn notices(&mut self, ui: &mut Ui) {
        let text: Vec<String> = self.notices.iter().map(|notice| notice.text(ui.lang())).collect();
        ScrollArea::vertical().max_height(90.0).show(ui, |ui| ui.label(text.join("\n")));
        if ui.button(ui.tr(msg!("bar-dismiss"))).clicked() {
            self.notices.clear();
        }
    }
}
