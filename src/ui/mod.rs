//! The window. It draws recordings and passes on clicks and keys; it holds no rule.

mod app;
mod cell;
mod city;
mod class_list;
mod dialog;
mod editor;
mod experiment;
pub mod export;
mod form;
mod game;
mod graph_editor;
mod job;
mod lab;
mod layout;
mod map;
mod markdown;
mod marking;
mod pacman;
mod paint;
mod question;
mod registry;
mod scores;
mod sheet;
mod shortcuts;
mod side_by_side;
mod targets;
mod theme;
mod ticket;
mod widgets;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use app::{App, Opening};
pub(crate) use cell::{Makings, When};
pub(crate) use registry::poster;
pub use widgets::mark_label;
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

/// The language, colours and motion in force, which every widget needs.
pub(crate) trait Look {
    fn lang(&self) -> Lang;
    fn set_lang(&self, lang: Lang);
    fn palette(&self) -> &'static Palette;

    /// Whether motion is turned off.
    fn is_still(&self) -> bool;
    fn set_still(&self, is_still: bool);

    /// How long a glide may take.
    fn gliding(&self, seconds: f32) -> f32 {
        if self.is_still() { 0.0 } else { seconds }
    }

    #[inline(never)]
    fn tr(&self, message: Message) -> String {
        message.text(self.lang())
    }
}

#[derive(Clone, Copy)]
struct Still(bool);

impl Look for Context {
    fn lang(&self) -> Lang {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn set_lang(&self, lang: Lang) {
        self.data_mut(|data| data.insert_temp(Id::NULL, lang));
    }

    fn is_still(&self) -> bool {
        self.data(|data| data.get_temp(Id::NULL)).is_some_and(|Still(is_still)| is_still)
    }

    fn set_still(&self, is_still: bool) {
        self.data_mut(|data| data.insert_temp(Id::NULL, Still(is_still)));
        self.all_styles_mut(|style| {
            style.animation_time =
                if is_still { 0.0 } else { egui::Style::default().animation_time };
            style.visuals.text_cursor.blink = !is_still;
        });
    }

    fn palette(&self) -> &'static Palette {
        match self.theme() {
            egui::Theme::Dark => &DARK,
            egui::Theme::Light => &LIGHT,
        }
    }
}
