//! `census` and `scen`: the commands that make many runs and count them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use indicatif::ProgressIterator;
use serde_json::json;

use super::args::{CensusArgs, ScenArgs};
use super::load::fitting;
use super::{Console, Failure, load, progress};
use crate::experiment::{Census, Tally};
use crate::files::{self, clock, in_file};
use crate::maze::{Maze, Problem};
use crate::search::{Moves, Options, Workspace, search};
use crate::text::msg;
use crate::trace::Budget;

pub fn census(args: &CensusArgs, console: &mut Console) -> Result<(), Failure> {
    let (maze, rule) = (load::maze(&args.maze, console)?, args.rule.rule(Options::default()));
    let census = match args.to {
        Some(target) => {
            Problem::between(
                &maze,
                maze.cells().find(|&cell| maze.is_floor(cell)).or(args.to),
                args.to,
            )?;
            Census::of_targets(maze.into(), rule, vec![target])?
        }
        None => Census::new(maze.into(), rule)
            .map_err(|cause| msg!("cli-give-target", cause = cause))?,
    };
    let (mut tally, bar) = (Tally::default(), progress(census.len()));
    for counted in census.progress_with(bar) {
        tally += counted?.1;
    }
    if args.json {
        return console.json(&tally);
    }
    let Tally { pairs, caught, vigilance, boxed_in, no_path } = tally;
    console.say(&msg!(
        "cli-census",
        pairs = pairs,
        caught = caught,
        vigilance = vigilance,
        boxed_in = boxed_in,
        no_path = no_path
    ))
}

pub fn scen(args: &ScenArgs, console: &mut Console) -> Result<(), Failure> {
    const MOST_TOLD: usize = 10;
    let queries = files::read_scenario(&args.scenario)?;
    let rows: Vec<_> = queries.iter().step_by(args.every as usize).collect();
    let options = Options { moves: Moves::Eight, ..args.search.over(Options::default()) };
    let (mut maps, mut workspace, mut wrong, mut seconds) =
        (HashMap::new(), Workspace::default(), Vec::new(), 0.0);
    for query in rows.iter().progress_with(progress(rows.len())) {
        let maze = match (maps.entry(args.map.is_none().then_some(&query.map)), &args.map) {
            (Entry::Occupied(known), _) => known.into_mut(),
            (Entry::Vacant(new), Some(map)) => new.insert(load::maze(map, console)?),
            (Entry::Vacant(new), None) => new
                .insert(Maze::clone(files::map_beside(&args.scenario, query)?.world.only_maze()?)),
        };
        let (problem, started) =
            (query.on(maze).map_err(|cause| in_file(&args.scenario, cause))?, clock());
        let cost =
            search(&problem, fitting(options, maze)?, &mut workspace, &mut Budget::SILENT.clone())?
                .cost;
        seconds += clock() - started;
        wrong.extend((!query.is_answered_by(cost)).then_some((query, cost)));
    }
    if args.json {
        console
            .json(&json!({ "queries": rows.len(), "wrong": wrong.len(), "seconds": seconds }))?;
    } else {
        for (query, cost) in wrong.iter().take(MOST_TOLD) {
            let found = cost.map_or("–".to_owned(), |cost| cost.to_string());
            console.say(&msg!(
                "cli-scen-row",
                line = query.line,
                expected = query.length.to_string(),
                found = found
            ))?;
        }
        console.say(&msg!(
            "cli-scen",
            queries = rows.len(),
            wrong = wrong.len(),
            seconds = format!("{seconds:.3}")
        ))?;
    }
    if wrong.is_empty() { Ok(()) } else { Err(Failure::Reported(1)) }
}
