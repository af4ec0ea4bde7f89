//! The commands. They need no display, and hold no rule.

mod args;
mod check;
mod load;
mod make;
mod play;
mod route;
mod survey;
mod usage;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::text::{Lang, Message, msg};
use crate::ui;
use args::{Args, Command};

/// Why a command gave no answer.
enum Failure {
    BadInput(Message),
    /// A check failed, or could not be made. It has said why, and this is the exit code.
    Reported(u8),
    Output(io::Error),
}

impl<E: Into<Message>> From<E> for Failure {
    fn from(cause: E) -> Self {
        Self::BadInput(cause.into())
    }
}

/// Where a command writes, and in what form.
struct Console<'a> {
    out: &'a mut dyn Write,
    lang: Lang,
}

impl Console<'_> {
    fn say(&mut self, message: &Message) -> Result<(), Failure> {
        writeln!(self.out, "{}", message.text(self.lang)).map_err(Failure::Output)
    }

    fn json(&mut self, value: &impl serde::Serialize) -> Result<(), Failure> {
        serde_json::to_writer(&mut *self.out, value)
            .map_err(|error| Failure::Output(error.into()))?;
        writeln!(self.out).map_err(Failure::Output)
    }

    fn warn(&self, message: &Message) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "paso: {}", message.text(self.lang));
    }
}

/// Runs the program: a command, or the window.
pub fn run(words: &[OsString]) -> ExitCode {
    let system = sys_locale::get_locale().map_or(Lang::En, |locale| Lang::for_locale(&locale));
    let lang = usage::language_in(words).unwrap_or(system);
    let mut console = Console { out: &mut BufWriter::new(io::stdout().lock()), lang };
    let done = match usage::parse(words, lang) {
        Ok(args) => dispatch(args, &mut console),
        Err(error) if error.use_stderr() => Err(usage::complaint(&error).into()),
        Err(help) => write!(console.out, "{help}").map_err(Failure::Output),
    };
    let flushed = console.out.flush().map_err(Failure::Output);
    let cause = match done.and(flushed) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader, such as `head`, has seen all that it wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => msg!("cli-cannot-write", cause = error.to_string()),
        Err(Failure::BadInput(cause)) => cause,
        Err(Failure::Reported(code)) => return ExitCode::from(code),
    };
    console.warn(&cause);
    ExitCode::from(2)
}

fn dispatch(args: Args, console: &mut Console) -> Result<(), Failure> {
    match args.command {
        Some(Command::Solve(args)) => route::solve(&args, console),
        Some(Command::Trace(args)) => route::trace(&args, console),
        Some(Command::Chase(args)) => route::chase(&args, console),
        Some(Command::Census(args)) => survey::census(&args, console),
        Some(Command::Scen(args)) => survey::scen(&args, console),
        Some(Command::Play(args)) => play::play(&args, console),
        Some(Command::Check(args)) => check::check(&args, console),
        Some(Command::Convert(args)) => make::convert(&args, console),
        Some(Command::Generate(args)) => make::generate(&args, console),
        None => {
            let opening = load::opening(args.file, args.lesson)?;
            ui::open_window(console.lang, opening)
                .map_err(|cause| msg!("cli-no-window", cause = cause).into())
        }
    }
}
