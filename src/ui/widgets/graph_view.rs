//! A graph on the screen: whole, or close up if it is too large to read.

use std::rc::Rc;
use std::sync::Arc;

use egui::{Button, Id, Pos2, Rect, Response, RichText, Role, Sense, Ui, Vec2, vec2};

use super::{Describe, Viewport, speak};
use crate::figure::{Chart, Framing, Gloss, room_for_numbers};
use crate::graph::{Graph, MOST_DRAWN, Node};
use crate::search::RecordedSearch;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::{from_right, row};
use crate::ui::paint;
use crate::world::World;

#[derive(Default)]
pub struct GraphView {
    chart: Option<Rc<Chart>>,
    /// The room that it was fitted to.
    room: Vec2,
    /// One that the next chart is to keep.
    held: Option<Framing>,
    is_zoomed: bool,
    aim: Pos2,
    followed: Option<Node>,
}

/// The same for one frame.
pub struct Placed {
    pub chart: Rc<Chart>,
    pub viewport: Viewport,
    pub response: Response,
}

impl Placed {
    /// Where a point of the screen is on the chart.
    pub fn on_chart(&self, point: Pos2) -> Pos2 {
        self.viewport.to_screen().inverse() * point
    }

    pub fn pointer(&self) -> Option<Pos2> {
        self.response
            .interact_pointer_pos()
            .or(self.response.hover_pos())
            .map(|point| self.on_chart(point))
    }

    /// Where a drag began, in the frame in which it does.
    pub fn drag_origin(&self) -> Option<Pos2> {
        let origin = self.response.ctx.input(|input| input.pointer.press_origin());
        origin.filter(|_| self.response.drag_started()).map(|point| self.on_chart(point))
    }

    /// Tells a screen reader what is chosen.
    pub fn speak(&self, ui: &Ui, words: Message) {
        let label = ui.interact(
            Rect::from_pos(self.response.rect.min),
            self.response.id.with("cursor"),
            Sense::hover(),
        );
        label.describe(Role::Label, words);
        speak(&label);
    }
}

impl GraphView {
    /// For a graph or a run that has changed.
    pub fn refit(&mut self) {
        (self.chart, self.held) = (None, None);
    }

    /// The same, but nothing is to move under the pointer.
    pub fn redraw(&mut self) {
        self.held = self.chart.take().map(|chart| chart.framing).or(self.held);
    }

    pub fn pan(&mut self, by: Vec2) {
        self.aim -= by;
    }

    /// Nothing if the graph is too large to draw, which it then says.
    pub fn place(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        graph: &Graph,
        run: Option<&RecordedSearch>,
        focus: Option<Node>,
    ) -> Option<Placed> {
        if !graph.is_drawable() {
            let words = msg!("graph-too-large", nodes = graph.nodes().len(), limit = MOST_DRAWN);
            ui.place(
                room.shrink(20.0),
                egui::Label::new(RichText::new(ui.tr(words)).weak()).wrap(),
            );
            return None;
        }
        if std::mem::replace(&mut self.room, room.size().floor()) != self.room {
            self.refit();
        }
        let chart = self.chart.get_or_insert_with(|| {
            let numbers = room_for_numbers(graph, run);
            let held = self.held.map(|framing| Chart::in_framing(graph, &numbers, framing));
            held.unwrap_or_else(|| Chart::fit(graph, &numbers, self.room)).into()
        });
        let (chart, whole) = (chart.clone(), Rect::from_min_size(Pos2::ZERO, chart.framing.size));
        let is_large = (whole.size() - room.size()).max_elem() > 1.0;
        let mut viewport = Viewport::shrunk(whole, room);
        if is_large && self.is_zoomed {
            let size = room.size().min(whole.size());
            let focus = focus.or(self.followed).or(graph.start()).or(graph.nodes().next());
            let focus = focus.filter(|node| node.index() < chart.cards.len());
            let newly_followed =
                focus.filter(|_| std::mem::replace(&mut self.followed, focus) != focus);
            let card = newly_followed.map(|node| chart.card(node).rect);
            let unseen = card.filter(|&card| {
                !Rect::from_center_size(self.aim, size).shrink(40.0).contains_rect(card)
            });
            self.aim = unseen
                .map_or(self.aim, |card| card.center())
                .clamp((size / 2.0).to_pos2(), whole.max - size / 2.0);
            viewport = Viewport::shrunk(Rect::from_center_size(self.aim.round(), size), room);
        }
        let response =
            ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::click_and_drag());
        response.describe(Role::Canvas, msg!("board-graph"));
        Some(Placed { chart, viewport, response })
    }

    /// After the graph is drawn, since it goes over a corner of it.
    pub fn zoom_button(&mut self, ui: &mut Ui, room: Rect, placed: &Placed) {
        if (placed.chart.framing.size - room.size()).max_elem() > 1.0 {
            let label = if self.is_zoomed { msg!("board-zoom-out") } else { msg!("board-zoom-in") };
            let corner = &mut row(ui, "zoom", room.with_max_y(room.top() + 26.0));
            corner.spacing_mut().button_padding = vec2(5.0, 1.0);
            if from_right(corner, |ui| {
                ui.add(Button::new(RichText::new(ui.tr(label)).small())).clicked()
            }) {
                (self.is_zoomed, self.followed) = (!self.is_zoomed, None);
            }
        }
    }
}

/// A whole world with no search on it, as small as it has to be.
pub fn thumbnail(ui: &Ui, room: Rect, world: &World) {
    match world {
        World::Maze(maze) => Viewport::whole(maze, room).draw(ui, |figure| {
            figure.maze(maze);
            figure.cast(maze);
        }),
        World::Graph(graph) if graph.is_drawable() && ui.is_rect_visible(room) => {
            let id = Id::unique(("thumbnail", world.fingerprint(), room.width() as u32));
            let fit =
                || Arc::new(Chart::fit(graph, &vec![0.0; graph.nodes().len()], room.size() * 3.0));
            let chart = ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, fit).clone());
            let viewport =
                Viewport::shrunk(Rect::from_min_size(Pos2::ZERO, chart.framing.size), room);
            viewport.draw(ui, |figure| figure.graph(graph, &chart, Gloss::Guesses(None)));
        }
        World::Graph(_) => {}
        World::Tiles(tiles) => paint::tray(ui, room, tiles, tiles.start, None),
    }
}
