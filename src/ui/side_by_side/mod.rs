//! The cell that steps through runs: two algorithms in one world, or one alone.

mod arrange;
mod board;
mod cell;
mod decision;
mod dress;
mod gestures;
mod graph_board;
mod heading;
mod history;
mod legend;
mod list_columns;
mod lists;
mod motion;
mod panes;
mod plots;
mod poster;
mod puzzle_poster;
mod review;
mod run;
mod settings;
mod side;
mod slide;
mod solution;
mod table;
mod tiles_board;
mod toolbar;
mod tree;
mod vessel;

pub use poster::poster;

use std::rc::Rc;
use std::sync::Arc;

use egui::{Modifiers, Rect, Ui};

use super::cell::CellWidget;
use super::layout::{Carve, column, row};
use super::theme::{CONTROL_HEIGHT, GAP};
use super::widgets::{Picker, Transport, take_arrows};
use crate::graph::Node;
use crate::world::World;

use crate::compare::{Comparison, LIVE_BUDGET, RunAt};
use crate::explain::Grain;
use crate::maze::{Dir, End, Pos, ProblemError};
use crate::notebook::Pane;
use crate::script::Patience;
use crate::search::Weight;
use crate::setup::{Runner, Setup};
use crate::text::Message;
use crate::trace::{Budget, Stop};
use dress::Dress;
use panes::Listing;
use side::Side;
use slide::{Slide, Wish};
use solution::Solutions;

/// What a student asks for on a board or in a pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Point(Node),
    Select(Node),
    /// Gives a node as the answer to a question.
    Pick(Node),
    Wall(Pos, bool),
    Place(End, Node),
    Jump {
        side: usize,
        line: usize,
        grain: Grain,
    },
    /// Opens the tree, the table or the audit, or closes it.
    View(Option<Pane>),
    /// Gives the code a pane whatever it costs, or leaves that to the room.
    Code(Option<Listing>),
    Zoom(bool),
    Choose {
        side: usize,
        runner: Runner,
        weight: Weight,
    },
}

/// What a question adds to a board, and takes away.
#[derive(Clone, Default)]
pub struct Marks {
    pub asked: Option<Node>,
    pub chosen: Vec<Node>,
    /// Whether the last cell chosen is wrong.
    pub is_wrong: bool,
    pub hides_working: bool,
    pub locks_transport: bool,
    pub locks_maze: bool,
}

impl Shared {
    /// What a click on a node asks for.
    fn on_click(&self, node: Node) -> Request {
        if self.question.is_some() { Request::Pick(node) } else { Request::Select(node) }
    }
}

/// What both sides show alike.
#[derive(Default)]
struct Shared {
    pointed: Option<Node>,
    selected: Option<Node>,
    /// The tree, the table or the audit takes the room of the other panes. A puzzle's solution or
    /// tiles take the whole cell.
    view: Option<Pane>,
    has_keys: bool,
    /// Those pressed with Shift in this frame. Where they lead on a graph depends on how it is drawn.
    arrows: Vec<Dir>,
    draws_walls: bool,
    /// Whether a large maze is seen close up. Until the student says, it is if numbers need it.
    zoomed: Option<bool>,
    hides_panes: bool,
    /// The code that has been asked for.
    code: Option<Listing>,
    dress: Dress,
    question: Option<Marks>,
}

pub struct SideBySide {
    setup: Setup,
    /// Always the result of `setup`: the two change only together, in `rerun`.
    comparison: Result<Rc<Comparison>, ProblemError>,
    budget: Budget,
    /// With the step to go to, while a student's code has yet to run.
    awaited: Option<(Patience, usize)>,
    picker: Option<Picker>,
    transport: Transport,
    shared: Shared,
    sides: [Side; 2],
    /// Found when they are first shown.
    solutions: Option<Solutions>,
    slide: Option<Slide>,
    requests: Vec<Request>,
}

impl SideBySide {
    pub fn at_step(setup: Setup, step: usize, pane: Option<Pane>) -> Self {
        let mut patience = Patience::default();
        let comparison = patience.attempt(|| Comparison::new(&setup, LIVE_BUDGET).map(Rc::new));
        let mut transport = Transport::default();
        transport.line = comparison.as_ref().map_or(0, |run| run.steps.last_line_of(step));
        let mut cell = Self {
            solutions: None,
            slide: None,
            sides: [0, 1].map(|index| Side::new(index, setup.sides.mode)),
            setup,
            comparison,
            budget: LIVE_BUDGET,
            awaited: patience.is_waiting().then_some((patience, step)),
            picker: None,
            transport,
            shared: Shared {
                hides_panes: pane == Some(Pane::None),
                code: match pane {
                    Some(Pane::Pseudocode) => Some(Listing::Pseudocode),
                    Some(Pane::Python) => Some(Listing::Python),
                    Some(Pane::Rust) => Some(Listing::Source),
                    _ => None,
                },
                view: pane.filter(|pane| pane.is_view()),
                ..Shared::default()
            },
            requests: Vec::new(),
        };
        if let Some(solutions) = cell.solutions() {
            solutions.go_to(step);
            cell.transport.line = 0;
        }
        cell
    }

    /// Nothing unless they are on show.
    fn solutions(&mut self) -> Option<&mut Solutions> {
        let comparison =
            self.comparison.as_ref().ok().filter(|_| self.shared.view == Some(Pane::Solution))?;
        Some(self.solutions.get_or_insert_with(|| Solutions::new(&self.setup, comparison)))
    }

    /// Opens on the first move, with the whole maze in view.
    pub fn of_moment(setup: Setup) -> Self {
        let mut cell = Self::at_step(setup, 1, None);
        cell.shared.zoomed = Some(false);
        cell
    }

    /// In a short room, the mazes matter more than the panes.
    pub fn show_moment(&mut self, ui: &mut Ui, rect: Rect, has_keys: bool) {
        self.shared.hides_panes = rect.height() < 440.0;
        self.body(ui, rect, has_keys);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Takes the notebook's maze and settings, which another cell or an undo may have changed.
    pub fn follow(&mut self, ui: &Ui, setup: &Setup) {
        let old = std::mem::replace(&mut self.setup, setup.clone());
        // The coin is not among a notebook's settings.
        self.setup.sides.thief = old.sides.thief.clone();
        if self.setup != old {
            self.leave(&old.world);
            self.picker.iter_mut().for_each(|picker| picker.follow(&setup.world));
            self.rerun(ui, LIVE_BUDGET);
        }
    }

    /// Forgets the nodes of a world, unless they are the same in the one now on show.
    fn leave(&mut self, old: &World) {
        let is_kept = |node: &Node| match (old, &self.setup.world) {
            (World::Maze(_), World::Maze(maze)) => maze.contains(node.cell()),
            (World::Graph(old), World::Graph(new)) => new.named(old.name(*node)) == Some(*node),
            (World::Tiles(old), World::Tiles(new)) => old.tray == new.tray,
            _ => false,
        };
        (self.shared.selected, self.shared.pointed) = (self.shared.selected.filter(is_kept), None);
    }

    /// Goes to a line, or to the last if it is past that.
    pub fn go_to(&mut self, line: usize, grain: Grain) {
        self.transport.jump_to(line.min(self.last_line()), grain);
    }

    /// The first side, at the line on show.
    pub fn at(&self) -> Option<RunAt<'_>> {
        Some(self.comparison.as_ref().ok()?.at(0, self.transport.line))
    }

    pub fn grain(&self) -> Grain {
        self.transport.grain
    }

    /// Why a student's code stopped it, if it did.
    pub fn failure(&self) -> Option<Message> {
        if let Stop::Failed(why) = self.comparison.as_ref().ok()?.sides[0].stop()? {
            Some(why.clone())
        } else {
            None
        }
    }

    pub fn is_at(&self, line: usize) -> bool {
        self.transport.line == line.min(self.last_line())
    }

    fn last_line(&self) -> usize {
        self.comparison.as_ref().map_or(0, |comparison| comparison.steps.last_line())
    }

    pub fn mark(&mut self, marks: Marks) {
        self.shared.question = Some(marks);
    }

    fn rerun(&mut self, ui: &Ui, budget: Budget) {
        self.record(budget);
        ui.request_repaint();
    }

    fn catch_up(&mut self, ui: &Ui) {
        if self.awaited.is_some_and(|(patience, _)| patience.is_due()) {
            self.rerun(ui, self.budget);
        }
    }

    fn record(&mut self, budget: Budget) {
        let mut patience = Patience::default();
        let fresh = patience.attempt(|| Comparison::new(&self.setup, budget).map(Rc::new));
        let awaited = self.awaited.map(|(_, step)| step);
        let is_at_end = self.transport.line > 0 && self.transport.line == self.last_line();
        let step = awaited.unwrap_or(if is_at_end { usize::MAX } else { self.step().unwrap_or(0) });
        self.awaited = patience.is_waiting().then_some((patience, step));
        match (&self.comparison, &fresh) {
            (_, Ok(new)) if awaited.is_some() => self.transport.line = new.steps.last_line_of(step),
            (Ok(old), Ok(new)) => self.transport.carry_over(&old.steps, &new.steps),
            _ => self.transport.line = 0,
        }
        (self.comparison, self.budget, self.solutions) = (fresh, budget, None);
        self.shared.view.take_if(|view| view.unfit_for(&self.setup).is_some());
        // A node of a round is no node of its maze, but it has a cell there.
        if self.setup.has_cells() {
            self.shared.selected = self.shared.selected.map(|node| node.cell().into());
        }
        self.sides.iter_mut().for_each(Side::forget_run);
    }

    /// Reads the keys, and cuts the transport and any caption off `rect`.
    pub fn controls(&mut self, ui: &mut Ui, rect: &mut Rect, has_keys: bool) {
        self.catch_up(ui);
        let is_locked = self.shared.question.as_ref().is_some_and(|marks| marks.locks_transport);
        (self.shared.has_keys, self.shared.arrows) = (has_keys, Vec::new());
        if let (Ok(comparison), true) = (&self.comparison, has_keys) {
            match self.setup.world.maze() {
                Some(maze) => gestures::keys(ui, maze, &self.shared, &mut self.requests),
                None => self.shared.arrows = take_arrows(ui, Modifiers::SHIFT),
            }
            if !is_locked {
                self.transport.keys(ui, &comparison.steps);
            }
        }
        if self.picker.is_some() || self.is_over_budget() {
            self.caption(&mut row(ui, "caption", rect.cut_top(24.0).shrink2(egui::vec2(4.0, 0.0))));
        }
        // A locked transport is left out, since even its count of steps could give the answer.
        if let (Ok(comparison), false) = (&self.comparison, is_locked) {
            self.transport.show(
                &mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT)),
                &comparison.steps,
            );
            rect.max.y -= GAP / 2.0;
        }
    }

    fn is_over_budget(&self) -> bool {
        self.comparison.as_ref().is_ok_and(|comparison| comparison.is_over_budget())
    }

    /// Draws each side, and returns the node picked as an answer, if one was.
    pub fn boards(&mut self, ui: &mut Ui, rect: Rect) -> Option<Node> {
        self.catch_up(ui);
        let requests = &mut self.requests;
        match &self.comparison {
            Ok(comparison) => {
                let scene = side::Drawn {
                    setup: &self.setup,
                    comparison,
                    transport: &self.transport,
                    shared: &self.shared,
                };
                let plans = scene.plans(ui, rect);
                for ((side, plan), name) in self.sides.iter_mut().zip(plans).zip(["left", "right"])
                {
                    side.show(&mut column(ui, name, plan.card), plan, scene, requests);
                }
            }
            Err(error) => self.sides[0].ask_for_end(ui, rect, &self.setup.world, *error, requests),
        }
        self.grant(ui)
    }

    /// All but the toolbar.
    pub fn body(&mut self, ui: &mut Ui, mut rect: Rect, has_keys: bool) {
        if self.shows_search() || self.comparison.is_err() {
            self.controls(ui, &mut rect, has_keys);
            self.boards(ui, rect);
            return;
        }
        self.shared.has_keys = has_keys;
        if self.picker.is_some() {
            self.caption(&mut row(ui, "caption", rect.cut_top(24.0).shrink2(egui::vec2(4.0, 0.0))));
        }
        if self.solutions().is_none() {
            return self.slide(ui, rect);
        }
        if let (Some(solutions), Ok(comparison)) = (&mut self.solutions, &self.comparison) {
            let scene = side::Drawn {
                setup: &self.setup,
                comparison,
                transport: &self.transport,
                shared: &self.shared,
            };
            solutions.show(ui, rect, scene, &mut self.requests);
        }
        self.grant(ui);
    }

    fn slide(&mut self, ui: &mut Ui, rect: Rect) {
        let (Some(tiles), Ok(comparison)) = (self.setup.world.tiles(), &self.comparison) else {
            return;
        };
        let slide = self.slide.get_or_insert_with(|| Slide::new(tiles));
        slide.follow(tiles);
        let tiles = match slide.show(ui, rect, self.shared.has_keys, comparison.best_cost()) {
            Some(Wish::Set(tiles)) => tiles,
            Some(Wish::Search(tiles)) => {
                slide.follow(&tiles);
                self.shared.view = None;
                tiles
            }
            None => return,
        };
        (self.setup.world, self.shared.selected, self.transport.line) = (tiles.into(), None, 0);
        self.rerun(ui, LIVE_BUDGET);
    }

    fn grant(&mut self, ui: &Ui) -> Option<Node> {
        let was_pointed = self.shared.pointed.take();
        let is_fixed = self.shared.question.as_ref().is_some_and(|marks| marks.locks_maze);
        let (mut changed, mut acted, mut picked) = (false, false, None);
        for request in std::mem::take(&mut self.requests) {
            acted |= matches!(
                request,
                Request::Select(_)
                    | Request::Code(_)
                    | Request::Zoom(_)
                    | Request::View(_)
                    | Request::Jump { .. }
            );

            match request {
                Request::Point(node) => self.shared.pointed = Some(node),
                Request::Select(node) => self.shared.selected = Some(node),
                Request::Pick(cell) => picked = Some(cell),
                Request::Wall(..) | Request::Place(..) if is_fixed => {}
                Request::Wall(cell, wall) => {
                    if let World::Maze(maze) = &mut self.setup.world {
                        changed |= Arc::make_mut(maze).set_wall(cell, wall);
                    }
                }
                Request::Place(end, node) => {
                    // The layout is turned to read from the start, and must not turn under the pointer.
                    if let World::Graph(graph) = &mut self.setup.world {
                        Arc::make_mut(graph).pin();
                    }
                    changed |= self.setup.world.place(end, node);
                }
                Request::View(view) => self.shared.view = view,
                Request::Code(code) => self.shared.code = code,
                Request::Choose { side, runner, weight } => {
                    self.setup.sides.choose(side, runner);
                    (self.setup.sides.options_mut(side).weight, changed) = (weight, true);
                }
                Request::Zoom(zoomed) => self.shared.zoomed = Some(zoomed),
                Request::Jump { side, line, grain } => {
                    if let Ok(comparison) = &self.comparison {
                        self.transport.jump_to(comparison.line_for(side, line), grain);
                    }
                }
            }
        }
        if changed {
            self.rerun(ui, LIVE_BUDGET);
        }
        if acted || self.shared.pointed != was_pointed {
            ui.request_repaint();
        }
        picked
    }
}
