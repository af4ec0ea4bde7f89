//! A cell that takes what a student's own program prints, and plays it beside ours.

mod boards;

use crate::notebook::Pane;
use crate::ui::side_by_side::{Marks, SideBySide};
use egui::Ui;
use strum::VariantArray;

use super::form::Form;
use super::panel::Panel;
use crate::question::Posed;
use crate::question::{Answer, Language, Verdict, tidy_trace};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::{CellWidget, Change, Stage};
use crate::ui::export::Poster;
use crate::ui::layout::{Carve, card, column, in_scroll, row};
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Marked, Transport, code_editor, complain};
use boards::Boards;

const ABOVE_BOARDS: f32 = 204.0;
const FIELD_WIDTH: f32 = 130.0;

#[derive(Default)]
pub struct TraceCell {
    posed: Option<(Posed, Option<Boards>)>,
    form: Form,
    transport: Transport,
    /// In place of the two boards, on a graph or a puzzle.
    world: Option<SideBySide>,
    /// Why what was last pasted was not taken.
    refusal: Option<Message>,
}

impl CellWidget for TraceCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let (question, setup) = stage.cell.activity.question.as_ref().zip(stage.setup)?;
        let maze = stage.maze().filter(|_| setup.has_cells());
        let typed = |posed: &Posed| {
            if let Some(Answer::Trace(text)) = &posed.answer { text.clone() } else { String::new() }
        };
        let (posed, boards) = self
            .posed
            .take()
            .filter(|(posed, _)| posed.is_of(stage.setup, stage.attempt))
            .unwrap_or_else(|| {
                let posed = question.pose(stage.setup, stage.attempt);
                let boards = maze
                    .filter(|_| posed.task.is_ok())
                    .map(|maze| Boards::new(maze, &typed(&posed), &posed));
                boards.iter().for_each(|boards| {
                    self.transport.jump_to(boards.steps.last_line(), Default::default())
                });
                (posed, boards)
            });
        let (panel, mut text, mut change) =
            (Panel { stage, question, posed: &posed, is_away: false }, typed(&posed), None);

        let mut rect = stage.claim(ui, 0.68, 470.0);
        let mut above = card(ui, rect.cut_top(ABOVE_BOARDS));
        let mut asking = above.cut_left((above.width() * 0.42).round());
        let bar = &mut row(ui, "starters", asking.cut_bottom(CONTROL_HEIGHT));
        in_scroll(ui, "ask", asking, |ui| panel.ask(ui));
        // They are programs for a maze.
        for (&language, maze) in
            Language::VARIANTS.iter().filter_map(|language| Some((language, maze?)))
        {
            if bar.button(ui.tr(msg!("starter-save", language = language.to_string()))).clicked() {
                change =
                    Some(Change::Starter(language.file_name(), language.starter(maze, ui.lang())));
            }
        }
        let faulty = if let Some(Verdict::Unfinished(why)) = &posed.verdict {
            why.count("line")
        } else {
            None
        };
        let marked = Marked { faulty, current: None };
        if code_editor(
            &mut column(ui, "field", above.cut_left(FIELD_WIDTH)),
            &mut text,
            msg!("diff-field"),
            marked,
            None,
        )
        .changed()
        {
            let tidied = tidy_trace(&text, setup);
            self.refusal = tidied.clone().err();
            change = tidied.ok().map(Answer::Trace).map(Change::Answer);
        }
        let goes_back = in_scroll(ui, "reply", above, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            if let Some(cause) = self.refusal.clone() {
                complain(ui, cause);
            } else if posed.answer.is_none() {
                ui.weak(format!("← {}", ui.tr(msg!("diff-field"))));
            }
            panel.remarks(ui, &mut self.form)
        });
        change = goes_back.then_some(Change::GoBack).or(change);

        rect.min.y += GAP / 2.0;
        if let Some(boards) = &boards {
            if boards.steps.last_step() > 0 {
                if stage.has_keys {
                    self.transport.keys(ui, &boards.steps);
                }
                self.transport.show(
                    &mut row(ui, "transport", rect.cut_bottom(CONTROL_HEIGHT)),
                    &boards.steps,
                );
                rect.max.y -= GAP / 2.0;
            }
            boards.show(ui, rect, &self.transport);
        } else if maze.is_none() {
            let board = self
                .world
                .get_or_insert_with(|| SideBySide::at_step(setup.clone(), 0, Some(Pane::None)));
            board.follow(ui, setup);
            board.mark(Marks {
                hides_working: true,
                locks_transport: true,
                locks_maze: true,
                ..Marks::default()
            });
            board.dress(stage);
            board.boards(ui, rect);
        }
        self.posed = Some((posed, boards));
        change.inspect(|_| ui.request_repaint())
    }

    fn poster(&self) -> Option<Poster> {
        None
    }
}
