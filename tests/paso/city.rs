use std::sync::Arc;

use paso::chase::RuleName;
use paso::game::Playable;
use paso::game::city::*;
use paso::game::{Millis, Session};
use paso::maze::builtin;
use paso::pilot::{Simple, fly};
use paso::{Dir, Maze, NextStep, Pos, Rule, Tie};
use proptest::prelude::*;

use crate::support::*;

fn city(maze: Maze, rule: Rule, seed: u64) -> City {
    City::new(Arc::new(CityMap::new(maze).unwrap()), rule, seed)
}

fn play(city: City, keys: &[(Millis, Dir)], until: Millis) -> Session<City> {
    let mut session = Session::new(city);
    for &(time, dir) in keys.iter().filter(|&&(time, _)| time <= until) {
        session.seek(time).unwrap();
        session.input(Input::Steer(dir));
    }
    session.seek(until).unwrap();
    session
}

fn after(text: &str, keys: &[(Millis, Dir)], until: Millis) -> City {
    play(city(maze(text), Rule::default(), 0), keys, until).game().clone()
}

fn thief_cells(city: &City) -> [Pos; 2] {
    city.thieves.each_ref().map(|thief| thief.walker.cell)
}

#[test]
fn paul_follows_his_flag_every_half_second_and_it_starts_down() {
    let streets = "G_#S\n__##\n_.##";
    let cell = |keys, until| after(streets, keys, until).paul.cell;
    assert_eq!([499, 500, 1000, 5000].map(|until| cell(&[], until).y), [0, 1, 2, 2]);
    assert_eq!(cell(&[(999, Dir::Right)], 1000), Pos::new(1, 1));
    assert_eq!(
        cell(&[(1000, Dir::Right)], 1000),
        Pos::new(0, 2),
        "a key comes after the move at its instant"
    );
    assert_eq!(cell(&[(600, Dir::Left)], 3000), Pos::new(0, 1), "a flag toward a wall stops him");
}

#[test]
fn the_second_thief_lags_ten_milliseconds_a_move() {
    let avenue = format!("S{}G.", "_".repeat(60));
    let columns = |until| thief_cells(&after(&avenue, &[], until)).map(|cell| cell.x);
    assert_eq!([499, 500, 510, 25_500].map(columns), [[0, 0], [1, 0], [1, 1], [51, 50]]);
}

#[test]
fn neighbours_who_head_for_each_other_touch() {
    let caught = after("SG.", &[(0, Dir::Left)], 500);
    assert_eq!((caught.lives, caught.phase), (2, Phase::Caught { until: 500 + BREATHER }));
    assert_eq!(
        thief_cells(&caught),
        [Pos::new(0, 0); 2],
        "Paul moves first, and two thieves take one life"
    );
}

#[test]
fn a_lost_life_restarts_everyone_and_the_third_ends_the_game() {
    let street = "S__.G_________........";
    let restarted = after(street, &[(0, Dir::Left)], 1000 + BREATHER);
    assert_eq!(
        (restarted.lives, restarted.paul.cell, restarted.flag),
        (2, Pos::new(4, 0), Dir::Down)
    );
    assert_eq!((thief_cells(&restarted), restarted.bags_left), ([Pos::new(0, 0); 2], 8));
    let session = play(city(maze(street), Rule::default(), 0), &[], 60_000);
    assert_eq!(
        (session.game().phase, session.game().lives, session.end()),
        (Phase::Lost, 0, 12_500)
    );
}

#[test]
fn the_last_bag_wins() {
    let won = after("G.o#S", &[(0, Dir::Right)], 10_000);
    assert_eq!(
        (won.phase, won.score),
        (Phase::Won, BAG_VALUE + CHEST_VALUE + 3 * SPARE_LIFE_REWARD)
    );
}

/// Two bags buy the car. The thieves flee into the dead end on the right, beside the jail's door.
const ROUND_UP: &str = "...G.._____S\n#########-##\n########HH##";

#[test]
fn the_budget_buys_a_patrol_car_and_the_thieves_flee() {
    let at = |until| after(ROUND_UP, &[(0, Dir::Right)], until);
    assert_eq!((at(500).map.patrol_price, at(500).budget, at(500).patrol_until), (200, 100, None));
    assert_eq!((at(1000).budget, at(1000).patrol_until), (0, Some(1000 + PATROL_TIME)));
    assert_eq!(at(1000).thieves.map(|thief| thief.mode), [Mode::Flight; 2]);
    assert_eq!([500, 1000].map(|until| thief_cells(&at(until))[0].x), [10, 11]);
    assert_eq!(at(1000 + PATROL_TIME).patrol_until, None);
}

#[test]
fn a_thief_who_is_touched_serves_his_time_and_walks_out_by_the_door() {
    let mut session = play(city(maze(ROUND_UP), Rule::default(), 0), &[(0, Dir::Right)], 5000);
    let jailed = session.game().clone();
    assert_eq!((jailed.lives, jailed.score), (3, 2 * BAG_VALUE + 2 * ARREST_REWARD));
    assert_eq!(jailed.thieves.each_ref().map(|thief| thief.mode), [Mode::Jailed; 2]);
    assert_eq!(thief_cells(&jailed).to_vec(), cells(&[(8, 2), (9, 2)]));

    let since = jailed.thieves[0].sentence.unwrap().since;
    let mut walk = Vec::new();
    for time in (since + JAIL_TIME - 500..).step_by(500).take(4) {
        session.seek(time).unwrap();
        walk.push(thief_cells(session.game())[0]);
    }
    assert_eq!(walk, cells(&[(8, 2), (9, 2), (9, 1), (9, 0)]));
    assert_eq!(session.game().thieves[0].mode, Mode::Normal);
}

#[test]
fn with_no_jail_a_thief_comes_back_at_his_start_but_never_onto_paul() {
    let street = ROUND_UP.lines().next().unwrap();
    let waiting = after(street, &[(0, Dir::Right)], 30_000);
    assert_eq!(
        (waiting.paul.cell, waiting.lives, waiting.thieves[0].mode),
        (Pos::new(11, 0), 3, Mode::Jailed)
    );
    let back = after(street, &[(0, Dir::Right), (30_000, Dir::Left)], 30_500);
    assert_eq!((thief_cells(&back)[0], back.thieves[0].mode), (Pos::new(11, 0), Mode::Normal));
}

#[test]
fn vigilance_is_seen_at_the_fourth_cell_and_ends_when_he_leaves() {
    // The trap, with a bag that Paul stays clear of.
    let trap = "_________\n___###___\n_____#___\n_S___#_G_\n_____#_#_\n___###___\n________.";
    let session =
        play(city(maze(trap), Rule::default(), 0), &[(5000, Dir::Up), (6500, Dir::Left)], 10_000);
    let spans = session.mode_spans(0);
    assert_eq!(
        (spans[0].clone(), spans[1].0.start, spans[1].1),
        ((0..3500, Mode::Normal), 3500, Mode::Vigilance)
    );
    assert_eq!(spans[2].1, Mode::Normal);
    assert_eq!(after(trap, &[], 3500).thieves[0].cycle(), cells(&[(4, 4), (3, 4)]));
    assert_eq!(after(trap, &[], 60_000).vigilance_episodes, 2);
}

#[test]
fn a_boxed_in_thief_stands_still_and_is_not_in_vigilance() {
    for rule in [RuleName::NextStep, RuleName::AStar] {
        let session = play(city(maze("S#G."), rule.with_defaults(), 0), &[], 10_000);
        assert_eq!((thief_cells(session.game()), session.events()), ([Pos::new(0, 0); 2], &[][..]));
    }
}

#[test]
fn vigilance_shows_within_half_a_minute_in_the_default_city() {
    let pilots = (0..50).map(|seed| (Simple::Random, seed)).chain([(Simple::Still, 0)]);
    for (pilot, seed) in pilots {
        let session = fly(
            &mut *pilot.pilot(seed),
            city(builtin::CITIES[0].maze(), Rule::default(), seed),
            30_000,
        )
        .unwrap();
        assert!(session.game().vigilance_episodes > 0, "{pilot} {seed}");
    }
}

#[test]
fn a_maze_that_cannot_be_played_says_what_it_lacks() {
    let too_wide = format!("SG{}", ".".repeat(127));
    for (text, error) in [
        ("S.", MapError::NoPaul),
        ("G.", MapError::NoThief),
        ("S_G", MapError::NoBags),
        ("S.G#.", MapError::BagOutOfReach(Pos::new(4, 0))),
        (&too_wide, MapError::TooLarge),
    ] {
        assert_eq!(CityMap::new(maze(text)), Err(error));
    }
    for builtin in builtin::CITIES {
        assert!(CityMap::new(builtin.maze()).is_ok(), "{}", builtin.name);
    }
}

fn any_keys() -> impl Strategy<Value = Vec<(Millis, Dir)>> {
    // Multiples of 50 ms often fall on the very instant of a move.
    let key = ((0..900_u32).prop_map(|time| time * 50), prop::sample::select(Dir::ALL.to_vec()));
    prop::collection::vec(key, 0..120).prop_map(|mut keys| {
        keys.sort_by_key(|&(time, _)| time);
        keys
    })
}

fn any_city() -> impl Strategy<Value = City> {
    let mut coin = NextStep::default();
    coin.tie = Tie::Random;
    let rules = vec![Rule::default(), Rule::NextStep(coin), RuleName::AStar.with_defaults()];
    let mazes = vec![named("barrio"), named("market"), named("wall"), maze(ROUND_UP)];
    (prop::sample::select(mazes), prop::sample::select(rules), any::<u64>())
        .prop_map(|(maze, rule, seed)| city(maze, rule, seed))
}

const LENGTH: Millis = 45_000;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_same_seed_and_keys_give_the_same_game_at_any_frame_rate(city in any_city(), keys in any_keys(), frame in 7..300_u32) {
        let whole = play(city.clone(), &keys, LENGTH);
        let mut framed = Session::new(city);
        for (time, key) in keys.iter().map(|&(time, dir)| (time, Some(dir))).chain([(LENGTH, None)]) {
            while framed.now() < time && !framed.game().is_over() {
                framed.seek((framed.now() + frame).min(time)).unwrap();
                let game = framed.game();
                prop_assert!(game.map.maze.is_floor(game.paul.cell));
                prop_assert!(game.thieves.iter().all(|thief| thief.sentence.is_some() || game.map.maze.is_floor(thief.walker.cell)));
            }
            key.inspect(|&dir| framed.input(Input::Steer(dir)));
        }
        prop_assert_eq!((framed.game(), framed.events()), (whole.game(), whole.events()));
    }

    #[test]
    fn rewinding_equals_a_fresh_game_stopped_there(city in any_city(), keys in any_keys(), times in [0..900_u32, 0..900, 0..900]) {
        let mut session = play(city.clone(), &keys, LENGTH);
        for time in times.map(|time| time * 50).into_iter().chain([0, 10_000]) {
            session.seek(time).unwrap();
            let fresh = play(city.clone(), &keys, time);
            prop_assert_eq!(session.game(), fresh.game());
        }
    }

    #[test]
    fn playing_on_equals_having_played_that_way(city in any_city(), old in any_keys(), new in any_keys(), fork in 0..LENGTH) {
        let mut session = play(city.clone(), &old, LENGTH);
        let fork = fork.min(session.end().saturating_sub(1));
        session.seek(fork).unwrap();
        session.take_over();
        let later: Vec<_> = new.into_iter().filter(|&(time, _)| time > fork).collect();
        for &(time, dir) in &later {
            session.seek(time).unwrap();
            session.input(Input::Steer(dir));
        }
        session.seek(LENGTH).unwrap();
        let keys: Vec<_> = old.into_iter().filter(|&(time, _)| time <= fork).chain(later).collect();
        let fresh = play(city, &keys, LENGTH);
        prop_assert_eq!((session.game(), session.events()), (fresh.game(), fresh.events()));
    }

    #[test]
    fn swapping_the_rule_replays_the_same_keys_and_swapping_back_restores_the_game(keys in any_keys()) {
        let [greedy, planned] = [RuleName::NextStep, RuleName::AStar].map(RuleName::with_defaults);
        let original = play(city(named("barrio"), greedy, 0), &keys, LENGTH);
        let mut session = original.clone();
        let is_key = |input: &Input| matches!(input, Input::Steer(_));
        session.seek(0).unwrap();
        session.amend(Input::Rules([planned; 2]), is_key).unwrap();
        let pressed: Vec<_> = keys.iter().copied().filter(|&(time, _)| time < original.end() || !original.game().is_over()).collect();
        let fresh = play(city(named("barrio"), planned, 0), &pressed, original.end());
        prop_assert_eq!((session.now(), session.events()), (0, fresh.events()));
        session.amend(Input::Rules([greedy; 2]), is_key).unwrap();
        prop_assert_eq!((session.end(), session.events()), (original.end(), original.events()));
    }
}
