//! A constraint search, recorded, with its tree. Any line can be looked at without replaying.

use std::ops::Range;
use std::sync::Arc;

use super::{Event, Options, Outcome, Problem, Value, Var, solve};
use crate::trace::{Budget, Recording, Steps};

/// A longer search is cut short. This many take about 30 MB.
pub const RECORDED_LINES: usize = 500_000;

/// One assignment. The first node is the root, and stands for none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    /// The value that its variable tried just before.
    pub elder: Option<usize>,
    pub depth: usize,
    pub var: Var,
    pub value: Value,
    pub line: usize,
    /// The leaves under it, counted from the left of the whole tree.
    pub leaves: Range<usize>,
    /// What came of it, if that was settled at once, and on which line.
    fate: Option<(usize, Judgement)>,
    removals: Range<usize>,
}

impl Node {
    /// The line that shows what came of it.
    pub(crate) fn settled_on(&self) -> usize {
        self.fate.map_or(self.line, |(line, _)| line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Broke { constraint: usize },
    Emptied { var: Var },
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    pub var: Var,
    pub value: Value,
    pub constraint: usize,
    /// The assignment that led to it.
    pub node: usize,
    pub line: usize,
}

pub struct RecordedSolve {
    pub problem: Arc<Problem>,
    pub options: Options,
    pub outcome: Outcome,
    pub recording: Recording<Event>,
    pub steps: Steps,
    pub nodes: Vec<Node>,
    /// Each backjump: its line, the node that could have no child, and the node that it went to.
    pub jumps: Vec<(usize, usize, usize)>,
    removals: Vec<Removal>,
    /// Each line on which the search came to a node.
    visits: Vec<(usize, usize)>,
    check_lines: Vec<u32>,
    solution_lines: Vec<usize>,
}

impl RecordedSolve {
    pub fn new(problem: Arc<Problem>, options: Options) -> Self {
        let mut recording = Recording::new(Budget(RECORDED_LINES - 1));
        recording.events.push(Event::Start);
        recording.sources.push(std::panic::Location::caller());
        let outcome = solve(&problem, options, &mut recording);
        let steps = Steps::group(&recording.events, |before, event| match event {
            Event::Assign { .. } => !matches!(before, Event::Choose { .. } | Event::Weigh { .. }),
            _ => matches!(event, Event::Choose { .. } | Event::Back { .. } | Event::Solution),
        });
        let mut run = Self {
            problem,
            options,
            outcome,
            recording,
            steps,
            nodes: vec![Node { leaves: 0..1, ..Node::default() }],
            jumps: Vec::new(),
            removals: Vec::new(),
            visits: vec![(0, 0)],
            check_lines: Vec::new(),
            solution_lines: Vec::new(),
        };
        (0..run.recording.events.len()).for_each(|line| run.index(line));
        for place in (1..run.nodes.len()).rev() {
            let (parent, end) = (run.nodes[place].parent, run.nodes[place].leaves.end);
            run.nodes[parent].leaves.end = run.nodes[parent].leaves.end.max(end);
        }
        run
    }

    fn index(&mut self, line: usize) {
        let (event, here) = (self.recording.events[line], self.visits[self.visits.len() - 1].1);
        self.check_lines.extend(event.check().map(|_| line as u32));
        // A node keeps its place while its variable takes the next value, or is given up.
        let above = |var| {
            if here > 0 && self.nodes[here].var == var { self.nodes[here].parent } else { here }
        };
        match event {
            Event::Assign { var, value } => {
                let (parent, latest) = (above(var), self.nodes.len() - 1);
                let leaf = self.nodes[latest].leaves.start + usize::from(parent != latest);
                let (depth, removed) = (self.nodes[parent].depth + 1, self.removals.len());
                let (leaves, removals) = (leaf..leaf + 1, removed..removed);
                self.nodes.push(Node {
                    parent,
                    elder: (parent != here).then_some(here),
                    depth,
                    var,
                    value,
                    line,
                    leaves,
                    fate: None,
                    removals,
                });
                self.visits.push((line, latest + 1));
            }
            Event::Back { from, skipped, .. } => {
                let dead_end = above(from);
                let to = (0..skipped).fold(dead_end, |node, _| self.nodes[node].parent);
                self.jumps.extend((skipped > 0).then_some((line, dead_end, to)));
                self.visits.push((line, to));
            }
            Event::Remove { constraint, var, value } => {
                self.removals.push(Removal { var, value, constraint, node: here, line });
                self.nodes[here].removals.end += 1;
            }
            Event::Check { constraint, holds: false } => {
                self.nodes[here].fate = Some((line, Judgement::Broke { constraint }))
            }
            Event::Wipeout { var } => {
                self.nodes[here].fate = Some((line, Judgement::Emptied { var }))
            }
            Event::Solution => {
                self.nodes[here].fate = Some((line, Judgement::Solution));
                self.solution_lines.push(line);
            }
            _ => {}
        }
    }

    pub fn at(&self, line: usize) -> SolveAt<'_> {
        let line = line.min(self.steps.last_line());
        let node = self.visits[self.visits.partition_point(|&(at, _)| at <= line) - 1].1;
        SolveAt { run: self, line, node }
    }

    /// A node and those above it, up to the root.
    pub(crate) fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node].parent))
    }
}

/// A recorded search, just after one of its lines.
#[derive(Clone, Copy)]
pub struct SolveAt<'a> {
    pub run: &'a RecordedSolve,
    pub line: usize,
    /// The node that it is at.
    pub node: usize,
}

impl<'a> SolveAt<'a> {
    pub fn event(self) -> Event {
        self.run.recording.events[self.line]
    }

    pub fn is_over(self) -> bool {
        self.line == self.run.steps.last_line()
    }

    /// Each variable's value, if it has one.
    pub fn values(self) -> Vec<Option<Value>> {
        let mut values = vec![None; self.run.problem.variables.len()];
        for node in self.run.ancestry(self.node).filter(|&node| node > 0) {
            values[self.run.nodes[node].var] = Some(self.run.nodes[node].value);
        }
        values
    }

    /// The values that have been given up, of the variables that have one now.
    pub(crate) fn given_up(self) -> impl Iterator<Item = usize> + 'a {
        let elder = move |node: &usize| self.run.nodes[*node].elder;
        self.run
            .ancestry(self.node)
            .flat_map(move |node| std::iter::successors(elder(&node), elder))
    }

    /// All the values that are out of their domains.
    pub fn removals(self) -> impl Iterator<Item = Removal> + 'a {
        let of = move |node: usize| &self.run.removals[self.run.nodes[node].removals.clone()];
        self.run
            .ancestry(self.node)
            .flat_map(of)
            .copied()
            .filter(move |removal| removal.line <= self.line)
    }

    /// Those that this step has taken out so far.
    pub(crate) fn fresh_removals(self) -> impl Iterator<Item = Removal> + 'a {
        let lines = self.run.steps.step_so_far(self.line);
        self.removals().filter(move |removal| lines.contains(&removal.line))
    }

    pub fn fate(self, node: usize) -> Option<Judgement> {
        self.run.nodes[node].fate.filter(|&(line, _)| line <= self.line).map(|(_, fate)| fate)
    }

    /// The constraint that has just been found broken.
    pub(crate) fn broken(self) -> Option<usize> {
        if let Event::Check { constraint, holds: false } = self.event() {
            Some(constraint)
        } else {
            None
        }
    }

    /// The nodes so far, with the root.
    pub fn nodes(self) -> &'a [Node] {
        &self.run.nodes[..self.run.nodes.partition_point(|node| node.line <= self.line)]
    }

    pub fn assignments(self) -> usize {
        self.nodes().len() - 1
    }

    pub fn checks(self) -> usize {
        self.run.check_lines.partition_point(|&line| line as usize <= self.line)
    }

    pub fn solutions(self) -> usize {
        self.run.solution_lines.partition_point(|&line| line <= self.line)
    }
}
