//! How hard each built-in city is, and how soon vigilance shows, for simulated beginners.
//!
//! Run with `cargo bench --bench city_balance`. `docs/city.md` has the figures.

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::sync::Arc;

use paso::chase::RuleName;
use paso::game::city::{City, CityMap, Event, Mode, Phase};
use paso::game::{Millis, Playable, Session};
use paso::maze::builtin;
use paso::pilot::{Pilot, fly};
use paso::{Dir, Pos, Stop};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const GAMES: u64 = 200;
const TIME_LIMIT: Millis = 600_000;
/// The share of moves for which a beginner presses no key in time.
const LAPSES: f64 = 0.1;

/// Heads for the nearest bag. A careful one keeps two cells from any thief, or else runs away.
struct Beginner {
    careful: bool,
    dice: Xoshiro256PlusPlus,
}

impl Pilot<City> for Beginner {
    fn steer(&mut self, city: &City) -> Result<Option<Dir>, Stop> {
        if self.dice.random_bool(LAPSES) {
            return Ok(None);
        }
        let maze = &city.map.maze;
        let safe_in_car =
            city.patrol_until.is_some_and(|until| until > city.player_next_turn() + 1000);
        let threats = city
            .thieves
            .iter()
            .filter(|thief| self.careful && !safe_in_car && thief.sentence.is_none());
        let threats: Vec<Pos> = threats.map(|thief| thief.walker.cell).collect();
        let room = |cell: Pos| {
            threats.iter().map(|at| at.x.abs_diff(cell.x) + at.y.abs_diff(cell.y)).min()
        };
        let mut dirs = Dir::ALL;
        dirs.shuffle(&mut self.dice);
        let ways = |from| {
            dirs.map(|dir| (dir, maze.neighbour(from, dir)))
                .into_iter()
                .filter(|way| maze.is_floor(way.1))
        };

        let mut frontier: VecDeque<_> = ways(city.paul.cell).collect();
        let mut seen = HashSet::from([city.paul.cell]);
        while let Some((first, cell)) = frontier.pop_front() {
            if seen.insert(cell) && room(cell).is_none_or(|room| room > 2) {
                if city.money_at(cell).is_some() {
                    return Ok(Some(first));
                }
                frontier.extend(ways(cell).map(|(_, next)| (first, next)));
            }
        }
        Ok(ways(city.paul.cell).max_by_key(|&(_, cell)| room(cell)).map(|(dir, _)| dir))
    }
}

fn first_vigilance(session: &Session<City>) -> Option<Millis> {
    let is_vigilance = |event: &Event| matches!(event, Event::Mode { mode: Mode::Vigilance, .. });
    session.events().iter().find(|(_, event)| is_vigilance(event)).map(|&(time, _)| time)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| City | Thieves | Player | Wins | Mean length | Vigilance within 30 s |");
    println!("|---|---|---|---|---|---|");
    for city in builtin::CITIES {
        let map = Arc::new(CityMap::new(city.maze())?);
        for (rule, careful) in
            [(RuleName::NextStep, false), (RuleName::NextStep, true), (RuleName::AStar, true)]
        {
            let (mut wins, mut millis, mut soon) = (0, 0, 0);
            for seed in 0..GAMES {
                let mut player =
                    Beginner { careful, dice: Xoshiro256PlusPlus::seed_from_u64(seed) };
                let session = fly(
                    &mut player,
                    City::new(map.clone(), rule.with_defaults(), seed),
                    TIME_LIMIT,
                )?;
                wins += u64::from(session.game().phase == Phase::Won);
                millis += u64::from(session.now());
                soon += u64::from(first_vigilance(&session).is_some_and(|time| time <= 30_000));
            }
            let player = if careful { "careful" } else { "careless" };
            let (wins, seconds, soon) =
                (wins * 100 / GAMES, millis / GAMES / 1000, soon * 100 / GAMES);
            println!("| `{}` | `{rule}` | {player} | {wins}% | {seconds} s | {soon}% |", city.name);
        }
    }
    Ok(())
}
