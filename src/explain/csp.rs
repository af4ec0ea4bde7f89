//! Names and sentences for a constraint search. No name or constraint can hold a square bracket,
//! so a teacher's own never passes for a tone.

use super::Grain;
use crate::csp::puzzle::{Picture, Puzzle};
use crate::csp::{
    Event, Judgement, Method, Problem, RECORDED_LINES, SolveAt, Then, Value, ValueOrder, Var,
    VariableOrder,
};
use crate::text::{Message, msg};

pub fn method_name(method: Method) -> Message {
    Message::new(format!("method-{method}"), Vec::new())
}

pub fn variable_order_name(order: VariableOrder) -> Message {
    match order {
        VariableOrder::Static => msg!("variables-static"),
        VariableOrder::FirstFail => msg!("variables-first-fail"),
        VariableOrder::MostConstrained => msg!("variables-most-constrained"),
        VariableOrder::ReduceFirst => msg!("variables-reduce-first"),
        VariableOrder::RoundRobin => msg!("variables-round-robin"),
        VariableOrder::MaxRegret => msg!("variables-max-regret"),
        VariableOrder::SmallestValue => msg!("variables-smallest-value"),
        VariableOrder::LargestValue => msg!("variables-largest-value"),
        VariableOrder::Random => msg!("variables-random"),
    }
}

pub fn value_order_name(order: ValueOrder) -> Message {
    match order {
        ValueOrder::Min => msg!("values-min"),
        ValueOrder::Mid => msg!("values-mid"),
        ValueOrder::Max => msg!("values-max"),
        ValueOrder::MinConflicts => msg!("values-min-conflicts"),
        ValueOrder::MaxDomainSize => msg!("values-max-domain-size"),
        ValueOrder::WeightedMaxDomainSize => msg!("values-weighted"),
        ValueOrder::PointDomainSize => msg!("values-point"),
    }
}

fn pair(problem: &Problem, var: Var, value: Value) -> String {
    problem.spell_all([(var, value)]).replace(' ', "\u{a0}")
}

fn constraint(puzzle: &Puzzle, place: usize) -> Message {
    let constraint = &puzzle.problem.constraints[place];
    let name = |member: usize| puzzle.problem.variables[constraint.scope[member]].name.as_str();
    match puzzle.picture {
        Picture::Queens(_) => msg!("solve-no-attack", left = name(0), right = name(1)),
        _ => msg!("solve-quoted", text = constraint.text.as_str()),
    }
}

/// What has just happened, and why.
pub fn sentence(puzzle: &Puzzle, at: SolveAt, grain: Grain) -> Message {
    let said = if grain == Grain::Step { step(puzzle, at) } else { line(puzzle, at) };
    let outcome = &at.run.outcome;
    let ending = match (&outcome.stop, outcome.solutions) {
        _ if !at.is_over() => return said,
        (Some(_), _) => return msg!("solve-over-budget", budget = RECORDED_LINES),
        (None, 0) => msg!("solve-none"),
        (None, solutions) if at.run.options.all => msg!("solve-all-found", solutions = solutions),
        (None, _) => return said,
    };
    said.then(ending)
}

fn step(puzzle: &Puzzle, at: SolveAt) -> Message {
    if matches!(
        at.event(),
        Event::Start
            | Event::Choose { .. }
            | Event::Weigh { .. }
            | Event::Solution
            | Event::Back { .. }
    ) {
        return line(puzzle, at);
    }
    let (problem, node, method) = (&*puzzle.problem, &at.run.nodes[at.node], at.run.options.method);
    let result = match at.fate(at.node) {
        Some(Judgement::Broke { constraint: broken }) => {
            msg!("solve-breaks", constraint = constraint(puzzle, broken))
        }
        Some(Judgement::Emptied { var }) => {
            msg!("solve-empties", var = problem.variables[var].name.as_str())
        }
        _ if method.prunes() => msg!("solve-removes", count = at.fresh_removals().count()),
        _ if method.then() == Then::GoesOn && node.depth < problem.variables.len() => {
            msg!("solve-unchecked")
        }
        _ => msg!("solve-fits"),
    };
    let first = match at.node {
        0 => msg!("solve-prepare"),
        _ => msg!("solve-try", pair = pair(problem, node.var, node.value)),
    };
    first.then(result)
}

fn line(puzzle: &Puzzle, at: SolveAt) -> Message {
    let problem = &*puzzle.problem;
    let (name, rule) =
        (|var: Var| problem.variables[var].name.as_str(), |place| constraint(puzzle, place));
    match at.event() {
        Event::Start => msg!(
            "solve-start",
            variables = problem.variables.len(),
            constraints = problem.constraints.len()
        ),
        Event::Choose { var } => msg!("solve-choose", var = name(var)),
        Event::Weigh { constraint } => msg!("solve-weigh", constraint = rule(constraint)),
        Event::Assign { var, value } => msg!("solve-try", pair = pair(problem, var, value)),
        Event::Check { constraint, holds: true } => {
            msg!("solve-check-holds", constraint = rule(constraint))
        }
        Event::Check { constraint, holds: false } => {
            msg!("solve-check-fails", constraint = rule(constraint))
        }
        Event::Probe { constraint, var, value, holds: true } => msg!(
            "solve-probe-holds",
            pair = pair(problem, var, value),
            constraint = rule(constraint)
        ),
        Event::Probe { constraint, var, value, holds: false } => msg!(
            "solve-probe-fails",
            pair = pair(problem, var, value),
            constraint = rule(constraint)
        ),
        Event::Remove { var, value, .. } => msg!("solve-remove", pair = pair(problem, var, value)),
        Event::Wipeout { var } => msg!("solve-empties", var = name(var)),
        Event::Solution => msg!("solve-solution"),
        Event::Back { from, to: None, .. } => msg!("solve-exhausted", from = name(from)),
        Event::Back { from, to: Some(to), skipped: 0 } => {
            msg!("solve-back", from = name(from), to = name(to))
        }
        Event::Back { from, to: Some(to), skipped } => {
            msg!("solve-jump", from = name(from), to = name(to), skipped = skipped)
        }
    }
}

/// Why a value is out of the running, if it is, and the constraint to blame, if there is one.
pub fn why_out(
    puzzle: &Puzzle,
    at: SolveAt,
    var: Var,
    value: Value,
) -> Option<(Message, Option<usize>)> {
    let (problem, nodes) = (&*puzzle.problem, &at.run.nodes);
    let asked = pair(problem, var, value);
    if let Some(removal) =
        at.removals().find(|removal| (removal.var, removal.value) == (var, value))
    {
        let when = match removal.node {
            0 => msg!("why-at-start"),
            node => msg!("why-after", pair = pair(problem, nodes[node].var, nodes[node].value)),
        };
        let words = msg!(
            "why-removed",
            pair = asked,
            when = when,
            constraint = constraint(puzzle, removal.constraint)
        );
        return Some((words, Some(removal.constraint)));
    }
    let tried = at.given_up().find(|&node| (nodes[node].var, nodes[node].value) == (var, value))?;
    let (result, blamed) = match at.fate(tried) {
        Some(Judgement::Broke { constraint: broken }) => {
            (msg!("solve-breaks", constraint = constraint(puzzle, broken)), Some(broken))
        }
        Some(Judgement::Emptied { var }) => {
            (msg!("solve-empties", var = problem.variables[var].name.as_str()), None)
        }
        Some(Judgement::Solution) => (msg!("solve-solution"), None),
        None => (msg!("why-explored"), None),
    };
    Some((msg!("why-tried", pair = asked).then(result), blamed))
}
