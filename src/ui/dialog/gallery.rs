//! The recent mazes and the built-in ones, as pictures.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::Outcome;
use super::form::title;
use crate::files::Desk;
use crate::maze::Maze;
use crate::maze::builtin::{self, Builtin};
use crate::text::msg;
use crate::ui::Look;
use crate::ui::app::Opening;
use crate::ui::layout::from_right;
use crate::ui::theme::{BODY, SMALL, bold, regular};
use crate::ui::widgets::{Describe, Viewport, focus_ring};

pub const WIDTH: f32 = 850.0;

pub struct Gallery {
    recent: Vec<Arc<Maze>>,
    built_in: Vec<(Builtin, Arc<Maze>)>,
}

impl Gallery {
    pub fn new(desk: &Desk) -> Self {
        Self {
            recent: desk.recent_mazes(),
            built_in: builtin::all().map(|builtin| (builtin, builtin.maze().into())).collect(),
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Outcome> {
        let heading = ui.horizontal(|ui| {
            title(ui, msg!("gallery-title"));
            from_right(ui, |ui| ui.button(ui.tr(msg!("dialog-cancel"))).clicked())
        });
        let own_name = |maze: &Maze| {
            maze.title().map_or_else(|| ui.tr(msg!("picker-untitled")), str::to_owned)
        };
        let recent: Vec<_> = self.recent.iter().map(|maze| (own_name(maze), maze)).collect();
        let built_in =
            self.built_in.iter().map(|(builtin, maze)| (ui.tr(builtin.title()), maze)).collect();
        let (mut chosen, height) = (None, ui.content_rect().height() - 170.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (name, mazes) in
                [(msg!("gallery-recent"), recent), (msg!("gallery-built-in"), built_in)]
            {
                if !mazes.is_empty() {
                    ui.label(RichText::new(ui.tr(name)).font(bold(BODY)));
                    ui.horizontal_wrapped(|ui| {
                        for (name, maze) in mazes {
                            chosen = thumbnail(ui, &name, maze).then_some(maze).or(chosen);
                        }
                    });
                }
            }
        });
        let opened = chosen.map(|maze| Outcome::Open(Opening::Maze(Maze::clone(maze).into())));
        opened.or(heading.inner.then_some(Outcome::Closed))
    }
}

/// Returns whether it was chosen.
fn thumbnail(ui: &mut Ui, name: &str, maze: &Maze) -> bool {
    let palette = ui.palette();
    let (rect, response) = ui.allocate_exact_size(vec2(160.0, 156.0), Sense::click());
    let size = format!("{} × {}", maze.width(), maze.height());
    response.describe_as(WidgetInfo::labeled(Role::Button, true, format!("{name}, {size}")));
    let fill = if response.hovered() { palette.control } else { palette.card };
    ui.painter().rect(rect, 8, fill, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    let inside = rect.shrink(8.0);
    Viewport::whole(maze, inside.with_max_y(inside.bottom() - 38.0)).draw(ui, |figure| {
        figure.maze(maze);
        figure.cast(maze);
    });
    for (text, font, colour, rise) in [
        (name, regular(BODY - 1.0), palette.ink, 34.0),
        (&size, regular(SMALL - 1.0), palette.muted, 15.0),
    ] {
        let mut job = LayoutJob::simple_singleline(text.chars().take(80).collect(), font, colour);
        job.wrap = TextWrapping::truncate_at_width(inside.width());
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(
            (inside.center_bottom() - vec2(galley.size().x / 2.0, rise)).round(),
            galley,
            colour,
        );
    }
    focus_ring(&response, rect);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
