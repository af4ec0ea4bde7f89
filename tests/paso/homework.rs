//! Setting homework, and marking it.

use std::collections::BTreeSet;
use std::fs;

use paso::Lang;
use paso::homework::{HandIn, Homework, Marks, Paper, Side, Status};
use paso::mistake::Mistake;
use paso::notebook::Ticket;
use paso::question::Answer;
use serde_json::json;

use crate::commands::json_in;
use crate::scripts::NEXT_STEP;
use crate::student::{HOMEWORK, Habit, answer, class_list, search, slip_of};
use crate::support::{notebook, roster_of, total};

pub fn homework() -> Homework {
    Homework::new(&notebook(HOMEWORK)).unwrap()
}

pub fn ticket(name: &str) -> Ticket {
    Ticket { name: name.to_owned(), ..Ticket::default() }
}

pub fn mark(homework: &Homework, files: &[(&str, &str)], list: &str) -> Marks {
    let hand_in =
        |&(file, text): &(&str, &str)| HandIn { file: file.into(), bytes: Ok(text.into()) };
    let marked = files.iter().map(|file| homework.mark(hand_in(file))).collect();
    homework.gather(marked, roster_of(list).ok().as_ref())
}

#[test]
fn twenty_students_are_assigned_marked_and_summarised() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("work.md"), HOMEWORK).unwrap();
    fs::write(path("class.csv"), class_list(20)).unwrap();
    fs::create_dir(path("back")).unwrap();
    let set = json_in(folder.path(), "assign work.md --roster class.csv --out set --json");

    let (mut mazes, mut lengths) = (BTreeSet::new(), Vec::new());
    for (place, student) in set["students"].as_array().unwrap().iter().enumerate() {
        let copy = fs::read_to_string(path("set").join(student["file"].as_str().unwrap())).unwrap();
        assert!(!copy.contains("answer") && !copy.contains("Set it after"), "{copy}");
        let own = notebook(&copy);
        assert!(own.document.questions().all(|cell| cell.is_graded()));
        let setup = own.setup(own.document.cell("by-hand").unwrap()).unwrap();
        let problem = paso::Problem::new(setup.world.maze().unwrap()).unwrap();
        lengths.push(paso::solve(&problem, setup.sides.search).unwrap().expanded);
        mazes.insert(setup.world.to_string());
        fs::write(path(&format!("back/{}.txt", 99 - place)), answer(&copy, slip_of(place)))
            .unwrap();
    }
    lengths.sort();
    assert!(mazes.len() == 20 && lengths[19] * 2 <= lengths[0] * 3, "{lengths:?}");

    let marks = json_in(
        folder.path(),
        "mark back --original work.md --roster class.csv --out marks.csv --json",
    );
    let sheet = fs::read_to_string(path("marks.csv")).unwrap();
    for (place, line) in sheet.lines().skip(1).enumerate() {
        let (student, slip) = (&marks["students"][place], slip_of(place));
        let mark = 5 - usize::from(slip.is_some());
        assert_eq!(
            (&student["mark"], &student["mistakes"]),
            (&json!(mark), &json!(slip.as_slice()))
        );
        assert!(line.starts_with(&format!("Student Ñ{0},{0},{mark},5,", place + 1)), "{line}");
    }
    assert_eq!(sheet.lines().count(), 21);
    assert_eq!(marks["mistakes"][0], json!({ "mistake": "lowest-h", "students": 4 }));
    assert_eq!(
        (marks["mistakes"].as_array().unwrap().len(), &marks["unexplained"]),
        (7, &json!(0))
    );
}

#[test]
fn a_forged_file_gains_nothing() {
    let homework = homework();
    let [own, friends] = ["Ana", "Eva"].map(|name| homework.copy_for(&ticket(name)).unwrap());
    let honest = answer(&own, Some(Mistake::LowestH));
    let total = |file: &str| {
        let marks = mark(&homework, &[("a", file), ("b", &answer(&friends, None))], "Ana\nEva");
        (total(&marks.rows[0]), marks.rows[0].notes.len())
    };
    assert_eq!(total(&honest), (Some(4.0), 0));

    // A friend's mazes and right answers under her own name earn only the question with no maze.
    assert_eq!(total(&answer(&friends, None).replace("Eva", "Ana")), (Some(1.0), 1));
    let own_key =
        honest.replace("choice = 2", "choice = 1").replace("choices =", "answer = 1\nchoices =");
    assert_eq!(total(&own_key).0, Some(3.0));
    let extra = own.replace("id = \"program\"", "id = \"mine\"");
    assert_eq!(total(&answer(&extra, None)).0, Some(4.0));
    assert_eq!(total(&answer(&format!("{HOMEWORK}\nAna"), None)).0, None);
}

#[test]
fn damaged_missing_and_doubled_work_is_named_and_the_rest_is_marked() {
    let homework = homework();
    let done = |name, slip| answer(&homework.copy_for(&ticket(name)).unwrap(), slip);
    let [ana, eva, leo, zoe] = ["Ana", "Eva", "Leo", "Zoe"].map(|name| done(name, None));
    let resaved = format!("\u{feff}{}", ana.replace('\n', "\r\n"));
    let files = [
        ("1", &*resaved),
        ("2", &eva[..eva.len() - 60]),
        ("3", &leo),
        ("4", &done("Leo", Some(Mistake::Walker))),
        ("5", &zoe),
        ("photo.jpg", "\0\0\u{1}"),
    ];
    let marks = mark(&homework, &files, "Ana\nEva\nLeo\nMax");
    let rows = Vec::from_iter(marks.rows.iter().map(|row| (&*row.name, row.status, total(row))));
    assert_eq!(
        rows,
        [
            ("Ana", Status::Marked, Some(5.0)),
            ("Eva", Status::Damaged, None),
            ("Leo", Status::Doubled, None),
            ("Max", Status::Missing, None),
            ("photo.jpg", Status::Damaged, None),
            ("Zoe", Status::Unlisted, Some(5.0)),
        ]
    );
}

#[test]
fn the_file_for_everyone_is_seeded_by_student_number() {
    let homework = homework();
    let shared = notebook(&homework.copy_for(&Ticket::default()).unwrap());
    let own = |number| Homework::claim(&shared, &Ticket::of_number(number).unwrap()).unwrap();
    let maze =
        |number| own(number).setup(own(number).document.cell("next").unwrap()).unwrap().world;
    assert!(maze("7") == maze(" 007") && maze("7") != maze("8"));
    let done = answer(&own("007").write().unwrap(), None);
    let marks = mark(&homework, &[("x", &done)], "Number,Name\n7,Ana\n8,Eva");
    assert_eq!((total(&marks.rows[0]), marks.rows[1].status), (Some(5.0), Status::Missing));
}

#[test]
fn a_name_stays_text_on_paper_and_in_the_spreadsheet() {
    let (homework, name) = (homework(), "=1+1 <b>");
    let page = |side| {
        let paper = Paper { side, lang: Lang::En };
        paper.page(&homework, &[paper.sheet(&homework, &ticket(name))])
    };
    let [sheet, key] = [Side::Questions, Side::Answers].map(page);
    assert!(sheet.contains("=1+1 &lt;b&gt;") && key.contains("=1+1 &lt;b&gt;"));
    assert!(key.contains("class=\"answer\"") && !sheet.contains("class=\"answer\""));
    let csv = mark(&homework, &[], &format!("Name\n{name}")).csv(Lang::En);
    assert!(String::from_utf8(csv).unwrap().contains("\n'=1+1 <b>,"));
}

/// Homework that is out with a class must be marked on the mazes that it was set on.
#[test]
fn a_hand_in_from_an_earlier_release_earns_the_same() {
    let original = notebook(include_str!("../fixtures/homework-original.md"));
    let homework = Homework::new(&original).unwrap();
    for file in [
        include_str!("../fixtures/homework-hand-in.md"),
        include_str!("../fixtures/homework-hand-in-format-2.md"),
    ] {
        let marks = mark(&homework, &[("x", file)], "");
        assert_eq!(
            (total(&marks.rows[0]), marks.rows[0].notes.len()),
            (Some(marks.out_of.to_f64()), 0)
        );
    }
}

#[test]
fn code_is_marked_by_running_it_and_its_solution_is_not_handed_out() {
    let original = paso::notebook::course::EARLIER[2].notebook(Lang::En);
    let homework = Homework::new(&original).unwrap();
    let copy = homework.copy_for(&ticket("Ana")).unwrap();
    assert!(!copy.contains("solution") && !copy.contains("memory.push"));
    let mut own = notebook(&copy);
    let flipped = NEXT_STEP.replace("y - target_y", "target_y - y");
    for (id, code) in [("first-code", NEXT_STEP), ("next-step", &flipped), ("better", "loop {}")] {
        own.give(own.document.clone().cell(id).unwrap(), Answer::Code(code.into()));
    }
    let marks = mark(&homework, &[("x", &own.write().unwrap())], "Ana");
    assert_eq!((total(&marks.rows[0]), marks.commonest()), (Some(1.0), vec![(Mistake::DySign, 1)]));
}

#[test]
fn searches_by_hand_are_marked_from_a_zip_with_their_mistakes_named() {
    let (homework, folder) = (homework(), tempfile::tempdir().unwrap());
    let hand_in = |slip: Mistake| {
        let mut own = notebook(&homework.copy_for(&ticket(&slip.to_string())).unwrap());
        let cell = own.document.cell("by-hand").unwrap().clone();
        let taken =
            search(own.setup(&cell).unwrap().world.maze().unwrap(), Some(slip), Habit::LowH);
        own.give(&cell, Answer::Search(taken));
        (format!("class/{slip}.md"), own.write().unwrap())
    };
    let zip = paso::files::zipped(&Mistake::OF_A_SEARCH.map(hand_in));
    fs::write(folder.path().join("back.zip"), zip).unwrap();
    fs::write(folder.path().join("work.md"), HOMEWORK).unwrap();
    let marks = json_in(folder.path(), "mark back.zip --original work.md --out marks.csv --json");
    assert_eq!(marks["students"].as_array().unwrap().len(), 4);
    for student in marks["students"].as_array().unwrap() {
        assert_eq!(student["mistakes"], json!([student["name"]]));
    }
}

#[test]
fn a_number_finds_a_corrected_name_but_not_another_student() {
    let homework = homework();
    let own = Ticket { number: "3".into(), ..ticket("Luis Perez Mora") };
    let done = answer(&homework.copy_for(&own).unwrap(), None);
    let status =
        |name| mark(&homework, &[("x", &done)], &format!("Number,Name\n3,{name}")).rows[0].status;
    assert_eq!(["Luís Peres Mora", "Ana Soto Mora"].map(status), [Status::Marked, Status::Missing]);
}

#[test]
fn students_who_are_on_no_list_are_in_order_of_their_numbers() {
    let homework = homework();
    let [ten, two] = ["Student 10", "Student 2"]
        .map(|name| answer(&homework.copy_for(&ticket(name)).unwrap(), None));
    assert_eq!(mark(&homework, &[("a", &ten), ("b", &two)], "").rows[0].name, "Student 2");
}
