//! Running `search(problem)`. It prints nothing for Paso: what it asks of `problem` tells all.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use paso_python::{Asking, Entry, Notes};
use serde::{Deserialize, Serialize};

use crate::graph::Node;
use crate::maze::{Cost, Pos};
use crate::script::python::{self, Task};
use crate::script::{Query, Role, Script, Value, ask, key_of};
use crate::search::{Algorithm, AnySpace, Exit, Options, Quest, Space, TwoWay, Workspace};
use crate::setup::Setup;
use crate::text::{Message, msg};
use crate::trace::Budget;

/// What a program may take grows with what Paso's own search expands there.
const LEAST_EXPANSIONS: usize = 300;
const EXPANSIONS_FOR_EACH: usize = 40;
const LEAST_LINES: usize = 60_000;
const LINES_FOR_EACH: usize = 150;
const MOST_NOTED: usize = 30_000;
const FUNCTIONS: [&str; 6] = ["is_goal", "h", "neighbours", "neighbors", "predecessors", "free"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Expand(Node),
    /// By the edges that lead to it.
    ExpandBack(Node),
    /// Nothing for a cell that is off the maze.
    Estimate(Option<Node>),
    Other,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub question: Question,
    pub line: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub asked: Vec<Asked>,
    /// The error names the line.
    pub result: Result<Value, Message>,
    pub last_line: usize,
    pub heap_calls: BTreeMap<String, usize>,
    pub printed: String,
    pub notes: Notes,
}

#[derive(Serialize, Deserialize)]
pub struct Running {
    script: Script,
    setup: Setup,
    is_watched: bool,
}

impl Run {
    pub fn of(script: Script, setup: &Setup, is_watched: bool) -> Self {
        ask(&Running { script, setup: setup.clone(), is_watched }).unwrap_or_else(Self::failed)
    }

    fn failed(cause: Message) -> Self {
        let (asked, last_line, heap_calls, printed, notes) = Default::default();
        Self { asked, result: Err(cause), last_line, heap_calls, printed, notes }
    }

    /// Each with its place among all that was asked.
    pub fn expansions(&self) -> impl Iterator<Item = (usize, Node)> {
        self.asked.iter().enumerate().filter_map(|(place, asked)| match asked.question {
            Question::Expand(node) | Question::ExpandBack(node) => Some((place, node)),
            _ => None,
        })
    }

    pub(super) fn estimates(&self) -> impl Iterator<Item = Option<Node>> {
        self.asked.iter().filter_map(|asked| match asked.question {
            Question::Estimate(node) => Some(node),
            _ => None,
        })
    }
}

/// As a program meets it: with an H, and its neighbours in one order, whatever the search.
pub(crate) fn space_of<'a>(quest: &'a Quest, setup: &Setup) -> AnySpace<'a> {
    quest.space(Options { algorithm: Algorithm::AStar, ..setup.sides.search })
}

/// The node that a value stands for, if it is one of this problem's.
pub(crate) fn node_in(quest: &Quest, value: &Value) -> Option<Node> {
    let node = quest.names().node_of(value)?;
    match quest {
        Quest::Maze(problem) => problem.maze.is_floor(node.cell()).then_some(node),
        Quest::Round(round) => round.has(node).then_some(node),
        _ => Some(node),
    }
}

fn number(cost: Cost) -> Value {
    let real = cost.to_f64();
    if real.fract() == 0.0 { Value::Int(real as i64) } else { Value::float(real) }
}

fn answer(
    setup: &Setup,
    function: &str,
    arguments: &[Value],
) -> Result<(Question, Value), Message> {
    let quest = setup.quest()?;
    let (space, names, maze) = (space_of(&quest, setup), quest.names(), setup.world.maze());
    let wrong = || python::not_a_node(function, arguments, &names.value(space.start()));
    let node = if let [value] = arguments { node_in(&quest, value) } else { None };
    let listed = |exits: &mut dyn Iterator<Item = Exit>| {
        let pair = |(node, cost)| Value::Tuple(vec![names.value(node), number(cost)]);
        Value::List(exits.filter_map(Exit::open).map(pair).collect())
    };
    Ok(match (function, node, arguments) {
        ("free", _, &[Value::Int(x), Value::Int(y)]) => {
            let [x, y] = [x, y].map(|part| part.clamp(-1, i16::MAX.into()) as i32);
            (Question::Other, Value::Bool(maze.is_some_and(|maze| maze.is_floor(Pos::new(x, y)))))
        }
        ("is_goal", Some(node), _) => (Question::Other, Value::Bool(space.is_goal(node))),
        ("h", Some(node), _) => (Question::Estimate(Some(node)), number(space.h(node)?)),
        // H takes no account of walls, nor of the maze's edge.
        ("h", None, [value])
            if let (Some(cell), AnySpace::Grid(grid)) = (python::cell_in(value), &space) =>
        {
            (Question::Estimate(None), number(grid.guess(cell)?))
        }
        ("neighbours" | "neighbors", Some(node), _) => {
            (Question::Expand(node), listed(&mut space.exits(node)))
        }
        ("predecessors", Some(node), _) => {
            (Question::ExpandBack(node), listed(&mut space.entrances(node)))
        }
        _ => return Err(wrong()),
    })
}

impl Running {
    fn run(&self) -> Result<(Run, u64), Message> {
        let (setup, quest) = (self.setup.clone(), self.setup.quest()?);
        let (space, names) = (space_of(&quest, &setup), quest.names());
        let goals = if matches!(quest, Quest::Round(_)) { Vec::new() } else { space.goals() };
        let goals = goals.into_iter().map(|goal| names.value(goal)).collect();
        let problem = python::problem(names.value(space.start()), goals, &FUNCTIONS);
        let own =
            quest.search(setup.sides.search, &mut Workspace::default(), &mut Budget(1_000_000));
        // Another order of neighbours may take a right program through all of a small world.
        let nodes = setup
            .world
            .maze()
            .map(|maze| maze.area())
            .or(setup.world.graph().map(|graph| graph.nodes().len()));
        let size = own.map_or(0, |own| own.expanded).max(nodes.unwrap_or(0).min(2_000));
        let most = LEAST_EXPANSIONS + EXPANSIONS_FOR_EACH * size;
        let task = Task {
            most_lines: (LEAST_LINES + LINES_FOR_EACH * size) as u64,
            most_noted: if self.is_watched { MOST_NOTED } else { 0 },
            ..Task::new(Role::Search, Entry::InOrder(Role::Search.function(), vec![problem]))
        };
        let (all, mut expanded) = (Rc::new(RefCell::new(Vec::new())), 0);
        let asked = all.clone();
        let ran = task.run(self.script, move |Asking { function, arguments, line }| {
            let (question, value) = answer(&setup, &function, &arguments)?;
            expanded +=
                usize::from(matches!(question, Question::Expand(_) | Question::ExpandBack(_)));
            if expanded > most {
                return Err(msg!("trial-endless", limit = most));
            }
            asked.borrow_mut().push(Asked { question, line });
            Ok(value)
        });
        let paso_python::Outcome { last_line, heap_calls, printed, notes, .. } = ran.outcome;
        Ok((
            Run { asked: all.take(), result: ran.result, last_line, heap_calls, printed, notes },
            ran.operations,
        ))
    }
}

impl Query for Running {
    const NAME: &str = "search";
    type Answer = Run;

    fn script(&self) -> Script {
        self.script
    }

    fn key(&self) -> u64 {
        key_of(&(
            self.script,
            self.setup.world.to_string(),
            self.setup.sides.words(),
            self.is_watched,
        ))
    }

    fn answer(&self) -> (Run, u64) {
        self.run().unwrap_or_else(|cause| (Run::failed(cause), 0))
    }
}
