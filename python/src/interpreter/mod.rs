//! RustPython, with the few modules that students need. Its part in Python is in `lib`.

mod convert;
mod native;
mod tracer;

use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::frozen::FrozenLib;
use rustpython_vm::{Interpreter, PyObjectRef, PyResult, Settings, VirtualMachine};

use crate::{Asking, Call, Entry, Failure, MOST_DEPTH, Outcome, Raised, Value};
use convert::{Reader, to_python};

const LIBRARY: &FrozenLib = include!(concat!(env!("OUT_DIR"), "/library.rs"));
/// Of one result. A puzzle's states are the largest.
const MOST_ITEMS_RETURNED: usize = 2_000_000;

thread_local! {
    // It is never dropped, since that would run Python as its thread ends.
    static PYTHON: &'static (Interpreter, PyObjectRef) = Box::leak(Box::new(start()));
}

fn start() -> (Interpreter, PyObjectRef) {
    let mut settings = Settings::default();
    settings.hash_seed = Some(0);
    let python = Interpreter::builder(settings).add_frozen_modules(LIBRARY.decode()).build();
    let driver = python.enter(|vm| {
        // Room is left for the driver's own calls, and the library's.
        vm.recursion_limit.set(MOST_DEPTH + 10);
        native::install(vm).and_then(|()| vm.import("driver", 0)).unwrap_or_else(|error| {
            let mut words = String::new();
            let _ = vm.write_exception(&mut words, &error);
            panic!("the driver does not load: {words}")
        })
    });
    (python, driver)
}

/// Starts the interpreter now, so that the first call need not wait for it.
pub fn prepare() {
    PYTHON.with(|_| {});
}

/// `answer` stands for each [`Value::Function`]. If it gives nothing, the run ends.
pub fn run(call: &Call, answer: impl FnMut(Asking) -> Option<Value> + 'static) -> Outcome {
    let (python, driver) = PYTHON.with(|python| *python);
    python.enter(|vm| {
        tracer::begin(call, Box::new(answer));
        let result = enter(call, driver, vm);
        let mut outcome = tracer::end(vm);
        let reader = &mut Reader::new(vm, MOST_ITEMS_RETURNED, usize::MAX);
        if outcome.result.is_ok() {
            outcome.result = match result {
                Ok(pair) => match reader.read(&pair) {
                    Value::Tuple(mut pair) => {
                        if let Some(Value::Dict(left)) = pair.pop() {
                            let named = |(name, value)| match name {
                                Value::Text(name) => Some((name, value)),
                                _ => None,
                            };
                            outcome.left = left.into_iter().filter_map(named).collect();
                        }
                        Ok(pair.pop().unwrap_or_default())
                    }
                    _ => Ok(Value::None),
                },
                Err(error) => Err(Failure::Raised(raised(error, driver, reader, vm))),
            };
        }
        outcome
    })
}

/// What the function returned, and its arguments.
fn enter(call: &Call, driver: &PyObjectRef, vm: &VirtualMachine) -> PyResult {
    let named = |pairs: &[(String, Value)]| {
        let dict = vm.ctx.new_dict();
        for (name, value) in pairs {
            dict.set_item(name.as_str(), to_python(value, vm)?, vm)?;
        }
        PyResult::Ok(dict)
    };
    let code = vm.call_method(driver, "compiled", (call.source.clone(),))?;
    if matches!(call.entry, Entry::Compile) {
        return Ok(vm.ctx.none());
    }
    tracer::follow(vm);
    let program = vm.call_method(driver, "loaded", (code, named(&call.globals)?, call.seed))?;
    tracer::begin_noting();
    match &call.entry {
        Entry::InOrder(name, arguments) => {
            let arguments = to_python(&Value::List(arguments.clone()), vm)?;
            vm.call_method(driver, "call_in_order", (program, name.clone(), arguments))
        }
        Entry::ByName(name, arguments) => {
            let (own, shared) = (named(arguments)?, named(&call.globals)?);
            vm.call_method(driver, "call_by_name", (program, name.clone(), own, shared))
        }
        Entry::Explore(most) => vm.call_method(driver, "explore", (program, *most)),
        Entry::Compile => Ok(vm.ctx.none()),
    }
}

fn raised(
    error: PyBaseExceptionRef,
    driver: &PyObjectRef,
    reader: &mut Reader,
    vm: &VirtualMachine,
) -> Raised {
    let told = vm.call_method(driver, "describe", (error,)).map(|told| reader.read(&told));
    let told = told.unwrap_or_default();
    let part = |place: usize| told.items().and_then(|parts| parts.get(place));
    let text = |value: Option<&Value>| match value {
        Some(Value::Text(text)) => Some(text.clone()),
        _ => None,
    };
    let number = |place| part(place).and_then(Value::number).map(|number| number as usize);
    let known = part(4).and_then(Value::items).unwrap_or_default();
    Raised {
        class: text(part(0)).unwrap_or_else(|| "Exception".to_owned()),
        message: text(part(1)).unwrap_or_default(),
        line: number(2),
        column: number(3),
        known: known.iter().filter_map(|name| text(Some(name))).collect(),
        inside: text(part(5)),
    }
}
