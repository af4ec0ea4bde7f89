//! Following a run: counting the student's lines, noting them, and stopping it.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use rustpython_vm::builtins::{PyBaseExceptionRef, PyStrRef};
use rustpython_vm::frame::FrameRef;
use rustpython_vm::{AsObject, PyObjectRef, PyResult, VirtualMachine};

use super::convert::Reader;
use crate::{Asking, Call, Failure, MOST_PRINTED, Moment, Notes, Outcome, Value};

/// The name that `driver.py` compiles a student's text under.
const STUDENT: &str = "<student>";
/// In all the variables of all the lines noted: about half a second's reading.
const MOST_ITEMS_READ: usize = 6_000_000;
const MOST_ITEMS_IN_ONE: usize = 1_500;

type Answer = Box<dyn FnMut(Asking) -> Option<Value>>;

#[derive(Default)]
struct Tracer {
    answer: Option<Answer>,
    most_lines: u64,
    most_noted: usize,
    is_noting: bool,
    /// Once it is set, each further line raises, so no `except` can go on.
    halted: Option<Failure>,
    /// The student's functions that have been called and have not returned.
    frames: Vec<FrameRef>,
    lines_run: u64,
    /// What that was at the last turn of any loop.
    lines_at_turn: u64,
    line: usize,
    asked: usize,
    printed: String,
    heap_calls: BTreeMap<String, usize>,
    notes: Notes,
    /// Each variable's place in the notes.
    latest: HashMap<String, usize>,
    items_left: usize,
}

thread_local! {
    static TRACER: RefCell<Tracer> = RefCell::default();
}

pub fn begin(call: &Call, answer: Answer) {
    TRACER.set(Tracer {
        answer: Some(answer),
        most_lines: call.most_lines,
        most_noted: call.most_noted,
        items_left: MOST_ITEMS_READ,
        notes: Notes { is_whole: true, ..Notes::default() },
        ..Tracer::default()
    });
}

pub fn follow(vm: &VirtualMachine) {
    vm.trace_func.replace(vm.new_function("trace", trace).into());
    vm.use_tracing.set(true);
}

/// The lines that only define things are not worth stepping through.
pub fn begin_noting() {
    TRACER.with_borrow_mut(|tracer| tracer.is_noting = tracer.most_noted > 0);
}

/// Its result is a failure only if the run was halted.
pub fn end(vm: &VirtualMachine) -> Outcome {
    vm.use_tracing.set(false);
    vm.trace_func.replace(vm.ctx.none());
    let Tracer { halted, lines_run, line, printed, heap_calls, notes, .. } = TRACER.take();
    let result = halted.map_or(Ok(Value::None), Err);
    Outcome { result, left: Vec::new(), lines_run, last_line: line, printed, heap_calls, notes }
}

fn halt(why: Failure, vm: &VirtualMachine) -> PyBaseExceptionRef {
    TRACER.with_borrow_mut(|tracer| _ = tracer.halted.get_or_insert(why));
    vm.new_exception_empty(vm.ctx.exceptions.keyboard_interrupt.to_owned())
}

pub fn print(text: &str) {
    TRACER.with_borrow_mut(|Tracer { printed, .. }| {
        let room = MOST_PRINTED.saturating_sub(printed.len());
        printed.push_str(&text[..text.floor_char_boundary(room)]);
    });
}

pub fn ask(function: &str, arguments: Vec<Value>, vm: &VirtualMachine) -> PyResult<Value> {
    let answer = TRACER.with_borrow_mut(|tracer| {
        let asking = Asking { function: function.to_owned(), arguments, line: tracer.line };
        let answer = tracer.answer.as_mut().filter(|_| tracer.halted.is_none())?(asking)?;
        tracer.asked += 1;
        Some(answer)
    });
    answer.ok_or_else(|| halt(Failure::Refused, vm))
}

fn count_line(vm: &VirtualMachine) -> PyResult<()> {
    let goes_on = TRACER.with_borrow_mut(|tracer| {
        let goes_on = tracer.halted.is_none() && tracer.lines_run < tracer.most_lines;
        tracer.lines_run += u64::from(goes_on);
        goes_on
    });
    if goes_on { Ok(()) } else { Err(halt(Failure::TooManyLines, vm)) }
}

/// As `sys.monitoring` takes it. A turn of a loop in which no line was counted counts as one.
pub fn jumped(_: PyObjectRef, from: usize, to: usize, vm: &VirtualMachine) -> PyResult<()> {
    let is_uncounted = |tracer: &mut Tracer| {
        std::mem::replace(&mut tracer.lines_at_turn, tracer.lines_run) == tracer.lines_run
    };
    if to <= from && vm.use_tracing.get() && TRACER.with_borrow_mut(is_uncounted) {
        count_line(vm)?;
        TRACER.with_borrow_mut(|tracer| tracer.lines_at_turn = tracer.lines_run);
    }
    Ok(())
}

/// As `sys.settrace` takes it.
fn trace(frame: FrameRef, event: PyStrRef, _: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    let is_students = |frame: &FrameRef| frame.code.source_path().as_str() == STUDENT;
    match event.to_str().unwrap_or_default() {
        "call" if !is_students(&frame) => {
            if frame.code.source_path().as_str() == "heapq"
                && frame.f_back(vm).is_some_and(|caller| is_students(&caller))
            {
                let name = frame.code.obj_name.to_string();
                TRACER.with_borrow_mut(|tracer| *tracer.heap_calls.entry(name).or_default() += 1);
            }
            return Ok(vm.ctx.none());
        }
        "call" => TRACER.with_borrow_mut(|tracer| tracer.frames.push(frame)),
        "line" => {
            count_line(vm)?;
            TRACER.with_borrow_mut(|tracer| tracer.line = frame.f_lineno());
            note(&frame, vm);
        }
        "return" => {
            if TRACER.with_borrow(|tracer| tracer.frames.len() == 1) {
                note(&frame, vm);
            }
            // Outside the borrow, since to drop a frame can run a `__del__`.
            let left = TRACER.with_borrow_mut(|tracer| {
                let place = tracer.frames.iter().rposition(|own| own.is(&frame))?;
                let left = tracer.frames.split_off(place);
                tracer.line = tracer.frames.last().map_or(tracer.line, |own| own.f_lineno());
                Some(left)
            });
            drop(left);
        }
        _ => {}
    }
    Ok(vm.trace_func.borrow().clone())
}

/// The variables are the program's own, its first function's, and those of the function that is running.
fn note(frame: &FrameRef, vm: &VirtualMachine) {
    let wanted = TRACER.with_borrow_mut(|tracer| {
        if tracer.notes.moments.len() >= tracer.most_noted || tracer.items_left == 0 {
            (tracer.is_noting, tracer.notes.is_whole) = (false, false);
        }
        tracer.is_noting.then(|| (tracer.frames.first().cloned(), tracer.items_left))
    });
    let Some((outermost, items_left)) = wanted else { return };
    let mut reader = Reader::new(vm, items_left, MOST_ITEMS_IN_ONE);
    let mut variables = reader.variables(frame.globals.as_object());
    for frame in outermost.iter().filter(|outermost| !outermost.is(frame)).chain([frame]) {
        let Ok(locals) = frame.locals(vm) else { continue };
        for variable in reader.variables(locals.obj()) {
            variables.retain(|hidden| hidden.0 != variable.0);
            variables.push(variable);
        }
    }
    TRACER.with_borrow_mut(|tracer| {
        let Tracer { notes, latest, .. } = tracer;
        let kept = |variable: (String, Value)| match latest.get(&variable.0) {
            Some(&place) if notes.variables[place] == variable => place,
            _ => {
                latest.insert(variable.0.clone(), notes.variables.len());
                notes.variables.push(variable);
                notes.variables.len() - 1
            }
        };
        let variables = variables.into_iter().map(kept).collect();
        let (line, asked, printed) = (tracer.line, tracer.asked, tracer.printed.len());
        tracer.notes.moments.push(Moment { line, asked, printed, variables });
        tracer.items_left = reader.left;
    });
}
