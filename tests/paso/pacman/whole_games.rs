//! What holds of every game, and its replay.

use paso::chase::RuleName;
use paso::figure::Pose;
use paso::game::pacman::*;
use paso::game::{Millis, Playable, Session};
use paso::maze::builtin;
use paso::maze::generate::{Generator, Recipe};
use paso::pilot::{Simple, fly};
use paso::{Dir, Maze, Pos, Tile};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::on;
use crate::support::{any_maze, seeded};

fn any_input() -> impl Strategy<Value = Input> {
    let mind = (select(Personality::VARIANTS), select(RuleName::VARIANTS))
        .prop_map(|(personality, rule)| Mind { target: None, personality, rule });
    prop_oneof![
        20 => select(&Dir::ALL[..]).prop_map(Input::Steer),
        1 => proptest::array::uniform4(mind).prop_map(Input::Minds),
    ]
}

/// Generated ones of every kind, and small rough ones. Many dots are power pills, so that ghosts are eaten.
fn any_playable() -> impl Strategy<Value = Maze> {
    let generate =
        |(kind, seed)| Recipe { width: 21, height: 21, seed, ..Recipe::new(kind) }.make().unwrap();
    let with_pills = |maze: Maze| {
        let text = paso::edit::with_dots(&maze).to_string();
        let pilled =
            text.chars().enumerate().map(|(at, c)| if c == '.' && at % 5 == 0 { 'o' } else { c });
        Maze::read(pilled.collect::<String>()).unwrap().maze
    };
    let mazes = prop_oneof![2 => (select(Generator::VARIANTS), any::<u64>()).prop_map(generate), 1 => any_maze()];
    mazes.prop_map(with_pills).prop_filter("unplayable", |maze| PacMap::check(maze).is_ok())
}

fn food_points(game: &Pacman, is_counted: impl Fn(Pos) -> bool) -> u32 {
    let cells = game.maze().cells().filter(|&cell| cell != game.map().start && is_counted(cell));
    cells
        .map(|cell| match game.maze().tile(cell) {
            Tile::Dot => 10,
            Tile::Pill => 50,
            _ => 0,
        })
        .sum()
}

/// Plays on, and checks everyone too often for any move to be missed.
fn watch(session: &mut Session<Pacman>, wait: Millis, eaten_since: &mut [Option<Millis>; 4]) {
    for _ in 0..wait.div_ceil(50) {
        session.seek(session.now() + 50).unwrap();
        let (game, maze) = (session.game(), session.game().maze());
        assert!(maze.is_floor(game.player()));
        for (ghost, since) in game.ghosts.iter().zip(&mut *eaten_since) {
            let (from, cell) = (ghost.walker.from, ghost.walker.cell);
            assert!(
                maze.tile(cell) != Tile::Wall && (maze.is_floor(cell) || !ghost.is_in_street())
            );
            assert!(from == cell || maze.neighbour(from, ghost.walker.facing) == cell);
            *since = (ghost.is_eaten() && game.phase == Phase::Playing)
                .then(|| since.unwrap_or(session.now()));
            // No way home is longer than half the maze, and each cell takes 66 ms.
            let longest = 700 + 66 * (maze.width() * maze.height()) as u32 / 2;
            assert!(since.is_none_or(|since| session.now() - since < longest));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_game_keeps_to_the_floor_adds_up_and_replays(
        maze in any_playable(),
        rules in select(&ALL_RULES[..]),
        seed in any::<u64>(),
        inputs in proptest::collection::vec((1..900_u32, any_input()), 0..60),
    ) {
        let maps = maps_from(&maze.into(), rules.title).unwrap();
        let (mut session, mut eaten_since) = (Session::new(Pacman::new(rules, maps, seed)), [None; 4]);
        for (wait, input) in inputs {
            watch(&mut session, wait, &mut eaten_since);
            session.input(input);
        }
        watch(&mut session, 20_000, &mut eaten_since);

        let game = session.game();
        let prizes = session.events().iter().map(|(_, event)| match *event {
            Event::GhostEaten { points, .. } | Event::FruitEaten(points) => points,
            _ => 0,
        });
        let cleared = food_points(game, |_| true) * (game.level_number - 1);
        let eaten = food_points(game, |cell| !game.has_food(cell));
        prop_assert_eq!(game.score, cleared + eaten + prizes.sum::<u32>());

        let file = Replay::of(&session).write().unwrap();
        let replayed = Replay::read(file.as_bytes()).unwrap().play().unwrap();
        prop_assert!(replayed.game() == game && replayed.events() == session.events());
    }
}

#[test]
fn an_eaten_ghost_goes_into_the_house_and_comes_out_again() {
    let mut homecomings = 0;
    for (rules, builtin) in ALL_RULES
        .into_iter()
        .flat_map(|rules| builtin::FOR_PACMAN.iter().map(move |maze| (rules, maze)))
    {
        let mut session =
            fly(&mut *Simple::Careful.pilot(1), on(rules, 1, builtin.name), 60_000).unwrap();
        let events = session.events().to_vec();
        for (place, &(time, event)) in
            events.iter().enumerate().filter(|(_, (time, _))| *time < 50_000)
        {
            let Event::GhostEaten { ghost, .. } = event else { continue };
            let ends = |(_, event): &&(Millis, Event)| {
                [Event::GhostHome(ghost), Event::Period(Period::Pause)].contains(event)
            };
            let &(home, how) = events[place..].iter().find(ends).unwrap();
            assert!(home - time < 5_000);
            if how == Event::GhostHome(ghost) {
                homecomings += 1;
                session.seek(home).unwrap();
                assert_eq!(
                    session.game().maze().tile(session.game().ghosts[ghost].walker.cell),
                    Tile::House
                );
                session.seek(home + 1_100).unwrap();
                assert!(
                    session.game().mode(ghost) != Mode::Home
                        || session.game().phase != Phase::Playing
                );
            }
        }
    }
    assert!(homecomings > 5, "{homecomings}");
}

#[test]
fn the_five_mazes_are_the_usual_size_with_tunnels_and_no_dead_end() {
    for builtin in builtin::FOR_PACMAN {
        let game = on(&PACMAN_ARCADE, 1, builtin.name);
        let maze = game.maze();
        assert_eq!(
            (maze.width(), maze.height(), game.map().streets.mouths.is_empty()),
            (28, 31, false)
        );
        assert!(
            maze.cells()
                .filter(|&cell| maze.is_floor(cell))
                .all(|cell| exits(maze, cell).count() > 1)
        );
    }
}

const SAVED: &str = include_str!("../../fixtures/replay-format-1.replay");

#[test]
fn a_replay_of_the_first_format_plays_the_same_game() {
    let session = Replay::read(SAVED.as_bytes()).unwrap().play().unwrap();
    let game = session.game();
    assert_eq!(
        (game.score, game.level_number, game.lives_lost, session.end()),
        (9250, 4, 1, 200_000)
    );
}

#[test]
fn a_replay_survives_an_editor_and_a_damaged_one_is_refused() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SAVED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SAVED.replace('\n', "  \r\n").into_bytes(), utf16, SAVED.trim_end().into()] {
        assert_eq!(Replay::read(&bytes), Replay::read(SAVED.as_bytes()));
    }
    let refusal = |text: &str| Replay::read(text.as_bytes()).unwrap_err().to_string();
    for damaged in [
        &SAVED[..SAVED.len() / 2],
        "",
        &SAVED.replacen("\"up\"", "\"down\"", 1),
        &SAVED.replacen("#.", "##", 1),
    ] {
        assert!(refusal(damaged).contains("damaged"));
    }
    assert!(refusal(&SAVED.replace("format = 1", "format = 3")).contains("newer"));
}

#[test]
fn at_any_frame_rate_nobody_is_drawn_jumping() {
    for (rules, frame) in ALL_RULES.into_iter().zip([7, 16, 33, 11]) {
        let mut session =
            fly(&mut *Simple::Careful.pilot(2), on(rules, 1, "plaza"), 40_000).unwrap();
        let mut before = None;
        for time in (0..session.end()).step_by(frame) {
            session.seek(time).unwrap();
            let game = session.game();
            let walkers = game.ghosts.iter().map(|ghost| &ghost.walker).chain([&game.player]);
            let spots: Vec<_> =
                walkers.map(|walker| Pose::Live(time).spot(game.maze(), walker)).collect();
            let earlier = before
                .replace(spots.clone())
                .filter(|_| !matches!(game.phase, Phase::Ready { .. }));
            for (old, new) in earlier.into_iter().flatten().zip(spots) {
                // An eaten ghost is the fastest, at 15 cells a second. The tunnel joins the two sides.
                let moved = old.distance(new).min(28.0 - (old.x - new.x).abs());
                assert!(moved <= 0.016 * frame as f32, "{moved} at {time}");
            }
        }
    }
}
