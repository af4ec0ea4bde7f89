//! The boards of a comparison as a figure: each with its heading, legend and sentence.

use std::rc::Rc;

use egui::{Pos2, Rect, RichText, Ui, Vec2, vec2};

use super::run::Showing;
use super::table::Table;
use super::tree::say_if_cut_short;
use super::{Marks, heading, legend, review, tiles_board};
use crate::compare::{Comparison, Run, RunAt, plan_behind};
use crate::explain::{Grain, StepRow, tree_rows};
use crate::figure::{Chart, SearchTree, centre, room_for_numbers};
use crate::maze::Maze;
use crate::notebook::Pane;
use crate::search::SearchAt;
use crate::setup::Setup;
use crate::text::{Lang, msg};
use crate::ui::Look;
use crate::ui::export::{AXES, Poster, Subject, board_size, place_board};
use crate::ui::layout::{Carve, column, row};
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Viewport, prose};
use crate::world::World;

const LEGEND_WIDTH: f32 = 105.0;
const LEAST_SIDE_WIDTH: f32 = 480.0;
/// The longest side of a graph or a tree. A larger one is shrunk.
const LARGEST: f32 = 1700.0;
const BETWEEN_SIDES: f32 = 24.0;
/// Four lines, which hold any sentence.
const SENTENCE_HEIGHT: f32 = 76.0;

/// A longer run is filmed at this many steps, evenly spaced.
const MOST_STEPS_FILMED: usize = 120;
/// In a run of up to so many steps a thief glides, and each step stays long enough to follow.
const SLOW_UP_TO: usize = 40;
const GLIDE: [f32; 3] = [0.25, 0.55, 0.85];

struct Shot {
    step: usize,
    /// How far a thief has gone from his last cell.
    glide: f32,
    hundredths: u16,
}

struct Runs {
    setup: Setup,
    comparison: Rc<Comparison>,
    line: usize,
    grain: Grain,
    marks: Option<Marks>,
    view: Option<Pane>,
    shots: Vec<Shot>,
    /// Each side's, for a graph that is small enough to draw.
    charts: Vec<Chart>,
}

/// At `line`. Its film runs from the start to `last_filmed`, a step.
pub fn poster(
    setup: &Setup,
    comparison: Rc<Comparison>,
    (line, grain): (usize, Grain),
    last_filmed: usize,
    marks: Option<Marks>,
    view: Option<Pane>,
) -> Poster {
    let shots = shots(&comparison, last_filmed);
    let view = view.filter(|view| view.unfit_for(setup).is_none());
    let size = if setup.sides.mode.is_alone() { vec2(900.0, 520.0) } else { vec2(640.0, 440.0) };
    let chart = |run: &Run| match (setup.world.graph(), run) {
        (Some(graph), Run::Search(run)) if graph.is_drawable() => {
            Some(Chart::fit(graph, &room_for_numbers(graph, Some(run)), size))
        }
        _ => None,
    };
    let charts = comparison.sides.iter().filter_map(chart).collect();
    Poster::of_world(
        &setup.world,
        Runs { setup: setup.clone(), comparison, line, grain, marks, view, shots, charts },
    )
}

fn thief_after(comparison: &Comparison, side: usize, step: usize) -> Option<Pos2> {
    match comparison.at(side, comparison.steps.last_line_of(step)) {
        RunAt::Chase(at) => Some(centre(at.cell())),
        RunAt::Search(_) => None,
    }
}

fn shots(comparison: &Comparison, last: usize) -> Vec<Shot> {
    let (filmed, is_slow, mut shots) =
        (last.min(MOST_STEPS_FILMED), last <= SLOW_UP_TO, Vec::new());
    for step in (0..=filmed).map(|place| place * last / filmed.max(1)) {
        let moves =
            |side| thief_after(comparison, side, step) != thief_after(comparison, side, step - 1);
        if is_slow && step > 0 && (0..comparison.sides.len()).any(moves) {
            shots.extend(GLIDE.map(|glide| Shot { step, glide, hundredths: 5 }));
        }
        let pace = if is_slow { 55 } else { 15 };
        shots.push(Shot { step, glide: 1.0, hundredths: if step == last { 250 } else { pace } });
    }
    shots
}

impl Runs {
    fn board(&self) -> Vec2 {
        if self.setup.world.tiles().is_some() {
            return vec2(if self.setup.sides.mode.is_alone() { 960.0 } else { 640.0 }, 440.0);
        }
        let of_maze =
            |maze| board_size(maze, if self.setup.sides.mode.is_alone() { 1100.0 } else { 720.0 });
        let of_graph =
            self.charts.iter().fold(Vec2::ZERO, |size, chart| size.max(chart.framing.size));
        self.setup
            .world
            .maze()
            .map_or(of_graph * (LARGEST / of_graph.max_elem()).min(1.0), |maze| of_maze(maze))
    }

    fn side_width(&self) -> f32 {
        let beside = if self.setup.world.is_maze() { AXES.x + LEGEND_WIDTH + GAP } else { 0.0 };
        let least = match (self.view, self.search(0, self.line)) {
            (Some(Pane::Tree), Some(at)) => SearchTree::new(at).size.x.min(LARGEST),
            (Some(Pane::Table), _) => 640.0,
            _ => 0.0,
        };
        (self.board().x + beside).max(least).max(LEAST_SIDE_WIDTH).ceil()
    }

    fn search(&self, side: usize, line: usize) -> Option<SearchAt<'_>> {
        if let RunAt::Search(at) = self.comparison.at(side, line) { Some(at) } else { None }
    }

    /// Returns where it ends.
    fn side(&self, ui: &mut Ui, side: usize, shot: Option<&Shot>) -> f32 {
        let (line, grain) = self.moment(shot);
        let (at, mut room) = (self.comparison.at(side, line), ui.max_rect());
        let mut head = row(ui, "heading", room.cut_top(24.0));
        head.label(heading::title(&head, at));
        heading::rest(&mut head, side, at, &self.setup);

        let showing = Showing { at, grain, marks: self.marks.as_ref().filter(|_| shot.is_none()) };
        match (&self.setup.world, at) {
            (World::Maze(maze), _) => self.maze(ui, &mut room, maze, side, showing, shot),
            (World::Graph(graph), RunAt::Search(at)) if let Some(chart) = self.charts.get(side) => {
                let gloss = showing.gloss(at, self.view);
                let viewport = Viewport::shrunk(
                    Rect::from_min_size(Pos2::ZERO, chart.framing.size),
                    room.cut_top(self.board().y.ceil()),
                );
                viewport.draw(ui, |figure| figure.graph(graph, chart, gloss));
                let key = room.cut_top(legend::STRIP_HEIGHT + GAP);
                if !showing.is_bare() {
                    legend::strip(ui, key, gloss);
                }
            }
            (World::Tiles(_), RunAt::Search(at)) => {
                let board = room.cut_top(self.board().y);
                let tree = tiles_board::lay_out(at, board);
                tiles_board::viewport(&tree, board)
                    .draw(ui, |figure| figure.search_tree(&tree, at));
                legend::strip(
                    ui,
                    room.cut_top(legend::STRIP_HEIGHT + GAP),
                    crate::figure::Gloss::Search(at, false),
                );
            }
            _ => {}
        }
        let sentence = ui.tr(showing.sentence(&self.comparison.sides[side]));
        let said = column(ui, "sentence", room).label(prose(ui, &sentence, BODY)).rect.bottom();
        room.min.y = if shot.is_some() { room.top() + SENTENCE_HEIGHT } else { said };
        let Some((view, at)) = self.view.zip(self.search(side, line)) else { return room.top() };
        room.min.y += 1.5 * GAP;
        // Every frame of a film leaves the room that its last needs.
        let last = self.search(side, self.moment(shot.and(self.shots.last())).0).unwrap_or(at);
        room.top() + draw_view(&mut column(ui, "view", room), view, at, last)
    }

    fn maze(
        &self,
        ui: &mut Ui,
        room: &mut Rect,
        maze: &Maze,
        side: usize,
        showing: Showing,
        shot: Option<&Shot>,
    ) {
        let at = showing.at;
        let (thief, plan) = match at {
            RunAt::Chase(at) => (centre(at.cell()), plan_behind(maze, at)),
            RunAt::Search(_) => (Pos2::ZERO, None),
        };
        let gliding = shot.filter(|shot| shot.glide < 1.0).and_then(|shot| {
            let from = thief_after(&self.comparison, side, shot.step - 1)?;
            // Through a tunnel he jumps.
            (from.distance(thief) < 1.1).then(|| from.lerp(thief, shot.glide))
        });

        let mut beside = room.cut_top((AXES.y + self.board().y).max(legend::HEIGHT).ceil() + GAP);
        let viewport = place_board(&mut column(ui, "board", beside), maze, self.board());
        viewport.draw(ui, |figure| {
            showing.draw(figure, maze, gliding.unwrap_or(thief), plan.as_ref(), ui.lang())
        });
        beside.min.x = viewport.screen.right() + 10.0;
        legend::beside(ui, beside, at, maze);
    }

    fn moment(&self, shot: Option<&Shot>) -> (usize, Grain) {
        shot.map_or((self.line, self.grain), |shot| {
            (self.comparison.steps.last_line_of(shot.step), Grain::Step)
        })
    }
}

/// Returns the height that it would have at `last`.
fn draw_view(ui: &mut Ui, view: Pane, at: SearchAt, last: SearchAt) -> f32 {
    let room = ui.max_rect();
    match (view, at.run.names.graph().zip(at.run.audit.review.as_ref())) {
        (Pane::Table, _) => {
            Table::default().set(ui, at, room.width()).paint(ui, room.min);
            Table::default().set(ui, last, room.width()).height()
        }
        (Pane::Audit, Some((graph, review))) => {
            review::faults(ui, graph, review, &mut Vec::new());
            ui.min_rect().height()
        }
        _ => {
            say_if_cut_short(ui, last);
            let (tree, top) = (SearchTree::new(last), ui.cursor().top());
            let whole = Rect::from_min_size(Pos2::ZERO, tree.size);
            let height = Viewport::shrunk(whole, room.with_max_y(room.top() + LARGEST))
                .screen
                .height()
                .ceil();
            let viewport =
                Viewport::shrunk(whole, Rect::from_x_y_ranges(room.x_range(), top..=top + height));
            // An earlier pass is another tree.
            let (tree, viewport) = if at.remembered().start == last.remembered().start {
                (tree, viewport)
            } else {
                let own = SearchTree::new(at);
                let room =
                    Rect::from_x_y_ranges(room.x_range(), top..=top + height.min(own.size.y));
                let viewport = Viewport::shrunk(Rect::from_min_size(Pos2::ZERO, own.size), room);
                (own, viewport)
            };
            viewport.draw(ui, |figure| figure.search_tree(&tree, at));
            top + height - room.top()
        }
    }
}

impl Subject for Runs {
    fn width(&self) -> f32 {
        (self.side_width() + BETWEEN_SIDES) * self.comparison.sides.len() as f32 - BETWEEN_SIDES
    }

    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>) {
        let (shot, steps) = (frame.map(|frame| &self.shots[frame]), &self.comparison.steps);
        let (corner, mut bottom) = (ui.cursor().min, 0.0_f32);
        for side in 0..self.comparison.sides.len() {
            let left = (self.side_width() + BETWEEN_SIDES) * side as f32;
            let rect = Rect::from_min_size(
                corner + vec2(left, 0.0),
                vec2(self.side_width(), ui.available_height()),
            );
            bottom = bottom.max(self.side(&mut column(ui, &side.to_string(), rect), side, shot));
        }
        ui.allocate_space(vec2(0.0, bottom - corner.y));
        // Even the count of steps could answer a question.
        if !self.is_picture_only() {
            let counter = match self.moment(shot) {
                (line, Grain::Step) => {
                    msg!("transport-step", place = steps.step_of(line), last = steps.last_step())
                }
                (line, Grain::Line) => {
                    msg!("transport-line", place = line, last = steps.last_line())
                }
            };
            ui.label(RichText::new(ui.tr(counter)).small().weak());
        }
    }

    fn film(&self) -> Vec<u16> {
        self.shots.iter().map(|shot| shot.hundredths).collect()
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let of_view = |at: SearchAt| match (
            self.view?,
            at.run.names.graph().zip(at.run.audit.review.as_ref()),
        ) {
            (Pane::Table, _) => Some(StepRow::all(at, lang)),
            (Pane::Audit, Some((graph, review))) => Some(review::rows(graph, review, lang)),
            _ => Some(tree_rows(at, lang)),
        };
        // The right side's follow the left's, under their own headings.
        let sides = (0..self.comparison.sides.len())
            .filter_map(|side| of_view(self.search(side, self.line)?));
        Some(sides.flatten().collect::<Vec<_>>())
            .filter(|rows| !rows.is_empty())
            .unwrap_or_else(|| self.comparison.rows(self.line, lang))
    }

    fn is_picture_only(&self) -> bool {
        self.marks.as_ref().is_some_and(|marks| marks.locks_transport)
    }
}
