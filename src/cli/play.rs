//! `play`: a pilot plays seeded games.

use std::sync::Arc;

use indicatif::ProgressIterator;
use serde::Serialize;

use super::args::PlayArgs;
use super::survey::progress;
use super::{Console, Failure, load};
use crate::game::Millis;
use crate::game::city::{City, CityMap, LIVES, Phase};
use crate::pilot::fly;
use crate::text::msg;

#[derive(Serialize)]
struct Report {
    mean_score: f64,
    best_score: u32,
    runs: Vec<Run>,
}

#[derive(Serialize)]
struct Run {
    seed: u64,
    score: u32,
    /// The city game has one level.
    level: u32,
    lives_lost: u32,
    vigilance_episodes: u32,
    outcome: Ending,
    seconds: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Won,
    Lost,
    TimeUp,
}

pub fn play(args: &PlayArgs, console: &mut Console) -> Result<(), Failure> {
    let map = Arc::new(CityMap::new(load::maze(&args.maze, console)?)?);
    let run = |offset| -> Result<Run, Failure> {
        let seed = args.seed.wrapping_add(offset);
        let city = City::new(map.clone(), args.chaser.with_defaults(), seed);
        let session = fly(&mut *args.pilot.pilot(seed), city, args.seconds as Millis * 1000)?;
        let city = session.game();
        Ok(Run {
            seed,
            score: city.score,
            level: 1,
            lives_lost: LIVES - city.lives,
            vigilance_episodes: city.vigilance_episodes,
            outcome: match city.phase {
                Phase::Won => Ending::Won,
                Phase::Lost => Ending::Lost,
                _ => Ending::TimeUp,
            },
            seconds: f64::from(session.now()) / 1000.0,
        })
    };
    let progress = progress(args.runs as usize);
    let runs = (0..args.runs).progress_with(progress).map(run).collect::<Result<Vec<_>, _>>()?;
    let scores = || runs.iter().map(|run| run.score);
    let mean_score = scores().map(f64::from).sum::<f64>() / runs.len() as f64;
    let report = Report { mean_score, best_score: scores().max().unwrap_or(0), runs };
    if args.json {
        return console.json(&report);
    }
    for run in &report.runs {
        let ending = match run.outcome {
            Ending::Won => msg!("cli-run-won"),
            Ending::Lost => msg!("cli-run-lost"),
            Ending::TimeUp => msg!("cli-run-time-up"),
        };
        console.say(&msg!(
            "cli-run",
            seed = run.seed.to_string(),
            ending = ending,
            seconds = format!("{:.0}", run.seconds),
            score = run.score,
            lives = run.lives_lost,
            episodes = run.vigilance_episodes,
        ))?;
    }
    console.say(&msg!("cli-scores", mean = format!("{mean_score:.0}"), best = report.best_score))
}
