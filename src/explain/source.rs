//! The real source behind a run, and the lines that it has just been through.

use std::borrow::Cow;
use std::panic::Location;

use super::{Grain, python};
use crate::chase::NextStep;
use crate::chase::{Event, Rule, RuleName};
use crate::compare::RunAt;
use crate::script::{Language, Script};
use crate::search::GoalTest;
use crate::world::World;

/// A file of Paso's own source, exactly as it was compiled.
pub struct Source {
    pub name: &'static str,
    pub text: Cow<'static, str>,
    pub is_python: bool,
    /// The lines that this step has run so far, from 0 and in order. The last is the current one.
    pub lit: Vec<usize>,
}

type File = (&'static str, &'static str);

macro_rules! embed {
    ($folder:literal, $name:literal) => {
        ($name, include_str!(concat!("../", $folder, "/", $name)))
    };
}

pub(super) use embed;

const NEXT_STEP: File = embed!("chase", "next_step.rs");
const PURSUE: File = embed!("chase", "pursue.rs");

/// The file that noted the current line. For a whole step it is the algorithm's own file.
pub fn source(at: RunAt, grain: Grain) -> Source {
    let (own, places): (File, Vec<&Location>) = match at {
        RunAt::Search(at) => {
            let lines = at.run.steps.step_so_far(at.line);
            (
                at.run.options.algorithm.source(),
                lines.filter_map(|line| at.run.source(line)).collect(),
            )
        }
        RunAt::Chase(at) if let Rule::Script(script) = at.run.rule => {
            let line = |event: &Event| {
                if let Event::Line { number } = event { Some(*number) } else { None }
            };
            return Source::of_script(script, at.step_events().iter().filter_map(line));
        }
        RunAt::Chase(at) => (
            at.run.rule.name().source(),
            at.run.recording.sources[at.run.steps.step_so_far(at.line)].to_vec(),
        ),
    };
    Source::lit(own, [PURSUE, NEXT_STEP], &places, grain)
}

/// Not for other rules than next step, nor for conventions that the Python does not follow.
pub fn has_python(at: RunAt) -> bool {
    match at {
        RunAt::Chase(at) => at.run.rule == Rule::NextStep(NextStep::default()),
        RunAt::Search(at) => !at.run.options.tree && at.run.options.goal_test == GoalTest::Take,
    }
}

pub fn python_source(at: RunAt, world: &World) -> Source {
    let text = match at {
        RunAt::Chase(_) => python::NEXT_STEP.to_owned(),
        RunAt::Search(at) => python::python_of(world, at.run.options),
    };
    let rust = source(at, Grain::Step);
    let lit = rust
        .lit
        .iter()
        .filter_map(|&line| python::counterpart(rust.text.lines().nth(line)?, &text));
    Source { name: "Python", lit: lit.collect(), text: text.into(), is_python: true }
}

impl Source {
    /// A student's own code. `lines` count from 1.
    pub(crate) fn of_script(script: Script, lines: impl IntoIterator<Item = usize>) -> Self {
        let (name, text) = RuleName::Script(script).source();
        let is_python = script.language() == Language::Python;
        Self {
            name,
            text: text.into(),
            is_python,
            lit: lines.into_iter().map(|line| line - 1).collect(),
        }
    }

    /// `own`, unless a single line is on show and it is in one of the `shared` files.
    pub(super) fn lit(own: File, shared: [File; 2], places: &[&Location], grain: Grain) -> Self {
        let is_in = |file: File, place: &Location| place.file().ends_with(file.0);
        let is_current = |&file: &File| {
            grain == Grain::Line && places.last().is_some_and(|place| is_in(file, place))
        };
        let file = shared.into_iter().find(is_current).unwrap_or(own);
        let lit =
            places.iter().filter(|place| is_in(file, place)).map(|place| place.line() as usize - 1);
        Self { name: file.0, text: file.1.into(), is_python: false, lit: lit.collect() }
    }
}
