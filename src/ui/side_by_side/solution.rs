//! The solutions of a puzzle, played a move at a time: tiles slide, or Paul walks the city.

use egui::{Rect, Role, Sense, Ui, Vec2, vec2};

use super::side::Drawn;
use super::{Request, heading};
use crate::compare::{Comparison, Walk};
use crate::explain::{Grain, walked};
use crate::figure::{Tone, tray_size};
use crate::search::Algorithm;
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::tiles::Tiles;
use crate::trace::Steps;
use crate::ui::layout::{Carve, card, column, from_right, row};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Describe, Transport, Viewport, announce};
use crate::ui::{Look, paint};
use crate::world::World;

/// Steps a second.
const SPEED: f32 = 4.0;
const STRIP_TILE: f32 = 17.0;

pub struct Solutions {
    pub walks: Vec<Walk>,
    steps: Steps,
    pub transport: Transport,
}

/// One for each side on show. None if there is no start.
pub fn walks(setup: &Setup, comparison: &Comparison) -> Vec<Walk> {
    let Ok(quest) = setup.quest() else { return Vec::new() };
    let sides = comparison.sides.iter().enumerate();
    sides.map(|(side, run)| Walk::of(&quest, setup.sides.options(side), Some(run))).collect()
}

impl Solutions {
    pub fn new(setup: &Setup, comparison: &Comparison) -> Self {
        let walks = walks(setup, comparison);
        Self { steps: Walk::in_step(&walks), walks, transport: Transport::at_speed(SPEED) }
    }

    pub fn go_to(&mut self, moves: usize) {
        self.transport.jump_to(moves.min(self.steps.last_line()), Grain::Step);
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: Drawn, requests: &mut Vec<Request>) {
        if scene.shared.has_keys {
            self.transport.keys(ui, &self.steps);
            self.transport.grain = Grain::Step;
        }
        self.transport
            .show(&mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT)), &self.steps);
        rect.max.y -= GAP / 2.0;
        let (moves, done) = self.glide(ui);
        let rects = if self.walks.len() == 1 { vec![rect] } else { rect.halves(GAP).into() };
        for (side, (walk, rect)) in self.walks.iter().zip(rects).enumerate() {
            let ui = &mut column(ui, ["left", "right"][side], rect);
            let mut room = card(ui, rect);
            let head = &mut row(ui, "heading", room.cut_top(24.0));
            heading::chooser(head, side, scene.comparison.at(side, 0), scene, requests);
            from_right(head, |ui| status(ui, &self.walks, side, self.transport.line));
            let said = ui.tr(walked(walk, self.transport.line));
            let lines = if walk.work.is_ok() { 2.0 } else { 4.0 };
            announce(
                &mut column(ui, "sentence", room.cut_bottom(lines * 20.0 + GAP / 2.0)),
                &said,
                BODY,
            );
            let room = room.shrink2(vec2(0.0, GAP));
            ui.interact(room, ui.scope_id().with("board"), Sense::hover())
                .describe(Role::Canvas, name(scene.setup));
            draw(ui, room, &scene.setup.world, walk, moves, done);
        }
    }

    /// The move that is being made or taken back, and how much of it is done. A longer jump is not played.
    fn glide(&self, ui: &Ui) -> (usize, f32) {
        let (id, line) = (ui.scope_id().with("glide"), self.transport.line as f32);
        let mut at =
            ui.animate_value_with_time(id, line, ui.gliding(self.transport.glide_seconds()));
        if (at - line).abs() > 2.0 {
            at = ui.animate_value_with_time(id, line, 0.0).min(line).max(line);
        }
        (at.ceil() as usize, 1.0 - (at.ceil() - at))
    }
}

/// What this view is called.
pub fn name(setup: &Setup) -> Message {
    match setup.world {
        World::Tiles(_) => msg!("view-solution"),
        _ if setup.sides.mode.is_alone() => msg!("view-walk"),
        _ => msg!("compare-race"),
    }
}

/// What a side has paid so far. At its end, it is set against the other's.
pub fn status(ui: &mut Ui, walks: &[Walk], side: usize, moves: usize) {
    let (palette, walk) = (ui.palette(), &walks[side]);
    let total = |walk: &Walk| walk.after(usize::MAX).1;
    let best = walks.iter().filter(|walk| walk.work.is_ok()).map(total).min();
    let paid = msg!("status-paid", cost = walk.after(moves).1);
    let (status, tone) = match best {
        _ if walk.work.is_err() => (msg!("status-unsolved"), palette.blocked),
        _ if moves < walk.moves() => (paid, Tone { ink: palette.muted, fill: palette.control }),
        Some(best) if best < total(walk) => (
            msg!("status-paid-more", cost = total(walk), extra = total(walk) - best),
            palette.thief,
        ),
        _ => (paid, palette.path),
    };
    heading::badge(ui, status, tone);
}

/// After so many moves, the last of which is only `done` so far.
pub fn draw(ui: &Ui, room: Rect, world: &World, walk: &Walk, moves: usize, done: f32) {
    match world {
        World::Tiles(tiles) => slides(ui, room, tiles, walk, moves, done),
        World::Maze(maze) => Viewport::whole(maze, room).draw(ui, |figure| {
            let is_hasty = walk.options.algorithm == Algorithm::Nearest;
            let tone = if is_hasty { figure.palette.thief } else { figure.palette.path };
            figure.round_walked(maze, walk, moves, done, tone);
        }),
        World::Graph(_) => {}
    }
}

/// The tray, over a strip of the states before and after.
fn slides(ui: &Ui, mut room: Rect, tiles: &Tiles, walk: &Walk, moves: usize, done: f32) {
    let (moves, done) = if moves > walk.moves() { (walk.moves(), 1.0) } else { (moves, done) };
    let state = |ui, rect, moves: usize, done| {
        let before = moves.checked_sub(1).map(|before| (walk.after(before).0, done));
        paint::tray(ui, rect, tiles, walk.after(moves).0, before);
    };
    let small = tray_size(tiles.tray) * STRIP_TILE;
    if walk.moves() > 0 && room.height() > 3.0 * small.y {
        let (strip, pitch) = (room.cut_bottom(small.y + 6.0), small.x + 12.0);
        let count = ((strip.width() / pitch) as usize).min(walk.path.len());
        let first = moves.saturating_sub(count / 2).min(walk.path.len() - count);
        for place in 0..count {
            let centre =
                strip.center() + vec2(pitch * (place as f32 - (count - 1) as f32 / 2.0), 0.0);
            let rect = Rect::from_center_size(centre.round(), small);
            if first + place == moves {
                ui.painter().rect_filled(rect.expand(4.0), 6, crate::figure::sprite::HATS[0]);
            }
            state(ui, rect, first + place, 1.0);
        }
        room.max.y -= GAP;
    }
    state(
        ui,
        Rect::from_center_size(room.center(), room.size().min(Vec2::splat(420.0))),
        moves,
        done,
    );
}
