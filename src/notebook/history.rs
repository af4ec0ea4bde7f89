//! Undo and redo, by keeping the notebook as it was.

use super::Notebook;

const MOST_STEPS: usize = 500;
/// The cells of changed mazes that the steps may hold between them.
const MOST_CELLS: usize = 100_000_000;

#[derive(Clone, Debug)]
pub struct History {
    pub now: Notebook,
    past: Vec<Notebook>,
    future: Vec<Notebook>,
    /// While a drag or some typing goes on, what it is changing.
    topic: Option<String>,
}

impl History {
    pub fn new(now: Notebook) -> Self {
        Self { now, past: Vec::new(), future: Vec::new(), topic: None }
    }

    /// Makes a change, and returns whether it changed anything. Changes with one topic are a
    /// single step, until [`Self::settle`].
    pub fn apply(&mut self, topic: Option<&str>, change: impl FnOnce(&mut Notebook)) -> bool {
        let before = self.now.clone();
        change(&mut self.now);
        if self.now == before {
            return false;
        }
        if topic.is_none() || topic != self.topic.as_deref() {
            self.past.push(before);
        }
        self.topic = topic.map(str::to_owned);
        self.future.clear();
        let mut cells = 0;
        let fitting = self.past.iter().rev().take(MOST_STEPS).take_while(|notebook| {
            cells += notebook.work.cells();
            cells <= MOST_CELLS
        });
        let too_old = self.past.len() - fitting.count();
        self.past.drain(..too_old);
        true
    }

    /// Changes every step alike, so that no undo takes the change back.
    pub(crate) fn change_all(&mut self, change: impl Fn(&Notebook) -> Notebook) {
        for notebook in self.past.iter_mut().chain([&mut self.now]).chain(&mut self.future) {
            *notebook = change(notebook);
        }
    }

    pub(crate) fn settle(&mut self) {
        self.topic = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future
            .extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.now, earlier)));
        self.settle();
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.now, later)));
        self.settle();
    }
}
