#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let lang = paso::Lang::for_locale(&sys_locale::get_locale().unwrap_or_default());
    paso::cli::run(&words, lang, &mut std::io::stdout().lock(), paso::ui::open_window).into()
}

/// The page starts Paso through `browser::Paso`, which this keeps in the program.
#[cfg(target_family = "wasm")]
fn main() {
    use paso as _;
}
