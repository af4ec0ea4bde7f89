//! One side's board when it is a maze, with its legend or its overview.

use egui::{Button, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::gestures::Pointer;
use super::side::Drawn;
use super::{Request, arrange, legend};
use crate::chase::ChaseAt;
use crate::compare::{RunAt, plan_behind};
use crate::graph::Node;
use crate::setup::{Mode, Setup};

use crate::figure::{NUMBERS_FROM_PIXELS, bounds, centre, square};
use crate::maze::{End, Maze, Pos};
use crate::search::RecordedSearch;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::{Carve, row};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{Camera, Describe, Viewport, focus_ring, speak_cursor};

/// The smallest cell in which a walker or one number can be made out.
const PLAIN_PIXELS: f32 = 20.0;
const LEAST_CLOSE_UP: f32 = 330.0;

/// Leaves space for the numbers of the rows and columns.
fn within_axes(maze: &Maze, rect: Rect) -> Rect {
    Rect::from_min_max(
        rect.min
            + vec2(
                if maze.height() > 100 {
                    28.0
                } else if maze.height() > 10 {
                    17.0
                } else {
                    11.0
                },
                14.0,
            ),
        rect.max,
    )
}

/// The board's room with a margin at its right, and the margin's width.
fn beside_margin(maze: &Maze, mut rect: Rect) -> (Rect, f32) {
    let margin = rect.cut_right(if rect.width() > 600.0 { 112.0 } else { 80.0 });
    (within_axes(maze, rect), margin.width())
}

fn over_legend(maze: &Maze, mut rect: Rect) -> Rect {
    rect.cut_bottom(legend::HEIGHT_UNDER);
    within_axes(maze, rect)
}

/// The size of a cell when the whole maze and its legend have a room of this size.
pub fn pixels(maze: &Maze, size: Vec2) -> f32 {
    let rect = Rect::from_min_size(Pos2::ZERO, size);
    let [beside, over] = [beside_margin(maze, rect).0, over_legend(maze, rect)];
    Viewport::whole(maze, beside).pixels().max(Viewport::whole(maze, over).pixels())
}

/// How well such a room shows it: whole if its numbers can be read, or else close up.
pub fn fit(maze: &Maze, setup: &Setup, size: Vec2) -> f32 {
    let (pixels, least) = (pixels(maze, size), least_pixels(setup));
    let close_up = 0.6 * arrange::fit_area(size, vec2(460.0, 340.0)).min(1.2);
    if pixels < least {
        close_up
    } else {
        arrange::fit(pixels, least.max(NUMBERS_FROM_PIXELS)).max(0.75)
    }
}

/// The smallest cell that is readable. A search has three numbers in each, a round one, and a walker none.
fn least_pixels(setup: &Setup) -> f32 {
    let has_search =
        setup.has_cells() && setup.sides.mode != Mode::Chase && setup.sides.rules.contains(&None);
    if has_search { NUMBERS_FROM_PIXELS } else { PLAIN_PIXELS }
}

#[derive(Default)]
pub struct Board {
    /// So that a cell is no larger than on the other side.
    pub most_pixels: Option<f32>,
    camera: Camera,
    pointer: Pointer,
    /// The search behind an A* chaser's move, and the line that it was run for.
    plan: Option<(usize, Option<RecordedSearch>)>,
    /// The cell that the thief was last drawn going to.
    heading_for: Option<Pos>,
    /// The selected cell, while it and not the run has the camera.
    watching: Option<(usize, Pos)>,
}

impl Board {
    pub fn forget_run(&mut self) {
        (self.plan, self.heading_for) = (None, None);
    }

    pub fn plan(&self) -> Option<&RecordedSearch> {
        self.plan.as_ref()?.1.as_ref()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        maze: &Maze,
        at: RunAt,
        scene: Drawn,
        requests: &mut Vec<Request>,
    ) {
        let [pointed, selected] =
            [scene.shared.pointed, scene.shared.selected].map(|node| node.map(Node::cell));
        let pixels = pixels(maze, rect.size()).min(self.most_pixels.unwrap_or(f32::INFINITY));
        // A close-up of a few cells tells less than the whole maze with fewer numbers.
        let is_cramped = rect.width() < LEAST_CLOSE_UP && pixels >= PLAIN_PIXELS;
        let is_large = pixels < least_pixels(scene.setup) && !is_cramped;
        let (beside, margin) = beside_margin(maze, rect);
        let has_margin = is_large
            || (Viewport::whole(maze, beside).pixels() >= pixels
                && beside.height() >= legend::HEIGHT);
        let room = if has_margin { beside } else { over_legend(maze, rect) };
        let capped = (bounds(maze).size() * (pixels + 0.01)).min(room.size());
        let whole = Viewport::whole(maze, Rect::from_center_size(room.center(), capped));
        let is_zoomed = is_large && scene.shared.zoomed.unwrap_or(true);
        let viewport = if is_zoomed {
            let focus = self.focus(at, selected, scene);
            self.camera.zoomed(ui, maze, room, focus)
        } else {
            whole
        };

        let (name, thief) = match at {
            RunAt::Search(_) => (msg!("board-search"), None),
            RunAt::Chase(at) => (msg!("board-chase"), Some(at.cell())),
        };
        let response =
            ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::click_and_drag());
        response.describe(Role::Canvas, name);
        speak_cursor(ui, &response, maze, selected);
        // So that Enter picks the cell that the keys chose, and presses no button.
        if scene.shared.question.is_some()
            && requests.iter().any(|request| matches!(request, Request::Select(_)))
        {
            response.request_focus();
        }
        focus_ring(&response, viewport.screen.expand(3.0));
        self.pointer.read(&response, viewport, maze, scene.shared, thief, requests);

        let spot = self.prepare(ui, maze, at, scene);
        let plan = self.plan();
        viewport.axes(ui);
        viewport.draw(ui, |figure| {
            scene.showing(at).draw(figure, maze, spot, plan, ui.lang());
            for (cell, pixels) in [(pointed, 1.5), (selected, 3.0)] {
                cell.inspect(|&cell| {
                    figure.outline(square(cell), 0.08, pixels / figure.pixels, figure.palette.ink)
                });
            }
        });

        if !has_margin {
            let corner = pos2(
                viewport.screen.left().min(rect.right() - 300.0).max(rect.left()),
                viewport.screen.bottom() + 4.0,
            );
            return legend::under(
                ui,
                Rect::from_min_max(corner, pos2(rect.right(), corner.y + legend::HEIGHT_UNDER)),
                at,
                maze,
            );
        }
        let mut margin = Rect::from_min_size(
            pos2(viewport.screen.right() + 8.0, room.top()),
            vec2(margin, room.height()),
        );
        if is_large {
            let label = if is_zoomed { msg!("board-zoom-out") } else { msg!("board-zoom-in") };
            let button = Button::new(egui::RichText::new(ui.tr(label)).small());
            let mut corner = row(ui, "zoom", margin.cut_top(CONTROL_HEIGHT));
            corner.spacing_mut().button_padding.x = 5.0;
            if corner.add(button).clicked() {
                requests.push(Request::Zoom(!is_zoomed));
            }
        }
        if is_zoomed {
            let overview = Viewport::whole(maze, margin.cut_top(margin.width() * 1.2));
            overview.draw(ui, |figure| figure.overview(maze, at));
            let seen = overview.to_screen().transform_rect(viewport.visible).expand(1.0);
            ui.painter().rect_stroke(
                seen,
                2,
                Stroke::new(2.0, ui.palette().blocked.ink),
                StrokeKind::Middle,
            );
            let response = ui.interact(
                overview.screen,
                ui.scope_id().with("overview"),
                Sense::CLICK | Sense::DRAG,
            );
            response.describe(Role::Canvas, msg!("board-overview"));
            if let Some(point) = response.interact_pointer_pos() {
                self.camera.look_at(overview.cell_at(point));
                ui.request_repaint();
            }
        }
        legend::beside(ui, margin, at, maze);
    }

    /// The camera follows the run, or a cell that was selected since the run last moved.
    fn focus(&mut self, at: RunAt, selected: Option<Pos>, scene: Drawn) -> Option<Pos> {
        let line = scene.transport.line;
        if selected != self.watching.map(|(_, cell)| cell) {
            self.watching = selected.map(|cell| (line, cell));
        }
        let watched = self.watching.filter(|&(since, _)| since == line).map(|(_, cell)| cell);
        watched.or(at.focus().map(Node::cell)).filter(|_| !self.pointer.is_dragging())
    }

    /// Makes ready what a chase's drawing needs, and returns where the thief is in his glide.
    fn prepare(&mut self, ui: &Ui, maze: &Maze, at: RunAt, scene: Drawn) -> Pos2 {
        let RunAt::Chase(at) = at else { return Pos2::ZERO };
        if self.plan.as_ref().is_none_or(|&(line, _)| line != at.line) {
            self.plan = Some((at.line, plan_behind(maze, at)));
        }
        self.glide(ui, at, ui.gliding(scene.transport.glide_seconds()))
    }

    /// He glides to the next cell, but jumps to a far one rather than pass through walls.
    fn glide(&mut self, ui: &Ui, at: ChaseAt, seconds: f32) -> Pos2 {
        let to = centre(at.cell());
        let is_near =
            self.heading_for.replace(at.cell()).is_some_and(|last| centre(last).distance(to) < 1.1);
        let ease = |axis, value| {
            let id = ui.scope_id().with(("thief", axis));
            if !is_near {
                ui.animate_value_with_time(id, value, 0.0);
            }
            ui.animate_value_with_time(id, value, if is_near { seconds } else { 0.0 })
        };
        pos2(ease(0, to.x), ease(1, to.y))
    }
}

/// Stands in for both sides until the maze has a start and a goal.
pub fn ask_for(ui: &mut Ui, room: Rect, maze: &Maze, end: End, requests: &mut Vec<Request>) {
    let viewport = Viewport::whole(maze, room.shrink(28.0));
    viewport.axes(ui);
    viewport.draw(ui, |figure| {
        figure.maze(maze);
        figure.ends(maze, |_| false);
    });
    let response = ui.interact(viewport.screen, ui.scope_id().with("board"), Sense::CLICK);
    response.describe(Role::Canvas, msg!("board-empty"));
    if let Some(cell) = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())
        .map(|point| viewport.cell_at(point))
    {
        requests.extend([Request::Wall(cell, false), Request::Place(end, cell.into())]);
    }
}
