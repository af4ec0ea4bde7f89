//! On the desktop: a child process, which takes errands and gives reports a line at a time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio, exit};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::script::{Ending, Link, Report};

/// The one argument that makes the program a runner.
pub const FLAG: &str = "--run-code";
/// It is touched only as it is used.
const STACK_BYTES: usize = 64 << 20;

/// When the call in hand began.
static BEGAN: Mutex<Option<Instant>> = Mutex::new(None);

struct Process {
    child: Option<Child>,
    errands: Sender<String>,
    reports: Receiver<Report>,
}

/// Rust says why it aborts on standard error, and in no other way.
fn cause_of_death(said: &str) -> Ending {
    match said {
        _ if said.contains("memory allocation") || said.contains("capacity overflow") => {
            Ending::Memory
        }
        _ if said.contains("overflowed its stack") => Ending::Stack,
        _ => Ending::Broken(said.trim().chars().take(200).collect()),
    }
}

fn spawn(program: &Path, errands: Receiver<String>, reports: Sender<Report>) -> io::Result<Child> {
    let mut command = Command::new(program);
    command
        .arg(FLAG)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let mut child = command.spawn()?;
    if let (Some(mut input), Some(output), Some(mut errors)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    {
        thread::spawn(move || {
            errands.iter().try_for_each(|errand| input.write_all((errand + "\n").as_bytes()))
        });
        thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter_map(|line| serde_json::from_str(&line).ok())
                .try_for_each(|report| reports.send(report))?;
            let mut said = String::new();
            let _ = errors.read_to_string(&mut said);
            reports.send(Report::Ended(cause_of_death(&said)))
        });
    }
    Ok(child)
}

/// `program` is Paso's own.
pub fn launch(program: io::Result<impl AsRef<Path>>) -> Box<dyn Link> {
    let ((errands, to_send), (to_report, reports)) = (mpsc::channel(), mpsc::channel());
    let child = program.and_then(|program| spawn(program.as_ref(), to_send, to_report.clone()));
    let child = child
        .map_err(|error| to_report.send(Report::Ended(Ending::Broken(error.to_string()))))
        .ok();
    Box::new(Process { child, errands, reports })
}

impl Link for Process {
    fn send(&mut self, errand: &str) {
        // If it has died, its report says so.
        let _ = self.errands.send(errand.to_owned());
    }

    fn receive(&mut self, waits: bool) -> Option<Report> {
        if waits { self.reports.recv().ok() } else { self.reports.try_recv().ok() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            thread::spawn(move || child.wait());
        }
    }
}

fn report(report: &Report) {
    *BEGAN.lock().unwrap_or_else(PoisonError::into_inner) =
        matches!(report, Report::Began(_)).then(Instant::now);
    if writeln!(io::stdout(), "{}", super::written(report)).is_err() {
        exit(0);
    }
}

/// Does errands until its parent has gone. It ends itself when a call takes too long, since a
/// window that is out of sight does not look.
pub fn serve() -> ! {
    let work = || {
        io::stdin().lines().map_while(Result::ok).for_each(|errand| super::run(&errand, report));
        exit(0)
    };
    let working = thread::Builder::new().stack_size(STACK_BYTES).spawn::<_, ()>(work);
    while working.as_ref().is_ok_and(|working| !working.is_finished()) {
        thread::sleep(Duration::from_millis(100));
        let began = *BEGAN.lock().unwrap_or_else(PoisonError::into_inner);
        if began.is_some_and(|began| began.elapsed().as_secs() >= u64::from(Ending::MOST_SECONDS)) {
            report(&Report::Ended(Ending::Time));
            break;
        }
    }
    exit(1)
}
