//! Buttons, switches and tabs.

use egui::{
    Align2, Button, ComboBox, CornerRadius, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo,
    vec2,
};

use super::{Describe, Icon, focus_ring};

use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, bold, regular};

pub fn icon_button(ui: &mut Ui, icon: Icon, name: Message, enabled: bool) -> Response {
    let name = ui.tr(name);
    let response = ui.add_enabled(enabled, Button::new("").min_size(vec2(36.0, CONTROL_HEIGHT)));
    let ink = if enabled {
        ui.palette().ink
    } else {
        ui.palette().muted.lerp_to_gamma(ui.palette().card, 0.55)
    };
    icon.paint(
        ui,
        response.rect.center(),
        ink,
        ui.palette().card.blend(ui.style().interact(&response).weak_bg_fill),
    );
    response.on_hover_text(&name).accessible_name(name)
}

/// The one thing that a student is most likely to want.
pub fn main_button(ui: &Ui, label: Message) -> Button<'static> {
    let palette = ui.palette();
    Button::new(RichText::new(ui.tr(label)).color(palette.card).font(bold(BODY)))
        .fill(palette.accent)
}

/// The one large Play of a lesson's first screen, in the middle of its row.
pub fn invitation(ui: &mut Ui, label: Message) -> Response {
    let (palette, name) = (ui.palette(), ui.tr(msg!("transport-play")));
    let row = ui.max_rect();
    let rect = Rect::from_center_size(row.center(), vec2(230.0, row.height() + 4.0));
    let button = main_button(ui, label).fill(palette.path.ink).corner_radius(17);
    let response = ui.place(rect, button).on_hover_text(&name).accessible_name(name);
    Icon::Play.paint(ui, rect.left_center() + vec2(24.0, 0.0), palette.card, palette.path.ink);
    response
}

pub fn play_button(ui: &mut Ui, playing: bool) -> Response {
    let palette = ui.palette();
    let (icon, name) = if playing {
        (Icon::Pause, msg!("transport-pause"))
    } else {
        (Icon::Play, msg!("transport-play"))
    };
    let name = ui.tr(name);
    let response =
        ui.add(Button::new("").fill(palette.accent).min_size(vec2(54.0, CONTROL_HEIGHT)));
    icon.paint(ui, response.rect.center(), palette.card, palette.accent);
    response.on_hover_text(&name).accessible_name(name)
}

/// With the round corners of the other controls, a tick's box would pass for a radio button.
pub fn square_boxes(ui: &mut Ui) {
    let (palette, widgets) = (ui.palette(), &mut ui.visuals_mut().widgets);
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        (state.corner_radius, state.bg_fill) = (3.into(), palette.card);
    }
    widgets.inactive.bg_stroke.color = palette.muted;
}

pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: Message) -> Response {
    let shown = ui.scope(|ui| {
        square_boxes(ui);
        ui.checkbox(is_on, ui.tr(label))
    });
    shown.inner
}

/// Chooses a multiple of the normal speed.
pub fn speed_menu(ui: &mut Ui, speed: &mut f32, speeds: &[f32]) {
    let label = |speed: f32| match speed {
        0.25 => "¼×".to_owned(),
        0.5 => "½×".to_owned(),
        0.75 => "¾×".to_owned(),
        1.5 => "1½×".to_owned(),
        _ => format!("{speed}×"),
    };
    let name = ui.tr(msg!("transport-speed"));
    let menu = ComboBox::from_id_salt("speed")
        .width(68.0)
        .height(400.0)
        .selected_text(label(*speed))
        .show_ui(ui, |ui| {
            for &choice in speeds {
                ui.selectable_value(speed, choice, label(choice));
            }
        });
    menu.response.on_hover_text(&name).accessible_name(name);
}

/// One of several options, behind a button that shows the chosen one.
pub fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> Message,
    name: Message,
) {
    let name = ui.tr(name);
    let menu = ComboBox::from_id_salt(&name)
        .width(0.0)
        .height(500.0)
        .selected_text(ui.tr(label(*value)))
        .show_ui(ui, |ui| {
            for option in options {
                ui.selectable_value(value, option, ui.tr(label(option)));
            }
        });
    menu.response.on_hover_text(&name).accessible_name(name);
}

/// A few options joined in a row, one of them chosen. Returns whether the choice changed.
pub fn segmented<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    value: &mut T,
    options: [(T, Message); N],
) -> bool {
    let before = *value;
    let mut options: Vec<_> = options.into_iter().enumerate().collect();
    if ui.layout().prefer_right_to_left() {
        options.reverse();
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = -1.0;
        for (place, (option, label)) in options {
            let [west, east] =
                [place == 0, place == N - 1].map(|is_end| if is_end { 7 } else { 0 });
            let corners = CornerRadius { nw: west, sw: west, ne: east, se: east };
            if ui
                .add(Button::new(ui.tr(label)).selected(before == option).corner_radius(corners))
                .clicked()
            {
                *value = option;
            }
        }
    });
    *value != before
}

/// Names in a row, with the chosen one underlined.
pub fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, Message)>,
    size: f32,
) {
    let palette = ui.palette();
    for (option, label) in options {
        let label = ui.tr(label);
        // Measured in bold, so that choosing a tab moves none.
        let width = ui.painter().layout_no_wrap(label.clone(), bold(size), palette.ink).size().x;
        let (rect, response) =
            ui.allocate_exact_size(vec2(width + 10.0, ui.available_height()), Sense::click());
        if response.clicked() {
            *value = option;
            ui.request_repaint();
        }
        let chosen = *value == option;
        response.describe_as(WidgetInfo::selected(Role::Tab, true, chosen, &label));
        let font = if chosen { bold(size) } else { regular(size) };
        let colour = if chosen || response.hovered() { palette.ink } else { palette.muted };
        ui.painter().text(
            rect.center() - vec2(0.0, 1.0),
            Align2::CENTER_CENTER,
            label,
            font,
            colour,
        );
        if chosen {
            ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 2.5), 1, palette.accent);
        }
        focus_ring(&response, rect);
        response.on_hover_cursor(egui::CursorIcon::PointingHand);
    }
}

/// The same, with those that do not fit in a menu. The chosen one is always in the row.
pub fn tabs_or_menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    mut options: Vec<(T, Message)>,
    size: f32,
) {
    const MENU_WIDTH: f32 = 26.0;
    ui.spacing_mut().item_spacing.x = 0.0;
    let width = |options: &[(T, Message)]| -> f32 {
        options
            .iter()
            .map(|(_, label)| {
                crate::ui::theme::width_of(ui, &ui.tr(label.clone()), bold(size)) + 10.0
            })
            .sum()
    };
    let mut folded = Vec::new();
    while width(&options) + if folded.is_empty() { 0.0 } else { MENU_WIDTH } > ui.available_width()
    {
        let Some(last) = options.iter().rposition(|(option, _)| option != value) else { break };
        folded.insert(0, options.remove(last));
    }
    tabs(ui, value, options, size);
    if folded.is_empty() {
        return;
    }
    let name = ui.tr(msg!("pane-more"));
    let button = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        ui.add(Button::new("").frame_when_inactive(false).min_size(vec2(MENU_WIDTH, 20.0)))
    });
    let button = button.inner.on_hover_text(&name).accessible_name(name);
    Icon::More.paint(ui, button.rect.center(), ui.palette().muted, ui.palette().card);
    egui::Popup::menu(&button).show(|ui| {
        for (option, label) in folded {
            if ui.button(ui.tr(label)).clicked() {
                *value = option;
            }
        }
    });
}

/// Buttons lose their frames until they are pointed at, and so leave the eye to the lesson.
pub fn quieten(ui: &mut Ui) {
    let inactive = &mut ui.visuals_mut().widgets.inactive;
    (inactive.weak_bg_fill, inactive.bg_stroke.color) =
        (egui::Color32::TRANSPARENT, egui::Color32::TRANSPARENT);
}
