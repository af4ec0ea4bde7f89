//! The theme, the size of the text and motion, which are kept with each student.

use egui::{Context, ThemePreference};

use crate::files::Comfort;
use crate::ui::Look;

pub fn read(ctx: &Context) -> Comfort {
    let theme = ctx.options(|options| options.theme_preference);
    Comfort {
        is_dark: (theme != ThemePreference::System).then_some(theme == ThemePreference::Dark),
        // A smaller size is a matter of the screen, and not of the student.
        zoom_percent: Some((ctx.zoom_factor() * 100.0).round() as u16).filter(|&zoom| zoom > 100),
        is_still: ctx.is_still(),
        lang: None,
    }
}

/// What he never chose is as it was at the start, and not as the last student left it.
pub fn apply(ctx: &Context, own: Comfort, at_start: Comfort) {
    ctx.set_theme(match own.is_dark.or(at_start.is_dark) {
        Some(true) => ThemePreference::Dark,
        Some(false) => ThemePreference::Light,
        None => ThemePreference::System,
    });
    let zoom = own
        .zoom_percent
        .or(at_start.zoom_percent)
        .map(|percent| f32::from(percent.clamp(100, 200)) / 100.0);
    ctx.set_zoom_factor(zoom.unwrap_or(ctx.zoom_factor().min(1.0)));
    ctx.set_still(own.is_still || at_start.is_still);
}
