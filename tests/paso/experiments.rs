//! Maps and censuses take short cuts, so they are checked against chases walked one by one.

use paso::chase::RuleName;
use paso::experiment::{Census, Experiment, FateMap, Measure, Prospect, Table, Tally};
use paso::{Cost, Lang, Maze, Options, Outcome, Pos, Problem, Tile, chase, solve};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::support::*;

fn census(maze: Maze, rule: RuleName) -> Tally {
    Census::new(maze.into(), rule.with_defaults()).unwrap().total().unwrap()
}

#[test]
fn the_reference_censuses_come_out() {
    for (name, pairs, caught) in [
        ("wall", 992, [816, 932, 992]),
        ("pocket", 2_652, [1_709, 2_281, 2_180]),
        ("city", 124_962, [23_416, 93_585, 120_342]),
    ] {
        for (rule, caught) in
            [RuleName::NextStep, RuleName::NoReverse, RuleName::Arcade].into_iter().zip(caught)
        {
            let expected = Tally { pairs, caught, vigilance: pairs - caught, ..Tally::default() };
            assert_eq!(census(named(name), rule), expected, "{name} {rule}");
        }
    }
}

#[test]
fn an_empty_room_has_no_vigilance() {
    let room = census(named("field"), RuleName::NextStep);
    assert_eq!((room.pairs, room.caught), (63 * 62, 63 * 62));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_map_and_a_census_agree_with_each_chase(maze in any_maze(), rule in select(RuleName::VARIANTS)) {
        let (rule, target) = (rule.with_defaults(), maze.goals()[0]);
        let (map, mut tally) = (FateMap::new(&maze, rule, target).unwrap(), Tally::default());
        let toll = |&cell: &Pos| if let Tile::Terrain(cost) = maze.tile(cell) { u32::from(cost) } else { 1 };
        let sorted = |mut cells: Vec<Pos>| { cells.sort(); cells };
        let rings: Vec<_> = map.cycles.iter().cloned().map(sorted).collect();
        for start in maze.cells().filter(|&cell| maze.is_floor(cell) && cell != target) {
            let problem = Problem::between(&maze, Some(start), Some(target)).unwrap();
            let (walk, mapped) = (chase(&problem, rule, 0).unwrap(), map.start(&maze, start).unwrap());
            let cost = Cost::whole(walk.path[1..].iter().map(toll).sum());
            prop_assert_eq!(mapped.walked, (walk.outcome == Outcome::Caught).then_some(cost));
            prop_assert_eq!(mapped.best, solve(&problem, Options::default()).unwrap().cost);
            prop_assert!(walk.cycle.is_empty() || rings.contains(&sorted(walk.cycle)));
            if let (Some(&second), false) = (walk.path.get(1), matches!(rule, paso::Rule::AStar(_))) {
                prop_assert_eq!(maze.neighbour(start, mapped.first_move.unwrap()), second);
            }
            tally.pairs += 1;
            *match walk.outcome {
                Outcome::Caught => &mut tally.caught,
                Outcome::Vigilance => &mut tally.vigilance,
                Outcome::BoxedIn => &mut tally.boxed_in,
                _ => &mut tally.no_path,
            } += 1;
        }
        prop_assert_eq!(Census::of_targets(maze.into(), rule, vec![target]).unwrap().total().unwrap(), tally);
    }
}

#[test]
fn each_start_has_one_of_four_fates() {
    let fate = |name| {
        let maze = named(name);
        let map = FateMap::new(&maze, RuleName::NextStep.with_defaults(), maze.goals()[0]).unwrap();
        map.start(&maze, maze.starts()[0]).unwrap().fate()
    };
    assert_eq!(["field", "long-way", "trap", "island"].map(fate), Prospect::VARIANTS);
}

/// By a clock on which every reading is ten milliseconds after the last.
fn measured(measure: Measure, name: &str) -> Table {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    let clock = || NOW.replace(NOW.get() + 0.01);
    let Experiment { mut table, trials } =
        Experiment::new(measure, Some(named(name).into()), 2, clock).unwrap();
    trials.flat_map(Result::unwrap).for_each(|sample| table.add(sample));
    table
}

#[test]
fn the_rules_experiment_is_the_census_as_a_spreadsheet() {
    let csv =
        String::from_utf8(paso::text::csv(measured(Measure::Rules, "wall").written(Lang::En)))
            .unwrap();
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(rows[0], "\u{feff}Rule,\"Chases that catch him, %\",\"Detour, %\"");
    assert!(rows[1].starts_with("Next step,82.258065,"), "816 of 992: {}", rows[1]);
    assert_eq!(rows[5], "A*,100,0");
}

#[test]
fn walls_lower_the_catch_rate_and_size_raises_the_work() {
    let density = measured(Measure::Density, "wall");
    assert_eq!(density.mean(0, 0), Some(100.0));
    assert!(density.mean(8, 0) < density.mean(2, 0) && density.mean(8, 0) < density.mean(8, 1));
    let size = measured(Measure::Size, "wall");
    assert!(size.mean(0, 1) < size.mean(7, 1) && size.mean(7, 1) < size.mean(7, 0));
    assert_eq!(size.shown(3, 4), "10.0");
}

#[test]
fn a_decisions_time_becomes_a_share_of_the_game() {
    // 25 decisions in ten milliseconds, and four decisions a second.
    let time = measured(Measure::Time, "city");
    assert_eq!([0, 1, 2].map(|column| time.shown(1, column)), ["400", "0.160", "16.0"]);
}

#[test]
fn a_clock_that_seldom_moves_still_times_every_trial() {
    thread_local!(static READINGS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let clock = || f64::from(READINGS.replace(READINGS.get() + 1) / 4) * 0.005;
    let trials =
        Experiment::new(Measure::Time, Some(named("wall").into()), 2, clock).unwrap().trials;
    assert!(trials.flat_map(Result::unwrap).all(|sample| sample.amount > 0.0));
}

#[test]
fn in_a_tournament_the_arcade_rule_works_nearly_as_little_as_next_step() {
    let table = measured(Measure::Tournament, "plaza");
    let [next_step, arcade, a_star] = [0, 1, 2].map(|row| table.mean(row, 1).unwrap());
    assert!(next_step < arcade && arcade <= 4.0 && a_star > 10.0, "{next_step} {arcade} {a_star}");
    assert!((0..3).all(|row| (1.0..=120.0).contains(&table.mean(row, 0).unwrap())));
}
