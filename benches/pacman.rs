//! How fast Pac-Man plays, rewinds and draws.
//!
//! Run with `cargo bench --bench pacman`. `docs/performance.md` has the figures.

mod frames;

use std::error::Error;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use egui::{Event, Key, Modifiers};
use frames::{MOST_MILLIS, Screen, median, peak_megabytes};
use paso::game::pacman::{ALL_RULES, Pacman, Rules, Source, maps_from};
use paso::game::{Millis, Playable};
use paso::pilot::{Simple, fly};

type Passes = Result<bool, Box<dyn Error>>;

const HALF_AN_HOUR: Millis = 30 * 60_000;
const FRAME_MILLIS: f64 = 1000.0 / 60.0;

fn game(rules: &'static Rules) -> Result<Pacman, Box<dyn Error>> {
    let maps = maps_from(&rules.title.mazes()[0].maze().into(), rules.title);
    Ok(Pacman::new(rules, maps.map_err(|cause| cause.to_string())?, 0))
}

fn rewinding(rules: &'static Rules) -> Passes {
    // The pilot would not last otherwise.
    let mut long = game(rules)?;
    long.lives = 100_000;
    let mut session = fly(&mut *Simple::Random.pilot(0), long, HALF_AN_HOUR)?;
    let (length, mut slowest) = (session.end(), 0.0_f64);
    // Backward, so that no seek can go on from the last.
    for time in (0..length).rev().step_by(1_999) {
        let started = ThreadTime::now();
        session.seek(time)?;
        slowest = slowest.max(started.elapsed().as_secs_f64() * 1000.0);
    }
    let peak = peak_megabytes()?;
    println!(
        "  a game of {} minutes: the slowest seek takes {slowest:.2} ms; {peak:.0} MB at the peak",
        length / 60_000
    );
    Ok(!session.latest().is_over() && slowest < FRAME_MILLIS && peak < 50.0)
}

fn playing(rules: &'static Rules) -> Passes {
    let (maps, started, mut played) = (game(rules)?.maps, ThreadTime::now(), 0.0);
    for seed in 0..200 {
        let session = fly(
            &mut *Simple::Random.pilot(seed),
            Pacman::new(rules, maps.clone(), seed),
            HALF_AN_HOUR,
        )?;
        played += f64::from(session.end()) / 1000.0;
    }
    let times = played / started.elapsed().as_secs_f64();
    println!("{}, rules {}: {times:.0} times real time", rules.title, rules.source);
    Ok(rules.source != Source::Arcade || times >= 2_000.0)
}

fn drawing() -> Passes {
    let home = tempfile::tempdir()?;
    let mut screen = Screen::new(home.path().to_owned(), []);
    screen.click("Pac-Man");
    let (key, modifiers) = (Key::ArrowLeft, Modifiers::NONE);
    screen.frame(vec![Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }]);
    let mut times: Vec<f64> = (0..600).map(|_| screen.frame(Vec::new())).collect();
    screen.find("Pause");
    let usual = median(&mut times);
    println!(
        "A frame of play, with all four minds on show: {usual:.2} ms, and {:.2} ms at worst",
        times[599]
    );
    Ok(usual < MOST_MILLIS)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut passes = true;
    // The window comes last, so that the peak of memory is the games'.
    for rules in ALL_RULES {
        passes &= playing(rules)? & rewinding(rules)?;
    }
    Ok(if passes & drawing()? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
