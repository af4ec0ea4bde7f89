//! `diff`: a student's trace beside ours.

use serde_json::json;

use super::args::DiffArgs;
use super::load::{fitting, problem};
use super::{Console, Failure, load};
use crate::files::{self, in_file};
use crate::maze::Pos;
use crate::mistake::{diagnose, read_cells};
use crate::text::{msg, untoned};

/// How many expansions are shown before the one that differs.
const LEAD_IN: usize = 5;

pub fn diff(args: &DiffArgs, console: &mut Console) -> Result<(), Failure> {
    let maze = load::maze(&args.route.maze, console)?;
    let (problem, options) = (
        problem(&maze, args.route.ends)?,
        fitting(args.moves.added_to(args.search.options()), &maze)?,
    );
    let cells = read_cells(&files::read_text(&args.printed)?)
        .map_err(|cause| in_file(&args.printed, cause))?;
    let found = diagnose(&problem, options, &cells);
    let (step, ours) =
        found.difference.as_ref().map(|difference| (difference.step, difference.ours)).unzip();
    if args.route.json {
        let theirs = step.and_then(|step| cells.get(step - 1));
        console.json(&json!({ "same": step.is_none(), "step": step, "mistake": found.fitting.first(), "mistakes": found.fitting, "yours": theirs, "ours": ours }))?;
    } else {
        let row = |number: &str, theirs: &str, ours: &str| {
            msg!("verbatim", text = format!("{number:>6}  {theirs:<12}{ours}"))
        };
        if let Some(step) = step {
            let named = |cell: Option<Pos>| cell.map_or("–".to_owned(), |cell| cell.to_string());
            console.say(&row(
                "",
                &msg!("diff-yours").text(console.lang),
                &msg!("diff-ours").text(console.lang),
            ))?;
            for number in step.saturating_sub(LEAD_IN).max(1)..=step {
                let theirs = named(cells.get(number - 1).copied());
                console.say(&row(
                    &number.to_string(),
                    &theirs,
                    &if number < step { theirs.clone() } else { named(ours.flatten()) + "  ←" },
                ))?;
            }
        }
        console.say(&msg!(
            "verbatim",
            text = untoned(&found.account(cells.len()).text(console.lang))
        ))?;
    }
    if step.is_none() { Ok(()) } else { Err(Failure::Reported(1)) }
}
