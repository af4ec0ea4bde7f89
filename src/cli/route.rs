//! `solve`, `trace` and `chase`: the commands that go from a start to a goal.

use serde_json::json;

use super::args::{ChaseArgs, SolveArgs};
use super::load::{fitting, problem};
use super::{Console, Failure, load};
use crate::chase::{Outcome, REPEAT_LIMIT, Rule};
use crate::explain::flaw;
use crate::maze::Pos;
use crate::search::{self, Audit, Event, Lists};
use crate::text::msg;
use crate::trace::{Budget, Recorder, Stop};

fn spaced(cells: &[Pos]) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")
}

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let (problem, options) = (problem(&maze, args.route.ends)?, fitting(args.options(), &maze)?);
    let search::Solution { cost, expanded, path } = search::solve(&problem, options)?;
    let shortfall =
        cost.and_then(|cost| Audit::new(&problem, options, Budget::SILENT).shortfall(cost));
    if args.route.json {
        let best = shortfall.map(|(best, _)| best).or(cost);
        return console.json(&json!({ "found": cost.is_some(), "cost": cost, "best_cost": best, "expanded": expanded, "path": path }));
    }
    let Some(cost) = cost else { return console.say(&msg!("cli-no-path", expanded = expanded)) };
    console.say(&msg!("cli-found", cost = cost, expanded = expanded))?;
    if let Some((best, why)) = shortfall {
        console.say(&msg!("cli-dearer", extra = cost - best, best = best, why = flaw(why)))?;
    }
    console.say(&msg!("cli-path", cells = spaced(&path)))
}

/// Prints each event as it comes, so that a trace of any length takes no memory.
struct Printer<'a, 'b> {
    console: &'a mut Console<'b>,
    budget: Budget,
    printed: Result<(), Failure>,
}

impl Recorder<Event> for Printer<'_, '_> {
    fn note(&mut self, event: Event) -> Result<(), Stop> {
        self.printed = self.console.json(&event);
        if self.printed.is_err() || self.console.is_unread {
            self.budget = Budget(0);
        }
        self.budget.note(event)
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

pub fn trace(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let (problem, options) = (problem(&maze, args.route.ends)?, fitting(args.options(), &maze)?);
    let mut printer = Printer { console, budget: Budget::SILENT, printed: Ok(()) };
    let searched = search::search(&problem, options, &mut Lists::default(), &mut printer);
    printer.printed?;
    if !console.is_unread {
        searched?;
    }
    Ok(())
}

pub fn chase(args: &ChaseArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let rule = args.rule.rule(fitting(args.search.options(), &maze)?);
    let chase = crate::chase::chase(&problem(&maze, args.route.ends)?, rule, args.seed)?;
    if args.route.json {
        return console.json(&chase);
    }
    let steps = chase.steps;
    console.say(&match chase.outcome {
        Outcome::Caught => msg!("cli-caught", steps = steps),
        Outcome::BoxedIn => msg!("cli-boxed-in"),
        Outcome::NoPath => msg!("cli-chase-no-path"),
        Outcome::Vigilance => msg!("cli-vigilance", steps = steps, cycle = spaced(&chase.cycle)),
        Outcome::Undecided if matches!(rule, Rule::Script(_)) => {
            msg!("chase-undecided-script", steps = steps)
        }
        Outcome::Undecided => msg!("cli-undecided", steps = steps, limit = REPEAT_LIMIT),
    })?;
    console.say(&msg!("cli-path", cells = spaced(&chase.path)))
}
