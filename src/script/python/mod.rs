//! Running Python. The interpreter itself is in the crate `paso-python`.

#[cfg(target_family = "wasm")]
mod beside;
mod fault;
mod puzzle;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

#[cfg(target_family = "wasm")]
use beside as interpreter;
pub(super) use interpreter::prepare;
#[cfg(not(target_family = "wasm"))]
use paso_python as interpreter;
use paso_python::{Asking, Call, Entry, Failure, Moment, Notes, Outcome};
pub use puzzle::{Exploring, defines_puzzle, puzzle};

use super::call::LONGEST_SHOWN;
use super::role::{HELPERS, guess_in};
use super::{Given, MOST_LINES_SEEN, Reply, Role, Script, Seen, Value, Watched};
use crate::maze::{Dir, Maze, Pos};
use crate::text::{Message, msg};

/// In one call on a maze. It is enough to search an arcade's maze several times.
const MOST_LINES: u64 = 50_000;
/// What a line and setting up a call are worth, in Rhai's operations.
const LINE: u64 = 20;
const OVERHEAD: u64 = 300;

/// What a function is to be given, and how it is to be followed.
pub struct Task {
    pub role: Role,
    pub entry: Entry,
    pub globals: Vec<(String, Value)>,
    pub seed: u32,
    pub most_lines: u64,
    pub most_noted: usize,
}

pub struct Ran {
    /// The error names the line.
    pub result: Result<Value, Message>,
    pub operations: u64,
    pub outcome: Outcome,
}

impl Task {
    pub fn new(role: Role, entry: Entry) -> Self {
        Self { role, entry, globals: Vec::new(), seed: 0, most_lines: MOST_LINES, most_noted: 0 }
    }

    /// `answer` stands for the functions that it is given. An error of its ends the run.
    pub fn run(
        self,
        script: Script,
        mut answer: impl FnMut(Asking) -> Result<Value, Message> + 'static,
    ) -> Ran {
        let Self { role, entry, globals, seed, most_lines, most_noted } = self;
        let refusal = Rc::new(RefCell::new(script.check_length().err()));
        let source =
            if refusal.borrow().is_none() { script.text().to_owned() } else { String::new() };
        let (call, noted) =
            (Call { source, entry, globals, seed, most_lines, most_noted }, refusal.clone());
        let outcome = interpreter::run(&call, move |asking| {
            let line = asking.line;
            answer(asking).map_err(|cause| noted.replace(Some(cause.at_line(line)))).ok()
        });
        let result = match (refusal.take(), &outcome.result) {
            (Some(cause), _) => Err(cause),
            (_, Ok(value)) => Ok(value.clone()),
            (_, Err(Failure::Raised(raised))) => Err(fault::explain(raised, script.text(), role)),
            (_, Err(_)) => {
                let cause = msg!("python-endless", limit = most_lines as usize);
                Err(cause.at_line(outcome.last_line))
            }
        };
        Ran { result, operations: OVERHEAD + LINE * outcome.lines_run, outcome }
    }

    fn run_alone(self, script: Script) -> Ran {
        self.run(script, |_| Ok(Value::None))
    }
}

impl Ran {
    /// `read` makes a reply of what it returned.
    fn watched(
        self,
        read: impl FnOnce(&Value, &Outcome) -> Result<Reply, Message>,
    ) -> (Watched, u64) {
        let Self { result, operations, outcome } = self;
        let line = Some(outcome.last_line).filter(|&line| line > 0);
        let result =
            result.and_then(|value| read(&value, &outcome).map_err(|cause| cause.at_line(line)));
        let mut lines = Vec::from_iter(
            outcome
                .notes
                .moments
                .iter()
                .map(|moment| seen(moment, &outcome.notes, &outcome.printed)),
        );
        let end = if outcome.notes.is_whole { lines.pop() } else { lines.last().cloned() };
        let end = Seen { line: line.unwrap_or(1), ..end.unwrap_or_default() };
        (Watched { lines, end, result }, operations)
    }
}

/// What it has last printed is shown as a variable.
fn seen(moment: &Moment, notes: &Notes, printed: &str) -> Seen {
    let variables = moment.variables.iter().map(|&place| &notes.variables[place]);
    let variables = variables.map(|(name, value)| (name.clone(), value.excerpt(LONGEST_SHOWN)));
    let printed = printed[..moment.printed].lines().last();
    let printed =
        printed.map(|text| ("print".to_owned(), text.chars().take(LONGEST_SHOWN).collect()));
    Seen { line: moment.line, variables: variables.chain(printed).collect() }
}

pub fn cell(cell: Pos) -> Value {
    Value::Tuple(vec![cell.x.into(), cell.y.into()])
}

/// It need not be on any maze. A list will do for a tuple.
pub fn cell_in(value: &Value) -> Option<Pos> {
    let (Value::Tuple(parts) | Value::List(parts)) = value else { return None };
    let [Value::Int(x), Value::Int(y)] = parts[..] else { return None };
    Some(Pos::new(i16::try_from(x).ok()?.into(), i16::try_from(y).ok()?.into()))
}

/// The object `problem`. A goal is one of `goals`, unless there are too many to list.
pub fn problem(start: Value, goals: Vec<Value>, functions: &[&str]) -> Value {
    let goal = goals.first().cloned().unwrap_or_default();
    let ends = [("start", start), ("goal", goal), ("goals", Value::List(goals))];
    let functions = functions.iter().map(|&name| (name, Value::Function(name.to_owned())));
    let fields = ends.into_iter().chain(functions).map(|(name, value)| (name.to_owned(), value));
    Value::Object("Problem".to_owned(), fields.collect())
}

/// Whether any line but a function's first has this word.
pub(super) fn reads(script: Script, name: &str) -> bool {
    let code = script.language().without_comments(script.text());
    let bodies = code.lines().filter(|line| !(line.starts_with("def ") && line.ends_with(':')));
    bodies
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .any(|word| word == name)
}

pub(super) fn compile(script: Script) -> (Watched, u64) {
    Task::new(Role::Search, Entry::Compile).run_alone(script).watched(|_, _| Ok(Reply::Guess(0.0)))
}

pub(super) fn estimate(script: Script, node: &Value, problem: &Value) -> (Watched, u64) {
    let role = Role::Heuristic;
    let task =
        Task::new(role, Entry::InOrder(role.function(), vec![node.clone(), problem.clone()]));
    task.run_alone(script).watched(|value, _| {
        guess_in(value).ok_or_else(|| role.refusal(value, &value.excerpt(LONGEST_SHOWN)))
    })
}

/// What `problem` answers for a heuristic on a maze, which is asked about one goal at a time.
fn of_problem(maze: &Maze, goal: Pos, function: &str, node: Pos) -> Value {
    let exits =
        Dir::ALL.into_iter().filter(|&dir| maze.is_floor(node) && !maze.is_blocked(node, dir));
    let exit = |next: Pos| Value::Tuple(vec![cell(next), Value::Int(maze.toll(next).into())]);
    match function {
        "is_goal" => Value::Bool(node == goal),
        "h" => Value::Int([maze.span(node, goal)].map(|(columns, rows)| columns + rows)[0].into()),
        _ => Value::List(exits.map(|dir| exit(maze.neighbour(node, dir))).collect()),
    }
}

pub(super) fn call(
    script: Script,
    maze: Arc<Maze>,
    given: &Given,
    is_watched: bool,
) -> (Watched, u64) {
    const OF_PROBLEM: [&str; 4] = ["is_goal", "h", "neighbours", "neighbors"];
    let entry = if given.role == Role::Heuristic {
        let start = given.start.or(maze.starts().first().copied()).unwrap_or(given.own);
        let problem = problem(cell(start), vec![cell(given.other)], &OF_PROBLEM);
        Entry::InOrder(given.role.function(), vec![cell(given.own), problem])
    } else {
        Entry::ByName(given.role.function(), given.variables())
    };
    let helpers = HELPERS.map(|(name, _)| (name, Value::Function(name.to_owned())));
    let size = [("width", maze.width().into()), ("height", maze.height().into())];
    // The same state has the same luck, or a game could not be played again.
    let state = format!("{} {} {:?} {:?}", given.own, given.other, given.memory, given.ghosts);
    let task = Task {
        globals: helpers
            .into_iter()
            .chain(size)
            .map(|(name, value)| (name.to_owned(), value))
            .collect(),
        seed: crc32fast::hash(state.as_bytes()),
        most_noted: if is_watched { MOST_LINES_SEEN } else { 0 },
        ..Task::new(given.role, entry)
    };
    let (ground, told) = (maze.clone(), given.clone());
    let ran = task.run(script, move |Asking { function, arguments, .. }| match &arguments[..] {
        _ if !OF_PROBLEM.contains(&&*function) => told.help(&ground, &function, &arguments),
        [node] if let Some(node) = cell_in(node) => {
            Ok(of_problem(&ground, told.other, &function, node))
        }
        _ => Err(not_a_node(&function, &arguments, &cell(told.own))),
    });
    ran.watched(|value, outcome| {
        let memory = outcome.left.iter().find(|(name, _)| name == "memory");
        given.reply(&maze, value, || value.excerpt(LONGEST_SHOWN), memory.map(|(_, memory)| memory))
    })
}

/// For a function of `problem` that was given something else.
pub fn not_a_node(function: &str, arguments: &[Value], example: &Value) -> Message {
    if arguments.len() != 1 {
        return msg!("python-one-node", name = function);
    }
    let given = arguments[0].excerpt(60);
    msg!("python-not-a-node", name = function, given = given, example = example.excerpt(60))
}
