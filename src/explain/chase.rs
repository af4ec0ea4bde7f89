//! Sentences for a chase.

use std::cmp::Ordering;

use super::search::flaw;
use crate::chase::{
    Axis, Bar, Chase, ChaseAt, Decision, Event, Outcome, REPEAT_LIMIT, Rule, RuleName,
};
use crate::search::Flaw;
use crate::text::{Message, list, msg, signed};

pub fn rule_name(name: RuleName) -> Message {
    match name {
        RuleName::Script(_) => msg!("own-code"),
        _ => Message::new(format!("rule-{}", name.id()), Vec::new()),
    }
}

pub fn rule_motto(rule: Rule) -> Message {
    if rule.next_step().is_some_and(|rule| rule.flees) {
        return msg!("side-flee-motto");
    }
    Message::new(format!("rule-{}-motto", rule.name().id()), Vec::new())
}

/// The comparison with its numbers, such as `|Dx| = 6 > |Dy| = 2`.
pub fn comparison((dx, dy): (i32, i32)) -> String {
    let (dx, dy) = (dx.abs(), dy.abs());
    let text = match dx.cmp(&dy) {
        Ordering::Less => format!("[dx:|Dx| = {dx}] < [dy:|Dy| = {dy}]"),
        Ordering::Equal => format!("[dx:|Dx|] = [dy:|Dy|] = {dx}"),
        Ordering::Greater => format!("[dx:|Dx| = {dx}] > [dy:|Dy| = {dy}]"),
    };
    // A formula must not break across lines.
    text.replace(' ', "\u{a0}")
}

/// To follow "that way".
fn barred(by: Bar) -> Message {
    match by {
        Bar::Wall => msg!("barred-wall"),
        Bar::WayBack => msg!("barred-way-back"),
        Bar::Visited => msg!("barred-visited"),
    }
}

pub fn line(at: ChaseAt) -> Message {
    let decision = at.decision();
    let (dx, dy) = decision.offset.unwrap_or_default();
    match at.event() {
        Event::Start { cell } => Message::new(
            format!("rule-{}-start", at.run.rule.name().id()),
            vec![("cell".into(), cell.into()), ("target".into(), at.run.target.into())],
        ),
        Event::Measure { .. } => {
            msg!("chase-measure", cell = decision.from, target = at.run.target, dx = dx, dy = dy)
        }
        Event::Compare { axis } => {
            let comparison = comparison((dx, dy));
            match (axis, dx.abs() == dy.abs()) {
                (Axis::Horizontal, false) => msg!("chase-horizontal", comparison = comparison),
                (Axis::Vertical, false) => msg!("chase-vertical", comparison = comparison),
                (Axis::Horizontal, true) => msg!("chase-tie-horizontal", comparison = comparison),
                (Axis::Vertical, true) => msg!("chase-tie-vertical", comparison = comparison),
            }
        }
        Event::Wish { dir } => match decision.axis {
            Some(Axis::Horizontal) => {
                msg!("chase-wish", offset = format!("[dx:Dx = {}]", signed(dx)), dir = dir)
            }
            _ => msg!("chase-wish", offset = format!("[dy:Dy = {}]", signed(dy)), dir = dir),
        },
        Event::Flee { dir } => msg!("chase-flee", dir = dir),
        Event::Turn { blocked, by } => {
            msg!("chase-turn", blocked = blocked, barred = barred(by), dir = blocked.clockwise())
        }
        Event::Skip { dir, by } => msg!("chase-skip", dir = dir, barred = barred(by)),
        Event::Weigh { dir, squared } => msg!("chase-weigh", dir = dir, squared = squared),
        Event::Retreat { dir } => msg!("chase-retreat", dir = dir),
        Event::Plan { cost: Some(cost), expanded } => {
            msg!("chase-plan", cost = cost, expanded = expanded)
        }
        Event::Plan { cost: None, expanded } => msg!("chase-plan-none", expanded = expanded),
        Event::Walk { dir, to } => msg!("chase-walk", dir = dir, cell = to),
        Event::BoxedIn => msg!("chase-boxed-in"),
        Event::NoPath if decision.plan.is_none() => msg!("chase-gives-up"),
        Event::NoPath => msg!("chase-no-path"),
        Event::Caught if at.moves() == 0 => msg!("chase-caught-at-once"),
        Event::Caught => match (at.run.best.filter(|&best| best < at.run.cost), at.run.rule) {
            (None, _) => msg!("chase-caught", steps = at.moves(), cost = at.run.cost),
            (Some(best), rule) => {
                let planned =
                    if let Rule::AStar(options) = rule { Flaw::of(options) } else { None };
                let why = planned.map_or(msg!("flaw-no-plan"), flaw);
                msg!(
                    "chase-caught-dearer",
                    steps = at.moves(),
                    cost = at.run.cost,
                    extra = at.run.cost - best,
                    why = why
                )
            }
        },
        Event::Vigilance { since } => msg!("chase-vigilance", cell = at.cell(), since = since),
        Event::Line { number } => msg!("chase-script-line", line = number),
        Event::Undecided if matches!(at.run.rule, Rule::Script(_)) => {
            msg!("chase-undecided-script", steps = at.moves())
        }
        Event::Undecided => msg!("chase-undecided", limit = REPEAT_LIMIT),
    }
}

pub fn step(at: ChaseAt) -> Message {
    let (Event::Walk { .. }, Some(reason)) = (at.event(), reason(&at.decision())) else {
        return line(at);
    };
    match at.verdict() {
        Some(chase) if chase.outcome == Outcome::Vigilance => {
            msg!("chase-still-vigilance", reason = reason)
        }
        _ => reason,
    }
}

/// Why the chaser went the way that he did, if he moved.
pub fn reason(decision: &Decision) -> Option<Message> {
    let dir = decision.walked?;
    if let Some((cost, expanded)) = decision.plan {
        return Some(msg!("chase-step-planned", cost = cost?, expanded = expanded, dir = dir));
    }
    if decision.retreats {
        return Some(msg!("chase-retreat", dir = dir));
    }
    if let Some(least) = decision.weighed.iter().map(|&(_, squared)| squared).min() {
        return Some(
            match decision.weighed.iter().filter(|&&(_, squared)| squared == least).count() {
                _ if decision.weighed.len() == 1 => msg!("chase-step-only", dir = dir),
                1 => msg!("chase-step-nearest", dir = dir, squared = least),
                _ => msg!("chase-step-nearest-tie", dir = dir, squared = least),
            },
        );
    }
    let Some((dx, dy)) = decision.offset else { return Some(msg!("chase-step-script", dir = dir)) };
    let mut because = msg!("chase-because", comparison = comparison((dx, dy)));
    if dx.abs() == dy.abs() {
        because = msg!("chase-because-tie", comparison = comparison((dx, dy)));
    }
    if decision.reversed.is_some() {
        because = msg!("chase-because-fleeing", because = because);
    }
    Some(match decision.blocked.first() {
        None => msg!("chase-step-free", because = because, dir = dir),
        Some(&(wish, by)) => msg!(
            "chase-step-turned",
            because = because,
            wish = wish,
            barred = barred(by),
            turns = decision.blocked.len(),
            dir = dir
        ),
    })
}

pub fn arrival(at: ChaseAt) -> Message {
    let decision = at.decision();
    match decision.walked {
        Some(dir) => msg!("chase-arrives", dir = dir, cell = decision.from),
        None => msg!("chase-starts-here"),
    }
}

/// What the thief does in the end, to follow "he".
pub fn ending(chase: &Chase) -> Message {
    let Chase { outcome, steps, cycle, .. } = chase;
    match outcome {
        Outcome::Caught => msg!("ending-caught", steps = *steps),
        Outcome::Vigilance => msg!("ending-vigilance", cells = list(cycle)),
        Outcome::BoxedIn => msg!("ending-boxed-in"),
        Outcome::NoPath | Outcome::Undecided => msg!("ending-never"),
    }
}
