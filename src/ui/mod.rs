//! The window. It draws recordings and passes on clicks and keys; it holds no rule.

mod app;
mod cell;
mod city;
mod dialog;
mod editor;
mod experiment;
pub mod export;
mod game;
mod job;
mod lab;
mod layout;
mod map;
mod markdown;
mod pacman;
mod paint;
mod question;
mod scores;
mod sheet;
mod side_by_side;
mod targets;
mod theme;
mod ticket;
mod widgets;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use app::{App, Opening};
pub use cell::poster;
#[cfg(not(target_family = "wasm"))]
pub use window::open_window;

use egui::{Context, Id};

use crate::figure::{DARK, LIGHT, Palette};

use crate::text::{Lang, Message};

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// It shows between panels when the zoom puts their edges inside a pixel.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    #[cfg(target_family = "wasm")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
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
