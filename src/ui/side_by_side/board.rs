//! One side's board when it is a maze, with its legend or its overview.

use egui::{Button, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use super::gestures::Pointer;
use super::side::Drawn;
use super::{Request, legend};
use crate::chase::ChaseAt;
use crate::compare::{RunAt, plan_behind};
use crate::graph::Node;
use crate::setup::{Mode, Setup};

use crate::figure::{NUMBERS_FROM_PIXELS, centre, square};
use crate::maze::{End, Maze, Pos};
use crate::search::RecordedSearch;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::layout::{Carve, row};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{Camera, Describe, Viewport, ZOOMED_CELL, focus_ring, speak_cursor};

/// Splits off the margin for the legend, and leaves space for the numbers of the rows and columns.
fn room_and_margin(maze: &Maze, mut rect: Rect) -> (Rect, Rect) {
    let margin = rect.cut_right(if rect.width() > 600.0 { 105.0 } else { 66.0 });
    rect.min += vec2(if maze.height() > 100 { 28.0 } else { 11.0 }, 14.0);
    (rect, margin)
}

/// The smallest cell that is readable. A search has three numbers in each, a round one, and a walker none.
fn least_pixels(setup: &Setup) -> f32 {
    let has_search =
        setup.has_cells() && setup.sides.mode != Mode::Chase && setup.sides.rules.contains(&None);
    if has_search { NUMBERS_FROM_PIXELS } else { 20.0 }
}

#[derive(Default)]
pub struct Board {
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

    /// The height beyond which a board of this width would grow no larger.
    pub fn useful_height(setup: &Setup, width: f32) -> f32 {
        let Some(maze) = setup.world.maze() else { return f32::INFINITY };
        let (room, _) =
            room_and_margin(maze, Rect::from_min_size(Pos2::ZERO, vec2(width, 10_000.0)));
        let whole = Viewport::whole(maze, room);
        let cell = if whole.pixels() < least_pixels(setup) { ZOOMED_CELL } else { whole.pixels() };
        room.top() + (cell * maze.height() as f32).max(legend::HEIGHT) + 1.0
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
        let (room, mut margin) = room_and_margin(maze, rect);
        let whole = Viewport::whole(maze, room);
        let is_large = whole.pixels() < least_pixels(scene.setup);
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
        let plan = self.plan.as_ref().and_then(|plan| plan.1.as_ref());
        viewport.axes(ui);
        viewport.draw(ui, |figure| {
            scene.showing(at).draw(figure, maze, spot, plan, ui.lang());
            for (cell, pixels) in [(pointed, 1.5), (selected, 3.0)] {
                cell.inspect(|&cell| {
                    figure.outline(square(cell), 0.08, pixels / figure.pixels, figure.palette.ink)
                });
            }
        });

        margin = Rect::from_min_size(
            pos2(viewport.screen.right() + 10.0, room.top()),
            vec2(margin.width(), room.height()),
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
        legend::show(ui, margin, at, maze);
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
