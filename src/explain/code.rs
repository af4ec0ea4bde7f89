//! The pseudocode and the real source behind a run, and the lines that it has just been through.

use std::panic::Location;

use super::Grain;
use crate::chase::{self, Axis, ChaseAt, NextStep, Reading, Rule, Tie};
use crate::compare::RunAt;
use crate::maze::Dir;
use crate::search::{self, SearchAt};
use crate::text::{Message, msg};

pub struct Listing {
    /// Each line with its depth of indentation.
    pub lines: Vec<(usize, Message)>,
    /// The lines that this step has run so far, in order. The last is the current one.
    pub lit: Vec<usize>,
}

pub fn listing(at: RunAt) -> Listing {
    match at {
        RunAt::Search(at) => astar(at),
        RunAt::Chase(at) => match at.run.rule {
            Rule::NextStep(rule) => next_step(at, rule),
            Rule::AStar(_) => planner(at),
        },
    }
}

fn astar(at: SearchAt) -> Listing {
    use search::Event::*;
    let lines = vec![
        (0, msg!("code-astar-start")),
        (0, msg!("code-astar-while")),
        (1, msg!("code-astar-take")),
        (1, msg!("code-astar-goal")),
        (1, msg!("code-astar-close")),
        (1, msg!("code-astar-for")),
        (2, msg!("code-astar-skip")),
        (2, msg!("code-astar-add")),
        (2, msg!("code-astar-improve")),
        (2, msg!("code-astar-keep")),
        (0, msg!("code-astar-no-path")),
    ];
    let lit = at.step_events().iter().map(|event| match event {
        Start(_) => 0,
        Take(_) => 2,
        Found(_) => 3,
        Expand(_) => 4,
        SkipWall { .. } | SkipClosed { .. } => 6,
        Add { .. } => 7,
        Improve { .. } => 8,
        Keep { .. } => 9,
        NoPath => 10,
    });
    Listing { lines, lit: lit.collect() }
}

/// It shows the reading in force, slip and all, so that a student can find the slip.
fn next_step(at: ChaseAt, rule: NextStep) -> Listing {
    use chase::Event::*;
    let wish = |offset: &str, dir: Dir, slip: Reading| {
        let dir = if rule.reading == slip { dir.opposite() } else { dir };
        msg!("code-next-wish", offset = offset, positive = dir, otherwise = dir.opposite())
    };
    let test = match rule.tie {
        Tie::Vertical => msg!("code-next-if", sign = ">"),
        Tie::Horizontal => msg!("code-next-if", sign = "≥"),
        Tie::Random => msg!("code-next-if-coin"),
    };
    let mut lines = vec![
        (0, msg!("code-chase-repeat")),
        (1, msg!("code-next-measure")),
        (1, test),
        (2, wish("[dx:Dx]", Dir::Left, Reading::Listing)),
        (1, msg!("code-next-else")),
        (2, wish("[dy:Dy]", Dir::Up, Reading::Table)),
    ];
    lines.extend(rule.flees.then(|| (1, msg!("code-next-flee"))));
    let corrector = lines.len();
    lines.extend([(1, msg!("code-next-corrector")), (1, msg!("code-next-walk"))]);
    let lit = at.step_events().iter().filter_map(|event| match event {
        Start { .. } | Caught => Some(0),
        Measure { .. } => Some(1),
        Compare { .. } => Some(2),
        Wish { .. } if at.decision().axis == Some(Axis::Horizontal) => Some(3),
        Wish { .. } => Some(5),
        Flee { .. } => Some(6),
        Turn { .. } | BoxedIn => Some(corrector),
        Walk { .. } => Some(corrector + 1),
        // No line of the rule is about vigilance.
        Vigilance { .. } | Undecided | Plan { .. } | NoPath => None,
    });
    Listing { lines, lit: lit.collect() }
}

fn planner(at: ChaseAt) -> Listing {
    use chase::Event::*;
    let lines = vec![
        (0, msg!("code-chase-repeat")),
        (1, msg!("code-planner-plan")),
        (1, msg!("code-planner-no-path")),
        (1, msg!("code-planner-walk")),
    ];
    let lit = at.step_events().iter().map(|event| match event {
        Plan { .. } => 1,
        NoPath => 2,
        Walk { .. } => 3,
        _ => 0,
    });
    Listing { lines, lit: lit.collect() }
}

/// A file of Paso's own source, exactly as it was compiled.
pub struct Source {
    pub name: &'static str,
    pub text: &'static str,
    /// The lines that this step has run so far, from 0 and in order. The last is the current one.
    pub lit: Vec<usize>,
}

type File = (&'static str, &'static str);
const ASTAR: File = ("astar.rs", include_str!("../search/astar.rs"));
const NEXT_STEP: File = ("next_step.rs", include_str!("../chase/next_step.rs"));
const PLANNER: File = ("planner.rs", include_str!("../chase/planner.rs"));
const PURSUE: File = ("pursue.rs", include_str!("../chase/pursue.rs"));

/// The file that noted the current line. For a whole step it is the algorithm's own file.
pub fn source(at: RunAt, grain: Grain) -> Source {
    let (own, places) = match at {
        RunAt::Search(at) => (ASTAR, &at.run.recording.sources[at.run.steps.step_so_far(at.line)]),
        RunAt::Chase(at) => {
            let own = if matches!(at.run.rule, Rule::AStar(_)) { PLANNER } else { NEXT_STEP };
            (own, &at.run.recording.sources[at.run.steps.step_so_far(at.line)])
        }
    };
    let is_in = |file: File, place: &Location| place.file().ends_with(file.0);
    let in_loop = grain == Grain::Line && places.last().is_some_and(|place| is_in(PURSUE, place));
    let file = if in_loop { PURSUE } else { own };
    let lit =
        places.iter().filter(|place| is_in(file, place)).map(|place| place.line() as usize - 1);
    Source { name: file.0, text: file.1, lit: lit.collect() }
}
