//! A graph that is being edited, with its undo.

use std::sync::Arc;

use crate::graph::Graph;

const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct GraphDraft {
    graph: Arc<Graph>,
    before: Vec<Arc<Graph>>,
    after: Vec<Arc<Graph>>,
    /// What the last change was part of, such as a drag or the typing of a name. More of it joins
    /// the same step.
    gesture: Option<&'static str>,
}

impl GraphDraft {
    pub fn new(graph: Arc<Graph>) -> Self {
        Self { graph, ..Self::default() }
    }

    pub fn graph(&self) -> &Arc<Graph> {
        &self.graph
    }

    pub fn replace(&mut self, graph: Arc<Graph>, gesture: Option<&'static str>) {
        if graph == self.graph {
            return;
        }
        let old = std::mem::replace(&mut self.graph, graph);
        if std::mem::replace(&mut self.gesture, gesture) != gesture || gesture.is_none() {
            self.before.push(old);
            self.before.drain(..self.before.len().saturating_sub(MOST_STEPS));
        }
        self.after.clear();
    }

    /// A change by hand.
    pub fn change<R>(
        &mut self,
        gesture: Option<&'static str>,
        change: impl FnOnce(&mut Graph) -> R,
    ) -> R {
        let mut graph = Graph::clone(&self.graph);
        graph.pin();
        let (fixed, result) = (graph.clone(), change(&mut graph));
        if graph != fixed {
            self.replace(graph.into(), gesture);
        }
        result
    }

    pub(crate) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.after.is_empty()
    }

    pub fn undo(&mut self) {
        self.after.extend(self.before.pop().map(|graph| std::mem::replace(&mut self.graph, graph)));
        self.end_gesture();
    }

    pub fn redo(&mut self) {
        self.before.extend(self.after.pop().map(|graph| std::mem::replace(&mut self.graph, graph)));
        self.end_gesture();
    }
}
