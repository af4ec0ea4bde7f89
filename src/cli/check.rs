//! `paso check`: lessons, mazes, graphs, puzzles and replays, proved before a class meets them.

use std::path::Path;

use serde_json::json;
use strum::VariantArray;

use super::args::CheckArgs;
use super::{Console, Failure, load};
use crate::files::{self, in_file};
use crate::maze::Hints;
use crate::notebook::{self, Notebook, Report, compare_twins, course};
use crate::search::{Options, Quest};
use crate::text::{Lang, Message, msg};
use crate::world::Opened;

enum Subject {
    Lesson(Report),
    /// With what to say if it passes.
    World(Message),
    Replay,
}

struct Checked {
    name: String,
    subject: Subject,
    /// Each with its line, if it is about one.
    faults: Vec<(Option<usize>, Message)>,
    warnings: Vec<Message>,
}

pub fn check(args: &CheckArgs, console: &mut Console) -> Result<(), Failure> {
    let mut checked = if args.files.is_empty() { the_course() } else { Vec::new() };
    let mut is_unread = false;
    for path in &args.files {
        match file(path, &console.hints) {
            Ok(file) => checked.push(file),
            Err(cause) => {
                console.warn(&cause);
                is_unread = true;
            }
        }
    }
    checked.iter().flat_map(|file| &file.warnings).for_each(|warning| console.warn(warning));
    let is_sound = !is_unread && checked.iter().all(|file| file.faults.is_empty());
    if args.json {
        let files: Vec<_> = checked.iter().map(|file| file.json(console.lang)).collect();
        console.json(&json!({ "ok": is_sound, "files": files }))?;
    } else {
        checked.iter().try_for_each(|file| file.tell(console))?;
    }
    if is_sound { Ok(()) } else { Err(Failure::Reported(if is_unread { 2 } else { 1 })) }
}

fn the_course() -> Vec<Checked> {
    let in_both =
        course::all().flat_map(|built_in| Lang::VARIANTS.iter().map(move |&lang| (built_in, lang)));
    let check = |(built_in, lang): (course::Lesson, Lang)| {
        let name = format!("lessons/{lang}/{}.md", built_in.name);
        let own = built_in.notebook(lang);
        let mut report = notebook::check(&own);
        // We hold our own lessons to more than we ask of others'.
        report.faults.append(&mut report.warnings);
        lesson(name, &own, report, Some(Ok(built_in.notebook(lang.other()))))
    };
    in_both.map(check).collect()
}

fn file(path: &Path, hints: &Hints) -> Result<Checked, Message> {
    let name = path.display().to_string();
    if files::is_notebook(path) {
        let file = files::read_notebook(path)?;
        let twin = files::twin_of(path).map(|twin| Ok(files::read_notebook(&twin)?.notebook));
        let report = notebook::check(&file.notebook);
        let doubts = report.warnings.iter().map(|warning| in_file(path, warning.message.clone()));
        let warnings = file.warnings.into_iter().chain(doubts).collect();
        return Ok(Checked { warnings, ..lesson(name, &file.notebook, report, twin) });
    }
    if files::is_replay(path) {
        let faults =
            Vec::from_iter(files::read_replay(path)?.play().err().map(|cause| (None, cause)));
        return Ok(Checked { name, subject: Subject::Replay, faults, warnings: Vec::new() });
    }
    let Opened { world, mut warnings, .. } = load::with_warnings(path, hints)?;
    let quest = Quest::new(&world, Options::default());
    warnings.extend(quest.as_ref().ok().and_then(Quest::hopeless).map(|why| in_file(path, why)));
    let faults = quest.err().map(|error| (None, world.worded(error.message())));
    Ok(Checked {
        name,
        subject: Subject::World(world.worded(msg!("check-maze-passes"))),
        faults: faults.into_iter().collect(),
        warnings,
    })
}

fn lesson(
    name: String,
    own: &Notebook,
    mut report: Report,
    twin: Option<Result<Notebook, Message>>,
) -> Checked {
    let mut unread = None;
    match twin {
        Some(Ok(twin)) => report.faults.extend(compare_twins(&own.document, &twin.document)),
        Some(Err(cause)) => unread = Some((None, msg!("check-no-twin", cause = cause))),
        None => {}
    }
    let faults = report
        .faults
        .drain(..)
        .map(|fault| (Some(fault.line), fault.message))
        .chain(unread)
        .collect();
    Checked { name, subject: Subject::Lesson(report), faults, warnings: Vec::new() }
}

impl Checked {
    fn tell(&self, console: &mut Console) -> Result<(), Failure> {
        let mut say = |words| console.say(&in_file(Path::new(&self.name), words));
        match &self.subject {
            _ if !self.faults.is_empty() => {
                self.faults.iter().try_for_each(|(_, fault)| say(fault.clone()))
            }
            Subject::Lesson(Report { cells, questions, unmarked, .. }) => say(msg!(
                "check-lesson-passes",
                cells = *cells,
                proved = questions - unmarked,
                unmarked = *unmarked
            )),
            Subject::World(passes) => say(passes.clone()),
            Subject::Replay => say(msg!("check-replay-passes")),
        }
    }

    fn json(&self, lang: Lang) -> serde_json::Value {
        let fault = |(line, message): &(Option<usize>, Message)| json!({ "line": line, "message": message.text(lang) });
        let Report { cells, questions, unmarked, .. } = match &self.subject {
            Subject::Lesson(report) => report.clone(),
            Subject::World(_) | Subject::Replay => Report::default(),
        };
        let faults: Vec<_> = self.faults.iter().map(fault).collect();
        let warnings = Vec::from_iter(self.warnings.iter().map(|warning| warning.text(lang)));
        json!({ "file": self.name, "cells": cells, "questions": questions, "unmarked": unmarked, "faults": faults, "warnings": warnings })
    }
}
