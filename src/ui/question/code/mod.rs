//! A cell to write code in: the editor and its verdict, beside a board where the code runs.

mod api;
mod bench;

use egui::{Key, Modifiers, ScrollArea, Ui};

use super::form::Form;
use super::panel::Panel;
use crate::question::Posed;
use crate::question::{Coding, Exercise, Verdict};
use crate::script::Script;
use crate::text::msg;
use crate::ui::Look;
use crate::ui::cell::{CellWidget, Change, Stage};
use crate::ui::export::Poster;
use crate::ui::layout::{Carve, card, column, from_right, in_scroll, row};
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Marked, code_editor, main_button};
use bench::Bench;

/// Code is run, and its faults are told, only after so many seconds without a key.
const PAUSE: f64 = 0.6;
const TALLEST_PROMPT: f32 = 130.0;
const VERDICT_HEIGHT: f32 = 132.0;

pub struct CodeCell {
    exercise: Exercise,
    posed: Option<(Posed, Option<(Coding, Bench)>)>,
    form: Form,
    /// The code as it stood at the last pause, and when it was last changed.
    settled: Option<Script>,
    typed_at: f64,
    checked: Option<(Script, Verdict)>,
}

impl CodeCell {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            posed: None,
            form: Form::default(),
            settled: None,
            typed_at: f64::MIN,
            checked: None,
        }
    }

    /// Unlike other answers, code is marked only when that is asked for.
    fn pose(&mut self, stage: Stage) -> Option<(Posed, Option<(Coding, Bench)>)> {
        let (setup, question) = stage.setup.zip(stage.cell.activity.question.as_ref())?;
        let earlier = self.posed.take();
        if earlier.as_ref().is_some_and(|(posed, _)| posed.setup.as_ref() == Some(setup)) {
            return earlier;
        }
        let posed = question.pose(Some(setup), None);
        let bench = earlier.and_then(|(_, running)| running).map(|(_, bench)| bench);
        let running = Coding::new(&setup.on_maze().ok()?, self.exercise).ok().and_then(|coding| {
            let own = coding.first_case().ok()?;
            Some((coding, Bench::new(self.exercise.standard, own, bench)))
        });
        Some((posed, running))
    }

    fn settle(&mut self, ui: &Ui, script: Script) -> Script {
        let wait = self.typed_at + PAUSE - ui.input(|input| input.time);
        if wait > 0.0 {
            ui.request_repaint_after_secs(wait as f32);
        } else {
            self.settled = Some(script);
        }
        *self.settled.get_or_insert(script)
    }
}

impl CellWidget for CodeCell {
    fn show(&mut self, ui: &mut Ui, stage: Stage) -> Option<Change> {
        let question = stage.cell.activity.question.as_ref()?;
        let (mut posed, mut running) = self.pose(stage)?;
        let mut text = stage.reading.notebook.code_in(stage.cell)?.to_owned();
        let script = Script::new(&text);
        let settled = self.settle(ui, script);

        let mut rect = stage.claim(ui, 0.68, 500.0);
        running
            .iter_mut()
            .for_each(|(_, bench)| bench.controls(ui, &mut rect, settled, stage.has_keys));
        let beside = rect.cut_right((rect.width() * 0.45).round());
        let fault =
            running.as_ref().and_then(|(_, bench)| bench.fault()).filter(|_| settled == script);
        let checked = self
            .checked
            .clone()
            .filter(|(checked, _)| *checked == script)
            .map(|(_, verdict)| verdict);
        posed.show_code(text.clone(), checked, fault);
        let faulty =
            if let Some(Verdict::Wrong(why)) = &posed.verdict { why.count("line") } else { None };
        let panel = Panel { stage, question, posed: &posed, is_away: false };

        let mut room = card(ui, rect);
        let prompt = ScrollArea::vertical()
            .max_height(TALLEST_PROMPT)
            .auto_shrink([false, true])
            .show(&mut column(ui, "ask", room), |ui| panel.ask(ui));
        room.cut_top(prompt.content_size.y.min(TALLEST_PROMPT) - GAP);
        let (verdict, buttons) =
            (room.cut_bottom(VERDICT_HEIGHT), room.cut_bottom(CONTROL_HEIGHT + GAP / 2.0));
        let mut checks = stage.has_keys
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        let marked = Marked {
            faulty,
            current: running
                .as_ref()
                .and_then(|(_, bench)| bench.line())
                .filter(|_| settled == script),
        };
        let mut is_changed = code_editor(
            &mut column(ui, "editor", room),
            &mut text,
            msg!("code-editor"),
            marked,
            true,
        )
        .changed();
        let bar = &mut row(ui, "buttons", buttons);
        if posed.can_be_checked() {
            checks |= bar
                .add(main_button(bar, msg!("question-check")))
                .on_hover_text(ui.tr(msg!("code-check-keys")))
                .clicked();
        }
        match self.exercise.solution.filter(|_| stage.shows_notes) {
            Some(solution) if bar.button(ui.tr(msg!("code-model"))).clicked() => {
                (text, is_changed) = (solution.text().to_owned(), true)
            }
            Some(_) => {}
            None => panel.hint_button(bar, &mut self.form),
        }
        from_right(bar, |ui| api::table(ui, self.exercise.standard.role()));
        let goes_back = in_scroll(ui, "verdict", verdict, |ui| panel.remarks(ui, &mut self.form));
        let edited = running.as_mut().and_then(|(_, bench)| bench.show(ui, beside, stage.has_keys));

        checks &= posed.can_be_checked() && !is_changed;
        let mut verdict = None;
        if let Some((coding, bench)) = running.as_mut().filter(|_| checks)
            && let Some((found, case)) = posed.check_code(coding, script)
        {
            bench.open(case);
            (verdict, self.checked, self.typed_at) =
                (Some(found.clone()), Some((script, found)), f64::MIN);
        } else if is_changed {
            self.typed_at = ui.input(|input| input.time);
        }
        let change = (checks || is_changed).then_some(Change::Code(text, verdict));
        let change = change.or(goes_back.then_some(Change::GoBack));
        self.posed = Some((posed, running));
        change.or(edited.map(|maze| Change::World(maze.into())))
    }

    fn poster(&self) -> Option<Poster> {
        self.posed.as_ref()?.1.as_ref()?.1.poster()
    }
}
