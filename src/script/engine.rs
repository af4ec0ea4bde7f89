//! Running a script. It can reach no file, network or clock: the engine is given only arithmetic,
//! strings, arrays, maps and the maze.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::packages::*;
use rhai::{AST, ASTNode, Dynamic, Engine, EvalAltResult, Expr, Position, Scope};

use super::fault::{at_line, of_parsing, of_running};
use super::role::{dir_named, word};
use super::{Given, LONGEST_SCRIPT, Reply, Role, Script};
use crate::maze::{Dir, Maze, Pos, Tile};
use crate::text::{Message, excerpt, msg};

/// In one call. It is enough to search an arcade's maze.
pub const MOST_OPERATIONS: u64 = 200_000;
/// What setting up a call is worth, in operations.
const OVERHEAD: u64 = 40;
/// Rhai has no limit on memory, but these three together keep it under about 150 MB.
pub const MOST_DEPTH: usize = 24;
pub const MOST_ITEMS: usize = 4_096;
const MOST_VARIABLES: usize = 100;
const MOST_SIDE: i32 = 256;
const PROGRAMS_KEPT: usize = 16;

/// What the functions that a script calls can see, and what is noted of the call.
struct World {
    maze: Maze,
    own: Pos,
    food: Vec<Pos>,
    printed: Option<String>,
}

type Program = ((Script, Role), Result<Rc<AST>, Message>);

thread_local! {
    static WORLD: RefCell<World> = RefCell::new(World {
        maze: Maze::filled(1, 1, Tile::Wall),
        own: Pos::default(),
        food: Vec::new(),
        printed: None,
    });
    static QUICK: Engine = engine();
    static PROGRAMS: RefCell<Vec<Program>> = RefCell::default();
    static OPERATIONS_LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Does some work in which all calls of scripts together may take only so many operations.
pub fn limited<T>(operations: u64, work: impl FnOnce() -> T) -> T {
    let held_back = OPERATIONS_LEFT.get().saturating_sub(operations);
    OPERATIONS_LEFT.set(OPERATIONS_LEFT.get() - held_back);
    let result = work();
    OPERATIONS_LEFT.set(OPERATIONS_LEFT.get() + held_back);
    result
}

fn direction(name: &str) -> Result<Dir, Box<EvalAltResult>> {
    let unknown = || {
        EvalAltResult::ErrorRuntime(
            Dynamic::from(msg!("script-no-direction", name = excerpt(name))),
            Position::NONE,
        )
    };
    Ok(dir_named(name).ok_or_else(unknown)?)
}

fn cell(x: i64, y: i64) -> Pos {
    let [x, y] = [x, y].map(|part| part.clamp(-1, MOST_SIDE.into()) as i32);
    Pos::new(x, y)
}

pub(super) fn printed() -> Option<String> {
    WORLD.with_borrow(|world| world.printed.clone())
}

pub(super) fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicMathPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    MoreStringPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    BasicMapPackage::new().register_into_engine(&mut engine);
    super::mended::register(&mut engine);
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
        .set_max_string_size(MOST_ITEMS)
        .on_print(|text| WORLD.with_borrow_mut(|world| world.printed = Some(text.to_owned())))
        .on_progress(|_| {
            let left = OPERATIONS_LEFT.get().checked_sub(1);
            OPERATIONS_LEFT.set(left.unwrap_or(0));
            left.is_none().then_some(Dynamic::UNIT)
        });

    engine
        .register_fn("free", |x, y| WORLD.with_borrow(|world| world.maze.is_floor(cell(x, y))))
        .register_fn("cost", |x, y| {
            WORLD.with_borrow(|World { maze, .. }| {
                if maze.is_floor(cell(x, y)) { i64::from(maze.toll(cell(x, y))) } else { 0 }
            })
        })
        .register_fn("food", |x, y| {
            WORLD.with_borrow(|world| world.food.binary_search(&cell(x, y)).is_ok())
        })
        .register_fn("can_go", |name: &str| {
            direction(name)
                .map(|dir| WORLD.with_borrow(|world| !world.maze.is_blocked(world.own, dir)))
        })
        .register_fn("clockwise", |name: &str| direction(name).map(|dir| word(dir.clockwise())))
        // Before the first move there is no way back, and `opposite(last)` must still work.
        .register_fn("opposite", |name: &str| {
            if name.is_empty() { Ok("") } else { direction(name).map(|dir| word(dir.opposite())) }
        })
        .register_fn("step_x", |name: &str| direction(name).map(|dir| i64::from(dir.offset().0)))
        .register_fn("step_y", |name: &str| direction(name).map(|dir| i64::from(dir.offset().1)));
    engine
}

impl Script {
    fn program(self, role: Role) -> Result<Rc<AST>, Message> {
        PROGRAMS.with_borrow_mut(|programs| {
            if let Some((_, program)) = programs.iter().find(|(key, _)| *key == (self, role)) {
                return program.clone();
            }
            let scope = Given::new(role, Pos::default(), Pos::default()).scope((0, 0));
            let program = match self.text().chars().count() {
                ..=LONGEST_SCRIPT => QUICK
                    .with(|engine| engine.compile_with_scope(&scope, self.text()))
                    .map(Rc::new)
                    .map_err(|error| of_parsing(&error, self.text())),
                _ => Err(msg!("script-long", limit = LONGEST_SCRIPT)),
            };
            programs.truncate(PROGRAMS_KEPT - 1);
            programs.insert(0, ((self, role), program.clone()));
            program
        })
    }

    /// What is wrong with it before it is even run.
    pub fn fault(self, role: Role) -> Option<Message> {
        self.program(role).err()
    }

    /// Whether, as a chaser, it ever names this variable.
    pub fn reads(self, name: &str) -> bool {
        let is_other = |path: &[ASTNode]| !matches!(path.last(), Some(ASTNode::Expr(Expr::Variable(variable, ..))) if variable.1 == name);
        self.program(Role::Chaser).is_ok_and(|program| !program.walk(&mut { is_other }))
    }

    /// The error names the line.
    pub fn call(self, maze: &Maze, given: &Given) -> Result<Reply, Message> {
        let (result, _) = QUICK.with(|engine| self.run(engine, maze, given));
        match result {
            // Only by watching can it be told which line returned a wrong value.
            Err(fault) if fault.count("line").is_none() && OPERATIONS_LEFT.get() > 0 => {
                self.watch(maze, given).result
            }
            result => result,
        }
    }

    pub(super) fn run(
        self,
        engine: &Engine,
        maze: &Maze,
        given: &Given,
    ) -> (Result<Reply, Message>, Scope<'static>) {
        let mut scope = given.scope((maze.width(), maze.height()));
        if maze.width().max(maze.height()) > MOST_SIDE {
            return (Err(msg!("script-large-maze", limit = MOST_SIDE)), scope);
        }
        WORLD.with_borrow_mut(|world| {
            if world.maze != *maze {
                world.maze = maze.clone();
            }
            (world.own, world.printed) = (given.own, None);
            world.food.clone_from(&given.food);
        });
        OPERATIONS_LEFT.set(OPERATIONS_LEFT.get().saturating_sub(OVERHEAD));
        let result = self.program(given.role).and_then(|program| {
            let value =
                engine.eval_ast_with_scope::<Dynamic>(&mut scope, &program).map_err(|error| {
                    let error = error.unwrap_inner();
                    at_line(error.position().line(), of_running(error))
                })?;
            given.reply(maze, &value, scope.get("memory"))
        });
        (result, scope)
    }
}
