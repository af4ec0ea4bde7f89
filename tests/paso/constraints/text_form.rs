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
        ("2A = B", "“2A”"),
        ("A <", "stops short"),
        ("(A < B", "stops short"),
        ("A < B)", "“)” does not belong"),
        ("A + B", "comparison is missing"),
        ("1 < A < B", "Join comparisons"),
        ("A / 2 = B", "“/” is not a sign"),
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
