//! The process or the worker in which students' code runs. It is this same program, started again.

#[cfg(not(target_family = "wasm"))]
mod process;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use process::{FLAG, launch, serve};
#[cfg(target_family = "wasm")]
pub use worker::launch;

use crate::compare::Comparing;
use crate::experiment::Following;
use crate::game::city::Chasing;
use crate::game::pacman::Playing;
use crate::pilot::Flying;
use crate::question::Checking;
use crate::script::python::Exploring;
use crate::script::{self, Call, Report, Runs};
use crate::trial::{Running, Trial};

const KINDS: [Runs; 10] = [
    Runs::query::<Call>(),
    Runs::query::<Exploring>(),
    Runs::query::<Running>(),
    Runs::errand::<Comparing>(),
    Runs::errand::<Following>(),
    Runs::errand::<Chasing>(),
    Runs::errand::<Playing>(),
    Runs::errand::<Flying>(),
    Runs::errand::<Checking>(),
    Runs::errand::<Trial>(),
];

fn run(errand: &str, report: fn(&Report)) {
    script::serve(errand, &KINDS, report, crate::files::clock);
}

fn written(report: &Report) -> String {
    serde_json::to_string(report).expect("a report is plain data")
}
