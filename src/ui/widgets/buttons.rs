//! Buttons, switches and tabs.

use egui::{
    Align2, Button, Color32, ComboBox, CornerRadius, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::Describe;
use crate::figure::Pen;
use crate::text::{Message, msg};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, bold, regular};
use crate::ui::{Look, paint};

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Sun,
    Moon,
}

impl Icon {
    fn draw(self, mut pen: Pen, ink: Color32, ground: Color32) {
        match self {
            Self::First | Self::Back | Self::Forward | Self::Last => {
                let way = if matches!(self, Self::First | Self::Back) { -1 } else { 1 };
                let stop = matches!(self, Self::First | Self::Last);
                let tip = if stop { 8 } else { 16 };
                for y in [-28, 28] {
                    pen.line((way * (tip - 28), y), (way * tip, 0), 12, ink);
                }
                if stop {
                    pen.line((way * 28, -28), (way * 28, 28), 12, ink);
                }
            }
            Self::Play => pen.polygon(&[(-26, -36), (36, 0), (-26, 36)], ink),
            Self::Pause => {
                [-28, 8].into_iter().for_each(|x| pen.rect((x, -33), (x + 20, 33), 4, ink))
            }
            Self::Sun => {
                for (x, y) in [(0, 42), (42, 0), (30, 30), (30, -30)] {
                    pen.line((x, y), (-x, -y), 9, ink);
                }
                pen.circle((0, 0), 30, ground);
                pen.circle((0, 0), 20, ink);
            }
            Self::Moon => {
                pen.circle((0, 0), 38, ink);
                pen.circle((18, -15), 30, ground);
            }
        }
    }

    fn paint(self, ui: &Ui, centre: egui::Pos2, ink: Color32, ground: Color32) {
        let rect = Rect::from_center_size(centre, Vec2::splat(18.0));
        paint::icon(ui, rect, |figure| self.draw(figure.pen(pos2(0.5, 0.5), 1.0), ink, ground));
    }
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: Message, enabled: bool) -> Response {
    let name = ui.tr(name);
    let response = ui.add_enabled(enabled, Button::new("").min_size(vec2(36.0, CONTROL_HEIGHT)));
    let ink = if enabled {
        ui.palette().ink
    } else {
        ui.palette().muted.lerp_to_gamma(ui.palette().card, 0.55)
    };
    icon.paint(ui, response.rect.center(), ink, ui.style().interact(&response).weak_bg_fill);
    response.on_hover_text(&name).accessible_name(name)
}

/// The one thing that a student is most likely to want.
pub fn main_button(ui: &Ui, label: Message) -> Button<'static> {
    let palette = ui.palette();
    Button::new(RichText::new(ui.tr(label)).color(palette.card).font(bold(BODY)))
        .fill(palette.accent)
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

/// Chooses a multiple of the normal speed.
pub fn speed_menu(ui: &mut Ui, speed: &mut f32, speeds: &[f32]) {
    let label = |speed: f32| match speed {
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
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                5,
                Stroke::new(2.0, palette.open.ink),
                StrokeKind::Inside,
            );
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand);
    }
}
