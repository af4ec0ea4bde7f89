//! The vigilance map's cell.

mod overlay;
mod poster;

pub use overlay::Overlay;

use std::sync::Arc;

use egui::{CursorIcon, Key, Modifiers, Rect, Response, RichText, Role, Sense, Ui};

use super::Look;
use super::cell::{CellWidget, Change, Makings, Stage, When, WidgetFor};
use super::export::Poster;
use super::layout::{Carve, card, in_scroll};
use super::theme::{BODY, GAP};
use super::widgets::{
    Describe, Picker, Viewport, announce, focus_ring, move_cursor, rule_menu, segmented,
    speak_cursor, take_arrows, take_key,
};
use crate::chase::{Chase, chase};
use crate::explain::ending;
use crate::figure::{Figure, centre, sprite, square};
use crate::maze::{End, Maze, Pos, Problem, builtin};
use crate::notebook::Position;
use crate::notebook::cells::map::Map;
use crate::setup::OnMaze;
use crate::text::{Message, msg};
use crate::ui::layout::bar;
use overlay::{Layer, Picture};

pub struct MapCell {
    /// What it last showed.
    setup: OnMaze,
    overlay: Overlay,
    layer: Layer,
    cursor: Option<Pos>,
    picker: Option<Picker>,
}

impl MapCell {
    fn toolbar(&mut self, ui: &mut Ui, setup: &mut OnMaze) {
        if let Some(picker) = &mut self.picker {
            picker.offer(ui, builtin::all(), &mut setup.world);
        }
        rule_menu(ui, setup.sides.rules[1].get_or_insert_default(), msg!("map-rule"));
        segmented(
            ui,
            &mut self.layer,
            [Layer::Starts, Layer::Targets].map(|layer| (layer, layer.name())),
        );
    }

    fn cursor_keys(&mut self, ui: &Ui, setup: &mut OnMaze) {
        let maze = &mut setup.world;
        let (first, is_on_board) =
            (maze.goals().first().copied().unwrap_or_default(), |cell| maze.contains(cell));
        self.cursor =
            move_cursor(ui, self.cursor.filter(|&cell| is_on_board(cell)), first, is_on_board);
        if let Some(cell) = self.cursor.filter(|_| take_key(ui, Modifiers::NONE, Key::W) > 0) {
            toggle_wall(maze, cell);
        }
    }

    fn panel(&self, ui: &mut Ui, pointed: Option<(Pos, Chase)>, setup: &OnMaze) {
        ui.add_space(GAP / 2.0);
        ui.label(ui.tr(self.layer.meaning()));
        ui.add_space(GAP / 2.0);
        self.overlay.legend(ui);
        ui.separator();
        let words = match (self.overlay.picture(), pointed) {
            (Some(Picture::Fates(map)), Some((cell, chase))) => {
                let best = map
                    .start(&setup.world, cell)
                    .and_then(|start| start.best)
                    .map_or(msg!("map-no-best"), |best| msg!("map-best", cost = best));
                msg!("map-from", cell = cell, ending = ending(&chase), best = best)
            }
            _ => {
                let hint = if self.layer == Layer::Starts {
                    msg!("map-hint")
                } else {
                    msg!("map-hint-walls")
                };
                ui.label(RichText::new(ui.tr(hint)).weak());
                ui.label(RichText::new(ui.tr(msg!("map-keys"))).small().weak());
                return;
            }
        };
        announce(ui, &ui.tr(words), BODY);
    }
}

fn toggle_wall(maze: &mut Arc<Maze>, cell: Pos) {
    let builds = maze.is_floor(cell);
    Arc::make_mut(maze).set_wall(cell, builds);
}

/// A drag moves Paul, as do the arrows, and a click builds or removes a wall.
fn handle(ui: &Ui, board: &Response, viewport: Viewport, setup: &mut OnMaze, has_keys: bool) {
    let cell = board.interact_pointer_pos().map(|point| viewport.cell_at(point));
    let mut goal = cell.filter(|_| board.dragged());
    for dir in if has_keys { take_arrows(ui, Modifiers::NONE) } else { Vec::new() } {
        let from = goal.or(setup.world.goals().first().copied());
        goal = from
            .map(|from| setup.world.neighbour(from, dir))
            .filter(|&to| setup.world.is_floor(to))
            .or(goal);
    }
    if let Some(goal) = goal.filter(|goal| setup.world.goals().first() != Some(goal)) {
        Arc::make_mut(&mut setup.world).place(End::Goal, goal);
    }
    if let Some(cell) = cell.filter(|_| board.clicked()) {
        toggle_wall(&mut setup.world, cell);
    }
}

/// `pointed` is a start whose chase is picked out.
fn draw(figure: &mut Figure, maze: &Maze, overlay: &Overlay, pointed: Option<&(Pos, Chase)>) {
    figure.maze(maze);
    overlay.draw(figure, maze);
    if let Some((cell, chase)) = pointed {
        figure.walk_over_map(maze, chase);
        sprite::thief(figure.pen(centre(*cell), 0.9), sprite::Stance::default(), sprite::HATS[0]);
    }
    if let Some(&target) = maze.goals().first().filter(|_| overlay.layer == Some(Layer::Starts)) {
        let size = 1.0_f32.max(22.0 / figure.pixels);
        sprite::paul(figure.pen(centre(target), size), sprite::Stance::default());
    }
}

impl WidgetFor<Map> for MapCell {
    fn open(map: &Map, makings: Makings) -> Option<Self> {
        let setup = makings.setup?.on_maze().ok()?;
        Some(Self {
            setup: setup.clone(),
            overlay: Overlay::default(),
            layer: Layer::of(map.hiding),
            cursor: None,
            picker: makings.activity.picker.then(|| Picker::new(&setup.world)),
        })
    }

    fn figure(map: &Map, makings: Makings, when: When) -> Result<Poster, Message> {
        let setup = &makings.setup.ok_or(msg!("figure-nothing"))?.on_maze()?;
        let layer = Layer::of(when.position.map_or(map.hiding, |position| position.hiding));
        let target = setup.world.goals().first().copied();
        Ok(poster::poster(
            setup,
            Overlay::whole(layer, &setup.world, setup.sides.thief_rule(), target)?,
        ))
    }
}

impl CellWidget for MapCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let mut setup = stage.setup?.on_maze().ok()?;
        let mut rect: Rect = stage.claim(ui, 0.58, 460.0);
        self.toolbar(&mut bar(ui, &mut rect), &mut setup);
        rect.min.y += GAP / 2.0;
        let side = card(ui, rect.cut_right(290.0));
        let mut room = card(ui, rect);
        room.min += egui::vec2(14.0, 12.0);
        let viewport = Viewport::whole(&setup.world, room);
        let board = ui
            .interact(viewport.screen, ui.scope_id().with("board"), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Grab);
        board.describe(Role::Canvas, msg!("map-title"));
        // First, since Paul would take the arrows with or without Shift.
        if stage.has_keys {
            self.cursor_keys(ui, &mut setup);
        }
        handle(ui, &board, viewport, &mut setup, stage.has_keys);
        speak_cursor(ui, &board, &setup.world, self.cursor);

        let (maze, rule, target) =
            (&setup.world, setup.sides.thief_rule(), setup.world.goals().first().copied());
        self.overlay.layer = Some(self.layer);
        self.overlay.update(ui, maze, rule, target);
        let is_mapped =
            matches!(self.overlay.picture(), Some(Picture::Fates(_))) && !board.dragged();
        let from = board
            .hover_pos()
            .map(|point| viewport.cell_at(point))
            .or(self.cursor)
            .filter(|&cell| is_mapped && Some(cell) != target);
        let pointed = from.and_then(|cell| {
            Some((cell, chase(&Problem::between(maze, Some(cell), target).ok()?, rule, 0).ok()?))
        });
        viewport.axes(ui);
        viewport.draw(ui, |figure| {
            draw(figure, maze, &self.overlay, pointed.as_ref());
            self.cursor.inspect(|&cell| {
                figure.outline(square(cell), 0.08, 3.0 / figure.pixels, figure.palette.ink)
            });
        });
        focus_ring(&board, viewport.screen.expand(3.0));
        in_scroll(ui, "panel", side, |ui| self.panel(ui, pointed, &setup));
        self.setup.clone_from(&setup);
        let setup = Box::new(setup.into());
        (Some(&*setup) != stage.setup).then_some(Change::Setup(setup))
    }

    fn poster(&self) -> Option<Poster> {
        Some(poster::poster(&self.setup, self.overlay.finished()?))
    }

    fn position(&self) -> Position {
        Position { hiding: self.layer == Layer::Targets, ..Position::default() }
    }

    fn arrive(&mut self, position: &Position) {
        self.layer = Layer::of(position.hiding);
    }
}
