//! The program's own icon.

use egui::{Pos2, Rect, Theme, Vec2};

use super::{Studio, picture, svg};
use crate::text::Lang;
use crate::ui::paint;

/// The thief, for the window's icon and the page's.
pub fn icon_svg() -> String {
    let (size, shapes) = Studio::new(Lang::En, Theme::Light).shoot(|ui| {
        let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(128.0));
        paint::thief(ui, rect, 0);
        rect.size()
    });
    svg::write(size, None, &[None, None], &shapes)
}

pub fn icon() -> egui::IconData {
    let pixels = picture::render(&icon_svg(), 1.0);
    egui::IconData {
        width: pixels.width(),
        height: pixels.height(),
        rgba: pixels.take_demultiplied(),
    }
}
