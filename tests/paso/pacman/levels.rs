//! The table of levels, and the rules under it, as they come out in play.

use paso::game::pacman::*;
use paso::game::{Millis, Playable, Session};
use paso::{Dir, Pos};

use super::{after, apart, on, times, when};

const ARCADE: &Rules = &PACMAN_ARCADE;

/// The player's cells a second, over ten moves of `floor` that come after a cell of `first`.
fn pace(rules: &'static Rules, level: u32, floor: &str, first: &str) -> f64 {
    let mut session = Session::new(on(rules, level, &apart(&(floor.repeat(14) + first))));
    let start = session.game().player().x;
    let [from, to] =
        [2, 12].map(|moves| when(&mut session, |game| game.player().x == start - moves));
    10_000.0 / f64::from(to - from)
}

/// On the plaza's middle row, which begins in a tunnel.
fn speed(game: &Pacman, ghost: usize, x: i32) -> f64 {
    f64::from(game.ghost_speed(ghost, Pos::new(x, 14))) / 1000.0
}

#[track_caller]
fn is_near(measured: f64, wanted: f64) {
    assert!((measured - wanted).abs() < 0.015, "{measured} for {wanted}");
}

#[test]
fn speeds_follow_the_table() {
    let rows = [
        (1, [80, 90, 75, 50, 40]),
        (2, [90, 95, 85, 55, 45]),
        (4, [90, 95, 85, 55, 45]),
        (5, [100, 100, 95, 60, 50]),
        (21, [90, 90, 95, 60, 50]),
    ];
    for (rules, (level, percents)) in
        [ARCADE, &PACMAN_ARTICLE].into_iter().flat_map(|rules| rows.map(|row| (rules, row)))
    {
        let [player, in_fright, ghost, frightened, in_tunnel] =
            percents.map(|percent| 0.0947 * f64::from(percent));
        is_near(pace(rules, level, "_", "_"), player);
        is_near(pace(rules, level, "_", "o"), in_fright);
        is_near(pace(rules, level, ".", "_"), 1.0 / (1.0 / player + 1.0 / 60.0));
        let mut game = on(rules, level, "plaza");
        is_near(speed(&game, 1, 7), ghost);
        is_near(speed(&game, 1, 0), in_tunnel);
        game.ghosts[1].is_frightened = true;
        is_near(speed(&game, 1, 7), frightened);
    }
    is_near(pace(ARCADE, 17, "o", "_"), 1.0 / (1.0 / 9.47 + 3.0 / 60.0));
}

#[test]
fn a_ghost_really_moves_at_his_speed() {
    let (mut session, mut moves) = (Session::new(on(ARCADE, 1, "plaza")), 0);
    for time in 1..=6_000 {
        session.seek(time).unwrap();
        moves += u32::from(session.game().ghosts[0].walker.moved_at == time);
    }
    assert_eq!(moves, (6.0 * 9.47 * 0.75_f64).ceil() as u32);
}

/// The seconds at which one period gives way to another.
fn swaps(rules: &'static Rules, level: u32, row: &str) -> Vec<Millis> {
    let periods = after(on(rules, level, &apart(row)), 120_000).periods();
    periods.iter().skip(1).map(|(span, _)| span.start / 1000).collect()
}

#[test]
fn the_timetable_follows_the_table_and_halts_during_fright() {
    for rules in [ARCADE, &PACMAN_ARTICLE] {
        assert_eq!(swaps(rules, 1, "_"), [7, 27, 34, 54, 59, 79, 84]);
        assert_eq!([swaps(rules, 2, "_"), swaps(rules, 4, "_")], [[7, 27, 34, 54, 59]; 2]);
        assert_eq!(swaps(rules, 5, "_"), [5, 25, 30, 50, 55]);
    }
    assert_eq!(swaps(ARCADE, 2, "o"), [0, 5, 12, 32, 39, 59, 64]);
    assert_eq!(swaps(&MS_2010, 8, "_"), [7, 27, 34, 54, 61, 81, 88, 108, 115]);
}

#[test]
fn a_lost_life_restarts_the_timetable_and_keeps_the_dots() {
    let mut session = Session::new(on(ARCADE, 1, "plaza"));
    let caught = when(&mut session, |game| game.lives == 2);
    let dots = session.game().dots_left;
    session.seek(caught + 2 * BREATHER).unwrap();
    let game = session.game();
    assert_eq!(
        (game.timetable.left(session.now()), game.dots_left, game.player()),
        (Some(7_000), dots, Pos::new(13, 23))
    );
    session.seek(600_000).unwrap();
    assert_eq!((session.game().phase, times(&session, Event::LifeLost).len()), (Phase::Lost, 3));
}

#[test]
fn fright_lasts_as_listed() {
    let seconds = |level| {
        let periods = after(on(ARCADE, level, &apart("o")), 8_000).periods();
        periods
            .into_iter()
            .find(|(_, period)| *period == Period::Fright)
            .map_or(0, |(span, _)| span.len() / 1000)
    };
    assert_eq!(
        (1..=21).map(seconds).collect::<Vec<_>>(),
        [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0]
    );
}

/// With the usual 244 dots, in two rows.
fn feast(rules: &'static Rules, level: u32) -> Session<Pacman> {
    let text = format!("{}\n#{}#{}", apart(&".".repeat(112)), ".".repeat(112), ".".repeat(10));
    Session::new(on(rules, level, &text))
}

#[test]
fn ghosts_leave_the_house_by_the_dots_eaten() {
    let eaten_when_each_stirs = |rules, level| {
        [1, 2, 3].map(|ghost| {
            let mut session = feast(rules, level);
            when(&mut session, |game| game.ghosts[ghost].walker.moved_at > 0);
            session.game().dots_eaten()
        })
    };
    // The first dot goes with the first move.
    assert_eq!(
        [1, 2, 3].map(|level| eaten_when_each_stirs(ARCADE, level)),
        [[1, 30, 90], [1, 1, 50], [1, 1, 1]]
    );
    assert_eq!(
        [1, 2, 9].map(|level| eaten_when_each_stirs(&PACMAN_ARTICLE, level)),
        [[1, 30, 90], [1, 30, 80], [1, 30, 30]]
    );
    assert_eq!(
        [30, 70].map(|dots| on(ARCADE, 1, "orchard").map().scaled(dots)),
        [28, 64],
        "of 222"
    );
}

/// At the start of a new life, with some dots eaten in the last one.
fn after_a_catch(level: u32, eaten: u32) -> Session<Pacman> {
    let mut game = feast(ARCADE, level).game().clone();
    (game.phase, game.dots_left) = (Phase::Caught { until: 1, by: 0 }, game.dots_left - eaten);
    after(game, 1)
}

#[test]
fn after_a_lost_life_ghosts_leave_at_7_17_and_32_more_dots() {
    for level in [1, 6] {
        let mut session = after_a_catch(level, 100);
        let eaten = [1, 2, 3].map(|ghost| {
            when(&mut session, |game| game.ghosts[ghost].walker.moved_at > BREATHER + 1);
            session.game().dots_eaten()
        });
        assert_eq!(eaten, [107, 117, 132]);
    }
}

#[test]
fn after_a_lost_life_blinky_waits_for_clyde_to_gain_speed() {
    let mut session = after_a_catch(19, 130);
    when(&mut session, |game| {
        game.ghost_speed(0, game.player()) > game.ghost_speed(1, game.player())
    });
    assert_eq!(session.game().dots_eaten(), 130 + 32);
}

#[test]
fn with_no_dot_eaten_the_next_leaves_after_four_seconds_and_in_2010_by_the_clock() {
    let stirs = |rules, level| {
        let mut session = Session::new(on(rules, level, &apart("_")));
        [1, 2, 3].map(|ghost| when(&mut session, |game| game.ghosts[ghost].walker.moved_at > 0))
    };
    assert_eq!(stirs(ARCADE, 1), [1, 4_000, 8_000]);
    assert_eq!([4, 5].map(|level| stirs(&PACMAN_ARTICLE, level)[1]), [4_000, 3_000]);
    assert_eq!([stirs(&MS_2010, 1), stirs(&MS_2010, 8)], [[3_000, 6_000, 9_000], [250, 500, 750]]);
}

#[test]
fn with_few_dots_left_blinky_gains_speed_and_ignores_scatter() {
    for (level, few) in (1..)
        .zip([20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120])
    {
        let mut game = feast(ARCADE, level).game().clone();
        let usual = game.ghost_speed(1, game.player());
        let with = |left| {
            game.dots_left = left;
            ((game.ghost_speed(0, game.player()) - usual) / 94, game.mode(0))
        };
        let wanted = [(0, Mode::Scatter), (5, Mode::Chase), (5, Mode::Chase), (10, Mode::Chase)];
        assert_eq!([few + 1, few, few / 2 + 1, few / 2].map(with), wanted, "{level}");
    }
}

#[test]
fn fruit_stands_for_nine_and_a_half_seconds_after_70_and_170_dots() {
    let mut session = feast(ARCADE, 1);
    let came = when(&mut session, |game| game.fruit.is_some());
    assert_eq!(session.game().dots_eaten(), 70);
    // He stops against a wall, so as not to eat it.
    session.input(Input::Steer(Dir::Down));
    assert_eq!(when(&mut session, |game| game.fruit.is_none()) - came, 9_500);
    for (dir, x) in [(Dir::Right, 112), (Dir::Left, 1)] {
        session.input(Input::Steer(dir));
        when(&mut session, |game| game.fruit.is_some() || game.player().x == x);
    }
    assert_eq!(
        (session.game().dots_eaten(), session.game().fruit.map(|fruit| fruit.points)),
        (170, Some(100))
    );

    let worth = |rules: &Rules, level| rules.level(level).fruit.to_vec();
    let listed =
        [100, 300, 500, 500, 700, 700, 1_000, 1_000, 2_000, 2_000, 3_000, 3_000, 5_000, 5_000];
    assert_eq!((1..=14).flat_map(|level| worth(ARCADE, level)).collect::<Vec<_>>(), listed);
    for rules in [&MS_ARCADE, &MS_2010] {
        let hers = [100, 200, 500, 700, 1_000, 2_000, 5_000];
        assert_eq!(
            [(1..=7).flat_map(|level| worth(rules, level)).collect(), worth(rules, 8)],
            [hers; 2]
        );
    }
}

#[test]
fn her_fruit_wanders_in_by_a_tunnel_and_out_again_and_in_2010_comes_by_chance() {
    let maps = on(&MS_2010, 1, "wrap: yes\n\n#S#####G.#\n#######_##\n__________\n##########").maps;
    let mut came = 0;
    for seed in 0..200 {
        let mut session = after(Pacman::new(&MS_2010, maps.clone(), seed), 10_000);
        let mut cells = Vec::new();
        while let Some(fruit) = session.game().fruit {
            cells.push(fruit.walker.cell.x);
            session.seek(session.now() + 100).unwrap();
        }
        if let [first, .., last] = cells[..] {
            came += 1;
            assert!(
                [0, 9].contains(&first) && [0, 9].contains(&last) && cells.contains(&5),
                "{cells:?}"
            );
        }
    }
    assert!((85..=115).contains(&came), "{came}");
    assert_eq!(MS_2010.level(8).fruit_chance, Some(750));
}

#[test]
fn the_speeds_and_fright_of_2010_grow_with_the_level() {
    for (level, k) in [(1, 0.0), (4, 3.0 / 7.0), (8, 1.0)] {
        let player = 7.11 + 2.84 * k;
        is_near(pace(&MS_2010, level, "_", "_"), player);
        is_near(pace(&MS_2010, level, ".", "_"), player * 0.9);
        is_near(pace(&MS_2010, level, "_", "o"), player * 1.1);
        is_near(f64::from(MS_2010.level(level).fright) / 1000.0, 6.0 - 4.0 * k);
        let mut game = on(&MS_2010, level, "plaza");
        is_near(speed(&game, 1, 7), 5.69);
        is_near(speed(&game, 1, 0), 2.84);
        is_near(speed(&game, 0, 7), 5.69 + 1.71 * k);
        game.dots_left = 0;
        is_near(speed(&game, 0, 7), (5.69 + 1.71 * k) * 1.2);
    }
}

#[test]
fn lives_come_at_ten_thousand_once_or_in_2010_up_to_six_spare() {
    let gained = |rules, score, lives| {
        let mut game = on(rules, 1, &apart("."));
        (game.score, game.lives) = (score, lives);
        after(game, 500).game().lives - lives
    };
    assert_eq!(
        [gained(ARCADE, 9_980, 3), gained(ARCADE, 9_990, 3), gained(ARCADE, 19_990, 3)],
        [0, 1, 0]
    );
    assert_eq!([gained(&MS_2010, 19_990, 6), gained(&MS_2010, 19_990, 7)], [1, 0]);
    assert_eq!([ARCADE, &MS_2010].map(|rules| on(rules, 1, "plaza").lives), [3, 6]);
}

#[test]
fn the_game_is_won_after_its_last_level_and_her_mazes_change() {
    for (rules, last) in [(ARCADE, 21), (&PACMAN_ARTICLE, 21), (&MS_ARCADE, 21), (&MS_2010, 8)] {
        let session = after(on(rules, 1, "S#.G"), 600_000);
        assert_eq!((session.game().phase, session.game().level_number), (Phase::Won, last));
    }
    let mazes = |rules, first, levels: u32| -> String {
        (1..=levels)
            .map(|level| on(rules, level, first).maze().title().unwrap()[..2].to_owned())
            .collect()
    };
    assert_eq!(mazes(&MS_ARCADE, "orchard", 14), "OrOrHaHaHaMiMiMiMiObObObObMi");
    assert_eq!(mazes(&MS_2010, "orchard", 8), "OrOrHaHaMiMiObOb");
    assert_eq!(mazes(&MS_2010, "mill", 3), "MiMiMi");
}

#[test]
fn a_turn_waits_until_it_is_possible() {
    let mut session = Session::new(on(ARCADE, 1, "plaza"));
    session.input(Input::Steer(Dir::Down));
    when(&mut session, |game| game.player.facing == Dir::Down);
    assert_eq!(session.game().player.from, Pos::new(7, 23));
}
