//! Running Rhai. It can reach no file, network or clock: the engine is given only arithmetic,
//! strings, arrays, maps and the maze.

mod fault;
mod mended;
mod watch;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rhai::packages::*;
use rhai::{AST, ASTNode, Dynamic, Engine, EvalAltResult, Expr, Position, Scope};

use super::role::HELPERS;
use super::{Given, Reply, Role, Script, Value, Watched};
use crate::maze::{Maze, Pos};
use crate::text::Message;
use fault::{of_parsing, of_running};

/// In one call. It is enough to search an arcade's maze.
const MOST_OPERATIONS: u64 = 200_000;
/// What setting up a call is worth, in operations.
const OVERHEAD: u64 = 40;
const MOST_DEPTH: usize = 24;
/// Enough for a grid of the largest maze.
const MOST_ITEMS: usize = 70_000;
const MOST_LETTERS: usize = 4_096;
const MOST_VARIABLES: usize = 100;
const PROGRAMS_KEPT: usize = 16;

type Program = ((Script, Role), Result<Rc<AST>, Message>);

thread_local! {
    /// What the functions that a script calls can see.
    static SIGHT: RefCell<Option<(Arc<Maze>, Given)>> = const { RefCell::new(None) };
    static PRINTED: RefCell<Option<String>> = const { RefCell::new(None) };
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static QUICK: Engine = engine();
    static PROGRAMS: RefCell<Vec<Program>> = RefCell::default();
}

fn dynamic(value: Value) -> Dynamic {
    match value {
        Value::Bool(truth) => truth.into(),
        Value::Int(whole) => whole.into(),
        Value::Text(text) => text.into(),
        Value::List(items) => Dynamic::from_array(items.into_iter().map(dynamic).collect()),
        Value::Object(_, fields) => {
            let fields = fields.into_iter().map(|(name, value)| (name.into(), dynamic(value)));
            Dynamic::from_map(fields.collect())
        }
        _ => Dynamic::UNIT,
    }
}

/// As far as a reply could need: no array within an array.
fn plain(value: &Dynamic) -> Value {
    let simple = |value: &Dynamic| match value.as_int().map(Value::Int) {
        Ok(whole) => whole,
        _ if let Ok(real) = value.as_float() => Value::float(real),
        _ if let Ok(text) = value.as_immutable_string_ref() => text.as_str().into(),
        _ if value.is_unit() => Value::None,
        _ => Value::Other(String::new()),
    };
    match value.as_array_ref() {
        Ok(items) => Value::List(items.iter().map(simple).collect()),
        Err(_) => simple(value),
    }
}

fn help(name: &str, arguments: &[Value]) -> Result<Dynamic, Box<EvalAltResult>> {
    SIGHT.with_borrow(|sight| {
        let Some((maze, given)) = sight else { return Ok(Dynamic::UNIT) };
        let thrown = |cause| EvalAltResult::ErrorRuntime(Dynamic::from(cause), Position::NONE);
        Ok(dynamic(given.help(maze, name, arguments).map_err(thrown)?))
    })
}

fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicMathPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    MoreStringPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    BasicMapPackage::new().register_into_engine(&mut engine);
    mended::register(&mut engine);
    // A curried function could hold data that no limit counts.
    for keyword in ["eval", "curry"] {
        engine.disable_symbol(keyword);
    }
    engine
        .set_strict_variables(true)
        .set_max_operations(MOST_OPERATIONS)
        .set_max_call_levels(MOST_DEPTH)
        .set_max_expr_depths(64, 48)
        .set_max_variables(MOST_VARIABLES)
        .set_max_array_size(MOST_ITEMS)
        .set_max_map_size(MOST_ITEMS)
        .set_max_string_size(MOST_LETTERS)
        .on_print(|text| PRINTED.set(Some(text.to_owned())))
        .on_progress(|_| {
            OPERATIONS.set(OPERATIONS.get() + 1);
            None
        });
    for (name, arguments) in HELPERS {
        match arguments {
            1 => engine.register_fn(name, move |way: &str| help(name, &[way.into()])),
            _ => engine.register_fn(name, move |x, y| help(name, &[x, y].map(Value::Int))),
        };
    }
    engine
}

fn scope(given: &Given, (width, height): (i32, i32)) -> Scope<'static> {
    let mut scope = Scope::new();
    for (name, value) in given.variables() {
        scope.push_dynamic(name, dynamic(value));
    }
    scope.push("width", i64::from(width)).push("height", i64::from(height));
    scope
}

pub fn program(script: Script, role: Role) -> Result<Rc<AST>, Message> {
    PROGRAMS.with_borrow_mut(|programs| {
        if let Some((_, program)) = programs.iter().find(|(key, _)| *key == (script, role)) {
            return program.clone();
        }
        let scope = scope(&Given::new(role, Pos::default(), Pos::default()), (0, 0));
        let program = script.check_length().and_then(|()| {
            let compiled = QUICK.with(|engine| engine.compile_with_scope(&scope, script.text()));
            compiled.map(Rc::new).map_err(|error| of_parsing(&error, script.text()))
        });
        programs.truncate(PROGRAMS_KEPT - 1);
        programs.insert(0, ((script, role), program.clone()));
        program
    })
}

pub fn reads(script: Script, name: &str) -> bool {
    let is_other = |path: &[ASTNode]| !matches!(path.last(), Some(ASTNode::Expr(Expr::Variable(variable, ..))) if variable.1 == name);
    program(script, Role::Chaser).is_ok_and(|program| !program.walk(&mut { is_other }))
}

/// With the operations that it took.
pub fn call(script: Script, maze: Arc<Maze>, given: &Given, is_watched: bool) -> (Watched, u64) {
    SIGHT.set(Some((maze.clone(), given.clone())));
    let quick = (!is_watched).then(|| QUICK.with(|engine| run(script, engine, &maze, given).0));
    let watched = match quick {
        // Only by watching can it be told which line returned a wrong value.
        Some(Err(fault)) if fault.count("line").is_none() => {
            Watched::unseen(watch::watch(script, &maze, given).result)
        }
        Some(result) => Watched::unseen(result),
        None => watch::watch(script, &maze, given),
    };
    (watched, OVERHEAD + OPERATIONS.get())
}

fn run(
    script: Script,
    engine: &Engine,
    maze: &Maze,
    given: &Given,
) -> (Result<Reply, Message>, Scope<'static>) {
    let mut scope = scope(given, (maze.width(), maze.height()));
    PRINTED.set(None);
    OPERATIONS.set(0);
    let result = program(script, given.role).and_then(|program| {
        let value =
            engine.eval_ast_with_scope::<Dynamic>(&mut scope, &program).map_err(|error| {
                let error = error.unwrap_inner();
                of_running(error).at_line(error.position().line())
            })?;
        let memory = scope.get("memory").map(plain);
        given.reply(maze, &plain(&value), || format!("{value:?}"), memory.as_ref())
    });
    (result, scope)
}
