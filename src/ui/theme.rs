//! Typefaces, sizes, and the palette applied to egui's own widgets.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::{HandleShape, ScrollAnimation, ScrollStyle};
use egui::{
    Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, Style, TextStyle,
    Theme, vec2,
};

use crate::figure::{DARK, LIGHT, Palette};

pub const BODY: f32 = 15.0;
/// For column heads, legends and code.
pub const SMALL: f32 = 13.0;
pub const HEADING: f32 = 17.0;
/// A lesson's own text.
pub const PROSE: f32 = 17.0;
/// The width of a line of it, in units of its size.
pub const MEASURE: f32 = 44.0;
pub const CONTROL_HEIGHT: f32 = 30.0;
pub const GAP: f32 = 8.0;

pub static INTER: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
pub static HACK: &[u8] = epaint_default_fonts::HACK_REGULAR;
/// A little heavier than print, because projectors wash thin strokes out.
pub const REGULAR_WEIGHT: f32 = 450.0;
pub const BOLD_WEIGHT: f32 = 680.0;

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// On one line.
pub fn width_of(ui: &egui::Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, egui::Color32::PLACEHOLDER).size().x
}

pub fn install(ctx: &Context) {
    let inter = |weight| {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(INTER).tweak(tweak)
    };
    let mut fonts = FontDefinitions::empty();
    let faces = [
        ("regular", regular(BODY).family, inter(REGULAR_WEIGHT)),
        ("bold", bold(BODY).family, inter(BOLD_WEIGHT)),
        ("code", FontFamily::Monospace, FontData::from_static(HACK)),
    ];
    for (name, family, data) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, vec![name.to_owned(), "code".to_owned()]);
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    // Where the system states no preference: a lit classroom needs the light one.
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Heading, bold(HEADING)),
        (TextStyle::Monospace, FontId::monospace(SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.scroll_animation = ScrollAnimation::none();
    style.spacing.item_spacing = vec2(GAP, 4.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    style.spacing.default_area_size.y = 560.0;
    style.spacing.menu_margin = 10.into();
    (style.spacing.icon_width, style.spacing.icon_width_inner, style.spacing.icon_spacing) =
        (18.0, 10.0, 7.0);
    style.spacing.slider_rail_height = 6.0;
    style.spacing.scroll = ScrollStyle::thin();
    // Wide and dark enough to show from the back of a room that there is more.
    style.spacing.scroll.floating_width = 5.0;
    style.spacing.scroll.dormant_handle_opacity = 1.0;
    // The fade dims a table's first and last rows, and the spring never settles in a long one.
    style.spacing.scroll.fade.strength = 0.0;
    style.spacing.scroll.kinetic.rubber_band = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.rule);
    visuals.menu_corner_radius = 10.into();
    visuals.extreme_bg_color = palette.floor;
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(1.0, palette.card);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, palette.card, Stroke::new(1.0, palette.rule)),
        (&mut widgets.inactive, palette.card, Stroke::new(1.0, palette.rule)),
        (&mut widgets.hovered, palette.control, Stroke::new(1.0, palette.muted)),
        (&mut widgets.open, palette.control, Stroke::new(1.0, palette.muted)),
        // Also the look of the widget that has the keyboard.
        (&mut widgets.active, palette.control, Stroke::new(2.0, palette.open.ink)),
    ] {
        widget.weak_bg_fill = fill;
        widget.bg_fill = palette.rule;
        widget.bg_stroke = edge;
        widget.fg_stroke = Stroke::new(1.5, palette.ink);
        widget.corner_radius = 7.into();
        widget.expansion = 0.0;
    }
}
