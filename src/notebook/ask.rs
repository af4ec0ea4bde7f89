//! Reading the keys of a question.

use strum::{Display, VariantArray};

use super::fields::{Fault, Fields};
use super::{View, Wording, exercise, ghosts};
use crate::game::pacman::Title;
use crate::question::{Ask, Challenge, Change, Goal, Question};
use crate::script::Role;
use crate::text::{list, msg};

/// Those that questions take and cells do not.
pub(super) const KEYS: [&str; 17] = [
    "graded",
    "prompt",
    "hint",
    "explain",
    "choices",
    "answer",
    "reasons",
    "neighbour",
    "goal",
    "at-least",
    "change",
    "most",
    "solution",
    "write",
    "like",
    "beats",
    "starter",
];
const MOST_CHOICES: usize = 10;
const MOST_CHANGES: usize = 30;

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum QuestionKind {
    NextCell,
    Costs,
    Move,
    Search,
    Outcome,
    Challenge,
    Moment,
    Target,
    Swerve,
    Choice,
    Text,
    Code,
    Trace,
}

#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Neighbour {
    New,
    Improved,
}

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum GoalName {
    Trap,
    Catch,
    Detour,
    Work,
    Mislead,
}

/// Paso words these questions itself, and its words are about plain A* and next step.
pub fn takes_setting(ask: Option<&Ask>, key: &str) -> bool {
    match ask {
        Some(ask) if key == "collect" => ask.is_worded(),
        Some(Ask::NextCell { .. } | Ask::Costs { .. } | Ask::Search { .. }) => {
            ["ties", "order"].contains(&key)
        }
        Some(Ask::Trace) => false,
        Some(Ask::Code(_)) => {
            ["reading", "on-tie", "moves", "corners", "ties", "order"].contains(&key)
        }
        Some(Ask::Move { .. }) => key != "rule",
        Some(Ask::Challenge(Challenge { goal: Goal::Work(_), .. })) => key != "algo",
        _ => true,
    }
}

pub fn step(fields: &mut Fields) -> Result<usize, Fault> {
    Ok(fields.number("step", 0..=1_000_000)?.unwrap_or(0))
}

/// The question, if the block asks one. It also sets the view that the question needs.
pub fn read(
    fields: &mut Fields,
    view: &mut Option<View>,
) -> Result<Option<(Question, Wording)>, Fault> {
    let Some(kind) = fields.choice::<QuestionKind>("ask")? else { return Ok(None) };
    let graded = fields.flag("graded")?;
    let mut wording = Wording {
        prompt: fields.prose("prompt")?,
        hint: fields.prose("hint")?,
        explain: fields.prose("explain")?,
        ..Wording::default()
    };
    let ties_fixed = fields.has("ties");
    let ask = match kind {
        QuestionKind::NextCell => Ask::NextCell { step: step(fields)?, ties_fixed },
        QuestionKind::Costs => {
            let improved = fields.choice("neighbour")? == Some(Neighbour::Improved);
            Ask::Costs { step: step(fields)?, improved }
        }
        QuestionKind::Move => Ask::Move { step: step(fields)? },
        QuestionKind::Search => Ask::Search { ties_fixed },
        QuestionKind::Outcome => Ask::Outcome,
        QuestionKind::Challenge => Ask::Challenge(challenge(fields)?),
        QuestionKind::Moment => Ask::Moment,
        QuestionKind::Target => Ask::Target {
            ghost: ghosts::ghost(fields)?.ok_or_else(|| fields.missing("ghost"))?,
            rules: ghosts::rules(fields, Title::Pacman)?,
            tableau: ghosts::tableau(fields)?,
        },
        QuestionKind::Swerve => Ask::Swerve {
            rules: ghosts::rules(fields, Title::Pacman)?,
            tableau: ghosts::tableau(fields)?,
        },
        QuestionKind::Choice => choice(fields, graded, &mut wording)?,
        QuestionKind::Text => Ask::Text,
        QuestionKind::Code => Ask::Code(exercise::read(fields, graded)?),
        QuestionKind::Trace => Ask::Trace,
    };
    if ask.is_worded() && wording.prompt.is_none() {
        return Err(fields.missing("prompt"));
    }
    let views: &[View] = match ask {
        Ask::Choice { .. } | Ask::Text => &[View::Search, View::Chase],
        Ask::NextCell { .. } | Ask::Costs { .. } | Ask::Search { .. } | Ask::Trace => {
            &[View::Search]
        }
        Ask::Code(exercise) => match exercise.standard.role() {
            Role::Chaser => &[View::Chase],
            Role::Heuristic => &[View::Search],
            Role::Target | Role::Pilot => &[View::Targets],
        },
        Ask::Challenge(Challenge { goal: Goal::Work(_) | Goal::Mislead, .. }) => &[View::Search],
        Ask::Move { .. } | Ask::Outcome | Ask::Challenge(_) => &[View::Chase],
        Ask::Moment => &[View::City],
        Ask::Target { .. } | Ask::Swerve { .. } => &[View::Targets],
    };
    match *view {
        Some(shown) if !views.contains(&shown) => {
            return Err(fields.fault("show", msg!("fault-wrong-view", views = list(views))));
        }
        None if !ask.is_worded() => *view = Some(views[0]),
        _ => {}
    }
    Ok(Some((Question { ask, graded }, wording)))
}

fn choice(fields: &mut Fields, graded: bool, wording: &mut Wording) -> Result<Ask, Fault> {
    wording.choices = fields.proses("choices")?;
    wording.reasons = fields.proses("reasons")?;
    let choices = wording.choices.len();
    if !(2..=MOST_CHOICES).contains(&choices) {
        return Err(fields.fault("choices", msg!("fault-choices", most = MOST_CHOICES)));
    }
    if ![0, choices].contains(&wording.reasons.len()) {
        return Err(fields.fault("reasons", msg!("fault-reasons", choices = choices)));
    }
    match fields.number("answer", 1..=choices)? {
        None if !graded => Err(fields.missing("answer")),
        right => Ok(Ask::Choice { choices, right }),
    }
}

fn challenge(fields: &mut Fields) -> Result<Challenge, Fault> {
    let at_least = |fields: &mut Fields| {
        let least = fields.number("at-least", 1..=1_000_000)?;
        least.map(|least| least as u32).ok_or_else(|| fields.missing("at-least"))
    };
    let goal = match fields.choice("goal")?.ok_or_else(|| fields.missing("goal"))? {
        GoalName::Trap => Goal::Trap,
        GoalName::Catch => Goal::Catch,
        GoalName::Mislead => Goal::Mislead,
        GoalName::Detour => Goal::Detour(at_least(fields)?),
        GoalName::Work => Goal::Work(at_least(fields)?),
    };
    let change = fields.choice("change")?.unwrap_or_default();
    let most = match change {
        Change::MovePaul => 1,
        _ => fields.number("most", 1..=MOST_CHANGES)?.ok_or_else(|| fields.missing("most"))?,
    };
    Ok(Challenge { goal, change, most, solution: fields.cells("solution")? })
}
