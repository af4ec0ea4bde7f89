//! `diff`: a student's trace beside ours.

use serde_json::json;

use super::args::DiffArgs;

use super::{Console, Failure};
use crate::files::{self, in_file};
use crate::mistake::{Place, diagnose, read_cells, read_nodes, tidied};
use crate::search::{Options, Quest};
use crate::text::{msg, untoned};

/// How many expansions are shown before the one that differs.
const LEAD_IN: usize = 5;

pub fn diff(args: &DiffArgs, console: &mut Console) -> Result<(), Failure> {
    let world = args.route.ends.on(&args.route.maze, console)?;
    let options = args.search.over(Options::usual_on(&world));
    let quest = args.route.ends.quest(&world, options)?;
    quest.refuses(options).map_or(Ok(()), Err)?;
    let (text, unread) = (files::read_text(&args.printed)?, |cause| in_file(&args.printed, cause));
    let text = tidied(&text, &quest).unwrap_or(text);
    if quest.names().are_cells() {
        compare(&quest, options, &read_cells(&text).map_err(unread)?, args.route.json, console)
    } else {
        compare(
            &quest,
            options,
            &read_nodes(&text, &quest).map_err(unread)?,
            args.route.json,
            console,
        )
    }
}

fn compare<P: Place>(
    quest: &Quest,
    options: Options,
    cells: &[P],

    is_json: bool,
    console: &mut Console,
) -> Result<(), Failure> {
    let found = diagnose(quest, options, cells);
    let (step, ours) =
        found.difference.as_ref().map(|difference| (difference.step, difference.ours)).unzip();
    if is_json {
        let theirs =
            step.and_then(|step| cells.get(step - 1).copied()).map(|place| place.json(quest));
        let ours = ours.flatten().map(|place| place.json(quest));
        console.json(&json!({ "same": step.is_none(), "step": step, "mistake": found.fitting.first(), "mistakes": found.fitting, "yours": theirs, "ours": ours }))?;
    } else {
        let width = cells.first().map_or(0, |first| first.written(quest).chars().count()).max(11);
        let row = |number: &str, theirs: &str, ours: &str| {
            msg!("verbatim", text = format!("{number:>6}  {theirs:<width$} {ours}"))
        };
        if let Some(step) = step {
            let named =
                |place: Option<P>| place.map_or("–".to_owned(), |place| place.written(quest));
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
            text = untoned(&quest.names().worded(found.account(cells.len())).text(console.lang))
        ))?;
    }
    if step.is_none() { Ok(()) } else { Err(Failure::Reported(1)) }
}
