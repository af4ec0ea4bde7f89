//! A cell to write code in: the editor and its verdict, beside a board where the code runs.

mod api;
mod bench;
mod stepper;

use std::sync::Arc;

use egui::{Key, Modifiers, Rect, ScrollArea, Ui};

use super::form::Form;
use super::panel::Panel;
use crate::maze::Maze;
use crate::question::{Case, Coding, Exercise, Posed, Verdict};
use crate::script::{self, Patience, Script};
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::cell::{CellWidget, Change, Stage};
use crate::ui::export::Poster;
use crate::ui::layout::{Carve, card, column, from_right, in_scroll, row};
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Marked, code_editor, main_button};
use bench::Bench;
use stepper::Stepper;

const TALLEST_PROMPT: f32 = 130.0;
const VERDICT_HEIGHT: f32 = 132.0;

/// What stands beside the editor, and shows the code at work.
trait Workbench {
    /// The cell's own problem has been changed.
    fn move_to(&mut self, own: Case);
    /// Shows where a check failed, or else the cell's own problem.
    fn open(&mut self, failing: Option<Case>);
    fn fault(&self) -> Option<Message>;
    /// The line to light, from 1.
    fn line(&self) -> Option<usize>;
    fn poster(&self) -> Option<Poster>;
    /// Runs the code if it is new, and cuts any transport off `rect`.
    fn controls(&mut self, ui: &mut Ui, rect: &mut Rect, script: Script, has_keys: bool);
    /// Where in its own room the verdict goes, if that is not under the editor.
    fn room_for_remarks(&self, _own: Rect) -> Option<Rect> {
        None
    }
    /// Returns the cell's maze, if it has been changed on the board.
    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        has_keys: bool,
        has_remarks: bool,
    ) -> Option<Arc<Maze>>;
}

type Running = Option<(Coding, Box<dyn Workbench>)>;

pub struct CodeCell {
    exercise: Exercise,
    posed: Option<(Posed, Running)>,
    form: Form,
    /// The code whose check has been asked for, and has not ended.
    checking: Option<(String, Patience)>,
    checked: Option<(String, Verdict)>,
    is_to_be_checked: bool,
}

impl CodeCell {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            posed: None,
            form: Form::default(),
            checking: None,
            checked: None,
            is_to_be_checked: false,
        }
    }

    pub fn checked_at_once(self) -> Self {
        Self { is_to_be_checked: true, ..self }
    }

    /// Unlike other answers, code is marked only when that is asked for.
    fn pose(&mut self, stage: Stage) -> Option<(Posed, Running)> {
        let (setup, question) = stage.setup.zip(stage.cell.activity.question.as_ref())?;
        let earlier = self.posed.take();
        if earlier.as_ref().is_some_and(|(posed, _)| posed.setup.as_ref() == Some(setup)) {
            return earlier;
        }
        let posed = question.pose(Some(setup), None);
        let running = Coding::new(setup, self.exercise.clone()).ok().and_then(|coding| {
            let bench: Box<dyn Workbench> =
                match (earlier.and_then(|(_, running)| running), coding.first_case().ok()?) {
                    (Some((_, mut bench)), own) => {
                        bench.move_to(own);
                        bench
                    }
                    (None, Case::Search(own)) => {
                        Box::new(Stepper::new(*own, posed.can_be_checked()))
                    }
                    (None, own) => Box::new(Bench::new(self.exercise.standard, own)),
                };
            Some((coding, bench))
        });
        Some((posed, running))
    }

    /// The verdict, in the frame in which it comes.
    fn check(
        &mut self,
        text: &str,
        is_asked: bool,
        posed: &Posed,
        running: &mut Running,
    ) -> Option<Verdict> {
        self.checking.take_if(|(checking, _)| checking != text);
        let (coding, bench) = running.as_mut()?;
        if is_asked {
            script::resume();
            self.checking = Some((text.to_owned(), Patience::default()));
        }
        let (_, patience) =
            self.checking.as_mut().filter(|(_, patience)| is_asked || patience.is_due())?;
        let script = Script::new(self.exercise.language, text);
        let (verdict, case) = patience.finish(|| posed.check_code(coding, script))??;
        bench.open(case);
        (self.checking, self.checked) = (None, Some((text.to_owned(), verdict.clone())));
        Some(verdict)
    }

    /// What to say of this text, besides any fault in running it.
    fn standing(&self, text: &str) -> Option<Verdict> {
        let under_way =
            if script::is_stopped() { msg!("script-stopped") } else { msg!("code-checking") };
        let checked = self.checked.clone().filter(|(checked, _)| checked == text);
        self.checking
            .as_ref()
            .map(|_| Verdict::Unfinished(under_way))
            .or(checked.map(|(_, verdict)| verdict))
    }
}

impl CellWidget for CodeCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let (question, notebook) = (stage.cell.activity.question.as_ref()?, stage.reading.notebook);
        let (mut posed, mut running) = self.pose(stage)?;
        let (mut text, script) =
            (notebook.code_in(stage.cell)?.to_owned(), notebook.script_in(stage.cell)?);

        let mut rect = stage.claim(ui, 0.68, 470.0);
        running
            .iter_mut()
            .for_each(|(_, bench)| bench.controls(ui, &mut rect, script, stage.has_keys));
        let bench = running.as_ref().map(|(_, bench)| bench);
        let is_stepper = bench.is_some_and(|bench| bench.room_for_remarks(rect).is_some());
        let beside = rect.cut_right((rect.width() * if is_stepper { 0.54 } else { 0.45 }).round());
        let remarks = bench.and_then(|bench| bench.room_for_remarks(beside));
        // While he types, what runs is behind what he sees.
        let bench = bench.filter(|_| !notebook.is_typing_code());
        posed.show_code(text.clone(), self.standing(&text), bench.and_then(|bench| bench.fault()));
        let faulty = match &posed.verdict {
            Some(Verdict::Wrong(why)) => why.line(),
            _ => None,
        };
        let marked = Marked { faulty, current: bench.and_then(|bench| bench.line()) };
        let panel = Panel { stage, question, posed: &posed, is_away: false };

        let mut room = card(ui, rect);
        let prompt = ScrollArea::vertical()
            .max_height(TALLEST_PROMPT)
            .auto_shrink([false, true])
            .show(&mut column(ui, "ask", room), |ui| panel.ask(ui));
        room.cut_top(prompt.content_size.y.min(TALLEST_PROMPT) - GAP);
        let has_remarks = panel.has_remarks(&self.form);
        let remarks = match remarks {
            Some(rect) if has_remarks => card(ui, rect),
            Some(rect) => rect,
            None => room.cut_bottom(VERDICT_HEIGHT),
        };
        let buttons = room.cut_bottom(CONTROL_HEIGHT + GAP / 2.0);
        let pressed = |modifiers| {
            stage.has_keys && ui.input_mut(|input| input.consume_key(modifiers, Key::Enter))
        };
        let (mut checks, mut runs) = (pressed(Modifiers::COMMAND), pressed(Modifiers::SHIFT));
        checks |= std::mem::take(&mut self.is_to_be_checked);
        let (language, name) =
            (script.language(), msg!("code-editor", language = script.language().name()));
        let is_typed =
            code_editor(&mut column(ui, "editor", room), &mut text, name, marked, Some(language))
                .changed();

        let bar = &mut row(ui, "buttons", buttons);
        runs |= bar
            .button(ui.tr(msg!("code-run")))
            .on_hover_text(ui.tr(msg!("code-run-keys")))
            .clicked();
        if posed.can_be_checked() {
            checks |= bar
                .add(main_button(bar, msg!("question-check")))
                .on_hover_text(ui.tr(msg!("code-check-keys")))
                .clicked();
        }
        match self.exercise.solution.as_deref().filter(|_| stage.shows_notes) {
            Some(solution) if bar.button(ui.tr(msg!("code-model"))).clicked() => {
                (text, runs) = (solution.to_owned(), true)
            }
            Some(_) => {}
            None => panel.hint_button(bar, &mut self.form),
        }
        from_right(bar, |ui| api::table(ui, self.exercise.standard.role(), language));
        let goes_back = has_remarks
            && in_scroll(ui, "verdict", remarks, |ui| panel.remarks(ui, &mut self.form));
        let edited = running
            .as_mut()
            .and_then(|(_, bench)| bench.show(ui, beside, stage.has_keys, has_remarks));

        if runs {
            script::resume();
            (self.checking, self.checked) = (None, None);
            running.iter_mut().for_each(|(_, bench)| bench.open(None));
            // The arrows are then the transport's.
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let verdict = self.check(&text, checks && posed.can_be_checked(), &posed, &mut running);
        self.posed = Some((posed, running));
        let is_new = notebook.is_typing_code() || notebook.code_in(stage.cell) != Some(&text);
        if runs || checks {
            ui.request_repaint();
        }
        match verdict {
            Some(_) => Some(Change::Code(text, verdict)),
            None if (runs || checks) && is_new => Some(Change::Code(text, None)),
            None if is_typed => Some(Change::Typing(text)),
            None => goes_back
                .then_some(Change::GoBack)
                .or(edited.map(|maze| Change::World(maze.into()))),
        }
    }

    fn poster(&self) -> Option<Poster> {
        self.posed.as_ref()?.1.as_ref()?.1.poster()
    }
}
