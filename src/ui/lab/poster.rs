//! The lab's searches as a figure.

use std::rc::Rc;

use egui::{Ui, vec2};

use super::Runs;
use super::side::Side;
use crate::explain::{Grain, method_name};
use crate::text::{Lang, msg};
use crate::ui::export::{Poster, Subject};
use crate::ui::layout::{Carve, column};
use crate::ui::theme::GAP;

const MOST_FRAMES: usize = 120;

struct Still {
    runs: Rc<Runs>,
    moment: (usize, Grain),
}

pub fn of(runs: Rc<Runs>, moment: (usize, Grain)) -> Poster {
    let (title, problem) = (runs.puzzle.title(), &runs.puzzle.problem);
    let note = msg!(
        "lab-sizes",
        variables = problem.variables.len(),
        constraints = problem.constraints.len()
    );
    Poster::new(title, note, Still { runs, moment })
}

impl Still {
    fn lines_filmed(&self) -> Vec<usize> {
        let (steps, frames) = (&self.runs.steps, self.runs.steps.last_step().clamp(1, MOST_FRAMES));
        (0..=frames).map(|frame| steps.last_line_of(frame * steps.last_step() / frames)).collect()
    }
}

impl Subject for Still {
    fn width(&self) -> f32 {
        1000.0
    }

    fn draw(&mut self, ui: &mut Ui, frame: Option<usize>) {
        let (line, grain) =
            frame.map_or(self.moment, |frame| (self.lines_filmed()[frame], Grain::Step));
        let (_, room) = ui.allocate_space(vec2(self.width(), 640.0));
        let rects =
            if self.runs.solves.len() == 2 { room.halves(3.0 * GAP).into() } else { vec![room] };
        for (index, (solve, rect)) in self.runs.solves.iter().zip(rects).enumerate() {
            let at = solve.at(solve.steps.own_line(&self.runs.steps, line));
            Side::new(None).show(
                &mut column(ui, &index.to_string(), rect),
                rect,
                (&self.runs.puzzle, at, grain),
                None,
            );
        }
    }

    fn film(&self) -> Vec<u16> {
        (1..self.lines_filmed().len()).map(|_| 70).chain([300]).collect()
    }

    /// The counts so far.
    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let head = [
            msg!("csv-search"),
            msg!("axis-assignments"),
            msg!("axis-checks"),
            msg!("csv-solutions"),
        ];
        let body = self.runs.solves.iter().map(|solve| {
            let at = solve.at(solve.steps.own_line(&self.runs.steps, self.moment.0));
            let counts =
                [at.assignments(), at.checks(), at.solutions()].map(|count| count.to_string());
            [method_name(solve.options.method).text(lang)].into_iter().chain(counts).collect()
        });
        [head.map(|name| name.text(lang)).to_vec()].into_iter().chain(body).collect()
    }
}
