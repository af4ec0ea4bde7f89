//! `solve`, `trace` and `chase`: the commands that go from a start to a goal.

use serde_json::json;

use super::args::{ChaseArgs, RouteArgs, SolveArgs};
use super::{Console, Failure, load};
use crate::chase::{NextStep, Outcome, REPEAT_LIMIT};
use crate::maze::{Maze, Pos, Problem, ProblemError};
use crate::search::{self, Algorithm, Event, Lists};
use crate::text::msg;
use crate::trace::{Budget, Recorder, Stop};

fn problem<'maze>(maze: &'maze Maze, args: &RouteArgs) -> Result<Problem<'maze>, Failure> {
    Problem::between(maze, args.from, args.to).map_err(|error| match error {
        ProblemError::Missing(_) => msg!("cli-give-ends", cause = error.message()).into(),
        _ => error.into(),
    })
}

fn spaced(cells: &[Pos]) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")
}

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let solution = search::solve(&problem(&maze, &args.route)?, args.route.options(args.algo))?;
    let search::Solution { cost, expanded, path } = solution;
    if args.route.json {
        return console.json(
            &json!({ "found": cost.is_some(), "cost": cost, "expanded": expanded, "path": path }),
        );
    }
    match cost {
        Some(cost) => {
            console.say(&msg!("cli-found", cost = cost, expanded = expanded))?;
            console.say(&msg!("cli-path", cells = spaced(&path)))
        }
        None => console.say(&msg!("cli-no-path", expanded = expanded)),
    }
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
        if self.printed.is_err() {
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
    let problem = problem(&maze, &args.route)?;
    let mut printer = Printer { console, budget: Budget::SILENT, printed: Ok(()) };
    let searched = search::search(
        &problem,
        args.route.options(args.algo),
        &mut Lists::default(),
        &mut printer,
    );
    printer.printed?;
    searched?;
    Ok(())
}

pub fn chase(args: &ChaseArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let next_step = NextStep { reading: args.reading, tie: args.on_tie, flees: args.flee };
    let rule = args.rule.with(next_step, args.route.options(Algorithm::AStar));
    let chase = crate::chase::chase(&problem(&maze, &args.route)?, rule, args.seed)?;
    if args.route.json {
        return console.json(&chase);
    }
    let steps = chase.steps;
    console.say(&match chase.outcome {
        Outcome::Caught => msg!("cli-caught", steps = steps),
        Outcome::BoxedIn => msg!("cli-boxed-in"),
        Outcome::NoPath => msg!("cli-chase-no-path"),
        Outcome::Vigilance => msg!("cli-vigilance", steps = steps, cycle = spaced(&chase.cycle)),
        Outcome::Undecided => msg!("cli-undecided", steps = steps, limit = REPEAT_LIMIT),
    })?;
    console.say(&msg!("cli-path", cells = spaced(&chase.path)))
}
