//! One side's card: its title, its board, its panes and its sentence.

use egui::{Rect, Ui, vec2};

use super::arrange::{self, Needs, Shape};
use super::board::{self, Board};
use super::graph_board::GraphBoard;
use super::panes::{self, Panes, Tab};
use super::run::Showing;
use super::tiles_board::TilesBoard;
use super::{Request, Shared, heading};
use crate::compare::{Comparison, RunAt};
use crate::maze::{End, ProblemError};
use crate::setup::{Mode, Setup};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::layout::{CARD_MARGIN, Carve, card, column, row};
use crate::ui::theme::{BODY, GAP, HEADING};
use crate::ui::widgets::{Transport, announce, sentence_height};
use crate::world::World;

const HEADING_HEIGHT: f32 = 24.0;
/// Room is kept for a sentence of this many letters, and a longer one takes more from the board.
const USUAL_LETTERS: f32 = 150.0;

/// All that a side draws from.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub setup: &'a Setup,
    pub comparison: &'a Comparison,
    pub transport: &'a Transport,
    pub shared: &'a Shared,
}

impl<'a> Drawn<'a> {
    pub fn at(self, side: usize) -> RunAt<'a> {
        self.comparison.at(side, self.transport.line)
    }

    fn sentence(self, side: usize) -> Message {
        match self.at(side) {
            at if !self.transport.is_asking()
                || at.line() == self.comparison.sides[side].steps().last_line() =>
            {
                self.showing(at).sentence(&self.comparison.sides[side])
            }
            _ if self.transport.grain == crate::explain::Grain::Line => msg!("guess-line"),
            RunAt::Search(_) => self.setup.worded(msg!("guess-search")),
            RunAt::Chase(_) => msg!("guess-chase"),
        }
    }

    /// The size of a sentence in a card of some width, and the height that is kept for it.
    fn sentence_room(self, width: f32) -> (f32, f32) {
        let size =
            self.shared.dress.sentence_size.unwrap_or(if width >= 760.0 { HEADING } else { BODY });
        let lines = (USUAL_LETTERS * 0.5 * size / width).ceil().clamp(2.0, 4.0);
        (size, (size * 1.22).round() * lines)
    }

    /// The ways to share a card out.
    fn choices(self, ui: &Ui, side: usize, card: Rect, sentence: f32) -> Vec<Choice> {
        let mut room = card.shrink2(CARD_MARGIN);
        room.cut_top(HEADING_HEIGHT);
        room.cut_bottom(sentence + GAP / 2.0);
        let board = |size| match &self.setup.world {
            World::Maze(maze) => board::fit(maze, self.setup, size),
            World::Graph(graph) if graph.nodes().len() > 10 => {
                arrange::fit_area(size, vec2(600.0, 380.0))
            }
            _ => arrange::fit_area(size, vec2(440.0, 300.0)),
        };
        let ((least, data), has_panes) = (panes::data_needs(side, self), !self.shared.hides_panes);
        let needs = Needs {
            board: &board,
            data: has_panes.then_some((&data, least)),
            code: has_panes.then(|| panes::code_needs(ui, side, self)),
        };
        let choice = |(shape, score): (Shape, f32)| {
            let size = shape.cut(room).board.size();
            let pixels =
                self.setup.world.maze().map_or(f32::INFINITY, |maze| board::pixels(maze, size));
            Choice { shape, score, pixels, fit: board(size) }
        };
        needs.choices(room).into_iter().map(choice).collect()
    }

    /// A plan for each side. One that has lists may be wider than one that has none.
    pub fn plans(self, ui: &Ui, rect: Rect) -> Vec<Plan> {
        let has_lists =
            |side| matches!(self.at(side), RunAt::Search(_)) && !self.shared.hides_panes;
        let split = |share: f32| {
            let mut right = rect;
            vec![right.cut_left(((rect.width() - GAP) * share).round()), right]
        };
        let ways = match self.setup.sides.mode.is_alone() {
            true => vec![vec![rect]],
            false if has_lists(0) == has_lists(1) => vec![split(0.5)],
            false => [0.0, 0.04, 0.08]
                .map(|more| split(if has_lists(0) { 0.5 + more } else { 0.5 - more }))
                .into(),
        };
        let plan = |cards: Vec<Rect>| {
            let narrowest = cards.iter().map(Rect::width).fold(f32::INFINITY, f32::min);
            let sentence = self.sentence_room(narrowest - 2.0 * CARD_MARGIN.x);
            let choices = |side: usize| Some(self.choices(ui, side, *cards.get(side)?, sentence.1));
            let left = choices(0)?;
            let right = choices(1).unwrap_or_else(|| left.clone());
            let pairs = left.iter().flat_map(|&left| right.iter().map(move |&right| [left, right]));
            let pair = pairs
                .reduce(|best, next| if together(next) > together(best) { next } else { best })?;
            let most_pixels = pair[0].pixels.min(pair[1].pixels);
            let plans = cards.iter().zip(pair).map(|(&card, Choice { shape, .. })| Plan {
                card,
                shape,
                sentence,
                most_pixels,
            });
            Some((plans.collect(), together(pair)))
        };
        let best = ways
            .into_iter()
            .filter_map(plan)
            .reduce(|best, next| if next.1 > best.1 + 0.05 { next } else { best });
        best.map(|(plans, _)| plans).unwrap_or_default()
    }

    pub fn showing(self, at: RunAt<'a>) -> Showing<'a> {
        Showing { at, grain: self.transport.grain, marks: self.shared.question.as_ref() }
    }
}

#[derive(Clone, Copy)]
struct Choice {
    shape: Shape,
    score: f32,
    /// Of a maze's cell.
    pixels: f32,
    /// How well the board is served.
    fit: f32,
}

/// Both boards are drawn at one size, so what one has over the other is wasted. Two cards of one
/// shape are easier to compare.
fn together([left, right]: [Choice; 2]) -> f32 {
    let likeness = if left.shape.is_like(right.shape) { 0.6 } else { 0.0 };
    left.score + right.score - 4.0 * (left.fit - right.fit).abs() + likeness
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub card: Rect,
    shape: Shape,
    /// Its size, and the height that is kept for it.
    sentence: (f32, f32),
    /// Of a maze's cell.
    most_pixels: f32,
}

pub struct Side {
    index: usize,
    board: Board,
    graph_board: GraphBoard,
    tiles_board: TilesBoard,
    panes: Panes,
    mode: Mode,
}

impl Side {
    pub fn new(index: usize, mode: Mode) -> Self {
        let (board, graph_board, tiles_board, panes) = Default::default();
        Self { index, board, graph_board, tiles_board, panes, mode }
    }

    pub fn forget_run(&mut self) {
        self.board.forget_run();
        self.graph_board.view.refit();
        self.tiles_board = TilesBoard::default();
        self.panes.forget_run();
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

    pub fn show(&mut self, ui: &mut Ui, plan: Plan, scene: Drawn, requests: &mut Vec<Request>) {
        let (at, mut room) = (scene.at(self.index), card(ui, plan.card));
        let title = room.cut_top(HEADING_HEIGHT);
        if !scene.showing(at).is_bare() {
            heading::show(&mut row(ui, "heading", title), self.index, at, scene, requests);
        }
        let (said, (size, kept)) = (ui.tr(scene.sentence(self.index)), plan.sentence);
        let sentence = room.cut_bottom(sentence_height(ui, &said, size, room.width()).max(kept));
        room.max.y -= GAP / 2.0;
        let parts = plan.shape.cut(room);
        let asked = requests.len();
        match (&scene.setup.world, at) {
            (World::Maze(maze), _) => {
                self.board.most_pixels = Some(plan.most_pixels);
                self.board.show(ui, parts.board, maze, at, scene, requests);
            }
            (World::Graph(graph), RunAt::Search(at)) => {
                self.graph_board.show(ui, parts.board, graph, at, scene, requests)
            }
            (World::Tiles(tiles), _) if scene.showing(at).is_bare() => {
                super::tiles_board::ends(ui, parts.board, tiles)
            }
            (World::Tiles(_), RunAt::Search(at)) => {
                self.tiles_board.show(ui, parts.board, at, scene.shared, requests)
            }
            (_, RunAt::Chase(_)) => unreachable!("a comparison records chases only on mazes"),
        }
        if std::mem::replace(&mut self.mode, scene.setup.sides.mode) != scene.setup.sides.mode {
            self.panes.chosen = None;
        }
        if requests[asked..].iter().any(|request| matches!(request, Request::Select(_))) {
            self.panes.chosen = Some(Tab::History);
        }
        announce(&mut column(ui, "sentence", sentence), &said, size);
        if let Some(rect) = parts.data {
            let (ui, offers_code) = (&mut column(ui, "data", rect), parts.code.is_none());
            self.panes.data(ui, self.index, scene, self.board.plan(), offers_code, requests);
        }
        if let Some(rect) = parts.code {
            panes::code(&mut column(ui, "code", rect), self.index, scene, requests);
        }
    }
}
