//! Whatever is read from a recording must be what the algorithm itself had at that moment.

use std::collections::BTreeMap;

use paso::chase::{Chaser, RecordedChase, Sight, pursue};
use paso::compare::{Comparison, LIVE_BUDGET, Run, RunAt};
use paso::explain::{self, Grain};
use paso::figure::{Figure, LIGHT};
use paso::maze::builtin;
use paso::search::{Entry, Event, Quest, RecordedSearch, Status, Workspace, search};
use paso::setup::{Mode, Runner, Setup, Sides};
use paso::trace::{Budget, Recording};
use paso::world::{Sample, World};
use paso::{Algorithm, GoalTest, Lang, Options, Problem, Rule, Stop, Tie};
use proptest::prelude::*;

use crate::support::*;

/// Replays the events, as they were noted, into plain lists, and compares at every line.
fn check_recording(world: &World, options: Options, seek: prop::sample::Index) {
    let (quest, mut plain) = (Quest::new(world, options).unwrap(), Recording::new(Budget::SILENT));
    let found = quest.search(options, &mut Workspace::default(), &mut plain).unwrap();
    let run = RecordedSearch::new(quest, options, Budget::SILENT);
    assert_eq!(Vec::from_iter(run.events()), plain.events);

    let (mut open, mut closed, mut most_open) = (Vec::<Entry>::new(), Vec::new(), 0);
    let keeps_paths = options.tree || matches!(options.algorithm, Algorithm::Ids | Algorithm::Ida);
    let has_one_entry_a_node =
        !keeps_paths && !matches!(options.algorithm, Algorithm::Bidirectional | Algorithm::Nearest);
    let mut known = BTreeMap::new();
    let sought = seek.index(plain.events.len());
    for (line, &event) in plain.events.iter().enumerate() {
        match event {
            Event::Start(start) | Event::Pass { start, .. } => {
                open.push(start);
                known.insert(start.node, (start, None, Status::Open));
            }
            Event::Take(taken) => {
                let waiting = run.at(line - 1).open();
                let mut own =
                    waiting.iter().filter(|row| row.entry.is_backward == taken.is_backward);
                assert_eq!(own.next().unwrap().entry, taken);
                open.retain(|&entry| entry != taken);
                known.get_mut(&taken.node).unwrap().2 = Status::Taken;
            }
            Event::Expand(taken) => {
                closed.push(taken);
                known.get_mut(&taken.node).unwrap().2 = Status::Closed;
            }
            Event::Add { next, parent }
            | Event::Again { next, parent }
            | Event::Improve { next, parent, .. }
            | Event::Reopen { next, parent, .. } => {
                let is_same = |entry: &Entry| {
                    (entry.node, entry.is_backward) == (next.node, next.is_backward)
                };
                open.retain(|entry| keeps_paths || !is_same(entry));
                open.push(next);
                known.insert(next.node, (next, Some(parent), Status::Open));
            }
            Event::Forget => open.clear(),
            _ => {}
        }
        most_open = most_open.max(open.len());
        if line != sought && line + 1 != plain.events.len() {
            continue;
        }
        let at = run.at(line);
        let mut shown = Vec::from_iter(at.open().iter().map(|row| row.entry));
        shown.sort_by_key(|entry| entry.number);
        assert_eq!(shown, open);
        assert_eq!(Vec::from_iter((0..at.expanded()).map(|row| at.closed(row).entry)), closed);
        for (&node, &own) in &known {
            let seen = at
                .node(node)
                .map(|(row, status)| (row.entry, row.parent.map(|parent| parent.node), status));
            assert!(!has_one_entry_a_node || seen == Some(own));
            let lines = (0..=line).filter(|&line| plain.events[line].node() == Some(node));
            assert_eq!(at.history(node), Vec::from_iter(lines));
        }
        assert_eq!(at.most_open(), most_open);
        let cells = world
            .maze()
            .filter(|_| at.limit().is_none() && !options.collect)
            .into_iter()
            .flat_map(|maze| maze.cells());
        assert!(
            cells
                .into_iter()
                .all(|cell| at.cell(cell).is_some() == known.contains_key(&cell.into()))
        );
    }
    assert_eq!((found.expanded, found.most_open), (closed.len(), most_open));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_recording_of_a_maze_is_true((maze, options) in any_search(), seek: prop::sample::Index) {
        check_recording(&maze.into(), options, seek);
    }

    #[test]
    fn a_recording_of_a_graph_is_true((graph, options) in any_graph_search(), seek: prop::sample::Index) {
        check_recording(&graph.into(), options, seek);
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn a_recording_of_a_puzzle_is_true((world, options) in any_puzzle_search(), seek: prop::sample::Index) {
        check_recording(&world, options, seek);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_recording_with_a_limit_or_two_ends_is_true(graph in any_graph(), algorithm in prop::sample::select(&NEWER[..]), seek: prop::sample::Index) {
        let world = World::from(graph);
        check_recording(&world, running(algorithm, &world), seek);
    }

    #[test] fn one_workspace_serves_search_after_search(searches in prop::collection::vec(any_search(), 5)) {
        let mut workspace = Workspace::default();
        for (maze, options) in searches {
            let problem = Problem::new(&maze).unwrap();
            prop_assert_eq!(search(&problem, options, &mut workspace, &mut Budget::SILENT.clone()), paso::solve(&problem, options));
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
        let mut sight = Sight { maze: &maze, target, workspace: &mut Workspace::default() };
        prop_assert!(pursue(&rule, &mut thief, &mut sight, &mut Budget(line)).is_err());
        prop_assert_eq!(run.at(line).cell(), thief.cell);
    }

    #[test]
    fn the_two_sides_keep_step_and_skip_no_line(maze in any_maze(), race: bool, runners: [prop::sample::Index; 2]) {
        let mut setup = Setup::new(maze).in_mode(if race { Mode::Race } else { Mode::Think });
        (0..2).for_each(|side| setup.sides.choose(side, *runners[side].get(&Vec::from_iter(Runner::all()))));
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
    let setup = Setup::new(named("trap")).in_mode(Mode::Race);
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
        [Mode::Think, Mode::Race].map(|mode| Setup::new(builtin.maze()).in_mode(mode))
    };
    let mut setups: Vec<_> = builtin::all().flat_map(first_pair).collect();
    for (runner, name) in Runner::all()
        .flat_map(|runner| ["trap", "island", "boxed-in", "swamp"].map(|name| (runner, name)))
    {
        let mut setup = Setup::new(named(name));
        setup.sides.choose(0, runner);
        setup.sides.choose(1, runner);
        (setup.sides.right_search.reopen, setup.sides.right_search.weight) =
            (true, "3".parse().unwrap());
        setups.push(setup);
    }
    for (sample, runner) in Sample::GRAPHS
        .into_iter()
        .flat_map(|sample| Runner::all().take(5).map(move |runner| (sample, runner)))
    {
        for tree in [false, true] {
            let mut setup = Setup::new(sample.world());
            (0..2).for_each(|side| setup.sides.choose(side, runner));
            let Sides { search, right_search, .. } = &mut setup.sides;
            (search.tree, right_search.reopen, right_search.goal_test) =
                (tree, !tree, if tree { GoalTest::Add } else { GoalTest::Take });
            setups.push(setup);
        }
    }
    for name in ["towns", "five-moves", "round"] {
        let mut setup = Setup::new(Sample::named(name).unwrap().world());
        setup.sides.set_collect(name == "round");
        for algorithm in NEWER.into_iter().chain([Algorithm::AStar]) {
            setup.sides.choose(0, Runner::Search(algorithm));
            setups.push(setup.clone());
        }
    }
    for setup in setups {
        // A search with a limit goes on for much longer, and says nothing new.
        let is_endless = setup.is_puzzle()
            || matches!(setup.sides.search.algorithm, Algorithm::Ids | Algorithm::Ida);
        let both =
            Comparison::new(&setup, if is_endless { Budget(2_500) } else { LIVE_BUDGET }).unwrap();
        let lines = |run: &Run| 0..=run.steps().last_line();
        both.sides.iter().for_each(|run| lines(run).for_each(|line| check(run.at(line))));
    }
}

#[test]
fn the_lit_line_of_source_is_the_one_that_did_the_work() {
    every_line(|at| {
        let event = match at {
            // No line of a search that was refused has run.
            RunAt::Search(at) if matches!(at.run.result, Err(Stop::Failed(_))) => return,
            RunAt::Search(at) => format!("{:?}", at.event()),
            RunAt::Chase(at) => format!("{:?}", at.event()),
        };
        let name = event.split(|c: char| !c.is_alphabetic()).next().unwrap();
        let source = explain::source(at, Grain::Line);
        let lit = source.text.lines().nth(*source.lit.last().unwrap()).unwrap();
        let noted =
            format!("note({}{name}", if matches!(at, RunAt::Search(_)) { "Event::" } else { "" });
        let work: &[&str] = match (at, name) {
            (RunAt::Chase(_), _) | (_, "NoJump") => &[&noted],
            (_, "Take") => &["open.take_lowest()", "open.pop"],
            (_, "NoPath") => &["open.take_lowest()", "open.pop", "cut_off.", "best.path("],
            (_, "Found") => &["tree.path_to(", "path.ending_in(", "best.path("],
            (_, "Expand") => &["closed.add(", "path.go_to("],
            (_, "SkipWall") => &["space.neighbours("],
            (_, "SkipOnPath") => &["space.neighbours(", "path.has("],
            (_, "Pass") => &["VisitStack::new("],
            (_, "CutOff") => &["cut_off.add("],
            (_, "Forget") => &["open.clear("],
            (_, "Meet") => &["best.keep_if_cheaper("],
            (_, "Enough") => &["best.is_as_cheap_as(", "best.path("],
            (_, "SkipClosed") => &["closed.has("],
            (_, "SkipOpen") => &["open.has("],
            (_, "Keep") => &["tree.has_way_as_cheap("],
            _ => &["open.add(", "open.push"],
        };
        assert!(
            work.iter().any(|work| lit.contains(work)),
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
                // A meeting or a bag is news on top of the step itself.
                let is_news = |pair: &[Event]| {
                    matches!(pair, [_, Event::Meet { .. } | Event::Forget] | [Event::Enough, _])
                };
                let news = match at {
                    RunAt::Search(at) if grain == Grain::Step => {
                        at.step_events().windows(2).any(is_news)
                    }
                    _ => false,
                };
                assert!(
                    text.ends_with('.') && text.matches(". ").count() == usize::from(news),
                    "{text}"
                );
            }
        }
        let listing = explain::listing(at);
        if matches!(at, RunAt::Search(at) if at.run.audit.review.is_some()) {
            let said = [Grain::Step, Grain::Line].map(|grain| explain::sentence(at, grain));
            for message in said.iter().chain(listing.lines.iter().map(|(_, line)| line)) {
                let both = message.text(Lang::En) + message.text(Lang::Es).as_str();
                assert!(
                    !["cell", "celda", "wall", "muro", "vecina"]
                        .iter()
                        .any(|word| both.contains(word)),
                    "{both}"
                );
            }
        }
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
