//! The module `_native`: what the modules in `lib` cannot do in Python.

use std::cell::RefCell;

use pymath::math;
use rand_core::Rng;
use rustpython_vm::builtins::PyStrRef;
use rustpython_vm::function::ArgIntoFloat;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};

use super::tracer;

type Real = pymath::Result<f64>;

fn checked(result: Real, vm: &VirtualMachine) -> PyResult<f64> {
    result.map_err(|error| match error {
        pymath::Error::EDOM => vm.new_value_error("math domain error"),
        pymath::Error::ERANGE => vm.new_overflow_error("math range error"),
    })
}

pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    let names = vm.ctx.new_dict();
    macro_rules! of_floats {
        ($($name:ident $arguments:tt)*) => { $(of_floats!(@one $name $arguments);)* };
        (@one $name:ident ($($x:ident),*)) => {
            let function = |$($x: ArgIntoFloat,)* vm: &VirtualMachine| {
                checked(math::$name($($x.into_float()),*), vm)
            };
            let name = stringify!($name);
            names.set_item(name, vm.new_function(name, function).into(), vm)?;
        };
    }
    of_floats! {
        sqrt(x) cbrt(x) exp(x) log2(x) log10(x) fabs(x) lgamma(x) pow(x, y) fmod(x, y) copysign(x, y)
        sin(x) cos(x) tan(x) asin(x) acos(x) atan(x) atan2(y, x) sinh(x) cosh(x) tanh(x)
    }
    let ln = |x: ArgIntoFloat, vm: &VirtualMachine| checked(math::log(x.into_float(), None), vm);
    let fsum = |all: Vec<f64>, vm: &VirtualMachine| checked(math::fsum(all), vm);
    let write = |text: PyStrRef| tracer::print(&text.to_string_lossy());
    let twister = |key: Vec<u32>, vm: &VirtualMachine| -> PyObjectRef {
        let dice = RefCell::new(mt19937::MT19937::new_with_slice_seed(&key));
        vm.new_function("word", move || dice.borrow_mut().next_u32()).into()
    };
    names.set_item("ln", vm.new_function("log", ln).into(), vm)?;
    names.set_item("fsum", vm.new_function("fsum", fsum).into(), vm)?;
    let norm = |all: Vec<f64>| math::hypot(&all);
    names.set_item("norm", vm.new_function("hypot", norm).into(), vm)?;
    names.set_item("jumped", vm.new_function("jumped", tracer::jumped).into(), vm)?;
    names.set_item("write", vm.new_function("write", write).into(), vm)?;
    names.set_item("twister", vm.new_function("twister", twister).into(), vm)?;
    let module = vm.new_module("_native", names, None);
    vm.sys_module.get_attr("modules", vm)?.set_item("_native", module.into(), vm)
}
