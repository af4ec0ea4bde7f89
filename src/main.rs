fn main() -> std::process::ExitCode {
    paso::cli::run(&std::env::args_os().collect::<Vec<_>>())
}
