//! Pac-Man and Ms. Pac-Man.

mod ghosts;
mod levels;
mod whole_games;

use paso::game::pacman::{Event, Pacman, Rules, maps_from};
use paso::game::{Millis, Session};

use crate::support::{maze, named};

/// `text` is a drawing, or a built-in maze's name.
fn on(rules: &'static Rules, level: u32, text: &str) -> Pacman {
    let maze = if text.contains('G') { maze(text) } else { named(text) };
    Pacman::on_level(level, rules, maps_from(&maze.into(), rules.title).unwrap(), 0)
}

fn after(game: Pacman, time: Millis) -> Session<Pacman> {
    Session::replay(game, Vec::new(), time).unwrap()
}

/// The first time at which something is so, to the millisecond.
#[track_caller]
fn when(session: &mut Session<Pacman>, holds: impl Fn(&Pacman) -> bool) -> Millis {
    while !holds(session.game()) {
        let next = session.now() + 1;
        session.seek(next).unwrap();
        assert!(session.now() == next && next < 100_000, "it never was");
    }
    session.now()
}

fn times(session: &Session<Pacman>, wanted: Event) -> Vec<Millis> {
    session.events().iter().filter(|(_, event)| *event == wanted).map(|&(time, _)| time).collect()
}

/// The player has a row to himself, and walks left along it. The ghosts have a house and streets of
/// their own. The dots on his right keep the level from ending.
fn apart(row: &str) -> String {
    let streets =
        ["S________", "_###-###_", "_#HHHHH#_", "_#######_", "_________", "_###_###_", "_________"];
    let row = format!("#{row}G{}", ".".repeat(10));
    let rows = streets
        .into_iter()
        .chain(["#", &row])
        .map(|each| format!("{each:#<width$}", width = row.len()));
    rows.collect::<Vec<_>>().join("\n")
}
