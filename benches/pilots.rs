//! What the two pilots score over 40 games, and how fast they play.
//!
//! Run with `cargo bench --bench pilots -- [FIRST_SEED]`. It takes about a quarter of an hour.
//! `docs/performance.md` has the figures.

use std::error::Error;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use paso::experiment::{CONTEST, LONGEST_GAME, THESIS_GAMES, THESIS_MEAN};
use paso::game::pacman::{MS_2010, MS_ARCADE, Pacman, Phase, Rules, maps_from};
use paso::pilot::thesis::Tuning;
use paso::pilot::{Planner, fly};

/// Returns the mean score, and the speed as a multiple of real time.
fn play(
    planner: Planner,
    rules: &'static Rules,
    first_seed: u64,
) -> Result<(u32, f64), Box<dyn Error>> {
    let maps = maps_from(&rules.title.mazes()[0].maze().into(), rules.title)
        .map_err(|cause| cause.to_string())?;
    let (started, mut scores, mut seconds, mut won, mut lost_lives) =
        (ThreadTime::now(), Vec::new(), 0.0, 0, 0);
    for seed in (first_seed..).take(THESIS_GAMES) {
        let session = fly(
            &mut *planner.pilot(Tuning::default()),
            Pacman::new(rules, maps.clone(), seed),
            LONGEST_GAME,
        )?;
        scores.push(session.game().score);
        seconds += f64::from(session.end()) / 1000.0;
        won += u32::from(session.game().phase == Phase::Won);
        lost_lives += session.game().lives_lost;
    }
    scores.sort();
    let (mean, times) = (
        scores.iter().sum::<u32>() / THESIS_GAMES as u32,
        seconds / started.elapsed().as_secs_f64(),
    );
    println!(
        "{planner}, rules {}: mean {mean}, from {} to {}; {won} games won, {lost_lives} lives lost; {:.0} s a game; {times:.0} times real time",
        rules.source,
        scores[0],
        scores[THESIS_GAMES - 1],
        seconds / THESIS_GAMES as f64
    );
    Ok((mean, times))
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (first_seed, mut passes) =
        (std::env::args().find_map(|word| word.parse().ok()).unwrap_or(0), true);
    // The thesis's pilot has no score to reach: she is built as described.
    for (planner, rules, least_mean, least_times) in [
        (Planner::Thesis, &MS_2010, 0, 200.0),
        (Planner::Thesis, &MS_ARCADE, 0, 200.0),
        (Planner::Lookahead, &MS_2010, 5 * THESIS_MEAN, 20.0),
        (Planner::Lookahead, &MS_ARCADE, CONTEST[0], 20.0),
    ] {
        let (mean, times) = play(planner, rules, first_seed)?;
        passes &= mean >= least_mean && times >= least_times;
    }
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
