//! A student's answers. Each question has one that counts, on one maze: that is what is called
//! done, what is handed in and what is marked.

use super::cell::own_world_name;
use super::{Block, Cell, Notebook, Work};
use crate::question::{Answer, Attempt, Question, Task, Verdict};
use crate::script::waited_in;
use crate::world::World;

impl Cell {
    /// The author's maze, if an answer holds only for the maze that it was given on.
    fn asked_maze(&self) -> Option<&World> {
        self.activity.question.as_ref().filter(|question| question.ask.is_about_maze())?;
        Some(&self.ground.as_ref()?.setup.world)
    }

    /// The maze of his own that an answer was given on. Only a practice question allows one.
    pub(crate) fn drawing_in<'a>(&self, attempt: &'a Attempt) -> Option<&'a World> {
        self.asked_maze().filter(|_| !self.is_graded())?;
        attempt.drawing.as_ref()
    }
}

impl Notebook {
    /// Nothing if the author has replaced the maze that it was made on.
    pub fn attempt(&self, cell: &Cell) -> Option<&Attempt> {
        self.work.answers.get(&cell.id).filter(|attempt| {
            let maze = cell.drawing_in(attempt).or(cell.asked_maze());
            attempt.maze.zip(maze).is_none_or(|(given_on, maze)| given_on == maze.fingerprint())
        })
    }

    /// The one on show, which may be a later try than the one that counts.
    pub fn answer(&self, cell: &Cell) -> Option<&Answer> {
        self.attempt(cell).and_then(Attempt::on_show)
    }

    /// Whether its maze is not the student's to change. One slip would undo a whole search by hand.
    pub(crate) fn locks_maze(&self, cell: &Cell) -> bool {
        cell.is_graded()
            || matches!(self.answer(cell), Some(answer @ (Answer::Search(_) | Answer::Nodes(_) | Answer::Typed { .. })) if !answer.is_empty())
    }

    /// The maze of an answered question. Changes made in other cells pass it by.
    pub(super) fn answered_maze<'a>(&'a self, cell: &'a Cell) -> Option<&'a World> {
        let (authors, attempt) = cell.asked_maze().zip(self.attempt(cell))?;
        let later = attempt.trying_on.as_ref().filter(|_| !cell.is_graded());
        Some(later.or(cell.drawing_in(attempt)).unwrap_or(authors))
    }

    /// Sets an answered question afresh, on a maze changed on its own board. A right answer is kept,
    /// and the change is then this cell's alone: that is what it returns.
    pub(super) fn ask_again_on(&mut self, cell: &Cell, maze: &World) -> bool {
        let Some(is_changed) = self.answered_maze(cell).map(|old| old != maze) else {
            return false;
        };
        match self.work.answers.get_mut(&cell.id).filter(|_| is_changed) {
            Some(attempt) if attempt.done => {
                attempt.go_back();
                attempt.trying_on =
                    (attempt.maze != Some(maze.fingerprint())).then(|| maze.clone());
                true
            }
            Some(_) => {
                self.work.answers.remove(&cell.id);
                false
            }
            None => true,
        }
    }

    pub fn go_back(&mut self, cell: &Cell) {
        self.work.answers.entry(cell.id.clone()).and_modify(Attempt::go_back);
    }

    /// Whether the maze that it shares has been changed since it was answered.
    pub(crate) fn is_left_behind(&self, cell: &Cell) -> bool {
        let (Some(ground), Some(own)) = (&cell.ground, self.answered_maze(cell)) else {
            return false;
        };
        let shared = self.shared_world(cell).unwrap_or(&ground.setup.world);
        let is_shared = ground.world_name != own_world_name(&cell.id);
        let is_trying = self.attempt(cell).is_some_and(|attempt| attempt.trying_on.is_some());
        is_shared && own != shared && !cell.is_graded() && !is_trying
    }

    fn posed<'a>(&self, cell: &'a Cell) -> Option<(&'a Question, Box<dyn Task>)> {
        let question = cell.activity.question.as_ref()?;
        Some((question, question.ask.set(self.setup(cell).as_ref()).ok()?))
    }

    /// Answers a question on the maze that it shows now.
    pub fn give(&mut self, cell: &Cell, answer: Answer) {
        let verdict = self.posed(cell).map(|(question, task)| question.verdict(&*task, &answer));
        self.record(cell, answer, verdict);
    }

    /// The same, for an answer that has its verdict already, or is not to have one yet.
    pub fn record(&mut self, cell: &Cell, answer: Answer, verdict: Option<Verdict>) {
        let is_complete = self.posed(cell).is_some_and(|(_, task)| task.is_complete(&answer));
        let mut attempt =
            self.attempt(cell).cloned().unwrap_or_else(|| Attempt::of(answer.clone()));
        let verdict = if cell.is_graded() { Some(Verdict::Unmarked) } else { verdict };
        if attempt.take(answer, verdict.as_ref(), is_complete)
            && let Some((authors, setup)) = cell.asked_maze().zip(self.setup(cell))
        {
            attempt.maze = Some(setup.world.fingerprint());
            attempt.drawing = (setup.world != *authors).then_some(setup.world);
        }
        self.work.answers.insert(cell.id.clone(), attempt);
        self.work.passing.unmarked.remove(&cell.id);
    }

    /// Gives its answers again, as if for the first time, so that `done` is true of the question as
    /// it now stands.
    pub(crate) fn mark_again(&mut self, cell: &Cell) {
        let before = self.work.answers.get(&cell.id).cloned();
        self.work.passing.unmarked.remove(&cell.id);
        if let (((), true), Some(before)) = (waited_in(|| self.give_again(cell)), before) {
            self.work.answers.insert(cell.id.clone(), before);
            self.work.passing.unmarked.insert(cell.id.clone());
        }
    }

    pub(crate) fn has_unmarked(&self) -> bool {
        !self.work.passing.unmarked.is_empty()
    }

    /// Marks again what could not be, now that its code may have run.
    pub(crate) fn mark_the_unmarked(&mut self) {
        let document = self.document.clone();
        for id in std::mem::take(&mut self.work.passing.unmarked) {
            document.cell(&id).into_iter().for_each(|cell| self.mark_again(cell));
        }
    }

    fn give_again(&mut self, cell: &Cell) {
        let stands = self.attempt(cell).is_some();
        let Some(attempt) = self.work.answers.get_mut(&cell.id) else { return };
        attempt.done = false;
        if !stands {
            return;
        }
        let old = attempt.clone();
        attempt.go_back();
        self.give(cell, old.answer);
        self.work.answers.entry(cell.id.clone()).and_modify(|new| new.trying_on = old.trying_on);
        old.trying.into_iter().for_each(|answer| self.give(cell, answer));
        self.work.answers.entry(cell.id.clone()).and_modify(|new| new.mistakes = old.mistakes);
    }

    /// A file is not believed: format 1 called a question done once it had ever been right.
    pub fn check_what_is_done(&mut self) {
        for cell in self.document.clone().questions() {
            if self.is_done(cell) {
                self.mark_again(cell);
            }
        }
    }

    /// Code or a draft that was never checked may be right, and will then earn its mark.
    pub fn check_code(&mut self) {
        for cell in self.document.clone().questions() {
            match self.answer(cell) {
                Some(draft @ Answer::Typed { is_draft: true, .. }) if !cell.is_graded() => {
                    self.give(cell, Answer::typed(draft.fields()))
                }
                _ if cell.exercise().is_some()
                    && self
                        .attempt(cell)
                        .is_some_and(|attempt| !attempt.done || attempt.is_trying()) =>
                {
                    self.mark_again(cell)
                }
                _ => {}
            }
        }
    }

    /// In format 1, an answer given on a changed maze had only that maze's fingerprint.
    pub(super) fn give_answers_their_drawings(&mut self) {
        for cell in self.document.questions().filter(|cell| cell.asked_maze().is_some()) {
            let shared =
                cell.ground.as_ref().and_then(|ground| self.work.worlds.get(&ground.world_name));
            if let Some((attempt, maze)) = self.work.answers.get_mut(&cell.id).zip(shared)
                && attempt.drawing.is_none()
                && attempt.maze == Some(maze.fingerprint())
            {
                attempt.drawing = Some(maze.clone());
            }
        }
    }

    pub fn is_done(&self, cell: &Cell) -> bool {
        self.work.answers.get(&cell.id).is_some_and(|attempt| attempt.done)
    }

    /// How many of the questions among these blocks are done, and how many there are.
    pub fn progress(&self, blocks: &[Block]) -> (usize, usize) {
        let questions = blocks.iter().filter_map(Block::question);
        (questions.clone().filter(|cell| self.is_done(cell)).count(), questions.count())
    }

    /// The number and the block of each question that has no whole answer, right or wrong.
    pub(crate) fn unanswered(&self) -> Vec<(usize, usize)> {
        let blocks = self.document.blocks.iter().enumerate();
        let questions = blocks.filter_map(|(index, block)| Some((index, block.question()?)));
        let is_answered = |cell: &Cell| {
            let is_whole =
                |answer| self.posed(cell).is_some_and(|(_, task)| task.is_complete(answer));
            self.is_done(cell) || self.answer(cell).is_some_and(is_whole)
        };
        (1..)
            .zip(questions)
            .filter(|(_, (_, cell))| !is_answered(cell))
            .map(|(number, (index, _))| (number, index))
            .collect()
    }

    /// With only the answers that count.
    pub(super) fn work_to_hand_in(&self) -> Work {
        let counting = self.document.questions().filter_map(|cell| {
            let mut attempt = self.attempt(cell)?.clone();
            attempt.go_back();
            Some((cell.id.clone(), attempt))
        });
        Work { answers: counting.collect(), ..self.work.clone() }
    }
}
