use paso::chase::{Bar, Chaser, Decide, Decision, Log, Move, RuleName, Sight, advance, pursue};
use paso::search::Workspace;
use paso::text::Message;
use paso::trace::Budget;
use paso::{
    Chase, Dir, Maze, NextStep, Options, Outcome, Pos, Problem, Reading, Rule, Stop, Tie, chase,
    solve,
};
use proptest::prelude::*;
use strum::VariantArray;

use crate::support::*;

fn run(maze: &Maze, rule: Rule) -> Chase {
    chase(&Problem::new(maze).unwrap(), rule, 0).unwrap()
}

fn next_step(change: impl FnOnce(&mut NextStep)) -> Rule {
    let mut rule = NextStep::default();
    change(&mut rule);
    Rule::NextStep(rule)
}

fn walls(dirs: &[Dir]) -> Vec<(Dir, Bar)> {
    dirs.iter().map(|&dir| (dir, Bar::Wall)).collect()
}

fn decide(text: &str, rule: Rule) -> Decision {
    let maze = maze(text);
    Decision::once(&maze, &Chaser::new(maze.starts()[0], 0), maze.goals()[0], rule).unwrap()
}

#[test]
fn the_reference_chases_come_out() {
    for (name, outcome, steps, cycle) in [
        ("wall", Outcome::Caught, 8, &[][..]),
        ("pocket", Outcome::Vigilance, 5, &[(5, 5), (4, 5)]),
        ("city", Outcome::Vigilance, 12, &[(7, 17), (6, 17)]),
        ("detour", Outcome::Caught, 3, &[]),
    ] {
        let chase = run(&named(name), Rule::default());
        assert_eq!(
            (chase.outcome, chase.steps, chase.cycle),
            (outcome, steps, cells(cycle)),
            "{name}"
        );
        assert_eq!(chase.path.len(), steps + 1);
    }
}

#[test]
fn each_study_maze_shows_what_its_caption_says() {
    use Outcome::*;
    for (name, outcome, steps, shortest) in [
        ("trap", Vigilance, 4, 12),
        ("field", Caught, 10, 10),
        ("long-way", Caught, 16, 6),
        ("tunnel", Caught, 9, 4),
        ("island", Vigilance, 4, 0),
        ("boxed-in", BoxedIn, 0, 0),
    ] {
        let (greedy, planned) = (
            run(&named(name), Rule::default()),
            run(&named(name), RuleName::AStar.with_defaults()),
        );
        assert_eq!(
            (greedy.outcome, greedy.steps, planned.steps),
            (outcome, steps, shortest),
            "{name}"
        );
        assert_eq!(planned.outcome, if shortest == 0 { NoPath } else { Caught }, "{name}");
    }
}

#[test]
fn the_listing_and_the_table_each_run_away_on_one_axis() {
    let (across, down) = (".S.G", ".\nS\n.\nG");
    for (reading, ways) in [
        (Reading::Prose, [Dir::Right, Dir::Down]),
        (Reading::Listing, [Dir::Left, Dir::Down]),
        (Reading::Table, [Dir::Right, Dir::Up]),
    ] {
        let rule = next_step(|rule| rule.reading = reading);
        assert_eq!(
            [across, down].map(|text| decide(text, rule).walked.unwrap()),
            ways,
            "{reading}"
        );
    }
}

#[test]
fn a_tie_goes_the_way_that_is_set() {
    assert_eq!(decide("S.\n.G", Rule::default()).walked, Some(Dir::Down));
    assert_eq!(
        decide("S.\n.G", next_step(|rule| rule.tie = Tie::Horizontal)).walked,
        Some(Dir::Right)
    );
}

#[test]
fn the_corrector_turns_clockwise_and_stops_after_a_full_turn() {
    let turned = decide("....\n.S#G\n.#..", Rule::default());
    assert_eq!((turned.blocked, turned.walked), (walls(&[Dir::Right, Dir::Down]), Some(Dir::Left)));
    let boxed_in = decide("S#G", Rule::default());
    assert_eq!(
        (boxed_in.blocked, boxed_in.walked),
        (walls(&[Dir::Right, Dir::Down, Dir::Left, Dir::Up]), None)
    );
}

#[test]
fn fleeing_reverses_the_wish_before_the_corrector() {
    let fled = decide("....\n#S.G\n....", next_step(|rule| rule.flees = true));
    assert_eq!(
        (fled.wish, fled.blocked, fled.walked),
        (Some(Dir::Right), walls(&[Dir::Left]), Some(Dir::Up))
    );
}

#[test]
fn random_ties_follow_the_seed() {
    let (field, rule) = (named("field"), next_step(|rule| rule.tie = Tie::Random));
    let path = |seed| chase(&Problem::new(&field).unwrap(), rule, seed).unwrap().path;
    assert_eq!(path(1), path(1));
    assert!((2..10).any(|seed| path(seed) != path(1)));
}

#[test]
fn a_repeat_with_a_toss_in_it_proves_nothing() {
    let rule = next_step(|rule| rule.tie = Tie::Random);
    assert_eq!(run(&maze("S.#\n###\n##G"), rule).outcome, Outcome::Undecided);
    assert_eq!(
        run(&named("trap"), rule).outcome,
        Outcome::Vigilance,
        "no coin is tossed in this cycle"
    );
}

#[test]
fn with_wrap_a_cycle_can_be_longer_than_two() {
    let ring = run(&maze("wrap: yes\nS..\n###\n###\n###\n.G.\n###"), Rule::default());
    assert_eq!(
        (ring.outcome, ring.steps, ring.cycle),
        (Outcome::Vigilance, 0, cells(&[(0, 0), (2, 0), (1, 0)]))
    );
}

#[test]
fn starting_on_the_target_is_a_catch_in_no_steps() {
    let (cell, here) = (maze("S"), Some(Pos::new(0, 0)));
    for rule in RuleName::VARIANTS {
        let caught =
            chase(&Problem::between(&cell, here, here).unwrap(), rule.with_defaults(), 0).unwrap();
        assert_eq!((caught.outcome, caught.steps), (Outcome::Caught, 0));
    }
}

#[test]
fn the_way_back_is_taken_only_when_it_is_the_only_way() {
    let dead_end = maze("..S.#G");
    for rule in [RuleName::NoReverse, RuleName::Arcade] {
        let chase = run(&dead_end, rule.with_defaults());
        let there_and_back = cells(&[(3, 0), (2, 0), (1, 0), (0, 0), (1, 0), (2, 0)]);
        assert_eq!(
            (chase.outcome, chase.steps, chase.cycle),
            (Outcome::Vigilance, 1, there_and_back),
            "{rule}"
        );
    }
}

#[test]
fn the_arcade_breaks_ties_up_left_down_right() {
    let ways = ["G..\n.S.\n...", "...\n.S.\nG..", "...\n.S.\n..G", "..G\n.S.\n..."]
        .map(|text| decide(text, Rule::Arcade).walked.unwrap());
    assert_eq!(ways, [Dir::Up, Dir::Left, Dir::Down, Dir::Up]);
}

#[test]
fn a_repair_can_hurt() {
    let outcome = |rule: RuleName| run(&named("pocket"), rule.with_defaults()).outcome;
    assert_eq!(
        [RuleName::NoReverse, RuleName::Arcade].map(outcome),
        [Outcome::Caught, Outcome::Vigilance]
    );
}

#[test]
fn a_closed_list_backs_out_step_by_step_and_gives_up_at_its_start() {
    let chase = run(&maze(".S.#G"), RuleName::ClosedList.with_defaults());
    assert_eq!(
        (chase.outcome, chase.path),
        (Outcome::NoPath, cells(&[(1, 0), (2, 0), (1, 0), (0, 0), (1, 0)]))
    );
}

#[test]
fn a_closed_list_is_forgotten_when_the_target_moves() {
    let (row, rule) = (maze("..S.."), RuleName::ClosedList.with_defaults());
    let (mut thief, mut workspace) = (Chaser::new(row.starts()[0], 0), Workspace::default());
    let mut toward = |x| {
        let mut sight = Sight { maze: &row, target: Pos::new(x, 0), workspace: &mut workspace };
        advance(&rule, &mut thief, &mut sight, &mut Budget(99)).unwrap()
    };
    assert_eq!([toward(4), toward(0)], [Move::Go(Dir::Right), Move::Go(Dir::Left)]);
}

/// Paces left and right, and remembers how many moves it has made, modulo `period`.
struct Counting {
    period: i32,
    fault: Option<Message>,
}

impl Decide for Counting {
    fn decide(&self, thief: &mut Chaser, _: &mut Sight, _: &mut Log) -> Result<Move, Stop> {
        if let Some(fault) = &self.fault {
            return Err(Stop::Failed(fault.clone()));
        }
        thief.memory = vec![(thief.memory[0] + 1) % self.period];
        Ok(Move::Go(if thief.cell.x == 0 { Dir::Right } else { Dir::Left }))
    }
}

#[test]
fn any_rule_can_remember_fail_or_run_out_of_budget() {
    let row = maze("S..G");
    let run = |period, fault, budget| {
        let mut thief = Chaser::new(Pos::new(0, 0), 0);
        thief.memory = vec![0];
        let mut sight =
            Sight { maze: &row, target: Pos::new(3, 0), workspace: &mut Workspace::default() };
        pursue(&Counting { period, fault }, &mut thief, &mut sight, &mut Budget(budget))
    };
    assert_eq!(run(3, None, 100).unwrap().cycle.len(), 6, "the state is the cell and the memory");
    assert_eq!(run(1000, None, 100), Err(Stop::OverBudget));
    let fault = Stop::OverBudget.message();
    assert_eq!(run(3, Some(fault.clone()), 100), Err(Stop::Failed(fault)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_astar_chaser_walks_a_cheapest_path(maze in any_maze(), options in any_options()) {
        let problem = Problem::between(&maze, None, Some(maze.goals()[0])).unwrap();
        let best = solve(&problem, Options::default()).unwrap().cost;
        let thief = Chaser::new(maze.starts()[0], 0);
        let walked = paso::chase::RecordedChase::new(&maze, thief, maze.goals()[0], Rule::AStar(options), 0, Budget::SILENT);
        let caught = walked.result.unwrap().outcome == Outcome::Caught;
        prop_assert_eq!(caught.then_some(walked.cost), best);
    }
}
