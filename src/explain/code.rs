//! The pseudocode behind a run, and the lines that it has just been through.

use crate::chase::{self, Axis, ChaseAt, NextStep, Reading, Rule, Tie};
use crate::compare::RunAt;
use crate::maze::Dir;
use crate::text::{Message, msg};

pub struct Listing {
    /// Each line with its depth of indentation.
    pub lines: Vec<(usize, Message)>,
    /// The lines that this step has run so far, in order. The last is the current one.
    pub lit: Vec<usize>,
}

pub fn listing(at: RunAt) -> Listing {
    match at {
        RunAt::Search(at) => super::search_code::listing(at),
        RunAt::Chase(at) => match at.run.rule {
            rule if let Some(settings) = rule.next_step() => next_step(at, settings),
            Rule::Arcade => arcade(at),
            Rule::AStar(_) => planner(at),
            _ => Listing { lines: Vec::new(), lit: Vec::new() },
        },
    }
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
    lines.extend(match at.run.rule {
        Rule::NoReverse(_) => vec![(1, msg!("code-no-reverse-corrector"))],
        Rule::ClosedList(_) => {
            vec![(1, msg!("code-closed-list-corrector")), (1, msg!("code-closed-list-retreat"))]
        }
        _ => vec![(1, msg!("code-next-corrector"))],
    });
    let walk = lines.len();
    lines.push((1, msg!("code-next-walk")));
    let lit = at.step_events().iter().filter_map(|event| match event {
        Start { .. } | Caught => Some(0),
        Measure { .. } => Some(1),
        Compare { .. } => Some(2),
        Wish { .. } if at.decision().axis == Some(Axis::Horizontal) => Some(3),
        Wish { .. } => Some(5),
        Flee { .. } => Some(6),
        Turn { .. } | BoxedIn => Some(corrector),
        Retreat { .. } | NoPath => Some(corrector + 1),
        Walk { .. } => Some(walk),
        // No line of the rule is about vigilance.
        Vigilance { .. } | Undecided | Line { .. } | Plan { .. } | Skip { .. } | Weigh { .. } => {
            None
        }
    });
    Listing { lines, lit: lit.collect() }
}

fn arcade(at: ChaseAt) -> Listing {
    use chase::Event::*;
    let lines = vec![
        (0, msg!("code-chase-repeat")),
        (1, msg!("code-arcade-for")),
        (2, msg!("code-arcade-skip")),
        (2, msg!("code-arcade-weigh")),
        (1, msg!("code-arcade-walk")),
    ];
    let lit = at.step_events().iter().filter_map(|event| match event {
        Start { .. } | Caught => Some(0),
        Skip { .. } => Some(2),
        Weigh { .. } => Some(3),
        Walk { .. } | BoxedIn => Some(4),
        _ => None,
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
