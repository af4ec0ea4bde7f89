//! Names and sentences for the pilots.

use super::ghost;
use crate::csp::puzzle::in_language;
use crate::maze::Dir;
use crate::pilot::Planner;
use crate::pilot::lookahead::{Outlook, Plan};
use crate::pilot::thesis::{Clause, Lay, Move, Priority, REACH, RULES, Rule, Standing, Thing};
use crate::text::{Lang, Message, list, msg};

pub fn pilot_name(pilot: Option<Planner>) -> Message {
    match pilot {
        None => msg!("pilot-you"),
        Some(Planner::Script(_)) => msg!("own-code"),
        Some(Planner::Thesis) => msg!("pilot-thesis"),
        Some(Planner::Lookahead) => msg!("pilot-lookahead"),
    }
}

pub fn priority_name(priority: Priority) -> Message {
    match priority {
        Priority::Clockwise => msg!("priority-clockwise"),
        Priority::Anticlockwise => msg!("priority-anticlockwise"),
        Priority::Special => msg!("priority-special"),
    }
}

pub fn standing_name(standing: Option<Standing>) -> Message {
    match standing {
        Some(Standing::Preferred) => msg!("standing-preferred"),
        Some(Standing::Open) => msg!("standing-open"),
        None => msg!("standing-closed"),
    }
}

/// Its numbers in the thesis, and what it asks for.
pub fn rule_in_words(rule: &Rule) -> Message {
    let shape = |number| match number {
        1 | 42 => msg!("shape-straight"),
        2 | 43 => msg!("shape-bend"),
        4 | 45 => msg!("shape-to-a-wall"),
        5 | 46 => msg!("shape-thick-wall"),
        _ => msg!("shape-thin-wall"),
    };
    let words = match rule.numbers[0] {
        number @ (1..=5 | 33) => shape(number),
        6 => msg!("shape-ghost-far-corner"),
        30 => msg!("shape-ghost-behind"),
        103 => msg!("shape-ghost-at-corner", cells = 1_u32),
        105 => msg!("shape-ghost-at-corner", cells = 2_u32),
        number @ 78..=86 => msg!("shape-food-on", cell = u32::from(number - 74) / 4),
        94 => msg!("shape-food-round-corner"),
        112 => msg!("shape-food-far-corner"),
        number => msg!("shape-with-food", shape = shape(number)),
    };
    msg!("shape-numbered", numbers = list(rule.numbers), words = words)
}

/// Why she goes a way, or why she does not.
pub fn why(solved: &Move, dir: Dir) -> Message {
    match (solved.forbids(dir), solved.standing(dir)) {
        (None, Some(Standing::Preferred)) => msg!("move-preferred", dir = dir),
        (None, _) => msg!("move-open", dir = dir),
        (Some(clause), _) => msg!("move-why-not", dir = dir, reason = reason(solved, clause)),
    }
}

fn reason(solved: &Move, clause: Clause) -> Message {
    match clause {
        Clause::OneWay => msg!("clause-one-way"),
        Clause::SetsLoop(dir, Standing::Open) => msg!("clause-only-open", dir = dir),
        Clause::SetsLoop(dir, Standing::Preferred) => msg!("clause-preferred", dir = dir),
        Clause::NoSettling(better) => msg!("clause-no-settling", dir = better),
        Clause::Yields { to, .. } => msg!("clause-yields", dir = to),
        Clause::Closed(dir) => {
            let ahead =
                |cells| solved.window.at(Lay { dir, is_mirrored: false }.offset((cells, 0)));
            let seen = (1..=REACH).take_while(|&cells| ahead(cells) != Thing::Wall);
            match seen.clone().find(|&cells| ahead(cells) == Thing::Ghost) {
                _ if RULES.iter().any(|rule| rule.holds(&solved.window, dir).is_some()) => {
                    msg!("clause-switched-off")
                }
                _ if seen.count() == 0 => msg!("clause-wall"),
                Some(cells) => msg!("clause-ghost", cells = cells as u32),
                None => msg!("clause-no-fit"),
            }
        }
    }
}

/// A move's problem in the text form, with a comment on each constraint.
pub fn statement(solved: &Move, lang: Lang) -> String {
    let names = msg!("move-variables").text(lang);
    let five = std::array::from_fn(|place| names.split(", ").nth(place).unwrap_or_default());
    let line = |&clause: &Clause| {
        format!(
            "# {}\n{}\n",
            reason(solved, clause).text(lang),
            in_language(&clause.written(five), lang)
        )
    };
    format!("{names}: 0..1\n{}", solved.clauses.iter().map(line).collect::<String>())
}

pub fn outlook(plan: &Plan) -> Message {
    let moves = plan.route.len().saturating_sub(1);
    match plan.outlook {
        _ if moves == 0 => msg!("plan-waits"),
        Outlook::Safe => msg!("plan-safe", moves = moves, points = plan.points),
        Outlook::Gamble => msg!("plan-gamble"),
        Outlook::Trapped { by } => msg!("plan-trapped", ghost = ghost(by), moves = moves),
    }
}
