//! The window. It draws recordings and passes on clicks and keys; it holds no rule.

mod app;
mod cell;
mod city;
mod dialog;
mod editor;
mod experiment;
mod job;
mod layout;
mod map;
mod markdown;
mod paint;
mod question;
mod sheet;
mod side_by_side;
mod theme;
mod widgets;

pub use app::{App, Opening};

use egui::{Context, Id};

use crate::figure::{DARK, LIGHT, Palette};
use crate::files;
use crate::text::{Lang, Message};

/// Opens the window, and returns when it is closed. The error is the system's own account.
pub fn open_window(lang: Lang, opening: Option<Opening>) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Paso")
        .with_inner_size([1280.0, 860.0])
        .with_min_inner_size([640.0, 480.0])
        .with_clamp_size_to_monitor_size(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        App::prepare(&creation.egui_ctx, lang);
        let mut app = App::new(files::home(), lang);
        if let Some(opening) = opening {
            app.open(opening);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Paso", options, Box::new(create)).map_err(|error| error.to_string())
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// The language and colours in force, which every widget needs.
trait Look {
    fn lang(&self) -> Lang;
    fn set_lang(&self, lang: Lang);
    fn palette(&self) -> &'static Palette;

    fn tr(&self, message: Message) -> String {
        message.text(self.lang())
    }
}

impl Look for Context {
    fn lang(&self) -> Lang {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn set_lang(&self, lang: Lang) {
        self.data_mut(|data| data.insert_temp(Id::NULL, lang));
    }

    fn palette(&self) -> &'static Palette {
        match self.theme() {
            egui::Theme::Dark => &DARK,
            egui::Theme::Light => &LIGHT,
        }
    }
}
