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
    }
}

/// What he never chose stays as it is.
pub fn apply(ctx: &Context, comfort: Comfort) {
    if let Some(is_dark) = comfort.is_dark {
        ctx.set_theme(if is_dark { ThemePreference::Dark } else { ThemePreference::Light });
    }
    if let Some(percent) = comfort.zoom_percent {
        ctx.set_zoom_factor(f32::from(percent.clamp(100, 200)) / 100.0);
    }
    if comfort.is_still {
        ctx.set_still(true);
    }
}
