//! A student's trace and our search, as far as their first difference.

use std::sync::Arc;

use egui::{Rect, RichText, Role, Sense, Ui, vec2};

use crate::explain::Grain;
use crate::figure::{Figure, centre, square};
use crate::maze::{Maze, Pos};
use crate::mistake::read_cells;
use crate::question::Posed;
use crate::search::RecordedSearch;
use crate::text::{Message, msg};
use crate::trace::Steps;
use crate::ui::Look;
use crate::ui::layout::{Carve, card, row};
use crate::ui::theme::{GAP, HEADING, bold};
use crate::ui::widgets::{Describe, Transport, Viewport, speak};

pub struct Boards {
    maze: Arc<Maze>,
    cells: Vec<Pos>,
    /// A graded question does not show it.
    ours: Option<RecordedSearch>,
    differs_at: Option<usize>,
    pub steps: Steps,
}

impl Boards {
    pub fn new(maze: &Arc<Maze>, trace: &str, posed: &Posed) -> Self {
        let cells = read_cells(trace).unwrap_or_default();
        let (ours, differs_at) = posed.run_beside(&cells).unzip();
        let differs_at = differs_at.flatten();
        let last =
            differs_at.or(ours.as_ref().map(|run| run.steps.last_step())).unwrap_or(cells.len());
        // A step past the end of ours still needs a line of its own.
        let line = |step: usize| {
            ours.as_ref().map_or(step, |run| {
                run.steps.last_line_of(step) + step.saturating_sub(run.steps.last_step())
            })
        };
        let steps = Steps::ending_at((0..last).map(line).collect(), line(last));
        Self { maze: maze.clone(), cells, ours, differs_at, steps }
    }

    fn draw_theirs(&self, figure: &mut Figure, step: usize) {
        let taken = &self.cells[..step.min(self.cells.len())];
        for (number, &cell) in (1..).zip(taken).filter(|(_, cell)| self.maze.is_floor(**cell)) {
            if number == step {
                figure.current_tile(square(cell))
            } else {
                figure.closed_tile(square(cell))
            }
            // A cell that is taken twice shows its later number.
            if figure.pixels >= 18.0 && !taken[number..].contains(&cell) {
                figure.text(centre(cell), number, 0.42, figure.palette.ink, true);
            }
        }
        figure.tolls(&self.maze, |cell| !taken.contains(&cell));
        figure.ends(&self.maze, |cell| taken.contains(&cell));
        let wrong = self
            .cells
            .get(step.wrapping_sub(1))
            .filter(|&&cell| self.differs_at == Some(step) && self.maze.contains(cell));
        wrong.into_iter().for_each(|&cell| figure.chosen(cell, true));
    }

    fn side(
        &self,
        ui: &mut Ui,
        rect: Rect,
        [title, name]: [Message; 2],
        taken: Option<Pos>,
        draw: impl FnOnce(&mut Figure),
    ) {
        let (mut room, title) = (card(ui, rect), ui.tr(title));
        let bar = &mut row(ui, &title, room.cut_top(24.0));
        bar.label(RichText::new(&title).font(bold(HEADING)));
        taken
            .into_iter()
            .for_each(|cell| speak(&bar.label(ui.tr(msg!("diff-takes", cell = cell)))));
        let viewport =
            Viewport::whole(&self.maze, Rect::from_min_max(room.min + vec2(18.0, 14.0), room.max));
        viewport.axes(ui);
        viewport.draw(ui, |figure| {
            figure.ground(&self.maze);
            draw(figure);
        });
        ui.interact(viewport.screen, ui.scope_id().with(title), Sense::hover())
            .describe(Role::Canvas, name);
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect, transport: &Transport) {
        let (step, [left, right]) = (self.steps.step_of(transport.line), rect.halves(GAP));
        let words = [msg!("diff-yours"), msg!("diff-board", cells = step.min(self.cells.len()))];
        self.side(
            ui,
            if self.ours.is_some() { left } else { rect },
            words,
            self.cells.get(step.wrapping_sub(1)).copied(),
            |figure| self.draw_theirs(figure, step),
        );
        let Some(run) = &self.ours else { return };
        // At the difference, both are seen as they stood when they chose.
        let is_parting = self.differs_at == Some(step) && step <= run.steps.last_step();
        let at = run.at(if is_parting { run.steps.first_line_of(step) } else { transport.line });
        let taken =
            at.current().map(|entry| entry.node.cell()).filter(|_| step <= run.steps.last_step());
        self.side(ui, right, [msg!("diff-ours"), msg!("diff-board-ours")], taken, |figure| {
            figure.search(&self.maze, at, is_parting || transport.grain == Grain::Line)
        });
    }
}
