//! Running a script line by line, for a student to step through.

use std::cell::RefCell;

use rhai::debugger::{DebuggerCommand, DebuggerEvent};
use rhai::{ASTNode, Engine, Scope, Stmt};

use super::{PRINTED, engine, run};
use crate::maze::Maze;
use crate::script::call::LONGEST_SHOWN;
use crate::script::{Given, MOST_LINES_SEEN, Script, Seen, Watched};

#[derive(Default)]
struct Notes {
    lines: Vec<Seen>,
    last_line: usize,
}

thread_local! {
    static NOTES: RefCell<Notes> = RefCell::default();
    static WATCHFUL: Engine = watchful();
}

fn variables(scope: &Scope) -> Vec<(String, String)> {
    let mut variables: Vec<(String, String)> = Vec::new();
    let shown = |text: &str| String::from_iter(text.chars().take(LONGEST_SHOWN));
    // The newest comes first, and hides any older one of its name.
    for (name, _, value) in
        scope.iter_raw().filter(|(name, ..)| !["width", "height"].contains(name))
    {
        if variables.iter().all(|(known, _)| known != name) {
            variables.push((name.to_owned(), shown(&format!("{value:?}"))));
        }
    }
    variables.reverse();
    PRINTED.with_borrow(|printed| {
        variables.extend(printed.as_ref().map(|text| ("print".to_owned(), shown(text))));
    });
    variables
}

fn note_line(node: ASTNode, line: usize, scope: &Scope) {
    let (is_new_line, has_room) = NOTES.with_borrow(|Notes { lines, last_line, .. }| {
        (lines.is_empty() || line != *last_line, lines.len() < MOST_LINES_SEEN)
    });
    let begins = match node {
        ASTNode::Stmt(Stmt::Block(_) | Stmt::Noop(_)) => false,
        ASTNode::Stmt(_) => true,
        // Rhai does not announce a statement that is only an expression.
        _ => is_new_line,
    };
    if begins {
        let seen = has_room.then(|| Seen { line, variables: variables(scope) });
        NOTES.with_borrow_mut(|notes| {
            notes.lines.extend(seen.filter(|seen| notes.lines.last() != Some(seen)));
            notes.last_line = line;
        });
    }
}

fn watchful() -> Engine {
    let mut engine = engine();
    #[expect(deprecated, reason = "it is not: Rhai marks what may change in a later version so")]
    engine.register_debugger(
        |_, debugger| debugger,
        |context, event, node, _, place| {
            if let (DebuggerEvent::Start | DebuggerEvent::Step, Some(line)) = (event, place.line())
            {
                note_line(node, line, context.scope());
            }
            Ok(DebuggerCommand::StepInto)
        },
    );
    engine
}

pub fn watch(script: Script, maze: &Maze, given: &Given) -> Watched {
    NOTES.with_borrow_mut(|notes| (notes.lines, notes.last_line) = (Vec::new(), 1));
    let (result, scope) = WATCHFUL.with(|engine| run(script, engine, maze, given));
    let (lines, line) =
        NOTES.with_borrow_mut(|notes| (std::mem::take(&mut notes.lines), notes.last_line));
    let result = result.map_err(|fault| {
        let is_unplaced = fault.count("line").is_none() && !lines.is_empty();
        fault.at_line(is_unplaced.then_some(line))
    });
    Watched { lines, end: Seen { line, variables: variables(&scope) }, result }
}
