//! The commands. They need no display, and hold no rule.

mod args;
mod audit;
mod chase;
mod check;
mod csp;
mod diff;
mod flags;
mod homework;
mod load;
mod make;
mod play;
mod render;
mod solve;
mod survey;
mod test;
mod trace;
mod usage;
mod values;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use indicatif::{ProgressBar, ProgressFinish};

use crate::maze::Hints;
use crate::text::{Lang, Message, msg};
use crate::ui::Opening;
use args::{Args, Command};

/// Why a command gave no answer.
enum Failure {
    BadInput(Message),
    /// A check failed, or could not be made. It has said why, and this is the exit code.
    Reported(u8),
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
    /// Whether the reader, such as `head`, has seen all that it wanted.
    is_unread: bool,
    /// How to read the mazes that it names.
    hints: Hints,
}

impl Console<'_> {
    /// A reader who stops early is no failure, and must not hide one.
    fn write(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match write(self.out) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_unread = true,
            Err(error) => return Err(msg!("cli-cannot-write", cause = error.to_string()).into()),
            Ok(()) => {}
        }
        Ok(())
    }

    fn say(&mut self, message: &Message) -> Result<(), Failure> {
        let text = message.text(self.lang);
        self.write(|out| writeln!(out, "{text}"))
    }

    fn json(&mut self, value: &impl serde::Serialize) -> Result<(), Failure> {
        self.write(|out| {
            serde_json::to_writer(&mut *out, value)?;
            writeln!(out)
        })
    }

    fn warn(&self, message: &Message) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "paso: {}", message.text(self.lang));
    }
}

/// Opens the window, given the system's language and any that was asked for, or says why it cannot.
pub type Open = fn(Option<Opening>, Lang, Option<Lang>) -> Result<(), String>;

/// Runs a command, or the window. Returns the exit code.
pub fn run(words: &[OsString], system: Lang, out: &mut dyn Write, open: Open) -> u8 {
    let asked = usage::language_in(words);
    let lang = asked.unwrap_or(system);
    let mut console =
        Console { out: &mut BufWriter::new(out), lang, is_unread: false, hints: Hints::default() };
    let done = match usage::parse(words, lang) {
        Ok(args) => dispatch(args, &mut console, |opening| open(opening, system, asked)),
        Err(error) if error.use_stderr() => Err(usage::complaint(&error).into()),
        Err(help) => console.write(|out| write!(out, "{help}")),
    };
    let flushed = console.write(|out| out.flush());
    match done.and(flushed) {
        Ok(()) => 0,
        Err(Failure::Reported(code)) => code,
        Err(Failure::BadInput(cause)) => {
            console.warn(&cause);
            2
        }
    }
}

fn dispatch(
    args: Args,
    console: &mut Console,
    open: impl FnOnce(Option<Opening>) -> Result<(), String>,
) -> Result<(), Failure> {
    console.hints = args.hints();
    match args.command {
        Some(Command::Solve(args)) => solve::solve(&args, console),
        Some(Command::Trace(args)) => trace::trace(&args, console),
        Some(Command::Chase(args)) => chase::chase(&args, console),
        Some(Command::Census(args)) => survey::census(&args, console),
        Some(Command::Scen(args)) => survey::scen(&args, console),
        Some(Command::Play(args)) => play::play(&args, console),
        Some(Command::Csp(args)) => csp::solve(&args, console),
        Some(Command::Check(args)) => check::check(&args, console),
        Some(Command::Convert(args)) => make::convert(&args, console),
        Some(Command::Generate(args)) => make::generate(&args, console),
        Some(Command::Diff(args)) => diff::diff(&args, console),
        Some(Command::Test(args)) => test::test(&args, console),
        Some(Command::Licences) => {
            console.write(|out| out.write_all(crate::text::LICENCES.as_bytes()))
        }
        Some(Command::Audit(args)) => audit::audit(&args, console),
        Some(Command::Assign(args)) => homework::assign(&args, console),
        Some(Command::Mark(args)) => homework::mark(&args, console),
        Some(Command::Page(args)) => homework::page(&args, console),
        Some(Command::Render(args)) => render::render(&args, console),
        None => open(load::opening(args.file, args.lesson, &console.hints)?)
            .map_err(|cause| msg!("cli-no-window", cause = cause).into()),
    }
}

/// It shows only on a terminal.
fn progress(length: usize) -> ProgressBar {
    ProgressBar::new(length as u64).with_finish(ProgressFinish::AndClear)
}
