//! Whatever is read from a recording must be what the algorithm itself had at that moment.

use paso::chase::{Chaser, RecordedChase, Sight, pursue};
use paso::compare::{Comparison, LIVE_BUDGET, Mode, Run, RunAt, Setup};
use paso::explain::{self, Grain};
use paso::maze::builtin;
use paso::search::{Event, Lists, RecordedSearch, Status, search};
use paso::trace::Budget;
use paso::{Lang, Pos, Problem, Rule, Tie};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn seeking_a_search_equals_a_fresh_run_stopped_there(
        maze in any_maze(), options in any_options(), seeks in any::<[prop::sample::Index; 6]>()
    ) {
        let problem = Problem::new(&maze).unwrap();
        let run = RecordedSearch::new(&problem, options, Budget::SILENT);
        let lines = run.recording.events.len();
        for line in seeks.map(|seek| seek.index(lines)).into_iter().chain([lines - 1]) {
            let mut lists = Lists::default();
            prop_assert!(search(&problem, options, &mut lists, &mut Budget(line + 1)).is_err());
            let at = run.at(line);
            for cell in maze.cells() {
                let fresh = lists.status(cell).map(|status| (status, lists.g(cell).unwrap(), lists.parent(cell)));
                prop_assert_eq!(at.cell(cell).map(|(entry, status)| (status, entry.node.g, entry.parent)), fresh);
            }
            let with = |status| maze.cells().filter(|&cell| lists.status(cell) == Some(status)).collect::<Vec<_>>();
            let sorted = |mut cells: Vec<Pos>| { cells.sort(); cells };
            prop_assert_eq!(sorted(at.open().iter().map(|entry| entry.node.cell).collect()), with(Status::Open));
            prop_assert_eq!(sorted((0..at.expanded()).map(|row| at.closed(row).node.cell).collect()), with(Status::Closed));
        }
    }

    #[test]
    fn the_top_of_the_open_list_is_the_next_cell_taken(maze in any_maze(), options in any_options()) {
        let run = RecordedSearch::new(&Problem::new(&maze).unwrap(), options, Budget::SILENT);
        for (line, event) in run.recording.events.iter().enumerate() {
            if let Event::Take(node) = event {
                prop_assert_eq!(run.at(line - 1).open()[0].node, *node);
            }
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
        prop_assert!(pursue(&rule, &mut thief, &mut sight, &mut Budget(line + 1)).is_err());
        prop_assert_eq!(run.at(line).cell(), thief.cell);
    }

    #[test]
    fn the_two_sides_keep_step_and_skip_no_line(maze in any_maze(), race: bool) {
        let setup = Setup { mode: if race { Mode::Race } else { Mode::Think }, ..Setup::new(maze) };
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

/// Each line of each built-in maze, in both modes.
fn every_line(mut check: impl FnMut(RunAt)) {
    for (builtin, mode) in
        builtin::all().flat_map(|builtin| [(builtin, Mode::Think), (builtin, Mode::Race)])
    {
        let both =
            Comparison::new(&Setup { mode, ..Setup::new(builtin.maze()) }, LIVE_BUDGET).unwrap();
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
        assert!(*listing.lit.last().unwrap() < listing.lines.len());
    });
}
