//! The interpreter as a program of its own, which the page loads only in its workers.
#![cfg(target_family = "wasm")]

use std::alloc::System;

use wasm_bindgen::prelude::*;

#[global_allocator]
static MEMORY: cap::Cap<System> = cap::Cap::new(System, paso_python::MOST_BYTES);

#[wasm_bindgen]
extern "C" {
    /// Takes an `Asking`, and gives a `Value` or `null`.
    #[wasm_bindgen(js_namespace = host)]
    fn answer(asking: &str) -> String;
    #[wasm_bindgen(js_namespace = host)]
    fn panicked(words: &str);
}

#[wasm_bindgen]
pub fn prepare() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
    paso_python::prepare();
}

/// Takes a `Call`, and gives its `Outcome`.
#[wasm_bindgen]
pub fn run(call: &str) -> Result<String, JsError> {
    let outcome = paso_python::run(&serde_json::from_str(call)?, |asking| {
        serde_json::from_str(&answer(&serde_json::to_string(&asking).ok()?)).ok()?
    });
    Ok(serde_json::to_string(&outcome)?)
}
