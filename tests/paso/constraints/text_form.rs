//! A problem as people type it.

use paso::csp::puzzle::Puzzle;
use paso::csp::{Method, Problem};

use super::{by, recorded, solutions};
use crate::support::{fenced, notebook};

fn all(text: &str) -> Vec<Vec<i32>> {
    solutions(&recorded(text, by(Method::Bt, true)))
}

#[test]
fn it_reads_the_same_however_it_is_typed() {
    let clean = all("x, y: 1..4\nx != y\nx - 1 <= y and not y * 2 = 4\nif x = 1 then y >= 4");
    assert_eq!(clean, [[1, 4], [2, 1], [2, 3], [2, 4], [3, 4], [4, 3]]);
    for text in [
        "x y : 1…4\r\n\r\nx≠y;\r\n x – 1 ≤ y && !(y × 2 == 4)  # why: because\r\nIF x = 1, THEN y ≥ 4\r\n",
        "distintos(x, y)\rx − 1 <= y y no y * 2 = 4\rsi x = 1 entonces y >= 4\rx;y:\t4, 1-3,",
    ] {
        assert_eq!(all(text), clean, "{text}");
    }
    assert_eq!(all("n: -2..2\n-n - 1 - 1 = 2 * n + 1 or n = 2 and n = 1"), [[-1]]);
}

#[test]
fn values_may_be_words_even_keywords() {
    let run = recorded(
        "Día, Otro: lun, mar, mié\nVa: si, no\nOtro = Día + 2\nsi Día = lun entonces Va = no",
        by(Method::Mac, true),
    );
    let first = run.problem.spell_all(run.outcome.first.clone().unwrap().into_iter().enumerate());
    assert_eq!((first.as_str(), run.outcome.solutions), ("Día = lun, Otro = mié, Va = no", 1));
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    let many: String = (0..101).map(|number| format!("v{number}: 1\n")).collect();
    for (line, cause) in [
        ("A < C", "No variable or value is called “C”"),
        ("2A = B", "Did you mean 2 * A?"),
        ("A <", "stops short"),
        ("(A < B", "stops short"),
        ("A < B)", "“)” does not belong"),
        ("A + B", "comparison is missing"),
        ("1 < A < B", "Join comparisons"),
        ("A ^ 2 = B", "“^” is not a sign"),
        ("A = bleu", "Did you mean blue?"),
        ("a = 1", "Did you mean A?"),
        ("A B", "A, B: 1..3"),
        ("A / 2 mod 2 = 1", "whole numbers"),
        ("A = 9:00", "0:30"),
        ("C: red..green", "List them all"),
        ("C: 1, 3, ..., 8", "steps"),
        ("A = 1.5", "“.” is not a sign"),
        ("A = red", "a word as if it were a number"),
        ("1 = 1", "names no variable"),
        ("A: 1..2", "already in use"),
        ("red: 1..2", "already in use"),
        ("C: 5..1", "Put the smaller first"),
        ("C:", "stops short"),
        (": 1", "names is missing"),
        ("C: 1, red", "“red” does not belong"),
        ("C: 0..1000000", "at most 100 values"),
        ("A = 99999999999999999999", "at most 1000000"),
        ("A * 1000000 * 1000000 * 1000000 * 1000000 = B", "too large"),
        ("different(A)", "two variables or more"),
        (&"(".repeat(100_000), "at most 500 characters"),
    ] {
        let said =
            Problem::read(&format!("A, B: 1..3\nK: red, blue\n\n{line}")).unwrap_err().to_string();
        assert!(said.starts_with("Line 4: ") && said.contains(cause), "{said}");
    }
    assert!(
        Problem::read(&many)
            .unwrap_err()
            .to_string()
            .starts_with("Line 101: A problem may have at most 100 variables")
    );
    for (text, cause) in [
        ("", "no variables"),
        ("queens 31", "from 1 to 30"),
        ("map mars", "australia"),
        ("ABCDEF + GHIJK = A", "11 different"),
        ("A + 1 = B", "letters only"),
    ] {
        assert!(Puzzle::read(text, false).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn in_a_lesson_the_line_is_the_lessons() {
    let lesson = notebook(&format!(
        "# Title\n\n{}",
        fenced(&["show = 'constraints'\nproblem = \'\'\'\n  A: 1..3\n  A < B\n\'\'\'"])
    ));
    let fault = &lesson.document.blocks[1].faults[0];
    assert_eq!((fault.line, &fault.message.to_string()[..19]), (7, "Line 7: No variable"));
}

/// Each solution, in words.
fn spelt(text: &str) -> Vec<String> {
    let problem = Problem::read(text).unwrap();
    let spell = |values: Vec<i32>| problem.spell_all(values.into_iter().enumerate());
    all(text).into_iter().map(spell).collect()
}

#[test]
fn words_keep_the_order_of_every_line_that_lists_them() {
    let lessons = "Maths: mon, wed\nArt: mon, tue, wed\nArt = tue\nArt < Maths";
    assert_eq!(spelt(lessons), ["Maths = wed, Art = tue"]);
    let apart = "A: tue, wed\nInk: red\nB: mon, tue\nC: wed, thu\nC = B + 3\nA = B + 1";
    assert_eq!(spelt(apart), ["A = tue, Ink = red, B = mon, C = thu"]);
}

#[test]
fn lines_that_contradict_each_other_spoil_only_what_uses_their_order() {
    let colours = "A: red, blue\nB: blue, red\nC, D: blue, black, white\n";
    assert_eq!(all(&format!("{colours}A != B\nA < white\nC > black")).len(), 2 * 3);
    for constraint in ["A < B", "A >= red", "A + 1 = B", "abs(A - B) = 1"] {
        let cause = Problem::read(&format!("{colours}{constraint}")).unwrap_err().to_string();
        assert!(cause.starts_with("Line 4: This needs the order of red, blue,"), "{cause}");
    }
}

#[test]
fn a_problem_reads_as_textbooks_print_it() {
    let clean = spelt("A B C: 1..3\ndifferent(A B C)\nabs(A - B) > 1\nA < C");
    assert_eq!(clean, ["A = 1, B = 3, C = 2"]);
    for text in [
        "A, B, C: {1, 2, 3}\nalldifferent(A, B, C), |A - B| > 1; A < C",
        "A, B, C ∈ {1, ..., 3}\nAllDiff([A, B, C])\n|A − B| > 1 ∧ ¬(A ≥ C)",
        "Variables: A, B, C\nDomain: {1, 2, 3}\nConstraints:\nA ≠ B, B ≠ C, A ≠ C\n|B - A| = 2, A < C",
        "Variables: {A, B, C}\nDominios: D(A) = {1, 2, 3}; D(B) = {1, 2, 3}; C in 1..3\nRestricciones: todos distintos(A, B, C); |A-B| > 1, A < C",
        "A = {1, 2, 3}, B = {1, 2, 3}, C = {1, 2, 3}\nall_different(A, B, C)\nA > 0 -> |A - B| > 1, if B > 0, then A < C",
    ] {
        assert_eq!(spelt(text), clean, "{text}");
    }
    let texts = Problem::read("A, B: 1..3\nA < B, B != 2").unwrap().constraints;
    assert_eq!(Vec::from_iter(texts.iter().map(|own| &*own.text)), ["A < B", "B != 2"]);
    assert_eq!(all("N: 2, 4, ..., 8"), [[2], [4], [6], [8]]);
}

#[test]
fn division_is_exact_and_a_remainder_is_never_negative() {
    type Test = fn(f64, f64) -> bool;
    let formulas: [(&str, Test); 7] = [
        ("A / 2 = B", |a, b| a == 2.0 * b),
        ("A / B < 1", |a, b| b != 0.0 && a / b < 1.0),
        ("A / 4 + B / 2 >= 1 / 2", |a, b| a + 2.0 * b >= 2.0),
        ("|A / B| * 2 = 3", |a, b| b != 0.0 && (a / b).abs() == 1.5),
        ("2 / (A / B) = 4", |a, b| a != 0.0 && b == 2.0 * a),
        ("A mod 3 = B", |a, b| a.rem_euclid(3.0) == b),
        ("A % B != 1", |a, b| b != 0.0 && a.rem_euclid(b) != 1.0),
    ];
    for (formula, holds) in formulas {
        let pairs = (-4..=4).flat_map(|a| (-4..=4).map(move |b| vec![a, b]));
        let expected = Vec::from_iter(pairs.filter(|pair| holds(pair[0].into(), pair[1].into())));
        assert_eq!(all(&format!("A, B: -4..4\n{formula}")), expected, "{formula}");
    }
}

#[test]
fn times_days_and_names_of_several_words() {
    assert_eq!(spelt("Física: 1..2\nFi\u{301}sica > 1"), ["Física = 2"]);
    assert_eq!(spelt("A, B: 9:00..11:00\nA + 2:00 <= B"), ["A = 9:00, B = 11:00"]);
    assert_eq!(spelt("A: 9:00..10:30\n|A - 10:00| = 0:30"), ["A = 9:30", "A = 10:30"]);
    assert_eq!(spelt("A: mon..fri\nB: Lun..Vie\nA = mon + 2, B > Jue"), ["A = wed, B = Vie"]);
    assert_eq!(spelt("A: low, mid, high\nB: low..high\nA < B, B < high"), ["A = low, B = mid"]);
    let one = ["Linear Algebra = mon, Art = tue"];
    assert_eq!(spelt("Linear Algebra, Art: mon, tue\nLinear Algebra < Art"), one);
    assert_eq!(spelt("Linear Algebra: mon tue\nArt: tue\ndifferent(Linear Algebra, Art)"), one);
    assert_eq!(
        spelt("Room 1, Room 2: dark red, red\nRoom 1 = red, Room 2 = dark red"),
        ["Room 1 = red, Room 2 = dark red"]
    );
    let count = |text| Problem::read(text).unwrap().variables.len();
    assert_eq!(count("Linear Algebra, Art: mon, tue"), 2);
    assert_eq!(count("A B, C: 1..3\nA < B"), 3, "as format 1's release read it");
    let cause = Problem::read("Linear Algebra, Art: mon, tue\nLinear < Art").unwrap_err();
    assert!(cause.to_string().contains("Did you mean Linear Algebra?"));
}
