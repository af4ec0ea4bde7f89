//! `csp`: one search of one constraint problem.

use std::path::Path;

use indicatif::ProgressBar;
use serde_json::json;

use super::args::CspArgs;
use super::progress;
use super::{Console, Failure};
use crate::csp::puzzle::{Picture, Puzzle};
use crate::csp::{self, Event, Kind, Options, Outcome, Value};
use crate::files;
use crate::text::{Message, excerpt, msg};
use crate::trace::{Budget, Recorder, SourceLine, Stop};

/// It shows how much of the budget has gone.
struct Meter(Budget, ProgressBar);

impl Recorder<Event> for Meter {
    fn note_at(&mut self, event: Event, _: SourceLine) -> Result<(), Stop> {
        const EVERY: usize = 1 << 21;
        if self.0.0.is_multiple_of(EVERY) {
            self.1.inc(EVERY as u64);
        }
        self.0.note(event)
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.0
    }
}

/// A file, or else a problem that the words name.
fn puzzle(args: &CspArgs) -> Result<Puzzle, Message> {
    let words = args.problem.join(" ");
    let path = Path::new(&words);
    if path.is_file() {
        return Puzzle::read(&files::read_text(path)?, args.leading_zeros)
            .map_err(|cause| files::in_file(path, cause));
    }
    match Picture::named(&words) {
        Ok(Picture::Written) => {
            Err(msg!("cli-no-such-problem", name = excerpt(&words), cause = msg!("puzzle-unknown")))
        }
        Err(cause) => Err(msg!("cli-no-such-problem", name = excerpt(&words), cause = cause)),
        Ok(_) => Puzzle::read(&words, args.leading_zeros),
    }
}

pub fn solve(args: &CspArgs, console: &mut Console) -> Result<(), Failure> {
    let Puzzle { picture, problem, .. } = puzzle(args)?;
    if args.leading_zeros && !matches!(picture, Picture::Sum(_)) {
        return Err(msg!("cli-only-sums").into());
    }
    let options = args.settings.over(Options { seed: args.seed, ..Options::default() });
    let budget = args.budget as usize;
    let Outcome { solutions, first, assignments, checks, stop } =
        csp::solve(&problem, options, &mut Meter(Budget(budget), progress(budget)));
    let work = msg!("solve-work", assignments = assignments, checks = checks);
    if stop.is_some() {
        return Err(msg!(
            "cli-csp-over-budget",
            budget = budget,
            solutions = solutions,
            work = work
        )
        .into());
    }
    if args.json {
        let spelt = |(var, value): (usize, Value)| match problem.variables[var].kind {
            Kind::Number => json!(value),
            Kind::Time | Kind::Word => json!(problem.spell(var, value)),
        };
        let first: Option<Vec<_>> =
            first.map(|first| first.into_iter().enumerate().map(spelt).collect());
        let variables: Vec<_> = problem.variables.iter().map(|variable| &variable.name).collect();
        return console.json(&json!({ "solutions": solutions, "first": first, "variables": variables, "assignments": assignments, "checks": checks }));
    }
    if options.all || first.is_none() {
        console.say(&msg!("cli-csp-solutions", solutions = solutions))?;
    }
    if let Some(first) = first {
        let values = match &picture {
            Picture::Sum(sum) => sum.in_digits(&problem, &first),
            _ => problem.spell_all(first.into_iter().enumerate()),
        };
        console.say(&msg!("cli-csp-first", values = values))?;
    }
    console.say(&work)
}
