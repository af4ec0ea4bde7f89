//! A student's H in Python, on a graph or a puzzle.

use super::{Distance, Names, Options, Weight};
use crate::graph::Node;
use crate::maze::Cost;
use crate::script::{Script, Value, python};
use crate::trace::Stop;

#[derive(Clone)]
pub struct Coded {
    script: Script,
    names: Names,
    problem: Value,
    weight: Weight,
}

impl Coded {
    /// Nothing unless the options name a script.
    pub fn new(
        options: Options,
        names: impl FnOnce() -> Names,
        start: Node,
        goals: &[Node],
    ) -> Option<Box<Self>> {
        let Distance::Script(script) = options.distance() else { return None };
        let names = names();
        let problem = python::problem(
            names.value(start),
            goals.iter().map(|&goal| names.value(goal)).collect(),
            &[],
        );
        Some(Box::new(Self { script, names, problem, weight: options.weight }))
    }

    #[cold]
    #[inline(never)]
    pub fn h(&self, node: Node) -> Result<Cost, Stop> {
        let guess = self.script.estimate(self.names.value(node), self.problem.clone());
        Ok(self.weight.of(Cost::near(guess.map_err(Stop::Failed)?)))
    }
}
