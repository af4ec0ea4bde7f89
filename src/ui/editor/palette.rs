//! The tools, the kinds of cell, and the options of the tool in hand.

use egui::{
    Align2, Button, DragValue, Key, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use strum::VariantArray;

use super::Editor;
use crate::edit::{Easel, Ink, Tool};
use crate::maze::{End, Maze, Pos, Tile};
use crate::text::{Message, msg};
use crate::ui::theme::{BODY, SMALL, bold, regular};
use crate::ui::widgets::{Describe, Icon, checkbox, focus_ring};
use crate::ui::{Look, paint};

pub const WIDTH: f32 = 208.0;
const WIDEST_BRUSH: i32 = 32;

pub fn about_tool(tool: Tool) -> (Icon, Message, Key) {
    match tool {
        Tool::Brush => (Icon::Pencil, msg!("tool-brush"), Key::B),
        Tool::Eraser => (Icon::Eraser, msg!("tool-eraser"), Key::E),
        Tool::Line => (Icon::Line, msg!("tool-line"), Key::L),
        Tool::Rectangle => (Icon::Rectangle, msg!("tool-rectangle"), Key::R),
        Tool::Block => (Icon::Block, msg!("tool-block"), Key::K),
        Tool::Fill => (Icon::Drop, msg!("tool-fill"), Key::F),
        Tool::Select => (Icon::Select, msg!("tool-select"), Key::M),
        Tool::Hand => (Icon::Move, msg!("tool-hand"), Key::V),
    }
}

pub fn inks() -> impl Iterator<Item = Ink> {
    End::BOTH.map(Ink::Mark).into_iter().chain(Tile::ALL.map(Ink::Tile))
}

pub fn about_ink(ink: Ink) -> (Message, Key) {
    match ink {
        Ink::Mark(End::Start) => (msg!("ink-start"), Key::S),
        Ink::Mark(End::Goal) => (msg!("ink-goal"), Key::G),
        Ink::Tile(Tile::Wall) => (msg!("ink-wall"), Key::W),
        Ink::Tile(Tile::Bare) => (msg!("ink-floor"), Key::N),
        Ink::Tile(Tile::Dot) => (msg!("ink-dot"), Key::D),
        Ink::Tile(Tile::Pill) => (msg!("ink-pill"), Key::O),
        Ink::Tile(Tile::House) => (msg!("ink-house"), Key::H),
        Ink::Tile(Tile::Door) => (msg!("ink-door"), Key::P),
        Ink::Tile(Tile::Terrain(cost)) => (
            msg!("ink-mud", cost = u32::from(cost)),
            Key::from_name(&cost.to_string()).unwrap_or(Key::Num1),
        ),
    }
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.add_space(2.0);
        for tools in Tool::VARIANTS.chunks(4) {
            ui.horizontal(|ui| {
                tools.iter().for_each(|&tool| tool_button(ui, &mut self.easel, tool))
            });
        }
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.horizontal(|ui| match self.easel.tool {
            Tool::Select => self.clipboard_buttons(ui),
            tool => _ = ui.label(RichText::new(ui.tr(about_tool(tool).1)).font(bold(SMALL)).weak()),
        });
        ui.separator();

        ui.spacing_mut().item_spacing.y = 1.0;
        let cost = if let Ink::Tile(Tile::Terrain(cost)) = self.easel.ink { cost } else { 5 };
        let shown = |ink: &Ink| !matches!(ink, Ink::Tile(Tile::Terrain(other)) if *other != cost);
        inks().filter(shown).for_each(|ink| ink_button(ui, &mut self.easel, ink));
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.separator();
        options(ui, &mut self.easel);
    }

    fn clipboard_buttons(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 6.0;
        let has_selection = self.easel.selection().is_some();
        let offered = [
            (msg!("editor-copy"), has_selection),
            (msg!("editor-paste"), self.hands.clip.is_some()),
            (msg!("editor-clear"), has_selection),
        ];
        let [copies, pastes, clears] = offered.map(|(label, is_enabled)| {
            ui.add_enabled(is_enabled, Button::new(RichText::new(ui.tr(label)).size(BODY - 2.0)))
                .clicked()
        });
        if copies {
            self.copy(ui);
        }
        if pastes {
            self.paste();
        }
        if clears {
            self.easel.delete();
        }
    }
}

fn tool_button(ui: &mut Ui, easel: &mut Easel, tool: Tool) {
    let ((icon, name, key), palette) = (about_tool(tool), ui.palette());
    let (name, is_chosen) = (ui.tr(name), easel.tool == tool);
    let response = ui.add(Button::new("").selected(is_chosen).min_size(vec2(42.0, 36.0)));
    let (ink, ground) =
        if is_chosen { (palette.card, palette.accent) } else { (palette.ink, palette.card) };
    icon.paint(ui, response.rect.center(), ink, ground);
    if response.on_hover_text(format!("{name} ({})", key.name())).accessible_name(name).clicked() {
        easel.release();
        easel.tool = tool;
    }
}

fn ink_button(ui: &mut Ui, easel: &mut Easel, ink: Ink) {
    let ((name, key), palette) = (about_ink(ink), ui.palette());
    let (name, is_chosen) = (ui.tr(name), easel.ink == ink);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 29.0), Sense::click());
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(rect, 7, if is_chosen { palette.accent } else { palette.control });
    }
    let mut sample = Maze::filled(1, 1, if let Ink::Tile(tile) = ink { tile } else { Tile::Bare });
    if let Ink::Mark(end) = ink {
        sample.place(end, Pos::default());
    }
    let swatch = Rect::from_center_size(rect.left_center() + vec2(16.0, 0.0), Vec2::splat(24.0));
    // The chosen row is as dark as a wall.
    ui.painter().rect_filled(swatch.expand(1.5), 3, palette.card);
    paint::icon(ui, swatch, |figure| {
        figure.maze(&sample);
        figure.contents(&sample, |_| false);
        figure.cast(&sample);
    });
    let (colour, faint) =
        if is_chosen { (palette.card, palette.card) } else { (palette.ink, palette.muted) };
    ui.painter().text(
        rect.left_center() + vec2(34.0, 0.0),
        Align2::LEFT_CENTER,
        &name,
        regular(BODY - 1.0),
        colour,
    );
    ui.painter().text(
        rect.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        key.name(),
        regular(SMALL - 1.0),
        faint,
    );
    response.describe_as(WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    focus_ring(&response, rect);
    if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        easel.choose(ink);
    }
}

pub fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: Message,
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) {
    let name = ui.tr(name);
    ui.horizontal(|ui| {
        ui.label(&name);
        ui.add(DragValue::new(value).range(range).speed(0.1).update_while_editing(false))
            .accessible_name(name);
    });
}

fn options(ui: &mut Ui, easel: &mut Easel) {
    match &mut easel.ink {
        Ink::Mark(_) => _ = checkbox(ui, &mut easel.adds_marks, msg!("editor-adds-marks")),
        Ink::Tile(Tile::Terrain(cost)) => number(ui, msg!("editor-cost"), cost, 1..=9),
        Ink::Tile(_) => {}
    }
    number(ui, msg!("editor-thickness"), &mut easel.width, 1..=WIDEST_BRUSH);
    for (is_on, name) in
        easel.mirror.iter_mut().zip([msg!("editor-mirror-across"), msg!("editor-mirror-down")])
    {
        checkbox(ui, is_on, name);
    }
}
