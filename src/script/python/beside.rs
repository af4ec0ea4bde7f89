//! In a page the interpreter is a program of its own, beside this one in a worker. `web/worker.js` joins the two.

use std::cell::RefCell;

use paso_python::{Asking, Call, Outcome, Value};
use wasm_bindgen::prelude::*;

type Answer = Box<dyn FnMut(Asking) -> Option<Value>>;

const PLAIN: &str = "the two programs share these types";

thread_local! {
    static ANSWER: RefCell<Option<Answer>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_namespace = python)]
extern "C" {
    pub fn prepare();
    #[wasm_bindgen(js_name = run)]
    fn run_as_json(call: &str) -> String;
}

pub fn run(call: &Call, answer: impl FnMut(Asking) -> Option<Value> + 'static) -> Outcome {
    ANSWER.set(Some(Box::new(answer)));
    serde_json::from_str(&run_as_json(&serde_json::to_string(call).expect(PLAIN))).expect(PLAIN)
}

#[wasm_bindgen]
pub fn answer_python(asking: &str) -> String {
    let asking = serde_json::from_str(asking).expect(PLAIN);
    let answer = ANSWER.with_borrow_mut(|answer| answer.as_mut()?(asking));
    serde_json::to_string(&answer).expect(PLAIN)
}
