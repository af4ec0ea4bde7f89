//! A picture in prose, with its caption.

use egui::{
    Color32, ColorImage, Id, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::Reading;
use crate::notebook::Picture;
use crate::text::{excerpt, msg};
use crate::ui::widgets::Describe;
use crate::ui::{Look, export};

/// In units of the prose's size. It fits a slide with its caption.
const TALLEST: f32 = 22.0;
/// An SVG is drawn at this many pixels on its longer side.
const SVG_PIXELS: f32 = 1600.0;

/// Made when it is first seen, and then kept.
fn texture(ui: &Ui, picture: &Picture) -> Option<TextureHandle> {
    let id = Id::unique(("picture", picture.checksum, picture.size));
    if let Some(known) = ui.data(|data| data.get_temp(id)) {
        return known;
    }
    let image = match picture.svg() {
        Some(svg) => export::drawing(&svg, SVG_PIXELS).map(|pixels| {
            ColorImage::from_rgba_premultiplied(
                [pixels.width(), pixels.height()].map(|side| side as usize),
                pixels.data(),
            )
        }),
        None => picture.pixels().map(|pixels| {
            ColorImage::from_rgba_unmultiplied(
                [pixels.width(), pixels.height()].map(|side| side as usize),
                &pixels,
            )
        }),
    };
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    let texture = image.map(|image| ui.load_texture("picture", image, options));
    ui.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture
}

/// As large as it was made, if that fits.
pub fn show(ui: &mut Ui, picture: &Picture, most: Vec2, caption: &str) {
    let own = vec2(picture.size[0] as f32, picture.size[1] as f32);
    let size = (own * (most / own).min_elem().min(1.0)).round().max(Vec2::splat(1.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let name = if caption.is_empty() { ui.tr(msg!("picture")) } else { caption.to_owned() };
    response.describe_as(WidgetInfo::labeled(Role::Image, true, name));
    if let Some(texture) = ui.is_rect_visible(rect).then(|| texture(ui, picture)).flatten() {
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}

impl Reading<'_> {
    pub(super) fn picture(self, ui: &mut Ui, name: &str, caption: &str) {
        let small = |words: String| egui::RichText::new(words).size(self.size - 3.0).weak();
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            match self.notebook.document.picture(name) {
                Some(picture) => {
                    show(ui, picture, vec2(ui.available_width(), TALLEST * self.size), caption)
                }
                None => drop(ui.label(small(ui.tr(msg!("picture-missing", name = excerpt(name)))))),
            }
            if !caption.is_empty() {
                ui.label(small(caption.to_owned()));
            }
        });
    }
}
