//! The graph editor: a picture to change by hand, beside the text that it comes to.

mod canvas;
mod inspector;
mod toolbar;

use std::sync::Arc;

use egui::{Rect, RichText, Ui};

use super::Look;
use super::editor::Errand;
use super::layout::{Carve, card, column, in_scroll, row};
use super::theme::{BODY, CONTROL_HEIGHT, GAP};
use super::widgets::{GraphView, Marked, announce, code_editor, complain, forget_typing};
use crate::compare::{LIVE_BUDGET, RunAt};
use crate::edit::{GraphDraft, GraphRecipe, Guessing};
use crate::explain::{self, Grain, search_name, verdict_on_h};
use crate::graph::{Graph, MOST_DRAWN, Node};
use crate::maze::{End, ProblemError};
use crate::search::RecordedSearch;
use crate::setup::{Setup, Sides};
use crate::text::{Message, msg};
use crate::ui::layout::bar;
use crate::world::World;
use inspector::Field;

const STATUS_HEIGHT: f32 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chosen {
    Node(Node),
    /// Whatever joins the two.
    Edge([Node; 2]),
}

pub struct GraphEditor {
    draft: GraphDraft,
    view: GraphView,
    /// The search of the cell that it was opened on, run after every change.
    sides: Sides,
    run: Result<RecordedSearch, ProblemError>,
    chosen: Option<Chosen>,
    /// The node that a new edge is being drawn from, and the one being dragged.
    joining: Option<Node>,
    dragged: Option<Node>,
    /// The field that is to have the keyboard next, what is in each, and why that was not taken.
    wanted: Option<Field>,
    fields: [String; 4],
    complaint: Option<Message>,
    /// As it was typed, or else as the graph is written; with its fault and its line, or its warnings.
    text: String,
    reading: Result<Vec<Message>, (Option<usize>, Message)>,
    /// Whether the button for a new node was pressed. Only the picture knows where there is room.
    wants_node: bool,
    shows_truth: bool,
    recipe: GraphRecipe,
    /// The one that the notebook has, and the one that came whole from a file or a seed.
    known: Arc<Graph>,
    pristine: Option<Arc<Graph>>,
    errands: Vec<Errand>,
}

impl GraphEditor {
    pub fn new(graph: Arc<Graph>, sides: Sides, is_pristine: bool) -> Self {
        let (
            view,
            chosen,
            joining,
            dragged,
            wanted,
            fields,
            complaint,
            text,
            wants_node,
            shows_truth,
            errands,
        ) = Default::default();
        let mut editor = Self {
            draft: GraphDraft::new(graph.clone()),
            run: Err(ProblemError::Missing(End::Start)),
            reading: Ok(Vec::new()),
            recipe: GraphRecipe { nodes: 8, guessing: Guessing::Consistent, seed: 1 },
            pristine: is_pristine.then(|| graph.clone()),
            known: graph,
            view,
            sides,
            chosen,
            joining,
            dragged,
            wanted,
            fields,
            complaint,
            text,
            wants_node,
            shows_truth,
            errands,
        };
        editor.start_afresh();
        editor
    }

    pub fn graph(&self) -> &Arc<Graph> {
        self.draft.graph()
    }

    fn setup(&self) -> Setup {
        let mut setup =
            Setup { world: World::Graph(self.graph().clone()), sides: self.sides.clone() };
        setup.sides.fit(&setup.world);
        setup
    }

    /// After a change by hand.
    fn rerun(&mut self) {
        self.run = self.setup().record_audited(0, LIVE_BUDGET);
        self.text =
            if self.graph().is_drawable() { self.graph().to_string() } else { String::new() };
        self.reading = Ok(Vec::new());
        self.view.redraw();
    }

    /// After any other, which may have given the nodes new numbers.
    fn start_afresh(&mut self) {
        self.rerun();
        self.view.refit();
        (self.chosen, self.joining, self.dragged, self.complaint) = Default::default();
    }

    fn change<R>(
        &mut self,
        gesture: Option<&'static str>,
        change: impl FnOnce(&mut Graph) -> R,
    ) -> R {
        let result = self.draft.change(gesture, change);
        self.rerun();
        result
    }

    /// Undo and redo keep the picture still, if it is the same picture with a change.
    fn travel(&mut self, way: fn(&mut GraphDraft)) {
        let old = self.graph().clone();
        way(&mut self.draft);
        if is_same_picture(&old, self.graph()) {
            (self.chosen, self.joining, self.dragged) = Default::default();
            self.rerun();
        } else {
            self.start_afresh();
        }
    }

    /// Puts another graph in place of this one. Undo brings this one back.
    pub fn take(&mut self, graph: Arc<Graph>) {
        self.errands.extend(self.unsaved().map(Errand::Keep));
        self.draft.replace(graph.clone(), None);
        self.pristine = Some(graph);
        self.start_afresh();
    }

    /// The graph, if it would be a loss.
    pub fn unsaved(&self) -> Option<World> {
        let is_own = self.pristine.as_ref() != Some(self.graph()) && self.graph().nodes().len() > 0;
        is_own.then(|| World::Graph(self.graph().clone()))
    }

    /// Takes the notebook's graph, if something else has changed it.
    pub fn follow(&mut self, graph: &Arc<Graph>) {
        if std::mem::replace(&mut self.known, graph.clone()) != *graph && graph != self.graph() {
            self.draft.replace(graph.clone(), None);
            self.start_afresh();
        }
    }

    /// The graph for the notebook to keep, unless a node is still being dragged.
    pub fn finished_change(&mut self) -> Option<Arc<Graph>> {
        (self.dragged.is_none() && self.known != *self.graph()).then(|| self.graph().clone())
    }

    pub fn save(&mut self) {
        self.errands.push(Errand::Save(World::Graph(self.graph().clone())));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        has_keys: bool,
        can_close: bool,
    ) -> Vec<Errand> {
        let before = self.graph().clone();
        self.toolbar(&mut bar(ui, &mut rect), can_close);
        rect.min.y += GAP / 2.0;
        let beside = card(ui, rect.cut_right((rect.width() * 0.27).clamp(250.0, 360.0).round()));
        let mut room = card(ui, rect);
        let (bar, status) = (room.cut_top(CONTROL_HEIGHT), room.cut_bottom(STATUS_HEIGHT));
        if self.graph().is_drawable() {
            self.inspector(&mut row(ui, "inspector", bar));
        }
        self.canvas(ui, room, has_keys, can_close);
        self.status(&mut column(ui, "status", status));
        if self.graph().is_drawable() {
            self.text_pane(ui, beside);
        }
        if !ui.text_edit_focused() && self.dragged.is_none() {
            self.draft.end_gesture();
        }
        if before != *self.graph() || !self.errands.is_empty() || self.wanted.is_some() {
            ui.request_repaint();
        }
        std::mem::take(&mut self.errands)
    }

    fn status(&self, ui: &mut Ui) {
        if let Some(cause) = self.complaint.clone() {
            return complain(ui, cause);
        }
        let words = match &self.run {
            Err(error) => msg!("graph-mark-ends", cause = error.message().about_nodes()),
            Ok(run) if let (Some(review), true) = (&run.audit.review, self.shows_truth) => {
                verdict_on_h(review)
            }
            Ok(run) => {
                let ending = || explain::sentence(RunAt::Search(run.at(usize::MAX)), Grain::Step);
                let ending = run.result.as_ref().map_or_else(|stop| stop.message(), |_| ending());
                msg!("graph-outcome", search = search_name(run.options), ending = ending)
            }
        };
        announce(ui, &ui.tr(words), BODY);
    }

    fn text_pane(&mut self, ui: &mut Ui, mut room: Rect) {
        let remarks = room.cut_bottom(if self.reading == Ok(Vec::new()) { 0.0 } else { 84.0 });
        let marked =
            Marked { faulty: self.reading.as_ref().err().and_then(|fault| fault.0), current: None };
        let field = code_editor(
            &mut column(ui, "text", room),
            &mut self.text,
            msg!("graph-text"),
            marked,
            None,
        );
        if field.gained_focus() {
            forget_typing(ui);
        }
        if field.changed() {
            self.read_text();
        }
        in_scroll(ui, "remarks", remarks, |ui| match &self.reading {
            Err((_, cause)) => complain(ui, cause.clone()),
            Ok(warnings) => warnings.iter().for_each(|warning| {
                ui.label(RichText::new(ui.tr(warning.clone())).color(ui.palette().thief.ink));
            }),
        });
    }

    /// While the text is faulty, the picture stays as it last was.
    fn read_text(&mut self) {
        self.reading = match Graph::read(&self.text) {
            Err(error) => Err((error.line, error.message())),
            Ok(file) if !file.graph.is_drawable() => {
                Err((None, msg!("graph-too-many-to-edit", limit = MOST_DRAWN)))
            }
            Ok(file) => {
                let typed = std::mem::take(&mut self.text);
                self.draft.replace(file.graph.into(), Some("text"));
                self.start_afresh();
                self.text = typed;
                Ok(file.warnings)
            }
        };
    }
}

/// Whether all nodes but one at most are where they were.
fn is_same_picture(old: &Graph, new: &Graph) -> bool {
    if !old.is_drawable() || !new.is_drawable() {
        return false;
    }
    let (before, after) = (old.positions(), new.positions());
    let has_stayed = |node: &Node| {
        old.named(new.name(*node))
            .is_some_and(|was| before[was.index()].distance(after[node.index()]) < 0.02)
    };
    new.nodes().filter(has_stayed).count() + 1 >= before.len().max(after.len())
}
