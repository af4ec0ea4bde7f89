use std::alloc::System;

/// It has no limit but where students' code runs.
#[global_allocator]
static MEMORY: cap::Cap<System> = cap::Cap::new(System, usize::MAX);

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use paso::runner;
    use paso::script::{Manner, run_elsewhere};

    let words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == runner::FLAG) {
        let _ = MEMORY.set_limit(paso_python::MOST_BYTES);
        runner::serve();
    }
    run_elsewhere(Manner::Waiting, || runner::launch(std::env::current_exe()));
    let lang = paso::Lang::for_locale(&sys_locale::get_locale().unwrap_or_default());
    paso::cli::run(&words, lang, &mut std::io::stdout().lock(), paso::ui::open_window).into()
}

/// The page starts Paso through `browser::Paso`, which this keeps in the program.
#[cfg(target_family = "wasm")]
fn main() {
    use paso as _;
}

/// A worker calls it first.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn limit_memory() {
    let _ = MEMORY.set_limit(paso_python::MOST_BYTES);
}
