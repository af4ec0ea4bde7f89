//! The picture, and what the pointer and the keys do to it.

use egui::{CursorIcon, Key, Modifiers, Pos2, Rect, Ui, Vec2};

use super::inspector::Field;
use super::{Chosen, GraphEditor};
use crate::edit::GraphDraft;
use crate::figure::{Chart, Gloss, unit};
use crate::graph::{MOST_DRAWN, Node};
use crate::maze::{Cost, End};
use crate::text::msg;
use crate::ui::editor::Errand;
use crate::ui::widgets::{Placed, focus_ring, take_arrows, take_key};

/// How far Shift and an arrow move a node, in pixels.
const NUDGE: f32 = 12.0;

impl GraphEditor {
    fn node(&self) -> Option<Node> {
        if let Some(Chosen::Node(node)) = self.chosen { Some(node) } else { None }
    }

    pub(super) fn canvas(&mut self, ui: &mut Ui, room: Rect, has_keys: bool, can_close: bool) {
        if has_keys {
            self.history_keys(ui, can_close);
        }
        let (graph, node) = (self.graph().clone(), self.node());
        let Some(placed) = self.view.place(ui, room, &graph, self.run.as_ref().ok(), node) else {
            return;
        };
        let gloss = match &self.run {
            Ok(run) if let (Some(review), true) = (&run.audit.review, self.shows_truth) => {
                Gloss::Review(review)
            }
            Ok(run) => Gloss::Search(run.at(usize::MAX), false),
            Err(_) => Gloss::Guesses(Some(self.table())),
        };
        let chart = &placed.chart;
        placed.viewport.draw(ui, |figure| {
            if let Some(Chosen::Edge([a, b])) = self.chosen {
                let between =
                    chart.roads.iter().filter(|road| road.leads(a, b) || road.leads(b, a));
                between.for_each(|road| {
                    figure.road(road, 0.8 * chart.framing.font, figure.palette.current.fill, 0.0)
                });
            }
            if let Some(from) = self.joining.map(|from| chart.card(from).rect.center()) {
                let chosen = node
                    .filter(|&node| self.joining != Some(node))
                    .map(|node| chart.card(node).rect.center());
                chosen
                    .or(placed.pointer())
                    .inspect(|&to| figure.line(from, to, 3.0, figure.palette.open.ink));
            }
            figure.graph(&graph, chart, gloss);
            node.inspect(|&node| figure.brackets(chart.card(node), 2.5));
        });
        self.view.zoom_button(ui, room, &placed);
        focus_ring(&placed.response, placed.viewport.screen);
        node.inspect(|&node| placed.speak(ui, msg!("verbatim", text = graph.name(node))));

        let before = self.chosen;
        self.pointer(ui, &placed);
        // After a change, the chart is out of date until the next frame.
        if has_keys && graph == *self.graph() {
            self.keys(ui, chart);
        }
        if self.chosen != before {
            self.complaint = None;
            ui.request_repaint();
        }
    }

    fn history_keys(&mut self, ui: &Ui, can_close: bool) {
        let pressed = |modifiers, key| take_key(ui, modifiers, key) > 0;
        // With Shift first, because a shortcut without it matches either way.
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || pressed(Modifiers::COMMAND, Key::Y)
        {
            self.travel(GraphDraft::redo);
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.travel(GraphDraft::undo);
        } else if pressed(Modifiers::NONE, Key::Escape)
            && self.joining.take().is_none()
            && self.chosen.take().is_none()
        {
            self.errands.extend(can_close.then_some(Errand::Close));
        }
    }

    fn pointer(&mut self, ui: &Ui, placed: &Placed) {
        let (board, chart) = (&placed.response, &*placed.chart);
        if let Some(node) = placed.drag_origin().and_then(|origin| chart.node_at(origin)) {
            self.chosen = Some(Chosen::Node(node));
            let joins = ui.input(|input| input.modifiers.shift || input.pointer.secondary_down());
            *(if joins { &mut self.joining } else { &mut self.dragged }) = Some(node);
        }
        self.dragged.take_if(|_| !board.dragged());
        let Some(point) = placed.pointer() else { return };
        let under = chart.node_at(point);
        match (self.dragged, self.joining, under) {
            (Some(node), ..) => self.move_node(node, point, chart, Some("drag")),
            (_, Some(from), _) if board.clicked() || board.drag_stopped() => {
                self.joining = None;
                under.filter(|&to| to != from).into_iter().for_each(|to| self.join(from, to));
            }
            (_, None, _) if board.dragged() => self.view.pan(board.drag_delta()),
            (_, _, Some(_)) if board.double_clicked() => self.wanted = Some(Field::Name),
            (_, _, Some(node)) if board.clicked() => self.chosen = Some(Chosen::Node(node)),
            _ if board.clicked()
                && let Some(road) = chart.road_at(point) =>
            {
                (self.chosen, self.wanted) =
                    (Some(Chosen::Edge([road.from, road.to])), Some(Field::Cost));
            }
            _ if board.double_clicked() => self.add_node(point, chart),
            _ if board.clicked() => self.chosen = None,
            _ => {}
        }
        if under.is_some() || self.joining.is_some() {
            ui.set_cursor_icon(if self.joining.is_some() {
                CursorIcon::Crosshair
            } else {
                CursorIcon::Grab
            });
        }
    }

    fn keys(&mut self, ui: &Ui, chart: &Chart) {
        // With Shift first, as above.
        let nudge = take_arrows(ui, Modifiers::SHIFT)
            .into_iter()
            .fold(Vec2::ZERO, |sum, dir| sum + unit(dir));
        for dir in take_arrows(ui, Modifiers::NONE) {
            let next = match self.chosen {
                Some(Chosen::Node(node)) => chart.node_toward(node, unit(dir)).or(Some(node)),
                Some(Chosen::Edge([_, node])) => Some(node),
                None => self.graph().start().or(self.graph().nodes().next()),
            };
            self.chosen = next.map(Chosen::Node);
        }
        let pressed = |key| take_key(ui, Modifiers::NONE, key) > 0;
        match self.chosen {
            _ if pressed(Key::N) || std::mem::take(&mut self.wants_node) => {
                let near = self.node().map_or((chart.framing.size / 2.0).to_pos2(), |node| {
                    chart.card(node).rect.right_center()
                });
                self.add_node(chart.room_near(near), chart);
            }
            Some(_) if pressed(Key::Delete) || pressed(Key::Backspace) => self.delete(),
            Some(Chosen::Node(node)) => match self.joining {
                _ if nudge != Vec2::ZERO => self.move_node(
                    node,
                    chart.card(node).rect.center() + nudge * NUDGE,
                    chart,
                    None,
                ),
                Some(from) if pressed(Key::J) || pressed(Key::Enter) => {
                    self.joining = None;
                    if from != node {
                        self.join(from, node);
                    }
                }
                None if pressed(Key::J) => self.joining = Some(node),
                _ if pressed(Key::Enter) || pressed(Key::F2) => self.wanted = Some(Field::Name),
                _ if pressed(Key::H) => self.wanted = Some(Field::Guess),
                _ if pressed(Key::S) => {
                    _ = self.change(None, |graph| graph.place(End::Start, node))
                }
                _ if pressed(Key::G) => self.change(None, |graph| graph.toggle_goal(node)),
                _ => {}
            },
            Some(Chosen::Edge(_)) if pressed(Key::Enter) => self.wanted = Some(Field::Cost),
            Some(Chosen::Edge(ends)) if pressed(Key::D) => {
                self.direct(ends, self.direction(ends).next())
            }
            _ => {}
        }
    }

    fn move_node(&mut self, node: Node, to: Pos2, chart: &Chart, gesture: Option<&'static str>) {
        let half = (chart.card(node).rect.size() / 2.0).min(chart.framing.size / 2.0);
        let to = to.clamp(half.to_pos2(), (chart.framing.size - half).to_pos2());
        self.change(gesture, |graph| graph.put(node, chart.framing.to_position(to)));
    }

    fn add_node(&mut self, at: Pos2, chart: &Chart) {
        if self.graph().nodes().len() == MOST_DRAWN {
            self.complaint = Some(msg!("graph-too-many-to-edit", limit = MOST_DRAWN));
            return;
        }
        let node = self.change(None, |graph| {
            let node = graph.add_node();
            graph.put(node, chart.framing.to_position(at));
            node
        });
        (self.chosen, self.joining) = (Some(Chosen::Node(node)), None);
    }

    /// If they are joined already, it only chooses that edge.
    fn join(&mut self, from: Node, to: Node) {
        if self.graph().cost(from, to).or(self.graph().cost(to, from)).is_none() {
            self.change(None, |graph| graph.join([from, to], [Some(Cost::whole(1)); 2]));
        }
        (self.chosen, self.wanted) = (Some(Chosen::Edge([from, to])), Some(Field::Cost));
    }

    pub(super) fn delete(&mut self) {
        self.joining = None;
        match self.chosen.take() {
            Some(Chosen::Node(node)) => self.change(None, |graph| graph.remove_node(node)),
            Some(Chosen::Edge(ends)) => self.change(None, |graph| graph.join(ends, [None; 2])),
            None => {}
        }
    }
}
