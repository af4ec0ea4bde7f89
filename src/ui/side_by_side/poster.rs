//! The boards of a comparison as a figure: each with its heading, legend and sentence.

use std::rc::Rc;

use egui::{Pos2, Rect, RichText, Ui, Vec2, vec2};

use super::run::Showing;
use super::{Marks, heading, legend};
use crate::compare::{Comparison, RunAt, Setup, plan_behind};
use crate::explain::Grain;
use crate::figure::centre;
use crate::text::{Lang, msg};
use crate::ui::Look;
use crate::ui::export::{AXES, Poster, Subject, board_size, place_board};
use crate::ui::layout::{Carve, column, row};
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::prose;

const LEGEND_WIDTH: f32 = 105.0;
const LEAST_SIDE_WIDTH: f32 = 480.0;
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
    shots: Vec<Shot>,
}

/// At `line`. Its film runs from the start to `last_filmed`, a step.
pub fn poster(
    setup: &Setup,
    comparison: Rc<Comparison>,
    (line, grain): (usize, Grain),
    last_filmed: usize,
    marks: Option<Marks>,
) -> Poster {
    let shots = shots(&comparison, last_filmed);
    Poster::of_maze(
        &setup.maze,
        Runs { setup: setup.clone(), comparison, line, grain, marks, shots },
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
        board_size(&self.setup.maze, if self.setup.mode.is_alone() { 1100.0 } else { 720.0 })
    }

    fn side_width(&self) -> f32 {
        (AXES.x + self.board().x + LEGEND_WIDTH + GAP).max(LEAST_SIDE_WIDTH).ceil()
    }

    /// Returns where it ends.
    fn side(&self, ui: &mut Ui, side: usize, shot: Option<&Shot>) -> f32 {
        let (line, grain) = self.moment(shot);
        let (maze, at, mut room) =
            (&*self.setup.maze, self.comparison.at(side, line), ui.max_rect());
        let mut head = row(ui, "heading", room.cut_top(24.0));
        head.label(heading::title(&head, at));
        heading::rest(&mut head, side, at, &self.setup);

        let (thief, plan) = match at {
            RunAt::Chase(at) => (centre(at.cell()), plan_behind(maze, at)),
            RunAt::Search(_) => (Pos2::ZERO, None),
        };
        let gliding = shot.filter(|shot| shot.glide < 1.0).and_then(|shot| {
            let from = thief_after(&self.comparison, side, shot.step - 1)?;
            // Through a tunnel he jumps.
            (from.distance(thief) < 1.1).then(|| from.lerp(thief, shot.glide))
        });
        let showing = Showing { at, grain, marks: self.marks.as_ref().filter(|_| shot.is_none()) };
        let mut beside = room.cut_top((AXES.y + self.board().y).max(legend::HEIGHT).ceil() + GAP);
        let viewport = place_board(&mut column(ui, "board", beside), maze, self.board());
        viewport.draw(ui, |figure| {
            showing.draw(figure, maze, gliding.unwrap_or(thief), plan.as_ref(), ui.lang())
        });
        beside.min.x = viewport.screen.right() + 10.0;
        legend::show(ui, beside, at, maze);

        let sentence = ui.tr(showing.sentence(&self.comparison.sides[side]));
        let said = column(ui, "sentence", room).label(prose(ui, &sentence, BODY)).rect.bottom();
        if shot.is_some() { room.top() + SENTENCE_HEIGHT } else { said }
    }

    fn moment(&self, shot: Option<&Shot>) -> (usize, Grain) {
        shot.map_or((self.line, self.grain), |shot| {
            (self.comparison.steps.last_line_of(shot.step), Grain::Step)
        })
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
        self.comparison.rows(self.line, lang)
    }

    fn is_picture_only(&self) -> bool {
        self.marks.as_ref().is_some_and(|marks| marks.locks_transport)
    }
}
