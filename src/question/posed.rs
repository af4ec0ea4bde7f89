//! A question as a student meets it. All that a graded one withholds is withheld here.

use super::{Answer, Attempt, Case, Coding, Input, Question, Scene, Staging, Task, Verdict};
use crate::graph::Node;
use crate::maze::{Pos, Problem};
use crate::mistake::run_beside;
use crate::script::{Patience, Script};
use crate::search::RecordedSearch;
use crate::setup::Setup;
use crate::text::Message;

/// A question on one maze, graph or puzzle, and what may be shown of the answer so far.
pub struct Posed {
    pub setup: Option<Setup>,
    attempt: Option<Attempt>,
    is_practice: bool,
    patience: Patience,
    pub task: Result<Box<dyn Task>, Message>,
    pub answer: Option<Answer>,
    pub verdict: Option<Verdict>,
    pub scene: Option<Scene>,
    pub input: Input,
    pub candidates: Vec<(Node, String)>,
    /// The fields that he has been told are wrong.
    pub slips: Vec<usize>,
    /// In practice, the verdict tells it.
    pub tally: Option<Message>,
}

impl Question {
    pub(crate) fn pose(&self, setup: Option<&Setup>, attempt: Option<&Attempt>) -> Posed {
        let (task, is_practice) = (self.ask.set(setup), !self.graded);
        let answer = attempt.and_then(Attempt::on_show).cloned();
        let mark = |(task, answer): (&dyn Task, _)| {
            task.unreadable(answer).map_or_else(|| self.verdict(task, answer), Verdict::Unfinished)
        };
        let mut patience = Patience::default();
        let verdict =
            patience.finish(|| task.as_deref().ok().zip(answer.as_ref()).map(mark)).flatten();
        let scene = task.as_ref().ok().and_then(|task| task.scene(answer.as_ref(), is_practice));
        let (set, typed) =
            (task.as_deref().ok(), answer.as_ref().map(Answer::fields).unwrap_or_default());
        let wrong = answer.as_ref().filter(|_| matches!(verdict, Some(Verdict::Wrong(_))));
        Posed {
            input: set.map_or(Input::Elsewhere, |task| task.input(typed)),
            candidates: set
                .map(|task| task.candidates(answer.as_ref(), is_practice))
                .unwrap_or_default(),
            slips: set.zip(wrong).map(|(task, answer)| task.slips(answer)).unwrap_or_default(),
            tally: set.filter(|_| !is_practice).and_then(|task| task.tally(answer.as_ref())),
            setup: setup.cloned(),
            attempt: attempt.cloned(),
            is_practice,
            patience,
            task,
            answer,
            verdict,
            scene,
        }
    }
}

impl Posed {
    pub(crate) fn is_of(&self, setup: Option<&Setup>, attempt: Option<&Attempt>) -> bool {
        self.setup.as_ref() == setup && self.attempt.as_ref() == attempt && !self.patience.is_due()
    }

    /// Whether he may ask if his answer is right.
    pub(crate) fn can_be_checked(&self) -> bool {
        self.is_practice
    }

    /// Whether he may have a hint: the author's, or else the task's.
    pub(crate) fn allows_hint(&self) -> bool {
        self.is_practice && !self.verdict.as_ref().is_some_and(Verdict::is_right)
    }

    /// Whether he may step through the run, which would show the answer.
    pub(crate) fn allows_stepping(&self) -> bool {
        self.is_practice
    }

    pub(crate) fn staging(&self) -> Option<Staging> {
        self.task.as_ref().ok()?.staging(self.answer.as_ref(), self.is_practice)
    }

    /// The answer after a click on a cell.
    pub fn click(&self, cell: Pos) -> Option<Answer> {
        self.task.as_ref().ok()?.click(self.answer.as_ref(), cell, self.is_practice)
    }

    pub(crate) fn pick(&self, node: Node) -> Option<Answer> {
        self.task.as_ref().ok()?.pick(self.answer.as_ref(), node, self.is_practice)
    }

    /// Our search beside the cells of his trace, and the step at which they first differ.
    pub(crate) fn run_beside(&self, cells: &[Pos]) -> Option<(RecordedSearch, Option<usize>)> {
        let setup = self.setup.as_ref().filter(|_| self.is_practice && !cells.is_empty())?;
        Some(run_beside(&Problem::new(setup.world.maze()?).ok()?, setup.sides.search, cells))
    }

    pub fn check_code(&self, coding: &Coding, script: Script) -> Option<(Verdict, Option<Case>)> {
        self.is_practice.then(|| coding.try_out(script))
    }

    /// Puts code on show, with what checking it found, or else with the fault that stopped it.
    pub(crate) fn show_code(
        &mut self,
        text: String,
        checked: Option<Verdict>,
        fault: Option<Message>,
    ) {
        let stored = (!self.is_practice).then_some(Verdict::Unmarked);
        self.verdict = checked.or(fault.map(Verdict::Wrong)).or(stored);
        self.answer = Some(Answer::Code(text));
    }
}
