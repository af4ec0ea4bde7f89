//! `play`: a pilot plays seeded games.

use std::path::Path;
use std::sync::Arc;

use indicatif::ProgressIterator;
use serde::Serialize;

use super::args::PlayArgs;
use super::progress;
use super::{Console, Failure, load};
use crate::experiment::LONGEST_GAME;
use crate::files;
use crate::game::city::{self, City, CityMap, LIVES};
use crate::game::pacman::{self, Mind, Pacman, Replay, Rules, Source, Title, maps_from};
use crate::game::{Millis, Playable, Session};
use crate::maze::builtin;
use crate::pilot::thesis::Tuning;
use crate::pilot::{Planner, Simple, fly_on};
use crate::text::{msg, variant_named};

/// Unless `--seconds` says otherwise. Pac-Man's 21 levels take much longer than a city.
const CITY_SECONDS: u64 = 600;
const PACMAN_SECONDS: u64 = LONGEST_GAME as u64 / 1000;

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

impl Ending {
    fn of(game: &impl Playable, is_won: bool) -> Self {
        match (is_won, game.is_over()) {
            (true, _) => Self::Won,
            (false, true) => Self::Lost,
            (false, false) => Self::TimeUp,
        }
    }
}

/// Plays the game of a seed.
type Player<'a> = Box<dyn Fn(u64) -> Result<Run, Failure> + 'a>;

fn in_city<'a>(args: &'a PlayArgs, console: &Console) -> Result<Player<'a>, Failure> {
    if args.rules.is_some() || args.save.is_some() || args.own_target.or(args.own_pilot).is_some() {
        return Err(msg!("cli-only-pacman").into());
    }
    let pilot: Simple = variant_named(&args.pilot)
        .ok_or_else(|| msg!("cli-pilot-needs-pacman", pilot = args.pilot.as_str()))?;
    let name = args.maze.as_deref().unwrap_or(Path::new(builtin::CITIES[0].name));
    let map = Arc::new(CityMap::new(load::maze(name, console)?)?);
    Ok(Box::new(move |seed| {
        let mut session = Session::new(City::new(
            map.clone(),
            args.chaser().unwrap_or_default().with_defaults(),
            seed,
        ));
        fly_on(
            &mut *pilot.pilot(seed),
            &mut session,
            args.seconds.unwrap_or(CITY_SECONDS) as Millis * 1000,
        )?;
        let city = session.game();
        Ok(Run {
            seed,
            score: city.score,
            level: 1,
            lives_lost: LIVES - city.lives,
            vigilance_episodes: city.vigilance_episodes,
            outcome: Ending::of(city, city.phase == city::Phase::Won),
            seconds: f64::from(session.now()) / 1000.0,
        })
    }))
}

fn in_maze<'a>(args: &'a PlayArgs, title: Title, console: &Console) -> Result<Player<'a>, Failure> {
    let rules = Rules::named(title, args.rules.or(Some(Source::Arcade)))?;
    let maze =
        args.maze.as_ref().map_or(Ok(title.mazes()[0].maze()), |name| load::maze(name, console))?;
    let maps = maps_from(&maze.into(), title)?;
    Ok(Box::new(move |seed| {
        let minds = rules.minds().map(|mind| Mind {
            rule: args.chaser().unwrap_or(mind.rule),
            target: args.own_target,
            ..mind
        });
        let mut session = Session::with_minds(Pacman::new(rules, maps.clone(), seed), minds);
        let mut pilot = match args.own_pilot.map(Planner::Script).or(variant_named(&args.pilot)) {
            Some(planner) => planner.pilot(args.tuning()),
            None => variant_named::<Simple>(&args.pilot).unwrap_or_default().pilot(seed),
        };
        fly_on(&mut *pilot, &mut session, args.seconds.unwrap_or(PACMAN_SECONDS) as Millis * 1000)?;
        if let Some(path) = args.save.as_ref().filter(|_| seed == args.seed) {
            let path = files::replay_path(path.clone());
            load::keep_apart(&[&path], &[])?;
            files::write(&path, Replay::of(&session).write()?)?;
        }
        let game = session.game();
        Ok(Run {
            seed,
            score: game.score,
            level: game.level_number,
            lives_lost: game.lives_lost,
            vigilance_episodes: game.vigilance_episodes,
            outcome: Ending::of(game, game.phase == pacman::Phase::Won),
            seconds: f64::from(session.now()) / 1000.0,
        })
    }))
}

pub fn play(args: &PlayArgs, console: &mut Console) -> Result<(), Failure> {
    if args.tuning() != Tuning::default() && variant_named(&args.pilot) != Some(Planner::Thesis) {
        return Err(msg!("cli-only-thesis").into());
    }
    let player = match variant_named(&args.game) {
        Some(title) => in_maze(args, title, console)?,
        None => in_city(args, console)?,
    };
    let seeds = (0..args.runs).map(|offset| args.seed.wrapping_add(offset));
    let runs = seeds
        .progress_with(progress(args.runs as usize))
        .map(player)
        .collect::<Result<Vec<_>, _>>()?;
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
            level = run.level,
            lives = run.lives_lost,
            episodes = run.vigilance_episodes,
        ))?;
    }
    console.say(&msg!("cli-scores", mean = format!("{mean_score:.0}"), best = report.best_score))
}
