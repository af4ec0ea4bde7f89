//! Between the interpreter's objects and plain values.

use rustpython_vm::builtins::{
    PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyStr, PyTuple, PyType,
};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::tracer;
use crate::Value;

/// A list of entries, each with a path of cells, is four deep.
const DEEPEST: usize = 6;
const LONGEST_TEXT: usize = 500;

pub fn to_python(value: &Value, vm: &VirtualMachine) -> PyResult {
    let all = |items: &[Value]| -> PyResult<Vec<_>> {
        items.iter().map(|item| to_python(item, vm)).collect()
    };
    Ok(match value {
        &Value::Bool(truth) => vm.ctx.new_bool(truth).into(),
        &Value::Int(whole) => vm.ctx.new_int(whole).into(),
        &Value::Float(bits) => vm.ctx.new_float(f64::from_bits(bits)).into(),
        Value::Text(text) => vm.ctx.new_str(text.as_str()).into(),
        Value::Tuple(items) => vm.ctx.new_tuple(all(items)?).into(),
        Value::List(items) => vm.ctx.new_list(all(items)?).into(),
        Value::Object(class, fields) => {
            let dict = vm.ctx.new_dict();
            for (name, value) in fields {
                dict.set_item(name.as_str(), to_python(value, vm)?, vm)?;
            }
            let driver = vm.import("driver", 0)?;
            vm.call_method(&driver, "given", (class.clone(), dict))?
        }
        Value::Function(name) => {
            let name = name.clone();
            let function = move |FuncArgs { args, kwargs }, vm: &VirtualMachine| {
                let mut reader = Reader::new(vm, 1_000, usize::MAX);
                let arguments = args
                    .iter()
                    .chain(kwargs.values())
                    .map(|argument| reader.read(argument))
                    .collect();
                to_python(&tracer::ask(&name, arguments, vm)?, vm)
            };
            vm.new_function("given", function).into()
        }
        Value::None | Value::Set(_) | Value::Dict(_) | Value::Queue(..) | Value::Other(_) => {
            vm.ctx.none()
        }
    })
}

/// Reads objects without running any of the student's methods, so that watching changes nothing.
pub struct Reader<'a> {
    vm: &'a VirtualMachine,
    /// How many more items it may read.
    pub left: usize,
    most_in_one: usize,
}

fn ellipsis() -> Value {
    Value::Other("…".to_owned())
}

impl<'a> Reader<'a> {
    pub fn new(vm: &'a VirtualMachine, most: usize, most_in_one: usize) -> Self {
        Self { vm, left: most, most_in_one }
    }

    pub fn read(&mut self, object: &PyObject) -> Value {
        self.within(object, DEEPEST)
    }

    /// Those of a scope that hold data.
    pub fn variables(&mut self, scope: &PyObject) -> Vec<(String, Value)> {
        self.fields(scope, DEEPEST)
    }

    fn fields(&mut self, dict: &PyObject, depth: usize) -> Vec<(String, Value)> {
        let pairs = dict.downcast_ref::<PyDict>().into_iter().flatten();
        let read = |(name, object): (PyObjectRef, PyObjectRef)| {
            let name = name.downcast_ref::<PyStr>()?.to_str()?.to_owned();
            let class = object.class();
            let is_data = !name.starts_with(['_', '.'])
                && !object.is_callable()
                && !["module", "_Feature", "TypeVar", "Problem"].contains(&&*class.name());
            is_data.then(|| (name, self.within(&object, depth)))
        };
        pairs.filter_map(read).collect()
    }

    fn all(&mut self, items: &[PyObjectRef], depth: usize) -> Vec<Value> {
        let shown = items.len().min(self.most_in_one).min(self.left);
        let values = items[..shown].iter().map(|item| self.within(item, depth));
        values.chain((shown < items.len()).then(ellipsis)).collect()
    }

    fn within(&mut self, object: &PyObject, depth: usize) -> Value {
        let vm = self.vm;
        self.left = self.left.saturating_sub(1);
        if vm.is_none(object) {
            return Value::None;
        } else if object.class().is(vm.ctx.types.bool_type) {
            return Value::Bool(object.is(&vm.ctx.true_value));
        } else if let Some(whole) = object.downcast_ref::<PyInt>() {
            return i64::try_from(whole.as_bigint()).map_or_else(|_| ellipsis(), Value::Int);
        } else if let Some(real) = object.downcast_ref::<PyFloat>() {
            return Value::float(real.to_f64());
        } else if let Some(text) = object.downcast_ref::<PyStr>() {
            return Value::Text(text.to_string_lossy().chars().take(LONGEST_TEXT).collect());
        }
        let Some(depth) = depth.checked_sub(1).filter(|_| self.left > 0) else { return ellipsis() };
        if let Some(tuple) = object.downcast_ref::<PyTuple>() {
            Value::Tuple(self.all(tuple.as_slice(), depth))
        } else if let Some(list) = object.downcast_ref::<PyList>() {
            Value::List(self.all(&list.borrow_vec(), depth))
        } else if let Some(set) = object.downcast_ref::<PySet>() {
            Value::Set(self.all(&set.elements(), depth))
        } else if let Some(set) = object.downcast_ref::<PyFrozenSet>() {
            Value::Set(self.all(&set.elements(), depth))
        } else if let Some(dict) = object.downcast_ref::<PyDict>() {
            let pairs = dict.into_iter().take(self.most_in_one.min(self.left));
            let read = |(key, value): (PyObjectRef, PyObjectRef)| {
                (self.within(&key, depth), self.within(&value, depth))
            };
            Value::Dict(pairs.map(read).collect())
        } else {
            self.instance(object, depth)
        }
    }

    fn instance(&mut self, object: &PyObject, depth: usize) -> Value {
        let (class, vm) = (object.class().name().to_string(), self.vm);
        let is_native = object.class().heaptype_ext.is_none();
        if class == "deque" && is_native {
            let items: Vec<PyObjectRef> = object.try_to_value(vm).unwrap_or_default();
            return Value::Queue(class, self.all(&items, depth));
        }
        let Some(dict) = object.dict().filter(|_| !object.downcastable::<PyType>()) else {
            return Value::Other(format!("<{class}>"));
        };
        // A node's parent is shown, but not all its ancestors.
        match self.fields(dict.as_object(), depth.min(2)) {
            fields if fields.len() > 2 || !class.ends_with("Queue") => Value::Object(class, fields),
            _ => match self.fields(dict.as_object(), depth + 1).first() {
                Some((_, held)) if let Some(items) = held.items() => {
                    Value::Queue(class, items.to_vec())
                }
                _ => Value::Other(format!("<{class}>")),
            },
        }
    }
}
