//! `chase`: a chaser, from a start to a goal.

use super::args::ChaseArgs;
use super::load::{fitting, problem};
use super::{Console, Failure, load};
use crate::chase::{Outcome, REPEAT_LIMIT, Rule};
use crate::maze::Pos;
use crate::search::Options;
use crate::text::msg;

fn spaced(cells: &[Pos]) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")
}

pub fn chase(args: &ChaseArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let rule = args.rule.rule(fitting(args.search.over(Options::default()), &maze)?);
    let chase = crate::chase::chase(&problem(&maze, args.route.ends.cells()?)?, rule, args.seed)?;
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
