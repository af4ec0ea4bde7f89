//! Where one frame of a film differs from the last, so that only those parts are drawn again.

use egui::Rect;
use egui::epaint::{ClippedShape, Shape};
use rustc_hash::FxHashMap;

/// All that a shape may touch. Letters are set again from the SVG, a little wider or narrower.
pub fn reach(clipped: &ClippedShape) -> Rect {
    let bounds = clipped.shape.visual_bounding_rect();
    let slack = match clipped.shape {
        Shape::Text(_) => egui::vec2(3.0 + 0.04 * bounds.width(), 3.0),
        _ => egui::Vec2::splat(2.0),
    };
    if bounds.is_positive() {
        bounds.expand2(slack).intersect(clipped.clip_rect.expand(1.0))
    } else {
        Rect::NOTHING
    }
}

/// The places of the shapes that have come, gone, or changed their order.
pub fn patches(before: &[ClippedShape], now: &[ClippedShape]) -> Vec<Rect> {
    let key = |shape| {
        let Rect { min, max } = reach(shape);
        [min.x, min.y, max.x, max.y].map(f32::to_bits)
    };
    let mut earlier: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (place, shape) in before.iter().enumerate() {
        earlier.entry(key(shape)).or_default().push(place);
    }
    let (mut is_kept, mut next, mut changed) = (vec![false; before.len()], 0, Vec::new());
    for shape in now {
        let mut alike = earlier.get(&key(shape)).into_iter().flatten();
        match alike.find(|&&place| place >= next && before[place] == *shape) {
            Some(&place) => (is_kept[place], next) = (true, place + 1),
            None => changed.push(shape),
        }
    }
    changed
        .extend(before.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept).map(|(shape, _)| shape));
    let mut patches: Vec<Rect> = Vec::new();
    for rect in changed.into_iter().map(reach).filter(Rect::is_positive) {
        let rect = Rect::from_min_max(rect.min.floor(), rect.max.ceil());
        if !patches.iter().any(|patch| patch.contains_rect(rect)) {
            patches.retain(|&patch| !rect.contains_rect(patch));
            patches.push(rect);
        }
    }
    patches
}
