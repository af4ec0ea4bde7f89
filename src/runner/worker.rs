//! In a page: a worker. `web/runners.js` starts and ends it, and `web/worker.js` is what it runs.

use wasm_bindgen::prelude::*;

use crate::script::{Ending, Link, Report};

#[wasm_bindgen]
extern "C" {
    type Runner;
    #[wasm_bindgen(constructor)]
    fn new(most_seconds: u32) -> Runner;
    #[wasm_bindgen(method)]
    fn send(this: &Runner, errand: &str);
    #[wasm_bindgen(method)]
    fn receive(this: &Runner) -> Option<String>;
    #[wasm_bindgen(method)]
    fn end(this: &Runner);

    /// In the worker.
    fn report(json: &str);
}

struct Worker(Runner);

pub fn launch() -> Box<dyn Link> {
    Box::new(Worker(Runner::new(Ending::MOST_SECONDS)))
}

impl Link for Worker {
    fn send(&mut self, errand: &str) {
        self.0.send(errand);
    }

    /// A page cannot wait.
    fn receive(&mut self, _: bool) -> Option<Report> {
        serde_json::from_str(&self.0.receive()?).ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.end();
    }
}

#[wasm_bindgen]
pub fn run_errand(errand: &str) {
    super::run(errand, |own| report(&super::written(own)));
}
