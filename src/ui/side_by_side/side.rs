//! One side's card: its title, board and sentence, and the panes under them.

use egui::{Rect, RichText, Stroke, Ui};

use super::board::{self, Board};
use super::graph_board::GraphBoard;
use super::run::Showing;
use super::table::Table;
use super::tiles_board::TilesBoard;
use super::tree::Tree;
use super::{Request, Shared, decision, heading, history, lists, plots, review};
use crate::chase::Rule;
use crate::compare::{Comparison, RunAt};
use crate::explain;
use crate::maze::{End, ProblemError};
use crate::setup::{Mode, Setup};
use crate::world::World;

use crate::notebook::Pane;

use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::{Carve, card, column, from_right, in_scroll, row};
use crate::ui::theme::{BODY, GAP, HEADING};
use crate::ui::widgets::{Transport, announce, pseudocode, rust_source, tabs, variables};

/// From this width, code gets a pane of its own and the sentence a larger size.
const WIDE: f32 = 780.0;

/// All that a side draws from.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub setup: &'a Setup,
    pub comparison: &'a Comparison,
    pub transport: &'a Transport,
    pub shared: &'a Shared,
}

impl<'a> Drawn<'a> {
    pub fn showing(self, at: RunAt<'a>) -> Showing<'a> {
        Showing { at, grain: self.transport.grain, marks: self.shared.question.as_ref() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Lists,
    /// The tree, the table or the audit.
    View(Pane),
    Distance,
    Work,
    Decision,
    History,
    Pseudocode,
    Source,
}

pub struct Side {
    index: usize,
    board: Board,
    graph_board: GraphBoard,
    tiles_board: TilesBoard,
    table: Table,
    tree: Tree,
    /// The tab chosen in the first pane and, when there is room, in the second.
    chosen: [Option<Tab>; 2],
    mode: Mode,
}

impl Side {
    pub fn new(index: usize, mode: Mode, opens_on: Option<Pane>) -> Self {
        let chosen = match opens_on {
            Some(Pane::Pseudocode) => Some(Tab::Pseudocode),
            Some(Pane::Rust) => Some(Tab::Source),
            _ => None,
        };
        let (board, graph_board, tiles_board, table, tree) = Default::default();
        Self { index, board, graph_board, tiles_board, table, tree, chosen: [chosen; 2], mode }
    }

    pub fn forget_run(&mut self) {
        self.board.forget_run();
        self.graph_board.view.refit();
        (self.tiles_board, self.table, self.tree) = Default::default();
    }

    pub fn forget_maze(&mut self) {
        (self.board, self.graph_board) = Default::default();
    }

    /// Stands in for both sides until there is a start and a goal.
    pub fn ask_for_end(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        world: &World,
        error: ProblemError,
        requests: &mut Vec<Request>,
    ) {
        let mut room = card(ui, rect);
        let (end, ask) = match error {
            ProblemError::Missing(End::Goal) => {
                (End::Goal, msg!("board-ask-goal", cause = error.message()))
            }
            _ => (End::Start, msg!("board-ask-start", cause = error.message())),
        };
        let ask = ui.tr(world.worded(ask));
        announce(&mut row(ui, "ask", room.cut_top(36.0)), &ask, HEADING);
        match world {
            World::Maze(maze) => board::ask_for(ui, room, maze, end, requests),
            World::Graph(graph) => self.graph_board.ask_for(ui, room, graph, end, requests),
            World::Tiles(_) => unreachable!("tiles always have both"),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: Drawn, requests: &mut Vec<Request>) {
        let at = scene.comparison.at(self.index, scene.transport.line);
        let mut room = card(ui, rect);
        let is_beside = scene.setup.sides.mode.is_alone() && !scene.shared.hides_panes;
        let is_graph = scene.setup.world.is_graph();
        let has_search = (0..scene.comparison.sides.len())
            .any(|side| matches!(scene.comparison.at(side, 0), RunAt::Search(_)));
        let view =
            scene.shared.view.filter(|&view| has_search && (is_graph || view != Pane::Audit));
        let share =
            if !scene.setup.world.is_maze() && !matches!(view, Some(Pane::Tree | Pane::Table)) {
                0.33
            } else {
                0.46
            };
        let beside = is_beside.then(|| room.cut_right((room.width() * share).round()));
        room.max.x -= if is_beside { GAP } else { 0.0 };
        let is_wide = room.width() >= WIDE;
        heading::show(&mut row(ui, "heading", room.cut_top(24.0)), self.index, at, scene, requests);
        let (size, lines) = match room.width() {
            WIDE.. => (HEADING + 1.0, 2.0),
            580.0.. if is_graph => (BODY + 1.0, 2.0),
            _ => (BODY, 3.0),
        };
        // How far a search got, or why it need not try, takes longer to say than a step.
        let has_remark = matches!(at, RunAt::Search(at) if at.run.remark.is_some() && at.line == at.run.steps.last_line());
        let lines = if has_remark { lines + 1.0 } else { lines };
        let sentence_height = (size * 1.25).ceil() * lines + GAP;
        let panes = match beside {
            _ if scene.shared.hides_panes => Vec::new(),
            Some(beside) if view.is_some() => vec![beside],
            None if view.is_some() => vec![room.cut_bottom((room.height() * 0.42).round())],
            Some(mut beside) => {
                let code = beside.cut_bottom(
                    (beside.height() * if scene.setup.world.is_maze() { 0.6 } else { 0.42 })
                        .min(270.0),
                );
                vec![beside, code]
            }
            None => {
                // The board comes first, and the panes get any height that it cannot use.
                let useful = Board::useful_height(scene.setup, room.width());
                let spare =
                    (room.height() - sentence_height - GAP - useful).min(room.height() / 2.0);
                let under =
                    room.cut_bottom((room.height() * 0.45 - 120.0).clamp(116.0, 270.0).max(spare));
                if is_wide { under.halves(20.0).into() } else { vec![under] }
            }
        };
        let sentence = room.cut_bottom(sentence_height).shrink2(egui::vec2(0.0, GAP / 2.0));

        let asked = requests.len();
        match (&scene.setup.world, at) {
            (World::Maze(maze), _) => self.board.show(ui, room, maze, at, scene, requests),
            (World::Graph(graph), RunAt::Search(at)) => {
                self.graph_board.show(ui, room, graph, at, scene, requests)
            }
            (World::Tiles(_), RunAt::Search(at)) => {
                self.tiles_board.show(ui, room, at, scene.shared, requests)
            }
            (_, RunAt::Chase(_)) => unreachable!("a comparison records chases only on mazes"),
        }
        if std::mem::replace(&mut self.mode, scene.setup.sides.mode) != scene.setup.sides.mode {
            self.chosen[0] = None;
        }
        if requests[asked..].iter().any(|request| matches!(request, Request::Select(_))) {
            self.chosen[0] = Some(Tab::History);
        }
        let said = ui.tr(scene.showing(at).sentence(&scene.comparison.sides[self.index]));
        announce(&mut column(ui, "sentence", sentence), &said, size);

        let mut data = match (at, scene.setup.sides.mode) {
            (RunAt::Search(_), _) => {
                let views = [Pane::Table, Pane::Tree, Pane::Audit]
                    .into_iter()
                    .take(2 + usize::from(is_graph));
                [Tab::Lists].into_iter().chain(views.map(Tab::View)).collect()
            }
            (_, Mode::Race) => vec![[Tab::Distance, Tab::Work][self.index]],
            _ => Vec::new(),
        };
        data.extend(
            matches!(at, RunAt::Chase(at) if !matches!(at.run.rule, Rule::AStar(_)))
                .then_some(Tab::Decision),
        );
        data.extend(scene.shared.selected.map(|_| Tab::History));
        let code =
            if is_script(at) { vec![Tab::Source] } else { vec![Tab::Pseudocode, Tab::Source] };
        let code = if data.is_empty() {
            data.push(Tab::Pseudocode);
            vec![Tab::Source]
        } else {
            code
        };
        let groups = if panes.len() == 2 { vec![data, code] } else { vec![[data, code].concat()] };
        for (slot, (rect, offered)) in panes.into_iter().zip(groups).enumerate() {
            self.pane(
                &mut column(ui, ["first pane", "second pane"][slot], rect),
                slot,
                &offered,
                scene,
                requests,
            );
        }
    }

    fn pane(
        &mut self,
        ui: &mut Ui,
        slot: usize,
        offered: &[Tab],
        scene: Drawn,
        requests: &mut Vec<Request>,
    ) {
        let at = scene.comparison.at(self.index, scene.transport.line);
        let source = explain::source(at, scene.transport.grain);
        let name = |pane| match pane {
            Tab::Lists => msg!("pane-lists"),
            Tab::View(Pane::Table) => msg!("pane-table"),
            Tab::View(Pane::Tree) => msg!("pane-tree"),
            Tab::View(_) => msg!("verbatim", text = "H"),
            Tab::Distance => msg!("pane-distance"),
            Tab::Work => msg!("pane-work"),
            Tab::Decision if is_script(at) => msg!("pane-variables"),
            Tab::Source if is_script(at) => msg!("own-code"),
            Tab::Decision => msg!("pane-decision"),
            Tab::History if !scene.setup.world.is_maze() => msg!("pane-node"),
            Tab::History => {
                msg!("pane-history", cell = scene.shared.selected.unwrap_or_default().cell())
            }
            Tab::Pseudocode => msg!("pane-pseudocode"),
            Tab::Source => msg!("pane-source"),
        };
        let mut rect = ui.max_rect();
        let strip = rect.cut_top(26.0);
        ui.painter().hline(
            strip.x_range(),
            strip.bottom() - 0.5,
            Stroke::new(1.0, ui.palette().rule),
        );
        let mut wanted = scene.shared.view.map(Tab::View).into_iter().chain(self.chosen[slot]);
        let shown = wanted.find(|pane| offered.contains(pane)).unwrap_or(offered[0]);
        let mut pane = shown;
        let mut strip = row(ui, "tabs", strip);
        if strip.available_width() < 520.0 {
            strip.spacing_mut().item_spacing.x = 0.0;
        }
        tabs(&mut strip, &mut pane, offered.iter().map(|&pane| (pane, name(pane))), 14.0);
        match pane {
            _ if pane == shown => {}
            Tab::View(view) => requests.push(Request::View(Some(view))),
            _ => {
                requests.extend(matches!(shown, Tab::View(_)).then_some(Request::View(None)));
                // With the view closed, code may have a pane of its own again.
                let is_code =
                    matches!(pane, Tab::Pseudocode | Tab::Source) && matches!(shown, Tab::View(_));
                self.chosen[1] = if is_code { Some(pane) } else { self.chosen[1] };
                self.chosen[slot] = Some(pane);
            }
        }
        if pane == Tab::Source && strip.available_width() > 100.0 {
            from_right(&mut strip, |ui| ui.label(RichText::new(source.name).monospace().weak()));
        }

        if let (Tab::Lists, RunAt::Search(at)) = (pane, at) {
            let words = RichText::new(ui.tr(explain::most_open(at))).small().weak();
            if strip.available_width() > 6.5 * words.text().chars().count() as f32 {
                from_right(&mut strip, |ui| ui.label(words));
            }
        }
        let ui = &mut column(ui, "body", rect);
        match (pane, at) {
            (Tab::Lists, RunAt::Search(at)) => lists::show(ui, at, scene.shared, requests),
            (Tab::View(Pane::Table), RunAt::Search(at)) => {
                self.table.show(ui, self.index, at, requests)
            }
            (Tab::View(Pane::Tree), RunAt::Search(at)) => {
                self.tree.show(ui, at, scene.shared, requests)
            }
            (Tab::View(_), RunAt::Search(at))
                if let Some((graph, review)) =
                    at.run.names.graph().zip(at.run.audit.review.as_ref()) =>
            {
                in_scroll(ui, "review", rect, |ui| {
                    review::faults(ui, graph, review, requests);
                    review::table(ui, graph, review);
                });
            }
            (Tab::Decision, RunAt::Chase(at)) if let Some(seen) = at.seen() => {
                let before =
                    at.seen_before().filter(|_| scene.transport.grain == explain::Grain::Line);
                variables(ui, &seen, before.as_ref());
            }
            (Tab::Decision, RunAt::Chase(at)) => decision::show(ui, at),
            (Tab::Distance, _) => plots::distance(ui, scene),
            (Tab::Work, _) => plots::work(ui, scene),
            (Tab::History, _) => history::show(ui, self.index, scene, requests),
            (Tab::Source, _) => rust_source(ui, &source),
            _ => pseudocode(ui, explain::listing(at)),
        }
    }
}

fn is_script(at: RunAt) -> bool {
    matches!(at, RunAt::Chase(at) if matches!(at.run.rule, Rule::Script(_)))
}
