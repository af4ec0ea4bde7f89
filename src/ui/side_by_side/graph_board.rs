//! One side's board, when it is a graph.

use egui::{CursorIcon, Key, Modifiers, Rect, Ui};

use super::side::Drawn;
use super::{Request, Shared, legend};
use crate::compare::RunAt;

use crate::figure::{Gloss, unit};
use crate::graph::{Graph, Node, Table};
use crate::maze::End;

use crate::search::SearchAt;
use crate::text::msg;
use crate::ui::layout::Carve;
use crate::ui::widgets::{GraphView, Placed, focus_ring, take_key};

#[derive(Default)]
pub struct GraphBoard {
    pub view: GraphView,
    /// The mark that is being dragged to another node.
    carried: Option<End>,
}

impl GraphBoard {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        graph: &Graph,
        at: SearchAt,
        scene: Drawn,
        requests: &mut Vec<Request>,
    ) {
        let (shared, key) = (scene.shared, room.cut_bottom(legend::STRIP_HEIGHT));
        let focus =
            shared.selected.filter(|_| !shared.arrows.is_empty()).or(RunAt::Search(at).focus());
        let Some(placed) = self.view.place(ui, room, graph, Some(at.run), focus) else { return };
        self.read_pointer(&placed, graph, scene, requests);
        // The other side may have taken them.
        if shared.has_keys && requests.iter().all(|request| matches!(request, Request::Point(_))) {
            keys(ui, &placed, graph, shared, requests);
        }
        shared
            .selected
            .inspect(|&node| placed.speak(ui, msg!("verbatim", text = graph.name(node))));
        focus_ring(&placed.response, placed.viewport.screen);

        let gloss = scene.showing(RunAt::Search(at)).gloss(at, shared.view);
        placed.viewport.draw(ui, |figure| {
            figure.graph(graph, &placed.chart, gloss);
            for &node in shared.question.iter().flat_map(|marks| &marks.chosen) {
                figure.brackets(placed.chart.card(node), 3.5);
            }
            if let Some(node) = shared.question.as_ref().and_then(|marks| marks.asked) {
                let card = placed.chart.card(node);
                figure.question_mark(card.corner(egui::vec2(1.0, -1.0)), 0.7 * card.font.min(20.0));
            }
            for (node, pixels) in [(shared.pointed, 1.5), (shared.selected, 2.5)] {
                node.inspect(|&node| figure.brackets(placed.chart.card(node), pixels));
            }
        });
        self.view.zoom_button(ui, room, &placed);
        if !matches!(gloss, Gloss::Guesses(_)) {
            legend::strip(ui, key, gloss);
        }
    }

    fn read_pointer(
        &mut self,
        placed: &Placed,
        graph: &Graph,
        scene: Drawn,
        requests: &mut Vec<Request>,
    ) {
        let (board, is_fixed) = (
            &placed.response,
            scene.shared.question.as_ref().is_some_and(|marks| marks.locks_maze),
        );
        let end_at = |node: Node| match node {
            _ if is_fixed => None,
            _ if graph.start() == Some(node) => Some(End::Start),
            _ => graph.is_goal(node).then_some(End::Goal),
        };
        if let Some(origin) = placed.drag_origin() {
            self.carried = placed.chart.node_at(origin).and_then(end_at);
        }
        let node = placed.pointer().and_then(|point| placed.chart.node_at(point));
        requests.extend(node.map(Request::Point));
        requests.extend(
            node.filter(|_| board.clicked_by(egui::PointerButton::Primary))
                .map(|node| scene.shared.on_click(node)),
        );
        match (self.carried, node) {
            (Some(end), node) if !board.dragged() => {
                requests.extend(
                    node.filter(|&node| end_at(node) != Some(end))
                        .map(|node| Request::Place(end, node)),
                );
                self.carried = None;
            }
            (Some(_), _) => board.ctx.set_cursor_icon(CursorIcon::Grabbing),
            (None, _) if board.dragged() => self.view.pan(board.drag_delta()),
            (None, Some(node)) => board.ctx.set_cursor_icon(if end_at(node).is_some() {
                CursorIcon::Grab
            } else {
                CursorIcon::PointingHand
            }),
            (None, None) => {}
        }
    }

    /// Stands in for both sides until the graph has a start and a goal.
    pub fn ask_for(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        graph: &Graph,
        end: End,
        requests: &mut Vec<Request>,
    ) {
        let Some(placed) = self.view.place(ui, room, graph, None, None) else { return };
        placed
            .viewport
            .draw(ui, |figure| figure.graph(graph, &placed.chart, Gloss::Guesses(Some(Table::H))));
        let clicked = placed.pointer().filter(|_| placed.response.clicked());
        requests.extend(
            clicked
                .and_then(|point| placed.chart.node_at(point))
                .map(|node| Request::Place(end, node)),
        );
    }
}

/// As on a maze: Shift and the arrows choose a node, and a letter marks it.
fn keys(ui: &Ui, placed: &Placed, graph: &Graph, shared: &Shared, requests: &mut Vec<Request>) {
    let selected = shared.selected;
    let moved = |node: Option<Node>, dir| {
        node.map_or(graph.start(), |node| placed.chart.node_toward(node, unit(dir)).or(Some(node)))
    };
    let Some(node) = shared.arrows.iter().copied().fold(selected, moved) else { return };
    requests.extend((selected != Some(node)).then_some(Request::Select(node)));
    if shared.question.is_some() {
        if selected != Some(node) {
            placed.response.request_focus();
        }
        requests
            .extend((take_key(ui, Modifiers::NONE, Key::Enter) > 0).then_some(Request::Pick(node)));
    }
    for (key, end) in [(Key::S, End::Start), (Key::G, End::Goal)] {
        requests
            .extend((take_key(ui, Modifiers::NONE, key) > 0).then_some(Request::Place(end, node)));
    }
}
