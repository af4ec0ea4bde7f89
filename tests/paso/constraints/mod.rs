//! The constraint solver: its published counts, its orders, and its recording.

pub mod pumpkin;
mod text_form;

use std::collections::BTreeSet;

use paso::csp::puzzle::Puzzle;
use paso::csp::*;
use paso::notebook::{Controls, course};
use paso::trace::Budget;
use paso::{Lang, Stop};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

fn recorded(text: &str, options: Options) -> RecordedSolve {
    RecordedSolve::new(Puzzle::read(text, false).unwrap().problem, options)
}

fn by(method: Method, all: bool) -> Options {
    Options { method, all, ..Options::default() }
}

fn solutions(run: &RecordedSolve) -> Vec<Vec<Value>> {
    let lines = (0..run.recording.events.len())
        .filter(|&line| run.recording.events[line] == Event::Solution);
    lines.map(|line| run.at(line).values().into_iter().flatten().collect()).collect()
}

#[test]
fn queens_give_the_published_counts() {
    for (size, all, solutions, [bt, bj, fc], mac) in [
        (4, true, 2, [(60, 84), (60, 84), (16, 76)], 10),
        (6, false, 1, [(171, 355), (161, 334), (27, 229)], 11),
        (8, true, 92, [(15_720, 46_752), (14_032, 41_862), (1_724, 13_024)], 768),
    ] {
        let run = |method| recorded(&format!("queens {size}"), by(method, all));
        for (method, counts) in [(Method::Bt, bt), (Method::Bj, bj), (Method::Fc, fc)] {
            let run = run(method);
            let (outcome, end) = (&run.outcome, run.at(usize::MAX));
            assert_eq!(
                (outcome.solutions, (outcome.assignments, outcome.checks)),
                (solutions, counts),
                "{size} {method}"
            );
            assert_eq!((end.solutions(), (end.assignments(), end.checks())), (solutions, counts));
            assert_eq!(run.jumps.is_empty(), method != Method::Bj || size == 4);
        }
        let outcome = run(Method::Mac).outcome;
        assert_eq!((outcome.solutions, outcome.assignments), (solutions, mac));
    }
    assert_eq!(recorded("queens 4", by(Method::Gt, true)).outcome.assignments, 4 + 16 + 64 + 256);
}

#[test]
fn send_more_money_has_25_solutions_or_one() {
    for method in [Method::Bt, Method::Bj, Method::Fc, Method::Mac] {
        let [loose, strict] = [true, false]
            .map(|leading_zeros| Puzzle::read("send-more", leading_zeros).unwrap().problem);
        let [many, one] = [&loose, &strict]
            .map(|problem| solve(problem, by(method, true), &mut Budget::SILENT.clone()));
        assert_eq!((many.solutions, one.solutions), (25, 1), "{method}");
        let digits = "SENDMORY"
            .chars()
            .map(|letter| one.first.as_ref().unwrap()[strict.named(&letter.to_string()).unwrap()]);
        assert_eq!(digits.collect::<Vec<_>>(), [9, 5, 6, 7, 1, 0, 8, 2]);
    }
}

#[test]
fn other_sums_have_their_known_solutions() {
    for (sum, count) in [
        ("two+two=four", 7),
        ("A + A + A = BA", 1),
        ("AB + C = D", 0),
        ("A + A = A", 1),
        ("TO + GO = OUT", 1),
    ] {
        assert_eq!(recorded(sum, by(Method::Fc, true)).outcome.solutions, count, "{sum}");
    }
}

#[test]
fn the_maps_have_their_real_borders() {
    for (name, colours, borders) in [
        ("australia", 3, "WA-NT WA-SA NT-QLD NT-SA QLD-SA QLD-NSW SA-NSW SA-VIC NSW-VIC"),
        (
            "south-america",
            4,
            "CO-VE CO-EC CO-PE CO-BR VE-GY VE-BR GY-SR GY-BR SR-GF SR-BR GF-BR EC-PE PE-BR PE-BO PE-CL \
          BR-BO BR-PY BR-AR BR-UY BO-PY BO-CL BO-AR PY-AR CL-AR AR-UY",
        ),
    ] {
        let run = recorded(&format!("map {name}"), by(Method::Fc, false));
        let found: Vec<_> =
            run.problem.constraints.iter().map(|border| border.text.replace(" ≠ ", "-")).collect();
        assert_eq!(
            (found.join(" "), run.outcome.solutions, run.problem.variables[0].domain.len()),
            (borders.to_owned(), 1, colours)
        );
        assert_eq!(
            recorded(&format!("map {name} {}", colours - 1), by(Method::Fc, false))
                .outcome
                .solutions,
            0
        );
    }
}

/// Four or five variables with uneven domains, and constraints on one to four of them.
fn random_problem(seed: u64) -> String {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let (names, mut text) = (&["a", "b", "c", "d", "e"][..dice.random_range(4..=5)], String::new());
    for name in names {
        let values: Vec<String> =
            (0..dice.random_range(2..=4)).map(|_| dice.random_range(-2..=5).to_string()).collect();
        text += &format!("{name}: {}\n", values.join(", "));
    }
    let shapes = [
        "V ? V",
        "V != V",
        "V != N",
        "V + V ? V",
        "abs(V - V) ? N",
        "V * V ? V + N",
        "V ? N or V ? V",
        "if V ? V then not V = V",
        "V ? V and V != N",
    ];
    for _ in 0..dice.random_range(2..=5) {
        for sign in shapes.choose(dice).unwrap().chars() {
            text += &match sign {
                'V' => names.choose(dice).unwrap().to_string(),
                'N' => dice.random_range(0..4).to_string(),
                '?' => ["=", "!=", "!=", "<", "<=", "<=", ">", ">=", ">="]
                    .choose(dice)
                    .unwrap()
                    .to_string(),
                sign => sign.to_string(),
            };
        }
        text += "\n";
    }
    text
}

#[test]
fn every_search_in_every_order_finds_the_solutions_that_pumpkin_does() {
    let (mut solvable, mut jumps) = (0, 0);
    for seed in 0..40 {
        let text = random_problem(seed);
        let problem = Puzzle::read(&text, false).unwrap().problem;
        let expected = Vec::from_iter(pumpkin::solutions(&problem));
        solvable += usize::from(!expected.is_empty());
        for &method in Method::VARIANTS {
            for (first, &variables) in VariableOrder::VARIANTS.iter().enumerate() {
                for (second, &values) in ValueOrder::VARIANTS.iter().enumerate() {
                    // Over the seeds, each order meets every tie-break.
                    let tie_break = VariableOrder::VARIANTS
                        [(first + second + seed as usize) % VariableOrder::VARIANTS.len()];
                    let options = Options { method, variables, tie_break, values, seed, all: true };
                    let run = RecordedSolve::new(problem.clone(), options);
                    let mut found = solutions(&run);
                    let first = solve(
                        &problem,
                        Options { all: false, ..options },
                        &mut Budget::SILENT.clone(),
                    )
                    .first;
                    assert_eq!(first.as_ref(), found.first());
                    found.sort();
                    assert_eq!(found, expected, "{options:?}\n{text}");
                    jumps += run.jumps.len();
                }
            }
        }
    }
    assert!((15..38).contains(&solvable) && jumps > 100, "{solvable} {jumps}");
}

fn chosen(run: &RecordedSolve) -> String {
    let name = |event: &Event| {
        if let Event::Choose { var } = event {
            Some(run.problem.variables[*var].name.as_str())
        } else {
            None
        }
    };
    run.recording.events.iter().filter_map(name).collect()
}

#[test]
fn each_order_of_variables_means_what_it_says() {
    use VariableOrder::*;
    let text = "a: 3..5\nb: 2, 9\nc: 1..4\nd: 4, 6, 8\nd != a\nd != c";
    for (variables, tie_break, order) in [
        (Static, Static, "abcd"),
        (FirstFail, Static, "badc"),
        (FirstFail, LargestValue, "bdac"),
        (ReduceFirst, Static, "cadb"),
        (MostConstrained, Static, "dacb"),
        (MaxRegret, Static, "bdac"),
        (SmallestValue, Static, "cbad"),
        (LargestValue, Static, "bdac"),
    ] {
        assert_eq!(
            chosen(&recorded(text, Options { variables, tie_break, ..Options::default() })),
            order,
            "{variables}"
        );
    }
    let all = |variables, seed| {
        chosen(&recorded(
            "a, b, c: 1, 2",
            Options { variables, seed, all: true, ..Options::default() },
        ))
    };
    assert_eq!([all(Static, 0), all(RoundRobin, 0)], ["abccbcc", "abccbcc"]);
    let stuck = |variables| {
        chosen(&recorded("a, b, c: 1, 2\na + b = 4", Options { variables, ..Options::default() }))
    };
    assert_eq!([stuck(Static), stuck(RoundRobin)], ["abbc", "abcb"]);
    assert_eq!(all(Random, 1), all(Random, 1));
    assert!(BTreeSet::from_iter((0..10).map(|seed| all(Random, seed))).len() > 3);
}

#[test]
fn each_order_of_values_means_what_it_says() {
    use ValueOrder::*;
    // For x = 1 to 4, the sizes left to p, q and r are 1 9 9, 2 2 9, 2 3 3 and 4 4 1.
    let sizes = [[1, 9, 9], [2, 2, 9], [2, 3, 3], [4, 4, 1]];
    let limits = (1..).zip(sizes).flat_map(|(x, sizes)| {
        "pqr"
            .chars()
            .zip(sizes)
            .map(move |(var, size)| format!("if x = {x} then {var} <= {size}\n"))
    });
    let text = format!("x: 1..4\np, q, r: 1..9\n{}", limits.collect::<String>());
    for (values, order) in [
        (Min, [1, 2, 3, 4]),
        (Max, [4, 3, 2, 1]),
        (Mid, [3, 4, 2, 1]),
        (MinConflicts, [1, 2, 4, 3]),
        (MaxDomainSize, [2, 3, 1, 4]),
        (WeightedMaxDomainSize, [3, 2, 1, 4]),
        (PointDomainSize, [1, 2, 3, 4]),
    ] {
        let run = recorded(&text, Options { values, ..by(Method::Fc, true) });
        let tried: Vec<_> =
            run.nodes.iter().filter(|node| node.depth == 1).map(|node| node.value).collect();
        assert_eq!(
            (tried, run.at(usize::MAX).checks()),
            (order.to_vec(), run.outcome.checks),
            "{values}"
        );
    }
}

#[test]
fn a_recording_blames_each_removed_value_on_a_constraint_that_it_breaks() {
    let (run, mut seen) = (recorded("queens 6", by(Method::Fc, true)), 0);
    for at in (0..=run.steps.last_line()).map(|line| run.at(line)) {
        for removal in at.removals() {
            let mut values: Vec<_> =
                at.values().into_iter().map(|value| value.unwrap_or(0)).collect();
            values[removal.var] = removal.value;
            let constraint = &run.problem.constraints[removal.constraint];
            assert_eq!(
                (constraint.test.value(&values), &constraint.scope),
                (0, &vec![run.nodes[removal.node].var, removal.var])
            );
            seen += 1;
        }
    }
    assert!(seen > 10_000 && run.at(usize::MAX).removals().count() == 0);
}

#[test]
fn a_search_too_large_to_record_stops_at_the_budget() {
    let run = recorded("queens 20", by(Method::Gt, false));
    assert_eq!(
        (&run.outcome.stop, run.steps.last_line()),
        (&Some(Stop::OverBudget), RECORDED_LINES)
    );
}

#[test]
fn the_lesson_opens_on_the_first_jump() {
    let notebook = course::all()
        .find(|lesson| lesson.name.ends_with("-constraints"))
        .unwrap()
        .notebook(Lang::En);
    let cell = notebook.document.cell("jump").unwrap();
    let Some(Controls::Lab(lab)) = &cell.controls else { panic!() };
    let run = recorded(&lab.problem, lab.searches()[1]);
    assert_eq!(run.steps.step_of(run.jumps[0].0), cell.activity.step);
}

#[test]
fn mid_takes_the_value_above_the_middle_though_one_below_is_nearer() {
    let options = Options { values: ValueOrder::Mid, ..by(Method::Bt, true) };
    assert_eq!(solutions(&recorded("x: 1, 2, 4, 10", options)), [[10], [4], [2], [1]]);
}
