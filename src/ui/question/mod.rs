//! A question's cell: its board or its game, and the panel where it is asked and answered.

mod code;
mod form;
mod panel;
mod trace;
mod typed;

use code::CodeCell;
use trace::TraceCell;

use egui::Ui;

use super::cell::{CellWidget, Change, Stage};
use super::city::{self, CityCell};
use super::export::Poster;
use super::layout::{Carve, card, in_scroll};
use super::side_by_side::{Marks, SideBySide};
use super::targets::Asked;
use super::theme::GAP;

use crate::notebook::{Cell, Pane, Position};
use crate::question::{Ask, Board, Input, Posed, Question, Verdict};

use form::Form;
use panel::{Panel, Reply};

/// A question stands beside a game in a cell this wide, and otherwise in a strip above it.
const BESIDE_GAME_FROM: f32 = 1000.0;
const ABOVE_GAME: f32 = 140.0;

#[derive(Default)]
pub struct QuestionCell {
    posed: Option<Posed>,
    board: Option<SideBySide>,
    game: Option<CityCell>,
    ghosts: Option<Asked>,
    form: Form,
    /// Otherwise the question chooses the step, and a link must not.
    is_free_to_step: bool,
}

impl QuestionCell {
    fn pose(&mut self, ui: &Ui, question: &Question, stage: Stage) -> Posed {
        let earlier = match self.posed.take() {
            Some(posed) if posed.is_of(stage.setup, stage.attempt) => return posed,
            earlier => earlier,
        };
        let posed = question.pose(stage.setup, stage.attempt);
        self.form.fill(posed.answer.as_ref());
        if earlier.is_none() {
            // A saved answer is no news.
            self.form.said.0 = posed.answer.clone();
        }
        let Some(setup) = stage.setup else { return posed };
        if question.ask.boards() == [Board::Targets] {
            let (cursor, is_wrong) = (
                self.ghosts.take().and_then(|asked| asked.cursor),
                matches!(posed.verdict, Some(Verdict::Wrong(_))),
            );
            self.ghosts = posed.staging().map(|staging| Asked { staging, is_wrong, cursor });
            return posed;
        }
        if let (Ask::Moment(_), Some(maze)) = (&question.ask, stage.maze()) {
            if earlier.is_none_or(|earlier| earlier.setup != posed.setup) {
                let game = self.game.insert(CityCell::new(maze, false));
                posed.answer.iter().for_each(|answer| game.review(answer));
            }
            return posed;
        }
        let setup = posed.scene.as_ref().map_or(setup, |scene| &scene.setup);
        let fresh =
            || SideBySide::at_step(setup.clone(), stage.cell.activity.step, Some(Pane::None));
        let board = self.board.get_or_insert_with(fresh);
        board.follow(ui, setup);
        if let Some(scene) = &posed.scene {
            board.go_to(scene.line, scene.grain);
        }
        posed
    }

    fn beside_board(&mut self, ui: &mut Ui, mut panel: Panel) -> Option<Reply> {
        let (stage, posed, question) = (panel.stage, panel.posed, panel.question);
        let board = self.board.as_mut()?;
        let is_challenge = matches!(question.ask, Ask::Challenge(_));
        panel.is_away =
            !is_challenge && posed.scene.as_ref().is_some_and(|scene| !board.is_at(scene.line));
        let mut marks = Marks {
            locks_transport: !posed.allows_stepping() && !stage.is_editing,
            locks_maze: stage.cell.is_graded() || stage.locks_maze || is_challenge,
            ..Marks::default()
        };
        if let Some(scene) = posed.scene.as_ref().filter(|_| !panel.is_away) {
            (marks.asked, marks.chosen, marks.hides_working) =
                (scene.asked, scene.chosen.clone(), scene.hides_working);
            marks.is_wrong = !is_challenge && matches!(posed.verdict, Some(Verdict::Wrong(_)));
            marks.locks_transport |= scene.is_driven;
        }
        board.mark(marks);
        board.dress(stage);
        self.is_free_to_step = posed.allows_stepping() && posed.scene.is_none();

        let is_long = matches!(posed.input, Input::Table { .. }) || !posed.candidates.is_empty();
        let mut rect = stage.claim(ui, if is_long { 0.7 } else { 0.54 }, 420.0);
        let world = board.setup().world.clone();
        board.controls(ui, &mut rect, stage.has_keys);
        let side = rect.cut_right(
            if matches!(posed.input, Input::Table { .. }) {
                (rect.width() * 0.56).min(700.0)
            } else {
                (rect.width() * 0.42).clamp(300.0, 520.0)
            }
            .round(),
        );
        let picked = board.boards(ui, rect);
        let edited = (board.setup().world != world).then(|| board.setup().world.clone());
        let reply = in_scroll(ui, "panel", card(ui, side), |ui| {
            panel.ask(ui);
            panel.reply(ui, &mut self.form)
        });
        match (edited, picked) {
            (Some(world), _) => Some(Reply::Edit(world)),
            (_, Some(_)) if panel.is_away => Some(Reply::Return),
            // A cell of a round is many nodes.
            (_, Some(_)) if board.setup().sides.search.collect => reply,
            (_, Some(node)) if world.is_maze() => posed.click(node.cell()).map(Reply::Answer),
            (_, Some(node)) => posed.pick(node).map(Reply::Answer),
            _ => reply,
        }
    }

    fn beside_ghosts(&mut self, ui: &mut Ui, panel: Panel) -> Option<Reply> {
        let mut rect = panel.stage.claim(ui, 0.48, 420.0);
        let side = rect.cut_right((rect.width() * 0.38).min(520.0).round());
        let picked = self.ghosts.as_mut()?.show(ui, rect, panel.stage.has_keys);
        let reply = in_scroll(ui, "panel", card(ui, side), |ui| {
            panel.ask(ui);
            panel.reply(ui, &mut self.form)
        });
        picked.and_then(|cell| panel.posed.click(cell)).map(Reply::Answer).or(reply)
    }

    fn with_game(&mut self, ui: &mut Ui, panel: Panel) -> Option<Reply> {
        let mut rect = panel.stage.claim(ui, 0.68, city::LEAST_HEIGHT);
        let (game, mut reply) = (self.game.as_mut()?, None);
        // A move opened side by side needs all the room that there is.
        if !game.is_explaining() && rect.width() >= BESIDE_GAME_FROM {
            let side = card(ui, rect.cut_left((rect.width() * 0.24).round()));
            reply = in_scroll(ui, "question", side, |ui| {
                panel.ask(ui);
                panel.reply(ui, &mut self.form)
            });
        } else if !game.is_explaining() {
            let [left, right] = card(ui, rect.cut_top(ABOVE_GAME)).halves(3.0 * GAP);
            in_scroll(ui, "ask", left, |ui| panel.ask(ui));
            reply = in_scroll(ui, "reply", right, |ui| panel.reply(ui, &mut self.form));
            rect.min.y += GAP / 2.0;
        }
        game.play(ui, rect, panel.stage);
        reply
    }

    fn alone(&mut self, ui: &mut Ui, panel: Panel) -> Option<Reply> {
        panel.stage.as_wide_as_prose(ui, |ui| {
            panel.ask(ui);
            panel.reply(ui, &mut self.form)
        })
    }
}

pub fn widget(cell: &Cell) -> Box<dyn CellWidget> {
    match cell.activity.question.as_ref().map(|question| &question.ask) {
        Some(Ask::Code(exercise)) => Box::new(CodeCell::new(exercise.clone())),
        Some(Ask::Trace(_)) => Box::new(TraceCell::default()),
        _ => Box::new(QuestionCell::default()),
    }
}

/// The same, with a program checked at once, so that it opens where it first goes wrong.
pub fn checked_widget(cell: &Cell) -> Box<dyn CellWidget> {
    match cell.exercise() {
        Some(exercise) => Box::new(CodeCell::new(exercise.clone()).checked_at_once()),
        None => widget(cell),
    }
}

impl CellWidget for QuestionCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let question = stage.cell.activity.question.as_ref()?;
        let posed = self.pose(ui, question, stage);
        let panel = Panel { stage, question, posed: &posed, is_away: false };
        let reply = match (&self.board, &self.game) {
            (Some(_), _) => self.beside_board(ui, panel),
            (_, Some(_)) => self.with_game(ui, panel),
            _ if self.ghosts.is_some() => self.beside_ghosts(ui, panel),
            _ => self.alone(ui, panel),
        };
        let posed = &*self.posed.insert(posed);
        let answer = match reply? {
            Reply::Answer(answer) => Some(answer),
            Reply::ThisMoment => self.game.as_mut()?.moment(),
            Reply::Edit(world) => return Some(Change::World(world)),
            Reply::GoBack => return Some(Change::GoBack),
            Reply::Return => None,
        };
        if let (Some(board), Some(scene)) = (&mut self.board, &posed.scene) {
            board.go_to(scene.line, scene.grain);
        }
        ui.request_repaint();
        answer.map(Change::Answer)
    }

    fn poster(&self) -> Option<Poster> {
        self.board
            .as_ref()
            .and_then(SideBySide::poster)
            .or_else(|| self.game.as_ref()?.poster())
            .or_else(|| self.ghosts.as_ref().map(Asked::poster))
    }

    fn step(&self) -> Option<usize> {
        self.board.as_ref()?.step()
    }

    fn position(&self) -> Position {
        self.board
            .as_ref()
            .filter(|_| self.is_free_to_step)
            .map(SideBySide::position)
            .unwrap_or_default()
    }

    fn arrive(&mut self, position: &Position) {
        let board = self.board.as_mut().filter(|_| self.is_free_to_step);
        board.into_iter().for_each(|board| board.arrive(position));
    }
}
