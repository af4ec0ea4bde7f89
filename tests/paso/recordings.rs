//! Whatever is read from a recording must be what the algorithm itself had at that moment.

use paso::chase::{Chaser, RecordedChase, Sight, pursue};
use paso::compare::{Comparison, LIVE_BUDGET, Mode, Run, RunAt, Runner, Setup};
use paso::explain::{self, Grain};
use paso::figure::{Figure, LIGHT};
use paso::maze::builtin;
use paso::search::{Event, Lists, RecordedSearch, Status, search};
use paso::trace::{Budget, Recording};
use paso::{Lang, Pos, Problem, Rule, Tie};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn seeking_a_search_equals_a_fresh_run_stopped_there(
        (maze, options) in any_search(), seeks in any::<[prop::sample::Index; 6]>()
    ) {
        let problem = Problem::new(&maze).unwrap();
        let run = RecordedSearch::new(&problem, options, Budget::SILENT);
        let lines = run.steps.last_line() + 1;
        for line in seeks.map(|seek| seek.index(lines)).into_iter().chain([lines - 1]) {
            let mut lists = Lists::default();
            prop_assert!(search(&problem, options, &mut lists, &mut Budget(line)).is_err());
            let at = run.at(line);
            for cell in maze.cells() {
                let fresh = lists.status(cell).map(|status| (status, lists.g(cell).unwrap(), lists.parent(cell)));
                prop_assert_eq!(at.cell(cell).map(|(entry, status)| (status, entry.node.g, entry.parent)), fresh);
            }
            let with = |status| maze.cells().filter(|&cell| lists.status(cell) == Some(status)).collect::<Vec<_>>();
            let sorted = |mut cells: Vec<Pos>| { cells.sort(); cells };
            prop_assert_eq!(sorted(at.open().iter().map(|entry| entry.node.cell).collect()), with(Status::Open));
            prop_assert_eq!(at.expanded(), lists.expanded());
            if !options.reopen {
                prop_assert_eq!(sorted((0..at.expanded()).map(|row| at.closed(row).node.cell).collect()), with(Status::Closed));
            }
        }
    }

    #[test]
    fn a_recording_gives_back_every_event_as_it_was_noted((maze, options) in any_search()) {
        let (problem, mut plain) = (Problem::new(&maze).unwrap(), Recording::new(Budget::SILENT));
        search(&problem, options, &mut Lists::default(), &mut plain).unwrap();
        prop_assert_eq!(RecordedSearch::new(&problem, options, Budget::SILENT).events().collect::<Vec<_>>(), plain.events);
    }

    #[test]
    fn the_top_of_the_open_list_is_the_next_cell_taken((maze, options) in any_search()) {
        let run = RecordedSearch::new(&Problem::new(&maze).unwrap(), options, Budget::SILENT);
        for (line, event) in run.events().enumerate() {
            if let Event::Take(node) = event {
                prop_assert_eq!(run.at(line - 1).open()[0].node, node);
            }
        }
    }

    #[test]
    fn a_cells_history_is_every_line_about_it((maze, options) in any_search(), seek: prop::sample::Index) {
        let run = RecordedSearch::new(&Problem::new(&maze).unwrap(), options, Budget::SILENT);
        let events: Vec<_> = run.events().take(seek.index(run.events().len()) + 1).collect();
        for cell in maze.cells() {
            let is_about = |event: Event| !matches!(event, Event::SkipWall { .. }) && event.cell() == Some(cell);
            let lines = (0..events.len()).filter(|&line| is_about(events[line]));
            prop_assert_eq!(Vec::from_iter(run.at(events.len() - 1).history(cell)), Vec::from_iter(lines));
        }
    }

    #[test]
    fn one_workspace_serves_search_after_search(searches in prop::collection::vec(any_search(), 5)) {
        let mut lists = Lists::default();
        for (maze, options) in searches {
            let problem = Problem::new(&maze).unwrap();
            prop_assert_eq!(search(&problem, options, &mut lists, &mut Budget::SILENT.clone()), paso::solve(&problem, options));
        }
    }

    #[test]
    fn seeking_a_chase_equals_a_fresh_run_stopped_there(maze in any_maze(), seed: u64, seek: prop::sample::Index) {
        let mut rule = paso::NextStep::default();
        rule.tie = Tie::Random;
        let (mut thief, target) = (Chaser::new(maze.starts()[0], seed), maze.goals()[0]);
        let run = RecordedChase::new(&maze, thief.clone(), target, Rule::NextStep(rule), 0, Budget::SILENT);
        let before_verdict = (0..).take_while(|&line| run.at(line).verdict().is_none()).count();
        let line = seek.index(before_verdict + 1);
        let mut sight = Sight { maze: &maze, target, lists: &mut Lists::default() };
        prop_assert!(pursue(&rule, &mut thief, &mut sight, &mut Budget(line)).is_err());
        prop_assert_eq!(run.at(line).cell(), thief.cell);
    }

    #[test]
    fn the_two_sides_keep_step_and_skip_no_line(maze in any_maze(), race: bool, runners: [prop::sample::Index; 2]) {
        let mut setup = Setup { mode: if race { Mode::Race } else { Mode::Think }, ..Setup::new(maze) };
        (0..2).for_each(|side| setup.choose(side, *runners[side].get(&Vec::from_iter(Runner::all()))));
        let both = Comparison::new(&setup, LIVE_BUDGET).unwrap();
        for (side, run) in both.sides.iter().enumerate() {
            let mut seen: Vec<usize> = (0..=both.steps.last_line()).map(|line| both.at(side, line).line()).collect();
            for step in 0..=both.steps.last_step() {
                prop_assert_eq!(seen[both.steps.last_line_of(step)], run.steps().last_line_of(step));
            }
            seen.dedup();
            prop_assert_eq!(&seen, &Vec::from_iter(0..=run.steps().last_line()));
            for line in seen {
                prop_assert_eq!(both.at(side, both.line_for(side, line)).line(), line);
            }
        }
    }
}

#[test]
fn a_race_plots_true_distance_and_work() {
    let setup = Setup { mode: Mode::Race, ..Setup::new(named("trap")) };
    let [planner, greedy] = Comparison::new(&setup, LIVE_BUDGET).unwrap().progress.unwrap();
    let distances = |left: &[Option<paso::Cost>]| {
        left.iter().map(|cost| cost.unwrap().to_f64() as u32).collect::<Vec<_>>()
    };
    assert_eq!(distances(&planner.distance_left), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(distances(&greedy.distance_left)[..8], [12, 11, 12, 13, 12, 11, 12, 11]);
    assert_eq!(greedy.work[..6], [0, 1, 2, 3, 5, 8]);
    assert_eq!(planner.work[1], 27);
}

/// Each line of the first pair on each built-in maze, and of every algorithm on a few.
fn every_line(mut check: impl FnMut(RunAt)) {
    let first_pair = |builtin: builtin::Builtin| {
        [Mode::Think, Mode::Race].map(|mode| Setup { mode, ..Setup::new(builtin.maze()) })
    };
    let mut setups: Vec<_> = builtin::all().flat_map(first_pair).collect();
    for (runner, name) in Runner::all()
        .flat_map(|runner| ["trap", "island", "boxed-in", "swamp"].map(|name| (runner, name)))
    {
        let mut setup = Setup::new(named(name));
        setup.choose(0, runner);
        setup.choose(1, runner);
        (setup.right_search.reopen, setup.right_search.weight) = (true, "3".parse().unwrap());
        setups.push(setup);
    }
    for setup in setups {
        let both = Comparison::new(&setup, LIVE_BUDGET).unwrap();
        let lines = |run: &Run| 0..=run.steps().last_line();
        both.sides.iter().for_each(|run| lines(run).for_each(|line| check(run.at(line))));
    }
}

#[test]
fn the_lit_line_of_source_is_the_one_that_noted_the_event() {
    every_line(|at| {
        let event = match at {
            RunAt::Search(at) => format!("{:?}", at.event()),
            RunAt::Chase(at) => format!("{:?}", at.event()),
        };
        let name = event.split(|c: char| !c.is_alphabetic()).next().unwrap();
        let source = explain::source(at, Grain::Line);
        let lit = source.text.lines().nth(*source.lit.last().unwrap()).unwrap();
        assert!(
            lit.contains(&format!("log.note({name}")),
            "{event} lit {lit:?} in {}",
            source.name
        );
    });
}

#[test]
fn every_line_has_one_sentence_in_each_language_and_lit_pseudocode() {
    every_line(|at| {
        for grain in [Grain::Step, Grain::Line] {
            let [en, es] = [Lang::En, Lang::Es].map(|lang| explain::sentence(at, grain).text(lang));
            assert_ne!(en, es);
            for text in [en, es] {
                assert!(text.ends_with('.') && !text.contains(". "), "{text}");
            }
        }
        let listing = explain::listing(at);
        // A new rule need not have any.
        assert!(listing.lines.is_empty() || *listing.lit.last().unwrap() < listing.lines.len());
    });
}

#[test]
fn a_close_up_of_a_long_path_draws_no_more_than_one_of_a_short_path() {
    let shapes = |length| {
        let maze = paso::Maze::read(format!("S{}G", ".".repeat(length))).unwrap().maze;
        let run =
            RecordedSearch::new(&Problem::new(&maze).unwrap(), Default::default(), Budget::SILENT);
        let view = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(10.0, 1.0));
        let mut figure = Figure::new(view, 46.0, &LIGHT);
        figure.search(&maze, run.at(usize::MAX), false);
        figure.shapes.len()
    };
    assert_eq!(shapes(4000), shapes(40));
}
