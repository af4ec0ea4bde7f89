//! The recent worlds and the built-in ones, as pictures.

use egui::text::{LayoutJob, TextWrapping};
use egui::{RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::Outcome;
use super::form::title;
use crate::files::Desk;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::app::Opening;
use crate::ui::layout::from_right;
use crate::ui::theme::{BODY, SMALL, bold, regular};
use crate::ui::widgets::{Describe, focus_ring, thumbnail};
use crate::world::{Sample, World};

pub const WIDTH: f32 = 850.0;

const PAGE: usize = 15;

pub struct Gallery {
    /// How many recent ones are on show. One more is read, to tell whether there are others.
    most: usize,
    recent: Vec<World>,
    built_in: Vec<(Sample, World)>,
}

impl Gallery {
    pub fn new(desk: &Desk) -> Self {
        Self {
            most: PAGE,
            recent: desk.recent_worlds(PAGE + 1),
            built_in: Sample::all().map(|sample| (sample, sample.world())).collect(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Outcome> {
        let heading = ui.horizontal(|ui| {
            title(ui, msg!("gallery-title"));
            from_right(ui, |ui| ui.button(ui.tr(msg!("dialog-cancel"))).clicked())
        });
        let own_name = |world: &World| {
            world
                .title()
                .map_or_else(|| ui.tr(world.worded(msg!("picker-untitled"))), str::to_owned)
        };
        let recent: Vec<_> =
            self.recent.iter().take(self.most).map(|world| (own_name(world), world)).collect();
        let built_in =
            self.built_in.iter().map(|(sample, world)| (ui.tr(sample.title()), world)).collect();
        let mut wants_more = false;
        let (mut chosen, height) = (None, ui.content_rect().height() - 170.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let has_more = self.recent.len() > self.most;
            for (name, worlds, has_more) in [
                (msg!("gallery-recent"), recent, has_more),
                (msg!("gallery-built-in"), built_in, false),
            ] {
                if !worlds.is_empty() {
                    ui.label(RichText::new(ui.tr(name)).font(bold(BODY)));
                    ui.horizontal_wrapped(|ui| {
                        for (name, world) in worlds {
                            chosen = choice(ui, &name, world).then_some(world).or(chosen);
                        }
                    });
                }
                wants_more |= has_more && ui.button(ui.tr(msg!("gallery-older"))).clicked();
            }
        });
        let opened = chosen.map(|world| Outcome::Open(Opening::World(World::clone(world).into())));
        if wants_more {
            self.most += PAGE;
            self.recent = desk.recent_worlds(self.most + 1);
        }
        opened.or(heading.inner.then_some(Outcome::Closed))
    }
}

/// Returns whether it was chosen.
fn choice(ui: &mut Ui, name: &str, world: &World) -> bool {
    let palette = ui.palette();
    let (rect, response) = ui.allocate_exact_size(vec2(160.0, 156.0), Sense::click());
    let size = match world {
        World::Maze(grid) => format!("{} × {}", grid.width(), grid.height()),
        World::Graph(graph) => ui.tr(msg!("gallery-nodes", nodes = graph.nodes().len())),
        World::Tiles(tiles) => format!("{} × {}", tiles.tray.columns, tiles.tray.rows),
    };
    response.describe_as(WidgetInfo::labeled(Role::Button, true, format!("{name}, {size}")));
    let fill = if response.hovered() { palette.control } else { palette.card };
    ui.painter().rect(rect, 8, fill, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    let inside = rect.shrink(8.0);
    thumbnail(ui, inside.with_max_y(inside.bottom() - 38.0), world);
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
